//! Who circles whom. Gravity does not care, but a reader of the scene does.

use crate::physics::orbital::{Conic, Particle};
use crate::physics::{Body, momentum, total_mass};
use glam::DVec2;

/// A body's present orbit.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// The body that it circles.
    pub primary: Particle,
    /// The orbit of the body with its moons, about the primary with all that lies in between.
    /// Taken that way, the Moon does not rock Earth's year, nor Jupiter Neptune's.
    pub conic: Conic,
    /// The other bodies' pull on the pair, as a part of the pair's own.
    disturbance: f64,
    /// The body's share of the pair's mass.
    share: f64,
}

/// The body, at least as heavy as `body`, whose tide is strongest where `body` is.
pub fn primary_of(body: &Body, particles: &[Particle]) -> Option<Particle> {
    let candidates = particles.iter().filter(|other| {
        other.body.position != body.position && other.body.mass >= body.mass.max(f64::MIN_POSITIVE)
    });
    let strongest = |a: &&Particle, b: &&Particle| {
        tide(&a.body, body.position).total_cmp(&tide(&b.body, body.position))
    };
    candidates.max_by(strongest).copied()
}

impl Orbit {
    /// The orbit of `particle`, unless it is the heaviest of `particles`.
    pub fn of(particle: &Particle, particles: &[Particle], g: f64) -> Option<Self> {
        let body = &particle.body;
        let primary = primary_of(body, particles)?;
        let distance_squared = body.position.distance_squared(primary.body.position);
        let (mut inner, mut outer, mut disturbance) = (vec![primary.body], vec![*body], 0.0);
        for other in particles {
            if other.id == particle.id || other.id == primary.id {
                continue;
            }
            let other = &other.body;
            let at = other.position;
            if other.mass < body.mass && tide(body, at) > tide(&primary.body, at) {
                outer.push(*other);
            } else if other.mass.abs() < 0.1 * primary.body.mass
                && at.distance_squared(primary.body.position) < distance_squared
            {
                inner.push(*other);
            } else {
                let pull = |on: DVec2| (at - on) * tide(other, on);
                disturbance += (pull(body.position) - pull(primary.body.position)).length();
            }
        }
        let (inner, outer) = (lump(&inner), lump(&outer));
        let mass = inner.mass + outer.mass;
        let (offset, velocity) = (
            outer.position - inner.position,
            outer.velocity - inner.velocity,
        );
        Some(Self {
            primary,
            conic: Conic::new(offset, velocity, g * mass),
            disturbance: disturbance * distance_squared / mass,
            share: outer.mass / mass,
        })
    }

    /// Whether the conic is near enough to the truth for its period and shape to mean something.
    pub fn is_meaningful(&self) -> bool {
        self.disturbance < 0.3
    }

    /// Whether the primary holds so still, and the others pull so little, that the body will be seen
    /// to trace the conic.
    pub fn is_steady(&self) -> bool {
        self.disturbance < 0.05 && self.share < 0.1
    }
}

fn tide(source: &Body, at: DVec2) -> f64 {
    let distance = source.position.distance(at);
    source.mass / (distance * distance * distance)
}

/// One body at the centre of mass of `bodies`; the first of them, if they have no such centre.
fn lump(bodies: &[Body]) -> Body {
    let mass = total_mass(bodies);
    if mass <= 0.0 {
        return bodies[0];
    }
    let moment: DVec2 = bodies.iter().map(|body| body.position * body.mass).sum();
    Body {
        position: moment / mass,
        velocity: momentum(bodies) / mass,
        mass,
        radius: 0.0,
    }
}
