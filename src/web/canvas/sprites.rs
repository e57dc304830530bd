//! Stored pictures of large glows.

use super::context::{self, Context};
use super::gradients::Shading;
use crate::view::{Colour, Falloff};
use glam::DVec2;
use std::ops::RangeInclusive;
use web_sys::{ImageBitmap, OffscreenCanvas};

/// In device pixels. Below this a gradient is as fast; above it a picture takes too much memory.
const RADII: RangeInclusive<f64> = 24.0..=1100.0;
const BUDGET_PIXELS: u32 = 12_000_000;
const MAX_IDLE_FRAMES: u32 = 120;

pub struct Sprite {
    pub bitmap: ImageBitmap,
    pub radius: u32,
    key: u64,
    idle_frames: u32,
}

impl Drop for Sprite {
    fn drop(&mut self) {
        self.bitmap.close();
    }
}

#[derive(Default)]
pub struct Sprites(Vec<Sprite>);

impl Sprites {
    /// Counts a frame, and lets go of the pictures that are no longer drawn.
    pub fn age(&mut self) {
        self.0.retain_mut(|sprite| {
            sprite.idle_frames += 1;
            sprite.idle_frames < MAX_IDLE_FRAMES
        });
    }

    /// A picture of this glow, unless it is better drawn without one.
    pub fn get(
        &mut self,
        radius: f64,
        colour: Colour,
        falloff: &'static Falloff,
    ) -> Option<&Sprite> {
        if !RADII.contains(&radius) {
            return None;
        }
        let shading = Shading::Glow(falloff);
        let key = shading.key(colour);
        let radius = sprite_radius(radius);
        let stored = self
            .0
            .iter()
            .position(|sprite| (sprite.key, sprite.radius) == (key, radius));
        if stored.is_none() {
            let area = |radius: u32| 4 * radius * radius;
            let used: u32 = self.0.iter().map(|sprite| area(sprite.radius)).sum();
            if used + area(radius) > BUDGET_PIXELS {
                return None;
            }
            let bitmap = paint(radius, colour, shading)?;
            self.0.push(Sprite {
                bitmap,
                radius,
                key,
                idle_frames: 0,
            });
        }
        let index = stored.unwrap_or(self.0.len() - 1);
        self.0[index].idle_frames = 0;
        Some(&self.0[index])
    }
}

/// Rounds to six significant bits, which is within 2%, so that a growing star seldom needs a new
/// picture.
fn sprite_radius(radius: f64) -> u32 {
    let spacing = ((radius as u32).next_power_of_two() / 64).max(1);
    (radius / f64::from(spacing) + 0.5) as u32 * spacing
}

fn paint(radius: u32, colour: Colour, shading: Shading) -> Option<ImageBitmap> {
    let canvas = OffscreenCanvas::new(2 * radius, 2 * radius).ok()?;
    let mut context = Context::new(context::of(&canvas)?);
    context.use_gradient(&shading.gradient(&context, colour), 1.0);
    context.use_space(DVec2::splat(radius.into()), radius.into());
    context.fill_rect(-1.0, -1.0, 2.0, 2.0);
    canvas.transfer_to_image_bitmap().ok()
}
