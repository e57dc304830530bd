//! Finds the cell of each body, and its place in there.

use std::hint::black_box;

use wide::bytemuck::cast;
use wide::{f32x4, f64x2, u8x16, u32x4, u64x2};

use super::spline::{PLACE_BITS, Point, ROUNDER};
use crate::nbody::input::Input;
use crate::nbody::particle::Particle;

/// How many bodies are located at a time.
pub const RUN: usize = 128;
/// A body with this share of all mass is felt by so many that it is worth the finest level.
pub const HEAVY_SHARE: f32 = 1.0 / 256.0;
/// Cells are numbered by this many bits on each axis, with the origin in the middle.
const CELL_BITS: u32 = 31;

/// A position in fixed point.
#[derive(Clone, Copy, Default)]
pub struct Location([u64; 2]);

impl Location {
    /// The coordinates of its cell, unless it is out of reach.
    #[inline]
    pub fn cell(self) -> Option<[u32; 2]> {
        let [x, y] = self.0.map(|bits| (bits ^ ROUNDER.to_bits()) >> PLACE_BITS);
        ((x | y) >> CELL_BITS == 0).then_some([x as u32, y as u32])
    }
}

/// Consecutive bodies. The last step left them in order, so most share a cell, and only the strays
/// need looking up.
pub struct Run {
    pub home: Location,
    pub holds_heavy_body: bool,
    locations: [u64x2; RUN],
    strays: [u8; RUN],
    stray_count: usize,
    lead: f64x2,
    scale: f64x2,
    offset: f64x2,
    /// Where the bytes of a place are in a location, and the bits of its cell.
    low_bytes: u8x16,
    cell_bits: u64x2,
    per_mass: f64,
}

impl Run {
    /// For cells of `width`.
    pub fn new(input: Input, width: f64) -> Self {
        let origin = (1u64 << (CELL_BITS + PLACE_BITS - 1)) as f64;
        // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
        black_box(Self {
            home: Location::default(),
            holds_heavy_body: false,
            locations: [u64x2::ZERO; RUN],
            strays: [0; RUN],
            stray_count: 0,
            lead: input.lead.into(),
            scale: (f64::from(1 << PLACE_BITS) / width).into(),
            offset: (ROUNDER + origin).into(),
            low_bytes: cast([[0u8, 1, 8, 9]; 4]),
            cell_bits: u64x2::splat(u64::MAX << PLACE_BITS),
            per_mass: 1.0 / input.total_mass,
        })
    }

    /// The place in the run and the location of each body that is not at home.
    pub fn strays(&self) -> impl ExactSizeIterator<Item = (usize, Location)> {
        let indices = self.strays[..self.stray_count]
            .iter()
            .map(|&index| usize::from(index));
        indices.map(|index| (index, Location(self.locations[index % RUN].to_array())))
    }

    /// Takes up `particles`, and fills in their `points`.
    #[inline(never)]
    pub fn locate(&mut self, particles: &[Particle], points: &mut [Point]) {
        let Self {
            lead,
            scale,
            offset,
            low_bytes,
            cell_bits,
            per_mass,
            ..
        } = *self;
        let locate = |particle: &Particle| cast::<_, u64x2>(particle.after(lead) * scale + offset);
        let (home, mut heaviest, mut strays) = (locate(&particles[0]), f32x4::ZERO, 0);
        let found = points.iter_mut().zip(&mut self.locations);
        for (index, (particle, (point, location))) in particles.iter().zip(found).enumerate() {
            let (bits, mass) = (
                locate(particle),
                f32x4::splat((particle.mass * per_mass) as f32),
            );
            let place: f32x4 = cast(cast::<_, u8x16>(bits).shuffle_zeroing(low_bytes));
            let [place, share, ..] = place.interleave_low(mass).to_array();
            (*point, *location) = (Point::new(place.to_bits(), share), bits);
            heaviest = heaviest.fast_max(mass);
            // Without a branch, which could not be predicted.
            self.strays[strays % RUN] = index as u8;
            let elsewhere = cast::<_, u32x4>((bits ^ home) & cell_bits);
            strays += usize::from(!elsewhere.simd_eq(u32x4::ZERO).all());
        }
        (self.home, self.stray_count) = (Location(home.to_array()), strays);
        self.holds_heavy_body = heaviest.as_array()[0] >= HEAVY_SHARE;
    }
}
