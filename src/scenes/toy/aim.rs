use crate::runtime::{Drag, Launch};
use crate::view::Viewport;

const SPEED_PER_PIXEL: f64 = 0.05;
const BASE_MASS: f64 = 30.0;
const MASS_PER_MS: f64 = 0.08;
const MAX_MASS: f64 = 600.0;

/// The orb that a drag would launch if it ended now.
pub fn aimed(drag: &Drag, viewport: &Viewport) -> Launch {
    Launch {
        position: viewport.to_world(drag.from),
        velocity: viewport.vector_to_world(drag.vector()) * SPEED_PER_PIXEL,
        mass: (BASE_MASS + drag.held_ms * MASS_PER_MS).min(MAX_MASS),
    }
}
