//! What a document asks the reader to bring about.

use super::bodies::travel;
use super::body_keys::{SIZE, exclude};
use super::energy::Energy;
use crate::physics::orbital::{Merger, Particle, System};
use crate::runtime::document::{Field, Record};
use crate::runtime::{Deadline, Events, Result};

/// Between two looks, the bodies cover these parts of the way to the goal and of its distance.
const OF_GAP: f64 = 0.25;
const OF_DISTANCE: f64 = 0.05;
/// But a look is at least this part of the time that is left, so that their number is bounded.
const OF_TIME_LEFT: f64 = 2.5e-4;

/// A rendezvous, in which one body is to come near another, or an escape from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The id of the body that is steered.
    pub body: u32,
    /// The id of the one that it is to meet or to leave.
    pub target: u32,
    /// Whether it is to get further away than `distance`, and fast enough never to fall back.
    pub is_escape: bool,
    /// How far apart their centres may be.
    pub distance: f64,
    /// How much their velocities may differ, if that matters.
    pub speed: Option<f64>,
    /// Whether that has been so at any moment up to now.
    pub is_reached: bool,
    /// The Δv of the body's burns until then.
    pub spent: f64,
    /// When it is next looked at within a step or a journey, which the frames must have no say in.
    next_look: Option<f64>,
}

impl Goal {
    /// `id_of` reads a body's name or id.
    pub(crate) fn read(goal: &Field, id_of: impl Fn(&Field) -> Result<u32>) -> Result<Self> {
        let goal = goal.fields(&[
            "body", "meets", "leaves", "distance", "speed", "reached", "spent",
        ])?;
        let is_escape = goal.get("leaves").is_some();
        if is_escape {
            exclude(&goal, &["meets", "speed"], "leaves")?;
        }
        Ok(Self {
            body: id_of(&goal.need("body")?)?,
            target: id_of(&goal.need(Self::verb(is_escape))?)?,
            is_escape,
            distance: goal.need("distance")?.number(SIZE)?,
            speed: goal.number("speed", SIZE)?,
            is_reached: goal.flag("reached")? == Some(true),
            spent: goal.number("spent", SIZE)?.unwrap_or(0.0),
            next_look: None,
        })
    }

    /// The key of its target in a document.
    pub fn verb(is_escape: bool) -> &'static str {
        if is_escape { "leaves" } else { "meets" }
    }

    pub(crate) fn write(&self) -> Record {
        Record::default()
            .with("body", self.body)
            .with(Self::verb(self.is_escape), self.target)
            .with("distance", self.distance)
            .with("speed", self.speed)
            .unless("reached", self.is_reached, false)
            .unless("spent", self.spent, 0.0)
    }

    pub(crate) fn is_met_in(&self, system: &System) -> bool {
        self.pair_in(system).is_some_and(|(body, target)| {
            let distance = body.position.distance(target.position);
            let speed = body.velocity.distance(target.velocity);
            match self.is_escape {
                true => {
                    distance >= self.distance
                        && Energy::about(&body, &target, system.g()).parts()[2] >= 0.0
                }
                false => distance <= self.distance && self.speed.is_none_or(|most| speed <= most),
            }
        })
    }

    /// Takes a look at `system`, and tells the page if it is reached there for the first time.
    pub(crate) fn judge(&mut self, system: &System, events: &mut Events) {
        self.next_look = None;
        if !self.is_reached && self.is_met_in(system) {
            self.is_reached = true;
            events.push("goal", &[("time", system.time())]);
        }
    }

    /// Like [`travel`], with looks on the way at the `goal`, if there is one. So no speed is too high
    /// for a flyby to count.
    pub(crate) fn travel(
        goal: &mut Option<Self>,
        system: &mut System,
        (time, work): (f64, u64),
        deadline: &Deadline,
        (mergers, events): (&mut Vec<Merger>, &mut Events),
    ) -> bool {
        let Some(goal) = goal else {
            return travel(system, time, work, deadline, mergers);
        };
        loop {
            let look = (goal.next_look.or_else(|| goal.look_before(time, system))).unwrap_or(time);
            goal.next_look = Some(look);
            if !travel(system, look, work, deadline, mergers) {
                return false;
            }
            goal.judge(system, events);
            if look == time || deadline.passed() {
                return look == time;
            }
        }
    }

    /// Forgets the look that it was heading for, since time is to go elsewhere.
    pub(crate) fn interrupt(&mut self) {
        self.next_look = None;
    }

    fn look_before(&self, time: f64, system: &System) -> Option<f64> {
        let (body, target) = self.pair_in(system).filter(|_| !self.is_reached)?;
        let gap = (body.position.distance(target.position) - self.distance).abs();
        let stride =
            (OF_GAP * gap + OF_DISTANCE * self.distance) / body.velocity.distance(target.velocity);
        let left = time - system.time();
        let look = system.time() + stride.max(OF_TIME_LEFT * left.abs()).copysign(left);
        (look != system.time() && (time - look) * left > 0.0).then_some(look)
    }

    fn pair_in(&self, system: &System) -> Option<(Particle, Particle)> {
        system.particle(self.body).zip(system.particle(self.target))
    }
}
