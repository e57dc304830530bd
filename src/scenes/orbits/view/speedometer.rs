/// The speed is measured over this many seconds.
const WINDOW: f64 = 0.75;
/// A share above this is the clock's unevenness, and counts as all.
const KEEPING_UP: f64 = 0.9;

/// Measures what share of the warp is really delivered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Speedometer {
    /// Seconds of play in this window, and the seconds' worth of warp that they covered.
    played: f64,
    covered: f64,
    /// What the last window showed, if that was too little.
    shortfall: Option<f64>,
}

impl Speedometer {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.shortfall.unwrap_or(1.0)
    }

    /// Call it at the start of each frame in which time runs.
    pub fn play(&mut self, seconds: f64) {
        if self.played >= WINDOW {
            *self = Self {
                shortfall: Some(self.covered / self.played).filter(|&share| share < KEEPING_UP),
                ..Self::default()
            };
        }
        self.played += seconds;
    }

    pub fn cover(&mut self, seconds: f64) {
        self.covered += seconds;
    }
}
