//! What is drawn over the orbs: the launch being aimed, and the hint.

use crate::runtime::{Drag, Frame};
use crate::scenes::toy::aim::aimed;
use crate::scenes::toy::model::radius_of;
use crate::view::{Align, Font, Painter, Pen, Theme, Viewport, arrow};
use glam::DVec2;

const MIN_ARROW: f64 = 10.0;

const HINT: &str = "Drag to launch an orb. Hold longer for more mass.";
const HINT_STEPS: f64 = 200.0;
const HINT_FADE_STEPS: f64 = 80.0;
/// In a narrower view, each sentence of the hint gets its own line.
const HINT_ONE_LINE_WIDTH: f64 = 520.0;

/// The ghost of the orb to come and its velocity; red when the launch would be refused.
pub fn drag_preview(
    painter: &mut dyn Painter,
    drag: &Drag,
    viewport: &Viewport,
    theme: &Theme,
    full: bool,
) {
    let colour = if full { theme.refusal } else { theme.accent };
    let pen = Pen::new(colour.with_alpha(0.7), 1.5);
    let radius = radius_of(aimed(drag, viewport).mass) * viewport.scale;
    painter.ring(drag.from, radius, pen.dashed(4.0));
    if drag.vector().length() > MIN_ARROW {
        painter.lines(&arrow(drag.from, drag.to, 10.0), pen);
    }
}

pub fn hint(painter: &mut dyn Painter, frame: &Frame, steps: u64) {
    let opacity = (1.0 - (steps as f64 - HINT_STEPS) / HINT_FADE_STEPS).min(1.0);
    if opacity <= 0.0 {
        return;
    }
    let size = frame.screen.size;
    let strength = if frame.theme.is_light { 0.72 } else { 0.55 };
    let mut write = |line: &str, height: f64| {
        let anchor = DVec2::new(size.x / 2.0, size.y - height);
        painter.text(
            line,
            anchor,
            Font::new(14, Align::Centre),
            frame.theme.ink.with_alpha(strength * opacity),
        );
    };
    let text = frame.strings.get("hint", HINT);
    let stop = || text.as_bytes().windows(2).position(|pair| pair == b". ");
    let halves = (size.x < HINT_ONE_LINE_WIDTH).then(stop).flatten();
    match halves.and_then(|stop| text.split_at_checked(stop + 2)) {
        Some((first, second)) => {
            write(first, 35.0);
            write(second, 16.0);
        }
        None => write(text, 16.0),
    }
}
