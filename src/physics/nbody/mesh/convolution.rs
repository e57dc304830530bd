//! The field that the mass on one level gives to one tile.

use std::ops::Range;

use wide::f32x4;

use super::kernel::{REACH, Taps, kernel};
use super::patch::{Field, MARGIN, Patch, SIDE, TILE, add, load, store};
use super::tiles::Tile;

/// The nodes around a patch that can reach it, in whole SIMD vectors.
const HALO: usize = REACH.next_multiple_of(4);
const WIDE: usize = SIDE + 2 * HALO;
/// The finest level needs no more than its bodies' splines touch: this many nodes less on each side.
const FINEST_INSET: usize = MARGIN - 1;

pub struct Convolution {
    /// The mass of a tile and its neighbours.
    density: [[f32; WIDE]; WIDE],
    /// That mass filtered down the columns, by the even taps and by the odd.
    columns: [[[f32; WIDE]; 2]; SIDE],
}

impl Default for Convolution {
    fn default() -> Self {
        Self {
            density: [[0.0; WIDE]; WIDE],
            columns: [[[0.0; WIDE]; 2]; SIDE],
        }
    }
}

impl Convolution {
    /// Adds the level's part of the acceleration at `tile` to `field`.
    pub fn apply(&mut self, tile: &Tile, densities: &[Patch], field: &mut Field) {
        self.assemble(tile, densities);
        if tile.square.level == 0 {
            self.filter_all::<FINEST_INSET>(tile.square.level, field);
        } else {
            self.filter_all::<0>(tile.square.level, field);
        }
    }

    #[inline(never)]
    fn assemble(&mut self, tile: &Tile, densities: &[Patch]) {
        // The nodes of a neighbour's patch that fall within the halo, and where the first lands.
        const OVERLAPS: [(Range<usize>, usize); 3] = [
            (TILE - HALO..SIDE, 0),
            (0..SIDE, HALO),
            (0..SIDE + HALO - TILE, HALO + TILE),
        ];
        self.density = [[0.0; WIDE]; WIDE];
        for (neighbours, (rows, top)) in tile.neighbours.iter().zip(OVERLAPS) {
            let mut add_patch = |which: usize| {
                let Some(index) = neighbours[which] else {
                    return;
                };
                let (columns, left) = OVERLAPS[which].clone();
                let patch = &densities[index as usize][rows.clone()];
                for (to, from) in self.density[top..].iter_mut().zip(patch) {
                    for x in (0..columns.len()).step_by(4) {
                        add(to, left + x, load(from, columns.start + x));
                    }
                }
            };
            add_patch(0);
            add_patch(1);
            add_patch(2);
        }
    }

    fn filter_all<const INSET: usize>(&mut self, level: u32, field: &mut Field) {
        let kernel = kernel(level);
        self.filter::<_, INSET>(&kernel.narrow, field);
        self.filter::<_, INSET>(&kernel.wide, field);
    }

    #[inline(never)]
    fn filter<const N: usize, const INSET: usize>(&mut self, taps: &Taps<N>, field: &mut Field) {
        let (even, odd) = (taps.even.map(f32x4::splat), taps.odd.map(f32x4::splat));
        let nodes = INSET..TILE + 1 + 2 * MARGIN - INSET;
        let sources = (HALO + nodes.start + 1 - N) / 4..(HALO + nodes.end + N - 1).div_ceil(4);
        for y in nodes.clone() {
            let [smoothed, sloped] = &mut self.columns[y];
            for x in sources.clone().map(|vector| 4 * vector) {
                let at = |row: usize| load(&self.density[row], x);
                store(smoothed, x, filter_even(&even, HALO + y, at));
                store(sloped, x, filter_odd(&odd, HALO + y, at));
            }
        }
        let [along_x, along_y] = field;
        for y in nodes.clone() {
            for x in (0..nodes.len().div_ceil(4)).map(|vector| INSET + 4 * vector) {
                let smoothed = |x| load(&self.columns[y][0], x);
                add(&mut along_x[y], x, filter_odd(&odd, HALO + x, smoothed));
            }
        }
        for y in nodes.clone() {
            for x in (0..nodes.len().div_ceil(4)).map(|vector| INSET + 4 * vector) {
                let sloped = |x| load(&self.columns[y][1], x);
                add(&mut along_y[y], x, filter_even(&even, HALO + x, sloped));
            }
        }
    }
}

#[inline(always)]
fn filter_even<const N: usize>(
    taps: &[f32x4; N],
    middle: usize,
    at: impl Fn(usize) -> f32x4,
) -> f32x4 {
    (1..N).fold(at(middle) * taps[0], |sum, out| {
        sum + (at(middle + out) + at(middle - out)) * taps[out]
    })
}

#[inline(always)]
fn filter_odd<const N: usize>(
    taps: &[f32x4; N],
    middle: usize,
    at: impl Fn(usize) -> f32x4,
) -> f32x4 {
    let term = |out: usize| (at(middle + out) - at(middle - out)) * taps[out];
    (2..N).fold(term(1), |sum, out| sum + term(out))
}
