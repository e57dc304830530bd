//! Turns the solver's signs into happenings, such as a landing with its range and flight time.

use std::rc::Rc;

use glam::DVec2;

use super::balls::Balls;
use super::encounter::Encounter;
use super::happening::{Happening, Occasion};
use super::quantity::angle_of;
use crate::physics::Body;
use crate::physics::circles::{Collision, Party};
use crate::physics::mechanics::{Cue, Link, Setup, Sign, Surface};
use crate::runtime::STEPS_PER_SECOND;

/// A box with more balls than this keeps no diary.
pub const MAX_WATCHED: usize = 100;
/// The most happenings in one step.
const MAX_RECENT: usize = 32;
/// Signs that are less than this many seconds apart are of one instant.
const INSTANT: f64 = 1e-9;

/// What is known of one ball, on the leg that began with its last impact, takeoff, turn or stop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    /// When and where that leg began.
    start: (f64, DVec2),
    distance: f64,
    highest: f64,
    is_flying: bool,
    has_landed: bool,
    /// When it was last seen, with its position and velocity.
    seen: (f64, DVec2, DVec2),
    /// When the swing or the circle began that it is on, and whether it is halfway through a swing.
    swing: Option<(f64, bool)>,
    lap: Option<f64>,
}

impl Tally {
    fn begin_leg(&mut self) {
        let (seconds, position, _) = self.seen;
        (self.start, self.distance, self.highest) = ((seconds, position), 0.0, position.y);
    }

    #[inline(always)]
    fn see(&mut self, seconds: f64, position: DVec2, velocity: DVec2) {
        let way = position - self.seen.1;
        self.distance += (way.x * way.x + way.y * way.y).sqrt();
        // `max` would cost a call in WebAssembly.
        if position.y > self.highest {
            self.highest = position.y;
        }
        self.seen = (seconds, position, velocity);
    }
}

/// What happened in the latest step, and what it takes to tell what happens next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diary {
    /// Per ball.
    tallies: Vec<Tally>,
    recent: Option<Rc<Vec<Happening>>>,
}

impl Diary {
    /// What happened in the latest step, if anything did.
    pub fn recent(&self) -> Option<&Rc<Vec<Happening>>> {
        self.recent.as_ref()
    }

    /// Whether every ball that flew has come down.
    pub(super) fn have_all_landed(&self) -> bool {
        (self.tallies.iter()).all(|tally| tally.has_landed || !tally.is_flying)
    }

    /// Forgets the ball at `index`, which has been taken out.
    pub(super) fn remove(&mut self, index: usize) {
        if index < self.tallies.len() {
            self.tallies.remove(index);
        }
    }

