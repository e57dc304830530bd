//! The generator's own randomness, which no update of a library can change.

use glam::DVec2;

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    /// A whole number from `low` to `high`, both included.
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (((bits >> 32) * (high - low + 1) as u64) >> 32) as i32
    }

    /// The same, as a length.
    pub fn pixels(&mut self, low: i32, high: i32) -> f64 {
        self.roll(low, high).into()
    }

    /// One of the numbers below `count`.
    pub fn index(&mut self, count: usize) -> usize {
        self.roll(0, count as i32 - 1) as usize
    }

    /// True this many times in a hundred.
    pub fn chance(&mut self, percent: i32) -> bool {
        self.roll(1, 100) <= percent
    }

    /// Whole pixels within `radius` of the origin, but not the origin.
    pub fn offset(&mut self, radius: i32) -> DVec2 {
        loop {
            let (x, y) = (self.roll(-radius, radius), self.roll(-radius, radius));
            if (1..=radius * radius).contains(&(x * x + y * y)) {
                return DVec2::new(x.into(), y.into());
            }
        }
    }
}
