use super::bloom::Bloom;
use super::light::LightBuffer;
use super::shot::Shot;
use super::{stars, tone};
use gravity_physics::nbody::Particle;

/// The buffers that a picture is made in.
#[derive(Default)]
pub struct Renderer {
    light: LightBuffer,
    bloom: Bloom,
    /// The last picture, as rows of red, green, blue and alpha.
    pub rgba: Vec<u8>,
}

impl Renderer {
    /// Makes a picture of `particles`.
    pub fn render(&mut self, particles: &[Particle], shot: &Shot) {
        let [width, height] = shot.size.to_array().map(|side| side as usize);
        self.light.prepare(width, height);
        let black_holes = stars::draw(&mut self.light, particles, shot);
        self.bloom.spread(&self.light, |cell| {
            bloom_weight(cell / shot.home_scale as f32)
        });
        self.rgba.resize(4 * width * height, 0);
        tone::tone_map(&self.light, &mut self.bloom, width, &mut self.rgba);
        for black_hole in black_holes {
            black_hole.draw(&mut self.rgba, shot);
        }
    }
}

/// The strength of the blur whose cells are `size` units of the scene wide, before any zoom: a
/// milky light close by, and a faint halo at every scale.
fn bloom_weight(size: f32) -> f32 {
    0.14 + 2.0 / (1.0 + size * size / 12.0)
}
