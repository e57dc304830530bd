//! A picture in memory for a crowd of small orbs. Thousands of strokes and gradients cost a canvas
//! several times what their pixels do. Shapes are filled row by row, four pixels at a time.

use crate::runtime::Screen;
use crate::view::{Colour, Painter, Theme};
use glam::DVec2;
use wide::bytemuck::{cast, cast_slice};
use wide::{f32x4, i32x4, u32x4};

/// RGBA in device pixels, with the colour not multiplied by the opacity.
pub struct Picture {
    /// With three to spare, so that four can be taken from any place.
    pixels: Vec<u32>,
    width: usize,
    height: usize,
    ratio: f64,
    /// How white a core is at its centre.
    whiteness: f64,
}

/// In device pixels, about its centre.
enum Shape {
    Line {
        direction: [f32x4; 2],
        /// Half its length and half its width, to where its soft edge ends.
        reach: [f32x4; 2],
    },
    Orb {
        radius: f32x4,
        glow_radius: f32x4,
        glow_alpha: f32x4,
        whiteness: f32x4,
    },
}

impl Shape {
    /// What becomes of its `ink` at four places, and how much of them it covers.
    #[inline(always)]
    fn shade(&self, x: f32x4, y: f32x4, ink: u32x4) -> (u32x4, f32x4) {
        match *self {
            Self::Line {
                direction: [right, down],
                reach: [along, across],
            } => {
                let within_ends = along - (x * right + y * down).abs();
                let within_sides = across - (x * down - y * right).abs();
                (ink, part(within_ends.fast_min(within_sides)))
            }
            Self::Orb {
                radius,
                glow_radius,
                glow_alpha,
                whiteness,
            } => {
                let distance = (x * x + y * y).sqrt();
                let glow = glow_alpha * part(f32x4::ONE - distance / glow_radius);
                // A core smaller than a pixel cannot cover one.
                let core = part((radius + f32x4::HALF - distance).fast_min(radius + radius));
                let white = whiteness * part(f32x4::ONE - distance / radius);
                (mix(ink, u32x4::MAX, white), core + glow - core * glow)
            }
        }
    }
}

impl Picture {
    pub fn new(screen: Screen, theme: &Theme) -> Self {
        let [width, height] = screen.device_size().map(|side| side as usize);
        Self {
            pixels: vec![0; width * height + 3],
            width,
            height,
            ratio: screen.pixel_ratio,
            whiteness: if theme.is_light { 0.0 } else { 1.0 },
        }
    }

    /// Replaces all that `painter` shows.
    pub fn show(&self, painter: &mut dyn Painter) {
        let shown = &self.pixels[..self.width * self.height];
        painter.pixels(cast_slice(shown), self.width as u32);
    }

    /// A straight line with square-cut ends.
    pub fn line(&mut self, from: DVec2, to: DVec2, width: f64, colour: Colour) {
        let scale = 0.5 * self.ratio;
        let (middle, half_way) = ((from + to) * scale, (to - from) * scale);
        // Distances are in steps of one pixel along its longer axis, as in Xiaolin Wu's method, so
        // that its soft edges add up to the same weight at every slope.
        let along = half_way / half_way.abs().max_element();
        let half_length = half_way.dot(along) + 0.5;
        let half_width = width * scale * along.length() + 0.5;
        let reach = half_way.abs() + half_width;
        // A level line fills its box, and another one a band that slants through it.
        let (slant, half_row) = match half_width / along.y.abs() {
            half_row if half_row < reach.x => (along.x / along.y, half_row),
            _ => (0.0, reach.x),
        };
        let shape = Shape::Line {
            direction: [four(along.x), four(along.y)],
            reach: [four(half_length), four(half_width)],
        };
        self.fill(&shape, colour, middle, DVec2::new(half_row, reach.y), slant);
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
        let reach = glow_radius * self.ratio;
        let shape = Shape::Orb {
            radius: four(radius * self.ratio),
            glow_radius: four(reach),
            glow_alpha: four(glow_alpha.into()),
            whiteness: four(self.whiteness),
        };
        self.fill(
            &shape,
            colour,
            centre * self.ratio,
            DVec2::splat(reach),
            0.0,
        );
    }

