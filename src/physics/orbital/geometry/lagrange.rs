//! The five places where a light body keeps its position beside a pair.

use crate::orbital::particle::Particle;
use glam::DVec3;

/// Bisection reaches the last bit in this many steps.
const BISECTIONS: usize = 64;

/// L1 to L5 of `body` and its `primary`, at their present distance: between them, beyond the body,
/// opposite it, and 60° ahead and behind. Both must have mass, and must not fall straight.
pub fn lagrange_points(primary: &Particle, body: &Particle) -> Option<[DVec3; 5]> {
    let relative = body.relative_to(primary);
    let normal = relative.position.cross(relative.velocity).try_normalize()?;
    let share = body.mass / (primary.mass + body.mass);
    if !(share > 0.0 && share < 1.0) {
        return None;
    }
    // Along their line, from the primary and in their distance, gravity and the turn cancel thrice.
    let outward = |x: f64| {
        let pull = |mass: f64, from: f64| mass / (from * from.abs());
        x - share - pull(1.0 - share, x) - pull(share, x - 1.0)
    };
    let root = |[mut low, mut high]: [f64; 2]| {
        for _ in 0..BISECTIONS {
            let middle = low.midpoint(high);
            *(if outward(middle) < 0.0 {
                &mut low
            } else {
                &mut high
            }) = middle;
        }
        relative.position * low
    };
    let [between, beyond, opposite] = [[0.0, 1.0], [1.0, 3.0], [-2.0, 0.0]].map(root);
    let (middle, ahead) = (
        0.5 * relative.position,
        normal.cross(relative.position) * 0.75_f64.sqrt(),
    );
    Some(
        [between, beyond, opposite, middle + ahead, middle - ahead].map(|at| primary.position + at),
    )
}
