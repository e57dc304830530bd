/// Times steps that are spread over several frames.
#[derive(Default)]
pub struct Stopwatch {
    /// Spent on the step that is under way.
    running_ms: f64,
    /// Smoothed over the last ten or so steps, to be readable.
    pub step_ms: Option<f64>,
}

impl Stopwatch {
    pub fn record(&mut self, slice_ms: f64, step_finished: bool) {
        self.running_ms += slice_ms;
        if step_finished {
            let latest = std::mem::take(&mut self.running_ms);
            // The first steps, on cold code and fresh memory, should not linger in the figure.
            let before = self.step_ms.unwrap_or(latest).min(2.0 * latest + 1.0);
            self.step_ms = Some(before + 0.1 * (latest - before));
        }
    }
}
