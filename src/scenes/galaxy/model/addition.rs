//! What can join the stars: a body, a black hole, or a galaxy of its own.

use glam::DVec2;

use crate::runtime::document::{Fields, Record};
use crate::runtime::{Launch, Limits, Result};
use crate::{choices, limits};

pub const COORDINATE: Limits = limits!(-1e12, 1e12);
pub const MASS: Limits = limits!(1e-9, 1e12);
/// Of one added galaxy, and of all of them together.
pub const SHARE: Limits = limits!(0.01, 1);
pub const USUAL_SHARE: f64 = 0.25;

choices! {
    /// What an addition is.
    pub enum Missile {
        /// A point mass, which shines.
        Body = "body",
        /// A point mass, which is dark and bends the picture around it.
        BlackHole = "black-hole",
        /// A bulge and a disc of stars.
        Galaxy = "galaxy",
    }
}

choices! {
    /// Which way a disc turns on the screen.
    pub enum Spin {
        /// As the presets do.
        Clockwise = "clockwise",
        /// The other way.
        Anticlockwise = "anticlockwise",
    }
}

impl Spin {
    /// The factors that take a clockwise disc to one that turns this way.
    pub fn mirror(self) -> DVec2 {
        DVec2::new(1.0, if self == Self::Clockwise { 1.0 } else { -1.0 })
    }
}

/// What an addition is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// What it is.
    pub kind: Missile,
    /// Of a galaxy.
    pub spin: Spin,
    /// The stars of a galaxy, as a part of the count. Zero for any other.
    pub share: f64,
}

impl Form {
    /// A plain body.
    pub const BODY: Self = Self::of(Missile::Body, Spin::Clockwise, 0.0);
    /// Its keys in a document's body.
    pub const KEYS: &[&str] = &["kind", "spin", "share"];

    /// One of that `kind`. Only a galaxy takes the `spin` and the `share`.
    pub const fn of(kind: Missile, spin: Spin, share: f64) -> Self {
        let (spin, share) = match kind {
            Missile::Galaxy => (spin, share),
            _ => (Spin::Clockwise, 0.0),
        };
        Self { kind, spin, share }
    }

    /// Reads those keys.
    pub fn read(fields: &Fields) -> Result<Self> {
        Ok(Self::of(
            Missile::ALL[fields.choice("kind", Missile::NAMES)?.unwrap_or(0)],
            Spin::ALL[fields.choice("spin", Spin::NAMES)?.unwrap_or(0)],
            fields.number("share", SHARE)?.unwrap_or(USUAL_SHARE),
        ))
    }

    fn write(self, record: Record) -> Record {
        let usual = Self::of(self.kind, Spin::Clockwise, USUAL_SHARE);
        (record.unless("kind", self.kind.name(), Missile::Body.name()))
            .unless("spin", self.spin.name(), usual.spin.name())
            .unless("share", self.share, usual.share)
    }
}

/// Something that joins the stars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Addition {
    /// Its place, velocity and mass.
    pub launch: Launch,
    /// What it is made of.
    pub form: Form,
    /// Whether it came from a hand, and not from a script that chose its own step length.
    pub is_thrown: bool,
}

impl Addition {
    /// Reads a document's body, or an entry of a log.
    pub fn read(fields: &Fields) -> Result<Self> {
        Ok(Self {
            launch: Launch {
                position: fields.vector(["x", "y"], COORDINATE, DVec2::ZERO)?,
                velocity: fields.vector(["vx", "vy"], COORDINATE, DVec2::ZERO)?,
                mass: fields.need("mass")?.number(MASS)?,
            },
            form: Form::read(fields)?,
            is_thrown: fields.flag("thrown")?.unwrap_or(false),
        })
    }

    /// Adds its keys to `record`.
    pub fn write(&self, record: Record) -> Record {
        (self.form.write(record))
            .with_vector(["x", "y"], self.launch.position)
            .unless("vx", self.launch.velocity.x, 0.0)
            .unless("vy", self.launch.velocity.y, 0.0)
            .with("mass", self.launch.mass)
            .unless("thrown", self.is_thrown, false)
    }
}
