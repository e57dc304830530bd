//! The small corrections to Newton's law, with their jerk and snap by central differences. Without
//! those two the scheme would be of second order in them.

use super::reading::Derivatives;
use crate::orbital::gravity::{Gravity, Oblateness, Relativity, Tide};
use crate::orbital::lanes::Vector;
use crate::orbital::particle::Motion;
use wide::f64x4;

/// The differences span this part of the time in which the pair turns.
const DIFFERENCE_SPAN: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub enum Correction {
    Relativity(Relativity),
    Oblateness(Oblateness),
    Tide(Tide),
}

impl Correction {
    /// Those of `gravity`, each after the id of its owner.
    pub fn all(gravity: &Gravity) -> impl Iterator<Item = (u32, Self)> {
        let relativity = gravity
            .relativity
            .map(|law| (law.body, Self::Relativity(law)));
        let oblateness = gravity
            .oblateness
            .map(|law| (law.body, Self::Oblateness(law)));
        let tide = gravity.tide.map(|law| (law.body, Self::Tide(law)));
        [relativity, oblateness, tide].into_iter().flatten()
    }

    /// What it does to `body`, per unit of the GM of its `owner`, if anything.
    pub fn on(&self, body: &Motion, owner: &Motion, g: f64) -> Option<Derivatives> {
        let relative = body.particle.relative_to(&owner.particle);
        let square = relative.position.length_squared();
        if matches!(self, Self::Oblateness(law) if !law.reaches(square))
            || matches!(self, Self::Tide(law) if law.moon != body.particle.id)
        {
            return None;
        }
        let acceleration = body.acceleration - owner.acceleration;
        let rate = relative.velocity.length_squared() + relative.position.dot(acceleration).abs();
        let span =
            Some(DIFFERENCE_SPAN * (square / rate).sqrt()).filter(|span| span.is_normal())?;
        let times = f64x4::from_array([-span, 0.0, span, 0.0]);
        let (velocity, gain) = (
            Vector::splat(relative.velocity),
            Vector::splat(acceleration) * times,
        );
        let r = Vector::splat(relative.position) + (velocity + gain * 0.5.into()) * times;
        let values = match self {
            Self::Relativity(law) => law.acceleration(g * owner.particle.mass, r, velocity + gain),
            Self::Oblateness(law) => law.acceleration(r),
            Self::Tide(law) => law.acceleration(r),
        };
        let [before, now, after] =
            [0, 1, 2].map(|lane| values.reduce(|axis| axis.to_array()[lane]));
        let per_span = 1.0 / span;
        Some([
            now,
            (after - before) * (0.5 * per_span),
            (after + before - now * 2.0) * (per_span * per_span),
        ])
    }
}
