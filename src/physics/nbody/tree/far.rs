//! Series between cells that are far enough apart.

use wide::f32x4;

use super::expansion::{Field, Slopes};
use super::quad::{Candidate, Cells, Lanes, Quad, ones};
use super::sieve::Sieve;
use crate::nbody::block::distance_squared;

/// The widest that a cell may look, as its diameter over the distance, however light it is.
const MAX_ANGLE: f32 = 0.75;
/// Below this the series is about as exact as an `f32`, however heavy the cell is.
const EXACT_ANGLE: f32 = 0.04;

/// The cells that were found to be far from one target.
#[derive(Default)]
pub struct Far(Sieve<Accepted>);

#[derive(Clone, Copy, Default)]
struct Accepted {
    /// One over the distance, kept from the test so that the series need not wait for it.
    inverse: f32x4,
    cells: Candidate,
}

impl Far {
    /// Keeps the `candidates` that are far from `target`, and puts the others in `close`.
    #[inline(never)]
    pub fn sift(
        &mut self,
        target: &Cells,
        candidates: &[Candidate],
        quads: &[Quad],
        close: &mut Sieve<Candidate>,
    ) {
        close.clear();
        let (mut far, mut close) = (self.0.open(candidates.len()), close.open(candidates.len()));
        for &Candidate { quad, lanes } in candidates {
            let (inverse, accepted) = test(target, &quads[quad as usize].cells);
            let cells = Candidate {
                quad,
                lanes: lanes & accepted,
            };
            far.push_if(cells.lanes != 0, Accepted { inverse, cells });
            close.push_if(
                lanes != cells.lanes,
                Candidate {
                    quad,
                    lanes: lanes & !accepted,
                },
            );
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Lets `target` and the far cells pull on each other, and forgets them.
    /// Returns the field on `target`, in four parts.
    #[inline(never)]
    pub fn interact(&mut self, target: &Cells, quads: &mut [Quad]) -> Field {
        let mut field = Field::default();
        for Accepted { inverse, cells } in self.0.iter() {
            let quad = &mut quads[cells.quad as usize];
            let inverse = *inverse * ones(cells.lanes);
            let (dx, dy) = (target.x.minus(&quad.cells.x), target.y.minus(&quad.cells.y));
            let slopes = Slopes::new(dx * inverse, dy * inverse);
            let strength = inverse * inverse;
            let (size, other_size) = (target.radius * inverse, quad.cells.radius * inverse);
            field.add_source(&slopes, &quad.cells.moments, strength, size, other_size);
            quad.field
                .add_source(&slopes, &target.moments, -strength, -other_size, -size);
        }
        self.0.clear();
        field
    }
}

/// Whether softening makes a series accurate even within `cell`.
#[inline]
pub fn from_itself(cell: &Cells) -> bool {
    test(cell, cell).1 != 0
}

/// One over the distance, and the lanes in which a series is accurate enough for both sides.
#[inline(always)]
fn test(a: &Cells, b: &Cells) -> (f32x4, Lanes) {
    let inverse = 1.0 / distance_squared(a.x.minus(&b.x), a.y.minus(&b.y)).sqrt();
    let angle = a.radius.fast_max(b.radius) * 2.0 * inverse;
    // The first term that the series leaves out is about m angle⁴ / d².
    let root = angle * angle * inverse;
    let weight = (a.moments.mass * b.strictness).fast_max(b.moments.mass * a.strictness);
    let accurate =
        (root * root * weight).simd_lt(f32x4::ONE) | angle.simd_lt(f32x4::splat(EXACT_ANGLE));
    (
        inverse,
        (accurate & angle.simd_lt(f32x4::splat(MAX_ANGLE))).to_bitmask(),
    )
}
