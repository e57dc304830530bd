//! The accumulation buffer. It adds up starlight in 15 bits a channel, so that one SIMD operation covers two pixels.

use std::hint::black_box;

use wide::bytemuck::{cast, cast_slice, cast_slice_mut, pod_read_unaligned};
use wide::{f32x4, i16x8, u64x2};

/// The buffer is a whole number of squares of this many pixels a side: the cells of the finest bloom.
pub const CELL: usize = 4;

/// Red, green, blue and one unused channel.
pub type Light = [i16; 4];

/// The picture with a margin of at least a cell all round, so that stars slide in and out of view.
#[derive(Default)]
pub struct LightBuffer {
    pub columns: usize,
    pub rows: usize,
    pixels: Vec<Light>,
}

impl LightBuffer {
    /// Makes the buffer dark and large enough for a picture of `width` by `height`.
    pub fn prepare(&mut self, width: usize, height: usize) {
        (self.columns, self.rows) = (width.div_ceil(CELL) + 2, height.div_ceil(CELL) + 2);
        self.pixels.clear();
        self.pixels
            .resize(self.columns * self.rows * CELL * CELL, [0; 4]);
    }

    /// One row of pixels, a cell's width at a time.
    #[inline]
    pub fn row(&self, y: usize) -> &[[Light; CELL]] {
        let width = self.columns * CELL;
        cast_slice(&self.pixels[y * width..][..width])
    }

    /// Whether `x, y`, counted as for [`splat`](Self::splat), is within `pixels` of the buffer.
    #[inline]
    pub fn is_near(&self, x: u32, y: u32, pixels: usize) -> bool {
        let within = |at: u32, cells: usize| {
            (at.wrapping_add(256 * pixels as u32) as usize >> 8) < cells * CELL + 2 * pixels
        };
        within(x, self.columns) && within(y, self.rows)
    }

    /// A function that adds light to the one pixel nearest to a place, which counts as for
    /// [`splat`](Self::splat). That is quicker, and good enough for a faint star among many.
    #[inline(always)]
    pub fn plotter(&mut self) -> impl FnMut([u64; 2], &Light) {
        let (width, height) = ((self.columns * CELL) as u64, (self.rows * CELL) as u64);
        let pixels = &mut self.pixels[..];
        move |[x, y], light| {
            let (column, row) = (x.wrapping_add(128) >> 8, y.wrapping_add(128) >> 8);
            if column < width && row < height {
                let pixel = &mut pixels[(row * width + column) as usize];
                let widen = |light: &Light| cast::<_, i16x8>(u64x2::splat(cast(*light)));
                let total = widen(pixel).saturating_add(widen(light));
                *pixel = cast(cast::<_, u64x2>(total).as_array()[0]);
            }
        }
    }

    /// Shares light of `colour` and `strength` (up to 32767) among the four pixels around `x, y`,
    /// which count in 256ths of a pixel from the middle of the buffer's first.
    #[inline(always)]
    pub fn splat(&mut self, x: u32, y: u32, colour: i16x8, strength: i16) {
        let (width, column, row) = (self.columns * CELL, x as usize >> 8, y as usize >> 8);
        if column >= width - 1 || row >= self.rows * CELL - 1 {
            return;
        }
        let (right, down) = (
            i16x8::splat((x as i16 & 255) << 7),
            i16x8::splat((y as i16 & 255) << 7),
        );
        let across = right ^ i16x8::from_array([32767, 32767, 32767, 32767, 0, 0, 0, 0]);
        let light = colour
            .mul_scale_round(across)
            .mul_scale_round(i16x8::splat(strength));
        let lower = light.mul_scale_round(down);
        for (start, light) in [
            (row * width + column, light - lower),
            ((row + 1) * width + column, lower),
        ] {
            let pair: &mut [u8] = cast_slice_mut(&mut self.pixels[start..start + 2]);
            let total = pod_read_unaligned::<i16x8>(pair).saturating_add(light);
            pair.copy_from_slice(&cast::<_, [u8; 16]>(total));
        }
    }
}

/// Reads pixels as floats, each too large by [`Widener::EXCESS`].
#[derive(Clone, Copy)]
pub struct Widener(i16x8);

impl Widener {
    /// Put under the exponent of 2²³, a 16-bit number reads as 2²³ plus itself.
    pub const EXCESS: f32 = 8_388_608.0;

    /// Hidden from the optimiser, because V8 would build a vector constant anew at each use.
    pub fn new() -> Self {
        Self(black_box(i16x8::splat(0x4B00)))
    }

    #[inline(always)]
    pub fn widen(self, pair: i16x8) -> [f32x4; 2] {
        cast([pair.interleave_low(self.0), pair.interleave_high(self.0)])
    }
}
