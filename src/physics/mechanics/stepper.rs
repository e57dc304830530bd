//! One island, from event to event.

use glam::DVec2;

use super::contact::Mode;
use super::guards;
use super::impacts::{Impacts, calm_speed};
use super::island::{Ball, GROUND, Island, STILL};
use super::motion::{self, Stretch};
use super::reactions::Reactions;
use super::series;
use super::sign::Cue;
use crate::circles::{Arena, refill};

/// The work of a stretch for each ball, spring and contact, and for each of their terms.
const WORK: [usize; 2] = [15, 5];
/// After this much work on events, the limits of rest are twice as wide. That ends a rattle.
const PATIENCE: f64 = 100_000.0;
/// A contact that is closed to within this many tolerances is kept exactly so.
const DRIFT: f64 = 4.0;
/// An acceleration below this, in m/s², leaves a ball at rest.
const RESTING: f64 = 1e-8;

/// An island, and working memory for moving it.
#[derive(Default)]
pub struct Stepper {
    pub island: Island,
    impacts: Impacts,
    reactions: Reactions,
    /// Per node.
    pub accelerations: Vec<DVec2>,
    shifts: Vec<DVec2>,
    /// The places of the ropes that pulled during the last stretch.
    taut: Vec<usize>,
}

impl Stepper {
    /// The work that the island has taken, in units of about 5 ns.
    pub fn work(&self) -> usize {
        self.reactions.equations.work
    }

    /// Moves the island on by `span`, or as far as `budget` goes. Says whether that was all the way.
    #[inline(never)]
    pub fn run(&mut self, arena: &Arena, span: f64, budget: usize) -> bool {
        let starts: Vec<_> = self.island.balls.iter().map(|ball| ball.path[0]).collect();
        self.reactions.equations.work = 0;
        self.taut.clear();
        while self.settle(arena, budget) {
            self.tell_changes();
            let (left, island) = (span - self.island.now, &mut self.island);
            if left <= 0.0 {
                return true;
            }
            let stretch =
                motion::expand(island, &mut self.reactions, &mut self.accelerations, left);
            let event = guards::next_event(island, stretch, self.reactions.tolerance);
            let (terms, taken) = (stretch.terms, event.unwrap_or(stretch.span));
            if taken == 0.0 && event.is_none() {
                break;
            }
            if island.is_watched {
                guards::tell_on_the_way(island, Stretch { terms, span: taken });
            }
            for (ball, start) in island.balls.iter_mut().zip(&starts) {
                let way =
                    ball.path[0].distance(*start) + series::travel(&ball.path[..terms], taken);
                ball.strayed = ball.strayed.max(way);
            }
            motion::advance(island, terms, taken);
            let parts = island.balls.len() + island.springs.len() + island.contacts.len();
            self.reactions.equations.work += parts * (WORK[0] + WORK[1] * terms);
            if taken == left {
                island.now = span;
                // One that has halted on the very frame must still be told of.
                let halts =
                    |ball: &Ball| ball.is_moving && island.velocities[ball.node] == DVec2::ZERO;
                if event.is_none() && !(island.is_watched && island.balls.iter().any(halts)) {
                    return true;
                }
            }
        }
        false
    }

    /// Finds the forces on an island that is not to move. Says whether it could.
    pub fn look(&mut self, arena: &Arena, budget: usize) -> bool {
        self.reactions.equations.work = 0;
        self.settle(arena, budget)
    }

