//! A free-body diagram.

use glam::DVec2;

use super::island::Island;
use super::motion;

/// The forces on one circle, in the order of [`NAMES`](Self::NAMES).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forces(pub [DVec2; 8]);

const WEIGHT: usize = 0;
const NORMAL: usize = 1;
const FRICTION: usize = 2;
const DRAG: usize = 3;
const PUSH: usize = 4;
const SPRING: usize = 5;
const TENSION: usize = 6;
const NET: usize = Forces::NET;
/// A part of a force this small, beside the largest on its circle, is rounding.
const ROUNDING: f64 = 1e-10;

impl Forces {
    /// Their names in the API. The normal force is that of all that touches the circle.
    pub const NAMES: [&str; 8] = [
        "weight", "normal", "friction", "drag", "push", "spring", "tension", "net",
    ];

    /// The place of their sum.
    pub const NET: usize = 7;

    /// Their sum.
    pub fn net(&self) -> DVec2 {
        self.0[NET]
    }

    /// Those on a circle that has only its `weight`, and may lie on something level.
    pub(super) fn of_weight(weight: f64, is_carried: bool) -> Self {
        let mut forces = Self::default();
        forces.0[WEIGHT].y -= weight;
        match is_carried {
            true => forces.0[NORMAL].y = weight,
            false => forces.0[NET] = forces.0[WEIGHT],
        }
        forces
    }

    /// Those on the ball at `place` in an island that has settled with these `accelerations`.
    #[inline(never)]
    pub(super) fn on(place: usize, island: &Island, accelerations: &[DVec2]) -> Self {
        let (ball, mut forces) = (&island.balls[place], [DVec2::ZERO; 8]);
        let side =
            |[first, second]: [usize; 2]| f64::from(first == place) - f64::from(second == place);
        forces[WEIGHT].y = -ball.mass * island.gravity;
        (forces[DRAG], forces[PUSH]) = (motion::drag(ball, 0), ball.load.push);
        for spring in &island.springs {
            forces[SPRING] += side(spring.balls) * motion::pull(spring, 0);
        }
        for contact in island.contacts.iter().filter(|contact| contact.presses()) {
            let [pressure, grip] =
                [0, 1].map(|index| side(contact.balls) * contact.forces[index][0]);
            forces[FRICTION] +=
                contact.normal.perp() * (grip - contact.slip() * contact.friction * pressure);
            if contact.is_rope() {
                forces[TENSION] += contact.normal * pressure;
            }
        }
        // The rest is contact, also with the balls that it is stuck to.
        let net = ball.mass * accelerations[ball.node];
        (forces[NORMAL], forces[NET]) = (net - forces.iter().sum::<DVec2>(), net);
        let largest = (forces.iter()).fold(0.0, |most, force| force.abs().element_sum().max(most));
        for force in &mut forces {
            let is_rounding = force.abs().cmple(DVec2::splat(ROUNDING * largest));
            *force = DVec2::select(is_rounding, DVec2::ZERO, *force);
        }
        Self(forces)
    }
}
