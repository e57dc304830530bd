//! Dragging a body, or the tip of its velocity's arrow. Time stands still meanwhile.

use super::model::orbit::{Orbit, with_moons};
use super::state::{Hold, Orbits};
use super::view::picture::Picture;
use super::view::study::Overlay;
use crate::physics::orbital::Particle;
use crate::runtime::{Drag, Undo};
use glam::{DVec2, DVec3};

/// A press this many pixels from a body or from a tip takes hold of it.
const REACH: f64 = 20.0;

impl Orbits {
    /// Whether there is something to take hold of.
    pub(super) fn has_handles(&self) -> bool {
        self.camera.study.overlays.has(Overlay::Velocity)
    }

    /// Takes hold of what is nearest to `pixel`, if anything is in reach.
    pub(super) fn take_hold(&mut self, pixel: DVec2) {
        self.hold = None;
        if !self.has_handles() {
            return;
        }
        self.complete_present();
        let picture = Picture::of(self, self.world.system(), true);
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
        let Some((_, body, per_speed)) = in_reach.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let primary =
            Orbit::of(&body, &picture.massive, picture.system.g()).map(|orbit| orbit.primary);
        self.hold = Some(Hold {
            bodies: with_moons(&body, primary.as_ref(), &picture.particles),
            primary,
            per_speed,
            has_moved: false,
        });
    }

    pub(super) fn move_hold(&mut self, drag: &Drag) {
        let Some(mut hold) = self.hold.take() else {
            return;
        };
        let held = hold.bodies[0];
        if !hold.has_moved
            && self.following() == Some(held.id)
            && self.frame_in(self.world.system()).ids().is_empty()
        {
            // Or the view would run off with it.
            self.camera.offset += held.position - hold.primary.unwrap_or_default().position;
            self.camera.follows = hold.primary.map(|primary| primary.id);
            self.select(Some(held.id));
        }
        let way = self.projection().unproject_vector(drag.vector());
        let moved = hold.bodies.iter().map(|&body| match hold.per_speed {
            Some(per_speed) => Particle {
                velocity: body.velocity + way / per_speed,
                ..body
            },
            None => Particle {
                position: body.position + way,
                ..body
            },
        });
        let moved: Vec<Particle> = moved.collect();
        if moved.iter().all(Particle::is_sound) {
            if !std::mem::replace(&mut hold.has_moved, true) {
                self.undo.end_adjusting();
            }
            self.begin_adjusting();
            self.cut_trails(&moved);
            self.edit(|world| world.put(&moved));
        }
        self.hold = Some(hold);
    }

    /// Lets go, and puts things back if the drag `is_cancelled`.
    pub(super) fn end_hold(&mut self, is_cancelled: bool) {
        if self.hold.take().is_some_and(|hold| hold.has_moved) && is_cancelled {
            self.undo();
        }
    }
}
