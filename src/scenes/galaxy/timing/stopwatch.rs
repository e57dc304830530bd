use super::budget::quicker_count;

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

/// Until frames have taken this long, their speed says little.
const SETTLING_SECONDS: f64 = 0.4;
/// Frames count for less by half after about this long.
const MEMORY_SECONDS: f64 = 2.0;

/// How far the Galaxy is with playing up to the moment that is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    /// The step that it has reached.
    pub step: u32,
    /// That of the moment.
    pub last_step: u32,
    /// An estimate from the recent frames, once there have been enough.
    pub seconds_left: Option<f64>,
    /// If that is long: a count with which starting again would be much quicker.
    pub quicker_count: Option<u32>,
}

/// How many steps the recent frames of a replay took, and in how long.
#[derive(Default)]
pub struct Speedometer {
    has_begun: bool,
    steps: f64,
    seconds: f64,
}

impl Speedometer {
    /// Notes a frame, with its steps and seconds unless it went to making stars.
    pub fn record(&mut self, frame: Option<(u32, f64)>) {
        self.has_begun = true;
        if let Some((steps, seconds)) = frame {
            let kept = libm::exp2(-seconds / MEMORY_SECONDS);
            self.steps = self.steps * kept + f64::from(steps);
            self.seconds = self.seconds * kept + seconds;
        }
    }

    /// Whether any frame has worked on it.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// The replay of `count` stars from `step` to `last_step`, unless those are the same.
    pub fn replay(&self, step: u32, last_step: u32, count: u32) -> Option<Replay> {
        let [seconds_left, in_all] =
            [last_step - step, last_step].map(|steps| self.seconds_for(steps));
        let quicker = |(left, in_all)| quicker_count(count, left, in_all);
        (step < last_step).then(|| Replay {
            step,
            last_step,
            seconds_left,
            quicker_count: seconds_left.zip(in_all).and_then(quicker),
        })
    }

    fn seconds_for(&self, steps: u32) -> Option<f64> {
        (self.seconds > SETTLING_SECONDS && self.steps > 0.0)
            .then(|| f64::from(steps) * self.seconds / self.steps)
    }
}
