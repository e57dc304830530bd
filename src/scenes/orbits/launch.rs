//! What a drag launches, and where that will go.

use super::orbit::primary_of;
use super::setup::checked_body;
use super::world::{TIME_LIMITS, World, find, travel};
use crate::physics::Body;
use crate::physics::orbital::{Particle, System};
use crate::runtime::{Deadline, Drag};
use crate::view::Viewport;
use glam::DVec2;
use std::f64::consts::{PI, TAU};

/// A drag of this many pixels gives the speed of a circular orbit.
pub(super) const CIRCULAR_DRAG: f64 = 80.0;
const MAX_POINTS: usize = 1500;
const MAX_WORK: u64 = 200_000_000;

/// A launch being aimed, and its forecast. The forecast is the real simulation, run ahead on a
/// copy, and time stands still meanwhile, so it is exactly what will happen.
#[derive(Clone, Debug)]
pub(super) struct Aim {
    pub particle: Particle,
    /// The speed that the drag gives it, on top of its primary's.
    pub speed: f64,
    /// Its places to come, measured from the followed body if there is one.
    pub path: Vec<DVec2>,
    /// The places on the path after which it merges. It goes on if it is the heavier body.
    pub crashes: Vec<DVec2>,
    frame: Option<u32>,
    future: System,
    /// The time for which the next place is wanted, until the forecast is complete.
    next: Option<f64>,
    span: f64,
    end: f64,
    last_work: u64,
}

impl Aim {
    /// The launch of `mass` that `drag` asks for, unless the world has no room for it.
    pub fn new(
        world: &World,
        drag: &Drag,
        viewport: &Viewport,
        mass: f64,
        frame: Option<u32>,
    ) -> Option<Self> {
        let (system, particles) = (world.system(), world.system().particles());
        let mut body = Body {
            position: viewport.to_world(drag.from),
            velocity: DVec2::ZERO,
            mass: 0.0,
            radius: 0.0,
        };
        let primary = primary_of(&body, &particles).filter(|_| system.g() > 0.0);
        // With nothing to circle, the same drag crosses its own length in a second.
        let (mut distance, mut circular) =
            (0.0, CIRCULAR_DRAG / viewport.scale / world.character().warp);
        if let Some(Particle { body: primary, .. }) = primary {
            distance = primary.position.distance(body.position);
            circular = (system.g() * (primary.mass + mass) / distance).sqrt();
            body.velocity = primary.velocity;
        }
        let direction = 1f64.copysign(world.warp());
        let thrown =
            viewport.vector_to_world(drag.vector()) * viewport.scale * (circular / CIRCULAR_DRAG);
        body.velocity += thrown * direction;
        body.mass = mass;
        if particles.iter().any(|other| other.body.radius > 0.0) && world.is_si() {
            body.radius = natural_radius(mass);
        }
        let particle = Particle {
            id: world.free_id()?,
            body: checked_body(body.to_row()).ok()?,
        };
        let mut future = system.clone();
        future.particles_mut().push(particle);
        let span = direction * 2.0 * TAU * distance.max(30.0 / viewport.scale) / circular;
        Some(Self {
            particle,
            speed: thrown.length(),
            path: Vec::new(),
            crashes: Vec::new(),
            frame,
            next: Some(system.time()),
            span,
            end: (system.time() + span).clamp(TIME_LIMITS.min, TIME_LIMITS.max),
            last_work: system.work() + MAX_WORK,
            future,
        })
    }

    /// Lengthens the path until `deadline`. Returns whether there was any left to do.
    pub fn forecast(&mut self, deadline: &Deadline) -> bool {
        let unfinished = self.next.is_some();
        let mut mergers = Vec::new();
        while let Some(time) = self.next {
            let arrived = travel(
                &mut self.future,
                time,
                self.last_work,
                deadline,
                &mut mergers,
            );
            let id = self.particle.id;
            if (mergers.drain(..)).any(|merger| [merger.absorbed, merger.survivor].contains(&id)) {
                self.crashes.extend(self.path.last());
            }
            if self.future.work() >= self.last_work {
                self.next = None;
            } else if arrived {
                self.next = self.add_point();
            }
            if deadline.passed() {
                break;
            }
        }
        unfinished
    }

    /// Notes the present place, and returns the time of the next: soon where the path bends.
    fn add_point(&mut self) -> Option<f64> {
        let particles = self.future.particles();
        let body = find(&particles, self.particle.id)?.body;
        let origin = match self.frame {
            Some(id) => find(&particles, id)?.body.position,
            None => DVec2::ZERO,
        };
        self.path.push(body.position - origin);
        let bend = primary_of(&Body { mass: 0.0, ..body }, &particles).map(|primary| {
            primary.body.position.distance(body.position)
                / primary.body.velocity.distance(body.velocity)
        });
        let stride = (self.span.abs() / 300.0).min(0.06 * bend.unwrap_or(f64::INFINITY));
        let next = self.future.time() + stride.copysign(self.span);
        (self.path.len() < MAX_POINTS && (self.end - next) * self.span > 0.0).then_some(next)
    }
}

/// The radius of rock, or from ten Earths up of gas, of this many kilograms.
fn natural_radius(mass: f64) -> f64 {
    let density = if mass < 6e25 { 5000.0 } else { 1400.0 };
    libm::cbrt(mass / (density * 4.0 / 3.0 * PI))
}
