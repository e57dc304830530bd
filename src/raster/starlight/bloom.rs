//! The soft light around stars: the buffer blurred at ever coarser scales, and the blurs added up.

use wide::bytemuck::cast;
use wide::{f32x4, i16x8};

use super::light::{CELL, LightBuffer, Widener};

const LEVELS: usize = 6;

#[derive(Default)]
pub struct Bloom {
    /// Each has cells twice as wide as the one before.
    levels: [Grid; LEVELS],
    row: Vec<f32x4>,
}

#[derive(Default)]
struct Grid {
    columns: usize,
    cells: Vec<f32x4>,
}

impl Bloom {
    /// Works out the bloom of `buffer`. `weight` gives the strength of the blur with cells of so many pixels.
    pub fn spread(&mut self, buffer: &LightBuffer, weight: impl Fn(f32) -> f32) {
        self.levels[0].average_light(buffer);
        for level in 0..LEVELS {
            let (grid, coarser) = self.levels[level..].split_first_mut().expect("in range");
            grid.blur(&mut self.row);
            if let Some(coarser) = coarser.first_mut() {
                coarser.halve(grid);
            }
        }
        for level in (0..LEVELS).rev() {
            let (grid, coarser) = self.levels[level..].split_first_mut().expect("in range");
            let weight = weight((CELL << level) as f32);
            grid.cells
                .iter_mut()
                .for_each(|cell| *cell *= f32x4::splat(weight));
            if let Some(coarser) = coarser.first() {
                grid.add_doubled(coarser, &mut self.row);
            }
        }
    }

    /// The bloom along the buffer's row of pixels `y`, at the middle of each cell.
    pub fn along(&mut self, y: usize) -> &[f32x4] {
        self.levels[0].row_at((y as f32 + 0.5) / CELL as f32, &mut self.row);
        &self.row
    }
}

impl Grid {
    fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The row `index`, or the last.
    fn row(&self, index: usize) -> &[f32x4] {
        &self.cells[index.min(self.rows() - 1) * self.columns..][..self.columns]
    }

    /// Fills `row` with the values at `y` cells from the top edge.
    fn row_at(&self, y: f32, row: &mut Vec<f32x4>) {
        let y = (y - 0.5).max(0.0);
        let (upper, lower, down) = (self.row(y as usize), self.row(y as usize + 1), y.fract());
        row.clear();
        row.extend(
            upper
                .iter()
                .zip(lower)
                .map(|(&upper, &lower)| upper + (lower - upper) * down),
        );
    }

    fn average_light(&mut self, buffer: &LightBuffer) {
        self.columns = buffer.columns;
        self.cells.clear();
        let widener = Widener::new();
        for top in (0..buffer.rows).map(|row| row * CELL) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|down| buffer.row(top + down));
            let cells = a.iter().zip(b).zip(c.iter().zip(d));
            self.cells.extend(cells.map(|((a, b), (c, d))| {
                let [a, b, c, d] = [a, b, c, d].map(|pixels| cast::<_, [i16x8; 2]>(*pixels));
                let sum = |half: usize| {
                    let upper = a[half].saturating_add(b[half]);
                    widener.widen(upper.saturating_add(c[half].saturating_add(d[half])))
                };
                let ([first, second], [third, fourth]) = (sum(0), sum(1));
                (first + second + (third + fourth) - 4.0 * Widener::EXCESS) * (1.0 / 16.0)
            }));
        }
    }

    fn halve(&mut self, finer: &Self) {
        self.columns = finer.columns.div_ceil(2);
        self.cells.clear();
        for top in (0..finer.rows()).step_by(2) {
            let pairs = finer.row(top).chunks(2).zip(finer.row(top + 1).chunks(2));
            let ends = |pair: &[f32x4]| pair[0] + pair[pair.len() - 1];
            self.cells
                .extend(pairs.map(|(upper, lower)| (ends(upper) + ends(lower)) * 0.25));
        }
    }

    /// Weighs each cell 1 : 2 : 1 with its neighbours, down and then across.
    fn blur(&mut self, above: &mut Vec<f32x4>) {
        above.clear();
        above.extend_from_slice(self.row(0));
        let mut rows = self.cells.chunks_exact_mut(self.columns).peekable();
        while let Some(row) = rows.next() {
            let below = rows.peek();
            for (x, (cell, above)) in row.iter_mut().zip(above.iter_mut()).enumerate() {
                let middle = *cell;
                *cell = std::mem::replace(above, middle)
                    + middle
                    + middle
                    + below.map_or(middle, |below| below[x]);
            }
            let mut left = row[0];
            for x in 0..row.len() {
                let (middle, right) = (row[x], row[(x + 1).min(row.len() - 1)]);
                row[x] = (std::mem::replace(&mut left, middle) + middle + (middle + right))
                    * (1.0 / 16.0);
            }
        }
    }

    fn add_doubled(&mut self, coarser: &Self, row: &mut Vec<f32x4>) {
        for (y, cells) in self.cells.chunks_exact_mut(self.columns).enumerate() {
            coarser.row_at((y as f32 + 0.5) / 2.0, row);
            for (x, pair) in cells.chunks_mut(2).enumerate() {
                let sides = [row[x.saturating_sub(1)], row[(x + 1).min(row.len() - 1)]];
                for (cell, side) in pair.iter_mut().zip(sides) {
                    *cell += row[x] * 0.75 + side * 0.25;
                }
            }
        }
    }
}
