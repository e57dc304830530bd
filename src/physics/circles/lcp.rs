//! The exact impulses of a few coupled contacts: a linear complementarity problem, solved by
//! the active-set method of Lawson and Hanson. Unlike sequential impulses, it does not care
//! in which order the contacts come or how much the masses differ.

use std::mem::take;

use glam::DVec2;

use super::cholesky::Cholesky;
use super::grid::refill;
use crate::order::sort_pairs;

/// An excess this small, relative to the largest, is rounding.
const TOLERANCE: f64 = 1e-12;

/// One contact. Its impulse may only push, and only as hard as it takes to remove its excess.
#[derive(Clone, Copy)]
pub struct Row {
    pub bodies: [u32; 2],
    pub inverse_masses: [f64; 2],
    /// From the first body towards the second.
    pub normal: DVec2,
    /// By how much the two approach too fast, without any impulse.
    pub excess: f64,
    /// The solution. Beforehand, a positive value says that the contact is likely to push.
    pub impulse: f64,
}

impl Row {
    /// How much a unit impulse in `other` slows this row's approach, through the `body` that they share.
    fn coupling(&self, other: &Row, body: u32) -> f64 {
        let [side, their_side] = [self, other].map(|row| usize::from(row.bodies[1] == body));
        let sign = if side == their_side { 1.0 } else { -1.0 };
        sign * self.inverse_masses[side] * self.normal.dot(other.normal)
    }
}

/// The problem, and working memory for it.
#[derive(Default)]
pub struct Lcp {
    pub rows: Vec<Row>,
    /// Per row, the rows that it is coupled to, itself included, and how strongly.
    couplings: Vec<Vec<(usize, f64)>>,
    /// Each body that can move and a row that it is in, sorted.
    incidences: Vec<[u32; 2]>,
    /// The rows that are taken to push.
    active: Vec<usize>,
    /// Per row, its place among those, if it has one in the factor.
    places: Vec<Option<usize>>,
    /// Of the active rows' couplings.
    factor: Cholesky,
    /// Per active row.
    changes: Vec<f64>,
}

impl Lcp {
    /// Fills in each row's impulse. Returns the work done.
    pub fn solve(&mut self) -> usize {
        let mut work = self.couple();
        let (rows, count) = (&self.rows, self.rows.len());
        self.active.clear();
        self.active
            .extend((0..count).filter(|&row| rows[row].impulse > 0.0));
        let noise = TOLERANCE * rows.iter().fold(0.0, |most, row| row.excess.max(most));
        self.rows.iter_mut().for_each(|row| row.impulse = 0.0);
        self.forget_factor();
        let work_a_round = work;
        // Each round lowers the energy, so stopping early is safe.
        for _ in 0..3 * count + 3 {
            self.solve_active();
            work += work_a_round;
            if !self.move_to_solution() {
                self.forget_factor();
                continue;
            }
            let idle = (0..count).filter(|&row| self.places[row].is_none());
            let left = idle.map(|row| (self.left_of(row), row));
            match left.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((left, row)) if left > noise => self.active.push(row),
                _ => break,
            }
        }
        // A second solve takes out the error that regularisation made in the last.
        self.solve_active();
        self.move_to_solution();
        debug_assert!(
            self.rows.iter().all(|row| row.impulse >= 0.0),
            "a contact pulls"
        );
        work + take(&mut self.factor.visits) / 3
    }

    /// Couples the rows that share a body. Returns the number of couplings.
    fn couple(&mut self) -> usize {
        let rows = &self.rows;
        self.incidences.clear();
        for (index, row) in (0..).zip(rows) {
            let moving = (0..2).filter(|&side| row.inverse_masses[side] > 0.0);
            self.incidences
                .extend(moving.map(|side| [row.bodies[side], index]));
        }
        sort_pairs(&mut self.incidences);
        self.couplings
            .resize_with(rows.len().max(self.couplings.len()), Vec::new);
        self.couplings[..rows.len()].iter_mut().for_each(Vec::clear);
        let mut count = 0;
        for shared in self.incidences.chunk_by(|a, b| a[0] == b[0]) {
            for &[body, index] in shared {
                let row = &rows[index as usize];
                let others = shared.iter().map(|&[_, other]| other as usize);
                self.couplings[index as usize]
                    .extend(others.map(|other| (other, row.coupling(&rows[other], body))));
            }
            count += shared.len() * shared.len();
        }
        count
    }

    /// The excess of `row` under the present impulses.
    fn left_of(&self, row: usize) -> f64 {
        let couplings = self.couplings[row].iter();
        let slowing = couplings.map(|&(other, coupling)| coupling * self.rows[other].impulse);
        self.rows[row].excess - slowing.sum::<f64>()
    }

    /// Finds the changes to the active rows' impulses that remove their excess.
    fn solve_active(&mut self) {
        self.extend_factor();
        self.changes.clear();
        for &row in &self.active {
            self.changes.push(self.left_of(row));
        }
        self.factor.solve(&mut self.changes);
    }

    /// Makes those changes, as far as no row has to pull. Says whether that was all the way; if not,
    /// the rows that were about to pull are idle from now on.
    fn move_to_solution(&mut self) -> bool {
        let (rows, changes) = (&mut self.rows, &self.changes);
        let room = |row: &Row, change: f64| {
            if change < 0.0 {
                row.impulse / -change
            } else {
                f64::MAX
            }
        };
        let rooms = self
            .active
            .iter()
            .zip(changes)
            .map(|(&row, &change)| room(&rows[row], change));
        let share = rooms.fold(1.0, f64::min);
        let mut changes = changes.iter();
        self.active.retain(|&row| {
            let (row, change) = (&mut rows[row], changes.next().copied().unwrap_or(0.0));
            let pushes = room(row, change) > share;
            row.impulse = if pushes {
                row.impulse + share * change
            } else {
                0.0
            };
            pushes
        });
        share == 1.0
    }

    fn forget_factor(&mut self) {
        self.factor.clear();
        refill(&mut self.places, self.rows.len(), None);
    }

    /// Takes in the rows that have become active.
    fn extend_factor(&mut self) {
        for (place, &row) in self.active.iter().enumerate().skip(self.factor.size()) {
            self.places[row] = Some(place);
            refill(&mut self.changes, place + 1, 0.0);
            for &(other, coupling) in &self.couplings[row] {
                if let Some(column) = self.places[other] {
                    self.changes[column] += coupling;
                }
            }
            let (left, own) = self.changes.split_at_mut(place);
            self.factor.push(left, own[0]);
        }
    }
}
