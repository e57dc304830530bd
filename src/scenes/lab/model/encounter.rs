//! A collision, for the before-and-after table.

use glam::DVec2;

use super::balls::Balls;
use super::quantity::{Sample, angle_of};
use crate::physics::circles::Party;

/// A speed below this share of another is rest.
const ROUNDING: f64 = 1e-9;

/// A ball in an [`Encounter`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side {
    /// Which ball.
    pub id: u32,
    /// Its mass at the time.
    pub mass: f64,
    /// Its velocity before and after.
    pub velocities: [DVec2; 2],
}

impl Side {
    /// Its motion before and after.
    pub fn samples(&self) -> [Sample; 2] {
        self.velocities
            .map(|velocity| Sample::moving(self.mass, velocity))
    }
}

/// All impacts between balls at one instant, or an explosion.
#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    /// When it happened, in frames.
    pub frame: f64,
    /// In order of id.
    pub sides: Vec<Side>,
}

impl Encounter {
    /// That of `parties`, which are among `balls`.
    pub(super) fn new(frame: f64, parties: &[Party], balls: &Balls) -> Self {
        let side = |party: &Party| Side {
            id: balls.ids()[party.index],
            mass: balls.bodies()[party.index].mass,
            velocities: [party.before, party.after],
        };
        // By insertion, because they are few and any sort costs kilobytes of wasm.
        let mut sides: Vec<Side> = Vec::new();
        for next in parties.iter().map(side) {
            sides.insert(sides.partition_point(|side| side.id < next.id), next);
        }
        Self { frame, sides }
    }

    /// The angle between the paths of two balls afterwards, in degrees, if both move.
    pub fn parting(&self) -> Option<f64> {
        let [first, second] = <&[Side; 2]>::try_from(&self.sides[..])
            .ok()?
            .map(|side| side.velocities[1]);
        let slowest = ROUNDING * (first.length() + second.length());
        let turn = DVec2::new(first.dot(second), first.perp_dot(second).abs());
        (first.length().min(second.length()) > slowest).then(|| angle_of(turn))
    }

    /// All its balls together, before and after.
    pub fn sums(&self) -> [Sample; 2] {
        [0, 1].map(|moment| Sample::sum(self.sides.iter().map(|side| side.samples()[moment])))
    }
}
