use super::dome::Gaze;
use super::projection::Projection;
use super::reference::{Basis, ReferenceFrame};
use super::signposts::plot_and_scene_areas;
use super::study::{Overlay, Study};
use crate::limits;
use crate::physics::orbital::System;
use crate::runtime::{Kind, Limits, Table};
use crate::scenes::orbits::model::{Scales, heavier_primary};
use crate::scenes::orbits::sky::Observer;
use crate::view::Tilt;
use crate::view::kit::Area;
use glam::{DMat3, DVec2, DVec3};

/// What the half-width of the view may be.
pub const RADIUS_LIMITS: Limits = limits!(1e-40, 1e40);
/// A gesture zooms out to this many times the first view, and in to this part of it.
const WIDEST: f64 = 1e3;
const NARROWEST: f64 = 1e-9;

crate::properties! {
    /// From how far and from which side the scene is seen.
    pub struct Lens(scales: Scales) {
        /// The distance from the middle of the view to its nearest edge. Resizing keeps it.
        "viewRadius" radius: f64 = scales.view_radius, Kind::Number(RADIUS_LIMITS);
        /// How far the view is tilted, in degrees: 0 from above, 90 edge on, and 180 from below.
        "tilt" tilt: f64 = 0.0, Kind::Number(limits!(0, 180));
        /// How far the viewer has gone round the z axis, in degrees. It reads from -180 to 180.
        "turn" turn: f64 = 0.0, Kind::Number(limits!(-1e15, 1e15));
    }
}

impl Lens {
    pub fn angles(&self) -> Tilt {
        Tilt::new(self.tilt, self.turn)
    }

    pub fn turned(self, Tilt { tilt, turn }: Tilt) -> Self {
        Self { tilt, turn, ..self }
    }
}

/// What is in view. It is the same part of the world on a screen of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The body that the view moves with.
    pub follows: Option<u32>,
    /// What that body circled when it was picked, which stands in for it where it does not exist.
    pub host: Option<u32>,
    /// The middle of the view, from the followed body or else from the origin.
    pub offset: DVec3,
    pub lens: Lens,
    pub study: Study,
    /// The place on Earth that the scene names.
    pub observer: Option<Observer>,
    pub gaze: Gaze,
}

/// A pan by `shift` pixels, then a zoom by `factor` about a pixel.
#[derive(Clone, Copy, Debug)]
pub struct PanAndZoom {
    pub shift: DVec2,
    pub about: DVec2,
    pub factor: f64,
}

impl Camera {
    pub fn home(scales: &Scales) -> Self {
        Self {
            follows: None,
            host: None,
            offset: scales.centre,
            lens: Lens::usual(*scales),
            study: Study::default(),
            observer: None,
            gaze: Gaze::usual(()),
        }
    }

    /// Itself, following `id` among the bodies of `system`, which is then in the middle.
    pub fn following(self, id: u32, system: &System) -> Self {
        let host = |body| heavier_primary(&body, &system.massive(), system.g());
        Self {
            follows: Some(id),
            host: system.particle(id).and_then(host).map(|host| host.id),
            offset: DVec3::ZERO,
            ..self
        }
    }

    /// The ids that it singles out.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        let picked = [self.follows, self.study.selected].into_iter().flatten();
        picked.chain(self.study.frame.ids().iter().copied())
    }

    /// `anchor` is where the followed body is, if there is one, and how the frame is turned.
    pub fn projection(&self, size: DVec2, anchor: Option<Basis>) -> Projection {
        let (basis, room) = (anchor.unwrap_or(Basis::at(DVec3::ZERO)), self.room(size));
        let scale = room.half.min_element() / self.lens.radius;
        let mut view = Projection::new(
            basis.place(self.offset),
            self.lens.angles(),
            basis.axes,
            scale,
            size,
        );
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
        let plain = Projection::new(
            DVec3::ZERO,
            self.lens.angles(),
            DMat3::IDENTITY,
            scale,
            size,
        );
        let moved =
            plain.rotation.transpose() * (view.viewport.to_world(room.middle) - middle).extend(0.0);
        self.offset = plain.levelled(self.offset + moved);
        self.lens.radius = room.half.min_element() / view.viewport.scale;
        if pixel.is_none() {
            self.let_go(anchor);
        }
    }
}
