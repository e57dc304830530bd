//! Decides whose short range is due in this step, and which cells the next step has.

use super::cells::Cell;
use super::census::Census;
use super::cost::Burden;
use super::patch::{Patch, peak};
use super::tiles::{each_leaf, owned_neighbours};
use crate::nbody::input::{Input, stiffness};
use crate::order::sort_by;

/// How far, in radians, the tightest orbit that a short range could hold may turn between two impulses.
const IMPULSE_ANGLE: f64 = 0.5;
/// No short range waits for more steps.
const MAX_PERIOD: f64 = 32.0;
/// Cells are joined again only once that leaves this much to spare, so that they do not flicker.
const JOINED_OVERSIZE: f64 = 0.6;

pub struct Schedule<'a> {
    input: Input<'a>,
    census: &'a Census,
    /// For each cell's tile, the greatest mass on a node.
    peaks: Vec<f64>,
}

impl<'a> Schedule<'a> {
    /// `densities` must hold the light bodies alone.
    pub fn new(input: Input<'a>, census: &'a Census, densities: &[Patch]) -> Self {
        let of = |(points, density): (&Vec<_>, _)| {
            if points.is_empty() {
                0.0
            } else {
                peak(density).into()
            }
        };
        let peaks = census.points.iter().zip(densities).map(of).collect();
        Self {
            input,
            census,
            peaks,
        }
    }

    /// That of the tile at `index`, if it is a cell with that `peak` and `count`.
    fn burden(&self, index: usize, peak: f64, count: u32) -> Burden {
        let (tiles, square) = (&self.census.tiles, self.census.tiles[index].square);
        let mut burden = Burden::alone(square.level, count.into());
        if square.level == 0 || count == 0 {
            return burden;
        }
        let (mut mass, surroundings) = (clump(square.level, peak), square.surroundings());
        for neighbour in owned_neighbours(tiles, index) {
            each_leaf(
                tiles,
                neighbour,
                &|square| surroundings.touches(square),
                &mut |leaf| {
                    let (square, count) = (tiles[leaf].square, self.count(leaf) as f64);
                    mass = mass.max(clump(square.level, self.peaks[leaf]));
                    burden.add_neighbour(count, surroundings.cover(square));
                },
            );
        }
        let angle = stiffness(mass * self.input.total_mass, self.input.law, self.input.dt).sqrt();
        burden.period = match self.input.may_defer {
            true => (IMPULSE_ANGLE / angle).clamp(1.0, MAX_PERIOD) as u32,
            false => 1,
        };
        burden
    }

    fn count(&self, index: usize) -> usize {
        self.census.points[index].len()
    }

    /// Brings `cells` up to the end of this step. Returns the tiles whose short range is due, each
    /// with the number of steps that it is for.
    pub fn advance(&self, cells: &mut Vec<Cell>) -> Vec<(usize, u32)> {
        let burden = |(cell, &home): (&mut Cell, &usize)| {
            cell.count = self.count(home) as u32;
            cell.owed += 1;
            self.burden(home, self.peaks[home], cell.count)
        };
        let burdens: Vec<_> = (cells.iter_mut().zip(&self.census.homes))
            .map(burden)
            .collect();
        let due = self.take_due(cells, &burdens);
        *cells = self.adapted(cells, &burdens);
        due
    }

    /// Those that cannot wait, and then the most urgent, until the step has its even share of the work.
    fn take_due(&self, cells: &mut [Cell], burdens: &[Burden]) -> Vec<(usize, u32)> {
        let shares = burdens
            .iter()
            .map(|each| each.cost / f64::from(each.period));
        let mut left: f64 = shares.sum();
        let mut queue: Vec<usize> = (0..cells.len()).collect();
        sort_by(&mut queue, |&index| {
            f64::from(burdens[index].period) / f64::from(cells[index].owed)
        });
        let mut due = Vec::new();
        for index in queue {
            let (cell, Burden { cost, period, .. }) = (&mut cells[index], burdens[index]);
            if cell.owed < period && left < 0.5 * cost {
                break;
            }
            left -= cost;
            // A clump that has just come in must not act for the steps before.
            let steps = std::mem::take(&mut cell.owed).min(period);
            if cell.count > 0 && cell.square.level > 0 {
                due.push((self.census.homes[index], steps));
            }
        }
        due
    }

    /// The `cells`, each divided or joined with its siblings where that pays.
    fn adapted(&self, cells: &[Cell], burdens: &[Burden]) -> Vec<Cell> {
        let (mut adapted, mut index) = (Vec::with_capacity(cells.len()), 0);
        while let Some(&cell) = cells.get(index) {
            if let Some(joined) = self.joined(cells, index) {
                adapted.push(joined);
                index += 3;
            } else if burdens[index].oversize(self.input.particles.len()) > 1.0 {
                adapted.extend(cell.quarters());
            } else {
                adapted.push(cell);
            }
            index += 1;
        }
        adapted
    }

    /// One cell for the four from `first` on, if they are siblings and better off as one.
    fn joined(&self, cells: &[Cell], first: usize) -> Option<Cell> {
        let parent = self.census.parent(self.census.homes[first])?;
        let tile = &self.census.tiles[parent];
        let siblings = (tile.contents == (first..first + 4)).then(|| &cells[first..first + 4])?;
        let peak = tile
            .children()
            .map(|(_, child)| 4.0 * self.peaks[child])
            .fold(0.0, f64::max);
        let joined = Cell {
            square: tile.square,
            count: siblings.iter().map(|cell| cell.count).sum(),
            owed: siblings.iter().map(|cell| cell.owed).sum::<u32>() / 4,
        };
        let burden = self.burden(parent, peak, joined.count);
        (burden.oversize(self.input.particles.len()) < JOINED_OVERSIZE).then_some(joined)
    }
}

/// The most mass that can act as one clump, where a node on `level` has `peak`. The spline gives a
/// node about a third of a point's mass, and a clump of the softening's size covers 28 of the finest.
fn clump(level: u32, peak: f64) -> f64 {
    peak * [28.0, 7.0, 3.0][level.min(2) as usize]
}
