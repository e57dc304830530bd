//! The canvas that the graph of energy is drawn on.

use crate::web::canvas::CanvasPainter;
use glam::DVec2;

pub struct GraphCanvas {
    pub painter: CanvasPainter,
    pub size: DVec2,
    /// How far from the left each step was last drawn.
    pub steps: Vec<(f64, u64)>,
}
