//! Heavy bodies on the mesh. Their short range is summed in every step, and apart from that of the
//! light bodies, which can then still wait.

use glam::DVec2;

use super::census::Census;
use super::kernel::kernel;
use super::patch::{Field, Patch, TILE};
use super::scale::Scale;
use super::short_range::Extras;
use super::spline::Spline;
use super::square::{Area, Square};
use super::tiles::each_leaf;
use crate::nbody::input::{Input, stiffness};

/// No body is kept above the tiles of this width, which suit the heaviest that gets substeps.
const MAX_WIDTH: f64 = 64.0;

pub struct Heavy {
    /// Among the particles.
    pub index: usize,
    /// The tile that takes its mass, and its square.
    pub tile: usize,
    square: Square,
    position: DVec2,
    share: f32,
    /// In the units of the finest level.
    pub acceleration: DVec2,
}

impl Heavy {
    /// Puts the body at `index` on the mesh, at or above the tile `cell`.
    pub fn assign(
        (index, cell): (usize, usize),
        input: Input,
        census: &Census,
        densities: &mut [Patch],
    ) -> Self {
        let (scale, body) = (Scale::of(input), &input.particles[index]);
        // Substeps cannot take back a grid's errors, so a heavier body keeps to coarser grids.
        let lowest = libm::cbrt(stiffness(body.mass, input.law, input.dt));
        let mut tile = cell;
        while census.tiles[tile].square.width() < lowest.min(MAX_WIDTH) {
            tile = census.parent(tile).unwrap_or(tile);
        }
        let (square, position, share) = (
            census.tiles[tile].square,
            scale.position(body),
            scale.share(body),
        );
        Spline::of(square.level).assign(square.place(position), share, &mut densities[tile]);
        Self {
            index,
            tile,
            square,
            position,
            share,
            acceleration: DVec2::ZERO,
        }
    }

    /// Adds the `field` of its tile.
    pub fn read(&mut self, field: &Field) {
        let [x, y, ..] = Spline::of(self.square.level)
            .interpolate(self.square.place(self.position), field)
            .to_array();
        self.acceleration += DVec2::new(x.into(), y.into()) * self.square.unit();
    }

    /// The short range between it and the `others`.
    pub fn meet_heavy(&mut self, others: &mut [Self]) {
        for other in others {
            let pull = self.pull(other.position, other.square);
            self.acceleration += pull * f64::from(other.share);
            other.acceleration -= pull * f64::from(self.share);
        }
    }

    /// The short range between it and the light bodies. Returns how many were looked at.
    #[inline(never)]
    pub fn meet_light(&mut self, input: Input, census: &Census, extras: &mut Extras) -> usize {
        let (scale, mut work, mut acceleration) = (Scale::of(input), 0, DVec2::ZERO);
        let mut found = Vec::new();
        let reach = |square| Area::around(self.position, self.coarser(square).range());
        each_leaf(
            &census.tiles,
            0,
            &|square| reach(square).touches(square),
            &mut |cell| {
                let square = census.tiles[cell].square;
                if self.coarser(square).level == 0 {
                    return;
                }
                let first = extras.open(cell, census);
                for (offset, point) in census.points_in(cell, reach(square), &mut found) {
                    let body = &input.particles[point.index as usize];
                    let pull = self.pull(scale.position(body), square);
                    acceleration += pull * f64::from(scale.share(body));
                    extras.add(first + offset, (pull.as_vec2() * -self.share).into());
                }
                work += census.points[cell].len();
            },
        );
        self.acceleration += acceleration;
        work
    }

    #[inline]
    fn coarser(&self, square: Square) -> Square {
        if square.level > self.square.level {
            square
        } else {
            self.square
        }
    }

    /// What the mesh leaves out of the pull on it by all mass, if that were at `position` in the tile `square`.
    #[inline]
    fn pull(&self, position: DVec2, square: Square) -> DVec2 {
        let square = self.coarser(square);
        let offset = position - self.position;
        if square.level == 0 || offset.length_squared() >= square.range() * square.range() {
            return DVec2::ZERO;
        }
        let offset = offset * (TILE as f64 / square.width());
        offset * (kernel(square.level).short_range(offset.length_squared()) * square.unit())
    }
}
