//! Turns light into screen colours, on a curve that nears white without clipping.

use std::hint::black_box;

use wide::bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u8x16};

use super::bloom::Bloom;
use super::light::{CELL, LightBuffer, Widener};

/// The light that shows as half of white.
pub const HALF_WHITE: f32 = 1024.0;
/// The colour of empty space. Starlight needs a night sky, so the light theme has it too.
pub const SKY: u32 = 0x03040b;
/// How much of a star's light stays in its own pixels.
const SHARP: f32 = 0.5;
/// Added before rounding down, so that faint bloom shows no bands.
const DITHER: [[f32; CELL]; 2] = [[0.06, 0.56, 0.19, 0.69], [0.81, 0.31, 0.94, 0.44]];

/// Fills `rgba`, rows of `width` pixels, with the buffer and its bloom, without their margin.
pub fn tone_map(buffer: &LightBuffer, bloom: &mut Bloom, width: usize, rgba: &mut [u8]) {
    // level = 255 - range × half / (light + half), where no light gives the sky. Alpha has no range.
    let half = f32x4::splat(HALF_WHITE / SHARP);
    let range = (255.0 - f32x4::from_array((SKY << 8 | 255).to_be_bytes().map(f32::from))) * half;
    let (offset, outer, inner) = (half - Widener::EXCESS, 0.375.into(), 0.125.into());
    // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
    let [range, offset, outer, inner] = black_box([range, offset, outer, inner]);
    let widener = Widener::new();
    for (y, row) in rgba.chunks_exact_mut(4 * width).enumerate() {
        let whites = DITHER[y % 2].map(|dither| f32x4::splat(32768.0 + 255.0 + dither));
        let shade = |pixels: &[_; CELL], bloom: &[f32x4]| -> [u8; 4 * CELL] {
            let [[a, b], [c, d]] = cast::<_, [i16x8; 2]>(*pixels).map(|pair| widener.widen(pair));
            let (middle, left, right) =
                (bloom[1] + offset, bloom[0] - bloom[1], bloom[2] - bloom[1]);
            // Below -2¹⁵ the second byte of a float is its whole part. Shifted down, it has a
            // negative number above it, which narrowing turns into zero.
            let level = |light: f32x4, slope: f32x4, white: f32x4| -> i16x8 {
                cast(cast::<_, i32x4>(range / (light + middle + slope) - white) >> 8)
            };
            let pack = |first, second| cast(u8x16::narrow_i16x8(first, second));
            let first = pack(
                level(a, left * outer, whites[0]),
                level(b, left * inner, whites[1]),
            );
            let second = pack(
                level(c, right * inner, whites[2]),
                level(d, right * outer, whites[3]),
            );
            u8x16::narrow_i16x8(first, second).to_array()
        };
        let (pixels, bloom) = (&buffer.row(y + CELL)[1..], bloom.along(y + CELL));
        let (cells, rest) = row.as_chunks_mut();
        for ((cell, pixels), bloom) in cells.iter_mut().zip(pixels).zip(bloom.windows(3)) {
            *cell = shade(pixels, bloom);
        }
        if !rest.is_empty() {
            rest.copy_from_slice(&shade(&pixels[cells.len()], &bloom[cells.len()..])[..rest.len()]);
        }
    }
}
