use crate::view::{Painter, Pen};
use glam::DVec2;

/// An arrow of fewer pixels than this shows no direction.
const SHORTEST: f64 = 2.0;

/// Draws a vector, with a head that suits the pen.
pub fn solid_arrow(painter: &mut dyn Painter, [tail, tip]: [DVec2; 2], pen: Pen) {
    if tail.distance(tip) < SHORTEST {
        return;
    }
    let head = (tip - tail).clamp_length_max(7.0 + 2.0 * pen.width);
    let (neck, barb) = (tip - head, 0.44 * head.perp());
    // The shaft reaches a little into the head, or a seam would show.
    painter.path(&[tail, neck + 0.04 * head], pen);
    painter.polygon(&[tip, neck + barb, neck - barb], pen.colour);
}
