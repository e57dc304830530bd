//! What is in view: the part of the plane, its tilt, and where the page wants it on the stage.

use glam::DVec2;

use crate::limits;
use crate::physics::direction;
use crate::runtime::{Framing, Limits, Result, Table};
use crate::scenes::galaxy::model::{COORDINATE, Look};
use crate::view::Viewport;

/// The magnification in a document.
pub const ZOOM: Limits = limits!(1e-18, 1e18);
/// How far the user can zoom out of and into the preset's own scale.
const ZOOM_OUT: f64 = 20.0;
const ZOOM_IN: f64 = 60.0;
/// A backdrop may be cropped: it fills this share of a banner's width, but no more than this many
/// times its height.
const BANNER_SHARE: f64 = 0.55;
const BANNER_CROP: f64 = 2.4;

/// A view as it is saved, for a stage of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The point of the plane where the scene's middle is wanted.
    pub centre: DVec2,
    /// At 1 the preset fills the stage.
    pub zoom: f64,
}

impl View {
    pub const HOME: Self = Self {
        centre: DVec2::ZERO,
        zoom: 1.0,
    };
}

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    /// Of the plane as it would be face on.
    pub viewport: Viewport,
    look: Look,
    framing: Framing,
    /// The preset's width and height.
    extent: DVec2,
}

impl Camera {
    /// One that has yet to be told what to [`show`](Self::show).
    pub fn new(size: DVec2) -> Self {
        Self {
            viewport: Viewport::new(size),
            look: Look::usual(()),
            framing: Framing::default(),
            extent: size,
        }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    pub fn framing(&self) -> Framing {
        self.framing
    }

    /// The cosine and the sine of the tilt.
    pub fn lean(&self) -> DVec2 {
        direction(self.look.tilt.to_radians())
    }

    /// The scale at which the preset fills the stage.
    pub fn home_scale(&self) -> f64 {
        let scales = self.viewport.size / self.extent;
        let banner = (BANNER_SHARE * scales.x).min(BANNER_CROP * scales.y);
        let least = if self.framing.backdrop { banner } else { 0.0 };
        scales.min_element().max(least)
    }

    /// A displacement on the stage, as it would be face on.
    pub fn untilted(&self, pixels: DVec2) -> DVec2 {
        pixels / DVec2::new(1.0, self.lean().x)
    }

    /// The point of the plane under a pixel.
    pub fn to_world(self, pixel: DVec2) -> DVec2 {
        self.viewport.to_world(self.face_on(pixel))
    }

    fn face_on(&self, pixel: DVec2) -> DVec2 {
        let middle = 0.5 * self.viewport.size;
        middle + self.untilted(pixel - middle)
    }

    /// `point` without the decimals that are finer than a tenth of a pixel.
    pub fn rounded(&self, point: DVec2) -> DVec2 {
        let decimals = libm::log10(self.viewport.scale).ceil().max(-1.0) + 1.0;
        let factor = libm::pow(10.0, decimals);
        (point * factor).round() / factor
    }

    pub fn view(&self) -> View {
        let size = self.viewport.size;
        View {
            centre: self.to_world(0.5 * size + self.framing.offset(size)),
            zoom: self.viewport.scale / (self.home_scale() * self.framing.zoom),
        }
    }

    /// Shows `view` of a preset that measures `extent`.
    pub fn show(&mut self, view: View, extent: DVec2) {
        self.extent = extent;
        self.viewport.centre = view.centre;
        self.viewport.scale = view.zoom * self.home_scale() * self.framing.zoom;
        self.viewport
            .pan(self.untilted(self.framing.offset(self.viewport.size)));
    }

    /// Shows another `view` of the same preset.
    pub fn go_to(&mut self, view: View) {
        self.show(view, self.extent);
    }

    pub fn look_at(&mut self, centre: DVec2, scale: f64) -> Result<()> {
        COORDINATE.check("x", centre.x)?;
        COORDINATE.check("y", centre.y)?;
        self.viewport.scale = limits!(1e-12, 1e12).check("scale", scale)?;
        self.viewport.centre = centre;
        Ok(())
    }

    /// Returns to the middle at the same zoom, if no part of the preset is in view.
    pub fn bring_preset_into_view(&mut self) {
        let reach = 0.5 * (self.untilted(self.viewport.world_size()) + self.extent);
        if self.viewport.centre.abs().cmpgt(reach).any() {
            let centre = DVec2::ZERO;
            self.go_to(View {
                centre,
                ..self.view()
            });
        }
    }

    pub fn set_look(&mut self, look: Look) {
        match look.tilt == self.look.tilt {
            true => self.look = look,
            false => self.keeping_view(|camera| camera.look = look),
        }
    }

    pub fn set_stage(&mut self, size: DVec2, framing: Framing) {
        if (size, framing) != (self.viewport.size, self.framing) {
            self.keeping_view(|camera| (camera.viewport.size, camera.framing) = (size, framing));
        }
    }

    fn keeping_view(&mut self, change: impl FnOnce(&mut Self)) {
        let view = self.view();
        change(self);
        self.go_to(view);
    }

    /// Slides the picture by `shift` pixels, and then magnifies it about a pixel.
    pub fn pan_and_zoom(&mut self, shift: DVec2, about: DVec2, factor: f64) {
        // A script may have put the view outside the user's range. It must not jump back.
        let (home, scale) = (self.home_scale(), self.viewport.scale);
        let scales = (home / ZOOM_OUT).min(scale)..=(home * ZOOM_IN).max(scale);
        self.viewport.pan(self.untilted(shift));
        self.viewport.zoom(self.face_on(about), factor, scales);
    }
}
