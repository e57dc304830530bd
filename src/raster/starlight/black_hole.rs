//! Draws black holes into a finished picture: a shadow, a ring of light, and the sky bent around it.

use glam::{Vec2, Vec3};

use super::shot::Shot;

/// The Einstein radius of a black hole with a hundred times the heavy mass, in units of the scene.
const SIZE: f64 = 17.0;
/// It grows and shrinks with the zoom by at most this factor.
const MAX_ZOOM: f64 = 2.5;
/// In Einstein radii: the shadow, the width of the ring on its edge, and how far the sky is bent.
const SHADOW: f32 = 0.62;
const RING_WIDTH: f32 = 0.07;
const REACH: f32 = 4.0;
const RING_COLOUR: Vec3 = Vec3::new(255.0, 196.0, 128.0);

/// A black hole as it is seen.
pub struct BlackHole {
    /// In pixels from the middle of the first.
    pub place: Vec2,
    pub mass: f64,
}

impl BlackHole {
    /// Each pixel near it shows what a point lens would put there, less and less towards its reach.
    pub fn draw(&self, rgba: &mut [u8], shot: &Shot) {
        let home = shot.home_scale;
        let scale = shot.scale.max(home / MAX_ZOOM).min(home * MAX_ZOOM);
        let size = (0.01 * self.mass / shot.heavy_mass).sqrt().sqrt();
        let radius = (SIZE * size * scale).max(2.0) as f32;
        let within = |place: Vec2| place.max(Vec2::ZERO).min(shot.size.as_vec2());
        let low = within(self.place - REACH * radius).floor();
        let high = within(self.place + REACH * radius + 1.0).floor();
        let (pixels, width) = (rgba.as_chunks_mut::<4>().0, shot.size.x as usize);
        let (rows, columns) = (
            low.y as usize..high.y as usize,
            low.x as usize..high.x as usize,
        );
        let mut sky = Vec::with_capacity(rows.len() * columns.len());
        for y in rows.clone() {
            sky.extend_from_slice(&pixels[y * width..][columns.clone()]);
        }
        let sky_at = |place: Vec2| {
            let nearest = (place + 0.5).max(low).min(high - 1.0) - low;
            let [red, green, blue, _] =
                sky[nearest.y as usize * columns.len() + nearest.x as usize];
            Vec3::from_array([red, green, blue].map(f32::from))
        };
        for y in rows {
            for x in columns.clone() {
                let offset = Vec2::new(x as f32, y as f32) - self.place;
                let squared = (offset.length_squared() / (radius * radius)).max(1e-3);
                let fade = 1.0 - squared / (REACH * REACH);
                if fade > 0.0 {
                    let behind = sky_at(self.place + offset * (1.0 - fade * fade / squared));
                    let colour = shade(
                        behind,
                        squared.sqrt() - SHADOW,
                        radius,
                        fade * shot.exposure as f32,
                    );
                    pixels[y * width + x][..3]
                        .copy_from_slice(&colour.to_array().map(|level| level as u8));
                }
            }
        }
    }
}

/// The colour at `beyond` Einstein radii outside the shadow, where such a radius is `pixels` long.
fn shade(behind: Vec3, beyond: f32, pixels: f32, strength: f32) -> Vec3 {
    let out = beyond / RING_WIDTH.max(0.8 / pixels);
    let ring = strength * (0.75 / (1.0 + out * out) + 0.25 / (1.0 + 0.03 * out * out));
    let lit = (0.5 + beyond * pixels).clamp(0.0, 1.0);
    (behind + (RING_COLOUR - behind).max(Vec3::ZERO) * ring) * lit
}
