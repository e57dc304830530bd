//! Decides what picture to make, and when the last one will do.

use glam::DVec2;

use super::picture::{Camera, Shot};
use super::{Galaxy, throw};
use crate::limits;
use crate::runtime::{Error, Frame, Result};
use crate::view::{Painter, Viewport};

/// Drawing costs by the pixel, so a larger or denser canvas gets a stretched picture.
const MAX_LIVE_PIXELS: f64 = 1.5e6;
const MAX_LIVE_RATIO: f64 = 2.0;
const MAX_EXPORT_PIXELS: f64 = 16e6;
/// A body with this part of all mass is drawn with rays. That bounds how many are.
const HEAVY_SHARE: f64 = 0.01;

/// The picture on the canvas. While a long step is under way, it is shown again and not remade.
#[derive(Default)]
pub struct Darkroom {
    camera: Camera,
    shot: Option<Shot>,
    /// Whether the bodies are still as they were in the picture.
    pub current: bool,
    /// Whether frames are making the bodies. Drawing then does not wait for them.
    pub waiting: bool,
    /// Nor does the drawing that follows a resize, which can come before the first frame.
    pub resized: bool,
}

impl Galaxy {
    /// The view as a picture of `width` by `height`, in rows of RGBA bytes. A picture of another
    /// shape than the view shows as much of the preset, and more beside it.
    pub fn picture(&self, width: f64, height: f64) -> Result<Vec<u8>> {
        let side = limits!(1, 8192);
        side.check_whole("width", width)?;
        side.check_whole("height", height)?;
        if width * height > MAX_EXPORT_PIXELS {
            return Err(Error::argument("width × height", "at most 16 million"));
        }
        let mut camera = Camera::default();
        let shot = self.shot(DVec2::new(width, height), 1.0);
        camera.shoot(self.world.borrow_mut().swarm(), &shot);
        Ok(camera.rgba)
    }

    pub(super) fn paint(&self, painter: &mut dyn Painter, frame: &Frame) {
        let darkroom = &mut *self.darkroom.borrow_mut();
        let can_wait = std::mem::take(&mut darkroom.resized) || darkroom.waiting;
        if !can_wait || self.world.borrow().progress().is_none() {
            let full = DVec2::from_array(frame.screen.device_size().map(f64::from));
            let shrink = (MAX_LIVE_PIXELS / full.element_product())
                .sqrt()
                .min(MAX_LIVE_RATIO / frame.screen.pixel_ratio)
                .min(1.0);
            let shot = self.shot((full * shrink).ceil(), frame.blend);
            if !darkroom.current || darkroom.shot != Some(shot) {
                darkroom
                    .camera
                    .shoot(self.world.borrow_mut().swarm(), &shot);
                (darkroom.shot, darkroom.current) = (Some(shot), true);
            }
        }
        match darkroom.shot {
            Some(shot) => painter.pixels(&darkroom.camera.rgba, shot.viewport.size.x as u32),
            None => painter.clear(),
        }
        if let Some(drag) = &frame.drag {
            throw::preview(painter, drag);
        }
    }

    fn shot(&self, size: DVec2, blend: f64) -> Shot {
        let (settings, extent) = (self.recipe.settings, self.recipe.preset.extent());
        let home_scale = (size / extent).min_element();
        let scale = home_scale * self.viewport.scale / self.home_scale();
        let mass = self.world.borrow_mut().mass();
        Shot {
            viewport: Viewport {
                size,
                scale,
                ..self.viewport
            },
            home_scale,
            lag: if self.has_stepped {
                (1.0 - blend) * settings.dt
            } else {
                0.0
            },
            colouring: self.recipe.colouring,
            // That of a circular orbit halfway to the edge of the view.
            usual_speed: (settings.g * mass / (extent.y / 4.0)).sqrt(),
            heavy_mass: mass * HEAVY_SHARE,
        }
    }
}
