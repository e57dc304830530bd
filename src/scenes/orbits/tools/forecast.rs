//! Where a body will go. It is the real simulation, run ahead on a copy, so it is exactly what will
//! happen if nothing else is changed.

use crate::physics::orbital::{Conic, Merger, Particle, System};
use crate::runtime::Deadline;
use crate::scenes::orbits::model::{Goal, Orbit, TIME_LIMITS, strongest_tide, travel};
use crate::scenes::orbits::sky::Scout;
use crate::scenes::orbits::view::Reference;
use glam::DVec3;
use std::f64::consts::TAU;

const MAX_POINTS: usize = 1500;
const MAX_WORK: u64 = 200_000_000;
/// A stride is at most this part of the whole, this many radians of the path's bend, and this part
/// of the way to the target.
const OF_SPAN: f64 = 1.0 / 300.0;
const OF_BEND: f64 = 0.06;
const OF_WAY: f64 = 0.25;
/// Among more bodies than this, finding a moment between two points would hold up a frame.
const MOST_TO_REFINE: usize = 500;
/// It covers a closed orbit once, but no more than this many circular orbits at the present distance,
/// and an open one for this many.
const MOST_TURNS: f64 = 500.0;
const OPEN_TURNS: f64 = 4.0;
/// An approach that is under way at the end is followed for this many times as long.
const MOST_SPANS: f64 = 3.0;
/// A body has escaped this many Hill radii from its primary, and is rid of its pull at this many.
const ESCAPED: f64 = 1.5;
const FREE: f64 = 8.0;

/// A point, as each of a forecast's references measures it.
pub type Place = [DVec3; 2];

/// What a forecast follows, and what it looks out for. Bodies go by their ids.
#[derive(Clone, Copy, Default)]
pub struct Subject {
    pub id: u32,
    pub primary: Option<u32>,
    /// The radius of the primary's Hill sphere, if it circles something that the body may escape to.
    pub hill: Option<f64>,
    pub target: Option<u32>,
    pub goal: Option<Goal>,
    /// What places are measured from: near the primary, and after an escape.
    pub references: [Reference; 2],
}

/// A moment at which the body is nearest to another, or furthest from it.
#[derive(Clone, Copy)]
pub struct Passing {
    /// When that is.
    pub time: f64,
    /// The body and the other one then.
    pub bodies: [Particle; 2],
    pub(crate) places: [Place; 2],
}

impl Passing {
    /// How far apart their centres are.
    pub fn distance(&self) -> f64 {
        self.bodies[0].position.distance(self.bodies[1].position)
    }
}

/// What a forecast has found so far.
#[derive(Clone, Default)]
pub struct Outlook {
    /// The body once it has left its primary, and the orbit that it then has.
    pub onward: Option<(Particle, Orbit)>,
    /// Its closest approach to the target.
    pub closest: Option<Passing>,
    /// The id of the first body that it strikes.
    pub strikes: Option<u32>,
    /// Whether it reaches the scene's goal.
    pub reaches_goal: bool,
    /// Its first near point and far point about the primary.
    pub(crate) apsides: [Option<Passing>; 2],
    /// The places on the path after which it merges. It goes on if it is the heavier body.
    pub(crate) crashes: Vec<Place>,
    /// How many points of the path lie behind it once it is rid of the primary.
    pub(crate) points_to_freedom: Option<usize>,
}

/// A path that grows until it is complete.
#[derive(Clone)]
pub struct Forecast {
    pub(crate) subject: Subject,
    pub(crate) path: Vec<Place>,
    /// What happens on it.
    pub outlook: Outlook,
    future: System,
    /// The system at the last point.
    last: Option<Scout>,
    /// The time for which the next place is wanted, until the forecast is complete.
    next: Option<f64>,
    start: f64,
    span: f64,
    last_work: u64,
}

/// The time for which a body on `conic` is followed.
pub fn span_of(conic: &Conic) -> f64 {
    let distance = conic.offset.length();
    let turn = TAU * distance * (distance / conic.mu).sqrt();
    let span = (conic.period()).map_or(OPEN_TURNS * turn, |period| period.min(MOST_TURNS * turn));
    if span.is_finite() { span } else { 0.0 }
}

impl Forecast {
    /// For a body of `future`, over a `span` of time that may be negative.
    pub(crate) fn new(future: System, subject: Subject, span: f64) -> Self {
        Self {
            subject,
            path: Vec::new(),
            outlook: Outlook::default(),
            last: None,
            next: Some(future.time()),
            start: future.time(),
            span,
            last_work: future.work() + MAX_WORK,
            future,
        }
    }

    /// Whether it has come to its end.
    pub fn is_complete(&self) -> bool {
        self.next.is_none()
    }

    /// The id of the body that the whole path is best seen from, and how far from that it reaches.
    pub fn extent(&self) -> (Option<u32>, f64) {
        let frame = usize::from(self.outlook.onward.is_some());
        let reaches = self.path.iter().map(|place| place[frame].length());
        (
            self.subject.references[frame].origin,
            reaches.fold(0.0, f64::max),
        )
    }

