use super::view::Camera;
use crate::runtime::{Drag, Launch};
use crate::view::{Painter, Pen, Theme, arrow};

const SPEED_PER_LENGTH: f64 = 0.012;
const BASE_MASS: f64 = 20.0;
const MASS_PER_MS: f64 = 0.05;
/// Half a galaxy.
const MAX_MASS: f64 = 120.0;

/// The heavy body that a drag would throw if it ended now. The speed goes by the camera's home scale,
/// so that a drag feels the same at any zoom. Digits that no hand can aim would only lengthen a link.
pub fn aimed(drag: &Drag, camera: &Camera) -> Launch {
    let velocity = camera.untilted(drag.vector()) / camera.home_scale() * SPEED_PER_LENGTH;
    Launch {
        position: camera.rounded(camera.to_world(drag.from)),
        velocity: (velocity * 1000.0).round() / 1000.0,
        mass: (mass(drag) * 10.0).round() / 10.0,
    }
}

fn mass(drag: &Drag) -> f64 {
    (BASE_MASS + drag.held_ms * MASS_PER_MS).min(MAX_MASS)
}

/// Shows the mass and the velocity of a throw. The dark edge keeps them visible over a core.
pub fn preview(painter: &mut dyn Painter, drag: &Drag) {
    let radius = 1.8 * mass(drag).sqrt();
    for pen in [
        Pen::new(Theme::DARK.ground.with_alpha(0.6), 4.0),
        Pen::new(Theme::DARK.accent, 1.5),
    ] {
        painter.ring(drag.from, radius, pen);
        if drag.vector().length() > radius {
            painter.lines(&arrow(drag.from, drag.to, 10.0), pen);
        }
    }
}
