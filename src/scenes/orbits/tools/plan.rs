//! A burn that is planned, and its forecast.

use super::forecast::Forecast;
use crate::physics::orbital::{Particle, System};
use crate::scenes::orbits::model::{Burn, Orbit};
use crate::scenes::orbits::view::{Reference, ReferenceFrame};
use std::f64::consts::TAU;

/// Without an orbit, the forecast covers this many seconds of play.
const SECONDS_AHEAD: f64 = 10.0;
/// It covers a closed orbit once, but no more than this many circular orbits at the present distance.
const MOST_TURNS: f64 = 500.0;

/// A burn that has not been made yet.
#[derive(Clone, Debug)]
pub struct Plan {
    pub id: u32,
    pub burn: Burn,
    /// And what it was made for: the time, the body and the frame.
    forecast: Option<(Forecast, (f64, Particle, ReferenceFrame))>,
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
        let (forecast, (time, body, _)) = self.forecast.as_ref()?;
        (*time == system.time() && system.particle(self.id) == Some(*body)).then_some(forecast)
    }

    pub fn forget_forecast(&mut self) {
        self.forecast = None;
    }

    /// The forecast for `system` in `frame`, which is begun anew if need be.
    pub fn renew(
        &mut self,
        system: &System,
        frame: ReferenceFrame,
        warp: f64,
    ) -> Option<&mut Forecast> {
        let basis = (system.time(), system.particle(self.id)?, frame);
        if self.forecast.as_ref().is_none_or(|(_, old)| *old != basis) {
            let (body, orbit) = self.outcome(system)?;
            let mut future = system.without_light(&[body.id]);
            let before = future
                .particles_mut()
                .iter_mut()
                .find(|old| old.id == body.id)?;
            *before = body;
            let span = orbit.map_or(SECONDS_AHEAD * warp.abs(), |Orbit { conic, .. }| {
                let distance = conic.offset.length();
                let turn = TAU * distance * (distance / conic.mu).sqrt();
                conic
                    .period()
                    .map_or(4.0 * turn, |period| period.min(MOST_TURNS * turn))
            });
            let reference = match frame {
                ReferenceFrame::Still => Reference {
                    origin: orbit.map(|orbit| orbit.primary.id),
                    pair: None,
                },
                frame => frame.reference(None),
            };
            let span = if span.is_finite() { span } else { 0.0 };
            self.forecast = Some((Forecast::new(future, body.id, span, reference), basis));
        }
        self.forecast.as_mut().map(|(forecast, _)| forecast)
    }
}
