//! New values for some of what a ball has.

use glam::DVec2;

use super::labels::Label;
use super::units::Units;
use crate::physics::Body;
use crate::runtime::document::Words;
use crate::runtime::{Error, Kind, Result, Table};
use crate::view::CssColour;
use crate::{limits, properties};

const PLACE: Kind = Kind::Number(limits!(-1e9, 1e9));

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
        self.check(units)?;
        let vector = |x: Option<f64>, y: Option<f64>, old: DVec2| {
            DVec2::new(x.unwrap_or(old.x), y.unwrap_or(old.y))
        };
        let mass = self.mass.unwrap_or(body.mass);
        Ok(Body {
            position: vector(self.x, self.y, body.position),
            velocity: vector(self.vx, self.vy, body.velocity),
            mass,
            radius: match units.is_si {
                true => self.radius.unwrap_or(body.radius),
                false => mass.sqrt(),
            },
        })
    }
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
