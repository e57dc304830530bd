use glam::DVec2;

use crate::{Body, kinetic_energy};

/// The box and the laws inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arena {
    /// The corner with the least x and y.
    pub min: DVec2,
    /// The opposite corner.
    pub max: DVec2,
    /// Whether y grows upwards. The solver mirrors such a box, and works with y down.
    pub y_up: bool,
    /// The time that a step covers.
    pub step: f64,
    /// Downward acceleration; never negative, and zero on a track.
    pub gravity: f64,
    /// Speed of parting over speed of approach, between circles.
    pub restitution: f64,
    /// The same for a circle and a wall.
    pub wall_restitution: f64,
    /// Whether the sides of the box stop circles.
    pub walls: bool,
    /// Whether circles meet each other.
    pub collisions: bool,
    /// Whether circles that meet move on as one.
    pub stick: bool,
    /// Whether the circles lie on one horizontal line, which they must not be nudged off.
    pub track: bool,
}

/// A side of the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wall {
    Left,
    Ceiling,
    Right,
    Floor,
}

impl Wall {
    pub const ALL: [Self; 4] = [Self::Left, Self::Ceiling, Self::Right, Self::Floor];

    /// Points out of the box.
    pub fn normal(self) -> DVec2 {
        [DVec2::NEG_X, DVec2::NEG_Y, DVec2::X, DVec2::Y][self as usize]
    }

    /// The corner of the box that it passes through.
    pub fn corner(self, arena: &Arena) -> DVec2 {
        match self {
            Self::Left | Self::Ceiling => arena.min,
            Self::Right | Self::Floor => arena.max,
        }
    }
}

impl Arena {
    /// The place nearest to `position` that the walls allow a circle of `radius`.
    pub fn confine(&self, position: DVec2, radius: f64) -> DVec2 {
        if self.walls {
            position.max(self.min + radius).min(self.max - radius)
        } else {
            position
        }
    }

    /// Whether a circle lies on the floor, where it may slide.
    pub(super) fn is_on_floor(&self, position: DVec2, velocity: DVec2, radius: f64) -> bool {
        velocity.y == 0.0 && self.walls && position.y >= self.max.y - radius
    }

    /// The energy of height, which is zero for a circle that lies on the floor.
    #[inline]
    pub fn potential_energy(&self, bodies: &[Body]) -> f64 {
        if self.gravity == 0.0 {
            return 0.0;
        }
        self.gravity
            * bodies
                .iter()
                .map(|body| self.raised_mass(body))
                .sum::<f64>()
    }

    /// The mass of `body` times its height above the floor.
    #[inline]
    pub fn raised_mass(&self, body: &Body) -> f64 {
        body.mass
            * match self.y_up {
                true => body.position.y - self.min.y - body.radius,
                false => self.max.y - body.radius - body.position.y,
            }
    }

    /// Kinetic plus potential energy.
    pub fn energy(&self, bodies: &[Body]) -> f64 {
        kinetic_energy(bodies) + self.potential_energy(bodies)
    }

    /// The same box with y the other way.
    pub(crate) fn mirrored(&self) -> Self {
        Self {
            min: self.min.with_y(0.0 - self.max.y),
            max: self.max.with_y(0.0 - self.min.y),
            y_up: !self.y_up,
            ..*self
        }
    }

    /// Whether no impact takes any energy.
    pub(crate) fn is_lossless(&self) -> bool {
        self.least_restitution() == 1.0
    }

    /// The lowest restitution that a circle can meet with.
    pub(super) fn least_restitution(&self) -> f64 {
        let walls = if self.walls {
            self.wall_restitution
        } else {
            1.0
        };
        walls.min(if self.stick { 0.0 } else { self.restitution })
    }
}

/// Turns y the other way. That loses no bits, and makes no negative zero.
pub fn mirror(vector: &mut DVec2) {
    vector.y = 0.0 - vector.y;
}
