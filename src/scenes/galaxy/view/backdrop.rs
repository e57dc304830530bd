//! The Galaxy as decoration: it takes little of each frame, and starts afresh before its arms wind up.

use crate::runtime::Deadline;

/// What its steps may take of a frame.
const BUDGET_MS: f64 = 2.0;
/// The most pixels that its picture has. Drawing that takes about half as long.
pub const MAX_PIXELS: f64 = 4e5;
/// Its share of the usual speed.
pub const PACE: f64 = 0.5;
/// How long a step may then take, with some time to spare.
pub const STEP_MS: f64 = 0.8 * BUDGET_MS / PACE;
/// It returns to its start after this many steps, dimming for so many before and brightening after.
pub const LIFE_STEPS: f64 = 1800.0;
const FADE_STEPS: f64 = 45.0;

#[derive(Default)]
pub struct Backdrop {
    /// Whether it has come round to its start again.
    pub was_renewed: bool,
    /// When its share of this frame ends. Any other Galaxy has all of it.
    share_end_ms: Option<f64>,
}

impl Backdrop {
    pub fn begin_frame(&mut self, is_backdrop: bool, deadline: &Deadline) {
        self.share_end_ms = is_backdrop.then(|| deadline.now_ms() + BUDGET_MS);
    }

    /// Tells whether `deadline` has passed, or its share of the frame.
    pub fn time_limit(&self, deadline: Deadline) -> impl Fn() -> bool + use<> {
        let share_end_ms = self.share_end_ms;
        move || deadline.passed() || share_end_ms.is_some_and(|end_ms| deadline.now_ms() >= end_ms)
    }
}

/// How bright it is, `age` steps after its start.
pub fn exposure(age: f64, was_renewed: bool) -> f64 {
    // Only a scene that became a backdrop late, or was sent to a later time, is older.
    if age > LIFE_STEPS {
        return 1.0;
    }
    let rising = if was_renewed { age } else { FADE_STEPS };
    let part = (rising.min(LIFE_STEPS - age) / FADE_STEPS).clamp(0.0, 1.0);
    // The tone curve is steepest in the dark, where the core would otherwise snap out.
    part * part * part
}
