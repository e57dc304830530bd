//! What keeps a circle from going somewhere: a wall, a ramp, another circle or a rope.

use glam::DVec2;

use super::series::{Curve, Series, TERMS};
use super::sign::Surface;
use super::skyline::Row;
use crate::apparatus::Ramp;

/// A gap below this share of a radius, or of a rope's length, is none.
const TOUCHING: f64 = 1e-9;
/// Nor is one below this share of a coordinate.
const ROUNDING: f64 = 1e-14;

/// What is on the far side of a [`Contact`].
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The floor, the track or a wall.
    Plane(Surface),
    Ramp(Ramp),
    Ball,
    /// The link with this number.
    Rope(u32),
}

/// What a contact does between two events.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Nothing.
    Idle,
    /// It presses, and static friction holds it still.
    Sticks,
    /// It presses, and slides this way along its tangent: 1 or −1.
    Slides(f64),
}

/// A gap that must not become negative.
#[derive(Clone, Copy)]
pub struct Contact {
    pub kind: Kind,
    /// Two of the island's balls. The second may be the ground.
    pub balls: [usize; 2],
    /// What is fixed lies at this point, seen from the ground.
    pub point: DVec2,
    /// The distance at which it closes.
    pub reach: f64,
    /// The way in which it pushes the first ball.
    pub normal: DVec2,
    /// How fast that turns for each metre that the ball moves sideways. Zero for what is flat.
    pub curvature: f64,
    pub gap: f64,
    /// The greatest gap at which it touches.
    pub tolerance: f64,
    pub mode: Mode,
    /// The μ in force.
    pub friction: f64,
    /// Its force along the normal, and that of static friction along the tangent.
    pub forces: [Series; 2],
    /// The direction of the first of those, with sliding friction.
    pub push: Curve,
}

impl Contact {
    /// One that has yet to be measured.
    pub fn new(kind: Kind, balls: [usize; 2], point: DVec2, reach: f64, normal: DVec2) -> Self {
        Self {
            kind,
            balls,
            point,
            reach,
            normal,
            curvature: 0.0,
            gap: 0.0,
            tolerance: 0.0,
            mode: Mode::Idle,
            friction: 0.0,
            forces: [[0.0; TERMS]; 2],
            push: [DVec2::ZERO; TERMS],
        }
    }

    /// Brings its geometry up to the positions of its balls.
    #[inline(never)]
    pub fn measure(&mut self, [first, second]: [DVec2; 2]) {
        let mut is_round = !matches!(self.kind, Kind::Plane(_));
        if let Kind::Ramp(ramp) = self.kind {
            let share = ramp.share(first);
            is_round = !(0.0..=1.0).contains(&share);
            (self.point, self.normal) = (ramp.0[usize::from(share > 0.5)], ramp.towards(first).0);
        }
        let (offset, side) = (first - second - self.point, self.side());
        self.curvature = 0.0;
        if is_round {
            self.normal = side * offset.normalize_or(DVec2::X);
            self.curvature = side / offset.length().max(TOUCHING);
        }
        self.gap = offset.dot(self.normal) - side * self.reach;
        self.tolerance = TOUCHING * self.reach + ROUNDING * first.abs().element_sum();
    }

    /// 1 if the ball must stay outside its reach, and −1 if inside.
    pub fn side(&self) -> f64 {
        if self.is_rope() { -1.0 } else { 1.0 }
    }

    pub fn is_rope(&self) -> bool {
        matches!(self.kind, Kind::Rope(_))
    }

    pub fn touches(&self) -> bool {
        self.gap <= self.tolerance
    }

    pub fn presses(&self) -> bool {
        self.mode != Mode::Idle
    }

    /// What it is with, if that is fixed and no rope.
    pub fn surface(&self) -> Option<Surface> {
        match self.kind {
            Kind::Plane(surface) => Some(surface),
            Kind::Ramp(_) => Some(Surface::Ramp),
            Kind::Ball | Kind::Rope(_) => None,
        }
    }

    /// Whether friction acts in it, if there is any.
    pub fn is_rough(&self) -> bool {
        matches!(self.surface(), Some(Surface::Floor | Surface::Ramp))
    }

    /// The way in which it slides, or zero.
    pub fn slip(&self) -> f64 {
        match self.mode {
            Mode::Slides(way) => way,
            _ => 0.0,
        }
    }

    /// A term of its `normal`, with the sliding friction that comes with that.
    pub fn tilted(&self, normal: DVec2) -> DVec2 {
        normal - normal.perp() * (self.slip() * self.friction)
    }

    /// Its equation along the normal, between these `nodes`.
    pub fn row(&self, nodes: [usize; 2], target: f64) -> Row {
        Row {
            nodes,
            along: self.normal,
            target,
            push: self.tilted(self.normal),
            size: 0.0,
        }
    }
}
