use super::earth::{Observer, Site};
use crate::physics::orbital::{Particle, find};
use crate::scenes::orbits::model::NamedWorld;
use glam::DMat3;

/// The ids of the bodies that make a scene our own sky.
#[derive(Clone, Copy, Debug)]
pub struct Sky {
    /// The Sun.
    pub sun: u32,
    /// Earth.
    pub earth: u32,
    /// The Moon, unless it is gone.
    pub moon: Option<u32>,
}

impl Sky {
    /// That of a `world` with dates, a Sun and an Earth. The law of gravity says which they are, so
    /// they may be renamed. Where it does not, their names do.
    pub fn of(world: NamedWorld) -> Option<Self> {
        if !(world.scales().is_dated && world.is_si()) {
            return None;
        }
        let (gravity, massive) = (world.system().gravity(), world.system().massive());
        let role = |id: Option<u32>, name| {
            (id.filter(|&id| find(&massive, id).is_some())).or_else(|| world.id_of(name))
        };
        // Other planets may be flattened too, but only the solar system has both corrections.
        let earth = gravity.relativity.and(gravity.oblateness);
        Some(Self {
            sun: role(gravity.relativity.map(|law| law.body), "Sun")?,
            earth: role(earth.map(|law| law.body), "Earth")?,
            moon: role(gravity.tide.map(|law| law.moon), "Moon"),
        })
    }

    /// Those three, and `body`.
    pub(super) fn with(&self, body: u32) -> [u32; 4] {
        [self.sun, self.earth, self.moon.unwrap_or(body), body]
    }

    /// Where `observer` is among `bodies`. Without one it is the centre of Earth, with the ecliptic
    /// for a horizon.
    pub fn site(&self, observer: Option<Observer>, bodies: &[Particle], time: f64) -> Option<Site> {
        let earth = find(bodies, self.earth)?;
        let centre = Site {
            eye: *earth,
            axes: DMat3::IDENTITY,
        };
        Some(observer.map_or(centre, |observer| observer.on(earth, time)))
    }
}
