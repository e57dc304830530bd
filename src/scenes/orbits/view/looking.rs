//! Moving the view, and choosing what it marks. None of this is an action: it changes no history.

use super::camera::{Camera, Lens, PanAndZoom, RADIUS_LIMITS};
use super::glide::Glide;
use super::lookout::Lookout;
use super::reference::ReferenceFrame;
use super::sight::Sight;
use super::study::NameSet;
use crate::limits;
use crate::physics::orbital::{Ellipse, Particle};
use crate::runtime::run::Run;
use crate::runtime::{Result, Setting, Table};
use crate::scenes::orbits::model::{Orbit, World};
use crate::view::Tilt;
use crate::view::kit::Area;
use glam::{DVec2, DVec3};

/// The flight widens the view by a factor of e in this many seconds.
const FLIGHT_PACE: f64 = 1.25;
/// The view of an orbit reaches this many semi-major axes, or so many near points of an open one.
const MARGIN: f64 = 1.25;
const OPEN_REACH: f64 = 4.0;

/// The view, to change.
pub struct Looking<'a> {
    pub(crate) run: &'a mut Run<World>,
    pub(crate) lookout: &'a mut Lookout,
}

impl Looking<'_> {
    /// Centres the view on a body and keeps it there.
    pub fn follow(&mut self, id: u32) {
        self.run.view = self.following(id);
        self.select(None);
        self.lookout.settle();
    }

    /// Stops following, and leaves the view where it is.
    pub fn let_go(&mut self) {
        self.run.view.study.frame = self.sight().frame();
        self.run.view.let_go(self.sight().anchor());
        self.lookout.flight = None;
    }

    /// Centres the view on a fixed point.
    pub fn look_at(&mut self, centre: DVec3) -> Result<()> {
        for (name, value) in ["x", "y", "z"].into_iter().zip(centre.to_array()) {
            limits!(-1e40, 1e40).check(name, value)?;
        }
        let camera = &mut self.run.view;
        (camera.follows, camera.offset, camera.gaze.is_up) = (None, centre, false);
        camera.study.frame = ReferenceFrame::Still;
        self.lookout.settle();
        Ok(())
    }

    /// Changes a property of the view, at once.
    pub fn set(&mut self, setting: &Setting) -> Result<()> {
        let (scales, camera) = (*self.run.model().scales(), &mut self.run.view);
        camera.study.marks = camera.study.marks.with(setting, ())?;
        let lens = camera.lens.with(setting, scales)?;
        if Lens::KEYS.contains(&setting.key) {
            self.lookout
                .flight
                .take_if(|_| lens.radius != camera.lens.radius);
            (camera.lens, self.lookout.glide) = (lens.turned(lens.angles()), Glide::default());
        }
        Ok(())
    }

    /// Sets the pixels per metre.
    pub fn set_scale(&mut self, scale: f64) -> Result<()> {
        let pixels = self.run.view.room(self.lookout.size).half.min_element();
        let radius = pixels / limits!(1e-34, 1e34).check("scale", scale)?;
        self.set(&Setting::new("viewRadius", radius))
    }

    /// Glides round to another side.
    pub fn turn_to(&mut self, tilt: f64, turn: f64) -> Result<()> {
        let scales = *self.run.model().scales();
        let lens = (self.run.view.lens).with(&Setting::new("tilt", tilt), scales)?;
        self.gliding(|view| view.run.view.lens = lens.turned(Tilt::new(tilt, turn)));
        Ok(())
    }

    /// Glides to a body and follows it, or else to the middle of the scene. `radius` is the distance
    /// from there to the nearest edge.
    pub fn glide_to(&mut self, follows: Option<u32>, radius: Option<f64>) -> Result<()> {
        let frame = self.sight().frame();
        let mut camera = match follows.or(frame.ids().first().copied()) {
            Some(id) => self.following(id),
            None => Camera {
                follows: None,
                offset: self.run.model().scales().centre,
                ..self.run.view
            },
        };
        camera.study.frame = frame;
        camera.study.selected.take_if(|_| follows.is_some());
        camera.gaze.is_up &= follows.is_some() && radius.is_none();
        camera.lens.radius = RADIUS_LIMITS.check("radius", radius.unwrap_or(camera.lens.radius))?;
        self.glide_over(camera);
        Ok(())
    }

    /// Starts with a body filling the view, and backs away until all the others are in it.
    pub fn fly_back(&mut self, body: &Particle) {
        let world = self.run.model();
        let others = world.system().particles().into_iter();
        let distances = others.map(|other| other.position.distance(body.position));
        let home = world.scales().view_radius;
        let end = (1.15 * distances.fold(home, f64::max)).min(1e3 * home);
        self.run.view.study.frame = ReferenceFrame::Still;
        self.run.view.gaze.is_up = false;
        self.follow(body.id);
        self.run.view.lens.radius = (1.1 * body.radius).max(end * 1e-7).min(end);
        self.lookout.flight = Some(end);
    }

    /// Keeps labels out of these parts of the screen.
    pub fn keep_clear(&mut self, areas: Vec<Area>) {
        self.lookout.covered = areas;
    }

    /// Selects a body, and leaves the view where it is.
    pub fn select(&mut self, id: Option<u32>) {
        self.run.view.study.selected = id;
    }

    /// Draws these over the scene.
    pub fn show_overlays(&mut self, overlays: NameSet) {
        self.run.view.study.overlays = overlays;
    }

    /// Has the card give these figures.
    pub fn show_figures(&mut self, card: NameSet) {
        self.run.view.study.card = card;
    }

    /// Chooses the second body.
    pub fn set_target(&mut self, id: Option<u32>) {
        self.run.view.study.target = id;
    }

    /// Draws paths in `frame`, and follows its first body. The selected body stays.
    pub fn set_frame(&mut self, frame: ReferenceFrame) {
        let selected = self.sight().selected();
        self.run.view.study.frame = frame;
        if let Some(&id) = frame.ids().first() {
            self.follow(id);
            self.select(selected);
        }
    }

    /// Selects `body` and glides to where its whole orbit is in view, unless a frame has the say.
    pub fn show_orbit(&mut self, body: &Particle) {
        let system = self.run.model().system();
        let orbit = Orbit::of(body, &system.massive(), system.g());
        if let Some(Orbit { primary, conic, .. }) =
            orbit.filter(|_| self.sight().frame() == ReferenceFrame::Still)
        {
            let open = (
                DVec3::ZERO,
                conic.offset.length().max(OPEN_REACH * conic.periapsis()),
            );
            let (offset, reach) = Ellipse::of(&conic)
                .map_or(open, |ellipse| (ellipse.centre(), ellipse.major.length()));
            let mut camera = self.following(primary.id);
            (camera.offset, camera.gaze.is_up) = (offset, false);
            if RADIUS_LIMITS.contains(MARGIN * reach) {
                camera.lens.radius = MARGIN * reach;
            }
            self.glide_over(camera);
        }
        self.select(Some(body.id));
    }

    /// Glides to where a circle of this `radius` about the body `id` fills the view, unless a frame
    /// has the say. The chosen body stays.
    pub(crate) fn show_circle(&mut self, id: u32, radius: f64) {
        let selected = self.run.view.study.selected;
        if self.sight().frame() == ReferenceFrame::Still {
            let _ = self.glide_to(Some(id), Some(MARGIN * radius));
            self.select(selected);
        }
    }

    pub(crate) fn sight(&self) -> Sight<'_> {
        Sight::of(self.run, self.lookout)
    }

    /// Leaves a followed body that is about to go, and its frame.
    pub(crate) fn leave(&mut self) {
        self.run.view.study.frame = ReferenceFrame::Still;
        self.let_go();
    }

    /// Forgets the bodies that undo has taken away, since others will get their ids.
    pub(crate) fn forget_undone(&mut self) {
        let (next_id, camera) = (self.sight().world.next_id(), &mut self.run.view);
        if camera.follows >= Some(next_id) {
            camera.follows = camera.host.take();
        }
        camera.study.selected.take_if(|id| *id >= next_id);
        camera.study.target.take_if(|id| *id >= next_id);
    }

    pub(crate) fn drag_round(&mut self, pixels: DVec2) {
        let lens = &mut self.run.view.lens;
        *lens = lens.turned(lens.angles().dragged(pixels));
    }

    pub(crate) fn pan_and_zoom(&mut self, gesture: PanAndZoom) {
        let (anchor, scales) = (self.sight().anchor(), *self.run.model().scales());
        (self.run.view).pan_and_zoom(self.lookout.size, anchor, gesture, &scales);
        self.lookout.flight = None;
    }

    /// Makes `change` to the view, and lets the picture glide there from where it is.
    pub(crate) fn gliding(&mut self, change: impl FnOnce(&mut Self)) {
        let shown = self.lookout.glide.apply(&self.sight().projection());
        change(self);
        self.lookout.glide = Glide::between(&shown, &self.sight().projection());
    }

    /// Carries the glide and the flight on. Says whether the picture moved.
    pub(crate) fn ease(&mut self, seconds: f64) -> bool {
        let is_gliding = self.lookout.glide.ease(seconds);
        let (Some(end), radius) = (self.lookout.flight, &mut self.run.view.lens.radius) else {
            return is_gliding;
        };
        // It slows down over the last stretch.
        let pace = (libm::log(end / *radius) + 0.15).min(1.0) / FLIGHT_PACE;
        *radius = (*radius * libm::exp(pace * seconds)).min(end);
        self.lookout.flight.take_if(|_| *radius == end);
        true
    }

    pub(super) fn following(&self, id: u32) -> Camera {
        self.run.view.following(id, self.run.model().system())
    }

    pub(crate) fn glide_over(&mut self, camera: Camera) {
        self.gliding(|view| view.run.view = camera);
        self.lookout.flight = None;
    }
}
