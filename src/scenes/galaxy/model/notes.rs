use super::settings::Settings;
use crate::physics::Random;

/// What holds at every moment of a story.
#[derive(Clone, Copy, Debug)]
pub struct Notes {
    pub settings: Settings,
    pub layouts: Layouts,
}

/// Where the seeds of the presets' layouts come from.
#[derive(Clone, Copy, Debug)]
pub struct Layouts {
    pub seed: u32,
    pub drawn: u16,
}

impl Layouts {
    pub fn new(seed: u32) -> Self {
        Self { seed, drawn: 0 }
    }

    /// The seed of the next layout.
    pub fn draw(&mut self) -> u32 {
        let mut stream = Random::new(self.seed);
        let seed = (0..=self.drawn).fold(0, |_, _| stream.seed());
        self.drawn = self.drawn.wrapping_add(1);
        seed
    }
}
