//! What the camera makes of one moment: whom it follows, who is chosen, and where all falls on screen.

use super::camera::Camera;
use super::dome::{Dome, Gaze};
use super::lookout::Lookout;
use super::projection::Projection;
use super::reference::{Basis, Reference, ReferenceFrame};
use super::study::Study;
use crate::physics::orbital::{Particle, System};
use crate::runtime::Table;
use crate::runtime::run::Run;
use crate::scenes::orbits::model::{Featured, NamedWorld, ThirdLaw, World, centre_of_interest};
use crate::scenes::orbits::sky::{Observer, Sky};
use glam::DVec2;

/// The view, to read.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub(crate) world: NamedWorld<'a>,
    /// The world's, or that of a moment within its last step.
    pub(crate) system: &'a System,
    pub(crate) camera: &'a Camera,
    pub(crate) lookout: &'a Lookout,
}

impl<'a> Sight<'a> {
    pub(crate) fn of(run: &'a Run<World>, lookout: &'a Lookout) -> Self {
        Self {
            world: NamedWorld::of(run),
            system: run.model().system(),
            camera: &run.view,
            lookout,
        }
    }

    /// How the scene falls on the screen once any glide is over.
    pub fn projection(self) -> Projection {
        self.camera.projection(self.lookout.size, self.anchor())
    }

    /// The id of the body that the view moves with.
    pub fn following(self) -> Option<u32> {
        Some(self.followed()?.id)
    }

    /// The id of the body that the overlays are about: the selected one, or else the followed one.
    pub fn selected(self) -> Option<u32> {
        Some(self.chosen()?.id)
    }

    /// What is singled out and marked, without bodies that are gone.
    pub fn study(self) -> Study {
        Study {
            selected: self.picked().map(|body| body.id),
            target: self.target().map(|body| body.id),
            frame: self.frame(),
            ..self.camera.study
        }
    }

    /// The distance from the middle of the view to its nearest edge.
    pub fn radius(self) -> f64 {
        self.camera.lens.radius
    }

    /// Whether the followed body fills much of the view.
    pub fn is_close_up(self) -> bool {
        (self.followed()).is_some_and(|body| self.projection().closeness(&body) == 1.0)
    }

    /// Whether the flight away from a body is under way.
    pub fn is_flying(self) -> bool {
        self.lookout.flight.is_some()
    }

    /// The ids of the bodies that get a path and a name: all of a few, and a few of a crowd.
    pub fn featured_ids(self) -> Vec<u32> {
        let bodies = self.featured().among(self.system);
        bodies.iter().map(|body| body.id).collect()
    }

    /// The axes and periods of whatever circles `primary`, of which at most `limit` are taken.
    /// By default that is the selected body's primary, or else the heaviest body.
    pub fn third_law(self, primary: Option<u32>, limit: usize) -> Option<ThirdLaw> {
        let (system, featured) = (self.system, self.featured());
        let (massive, g) = (system.massive(), system.g());
        let primary = match primary {
            Some(id) => system.particle(id)?,
            None => centre_of_interest(self.chosen(), &massive, g)?,
        };
        let is_featured = |id| featured.contains(id);
        Some(ThirdLaw::of(
            primary,
            &system.particles(),
            &massive,
            g,
            limit,
            is_featured,
        ))
    }

    /// Where on Earth the sky is seen from.
    pub fn observer(self) -> Option<Observer> {
        self.camera.observer.or(self.lookout.own_place)
    }

    /// The reader's own place, while the scene names none.
    pub fn own_place(self) -> Option<Observer> {
        self.lookout
            .own_place
            .filter(|_| self.camera.observer.is_none())
    }

    /// Whether a tap on Earth chooses the observer.
    pub fn is_picking_place(self) -> bool {
        self.lookout.is_picking_place && !self.camera.gaze.is_up
    }

