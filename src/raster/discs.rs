//! Circles drawn into pixels. Thousands of them cost too much as Canvas calls, and trails that are
//! faded on the canvas itself never quite vanish, because its rounding stops short of zero.

use glam::DVec2;

/// A picture in device pixels that can be kept from frame to frame.
#[derive(Default)]
pub struct Raster {
    /// RGBA, with the colour not multiplied by the opacity.
    pixels: Vec<[u8; 4]>,
    size: [u32; 2],
    /// The frame that the picture shows, while it can be built upon.
    frame: Option<u64>,
}

impl Raster {
    /// Makes the next picture start blank.
    pub fn forget(&mut self) {
        self.frame = None;
    }

    /// Starts the picture of `frame`. If the last one was `steps` earlier, it stays, dimmed by
    /// `fade` for each of them.
    pub fn begin(&mut self, size: [u32; 2], frame: u64, steps: u32, fade: Option<f64>) {
        let follows = self.size == size
            && self.frame.is_some()
            && self.frame == frame.checked_sub(steps.into());
        (self.size, self.frame) = (size, Some(frame));
        match fade.filter(|_| follows) {
            Some(_) if steps == 0 => {}
            Some(fade) => self.dim(libm::pow(1.0 - fade, steps.into())),
            None => {
                self.pixels.clear();
                self.pixels.resize((size[0] * size[1]) as usize, [0; 4]);
            }
        }
    }

    /// Rounds down, so that every pixel ends up clear.
    fn dim(&mut self, kept: f64) {
        let kept = (kept * 65536.0) as u32;
        for pixel in &mut self.pixels {
            let bits = u32::from_le_bytes(*pixel);
            let alpha = ((bits >> 24) * kept) >> 16;
            *pixel = (bits & 0x00ff_ffff | alpha << 24).to_le_bytes();
        }
    }

    /// Fills a circle, with a smooth edge.
    pub fn disc(&mut self, centre: DVec2, radius: f64, [red, green, blue]: [u8; 3]) {
        let [width, height] = self.size.map(|side| side as usize);
        let (x, y, radius) = (centre.x as f32 - 0.5, centre.y as f32 - 0.5, radius as f32);
        // Across an edge one pixel wide, the squared distance is as good as linear.
        let (outer_square, inner_square) = (radius * (radius + 1.0), radius * (radius - 1.0));
        let coverage_per_square = 255.0 / (2.0 * radius);
        let span = |middle: f32, half: f32, limit: usize| {
            let end = ((middle + half + 1.0) as usize).min(limit);
            ((middle - half + 1.0) as usize).min(end)..end
        };
        for row in span(y, outer_square.sqrt(), height) {
            let line = &mut self.pixels[row * width..][..width];
            let rise = (row as f32 - y) * (row as f32 - y);
            let touched = span(x, (outer_square - rise).sqrt(), width);
            let solid = span(x, (inner_square - rise).sqrt(), width);
            let solid = if solid.is_empty() {
                touched.end..touched.end
            } else {
                solid
            };
            for edge in [touched.start..solid.start, solid.end..touched.end] {
                for column in edge {
                    let run = column as f32 - x;
                    let alpha = ((outer_square - rise - run * run) * coverage_per_square) as u8;
                    if alpha > line[column][3] {
                        line[column] = [red, green, blue, alpha];
                    }
                }
            }
            line[solid].fill([red, green, blue, u8::MAX]);
        }
    }

    /// The picture, row by row, and its width.
    pub fn picture(&self) -> (&[u8], u32) {
        (self.pixels.as_flattened(), self.size[0])
    }
}
