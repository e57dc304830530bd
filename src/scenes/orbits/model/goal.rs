//! What a document asks the reader to bring about.

use super::body_keys::SIZE;
use crate::physics::orbital::System;
use crate::runtime::Result;
use crate::runtime::document::{Field, Record};

/// A rendezvous: one body is to come near another, and to keep pace with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The id of the body that is steered.
    pub body: u32,
    /// The id of the one that it is to meet.
    pub target: u32,
    /// How far apart their centres may be.
    pub distance: f64,
    /// How much their velocities may differ, if that matters.
    pub speed: Option<f64>,
    /// Whether that has been so at any moment up to now.
    pub is_reached: bool,
}

impl Goal {
    /// `id_of` reads a body's name or id.
    pub(crate) fn read(goal: &Field, id_of: impl Fn(&Field) -> Result<u32>) -> Result<Self> {
        let goal = goal.fields(&["body", "meets", "distance", "speed", "reached"])?;
        Ok(Self {
            body: id_of(&goal.need("body")?)?,
            target: id_of(&goal.need("meets")?)?,
            distance: goal.need("distance")?.number(SIZE)?,
            speed: goal.number("speed", SIZE)?,
            is_reached: goal.flag("reached")? == Some(true),
        })
    }

    pub(crate) fn write(&self) -> Record {
        Record::default()
            .with("body", self.body)
            .with("meets", self.target)
            .with("distance", self.distance)
            .with("speed", self.speed)
            .unless("reached", self.is_reached, false)
    }

    pub(crate) fn is_met_in(&self, system: &System) -> bool {
        let pair = (system.particle(self.body)).zip(system.particle(self.target));
        pair.is_some_and(|(body, target)| {
            let speed = body.velocity.distance(target.velocity);
            body.position.distance(target.position) <= self.distance
                && self.speed.is_none_or(|most| speed <= most)
        })
    }
}