    /// Lengthens the path until `deadline`. Returns whether there was any left to do.
    pub(crate) fn lengthen(&mut self, deadline: &Deadline) -> bool {
        let unfinished = self.next.is_some();
        let mut mergers = Vec::new();
        while let Some(time) = self.next {
            let arrived = travel(
                &mut self.future,
                time,
                self.last_work,
                deadline,
                &mut mergers,
            );
            for merger in mergers.drain(..) {
                self.note_crash(&merger);
            }
            if self.future.work() >= self.last_work {
                self.next = None;
            } else if arrived {
                self.next = self.add_point();
            }
            if deadline.passed() {
                break;
            }
        }
        unfinished
    }

    fn note_crash(&mut self, merger: &Merger) -> Option<()> {
        let pair = [merger.absorbed, merger.survivor];
        let own = pair.iter().position(|body| body.id == self.subject.id)?;
        let (bodies, place) = ([pair[own], pair[1 - own]], *self.path.last()?);
        self.outlook.crashes.push(place);
        self.outlook.strikes.get_or_insert(bodies[1].id);
        if self.subject.target == Some(bodies[1].id) {
            let (time, places) = (merger.time, [place; 2]);
            self.outlook.closest = Some(Passing {
                time,
                bodies,
                places,
            });
        }
        Some(())
    }

    /// Notes the present place, and returns the time of the next: soon where the path bends.
    fn add_point(&mut self) -> Option<f64> {
        let now = Scout::new(self.future.clone());
        let body = *now.body(self.subject.id)?;
        self.path.push(self.place(&now, &body)?);
        self.note_escape(&now, &body);
        self.note_passings(&now);
        let crossing = |other: &Particle| {
            other.position.distance(body.position) / other.velocity.distance(body.velocity)
        };
        let bend = strongest_tide(&now.bodies, |_| body.position).map(|primary| crossing(&primary));
        let elapsed = (now.time() - self.start).abs();
        let mut stride =
            (OF_SPAN * self.span.abs().max(elapsed)).min(OF_BEND * bend.unwrap_or(f64::INFINITY));
        let mut is_over = elapsed + stride >= self.span.abs();
        if let Some(target) = self.subject.target.and_then(|id| now.body(id)) {
            stride = stride.min((OF_WAY * crossing(target)).max(OF_SPAN * stride));
            is_over &= now.parting([body.id, target.id]) >= Some(0.0)
                || elapsed > MOST_SPANS * self.span.abs();
        }
        let next = now.time() + stride.copysign(self.span);
        self.last = Some(now);
        (!is_over && self.path.len() < MAX_POINTS && TIME_LIMITS.contains(next)).then_some(next)
    }

    fn place(&self, scout: &Scout, body: &Particle) -> Option<Place> {
        let [near, far] = (self.subject.references).map(|reference| {
            Some(
                reference
                    .basis(|id| scout.body(id).copied())?
                    .measure(body.position),
            )
        });
        Some([near?, far?])
    }

    /// After an escape it goes on for one turn of the new orbit.
    fn note_escape(&mut self, now: &Scout, body: &Particle) -> Option<()> {
        let primary = now.body(self.subject.primary?)?;
        let radii = primary.position.distance(body.position) / self.subject.hill?;
        if radii > ESCAPED && self.outlook.points_to_freedom.is_none() {
            let orbit = Orbit::of(body, &now.system.massive(), now.system.g())?;
            self.span = self.span.max(span_of(&orbit.conic));
            self.outlook.onward = Some((*body, orbit));
            self.outlook.points_to_freedom = (radii > FREE).then_some(self.path.len());
        }
        Some(())
    }

    fn note_passings(&mut self, now: &Scout) {
        let Subject {
            primary,
            target,
            goal,
            ..
        } = self.subject;
        self.outlook.reaches_goal |= goal.is_some_and(|goal| goal.is_met_in(&now.system));
        if let Some((passing, is_far)) =
            self.passing(primary.filter(|_| self.outlook.onward.is_none()), now)
        {
            self.outlook.apsides[usize::from(is_far)].get_or_insert(passing);
        }
        if let Some((passing, false)) = self.passing(target, now)
            && (self.outlook.closest).is_none_or(|closest| passing.distance() < closest.distance())
        {
            self.outlook.closest = Some(passing);
        }
    }

    /// Where the body was nearest to the `other` since the last point, or furthest, and whether that is so.
    fn passing(&self, other: Option<u32>, now: &Scout) -> Option<(Passing, bool)> {
        let (last, ids) = (self.last.as_ref()?, [self.subject.id, other?]);
        let signal = |scout: &Scout| scout.parting(ids);
        let [was_parting, is_parting] = [signal(last)? > 0.0, signal(now)? > 0.0];
        (was_parting != is_parting).then_some(())?;
        let refined = (now.bodies.len() <= MOST_TO_REFINE)
            .then(|| last.crossing(now, &signal))
            .flatten();
        let then = refined.as_ref().unwrap_or(now);
        let bodies = [*then.body(ids[0])?, *then.body(ids[1])?];
        let passing = Passing {
            time: then.time(),
            bodies,
            places: [self.place(then, &bodies[0])?, self.place(then, &bodies[1])?],
        };
        Some((passing, was_parting == (self.span > 0.0)))
    }
}
