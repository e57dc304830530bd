//! What a drag launches, and where that will go.

use super::forecast::{Forecast, Subject};
use crate::physics::orbital::Particle;
use crate::runtime::{Drag, Events};
use crate::scenes::orbits::model::{NamedWorld, Orbit, checked_body, row_of, strongest_tide};
use crate::scenes::orbits::view::{Projection, Reference};
use glam::DVec3;
use std::f64::consts::TAU;

/// A drag of this many pixels gives the speed of a circular orbit.
pub(crate) const CIRCULAR_DRAG: f64 = 80.0;

/// A launch being aimed. Time stands still meanwhile, so its forecast holds.
#[derive(Clone)]
pub(crate) struct Aim {
    pub particle: Particle,
    /// The speed that the drag gives it, on top of its primary's.
    pub speed: f64,
    pub orbit: Option<Orbit>,
    pub forecast: Forecast,
}

impl Aim {
    /// The launch of `mass` that `drag` asks for, unless the world has no room for it.
    pub fn new(
        world: NamedWorld,
        drag: &Drag,
        view: &Projection,
        mass: f64,
        reference: Reference,
    ) -> Option<Self> {
        let (system, massive) = (world.system(), world.system().massive());
        let level_with = |other: &Particle| view.unproject(drag.from, other.position);
        let primary = strongest_tide(&massive, level_with).filter(|_| system.g() > 0.0);
        let mut particle = Particle {
            id: world.next_id(),
            position: view.unproject(drag.from, primary.map_or(view.focus, |body| body.position)),
            velocity: primary.map_or(DVec3::ZERO, |primary| primary.velocity),
            mass,
            radius: world.natural_radius(mass),
        };
        let (scale, direction) = (view.viewport.scale, 1f64.copysign(world.warp()));
        let distance = primary.map_or(0.0, |primary| primary.position.distance(particle.position));
        // With nothing to circle, the same drag crosses its own length in a second.
        let circular = match primary {
            Some(primary) => (system.g() * (primary.mass + mass) / distance).sqrt(),
            None => CIRCULAR_DRAG / scale / world.scales().warp,
        };
        let thrown = view.unproject_vector(drag.vector()) * scale * (circular / CIRCULAR_DRAG);
        particle.velocity += thrown * direction;
        if !(world.has_room_for(1)
            && particle.is_sound()
            && checked_body(row_of(&particle)).is_ok())
        {
            return None;
        }
        let mut future = system.without_light(reference.origin.as_slice());
        future.particles_mut().push(particle);
        let span = direction * 2.0 * TAU * distance.max(30.0 / scale) / circular;
        let orbit = Orbit::of(&particle, &massive, system.g());
        let subject = Subject {
            id: particle.id,
            primary: orbit.map(|orbit| orbit.primary.id),
            references: [reference; 2],
            ..Subject::default()
        };
        Some(Self {
            particle,
            speed: thrown.length(),
            orbit,
            forecast: Forecast::new(future, subject, span),
        })
    }

    /// Tells the page of it.
    pub fn report(&self, events: &mut Events) {
        let (at, velocity) = (self.particle.position, self.particle.velocity);
        let mut fields = vec![
            ("x", at.x),
            ("y", at.y),
            ("vx", velocity.x),
            ("vy", velocity.y),
            ("mass", self.particle.mass),
            ("speed", self.speed),
        ];
        if let Some(Orbit { conic, .. }) = self.orbit.filter(Orbit::is_meaningful) {
            fields.push(("periapsisDistance", conic.periapsis()));
            fields.extend(conic.apoapsis().map(|far| ("apoapsisDistance", far)));
        }
        events.push("aim", &fields);
    }
}
