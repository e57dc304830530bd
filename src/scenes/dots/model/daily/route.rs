//! The winning flight. It is drawn first, and the level is built round it.

use super::dice::Dice;
use super::week::Figure;
use crate::physics::wells::field::{FIELD, LAUNCH};
use crate::physics::wells::flight::{Course, path, wins};
use crate::physics::wells::well::Well;
use glam::DVec2;

/// A field with nothing to run into.
const EMPTY: Course = Course {
    target: DVec2::splat(-1000.0),
    walls: &[],
};
/// The flight and the wells keep this far inside the field, in px.
const MARGIN: f64 = 60.0;
/// Two wells are at least this far apart, so that each makes a turn of its own.
const SPACING: f64 = 120.0;
/// The target is at least this far from the start.
const LEAST_JOURNEY: f64 = 330.0;
/// Tries of the next well, before the wells so far are given up.
const TRIES: u32 = 40;
/// Slips that a leg has to survive, all of them.
const SLIPS: u32 = 12;

/// Wells in the order in which the dot meets them, and where they take it.
#[derive(Clone)]
pub struct Route {
    pub wells: Vec<Well>,
    pub target: DVec2,
    /// The flight through an empty field, step by step.
    track: Vec<DVec2>,
    /// The step at which the dot is abreast of the last well.
    pass: usize,
}

impl Route {
    /// A route in the shape of `figure` or of its mirror image, unless this draw leads nowhere.
    pub fn draw(figure: Figure, slip: f64, dice: &mut Dice) -> Option<Self> {
        let mut route = Self {
            wells: Vec::new(),
            target: LAUNCH.position,
            track: path(EMPTY, &[]),
            pass: 0,
        };
        let mirror = if dice.chance(50) { 1.0 } else { -1.0 };
        for (leg, turn) in figure.iter().enumerate() {
            let is_last = leg + 1 == figure.len();
            route = (0..TRIES).find_map(|_| route.extended(turn * mirror, is_last, slip, dice))?;
        }
        (route.target.distance(LAUNCH.position) >= LEAST_JOURNEY).then_some(route)
    }

    /// With one more well beside the flight, and the target some way beyond that.
    fn extended(&self, turn: f64, is_last: bool, slip: f64, dice: &mut Dice) -> Option<Self> {
        let pass = self.pass + 22 + dice.index(if self.wells.is_empty() { 96 } else { 50 });
        let heading = heading_at(&self.track, pass)?;
        let (sharpest, least_turn) = sharpest_turn(turn.abs());
        let beside =
            self.track[pass] + heading.perp() * turn.signum() * (sharpest + dice.pixels(-14, 20));
        let well = Well {
            position: (beside + 0.5).floor(),
            mass: turn.abs(),
        };
        let is_crowded = |other: &Well| other.position.distance(well.position) < SPACING;
        if !is_inside(well.position)
            || self.wells.iter().any(is_crowded)
            || self.track[..self.pass].iter().any(|&at| well.reaches(at))
        {
            return None;
        }

        let wells = [&self.wells[..], &[well]].concat();
        let track = path(EMPTY, &wells);
        let is_free = |&at: &DVec2| !well.reaches(at);
        let exit = pass + track.get(pass..)?.iter().position(is_free)?;
        let end = exit + if is_last { 6 + dice.index(70) } else { 12 };
        let target = (*track.get(end)? / 10.0 + 0.5).floor() * 10.0;
        let course = Course { target, walls: &[] };
        let is_good = heading_at(&track, exit)?.dot(heading) <= least_turn
            && track[10..=end].iter().all(|&at| is_inside(at))
            && track[..exit].iter().all(|at| at.distance(target) > 60.0)
            && (track[..pass].iter()).all(|at| at.distance(target) > SPACING)
            && (0..SLIPS).all(|_| wins(course, &slipped(&wells, slip, dice)));
        is_good.then_some(Self {
            wells,
            target,
            track,
            pass,
        })
    }

    /// Points of its flight and of some that slipped. Walls keep away from them.
    pub fn corridor(&self, slip: f64, dice: &mut Dice) -> Vec<DVec2> {
        let (target, walls) = (self.target, &[][..]);
        let mut points = vec![target];
        for _ in 0..6 {
            let flight = path(Course { target, walls }, &slipped(&self.wells, slip, dice));
            points.extend(flight.into_iter().step_by(3));
        }
        points
    }
}

/// `wells`, each moved by exactly `slip` px. That is harsher than a slip of up to as much.
pub fn slipped(wells: &[Well], slip: f64, dice: &mut Dice) -> Vec<Well> {
    let moved = |well: &Well| Well {
        position: well.position + unit(dice.offset(100)) * slip,
        ..*well
    };
    wells.iter().map(moved).collect()
}

/// How far beside the flight a well of this mass turns the dot most, in px; and the cosine of the
/// least turn that is asked of it: 32°, 50° or 80°. Near its sharpest turn a slip changes least, and
/// the well is hardest to do without.
fn sharpest_turn(mass: f64) -> (f64, f64) {
    match mass {
        0.5 => (48.0, 0.85),
        1.0 => (57.0, 0.64),
        _ => (72.0, 0.17),
    }
}

fn heading_at(track: &[DVec2], step: usize) -> Option<DVec2> {
    Some(unit(*track.get(step + 1)? - track[step]))
}

/// Written out, because a library may round its own in another way one day.
fn unit(vector: DVec2) -> DVec2 {
    let length = (vector.x * vector.x + vector.y * vector.y).sqrt();
    DVec2::new(vector.x / length, vector.y / length)
}

fn is_inside(point: DVec2) -> bool {
    point.min(FIELD - point).min_element() >= MARGIN
}
