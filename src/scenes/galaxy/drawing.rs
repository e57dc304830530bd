//! Decides what picture to make, and when the last one will do.

use glam::DVec2;

use super::scene::Galaxy;
use super::world::State;
use super::{backdrop, throw};
use crate::limits;
use crate::raster::starlight::{Renderer, SKY, Shot};
use crate::runtime::{Error, Frame, Result, Screen};
use crate::view::{Colour, Painter};

/// Drawing costs by the pixel, so a larger or denser canvas gets a stretched picture.
const MAX_LIVE_PIXELS: f64 = 1.5e6;
const MAX_LIVE_RATIO: f64 = 2.0;
const MAX_EXPORT_PIXELS: f64 = 16e6;
/// A body with this part of all mass is drawn with rays. That bounds how many are.
const HEAVY_SHARE: f64 = 0.01;

impl Galaxy {
    /// All that is in view, as a picture of `width` by `height` in rows of RGBA bytes. A picture of
    /// another shape than the view shows more beside it, or above and below.
    pub fn picture(&self, width: f64, height: f64) -> Result<Vec<u8>> {
        let side = limits!(1, 8192);
        side.check_whole("width", width)?;
        side.check_whole("height", height)?;
        if width * height > MAX_EXPORT_PIXELS {
            return Err(Error::argument("width × height", "at most 16 million"));
        }
        self.world.borrow_mut().catch_up(|| false);
        let mut renderer = Renderer::default();
        if let Some(state) = self.world.borrow().state() {
            let shot = self.shot(state, DVec2::new(width, height), 1.0);
            renderer.render(state.swarm.particles(), &shot);
        }
        Ok(renderer.rgba)
    }

    /// The size of the picture that `screen` is given.
    pub(super) fn live_size(&self, screen: Screen) -> DVec2 {
        let full = DVec2::from_array(screen.device_size().map(f64::from));
        let most = if self.camera.framing().backdrop {
            backdrop::MAX_PIXELS
        } else {
            MAX_LIVE_PIXELS
        };
        let shrink = (most / full.element_product())
            .sqrt()
            .min(MAX_LIVE_RATIO / screen.pixel_ratio);
        (full * shrink.min(1.0)).ceil()
    }

    pub(super) fn paint(&self, painter: &mut dyn Painter, frame: &Frame) {
        let picture = &mut *self.picture.borrow_mut();
        if !std::mem::take(&mut picture.is_resized) && !picture.can_wait {
            self.world.borrow_mut().make_stars(|| false);
        }
        let world = self.world.borrow();
        if let Some(state) = world.state() {
            let is_replay = world.steps_left() > 0;
            let blend = if is_replay { 1.0 } else { frame.blend };
            let shot = self.shot(state, self.live_size(frame.screen), blend);
            let stands_still = is_replay && frame.reduced_motion && picture.revision.is_some();
            let is_current = stands_still || picture.revision == Some(world.revision());
            if !is_current || picture.shot != Some(shot) {
                picture.renderer.render(state.swarm.particles(), &shot);
                (picture.shot, picture.revision) = (Some(shot), Some(world.revision()));
            }
        }
        match picture.shot {
            Some(shot) => painter.pixels(&picture.renderer.rgba, shot.size.x as u32),
            None => painter.rect(DVec2::ZERO, frame.screen.size, Colour::hex(SKY)),
        }
        if let Some(drag) = &frame.drag {
            throw::preview(painter, drag);
        }
    }

    fn shot(&self, state: &State, size: DVec2, blend: f64) -> Shot {
        let (recipe, viewport) = (self.recipe(), self.camera.viewport);
        let enlargement = (size / viewport.size).min_element();
        let mass = state.swarm.total_mass();
        // Before the first step there is no earlier moment to blend from.
        let lag = if state.step > 0 { 1.0 - blend } else { 0.0 };
        let age = f64::from(state.step) - f64::from(self.start.story.step) - lag;
        let is_backdrop = self.camera.framing().backdrop && self.world.borrow().is_recorded();
        Shot {
            size,
            centre: viewport.centre,
            scale: viewport.scale * enlargement,
            tilt: self.camera.lean(),
            home_scale: self.camera.home_scale() * enlargement,
            exposure: if is_backdrop {
                backdrop::exposure(age, self.was_renewed)
            } else {
                1.0
            },
            lag: lag * recipe.settings.dt,
            colouring: self.colouring,
            // That of a circular orbit halfway to the edge of the view.
            usual_speed: (recipe.settings.g * mass / (recipe.preset.extent().y / 4.0)).sqrt(),
            heavy_mass: mass * HEAVY_SHARE,
        }
    }
}
