use super::balls::Balls;
use super::play_area::PlayArea;
use super::quantity::Sample;
use crate::physics::circles::Party;
use crate::runtime::STEPS_PER_SECOND;

/// When it goes off.
pub const FRAME: f64 = STEPS_PER_SECOND;

/// Speeds each ball away from the centre of mass of them `all`, in proportion to its distance from
/// there. Such kicks have no net momentum, and their size follows from the energy. Returns them,
/// unless there is nothing to drive apart.
pub fn explode(balls: &mut Balls, area: &PlayArea, all: Sample) -> Option<Vec<Party>> {
    let (centre, energy) = (all.position, area.laws.explosion);
    let (mut inertia, mut expansion) = (0.0, 0.0);
    for body in balls.bodies() {
        inertia += body.mass * body.position.distance_squared(centre);
        expansion += body.momentum().dot(body.position - centre);
    }
    let (count, spread) = (balls.ids().len(), (inertia / all.mass).sqrt());
    if count < 2 || spread < 0.001 * area.units.radius.min {
        return None;
    }
    let rate = ((expansion * expansion + 2.0 * inertia * energy).sqrt() - expansion) / inertia;
    let kick = |index: usize| {
        let mut body = balls.bodies()[index];
        let before = body.velocity;
        body.velocity += (body.position - centre) * rate;
        body.velocity.y *= f64::from(!area.laws.track);
        balls.in_motion().set(index, body);
        Party {
            index,
            before,
            after: body.velocity,
        }
    };
    Some((0..count).map(kick).collect())
}
