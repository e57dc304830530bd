//! Builds walls that leave the route free.

use super::dice::Dice;
use crate::physics::wells::field::{FIELD, LAUNCH, is_on_field};
use crate::physics::wells::wall::Wall;
use glam::DVec2;

/// Walls are cut at multiples of this, in px.
const GRID: f64 = 10.0;
/// A shorter piece of a wall is left out.
const SHORTEST: f64 = 50.0;
/// A wall that meets an edge runs this far past it, or the dot could slip round.
const OVERHANG: f64 = 100.0;
/// No wall comes this near to the start or the target.
const CLEARING: f64 = 64.0;

/// A field on which walls are being built.
pub struct Site<'a> {
    pub walls: Vec<Wall>,
    pub target: DVec2,
    /// What has to stay free, and by how many px.
    pub corridor: &'a [DVec2],
    pub room: f64,
    pub dice: &'a mut Dice,
}

impl Site<'_> {
    fn is_free(&self, wall: &Wall) -> bool {
        let keeps = |distance: f64, point: DVec2| {
            wall.gap(point).max(DVec2::ZERO).length_squared() >= distance * distance
        };
        keeps(CLEARING, LAUNCH.position)
            && keeps(CLEARING, self.target)
            && self.corridor.iter().all(|&point| keeps(self.room, point))
    }

    /// Builds `wall`, as far as it is on the field, unless that is only a sliver.
    fn build(&mut self, wall: Wall) {
        let (min, max) = (wall.min.max(DVec2::ZERO), wall.max().min(FIELD));
        if (max - min).min_element() < 2.0 * GRID || (max - min).max_element() < SHORTEST {
            return;
        }
        let min = DVec2::select(min.cmpeq(DVec2::ZERO), min - OVERHANG, min);
        let size = DVec2::select(max.cmpeq(FIELD), max + OVERHANG, max) - min;
        self.walls.push(Wall { min, size });
    }

    /// Builds the whole of a square, or nothing.
    pub fn block(&mut self, x: i32, y: i32, side: i32) {
        let wall = Wall::new(x.into(), y.into(), side.into(), side.into());
        if self.is_free(&wall) {
            self.build(wall);
        }
    }

    /// Builds the stretches of a bar that are free.
    pub fn bar(&mut self, x: i32, y: i32, width: i32, height: i32) {
        let bar = Wall::new(x.into(), y.into(), width.into(), height.into());
        let along = if width > height { DVec2::X } else { DVec2::Y };
        let stretch = |from: i32, to: i32| Wall {
            min: bar.min + along * GRID * f64::from(from),
            size: bar.size * (1.0 - along) + along * GRID * f64::from(to - from),
        };
        let (slices, mut from) = (width.max(height) / GRID as i32, 0);
        if self.is_free(&bar) {
            return self.build(bar);
        }
        for slice in 0..=slices {
            if slice == slices || !self.is_free(&stretch(slice, slice + 1)) {
                self.build(stretch(from, slice));
                from = slice + 1;
            }
        }
    }

    /// Builds a bar across `flight`, where that strays furthest from the corridor. It runs on until
    /// it meets the corridor, a wall or an edge. Says whether there was room for one.
    pub fn obstruct(&mut self, flight: &[DVec2]) -> bool {
        let slice_at = |point: DVec2, along: DVec2| Wall {
            min: (point / GRID).floor() * GRID - (1.0 - along) * GRID,
            size: (3.0 - 2.0 * along) * GRID,
        };
        let (mut best, mut furthest) = (None, 0.0);
        for pair in flight.windows(2).step_by(2) {
            let (point, heading) = (pair[0], (pair[1] - pair[0]).abs());
            let along = if heading.x > heading.y {
                DVec2::Y
            } else {
                DVec2::X
            };
            let distances = self.corridor.iter().map(|at| at.distance_squared(point));
            let distance = distances.fold(f64::MAX, f64::min);
            // Close beside a wall, it would look like a mistake.
            let is_beside = |wall: &Wall| {
                let gap = wall.gap(point);
                gap.dot(1.0 - along) < 60.0 && gap.dot(along) < 0.0
            };
            if distance > furthest
                && point.min(FIELD - point).min_element() > 40.0
                && !self.walls.iter().any(is_beside)
                && self.is_free(&slice_at(point, along))
            {
                (best, furthest) = (Some((point, along)), distance);
            }
        }
        let Some((point, along)) = best else {
            return false;
        };
        let is_open = |point: DVec2| {
            let slice = slice_at(point, along);
            let meets = |wall: &Wall| {
                wall.min.cmplt(slice.max()).all() && slice.min.cmplt(wall.max()).all()
            };
            is_on_field(point) && self.is_free(&slice) && !self.walls.iter().any(meets)
        };
        let [first, last] = [-GRID, GRID].map(|stride| {
            let mut end = point;
            while is_open(end + along * stride) {
                end += along * stride;
            }
            slice_at(end, along)
        });
        let (count, size) = (self.walls.len(), last.max() - first.min);
        self.build(Wall { size, ..first });
        self.walls.len() > count
    }

    /// A multiple of ten from `low` to `high`.
    pub fn tens(&mut self, low: i32, high: i32) -> i32 {
        10 * self.dice.roll(low / 10, high / 10)
    }
}
