use glam::DVec2;
use serde::{Deserialize, Serialize};
use wide::f64x2;

use crate::physics::Body;

/// Supports may stay this deep in each other, so that they do not flicker in and out of touch.
pub const SLOP: f64 = 0.2;
/// The part of last frame's separation that is tried again. It lets a squashed pile rise in a
/// fraction of a second, where the passes alone would take many; more makes it tremble.
const SHOVE_MEMORY: f64 = 0.8;
/// Walls are named by the numbers from here up, in the order of `WALL_NORMALS`.
const FIRST_WALL: u32 = u32::MAX - 3;
pub const WALL_NORMALS: [DVec2; 4] = [DVec2::NEG_X, DVec2::NEG_Y, DVec2::X, DVec2::Y];

/// The impulse that a support carried per substep.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub body: u32,
    /// An older circle, or a wall.
    other: u32,
    impulse: f64,
    shove: f64,
    crushed_for: u8,
}

impl Load {
    /// Renumbers this load for the removal of circle `index`, unless it goes with it.
    pub fn outlives(&mut self, index: u32) -> bool {
        let outlives = self.body != index && self.other != index;
        self.body -= u32::from(self.body > index);
        self.other -= u32::from(self.other > index && self.other < FIRST_WALL);
        outlives
    }

    pub fn is_plausible(&self) -> bool {
        (0.0..1e15).contains(&self.impulse) && (0.0..1e15).contains(&self.shove)
    }

    pub fn scale(&mut self, factor: f64) {
        self.impulse *= factor;
    }
}

/// A circle that touches, or nearly touches, an older circle or a wall.
#[derive(Clone, Copy)]
pub struct Contact {
    /// From `body` towards `other`.
    pub normal: DVec2,
    /// Negative when they overlap.
    pub gap: f64,
    pub reduced_mass: f64,
    /// How far each of the two moves along the normal for a unit of push.
    shares: [f64; 2],
    pub impulse: f64,
    /// Mass times distance by which the two are moved apart.
    pub shove: f64,
    /// Whether it carried anything this frame.
    pub pressed: bool,
    /// The slices for which it has been too deep.
    crushed_for: u8,
    pub body: u32,
    /// A wall is the immovable body one past the last circle.
    pub other: u32,
}

impl Contact {
    /// A contact that carries nothing yet.
    pub fn new([body, other]: [usize; 2], normal: DVec2, gap: f64, inverses: &[f64]) -> Self {
        Self {
            normal,
            gap,
            reduced_mass: 1.0 / (inverses[body] + inverses[other]),
            shares: [-inverses[body], inverses[other]],
            impulse: 0.0,
            shove: 0.0,
            pressed: false,
            crushed_for: 0,
            body: body as u32,
            other: other as u32,
        }
    }

    /// Takes up the load that this support had a slice ago, if it is among its body's `loads`.
    pub fn resume(&mut self, loads: &[Load], bodies: &[Body]) {
        let other = self.lasting_name(bodies.len());
        let Some(load) = loads.iter().find(|load| load.other == other) else {
            return;
        };
        self.impulse = load.impulse;
        self.shove = load.shove * SHOVE_MEMORY;
        if self.gap < -2.0 * SLOP {
            self.crushed_for = load.crushed_for.saturating_add(1);
            // In a long row the crush runs to and fro, and stays at no contact for long.
            let is_stuck = self.crushed_for > 30 || bodies.len() > 200;
            if is_stuck && other < FIRST_WALL {
                self.buckle(bodies[self.body as usize].radius);
            }
        }
    }

    /// Tilts a support that stays crushed. A row of circles along a wall is perfectly straight, so
    /// without this nothing would squeeze out the one too many.
    fn buckle(&mut self, radius: f64) {
        if (self.normal.x * self.normal.y).abs() < 0.001 {
            let side = if self.body.is_multiple_of(2) {
                1.0
            } else {
                -1.0
            };
            let tilt = side * (2.0 * (-self.gap - 2.0 * SLOP) / radius).min(0.3);
            self.normal = (self.normal + self.normal.perp() * tilt).normalize();
        }
    }

    /// How much the gap widens when the bodies move by `motions`.
    #[inline(always)]
    pub fn opening(&self, motions: &[DVec2]) -> f64 {
        let apart = lanes(motions[self.other as usize]) - lanes(motions[self.body as usize]);
        let [x, y] = (apart * lanes(self.normal)).to_array();
        x + y
    }

    /// Shares `amount` out over the two bodies' `motions`, in inverse proportion to their masses.
    #[inline(always)]
    pub fn push(&self, amount: f64, motions: &mut [DVec2]) {
        for (index, share) in [(self.body, self.shares[0]), (self.other, self.shares[1])] {
            let motion = &mut motions[index as usize];
            let moved = lanes(*motion) + lanes(self.normal) * f64x2::splat(amount * share);
            *motion = moved.to_array().into();
        }
    }

    /// What to remember of this contact, among `count` circles.
    pub fn load(&self, count: usize) -> Load {
        Load {
            body: self.body,
            other: self.lasting_name(count),
            impulse: self.impulse,
            shove: self.shove,
            crushed_for: self.crushed_for,
        }
    }

    /// `other` under a number that stays the same when circles are added.
    fn lasting_name(&self, count: usize) -> u32 {
        if (self.other as usize) < count {
            return self.other;
        }
        let wall = WALL_NORMALS.iter().take_while(|&&n| n != self.normal);
        FIRST_WALL + wall.count() as u32
    }
}

#[inline(always)]
fn lanes(vector: DVec2) -> f64x2 {
    vector.to_array().into()
}
