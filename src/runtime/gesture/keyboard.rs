//! The keyboard as a pointer, so that whatever a drag can do, keys can do.

use super::{Drag, Gesture, Input};
use glam::DVec2;

const STRIDE: f64 = 10.0;
const FINE_STRIDE: f64 = 1.0;
const WEIGHT_STEP_MS: f64 = 500.0;
const MAX_WEIGHT_MS: f64 = 7500.0;
const ZOOM_STEP: f64 = 1.25;

impl Gesture {
    /// Acts on a `KeyboardEvent.key` in a view of `size`. The outer `None` leaves the key to the page.
    pub fn key(&mut self, key: &str, fine: bool, size: DVec2) -> Option<Option<Input>> {
        if key == "Escape" && self.drag.is_some() {
            self.pointers.clear();
            return Some(self.abandon());
        }
        if !self.pointers.is_empty() {
            return None;
        }
        // Off centre, because scenes keep their star in the middle.
        let start = (size * DVec2::new(0.25, 0.5)).round();
        let cursor = self.cursor.unwrap_or(start).min(size);
        let stride = if fine { FINE_STRIDE } else { STRIDE };
        Some(match key {
            "ArrowLeft" => self.nudge(cursor + DVec2::NEG_X * stride, size),
            "ArrowRight" => self.nudge(cursor + DVec2::X * stride, size),
            "ArrowUp" => self.nudge(cursor + DVec2::NEG_Y * stride, size),
            "ArrowDown" => self.nudge(cursor + DVec2::Y * stride, size),
            "Enter" | " " => Some(self.press_or_release(cursor)),
            "+" | "=" => Some(self.weigh_or_zoom(WEIGHT_STEP_MS, ZOOM_STEP, size)),
            "-" | "_" => Some(self.weigh_or_zoom(-WEIGHT_STEP_MS, 1.0 / ZOOM_STEP, size)),
            _ => return None,
        })
    }

    /// Pushing against an edge pans the view.
    fn nudge(&mut self, wanted: DVec2, size: DVec2) -> Option<Input> {
        let cursor = wanted.max(DVec2::ZERO).min(size);
        self.cursor = Some(cursor);
        if let Some(drag) = &mut self.drag {
            drag.move_to(cursor);
            return Some(Input::Move(*drag));
        }
        (cursor != wanted).then_some(Input::View {
            shift: cursor - wanted,
            about: cursor,
            factor: 1.0,
        })
    }

    fn press_or_release(&mut self, cursor: DVec2) -> Input {
        self.cursor = Some(cursor);
        match self.drag.take() {
            Some(drag) => Input::Release(drag),
            None => Input::Press(*self.drag.insert(Drag::new(cursor, true))),
        }
    }

    fn weigh_or_zoom(&mut self, weight_ms: f64, factor: f64, size: DVec2) -> Input {
        if let Some(drag) = &mut self.drag {
            drag.held_ms = (drag.held_ms + weight_ms).clamp(0.0, MAX_WEIGHT_MS);
            return Input::Move(*drag);
        }
        Input::View {
            shift: DVec2::ZERO,
            about: size * 0.5,
            factor,
        }
    }
}