    /// Roughly the memory that a copy takes.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.tallies)
    }

    /// Begins a step at `seconds`. A ball that is not as it was last seen starts afresh.
    pub(super) fn open(&mut self, seconds: f64, bodies: &[Body], setup: &Setup) {
        self.recent = None;
        let count = if setup.is_watched { bodies.len() } else { 0 };
        self.tallies.resize(count, Tally::default());
        for (index, (tally, body)) in self.tallies.iter_mut().zip(bodies).enumerate() {
            if seconds == 0.0 || tally.seen != (seconds, body.position, body.velocity) {
                let arm = link_of(index, setup).map(|link| link.ends(bodies, false));
                let hangs = arm.is_some_and(|[near, far]| near.x == far.x && near.y < far.y);
                let lies =
                    body.position.y <= body.radius && body.velocity.y <= 0.0 && setup.arena.walls;
                tally.seen = (seconds, body.position, body.velocity);
                tally.begin_leg();
                tally.is_flying = !lies && !setup.arena.track;
                tally.swing = (body.velocity == DVec2::ZERO).then_some((seconds, false));
                tally.lap = hangs.then_some(seconds);
            }
        }
    }

    /// Ends the step that began at `start` and ended at `end`, with these `signs`.
    pub(super) fn close(
        &mut self,
        [start, end]: [f64; 2],
        signs: &[Sign],
        balls: &Balls,
        setup: &Setup,
    ) {
        let mut parties: Vec<Party> = Vec::new();
        for (place, sign) in signs.iter().enumerate().filter(|_| setup.is_watched) {
            let (seconds, [before, after]) = (start + sign.time, sign.velocities);
            self.find_top(sign.index, seconds, before, balls, setup);
            self.hear(sign, seconds, balls, setup);
            if sign.cue == Cue::Collision {
                match parties.iter_mut().find(|party| party.index == sign.index) {
                    Some(party) => party.after = after,
                    None => parties.push(Party {
                        index: sign.index,
                        before,
                        after,
                    }),
                }
            }
            let ends_instant =
                (signs.get(place + 1)).is_none_or(|next| next.time > sign.time + INSTANT);
            if ends_instant && !parties.is_empty() {
                self.add_collision(seconds * STEPS_PER_SECOND, &parties, balls);
                parties.clear();
            }
        }
        for (index, body) in balls.bodies().iter().enumerate().take(self.tallies.len()) {
            self.find_top(index, end, body.velocity, balls, setup);
            self.tallies[index].see(end, body.position, body.velocity);
        }
    }

    /// Adds a collision, or an explosion, at this `frame`.
    pub(super) fn add_collision(&mut self, frame: f64, parties: &[Party], balls: &Balls) {
        if parties.len() <= Collision::MAX_PARTIES && !self.tallies.is_empty() {
            self.add(Happening {
                occasion: Occasion::Collision,
                seconds: frame / STEPS_PER_SECOND,
                id: 0,
                figures: Vec::new(),
                surface: None,
                encounter: Some(Encounter::new(frame, parties, balls)),
            });
        }
    }

    /// The solver of a plain box does not look for tops. There they are those of parabolas.
    #[inline(always)]
    fn find_top(
        &mut self,
        index: usize,
        seconds: f64,
        velocity: DVec2,
        balls: &Balls,
        setup: &Setup,
    ) {
        let (then, position, launch) = self.tallies[index].seen;
        if launch.y > 0.0 && velocity.y <= 0.0 && setup.is_plain() {
            let (gravity, rise) = (setup.arena.gravity, launch.y / setup.arena.gravity);
            if (launch.y - velocity.y - gravity * (seconds - then)).abs() < INSTANT {
                let sign = Sign {
                    time: 0.0,
                    index,
                    cue: Cue::Top,
                    position: position + launch * DVec2::new(rise, 0.5 * rise),
                    velocities: [launch.with_y(0.0); 2],
                    arm: DVec2::ZERO,
                    tension: 0.0,
                };
                self.hear(&sign, then + rise, balls, setup);
            }
        }
    }

    fn hear(&mut self, sign: &Sign, seconds: f64, balls: &Balls, setup: &Setup) {
        let (position, [before, after], tally) = (
            sign.position,
            sign.velocities,
            &mut self.tallies[sign.index],
        );
        let is_repeated = tally.seen.2.y == 0.0 && seconds < tally.seen.0 + INSTANT;
        tally.see(seconds, position, after);
        let leg = *tally;
        let surface = match sign.cue {
            Cue::Impact(surface) => Some(surface),
            _ => None,
        };
        if let Cue::Collision | Cue::Impact(_) | Cue::Taut = sign.cue {
            // A flight goes on past a wall, so its time and height still count from the launch.
            if !(leg.is_flying && setup.arena.gravity > 0.0 && surface == Some(Surface::Wall)) {
                tally.begin_leg();
            }
            (tally.swing, tally.lap) = (None, None);
            tally.is_flying =
                after.y != 0.0 || leg.is_flying && sign.cue != Cue::Impact(Surface::Floor);
        }
        // A collision is told with all its balls.
        if sign.cue == Cue::Collision {
            return;
        }
        let (link, has_gravity) = (link_of(sign.index, setup), setup.arena.gravity > 0.0);
        let (duration, distance) = (
            ("duration", seconds - leg.start.0),
            ("distance", leg.distance),
        );
        let (speed, angle) = (("speed", before.length()), ("angle", angle_of(before)));
        let (speed_after, tension) = (("speedAfter", after.length()), ("tension", sign.tension));
        let (rise, is_flight) = (
            ("height", position.y - leg.start.1.y),
            leg.is_flying && has_gravity,
        );
        let mut period = None;
        let (occasion, figures): (_, &[_]) = match sign.cue {
            Cue::Taut => (Occasion::Taut, &[speed, speed_after]),
            // A collision has knocked it into what it lay on.
            Cue::Impact(Surface::Floor | Surface::Ramp) if duration.1 < INSTANT => return,
            Cue::Impact(Surface::Floor | Surface::Ramp) if is_flight => {
                tally.has_landed = true;
                let range = ("range", (position.x - leg.start.1.x).abs());
                let height = ("height", leg.highest - position.y);
                (
                    Occasion::Landing,
                    &[("flightTime", duration.1), range, height, speed, angle],
                )
            }
            Cue::Impact(_) if is_flight || link.is_some() => {
                (Occasion::Impact, &[speed, speed_after, angle])
            }
            Cue::Impact(_) => (Occasion::Impact, &[distance, duration, speed, speed_after]),
            Cue::Carried(is_carried) => {
                tally.is_flying = !is_carried && !setup.arena.track;
                if leg.is_flying || !tally.is_flying || duration.1 < INSTANT || !has_gravity {
                    return;
                }
                tally.begin_leg();
                (Occasion::Takeoff, &[distance, duration, speed, angle])
            }
            Cue::Slack => {
                tally.begin_leg();
                (tally.swing, tally.lap) = (None, None);
                (Occasion::Slack, &[speed, angle])
            }
            Cue::Top if link.is_some_and(|link| link.stiffness.is_some() || !leg.is_flying) => {
                return;
            }
            // It may be stuck to a ball on a rope, which tells the swing.
            Cue::Top if !is_flight && setup.arena.stick && !setup.apparatus.links.is_empty() => {
                return;
            }
            Cue::Top if is_flight && !is_repeated => (Occasion::Top, &[rise, duration, speed]),
            Cue::Top if !is_flight && speed.1 < INSTANT => {
                tally.begin_leg();
                (Occasion::Turn, &[distance, duration, rise])
            }
            Cue::Turn(number) if link == setup.apparatus.links.get(number as usize) => {
                period = leg.swing.filter(|swing| swing.1).map(|swing| swing.0);
                let halfway = leg
                    .swing
                    .filter(|swing| !swing.1)
                    .map(|swing| (swing.0, true));
                (tally.swing, tally.lap) = (halfway.or(Some((seconds, false))), None);
                let (arm, link) = (sign.arm, setup.apparatus.links[number as usize]);
                match link.stiffness {
                    Some(_) => (Occasion::Turn, &[("extension", arm.length() - link.length)]),
                    None => {
                        let swing = ("angle", angle_of(arm.perp()));
                        (
                            Occasion::Turn,
                            &[swing, ("height", link.length + arm.y), tension],
                        )
                    }
                }
            }
            Cue::Pass(number) if link == setup.apparatus.links.get(number as usize) => {
                if sign.arm.y < 0.0 {
                    period = tally.lap.replace(seconds);
                }
                match sign.arm.y < 0.0 {
                    _ if !has_gravity => (Occasion::Period, &[speed, tension]),
                    true => (Occasion::Bottom, &[speed, tension]),
                    false => (Occasion::Top, &[speed, tension]),
                }
            }
            Cue::Stop if leg.distance > INSTANT => {
                tally.begin_leg();
                (Occasion::Stop, &[distance, duration])
            }
            _ => return,
        };
        let mut add = |occasion, figures: &[&[_]]| {
            self.add(Happening {
                occasion,
                seconds,
                id: balls.ids()[sign.index],
                figures: figures.concat(),
                surface,
                encounter: None,
            });
        };
        let place = [("x", position.x), ("y", position.y)];
        let is_bare = occasion == Occasion::Period;
        if !is_bare {
            add(occasion, &[figures, &place]);
        }
        if let Some(since) = period.filter(|_| has_period(sign.index, link, setup)) {
            let figures = if is_bare { figures } else { &[] };
            add(
                Occasion::Period,
                &[&[("period", seconds - since)], figures, &place],
            );
        }
    }

    fn add(&mut self, happening: Happening) {
        let recent = Rc::make_mut(self.recent.get_or_insert_default());
        if recent.len() < MAX_RECENT {
            let place = recent.partition_point(|known| known.seconds <= happening.seconds);
            recent.insert(place, happening);
        }
    }
}

/// The first spring or rope of the ball at `index`. Its swings are those that are told.
fn link_of<'a>(index: usize, setup: &Setup<'a>) -> Option<&'a Link> {
    (setup.apparatus.links.iter()).find(|link| link.body as usize == index)
}

/// A ball in a chain of ropes has none: it never swings the same way twice.
fn has_period(index: usize, link: Option<&Link>, setup: &Setup) -> bool {
    let is_chained = |link: &Link| link.stiffness.is_none() && link.other().is_some();
    let hangs_from_it = |link: &Link| is_chained(link) && link.other() == Some(index as u32);
    !link.is_some_and(is_chained) && !setup.apparatus.links.iter().any(hangs_from_it)
}
