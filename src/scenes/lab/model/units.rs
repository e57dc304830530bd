//! The two systems of units, with their limits.

use crate::limits;
use crate::runtime::{Limits, STEPS_PER_SECOND};
use crate::view::kit::{Dimension, UnitSystem};

/// A system of units, and what may be given in it.
#[derive(Debug)]
pub struct Units {
    /// Its name in documents.
    pub name: &'static str,
    /// Whether y points up from the floor, and a ball has a radius of its own. Otherwise y points
    /// down from the ceiling, and the radius is the square root of the mass.
    pub is_si: bool,
    /// The time that a step covers.
    pub step: f64,
    /// Of a ball.
    pub mass: Limits,
    /// Of a ball.
    pub radius: Limits,
    /// Of each part of a velocity that is typed.
    pub velocity: Limits,
    /// Of its size.
    pub speed: Limits,
    /// Of the acceleration of free fall.
    pub gravity: Limits,
    /// Of a side of the box.
    pub side: Limits,
    /// Of the radius of the balls that the user adds.
    pub size: Limits,
    /// Worlds whose gravity can be chosen by name.
    pub worlds: &'static [(&'static str, f64)],
    /// The units in which it is told.
    pub system: UnitSystem,
}

impl PartialEq for Units {
    fn eq(&self, other: &Self) -> bool {
        self.is_si == other.is_si
    }
}

impl Units {
    /// Pixels and frames: the playground's.
    pub const PIXELS: &Self = &Self {
        name: "pixels",
        is_si: false,
        step: 1.0,
        mass: limits!(1, 100000),
        radius: limits!(1, 317),
        velocity: limits!(-1000, 1000),
        speed: limits!(0, 1000),
        gravity: limits!(0, 5),
        side: limits!(60, 16384),
        size: limits!(1, 100),
        worlds: &[],
        system: UnitSystem::Pixels,
    };

    /// Metres, kilograms and seconds.
    pub const SI: &Self = &Self {
        name: "si",
        is_si: true,
        step: 1.0 / STEPS_PER_SECOND,
        mass: limits!(0.001, 1000000),
        radius: limits!(0.001, 1000),
        velocity: limits!(-2000, 2000),
        speed: limits!(0, 2000),
        gravity: limits!(0, 300),
        side: limits!(0.1, 10000),
        size: limits!(0.001, 1000),
        worlds: &[("earth", 9.81), ("moon", 1.62), ("mars", 3.71)],
        system: UnitSystem::Si,
    };

    /// Both.
    pub const ALL: [&Self; 2] = [Self::PIXELS, Self::SI];

    /// Such as `m/s`.
    pub fn symbol(&self, dimension: Dimension) -> &'static str {
        self.system.unit_for(dimension, 0.0).symbol
    }
}
