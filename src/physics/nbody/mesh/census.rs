//! Sorts the bodies into cells: squares as large as a tile of the finest level.

use std::ops::Range;

use glam::DVec2;
use wide::bytemuck::cast;

use super::locate::{HEAVY_SHARE, Location, RUN, Run};
use super::spline::Point;
use crate::nbody::input::Input;
use crate::nbody::job::{Pace, SLICE};
use crate::order::sort_by_integer;

/// The hash table starts with this many slots, and grows when half of them are taken.
const FIRST_SLOTS: usize = 2048;

/// A cell that holds bodies.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// Counted in cells from the lowest coordinates of any.
    pub place: DVec2,
    /// Where its bodies begin in [`Census::points`].
    first_body: u32,
    /// How many cells before it hold a heavy body.
    heavy_before: u32,
}

/// A place in the hash table of cells.
#[derive(Clone, Copy)]
struct Slot {
    /// The cell's two coordinates.
    key: u64,
    /// How many bodies it holds. Later, where the next of them goes.
    count: u32,
    heavy: bool,
}

/// No cell within reach has this key.
const FREE: Slot = Slot {
    key: u64::MAX,
    count: 0,
    heavy: false,
};

#[derive(Default)]
pub struct Census {
    /// The bodies, cell by cell.
    pub points: Vec<Point>,
    /// Where each particle is among those. Until they are sorted, its slot.
    pub ranks: Vec<u32>,

    /// In Z-order, and then one that marks the end.
    cells: Vec<Cell>,
    unsorted: Vec<Point>,
    table: Vec<Slot>,
    /// The slots in use.
    taken: Vec<u32>,
}

impl Census {
    /// Counts the bodies in cells of `width`, and says whether at most `max_cells` held them all.
    pub async fn count(
        &mut self,
        input: Input<'_>,
        width: f64,
        max_cells: usize,
        pace: &mut Pace,
    ) -> bool {
        input.fit(&mut self.ranks);
        input.fit(&mut self.unsorted);
        self.empty_table(self.table.len().max(FIRST_SLOTS));
        let (mut run, mut first) = (Run::new(input, width), 0);
        while first < input.particles.len() {
            let bodies = first..input.particles.len().min(first + RUN);
            run.locate(
                &input.particles[bodies.clone()],
                &mut self.unsorted[bodies.clone()],
            );
            if self.tally(&run, bodies).is_none() || self.taken.len() > max_cells {
                return false;
            }
            first += RUN;
            if 2 * self.taken.len() > self.table.len() {
                // The bodies so far have noted slots that no longer hold.
                first = 0;
                self.empty_table(2 * self.table.len());
            }
            pace.spend(RUN).await;
        }
        true
    }

    fn empty_table(&mut self, slots: usize) {
        for slot in self.taken.drain(..) {
            self.table[slot as usize] = FREE;
        }
        self.table.resize(slots, FREE);
    }

    /// Counts the `bodies` of `run` in their cells, unless one is out of reach.
    #[inline(never)]
    fn tally(&mut self, run: &Run, bodies: Range<usize>) -> Option<()> {
        let (table, taken) = (&mut self.table[..], &mut self.taken);
        let (slots, points) = (&mut self.ranks[bodies.clone()], &self.unsorted[bodies]);
        let home = find_slot(run.home, table, taken)?;
        table[home].count += (slots.len() - run.strays().len()) as u32;
        slots.fill(home as u32);
        for (index, location) in run.strays() {
            let slot = find_slot(location, table, taken)?;
            table[slot].count += 1;
            slots[index] = slot as u32;
        }
        if run.holds_heavy_body {
            for (point, &slot) in points.iter().zip(&*slots) {
                table[slot as usize].heavy |= point.mass() >= HEAVY_SHARE;
            }
        }
        Some(())
    }

    /// How many bodies were counted in each cell.
    pub fn counts(&self) -> impl Iterator<Item = usize> {
        self.taken
            .iter()
            .map(|&slot| self.table[slot as usize].count as usize)
    }

    /// Puts the cells and the bodies that were counted in order.
    pub async fn sort(&mut self, input: Input<'_>, pace: &mut Pace) {
        let coordinates = |slot: &Slot| DVec2::from(cast::<_, [u32; 2]>(slot.key).map(f64::from));
        let taken = self.taken.iter().map(|&slot| &self.table[slot as usize]);
        let lowest = taken.map(coordinates).fold(DVec2::MAX, DVec2::min);
        let place = |slot: &Slot| coordinates(slot) - lowest;

        sort_by_integer(&mut self.taken, |&slot| {
            z_order(place(&self.table[slot as usize]))
        });
        pace.spend(8 * self.taken.len()).await;

        self.cells.clear();
        let mut cell = Cell::default();
        for &slot in &self.taken {
            let slot = &mut self.table[slot as usize];
            cell.place = place(slot);
            self.cells.push(cell);
            cell.first_body += std::mem::replace(&mut slot.count, cell.first_body);
            cell.heavy_before += u32::from(slot.heavy);
        }
        self.cells.push(cell);
        debug_assert_eq!(
            cell.first_body as usize,
            input.particles.len(),
            "every body is in one cell"
        );

        input.fit(&mut self.points);
        for (ranks, points) in self
            .ranks
            .chunks_mut(SLICE)
            .zip(self.unsorted.chunks(SLICE))
        {
            place_bodies(ranks, points, &mut self.table, &mut self.points);
            pace.spend(ranks.len()).await;
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.cells.len() - 1]
    }

    /// Where the bodies of consecutive `cells` are in [`points`](Self::points).
    pub fn bodies(&self, cells: &Range<usize>) -> Range<usize> {
        self.cells[cells.start].first_body as usize..self.cells[cells.end].first_body as usize
    }

    pub fn holds_heavy_body(&self, cells: &Range<usize>) -> bool {
        self.cells[cells.start].heavy_before < self.cells[cells.end].heavy_before
    }
}

/// The slot of the cell at `location`, which it takes if it has none.
#[inline(always)]
fn find_slot(location: Location, table: &mut [Slot], taken: &mut Vec<u32>) -> Option<usize> {
    let key = cast(location.cell()?);
    let mut slot = hash(key) & (table.len() - 1);
    while table[slot].key != key {
        if table[slot].key == FREE.key {
            table[slot].key = key;
            taken.push(slot as u32);
        } else {
            slot = (slot + 1) & (table.len() - 1);
        }
    }
    Some(slot)
}

/// Puts each of `points` in the next place of its cell, and replaces its slot by that rank.
#[inline(never)]
fn place_bodies(slots: &mut [u32], points: &[Point], table: &mut [Slot], sorted: &mut [Point]) {
    for (slot, point) in slots.iter_mut().zip(points) {
        let next = &mut table[*slot as usize].count;
        let rank = *next;
        *next = rank + 1;
        (*slot, sorted[rank as usize]) = (rank, *point);
    }
}

/// Fibonacci hashing: multiplication by 2⁶⁴ over the golden ratio.
#[inline(always)]
fn hash(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
}

/// The bits of both coordinates in turn, x lowest.
fn z_order(place: DVec2) -> u64 {
    let [x, y] = place.to_array().map(|coordinate| {
        [16, 8, 4, 2, 1]
            .iter()
            .fold(coordinate as u64, |bits, run| {
                (bits | bits << run) & (u64::MAX / ((1 << run) + 1))
            })
    });
    x | y << 1
}
