//! Making a body, changing it and removing it. Each can be undone.

use super::format::document::read_change;
use super::model::orbit::Orbit;
use super::model::setup::COLUMNS;
use super::state::Orbits;
use super::studying::centre_of_interest;
use super::view::reference::ReferenceFrame;
use crate::physics::orbital::Particle;
use crate::physics::{GOLDEN_ANGLE, direction};
use crate::runtime::Result;
use crate::runtime::document::Value;

/// A new body starts at this part of the way to the edge of the view, where there is room for that.
const PART_OF_VIEW: f64 = 0.7;
/// There is room from this many radii of its primary, up to this part of that one's Hill sphere.
const CLEAR_OF_SURFACE: f64 = 1.5;
const PART_OF_HILL_SPHERE: f64 = 0.3;

impl Orbits {
    /// Adds a named body of `mass` on a circular orbit that is in view: about the followed body if
    /// the view is close enough to that, or else about its primary. Returns its id, unless full.
    pub fn create(&mut self, mass: f64) -> Result<Option<u32>> {
        COLUMNS[4].1.check("mass", mass)?;
        self.complete_present();
        let (system, view) = (self.world.system(), self.projection());
        let (massive, g) = (system.massive(), system.g());
        let distance = PART_OF_VIEW * self.camera.radius;
        let holds = |host: &Particle| {
            let hill = |orbit: Orbit| {
                orbit.conic.offset.length() * libm::cbrt(host.mass / (3.0 * orbit.primary.mass))
            };
            host.mass > mass
                && Orbit::of(host, &massive, g)
                    .is_none_or(|orbit| distance < PART_OF_HILL_SPHERE * hill(orbit))
        };
        let followed = self.subject(system);
        let primary = followed
            .filter(holds)
            .or_else(|| centre_of_interest(followed, &massive, g));
        let mut body = Particle {
            position: view.focus,
            mass,
            radius: self.world.natural_radius(mass),
            ..Particle::default()
        };
        if let Some(primary) = primary {
            let distance = distance.max(CLEAR_OF_SURFACE * (primary.radius + body.radius));
            let outward = direction(GOLDEN_ANGLE * f64::from(self.world.next_id()));
            let speed = (g * (primary.mass + mass) / distance).max(0.0).sqrt();
            body.position = primary.position + (outward * distance).extend(0.0);
            body.velocity = primary.velocity + (outward.perp() * speed).extend(0.0);
        }
        Ok(body.is_sound().then(|| self.launch_named(body)).flatten())
    }

    /// Changes the body `id` by the keys of a body in a document. What they leave out stays.
    pub fn change(&mut self, id: u32, changes: &Value) -> Result<()> {
        self.complete_present();
        let change = read_change(changes, self.world.body(id)?, &self.world)?;
        if change.bodies.is_empty() && change.label == *self.world.label(id) {
            return Ok(());
        }
        self.begin_action();
        self.cut_trails(&change.bodies);
        self.edit(|world| {
            world.relabel(id, change.label);
            world.put(&change.bodies);
        });
        Ok(())
    }

    /// Call it before `bodies` are put in: a jump to another place is no part of a path.
    pub(super) fn cut_trails(&mut self, bodies: &[Particle]) {
        let system = self.world.system();
        let jumps = |body: &&Particle| {
            (system.particle(body.id)).is_some_and(|old| old.position != body.position)
        };
        let ids = bodies.iter().filter(jumps).map(|body| body.id).collect();
        self.trails.forget(&ids);
    }

    /// Removes the body `id`. A view that followed it stays where it is.
    pub fn remove(&mut self, id: u32) -> Result<()> {
        self.complete_present();
        self.world.body(id)?;
        if self.following() == Some(id) {
            self.camera.study.frame = ReferenceFrame::Still;
            self.let_go();
        }
        self.begin_action();
        self.edit(|world| {
            world.remove(vec![id]);
            world.finish_editing();
        });
        Ok(())
    }
}
