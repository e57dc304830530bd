use super::label::Label;
use crate::limits;
use crate::physics::orbital::{Gravity, Particle};
use crate::runtime::{Limits, Result};
use glam::DVec3;

/// The most bodies in a scene.
pub const MAX_BODIES: usize = 50_000;

/// A body's numbers as `bodies()` lists them, and what each may be.
pub const COLUMNS: [(&str, Limits); 6] = [
    ("x", limits!(-1e30, 1e30)),
    ("y", limits!(-1e30, 1e30)),
    ("vx", limits!(-1e20, 1e20)),
    ("vy", limits!(-1e20, 1e20)),
    ("mass", limits!(-1e60, 1e60)),
    ("radius", limits!(0, 1e30)),
];
/// What the gravitational constant may be.
pub const G_LIMITS: Limits = limits!(0, 1e20);
/// What the half-width of the first view may be.
pub const VIEW_LIMITS: Limits = limits!(1e-20, 1e31);

/// A scene as a preset or a file describes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The law that its bodies follow.
    pub gravity: Gravity,
    /// Its bodies, in order of id.
    pub bodies: Vec<(Particle, Label)>,
    /// The half-width of the first view, about the origin. Without it the view fits the bodies.
    pub view_radius: Option<f64>,
    /// Simulated time per second. Without it the speed is chosen to suit the bodies.
    pub warp: Option<f64>,
    /// Whether time zero is J2000, so that times are dates.
    pub is_dated: bool,
}

impl Setup {
    /// An empty scene.
    pub fn new(g: f64) -> Self {
        Self {
            gravity: Gravity::newtonian(g),
            bodies: Vec::new(),
            view_radius: None,
            warp: None,
            is_dated: false,
        }
    }

    /// Adds a body in the xy plane from its `x, y, vx, vy, mass, radius`.
    pub fn push(&mut self, name: &str, row: [f64; 6]) {
        let body = body_from(row);
        self.push_in_space(name, body.mass, body.radius, body.position, body.velocity);
    }

    /// Adds a body anywhere.
    pub fn push_in_space(
        &mut self,
        name: &str,
        mass: f64,
        radius: f64,
        position: DVec3,
        velocity: DVec3,
    ) {
        let id = self.bodies.last().map_or(0, |(last, _)| last.id + 1);
        let particle = Particle {
            id,
            position,
            velocity,
            mass,
            radius,
        };
        self.bodies.push((particle, Label::new(name, id as usize)));
    }

    /// Its bodies without their labels.
    pub fn particles(&self) -> Vec<Particle> {
        self.bodies.iter().map(|(particle, _)| *particle).collect()
    }

    /// Moves all bodies alike, so that their centre of mass rests at the origin.
    pub fn bring_to_rest(&mut self) {
        let centre = Particle::centre_of_mass(&self.particles());
        for (particle, _) in &mut self.bodies {
            *particle = particle.relative_to(&centre);
        }
    }
}

/// The body with these numbers, or an error that names the first one out of range.
pub fn checked_body(row: [f64; 6]) -> Result<Particle> {
    for ((name, limits), value) in COLUMNS.iter().zip(row) {
        limits.check(name, value)?;
    }
    Ok(body_from(row))
}

/// The numbers of [`COLUMNS`].
pub fn row_of(body: &Particle) -> [f64; 6] {
    let (p, v) = (body.position, body.velocity);
    [p.x, p.y, v.x, v.y, body.mass, body.radius]
}

fn body_from([x, y, vx, vy, mass, radius]: [f64; 6]) -> Particle {
    Particle {
        id: 0,
        position: DVec3::new(x, y, 0.0),
        velocity: DVec3::new(vx, vy, 0.0),
        mass,
        radius,
    }
}
