//! Dragging a body, or the tip of its velocity's arrow.

use super::editor::Editor;
use crate::physics::orbital::Particle;
use crate::runtime::Drag;
use crate::scenes::orbits::model::{DRAG, Orbit, with_moons};
use crate::scenes::orbits::view::{Looking, Picture};
use glam::{DVec2, DVec3};

/// A press this many pixels from a body or from a tip takes hold of it.
const REACH: f64 = 20.0;

/// A body that is being dragged, or whose velocity is.
#[derive(Clone)]
pub struct Hold {
    /// It and its moons, as they were.
    bodies: Vec<Particle>,
    orbit: Option<Orbit>,
    /// The scale of the velocity's arrow, if it is the tip that is held.
    per_speed: Option<f64>,
    has_moved: bool,
}

impl Hold {
    /// Takes hold of what is nearest to `pixel`, if anything is in reach.
    pub fn at(pixel: DVec2, picture: &Picture) -> Option<Self> {
        let miss = |point: DVec3| picture.view.project(point).truncate().distance(pixel);
        let handles = picture.arrows().into_iter().flat_map(|(body, arrows)| {
            let tip = (
                miss(body.position + arrows.velocity),
                body,
                Some(arrows.per_speed),
            );
            // A frame would move along with the body that it is made of.
            let is_free = !picture.frame.ids().contains(&body.id);
            [
                (arrows.per_speed > 0.0).then_some(tip),
                is_free.then_some((miss(body.position), body, None)),
            ]
        });
        let in_reach = handles.flatten().filter(|(miss, ..)| *miss < REACH);
        let (_, body, per_speed) = in_reach.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let orbit = picture.orbit_of(&body);
        let primary = orbit.map(|orbit| orbit.primary);
        Some(Self {
            bodies: with_moons(&body, primary.as_ref(), &picture.particles),
            orbit,
            per_speed,
            has_moved: false,
        })
    }

    /// Each move takes the place of the one before, so that the log gets one entry for the drag.
    pub fn follow(&mut self, drag: &Drag, view: &mut Looking) {
        if !self.has_moved {
            self.keep_view_still(view);
            view.run.end_adjusting();
        }
        let way = view.sight().projection().unproject_vector(drag.vector());
        let (shift, push) = match self.per_speed {
            Some(per_speed) => (DVec3::ZERO, way / per_speed),
            None => (way, self.push_that_keeps_shape(way).unwrap_or_default()),
        };
        let moved = self.bodies.iter().map(|&body| Particle {
            position: body.position + shift,
            velocity: body.velocity + push,
            ..body
        });
        self.put_back(view);
        self.has_moved |= Editor::by_hand(view.run).drag(moved.collect()).is_ok();
    }

    pub fn put_back(&self, view: &mut Looking) {
        if self.has_moved {
            view.run.retract(DRAG);
        }
    }

    /// The change of velocity with which its orbit only grows or shrinks and turns, once it has been
    /// moved by `way`. At its old speed it would escape from twice as far out.
    fn push_that_keeps_shape(&self, way: DVec3) -> Option<DVec3> {
        let conic = self.orbit.filter(Orbit::is_about_one)?.conic;
        let (from, to) = (conic.offset, conic.offset + way);
        let (spin, outward) = (conic.angular_momentum(), to.try_normalize()?);
        let onward = spin.cross(to).normalize_or_zero();
        let turned = outward * from.dot(conic.velocity) + onward * spin.length();
        Some(turned / (from.length() * to.length()).sqrt() - conic.velocity)
    }

    /// A view that follows the held body would run off with it.
    fn keep_view_still(&self, view: &mut Looking) {
        let (held, sight) = (self.bodies[0], view.sight());
        if sight.following() == Some(held.id) && sight.frame().ids().is_empty() {
            let (camera, primary) = (&mut view.run.view, self.orbit.map(|orbit| orbit.primary));
            camera.offset += held.position - primary.unwrap_or_default().position;
            camera.follows = primary.map(|primary| primary.id);
            view.select(Some(held.id));
        }
    }
}
