//! The forces or impulses that make a set of equations between circles hold.
//!
//! Sliding friction tilts a contact's force away from its normal, so the matrix is not symmetric.
//! It is factored as LU within its skyline, which takes linear time for a row or a chain.

use glam::DVec2;

use crate::circles::refill;

/// Added to the diagonal, in proportion. It lets redundant rows share their load.
const REGULARISATION: f64 = 1e-13;

/// One equation: a velocity or an acceleration of one node less that of another has a given part
/// along a direction.
#[derive(Clone, Copy)]
pub struct Row {
    pub nodes: [usize; 2],
    pub along: DVec2,
    /// What that part must be.
    pub target: f64,
    /// The direction in which the first node is pushed, and the second against it.
    pub push: DVec2,
    /// The solution: how hard.
    pub size: f64,
}

impl Row {
    /// Adds the effect of a push of this `size` to a `field` of velocities or accelerations.
    #[inline(never)]
    pub fn apply(&self, size: f64, field: &mut [DVec2], inverse_masses: &[f64]) {
        let [first, second] = self.nodes;
        field[first] += self.push * (size * inverse_masses[first]);
        field[second] -= self.push * (size * inverse_masses[second]);
    }

    /// What a unit push in `other` adds to this row's part.
    #[inline(never)]
    fn coupling(&self, other: &Self, inverse_masses: &[f64]) -> f64 {
        let shared = |node: usize| {
            let [first, second] = other.nodes.map(|theirs| f64::from(theirs == node));
            (first - second) * inverse_masses[node]
        };
        (shared(self.nodes[0]) - shared(self.nodes[1])) * self.along.dot(other.push)
    }
}

/// The equations, and their factor.
#[derive(Default)]
pub struct Skyline {
    pub rows: Vec<Row>,
    /// The entries visited since this was last set.
    pub work: usize,
    /// Per row: the first row that shares a node with it, and where its entries begin.
    spans: Vec<[usize; 2]>,
    /// Per row, from that first one up to the diagonal: the entry of L in it, and that of U above it.
    entries: Vec<[f64; 2]>,
    /// Per node, while factoring: the first row that it is in.
    firsts: Vec<usize>,
    changes: Vec<f64>,
}

impl Skyline {
    /// Factors the rows as they are now.
    #[inline(never)]
    pub fn factor(&mut self, inverse_masses: &[f64]) {
        self.spans.clear();
        self.entries.clear();
        self.firsts.resize(inverse_masses.len(), usize::MAX);
        for (index, row) in self.rows.iter().enumerate() {
            let mut first = index;
            for node in row.nodes {
                if inverse_masses[node] > 0.0 {
                    self.firsts[node] = self.firsts[node].min(index);
                    first = first.min(self.firsts[node]);
                }
            }
            let start = self.entries.len();
            self.spans.push([first, start]);
            for column in first..=index {
                let (other, [their_first, their_start]) = (&self.rows[column], self.spans[column]);
                let mut lower = row.coupling(other, inverse_masses);
                let mut upper = other.coupling(row, inverse_masses);
                let floor = REGULARISATION * upper.abs();
                for inner in first.max(their_first)..column {
                    let own = self.entries[start + inner - first];
                    let theirs = self.entries[their_start + inner - their_first];
                    lower -= own[0] * theirs[1];
                    upper -= theirs[0] * own[1];
                }
                self.entries.push(match column == index {
                    true if upper.abs() <= floor => [1.0, floor.max(f64::MIN_POSITIVE)],
                    true => [1.0, upper],
                    false => [lower / self.diagonal(column), upper],
                });
                self.work += 2 + (column - first) / 4;
            }
        }
        for node in self.rows.iter().flat_map(|row| row.nodes) {
            self.firsts[node] = usize::MAX;
        }
    }

    /// Finds each row's size, and adds its effect to `field`. A second pass takes out the rounding
    /// of the first, which matters where a gram carries a tonne.
    #[inline(never)]
    pub fn solve(&mut self, field: &mut [DVec2], inverse_masses: &[f64]) {
        self.rows.iter_mut().for_each(|row| row.size = 0.0);
        let count = self.rows.len();
        refill(&mut self.changes, count, 0.0);
        for _ in 0..count.min(2) {
            for (index, row) in self.rows.iter().enumerate() {
                let [first, start] = self.spans[index];
                let mut left =
                    row.target - row.along.dot(field[row.nodes[0]] - field[row.nodes[1]]);
                for column in first..index {
                    left -= self.entries[start + column - first][0] * self.changes[column];
                }
                self.changes[index] = left;
            }
            for index in (0..count).rev() {
                let [first, start] = self.spans[index];
                let change = self.changes[index] / self.diagonal(index);
                for column in first..index {
                    self.changes[column] -= self.entries[start + column - first][1] * change;
                }
                self.rows[index].size += change;
                self.rows[index].apply(change, field, inverse_masses);
            }
            self.work += 3 * count + self.entries.len() / 2;
        }
    }

    fn diagonal(&self, index: usize) -> f64 {
        let [first, start] = self.spans[index];
        self.entries[start + index - first][1]
    }
}
