//! One moment of the scene as it falls on the screen, for drawing and for picking.

use super::arrows::Arrows;
use super::projection::Projection;
use super::reference::ReferenceFrame;
use super::sight::Sight;
use super::signposts::{plot_and_scene_areas, scale_bar_area, signpost};
use super::study::{Overlay, Study};
use crate::physics::orbital::{Particle, System};
use crate::scenes::orbits::model::{Featured, NamedWorld, Orbit};
use crate::scenes::orbits::sky::{Observer, Sky};
use crate::view::kit::Area;
use glam::{DVec2, DVec3};

/// With more featured bodies than this, signposts would fence the view in.
const MAX_SIGNPOSTS: usize = 18;

/// With none chosen, up to this many bodies all get arrows.
const MAX_ARROWS: usize = 12;

/// From this closeness on, the view is about one body and its neighbours, which lie within so many
/// of its radii.
const NEAR: f64 = 0.15;
const NEIGHBOURHOOD: f64 = 300.0;

/// A moment in a view.
pub struct Picture<'a> {
    pub world: NamedWorld<'a>,
    pub system: &'a System,
    pub particles: Vec<Particle>,
    pub massive: Vec<Particle>,
    pub featured: Featured,
    pub followed: Option<Particle>,
    /// The selected body, or else the followed one.
    pub chosen: Option<Particle>,
    pub study: Study,
    /// That of the study, if its bodies exist.
    pub frame: ReferenceFrame,
    /// The camera's, from the middle of the view to its nearest edge.
    pub radius: f64,
    pub view: Projection,
    /// The parts of the screen that the page and the scale bar take.
    pub covered: Vec<Area>,
    /// Who is who, if this is our own sky, and where it is seen from.
    pub sky: Option<Sky>,
    pub observer: Option<Observer>,
}

impl<'a> Picture<'a> {
    /// What `sight` has, or what is shown of it while it `glides`.
    pub fn of(sight: Sight<'a>, glides: bool) -> Self {
        let (system, lookout, study) = (sight.system, sight.lookout, sight.camera.study);
        let view = sight.projection();
        let has_plot = study.overlays.has(Overlay::Periods);
        let plot = has_plot.then(|| plot_and_scene_areas(lookout.size)[0]);
        Self {
            world: sight.world,
            system,
            particles: system.particles(),
            featured: sight.featured(),
            massive: system.massive(),
            followed: sight.followed(),
            chosen: sight.chosen(),
            study,
            frame: sight.frame(),
            radius: sight.radius(),
            view: if glides {
                lookout.glide.apply(&view)
            } else {
                view
            },
            covered: [
                &lookout.covered[..],
                &[scale_bar_area(lookout.size)],
                plot.as_slice(),
            ]
            .concat(),
            sky: Sky::of(sight.world),
            observer: sight.observer(),
        }
    }

    pub fn featured_count(&self) -> usize {
        self.featured.count(self.particles.len())
    }

    pub fn is_followed(&self, particle: &Particle) -> bool {
        self.followed
            .is_some_and(|followed| followed.id == particle.id)
    }

    pub fn is_chosen(&self, particle: &Particle) -> bool {
        self.chosen.is_some_and(|chosen| chosen.id == particle.id)
    }

    pub fn orbit_of(&self, body: &Particle) -> Option<Orbit> {
        Orbit::of(body, &self.massive, self.system.g())
    }

    /// The bodies that get arrows, if any are shown: the chosen one, or else each of a few.
    pub fn arrows(&self) -> Vec<(Particle, Arrows)> {
        let overlays = self.study.overlays;
        let bodies = match self.chosen {
            _ if !overlays.has(Overlay::Velocity) && !overlays.has(Overlay::Force) => &[],
            None if self.particles.len() <= MAX_ARROWS => &self.particles[..],
            _ => self.chosen.as_slice(),
        };
        let (g, heaviest) = (self.system.g(), self.world.scales().mass);
        let arrows = |body: &Particle| {
            (
                *body,
                Arrows::of(body, &self.massive, g, self.radius, heaviest),
            )
        };
        bodies.iter().map(arrows).collect()
    }

    /// The point that the view moves with.
    pub fn anchor(&self) -> DVec3 {
        self.followed.map_or(DVec3::ZERO, |body| body.position)
    }

    /// How close up the followed body is: from 0 while it is a dot to 1 once it fills the view.
    pub fn closeness(&self) -> f64 {
        (self.followed).map_or(0.0, |body| self.view.closeness(&body))
    }

    /// Where the way to a featured `body` is pointed, if it is. Close up, that is only done for
    /// neighbours.
    pub fn signpost(&self, body: &Particle) -> Option<DVec2> {
        let is_neighbour = |followed: Particle| {
            followed.position.distance(body.position) < NEIGHBOURHOOD * followed.radius
        };
        let is_worth_it = self.closeness() < NEAR || self.followed.is_some_and(is_neighbour);
        let pixel = self.view.project(body.position).truncate();
        signpost(&self.view.viewport, pixel, &self.covered)
            .filter(|_| is_worth_it && self.featured_count() <= MAX_SIGNPOSTS)
    }
}
