use glam::DVec2;

use super::laws::Laws;
use super::units::Units;
use crate::physics::Body;
use crate::physics::circles::Arena;
use crate::physics::mechanics::{Apparatus, Friction, Setup};
use crate::runtime::Result;

/// The fastest that a hand flings or drags: in pixels a frame, and in SI, widths of the box a frame.
const HAND_PIXELS: f64 = 100.0;
const HAND_WIDTHS: f64 = 0.1;

/// The box, and the laws inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayArea {
    /// What all its numbers are in.
    pub units: &'static Units,
    /// Its width and height.
    pub size: DVec2,
    /// The settings in force.
    pub laws: Laws,
}

impl PlayArea {
    /// A box as near to `size` as the units allow.
    pub fn new(units: &'static Units, size: DVec2, laws: Laws) -> Self {
        let size = size.clamp(DVec2::splat(units.side.min), DVec2::splat(units.side.max));
        Self { units, size, laws }
    }

    /// The same with the sides in `size`, which must be within their limits.
    pub(super) fn with_sides(self, size: DVec2) -> Result<Self> {
        self.units.side.check("width", size.x)?;
        self.units.side.check("height", size.y)?;
        Ok(Self { size, ..self })
    }

    /// The same, as near to `size` as it can be.
    pub fn resized(self, size: DVec2) -> Self {
        Self::new(self.units, size, self.laws)
    }

    /// As the solver takes it.
    pub fn arena(&self) -> Arena {
        let laws = &self.laws;
        Arena {
            min: DVec2::ZERO,
            max: self.size,
            y_up: self.units.is_si,
            step: self.units.step,
            gravity: if laws.track { 0.0 } else { laws.gravity },
            restitution: laws.restitution,
            wall_restitution: laws.restitution_of_walls(),
            walls: laws.walls,
            collisions: laws.collisions,
            stick: laws.stick,
            track: laws.track,
        }
    }

    /// The same with its `apparatus` and its friction, which only SI has.
    pub(super) fn setup<'a>(&self, apparatus: &'a Apparatus, is_watched: bool) -> Setup<'a> {
        let (laws, is_si) = (&self.laws, f64::from(self.units.is_si));
        Setup {
            arena: self.arena(),
            apparatus,
            friction: Friction {
                kinetic: is_si * laws.friction,
                resting: is_si * laws.friction_at_rest(),
                track_gravity: is_si * f64::from(laws.track) * laws.gravity,
            },
            is_watched,
        }
    }

    /// The point of the box that is nearest to `point`.
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        point.clamp(DVec2::ZERO, self.size)
    }

    /// The height of the track, if the balls run on one.
    pub fn track_height(&self) -> Option<f64> {
        self.laws.track.then_some(0.5 * self.size.y)
    }

    /// `body` as the walls allow it. Adding zero drops the sign of a zero, as a document does.
    pub(super) fn confined(&self, body: Body) -> Body {
        Body {
            position: self.arena().confine(body.position, body.radius),
            velocity: body.velocity + 0.0,
            ..body
        }
    }

    /// `body` as the walls and the track allow it.
    pub fn admitted(&self, mut body: Body) -> Body {
        if let Some(height) = self.track_height() {
            (body.position.y, body.velocity.y) = (height, 0.0);
        }
        self.confined(body)
    }

    /// Whether balls may lie in it as they did in `other`.
    pub(super) fn admits_as(&self, other: &Self) -> bool {
        let switches = |laws: Laws| [laws.collisions, laws.walls, laws.stick, laws.track];
        self.size == other.size && switches(self.laws) == switches(other.laws)
    }

    /// The fastest that a hand flings or drags.
    pub fn hand_speed(&self) -> f64 {
        if self.units.is_si {
            (HAND_WIDTHS * self.size.x / self.units.step).min(self.units.velocity.max)
        } else {
            HAND_PIXELS
        }
    }
}
