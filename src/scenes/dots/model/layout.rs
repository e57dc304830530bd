//! The player's wells.

use super::level::Level;
use crate::physics::wells::field::nearest_on_field;
use crate::physics::wells::flight::path;
use crate::physics::wells::well::Well;
use glam::DVec2;
use std::rc::Rc;

/// The preview covers at least this many steps, and runs on this many past the last well.
const PREVIEW_STEPS: usize = 36;
const PREVIEW_BEYOND: usize = 24;

/// A well on the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// Never reused within a game.
    pub id: u32,
    /// Which of the level's masses it has.
    pub slot: usize,
    /// Its place and mass.
    pub well: Well,
    /// The game time at which it was placed, in seconds.
    pub created: f64,
}

/// Some of a level's wells. Each keeps its mass when another is removed.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The level that the wells belong to.
    pub level: Rc<Level>,
    /// In slot order, so that the pulls add up the same way however the layout came about.
    placed: Vec<Placed>,
}

impl Layout {
    /// No wells yet.
    pub fn new(level: Rc<Level>) -> Self {
        let placed = Vec::new();
        Self { level, placed }
    }

    /// The wells on the field.
    pub fn placed(&self) -> &[Placed] {
        &self.placed
    }

    /// The same, as a flight needs them.
    pub fn wells(&self) -> Vec<Well> {
        self.placed.iter().map(|placed| placed.well).collect()
    }

    /// The well that has the mass of this slot, if it is on the field.
    pub fn in_slot(&self, slot: usize) -> Option<&Placed> {
        self.placed.iter().find(|placed| placed.slot == slot)
    }

    /// The slots whose wells are not on the field. The next well comes from the first.
    pub fn free_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.level.masses.len()).filter(|&slot| self.in_slot(slot).is_none())
    }

    /// The first free slot whose well has this mass.
    pub fn free_slot_of(&self, mass: f64) -> Option<usize> {
        (self.free_slots()).find(|&slot| self.level.masses[slot] == mass)
    }

    /// Whether the same wells stand in the same places on the same level.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        let (level, theirs) = (&self.level, &other.level);
        let standing = |placed: &Placed| (placed.slot, placed.well);
        (self.placed.iter().map(standing)).eq(other.placed.iter().map(standing))
            && (Rc::ptr_eq(level, theirs)
                || level.is(theirs) && level.plays_like(theirs) && level.title == theirs.title)
    }

    /// The wells that `level` offers too, where they stand now.
    pub(super) fn on(&self, level: Level) -> Self {
        let mut layout = Self::new(level.into());
        for placed in &self.placed {
            if placed.slot < layout.level.masses.len() {
                layout.add(placed.id, placed.slot, placed.well.position, placed.created);
            }
        }
        layout
    }

    /// Fills a free slot.
    pub(in crate::scenes::dots) fn add(
        &mut self,
        id: u32,
        slot: usize,
        position: DVec2,
        created: f64,
    ) {
        let mass = self.level.masses[slot];
        let well = Well { position, mass };
        let index = self.placed.partition_point(|other| other.slot < slot);
        let placed = Placed {
            id,
            slot,
            well,
            created,
        };
        self.placed.insert(index, placed);
    }

    pub(super) fn index_of(&self, id: u32) -> Option<usize> {
        self.placed.iter().position(|placed| placed.id == id)
    }

    pub(super) fn shift(&mut self, index: usize, wanted: DVec2) -> DVec2 {
        let position = nearest_on_field(wanted);
        self.placed[index].well.position = position;
        position
    }

    pub(super) fn remove(&mut self, index: usize) -> DVec2 {
        self.placed.remove(index).well.position
    }

    /// The well nearest to `point`, if one is within `radius`.
    pub fn nearest(&self, point: DVec2, radius: f64) -> Option<&Placed> {
        let distance = |placed: &Placed| placed.well.position.distance(point);
        let within = self.placed.iter().filter(|p| distance(p) <= radius);
        within.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The start of the flight that these wells give: enough to show which way the last well
    /// sends the dot, but not where it ends up.
    pub fn preview(&self) -> Vec<DVec2> {
        let wells = self.wells();
        let mut points = path(&*self.level, &wells);
        let passes = wells.iter().filter_map(|well| first_pass(&points, well));
        let end = passes.max().map_or(0, |step| step + PREVIEW_BEYOND);
        points.truncate(end.max(PREVIEW_STEPS) + 1);
        points
    }
}

/// The first step at which the dot is within reach of `well` and stops closing in on it.
fn first_pass(points: &[DVec2], well: &Well) -> Option<usize> {
    let entry = points.iter().position(|&point| well.reaches(point))?;
    let distance = |point: DVec2| point.distance_squared(well.position);
    let closing = |pair: &&[DVec2]| distance(pair[1]) < distance(pair[0]);
    Some(entry + points[entry..].windows(2).take_while(closing).count())
}
