use super::palette::HUES;
use gravity_physics::Random;

/// So many magnitudes make a star twice as bright.
const MAGNITUDES_PER_DOUBLING: f64 = 6.0;
pub const MAGNITUDES: usize = 64;
const BRIGHTEST: usize = Appearance::BLACK_HOLE.magnitude - 1;
/// The brightness of magnitude zero, where the mean is about 1.
const FAINTEST: f64 = 0.5;
/// Stars are drawn from the part of a power law above this quantile.
const BRIGHTEST_QUANTILE: f64 = 0.0005;
/// The more stars there are, the less light each gets. The brightest few hundred keep what they
/// would have among this many, so that a fine grain still sparkles.
const SPARKLE_COUNT: f64 = 50_000.0;
const GIANTS: f64 = 500.0;
/// Heights are stored in these parts of a unit.
pub const HEIGHTS_PER_UNIT: f64 = 64.0;

/// How a body looks. It travels in the particle's tag.
#[derive(Clone, Copy)]
pub struct Appearance {
    /// Its place in the palette of origins.
    pub hue: usize,
    /// Its light, on a logarithmic scale. Higher is brighter.
    pub magnitude: usize,
    /// How far from the plane it is drawn in a tilted view. Gravity knows nothing of this.
    pub height: i16,
}

impl Appearance {
    /// A body that was thrown or spawned.
    pub const ADDED: Self = Self {
        hue: 42,
        magnitude: MAGNITUDES_PER_DOUBLING as usize,
        height: 0,
    };

    /// No star has its magnitude.
    pub const BLACK_HOLE: Self = Self {
        magnitude: MAGNITUDES - 1,
        ..Self::ADDED
    };

    /// One of `count` stars, of about `hue`, from 0 to 1. Most are faint and a few are bright, as in the sky.
    pub fn star(hue: f64, count: usize, random: &mut Random) -> Self {
        let quantile = random.between(BRIGHTEST_QUANTILE, 1.0);
        let usual = FAINTEST / quantile.sqrt();
        // Among young blue stars, some of the brightest light up a rose nebula.
        let is_nebula = (0.3..0.6).contains(&hue) && usual > 5.0 && random.unit() < 0.4;
        let hue = if is_nebula { 0.8 } else { hue };
        let rank = (quantile - BRIGHTEST_QUANTILE) * count as f64;
        let as_giant = count as f64 / SPARKLE_COUNT * FAINTEST
            / (rank / SPARKLE_COUNT + BRIGHTEST_QUANTILE).sqrt();
        let brightness = if rank < GIANTS {
            as_giant.max(usual)
        } else {
            usual
        };
        let doublings = libm::log2f((brightness / FAINTEST) as f32);
        Self {
            hue: (((hue + random.plus_minus(0.04)) * HUES as f64) as usize).min(HUES - 1),
            magnitude: ((doublings * MAGNITUDES_PER_DOUBLING as f32) as usize).min(BRIGHTEST),
            height: 0,
        }
    }

    /// One number for its hue and magnitude, below `HUES * MAGNITUDES`.
    #[inline(always)]
    pub fn kind(self) -> usize {
        self.magnitude * HUES + self.hue
    }

    /// The same star with `factor` times the light.
    pub fn brightened(self, factor: f64) -> Self {
        let more = (libm::log2f(factor as f32) * MAGNITUDES_PER_DOUBLING as f32) as usize;
        Self {
            magnitude: (self.magnitude + more).min(BRIGHTEST),
            ..self
        }
    }

    /// The same star at a random height, whose standard deviation is `thickness`.
    pub fn lifted(self, thickness: f64, random: &mut Random) -> Self {
        let deviate = random.plus_minus(1.0) + random.plus_minus(1.0) + random.plus_minus(1.0);
        Self {
            height: (deviate * thickness * HEIGHTS_PER_UNIT) as i16,
            ..self
        }
    }
}

/// The light of a star of `magnitude`, where the mean is about 1.
pub fn brightness(magnitude: usize) -> f64 {
    FAINTEST * libm::exp2((magnitude as f64 + 0.5) / MAGNITUDES_PER_DOUBLING)
}

impl From<Appearance> for u32 {
    fn from(look: Appearance) -> Self {
        Self::from(look.height as u16) << 16 | look.kind() as Self
    }
}

impl From<u32> for Appearance {
    #[inline(always)]
    fn from(tag: u32) -> Self {
        Self {
            hue: tag as usize % HUES,
            magnitude: tag as usize / HUES % MAGNITUDES,
            height: (tag >> 16) as i16,
        }
    }
}
