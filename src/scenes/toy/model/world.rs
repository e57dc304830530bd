use super::effects::{Cause, Ripple};
use super::orb::{Orb, Role, radius_of};
use super::{forces, merging};
use crate::physics::Body;
use crate::runtime::Events;
use glam::DVec2;

/// An orb this far outside the view is gone.
const ESCAPE_MARGIN: f64 = 200.0;

/// Launching and clearing without ever stepping would otherwise pile ripples up.
const MAX_RIPPLES: usize = 4096;

/// The orbs and their effects. Coordinates are those of the view that the preset was laid out in;
/// a resize leaves them alone, so it cannot disturb the motion by a single bit.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// Oldest first.
    pub orbs: Vec<Orb>,
    pub ripples: Vec<Ripple>,
    /// The middle of the view.
    pub centre: DVec2,
    pub last_id: u32,
}

impl World {
    /// An empty view of `size`.
    pub fn new(size: DVec2) -> Self {
        Self {
            centre: size * 0.5,
            ..Self::default()
        }
    }

    /// Adds an orb to a view that reaches `range` either way from the centre.
    pub fn add(
        &mut self,
        position: DVec2,
        velocity: DVec2,
        mass: f64,
        role: Role,
        range: DVec2,
    ) -> &mut Orb {
        let velocity = if role == Role::Fixed {
            DVec2::ZERO
        } else {
            velocity
        };
        let radius = radius_of(mass);
        self.last_id = self.last_id.wrapping_add(1);
        self.orbs.push(Orb {
            id: self.last_id,
            body: Body {
                position,
                velocity,
                mass,
                radius,
            },
            role,
            look: Default::default(),
            previous: position,
            range,
            flash: 0,
            trail: Default::default(),
        });
        let last = self.orbs.len() - 1;
        &mut self.orbs[last]
    }

    pub fn clear(&mut self) {
        self.orbs.clear();
        self.ripples.clear();
    }

    /// Lets every orb go at least `range` either way from the centre.
    pub fn widen_ranges(&mut self, range: DVec2) {
        for orb in &mut self.orbs {
            orb.range = orb.range.max(range);
        }
    }

    pub fn ripple(&mut self, cause: Cause, body: &Body) {
        if self.ripples.len() < MAX_RIPPLES {
            self.ripples.push(Ripple {
                cause,
                centre: body.position,
                radius: body.radius,
                age: 0,
            });
        }
    }

    /// One frame. Events give places from `origin`.
    pub fn step(&mut self, events: &mut Events, origin: DVec2) {
        self.age_effects();
        self.kick_and_drift(&forces::accelerations(&self.orbs));
        for merge in merging::merge_touching(&mut self.orbs) {
            self.ripple(Cause::Merge, &merge.body);
            let DVec2 { x, y } = merge.body.position - origin;
            let (id, absorbed) = (merge.survivor.into(), merge.absorbed.into());
            events.push(
                "merge",
                &[
                    ("id", id),
                    ("absorbed", absorbed),
                    ("x", x),
                    ("y", y),
                    ("mass", merge.body.mass),
                ],
            );
        }
        self.cull();
    }

    fn age_effects(&mut self) {
        for orb in &mut self.orbs {
            orb.flash = orb.flash.saturating_sub(1);
        }
        self.ripples.retain_mut(|ripple| {
            ripple.age += 1;
            ripple.age < ripple.cause.life()
        });
    }

    fn kick_and_drift(&mut self, accelerations: &[DVec2]) {
        for (orb, &acceleration) in self.orbs.iter_mut().zip(accelerations) {
            if orb.role != Role::Fixed {
                orb.previous = orb.body.position;
                orb.body.kick(acceleration, 1.0);
                orb.body.drift(1.0);
                orb.trail.push(orb.body.position);
            }
        }
    }

    fn cull(&mut self) {
        self.orbs.retain(|orb| {
            let distance = (orb.body.position - self.centre).abs();
            orb.role == Role::Fixed || distance.cmple(orb.range + ESCAPE_MARGIN).all()
        });
    }
}
