//! A burn that is planned, and its forecast.

use super::forecast::{Forecast, Subject, span_of};
use crate::physics::orbital::{Particle, System};
use crate::scenes::orbits::model::{Burn, Orbit, hill_radius};
use crate::scenes::orbits::view::{Reference, ReferenceFrame, Sight};

/// Without an orbit, the forecast covers this many seconds of play.
const SECONDS_AHEAD: f64 = 10.0;
/// An orbit that reaches this part of its primary's Hill sphere may be an escape.
const LOOSELY_BOUND: f64 = 0.6;

/// A burn that has not been made yet.
#[derive(Clone)]
pub struct Plan {
    pub id: u32,
    pub burn: Burn,
    forecast: Option<(Forecast, Premises)>,
}

/// What a forecast was made for.
#[derive(Clone, Copy, PartialEq)]
struct Premises {
    time: f64,
    body: Particle,
    frame: ReferenceFrame,
    target: Option<u32>,
}

impl Plan {
    pub fn new(id: u32, burn: Burn) -> Self {
        Self {
            id,
            burn,
            forecast: None,
        }
    }

    /// The body just after the burn, and its orbit.
    pub fn outcome(&self, system: &System) -> Option<(Particle, Option<Orbit>)> {
        let body = self.burn.applied_to(&system.particle(self.id)?, system);
        Some((body, Orbit::of(&body, &system.massive(), system.g())))
    }

    /// The forecast, if it holds for `system`.
    pub fn forecast(&self, system: &System) -> Option<&Forecast> {
        let (forecast, Premises { time, body, .. }) = self.forecast.as_ref()?;
        (*time == system.time() && system.particle(self.id) == Some(*body)).then_some(forecast)
    }

    pub fn forget_forecast(&mut self) {
        self.forecast = None;
    }

    /// The forecast for `sight`, which is begun anew if need be.
    pub fn renew(&mut self, sight: Sight) -> Option<&mut Forecast> {
        let premises = Premises {
            time: sight.system.time(),
            body: sight.system.particle(self.id)?,
            frame: sight.frame(),
            target: sight.study().target.filter(|&id| id != self.id),
        };
        if (self.forecast.as_ref()).is_none_or(|(_, old)| *old != premises) {
            self.forecast = Some((self.begin(sight, premises)?, premises));
        }
        self.forecast.as_mut().map(|(forecast, _)| forecast)
    }

    fn begin(&self, sight: Sight, Premises { frame, target, .. }: Premises) -> Option<Forecast> {
        let (massive, g) = (sight.system.massive(), sight.system.g());
        let (body, orbit) = self.outcome(sight.system)?;
        let outer = orbit.and_then(|orbit| {
            Orbit::of(&orbit.primary, &massive, g)
                .filter(|outer| outer.primary.outweighs(&orbit.primary))
        });
        let hill = outer
            .and(orbit)
            .and_then(|orbit| hill_radius(&orbit.primary, &massive, g));
        let [primary, beyond] = [orbit, outer.or(orbit)].map(|orbit| Some(orbit?.primary.id));
        let goal = (sight.world.goal()).filter(|goal| goal.body == self.id && !goal.is_reached);
        let subject = Subject {
            id: self.id,
            primary,
            hill,
            target,
            goal,
            references: [primary, beyond].map(|origin| match frame {
                ReferenceFrame::Still => Reference { origin, pair: None },
                frame => frame.reference(None),
            }),
        };
        let far = orbit.and_then(|orbit| orbit.conic.apoapsis());
        let may_escape = hill.is_some_and(|hill| far.is_none_or(|far| far > LOOSELY_BOUND * hill));
        let span = (if may_escape { outer } else { orbit })
            .map_or(SECONDS_AHEAD * sight.world.warp().abs(), |orbit| {
                span_of(&orbit.conic)
            });
        let needed =
            [Some(self.id), target, goal.map(|goal| goal.target)].map(|id| id.unwrap_or(self.id));
        let mut future = sight.system.without_light(&[&needed, frame.ids()].concat());
        *(future.particles_mut().iter_mut()).find(|old| old.id == body.id)? = body;
        Some(Forecast::new(future, subject, span))
    }
}
