//! New values for some of what a ball has.

use glam::DVec2;

use super::labels::Label;
use super::quantity::way_of;
use super::units::Units;
use crate::physics::Body;
use crate::physics::mechanics::Load;
use crate::runtime::document::Words;
use crate::runtime::{Error, Kind, Limits, Result, Table};
use crate::view::CssColour;
use crate::{limits, properties};

const PLACE: Kind = Kind::Number(limits!(-1e9, 1e9));

/// Of each part of a push.
pub const PUSH: Limits = limits!(-1e7, 1e7);
/// Of the k of air drag.
pub const DRAG_FACTOR: Limits = limits!(0, 10000);

properties! {
    /// The numbers that can be typed for a ball. Those that are left out stay as they are.
    #[derive(Default)]
    pub struct Figures(units: &'static Units) {
        /// From the left wall.
        "x" x: Option<f64> = None, PLACE;
        /// From the floor in SI, and from the ceiling in pixels.
        "y" y: Option<f64> = None, PLACE;
        /// The velocity along x.
        "vx" vx: Option<f64> = None, Kind::Number(units.velocity);
        /// The velocity along y.
        "vy" vy: Option<f64> = None, Kind::Number(units.velocity);
        /// In pixels it sets the radius too.
        "mass" mass: Option<f64> = None, Kind::Number(units.mass);
        /// Only in SI.
        "radius" radius: Option<f64> = None, Kind::Number(units.radius);
        /// The size of the velocity. Its direction stays, or is along x if it has none.
        "speed" speed: Option<f64> = None, Kind::Number(units.speed);
        /// The direction of the velocity, in degrees up from the x axis.
        "angle" angle: Option<f64> = None, Kind::Number(limits!(-360, 360));
        /// The k of its air drag. Only in SI.
        "drag" drag: Option<f64> = None, Kind::Number(DRAG_FACTOR);
        /// Its constant force along x. Only in SI.
        "pushX" push_x: Option<f64> = None, Kind::Number(PUSH);
        /// The same along y.
        "pushY" push_y: Option<f64> = None, Kind::Number(PUSH);
    }
}

impl Figures {
    /// Only a place.
    pub fn at(position: DVec2) -> Self {
        Self {
            x: Some(position.x),
            y: Some(position.y),
            ..Self::default()
        }
    }

    /// These, with a velocity.
    pub fn moving(self, velocity: DVec2) -> Self {
        Self {
            vx: Some(velocity.x),
            vy: Some(velocity.y),
            ..self
        }
    }

    /// These, with a push.
    pub fn pushed(self, push: DVec2) -> Self {
        Self {
            push_x: Some(push.x),
            push_y: Some(push.y),
            ..self
        }
    }

    /// `load` with these in place of its own.
    pub fn over_load(&self, load: Load) -> Load {
        Load {
            push: vector(self.push_x, self.push_y, load.push) + 0.0,
            drag: self.drag.unwrap_or(load.drag),
        }
    }

    /// `velocity` with these in place of its own.
    pub fn over_velocity(&self, velocity: DVec2, units: &Units) -> Result<DVec2> {
        if self.speed.or(self.angle).is_none() {
            return Ok(vector(self.vx, self.vy, velocity));
        } else if self.vx.or(self.vy).is_some() {
            return Err(Error::argument(
                "speed",
                "given with angle, in place of vx and vy",
            ));
        }
        let way = self
            .angle
            .map_or(velocity.normalize_or(DVec2::X), |degrees| {
                way_of(if units.is_si { degrees } else { -degrees })
            });
        Ok(way * self.speed.unwrap_or(velocity.length()))
    }

    /// All that can be given of `body`.
    pub fn of(body: &Body, units: &Units) -> Self {
        Self {
            mass: Some(body.mass),
            radius: units.is_si.then_some(body.radius),
            ..Self::at(body.position).moving(body.velocity)
        }
    }

    /// `body` with these in place of its own, if they are within their limits.
    pub fn over(self, body: Body, units: &'static Units) -> Result<Body> {
        if self.radius.is_some() && !units.is_si {
            let expected = "left out: in pixels it is the square root of the mass";
            return Err(Error::argument("radius", expected));
        }
        if !units.is_si && self.over_load(Load::default()) != Load::default() {
            return Err(needs_si());
        }
        self.check(units)?;
        let mass = self.mass.unwrap_or(body.mass);
        Ok(Body {
            position: vector(self.x, self.y, body.position),
            velocity: self.over_velocity(body.velocity, units)?,
            mass,
            radius: match units.is_si {
                true => self.radius.unwrap_or(body.radius),
                false => mass.sqrt(),
            },
        })
    }
}

fn vector(x: Option<f64>, y: Option<f64>, old: DVec2) -> DVec2 {
    DVec2::new(x.unwrap_or(old.x), y.unwrap_or(old.y))
}

/// The refusal of what the playground does not have.
pub fn needs_si() -> Error {
    Error::new(
        "needs-si",
        "pushes, drag, ramps, springs and ropes need \"units\": \"si\"",
    )
}

/// A change to a ball's numbers, its label or both.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Edit {
    pub figures: Figures,
    pub name: Option<Words>,
    pub colour: Option<Option<CssColour>>,
    pub is_hidden: Option<bool>,
}

impl From<Figures> for Edit {
    fn from(figures: Figures) -> Self {
        Self {
            figures,
            ..Self::default()
        }
    }
}

impl Edit {
    /// `label` after it.
    pub fn of_label(&self, label: Label) -> Label {
        Label {
            name: self.name.clone().unwrap_or(label.name),
            colour: self.colour.clone().unwrap_or(label.colour),
            is_hidden: self.is_hidden.unwrap_or(label.is_hidden),
        }
    }
}
