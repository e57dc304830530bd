use super::projection::Projection;
use super::reference::{Basis, ReferenceFrame};
use super::signposts::plot_and_scene_areas;
use super::study::{Overlay, Study};
use crate::limits;
use crate::runtime::Limits;
use crate::scenes::orbits::model::scales::Scales;
use crate::view::Tilt;
use crate::view::kit::Area;
use glam::{DMat3, DVec2, DVec3};

/// What the half-width of the view may be.
pub const RADIUS_LIMITS: Limits = limits!(1e-40, 1e40);
/// A gesture zooms out to this many times the first view, and in to this part of it.
const WIDEST: f64 = 1e3;
const NARROWEST: f64 = 1e-9;

/// What is in view. It is the same part of the world on a screen of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// The body that the view moves with.
    pub follows: Option<u32>,
    /// The middle of the view, from the followed body or else from the origin.
    pub offset: DVec3,
    /// The distance from the middle of the view to its nearest edge.
    pub radius: f64,
    pub tilt: Tilt,
    pub study: Study,
}

/// A pan by `shift` pixels, then a zoom by `factor` about a pixel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PanAndZoom {
    pub shift: DVec2,
    pub about: DVec2,
    pub factor: f64,
}

impl Camera {
    pub fn home(scales: &Scales) -> Self {
        Self {
            follows: None,
            offset: scales.centre,
            radius: scales.view_radius,
            tilt: Tilt::default(),
            study: Study::default(),
        }
    }

    /// `anchor` is where the followed body is, if there is one, and how the frame is turned.
    pub fn projection(&self, size: DVec2, anchor: Option<Basis>) -> Projection {
        let (basis, room) = (anchor.unwrap_or(Basis::at(DVec3::ZERO)), self.room(size));
        let scale = room.half.min_element() / self.radius;
        let mut view =
            Projection::new(basis.place(self.offset), self.tilt, basis.axes, scale, size);
        view.focus += view.across(0.5 * size - room.middle);
        view
    }

    /// The part of the screen that the scene is centred in.
    pub fn room(&self, size: DVec2) -> Area {
        match self.study.overlays.has(Overlay::Periods) {
            true => plot_and_scene_areas(size)[1],
            false => Area {
                middle: 0.5 * size,
                half: 0.5 * size,
            },
        }
    }

    /// Stops following, and stays where it is. In a frame of its own it has to follow something.
    pub fn let_go(&mut self, anchor: Option<Basis>) {
        if anchor.is_none() || self.study.frame == ReferenceFrame::Still {
            self.offset += anchor.map_or(DVec3::ZERO, |anchor| anchor.origin);
            self.follows = None;
        }
    }

    /// Zooming keeps a followed body where it is, and panning it out of view lets go of it.
    pub fn pan_and_zoom(
        &mut self,
        size: DVec2,
        anchor: Option<Basis>,
        gesture: PanAndZoom,
        scales: &Scales,
    ) {
        let (mut view, room) = (self.projection(size, anchor), self.room(size));
        let middle = view.viewport.to_world(room.middle);
        view.viewport.pan(gesture.shift);
        let pixel = anchor.map(|anchor| view.project(anchor.origin).truncate());
        let pixel = pixel.filter(|&pixel| view.viewport.shows(pixel, 0.0));
        let (scale, home) = (
            view.viewport.scale,
            room.half.min_element() / scales.view_radius,
        );
        let range = (home / WIDEST).min(scale)..=(home / NARROWEST).max(scale);
        (view.viewport).zoom(pixel.unwrap_or(gesture.about), gesture.factor, range);
        // The focus stays in the plane of the orbits, so that turning next does not swing them away.
        let plain = Projection::new(DVec3::ZERO, self.tilt, DMat3::IDENTITY, scale, size);
        let moved =
            plain.rotation.transpose() * (view.viewport.to_world(room.middle) - middle).extend(0.0);
        self.offset = plain.levelled(self.offset + moved);
        self.radius = room.half.min_element() / view.viewport.scale;
        if pixel.is_none() {
            self.let_go(anchor);
        }
    }
}
