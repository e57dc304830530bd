//! A picture in memory for a crowd of small orbs. Thousands of strokes and gradients cost a canvas
//! several times what their pixels do.

use crate::runtime::Screen;
use crate::view::{Colour, Painter, Theme};
use glam::DVec2;

/// Red, green and blue, each with a spare byte above it, so that one multiplication scales all three.
type Channels = u64;
const WHITE: Channels = 0xff_00ff_00ff;

/// RGBA in device pixels, with the colour not multiplied by the opacity.
pub struct Picture {
    pixels: Vec<u32>,
    width: usize,
    height: usize,
    ratio: f64,
    /// How white a core is at its centre.
    whiteness: f32,
}

impl Picture {
    pub fn new(screen: Screen, theme: &Theme) -> Self {
        let [width, height] = screen.device_size().map(|side| side as usize);
        Self {
            pixels: vec![0; width * height],
            width,
            height,
            ratio: screen.pixel_ratio,
            whiteness: if theme.is_light { 0.0 } else { 1.0 },
        }
    }

    /// Replaces all that `painter` shows.
    pub fn show(&self, painter: &mut dyn Painter) {
        painter.pixels(wide::bytemuck::cast_slice(&self.pixels), self.width as u32);
    }

    /// A straight line. It goes along its longer axis, and shares each pixel of the way among the
    /// pixels across (Xiaolin Wu's method, for any width).
    pub fn line(&mut self, from: DVec2, to: DVec2, width: f64, colour: Colour) {
        let (mut from, mut way) = (from * self.ratio, (to - from) * self.ratio);
        let (mut sides, mut strides) = ([self.width, self.height], [1, self.width]);
        if way.y.abs() > way.x.abs() {
            (from, way) = (DVec2::new(from.y, from.x), DVec2::new(way.y, way.x));
            (sides, strides) = ([sides[1], sides[0]], [strides[1], strides[0]]);
        }
        let slope = way.y / way.x;
        let half = 0.5 * width * self.ratio * (1.0 + slope * slope).sqrt();
        let (start, end) = (from.x + way.x.min(0.0), from.x + way.x.max(0.0));
        let (mut along, end) = ((start + 0.5) as usize, sides[0].min((end + 0.5) as usize));
        let (ink, pixels) = (channels(colour), &mut *self.pixels);
        while along < end {
            let middle = from.y + (along as f64 + 0.5 - from.x) * slope;
            let (low, high) = (middle - half, middle + half);
            let mut across = low as usize;
            while (across as f64) < high && across < sides[1] {
                let edge = across as f64;
                let covered = (if high < edge + 1.0 { high } else { edge + 1.0 })
                    - if low > edge { low } else { edge };
                let pixel = &mut pixels[along * strides[0] + across * strides[1]];
                blend(pixel, ink, (covered * colour.alpha) as f32);
                across += 1;
            }
            along += 1;
        }
    }

    /// An orb's core, and its glow, which fades out evenly from
    /// `glow_alpha` at the centre to nothing at `glow_radius`.
    pub fn orb(
        &mut self,
        centre: DVec2,
        radius: f64,
        colour: Colour,
        glow_radius: f64,
        glow_alpha: f32,
    ) {
        let (centre, reach) = (centre * self.ratio, glow_radius * self.ratio);
        let (radius, ink, alpha) = (
            (radius * self.ratio) as f32,
            channels(colour),
            colour.alpha as f32,
        );
        let (first, last) = (centre - reach, centre + reach + 1.0);
        let pixels = &mut *self.pixels;
        for row in first.y as usize..self.height.min(last.y as usize) {
            let dy = (row as f64 + 0.5 - centre.y) as f32;
            let (mut column, end) = (first.x as usize, self.width.min(last.x as usize));
            while column < end {
                let dx = (column as f64 + 0.5 - centre.x) as f32;
                let (distance, pixel) = (
                    (dx * dx + dy * dy).sqrt(),
                    &mut pixels[row * self.width + column],
                );
                if distance < reach as f32 {
                    blend(
                        pixel,
                        ink,
                        alpha * glow_alpha * (1.0 - distance / reach as f32),
                    );
                }
                if distance < radius + 0.5 {
                    let inward = 1.0 - distance / if distance > radius { distance } else { radius };
                    let covered = (radius + 0.5 - distance).min(2.0 * radius).min(1.0);
                    blend(
                        pixel,
                        mix(ink, WHITE, self.whiteness * inward),
                        alpha * covered,
                    );
                }
                column += 1;
            }
        }
    }
}

fn channels(colour: Colour) -> Channels {
    let [red, green, blue] = colour.rgb;
    spread(u32::from_le_bytes([red, green, blue, 0]))
}

#[inline(always)]
fn spread(pixel: u32) -> Channels {
    (u64::from(pixel) | u64::from(pixel) << 24) & WHITE
}

#[inline(always)]
fn mix(from: Channels, to: Channels, part: f32) -> Channels {
    let part = (part * 256.0) as u32 as u64;
    ((from * (256 - part) + to * part) >> 8) & WHITE
}

/// Puts `ink` over a pixel.
#[inline(always)]
fn blend(pixel: &mut u32, ink: Channels, alpha: f32) {
    let together = alpha * 255.0 + (*pixel >> 24) as f32 * (1.0 - alpha);
    let mixed = mix(spread(*pixel), ink, alpha * 255.0 / together);
    *pixel = (mixed | mixed >> 24) as u32 & 0xff_ffff | ((together + 0.5) as u32) << 24;
}
