//! The starting scenes. Masses and sizes do not depend on the count: more bodies give a finer grain.

mod cloud;
mod disc;
mod galaxies;
mod population;
mod visitor;

use glam::DVec2;

use crate::physics::nbody::Particle;
use crate::physics::{Random, SoftenedGravity};
use crate::runtime::{Error, Result};
use population::{Population, populate};
pub use visitor::{Visitor, visitor_radius};

/// A starting scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// A disc that grows spiral arms.
    Spiral,
    /// Two galaxies that pass, throw out tails and merge.
    Collision,
    /// A cold cloud that falls into threads and clumps.
    Collapse,
    /// A ring around a massive core.
    Ring,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Spiral, Self::Collision, Self::Collapse, Self::Ring];
    pub const NAMES: [&str; 4] = ["spiral", "collision", "collapse", "ring"];

    /// The preset of that name.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|preset| preset.name() == name);
        found.ok_or_else(|| Error::unknown("preset", name, &Self::NAMES))
    }

    /// Its name in the API.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The width and height that the view starts with.
    pub fn extent(self) -> DVec2 {
        match self {
            Self::Spiral => DVec2::splat(560.0),
            Self::Collision => DVec2::new(760.0, 660.0),
            Self::Collapse => DVec2::splat(680.0),
            Self::Ring => DVec2::splat(480.0),
        }
    }

    /// Makes `count` bodies around the origin. `made` hears how many there are so far.
    pub async fn generate(
        self,
        count: usize,
        seed: u32,
        law: SoftenedGravity,
        made: impl FnMut(usize) + Send,
    ) -> Vec<Particle> {
        let mut random = Random::new(seed);
        populate(
            self.populations(law, &mut random),
            count,
            count,
            random,
            seed,
            made,
        )
        .await
    }

    fn populations(self, law: SoftenedGravity, random: &mut Random) -> Vec<Population> {
        match self {
            Self::Spiral => galaxies::spiral(law, random),
            Self::Collision => galaxies::collision(law, random),
            Self::Collapse => vec![cloud::cloud(law, random)],
            Self::Ring => galaxies::ring(law),
        }
    }
}