    /// Visits the pixels within `reach` of `centre`, each row `slant` further right than the last.
    #[inline(always)]
    fn fill(&mut self, shape: &Shape, colour: Colour, centre: DVec2, reach: DVec2, slant: f64) {
        const MIDDLES: f32x4 = f32x4::from_array([0.5, 1.5, 2.5, 3.5]);
        let (first, last) = (centre - reach + 0.5, centre + reach + 0.5);
        let (width, pixels) = (self.width, &mut *self.pixels);
        let (ink, alpha) = (ink(colour), four(colour.alpha));
        let (right_edge, centre_x) = (four(width as f64), four(centre.x));
        let (mut row, last_row) = (first.y as usize, self.height.min(last.y as usize));
        while row < last_row {
            let y = row as f64 + 0.5 - centre.y;
            let mut column = (first.x + y * slant) as usize;
            let end = (last.x + y * slant) as usize;
            while column < end && column < width {
                let x = four(column as f64) + MIDDLES;
                let (ink, covered) = shape.shade(x - centre_x, four(y), ink);
                let alpha = (alpha * covered) & x.simd_lt(right_edge);
                // Indexing with a range would be a call, which empties the registers.
                let onward = pixels.get_mut(row * width + column..).unwrap_or_default();
                if let Some(under) = onward.first_chunk_mut::<4>() {
                    *under = cast(blend(cast(*under), ink, alpha));
                }
                column += 4;
            }
            row += 1;
        }
    }
}

/// In a build for size, `splat` stays a call with a loop in it.
#[inline(always)]
fn four(value: f64) -> f32x4 {
    let value = value as f32;
    f32x4::from_array([value, value, value, value])
}

fn ink(colour: Colour) -> u32x4 {
    let [red, green, blue] = colour.rgb;
    let ink = u32::from_le_bytes([red, green, blue, 0]);
    u32x4::from_array([ink, ink, ink, ink])
}

/// Keeps `value` between 0 and 1.
#[inline(always)]
fn part(value: f32x4) -> f32x4 {
    f32x4::ZERO.fast_max(value).fast_min(f32x4::ONE)
}

/// Rounds a number of up to 256. From 2²³ on a float has no fraction, so its last bits
/// are that number, which is much faster than a conversion.
#[inline(always)]
fn whole(value: f32x4) -> u32x4 {
    cast::<_, u32x4>(value + four(8_388_608.0)) & const { u32x4::splat(0x1ff) }
}

/// The colour that lies a `part` of the way, without opacity.
#[inline(always)]
fn mix(from: u32x4, to: u32x4, part: f32x4) -> u32x4 {
    // Red and blue lie a byte apart, so one multiplication scales both.
    const RED_BLUE: u32x4 = u32x4::splat(0xff_00ff);
    const GREEN: u32x4 = u32x4::splat(0xff00);
    let part = whole(part * four(256.0));
    let rest = const { u32x4::splat(256) } - part;
    let red_blue = (from & RED_BLUE) * rest + (to & RED_BLUE) * part;
    let green = (from & GREEN) * rest + (to & GREEN) * part;
    (red_blue >> 8 & RED_BLUE) | (green >> 8 & GREEN)
}

/// Puts `ink` over four pixels.
#[inline(always)]
fn blend(under: u32x4, ink: u32x4, alpha: f32x4) -> u32x4 {
    let opacity = cast::<u32x4, i32x4>(under >> 24).round_float();
    let together = opacity + alpha * (four(255.0) - opacity);
    // Most lines cross only clear pixels, or others of their own colour.
    let clashes = ((under ^ ink) << 8_u32).min(under);
    let colour = if clashes.simd_eq(u32x4::ZERO).all() {
        ink
    } else {
        mix(under, ink, alpha * four(255.0) / together)
    };
    colour | whole(together) << 24
}