    /// Resolves the impacts of this moment, and finds the forces that follow. Says whether it could.
    #[inline(never)]
    fn settle(&mut self, arena: &Arena, budget: usize) -> bool {
        let (island, reactions) = (&mut self.island, &mut self.reactions);
        self.impacts.touching.clear();
        for (place, contact) in island.contacts.iter_mut().enumerate() {
            contact.measure(contact.balls.map(|ball| island.balls[ball].path[0]));
            if contact.touches() {
                self.impacts.touching.push(place);
            }
        }
        let eased = match arena.is_lossless() {
            true => 1.0,
            false => 1.0 + reactions.equations.work as f64 / PATIENCE,
        };
        let mut calm = 0.0;
        while self.impacts.resolve(island, reactions, arena, calm, budget) {
            reactions.closed.clear();
            island
                .contacts
                .iter_mut()
                .for_each(|contact| contact.mode = Mode::Idle);
            for &place in &self.impacts.touching {
                let contact = &island.contacts[place];
                let [first, second] = island.nodes(contact.balls);
                if first != second && island.parting(contact) <= STILL {
                    reactions.closed.push(place);
                }
            }
            motion::begin(island, &mut self.accelerations);
            if !reactions.carry(island, &mut self.accelerations) {
                return false;
            }
            if !(self.impacts).end_hops(island, reactions, &self.accelerations, eased) {
                self.remove_drift();
                return true;
            }
            calm = calm_speed(eased);
        }
        false
    }

    /// Takes the rounding out of the gaps of the contacts that press, and out of their speeds.
    fn remove_drift(&mut self) {
        let (island, equations) = (&mut self.island, &mut self.reactions.equations);
        refill(&mut self.shifts, island.balls.len(), DVec2::ZERO);
        let mut row = 0;
        for contact in island.contacts.iter().filter(|contact| contact.presses()) {
            // An overlap that a crowd left stays, because undoing it would make energy.
            let is_drift = contact.gap > -DRIFT * contact.tolerance && contact.mode != Mode::Sticks;
            equations.rows[row].target = if is_drift { -contact.gap } else { 0.0 };
            row += 1 + usize::from(contact.mode == Mode::Sticks);
        }
        equations.solve(&mut self.shifts, &island.inverse_masses);
        equations.rows.iter_mut().for_each(|row| row.target = 0.0);
        equations.solve(&mut island.velocities, &island.inverse_masses);
        for ball in &mut island.balls {
            let velocity = motion::without_rounding(island.velocities[ball.node]);
            (island.velocities[ball.node], ball.path[1], ball.velocity[0]) =
                (velocity, velocity, velocity);
            // Redundant contacts that disagree would make a large shift of a small one.
            let shift = self.shifts[ball.node];
            if ball.is_moving && shift.length_squared() < STILL {
                ball.path[0] += shift;
            }
        }
    }

    /// Tells which ropes have gone slack, and which balls are carried or have stopped.
    #[inline(never)]
    fn tell_changes(&mut self) {
        let island = &mut self.island;
        if !island.is_watched {
            return;
        }
        for &place in &self.taut {
            if !island.contacts[place].presses() {
                island.tell(island.sign(island.contacts[place].balls[0], Cue::Slack));
            }
        }
        self.taut.clear();
        refill(&mut self.shifts, island.balls.len(), DVec2::ZERO);
        for (place, contact) in island
            .contacts
            .iter()
            .enumerate()
            .filter(|entry| entry.1.presses())
        {
            if contact.is_rope() {
                self.taut.push(place);
            }
            let ([first, second], force) = (
                island.nodes(contact.balls),
                contact.normal * contact.forces[0][0],
            );
            self.shifts[first] += force;
            self.shifts[second] -= force;
        }
        for place in GROUND + 1..island.balls.len() {
            let ball = &mut island.balls[place];
            let is_carried =
                (self.shifts[ball.node] * island.inverse_masses[ball.node]).length() > RESTING;
            let is_new = ball.is_carried.replace(is_carried) != Some(is_carried);
            let halts = ball.is_moving && ball.velocity[0] == DVec2::ZERO;
            let stays = self.accelerations[ball.node].length() < RESTING;
            ball.is_moving &= !halts;
            if is_new {
                island.tell(island.sign(place, Cue::Carried(is_carried)));
            }
            if halts && (stays || is_carried && island.friction.resting > 0.0) {
                island.tell(island.sign(place, if stays { Cue::Stop } else { Cue::Top }));
            }
        }
    }
}
