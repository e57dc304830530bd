//! Keeps a backdrop alive: a scene that has run down fades out while a new one fades in.

use super::bounds::Bounds;
use super::orb::Class;
use super::world::World;
use crate::runtime::Events;
use glam::DVec2;

const FADE_STEPS: u32 = 150;
/// A scene that has lost half of its orbs gets this long, and one that is all but empty less.
const THINNED_STEPS: u32 = 1500;
const EMPTY_STEPS: u32 = 2 * FADE_STEPS;
const FEW_ORBS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Renewal {
    /// The orbs that the scene began with. Zero for one that a script built, which is left alone.
    began_with: usize,
    age: u32,
    outgoing: Option<World>,
}

impl Renewal {
    /// Watches `world` from its start, while `outgoing` fades.
    pub fn of(world: &World, outgoing: Option<World>) -> Self {
        Self {
            began_with: world.orbs.len(),
            age: 0,
            outgoing,
        }
    }

    /// Whether there were any orbs to begin with.
    pub fn is_watching(&self) -> bool {
        self.began_with > 0
    }

    /// Counts a step, and says whether `world` has run down. Two stars are a sight by themselves.
    pub fn step(&mut self, world: &World, bounds: &Bounds) -> bool {
        self.age = self.age.saturating_add(1);
        self.outgoing.take_if(|_| self.age >= FADE_STEPS);
        if let Some(outgoing) = &mut self.outgoing {
            outgoing.step(&mut Events::default(), DVec2::ZERO);
        }
        let (mut seen, mut stars) = (0, 0);
        for orb in &world.orbs {
            if bounds.is_in_sight(orb.body.position - world.centre) {
                seen += 1;
                stars += usize::from(orb.class() == Class::Star);
            }
        }
        let is_thinned = self.age >= THINNED_STEPS && 2 * seen < self.began_with;
        let has_few = self.age >= EMPTY_STEPS && seen < self.began_with.min(FEW_ORBS);
        ((is_thinned || has_few) && stars < 2)
            || (seen == 0 && self.is_watching() && self.age >= FADE_STEPS)
    }

    /// The scene that is fading out, and how far the new one has faded in.
    pub fn fading(&self) -> Option<(&World, f64)> {
        Some((
            self.outgoing.as_ref()?,
            f64::from(self.age) / f64::from(FADE_STEPS),
        ))
    }
}
