//! Moving the view. None of this is an action: it changes no history.

use super::state::Orbits;
use super::view::camera::{Camera, PanAndZoom, RADIUS_LIMITS};
use super::view::glide::Glide;
use super::view::projection::Projection;
use super::view::reference::{Basis, Reference, ReferenceFrame};
use super::view::study::Study;
use crate::limits;
use crate::physics::orbital::{Particle, System};
use crate::runtime::Result;
use crate::view::Tilt;
use crate::view::kit::Area;
use glam::DVec3;

/// The flight widens the view by a factor of e in this many seconds.
const FLIGHT_PACE: f64 = 1.25;

impl Orbits {
    /// The view of the present moment.
    pub fn projection(&self) -> Projection {
        self.camera.projection(self.size, self.anchor())
    }

    /// The body that the view moves with.
    pub fn following(&self) -> Option<u32> {
        Some(self.subject(self.world.system())?.id)
    }

    /// Centres the view on a body and keeps it there.
    pub fn follow(&mut self, id: u32) {
        (self.camera.follows, self.camera.offset) = (Some(id), DVec3::ZERO);
        self.select(None);
        self.settle();
    }

    /// Stops following, and leaves the view where it is.
    pub fn let_go(&mut self) {
        self.camera.study.frame = self.frame_in(self.world.system());
        self.camera.let_go(self.anchor());
        self.flight = None;
    }

    /// Centres the view on a fixed point.
    pub fn look_at(&mut self, centre: DVec3) -> Result<()> {
        for (name, value) in ["x", "y", "z"].into_iter().zip(centre.to_array()) {
            limits!(-1e40, 1e40).check(name, value)?;
        }
        (self.camera.follows, self.camera.offset) = (None, centre);
        self.camera.study.frame = ReferenceFrame::Still;
        self.settle();
        Ok(())
    }

    /// Sets the pixels per metre.
    pub fn set_scale(&mut self, scale: f64) -> Result<()> {
        let radius = self.camera.room(self.size).half.min_element()
            / limits!(1e-34, 1e34).check("scale", scale)?;
        self.set_view_radius(radius)
    }

    /// The distance from the middle of the view to its nearest edge.
    pub fn view_radius(&self) -> f64 {
        self.camera.radius
    }

    /// Sets the distance from the middle of the view to its nearest edge.
    pub fn set_view_radius(&mut self, radius: f64) -> Result<()> {
        self.camera.radius = RADIUS_LIMITS.check("viewRadius", radius)?;
        self.settle();
        Ok(())
    }

    /// Looks from another side, at once.
    pub fn set_tilt(&mut self, tilt: Tilt) {
        self.camera.tilt = tilt;
        self.glide = Glide::default();
    }

    /// Glides round to another side.
    pub fn turn_to(&mut self, tilt: Tilt) {
        self.gliding(|scene| scene.camera.tilt = tilt);
    }

    /// Glides to a body and follows it, or else to the middle of the scene. `radius` is the distance
    /// from there to the nearest edge.
    pub fn glide_to(&mut self, follows: Option<u32>, radius: Option<f64>) -> Result<()> {
        let study = Study {
            selected: self.camera.study.selected.filter(|_| follows.is_none()),
            ..self.study()
        };
        let follows = follows.or(study.frame.ids().first().copied());
        let camera = Camera {
            study,
            follows,
            offset: follows.map_or(self.world.scales().centre, |_| DVec3::ZERO),
            radius: RADIUS_LIMITS.check("radius", radius.unwrap_or(self.camera.radius))?,
            ..self.camera
        };
        self.gliding(|scene| scene.camera = camera);
        self.flight = None;
        Ok(())
    }

    /// Starts with a body filling the view, and backs away until all the others are in it.
    pub fn fly_back(&mut self, body: &Particle) {
        let others = self.world.system().particles().into_iter();
        let distances = others.map(|other| other.position.distance(body.position));
        let home = self.world.scales().view_radius;
        let end = (1.15 * distances.fold(home, f64::max)).min(1e3 * home);
        self.camera.study.frame = ReferenceFrame::Still;
        self.follow(body.id);
        self.camera.radius = (1.1 * body.radius).max(end * 1e-7).min(end);
        self.flight = Some(end);
    }

    /// Whether that flight is under way. Any other pan or zoom ends it.
    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// Keeps labels out of these parts of the screen.
    pub fn keep_clear(&mut self, areas: Vec<Area>) {
        self.covered = areas;
    }

    /// The body in `system` that is followed, or stands in for it.
    pub(super) fn subject(&self, system: &System) -> Option<Particle> {
        (self.kin).stand_in(self.camera.follows, self.world.next_id(), system)
    }

    /// Makes `change` to the view, and lets the picture glide there from where it is.
    pub(super) fn gliding(&mut self, change: impl FnOnce(&mut Self)) {
        let shown = self.glide.apply(&self.projection());
        change(self);
        self.glide = Glide::between(&shown, &self.projection());
    }

    pub(super) fn pan_and_zoom(&mut self, gesture: PanAndZoom) {
        let anchor = self.anchor();
        (self.camera).pan_and_zoom(self.size, anchor, gesture, self.world.scales());
        self.flight = None;
    }

    pub(super) fn fly(&mut self, seconds: f64) -> bool {
        let Some(end) = self.flight else {
            return false;
        };
        // It slows down over the last stretch.
        let pace = (libm::log(end / self.camera.radius) + 0.15).min(1.0) / FLIGHT_PACE;
        self.camera.radius = (self.camera.radius * libm::exp(pace * seconds)).min(end);
        self.flight.take_if(|_| self.camera.radius == end);
        true
    }

    pub(super) fn settle(&mut self) {
        (self.glide, self.flight) = (Glide::default(), None);
    }

    /// Where the followed body is in `system`, and how the frame is turned.
    pub(super) fn anchor_in(&self, system: &System) -> Option<Basis> {
        let reference = Reference {
            origin: Some(self.subject(system)?.id),
            ..self.frame_in(system).reference(None)
        };
        let unturned = Reference {
            pair: None,
            ..reference
        };
        [reference, unturned]
            .iter()
            .find_map(|reference| reference.basis(|id| system.particle(id)))
    }

    fn anchor(&self) -> Option<Basis> {
        self.anchor_in(self.world.system())
    }
}