    /// The observer's pixel, while it lies on the near side of a globe that is large enough to show it.
    pub fn observer_on_screen(self) -> Option<DVec2> {
        let observer = self.observer().filter(|_| !self.camera.gaze.is_up)?;
        let earth = self.system.particle(Sky::of(self.world)?.earth)?;
        let view = self.lookout.glide.apply(&self.projection());
        let up = observer.on(&earth, self.system.time()).axes.z_axis;
        let pixel = view.project(earth.position + up * earth.radius).truncate();
        let is_shown =
            view.project_vector(up * earth.radius).z > 0.0 && view.viewport.shows(pixel, 0.0);
        (is_shown && earth.radius * view.viewport.scale > 40.0).then_some(pixel)
    }

    /// The view from Earth, while it looks up.
    pub(crate) fn dome(self) -> Option<Dome> {
        let sky = self.camera.gaze.is_up.then(|| Sky::of(self.world))??;
        let site = sky.site(
            self.observer(),
            &[self.system.particle(sky.earth)?],
            self.system.time(),
        )?;
        Some(Dome::new(
            site,
            self.camera.gaze,
            self.watched(),
            self.lookout.size,
        ))
    }

    /// The body that the view from Earth follows.
    pub(crate) fn watched(self) -> Option<Particle> {
        let sky = self.camera.gaze.is_up.then(|| Sky::of(self.world))??;
        self.followed().filter(|body| body.id != sky.earth)
    }

    /// The camera as a document holds it. That of a journey may name bodies that are yet to arrive.
    pub(crate) fn camera_to_save(self) -> Camera {
        let mut camera = *self.camera;
        if self.world.journey().is_none() {
            (camera.follows, camera.study) = (self.following(), self.study());
        }
        // Which way a known body lies at a known time would give the reader's own place away.
        if self.own_place().is_some() {
            let usual = Gaze::usual(());
            (camera.gaze.azimuth, camera.gaze.altitude) = (usual.azimuth, usual.altitude);
        }
        camera
    }

    /// The body that is followed, or stands in for it.
    pub(crate) fn followed(self) -> Option<Particle> {
        (self.heir_of(self.camera.follows?)).or_else(|| self.heir_of(self.camera.host?))
    }

    pub(crate) fn chosen(self) -> Option<Particle> {
        self.picked().or_else(|| self.followed())
    }

    pub(crate) fn target(self) -> Option<Particle> {
        self.system.particle(self.camera.study.target?)
    }

    /// A frame holds only while its bodies exist.
    pub(crate) fn frame(self) -> ReferenceFrame {
        let frame = self.camera.study.frame;
        match (frame.ids().iter()).all(|&id| self.system.particle(id).is_some()) {
            true => frame,
            false => ReferenceFrame::Still,
        }
    }

    pub(crate) fn featured(self) -> Featured {
        let picked = [Self::following, Self::selected, |sight: Self| {
            sight.camera.study.target
        }]
        .into_iter();
        let notable = self.world.labels.notable().iter().copied();
        let singled_out = picked.filter_map(|id_in| id_in(self)).chain(notable);
        Featured::of(
            self.system,
            singled_out.chain(self.frame().ids().iter().copied()),
        )
    }

    /// Where the followed body is, and how the frame is turned.
    pub(crate) fn anchor(self) -> Option<Basis> {
        let reference = Reference {
            origin: Some(self.followed()?.id),
            ..self.frame().reference(None)
        };
        let unturned = Reference {
            pair: None,
            ..reference
        };
        [reference, unturned]
            .iter()
            .find_map(|reference| reference.basis(|id| self.system.particle(id)))
    }

    fn picked(self) -> Option<Particle> {
        self.heir_of(self.camera.study.selected?)
    }

    /// The body `id`, or the one that has swallowed it.
    fn heir_of(self, mut id: u32) -> Option<Particle> {
        for _ in 0..=self.system.mergers().count() {
            if let Some(particle) = self.system.particle(id) {
                return Some(particle);
            }
            let mut mergers = self.system.mergers();
            id = mergers.find(|merger| merger.absorbed.id == id)?.merged.id;
        }
        None
    }
}
