//! The dot in flight.

use super::field::{FIELD, HIT_DISTANCE, LAUNCH, OVERSHOOT};
use super::wall::Wall;
use super::well::{REACH, Well, effective_wells};
use crate::{Body, first_contact};
use glam::DVec2;

/// The length of a step, in seconds.
pub const DT: f64 = 1.0 / 60.0;
/// A flight still going after this many steps (15 s) is a miss.
pub const MAX_STEPS: u32 = 900;

/// Tests are skipped only this far from anything, in px: far more than rounding adds up to.
const SAFETY: f64 = 0.01;

/// How a flight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The dot touched the target: a win.
    Target,
    /// It touched a wall.
    Wall,
    /// It left the field.
    Lost,
    /// It was still flying after 15 s.
    Timeout,
}

impl Outcome {
    /// Its name in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Wall => "wall",
            Self::Lost => "lost",
            Self::Timeout => "timeout",
        }
    }
}

/// What a flight can run into.
#[derive(Clone, Copy, Debug)]
pub struct Course<'a> {
    /// The centre of the target.
    pub target: DVec2,
    /// What stands in the way.
    pub walls: &'a [Wall],
}

/// The dot under way. Play, the preview and the solver all fly this, so they cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// Where it is and how it moves, in px and px/s.
    pub dot: Body,
    /// Steps since the launch.
    pub steps: u32,
}

impl Flight {
    /// A flight that has just been launched.
    pub const START: Self = Self {
        dot: LAUNCH,
        steps: 0,
    };

    /// Flies one step. A dot that touches something stops at the point of contact.
    pub fn step<'a>(&mut self, course: impl Into<Course<'a>>, wells: &[Well]) -> Option<Outcome> {
        self.step_on(course.into(), wells)
    }

    /// Flies to the end. It gives the same bits as [`step`](Self::step), but leaves out the tests
    /// that cannot come true (conservative advancement).
    pub fn finish<'a>(&mut self, course: impl Into<Course<'a>>, wells: &[Well]) -> Outcome {
        self.finish_on(course.into(), wells)
    }

    // These two are not generic, so that they are compiled with this crate, for speed.
    fn step_on(&mut self, course: Course, wells: &[Well]) -> Option<Outcome> {
        self.kick(wells);
        self.drift(course)
    }

    fn finish_on(&mut self, course: Course, wells: &[Well]) -> Outcome {
        // Nothing lies within `room` of `anchor` along both axes.
        let (mut anchor, mut room) = (DVec2::ZERO, 0.0);
        loop {
            let is_pulled = self.kick(wells);
            let next = self.dot.position + self.dot.velocity * DT;
            if !is_pulled {
                self.coast(course, wells);
                room = 0.0;
            } else if !is_within(next - anchor, room) {
                anchor = self.dot.position;
                room = clearance(course, anchor);
            }
            if is_within(next - anchor, room) && self.steps + 1 < MAX_STEPS {
                self.dot.position = next;
                self.steps += 1;
            } else if let Some(outcome) = self.drift(course) {
                return outcome;
            } else {
                room = 0.0;
            }
        }
    }

    /// Says whether any well pulled.
    #[inline(always)]
    fn kick(&mut self, wells: &[Well]) -> bool {
        let (position, mut is_pulled) = (self.dot.position, false);
        for well in effective_wells(position, wells) {
            self.dot.velocity += well.pull(position) * DT;
            is_pulled = true;
        }
        is_pulled
    }

    fn drift(&mut self, course: Course) -> Option<Outcome> {
        self.steps += 1;
        if let Some((fraction, outcome)) = self.next_contact(course) {
            self.dot.drift(DT * fraction);
            return Some(outcome);
        }
        self.dot.drift(DT);
        if is_out_of_bounds(self.dot.position) {
            return Some(Outcome::Lost);
        }
        (self.steps >= MAX_STEPS).then_some(Outcome::Timeout)
    }

    /// Goes straight on, up to the last step before a well's reach or anything that ends a flight.
    fn coast(&mut self, course: Course, wells: &[Well]) {
        let (start, stride) = (self.dot.position, self.dot.velocity * DT);
        let edge = DVec2::select(stride.cmpgt(DVec2::ZERO), FIELD - start, start);
        let to_edge = ((edge + OVERSHOOT - SAFETY) / stride.abs()).min_element();
        let mut free = to_edge.min(f64::from(MAX_STEPS - 1 - self.steps)).max(0.0);
        let circles = wells.iter().map(|well| (well.position, REACH));
        for (centre, radius) in circles.chain([(course.target, HIT_DISTANCE)]) {
            free *= first_contact(start - centre, stride * free, radius + SAFETY).unwrap_or(1.0);
        }
        let margin = DVec2::splat(self.dot.radius + SAFETY);
        for wall in course.walls {
            free *= wall.entry(start, stride * free, margin).unwrap_or(1.0);
        }
        // One product would round differently.
        self.dot.position = (0..free as u32).fold(start, |position, _| position + stride);
        self.steps += free as u32;
    }

    /// The first thing in the way of the coming drift, and how far into the drift it is.
    #[inline]
    fn next_contact(&self, course: Course) -> Option<(f64, Outcome)> {
        let (start, motion, radius) = (self.dot.position, self.dot.velocity * DT, self.dot.radius);
        let mut first = first_contact(start - course.target, motion, HIT_DISTANCE)
            .map(|fraction| (fraction, Outcome::Target));
        for wall in course.walls {
            if let Some(fraction) = wall.first_contact(start, motion, radius)
                && first.is_none_or(|(earliest, _)| fraction < earliest)
            {
                first = Some((fraction, Outcome::Wall));
            }
        }
        first
    }
}

#[inline(always)]
fn is_within(offset: DVec2, room: f64) -> bool {
    offset.x.abs() < room && offset.y.abs() < room
}

/// How far a dot at `point` can go along both axes without ending its flight.
fn clearance(course: Course, point: DVec2) -> f64 {
    let mut room = point.min(FIELD - point).min_element() + OVERSHOOT;
    room = room.min((point - course.target).abs().max_element() - HIT_DISTANCE);
    for wall in course.walls {
        room = room.min(wall.gap(point).max_element() - LAUNCH.radius);
    }
    room - SAFETY
}

/// Whether a dot at `point` has left the field for good.
#[inline]
pub fn is_out_of_bounds(point: DVec2) -> bool {
    (point.cmplt(DVec2::splat(-OVERSHOOT)) | point.cmpgt(FIELD + OVERSHOOT)).any()
}

/// Flies from the launch to the end, showing `visit` the dot's position after each step.
pub fn fly<'a>(
    course: impl Into<Course<'a>>,
    wells: &[Well],
    mut visit: impl FnMut(DVec2),
) -> Outcome {
    let (course, mut flight) = (course.into(), Flight::START);
    loop {
        let outcome = flight.step(course, wells);
        visit(flight.dot.position);
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
}

/// How a launch with these wells ends.
pub fn predict<'a>(course: impl Into<Course<'a>>, wells: &[Well]) -> Outcome {
    let mut flight = Flight::START;
    flight.finish(course, wells)
}

/// Whether these wells bring the dot to the target.
pub fn wins<'a>(course: impl Into<Course<'a>>, wells: &[Well]) -> bool {
    predict(course, wells) == Outcome::Target
}

/// Every position of the flight, the launch point included.
pub fn path<'a>(course: impl Into<Course<'a>>, wells: &[Well]) -> Vec<DVec2> {
    let mut points = vec![LAUNCH.position];
    fly(course, wells, |point| points.push(point));
    points
}
