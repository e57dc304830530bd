use super::Arena;

/// Approach speeds below this are rounding noise.
pub const NOISE: f64 = 1e-9;

/// Decides when a contact is too slow to bounce. Between free circles, none is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rest {
    /// The speed below which a circle stays on the floor, or on a circle that lies there.
    pub landing: f64,
    /// The speed below which a jammed circle leans on its neighbours.
    pub leaning: f64,
    /// The impacts in one frame after which a circle counts as jammed.
    pub patience: u32,
}

impl Rest {
    pub fn new(arena: &Arena, count: usize) -> Self {
        // Bounces that lose nothing never die out, so the speeds all but vanish at restitution 1.
        let loss = 1.0 - arena.restitution;
        let damping = (10.0 * loss).clamp(0.01, 1.0);
        let affordable = 16.0 + 2e5 / count as f64;
        // A few circles can afford to bounce for longer, which leaves them with less overlap.
        let crowd = (count as f64 / 1000.0).clamp(0.25, 1.0);
        Self {
            landing: 2.0 * arena.gravity * damping,
            leaning: (0.4 + 2.0 * arena.gravity) * (damping * crowd).max(0.1),
            patience: (affordable / 8.0 + 1.0 / loss).min(affordable) as u32,
        }
    }

    /// The fastest approach that a circle takes without bouncing, after `impacts` this frame.
    /// It rises with the count, because a crush would otherwise never run out of impacts.
    pub fn tolerance(&self, jammed: bool, impacts: u32) -> f64 {
        let strain = f64::from(impacts) / f64::from(self.patience);
        if jammed || strain >= 1.0 {
            self.leaning * (1.0 + strain)
        } else {
            NOISE
        }
    }

    /// The same for a pair. `slope` is the vertical part of their normal if only one of them is
    /// falling, so that gravity brings them together again, and otherwise zero.
    pub fn pair_tolerance(&self, first: f64, second: f64, slope: f64) -> f64 {
        first.max(second).max(self.landing * slope.abs())
    }
}
