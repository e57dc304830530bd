//! The squares of the mesh's quadtree.

use glam::DVec2;
use wide::f64x2;

use super::kernel::PAIR_RANGE;
use super::patch::TILE;
use super::spline::Place;
use crate::nbody::particle::lanes;

/// A square that is 2 to the power `level` wide.
#[derive(Clone, Copy, Default)]
pub struct Square {
    pub corner: DVec2,
    pub level: u32,
}

impl Square {
    /// All that the mesh can reach. The origin, where scenes are, is a third of the way across it,
    /// and so far from the edges of its square on every level.
    pub const WORLD: Self = Self {
        corner: DVec2::splat(-((u32::MAX / 3) as f64)),
        level: 32,
    };

    #[inline]
    pub fn width(self) -> f64 {
        f64::from_bits(u64::from(1023 + self.level) << 52)
    }

    /// What takes an acceleration from its node spacing to that of the finest level.
    pub fn unit(self) -> f64 {
        1.0 / (self.width() * self.width())
    }

    /// From 0 to 1 across it.
    #[inline]
    pub fn across(self, position: DVec2) -> DVec2 {
        (position - self.corner) * f64::from_bits(u64::from(1023 - self.level) << 52)
    }

    #[inline]
    pub fn place(self, position: DVec2) -> Place {
        Place::nearest(self.across(position))
    }

    #[inline]
    pub fn contains(self, position: DVec2) -> bool {
        self.side(position) == 0b0011
    }

    /// A number below 16 for each of the nine parts into which its edges cut the plane.
    #[inline]
    pub fn side(self, position: DVec2) -> usize {
        let is_past = |edges: f64x2| lanes(position).simd_ge(edges).to_bitmask() as usize;
        is_past(lanes(self.corner)) | is_past(lanes(self.corner) + self.width()) << 2
    }

    /// How far the levels below its own reach.
    pub fn range(self) -> f64 {
        self.width() * (PAIR_RANGE / TILE as f64)
    }

    /// The box of all that is within that range of it.
    pub fn surroundings(self) -> Area {
        Area::around(
            self.corner + 0.5 * self.width(),
            0.5 * self.width() + self.range(),
        )
    }

    /// The quarter that holds `position`, counted in rows.
    #[inline]
    pub fn which(self, position: DVec2) -> usize {
        position.cmpge(self.corner + 0.5 * self.width()).bitmask() as usize
    }

    pub fn quarter(self, which: usize) -> Self {
        let offset = DVec2::new((which % 2) as f64, (which / 2) as f64);
        Self {
            corner: self.corner + offset * 0.5 * self.width(),
            level: self.level - 1,
        }
    }
}

/// A box of any size.
#[derive(Clone, Copy)]
pub struct Area {
    pub low: DVec2,
    pub high: DVec2,
}

impl Area {
    pub fn around(centre: DVec2, reach: f64) -> Self {
        Self {
            low: centre - reach,
            high: centre + reach,
        }
    }

    #[inline]
    pub fn contains(self, position: DVec2) -> bool {
        let inside =
            lanes(position).simd_gt(lanes(self.low)) & lanes(position).simd_lt(lanes(self.high));
        inside.all()
    }

    /// The share of `square` that it covers, if it touches that.
    pub fn cover(self, square: Square) -> f64 {
        let within = |corner| square.across(corner).clamp(DVec2::ZERO, DVec2::ONE);
        (within(self.high) - within(self.low)).element_product()
    }

    pub fn touches(self, square: Square) -> bool {
        (self.low.cmplt(square.corner + square.width()) & self.high.cmpgt(square.corner)).all()
    }
}
