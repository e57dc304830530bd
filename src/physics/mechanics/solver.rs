//! One step of a box: each island exactly, and the heaps by the contact solver.

use glam::DVec2;

use super::contact::Kind;
use super::forces::Forces;
use super::heap::{self, Account};
use super::island::GROUND;
use super::partition::{Partition, line_of};
use super::setup::Setup;
use super::sign::{Cue, Sign};
use super::stepper::Stepper;
use crate::circles::{self, Circles, Collision, Demands, Party, THRESHOLDS};
use crate::{Body, sort_by};

/// The work that all islands may do in a step, in units of about 5 ns, and each circle in any case.
const BUDGET: [usize; 2] = [3_000_000, 3000];
/// An island of loose circles goes to the contact solver after this much. A line, and what is tied
/// or stuck together, rather runs in slow motion.
const BUDGET_OF_A_HEAP: usize = 600_000;
/// Those go there too if they get less far than this share of a step: what is tied, and a line.
const STALLED: [f64; 2] = [1e-2, 1e-4];
/// So does an island whose books are off by this share of its energy. That happens where friction
/// jams a wedge, and its forces grow without bound.
const JAMMED: f64 = 1e-7;
/// The islands are found anew at most this often, when a circle has got further than expected.
const ATTEMPTS: usize = 6;
/// A gain of less than this share of the energy is none.
const ROUNDING: f64 = 1e-10;

/// What a step did, beside moving the circles.
#[derive(Debug)]
pub struct Outcome<'a> {
    /// The time that it covered, and the energy that came and went.
    pub account: Account,
    /// The last collision between circles.
    pub collision: Option<&'a Collision>,
    /// What happened, in order of time.
    pub signs: &'a [Sign],
}

/// How far one circle has been solved.
#[derive(Clone, Copy, Default)]
struct Solved {
    /// The size of its island then, and the time that was covered. A zero size is for none yet.
    attempt: (usize, f64),
    position: DVec2,
    velocity: DVec2,
    /// For the first circle of an island: what that lost.
    lost: f64,
    is_in_contact: bool,
}

/// Working memory for stepping [`Circles`]. What it holds between steps never affects a result.
#[derive(Default)]
pub struct Solver {
    circles: circles::Solver,
    partition: Partition,
    stepper: Stepper,
    solved: Vec<Solved>,
    /// The circles before a step that may have to be taken again.
    spare: Circles,
    signs: Vec<Sign>,
    collision: Collision,
    work: usize,
}

impl Solver {
    /// Advances one step, or as much of it as the budget allows.
    pub fn step(&mut self, circles: &mut Circles, setup: &Setup) -> Outcome<'_> {
        self.work = 0;
        self.signs.clear();
        self.collision.parties.clear();
        let account =
            (self.step_plain(circles, setup)).unwrap_or_else(|| self.step_upright(circles, setup));
        Outcome {
            account,
            collision: self.collision.whole(),
            signs: &self.signs,
        }
    }

    /// The work that the latest step took, in units of about 5 ns.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Steps a box without apparatus as one, which is exact unless it holds a crowd. It then leaves
    /// the step to be taken apart: in SI always, and in pixels if the crowd is a row or a column.
    fn step_plain(&mut self, circles: &mut Circles, setup: &Setup) -> Option<Account> {
        let (arena, count) = (&setup.arena, circles.bodies().len());
        let may_crowd = arena.collisions && !arena.stick && count > THRESHOLDS.few;
        let is_line = || line_of(count, &|index| &circles.bodies()[index]).is_some();
        let minds_crowd = may_crowd && (arena.y_up || is_line());
        if !setup.is_plain() || minds_crowd && circles.is_crowd() {
            return None;
        }
        if minds_crowd {
            self.spare.copy_from(circles);
        }
        let demands = Demands {
            is_watched: setup.is_watched,
            ..Demands::of_a_step(arena)
        };
        let outcome = self.circles.step_as(circles, arena, demands);
        // It would also make energy by undoing the overlaps that a crowd has left.
        let makes_energy = || {
            let before = setup.energy(self.spare.bodies()) + outcome.lifted;
            setup.energy(circles.bodies()) - before > ROUNDING * before.abs()
        };
        if minds_crowd && (self.circles.met_crowd() || makes_energy()) {
            circles.copy_from(&self.spare);
            return None;
        }
        self.hear_circles(&|index| index);
        Some(Account {
            elapsed: outcome.elapsed,
            lost: outcome.lost,
            added: outcome.lifted,
        })
    }

    /// Takes over what the contact solver has to tell of circles that have this `place` in the box.
    #[inline(never)]
    fn hear_circles(&mut self, place: &dyn Fn(usize) -> usize) {
        if let Some(collision) = self.circles.collision() {
            self.collision.time = collision.time;
            for &party in &collision.parties {
                let index = place(party.index);
                self.collision.parties.push(Party { index, ..party });
            }
        }
        for hit in self.circles.hits() {
            self.signs.push(heap::sign_of(hit, place(hit.party.index)));
        }
        self.work += self.circles.work();
    }

    /// Islands have y up, so a box in pixels is mirrored for them.
    fn step_upright(&mut self, circles: &mut Circles, setup: &Setup) -> Account {
        if setup.arena.y_up {
            return self.step_apart(circles, setup);
        }
        let arena = setup.arena.mirrored();
        circles.mirror();
        let account = self.step_apart(circles, &Setup { arena, ..*setup });
        circles.mirror();
        self.collision.mirror();
        account
    }

    #[inline(never)]
    fn step_apart(&mut self, circles: &mut Circles, setup: &Setup) -> Account {
        let (arena, mut span) = (&setup.arena, setup.arena.step);
        self.partition.expect(circles.bodies(), setup, span);
        self.solved.clear();
        for attempt in 1..=ATTEMPTS {
            self.partition.find(circles.bodies(), setup);
            if self.partition.groups.is_empty() {
                let account = heap::step(&mut self.circles, circles, setup, arena.step);
                self.signs.clear();
                self.hear_circles(&|index| index);
                return account;
            }
            self.solved
                .resize(circles.bodies().len(), Solved::default());
            if !self.solve_islands(circles.bodies(), setup, &mut span, attempt) {
                break;
            }
        }
        let mut account = self.step_heap(circles, setup, span);
        // All must cover the same time.
        if account.elapsed < span / arena.step {
            span = account.elapsed * arena.step;
        }
        self.solve_islands(circles.bodies(), setup, &mut span, ATTEMPTS + 1);
        for (index, solved) in self.solved.iter().enumerate() {
            if !self.partition.is_heaped[index] {
                let (body, mut velocity) = (circles.bodies()[index], solved.velocity);
                let mut position = arena.confine(solved.position, body.radius);
                if arena.track {
                    (position.y, velocity.y) = (body.position.y, 0.0);
                }
                account.lost += solved.lost.max(0.0);
                account.added += setup
                    .apparatus
                    .load(index)
                    .push
                    .dot(position - body.position);
                circles.advance(index, position, velocity, solved.is_in_contact);
            }
        }
        sort_by(&mut self.signs, |sign| sign.time);
        self.note_collisions(arena.step);
        account
    }

    /// Steps the circles that are heaped, for up to `span`.
    #[inline(never)]
    fn step_heap(&mut self, circles: &mut Circles, setup: &Setup, span: f64) -> Account {
        let is_heaped = &self.partition.is_heaped;
        if !is_heaped.contains(&true) {
            circles.forget_contacts();
            return Account {
                elapsed: span / setup.arena.step,
                ..Account::default()
            };
        }
        self.signs.retain(|sign| !is_heaped[sign.index]);
        let (mut members, mut places) = (Vec::new(), Vec::new());
        for (index, &is_heaped) in (0..).zip(is_heaped) {
            places.push(is_heaped.then_some(members.len() as u32));
            members.extend(is_heaped.then_some(index));
        }
        let place = |index: u32| places[index as usize];
        let (apparatus, mut heap) = (
            &setup.apparatus.renumbered(&place),
            circles.part(&members, &places),
        );
        let account = heap::step(
            &mut self.circles,
            &mut heap,
            &Setup {
                apparatus,
                ..*setup
            },
            span,
        );
        circles.join(heap, &members);
        self.hear_circles(&|index| members[index] as usize);
        account
    }

    /// Solves the islands that have yet to cover `span`, and shortens that if one cannot. Says
    /// whether a circle got further than expected, so that the islands may be others.
    #[inline(never)]
    fn solve_islands(
        &mut self,
        bodies: &[Body],
        setup: &Setup,
        span: &mut f64,
        attempt: usize,
    ) -> bool {
        let (mut furthest, is_final) = (0.0_f64, attempt > ATTEMPTS);
        for place in 0..self.partition.groups.len() {
            let group = self.partition.groups[place];
            let members = self.partition.members(group);
            let (size, first) = (members.indices.len(), members.indices[0] as usize);
            let is_solved = |&index: &u32| self.solved[index as usize].attempt == (size, *span);
            if self.partition.is_heaped[first] || members.indices.iter().all(is_solved) {
                continue;
            }
            let has_weight = setup.friction.resting > 0.0;
            (self.stepper.island).gather(members, bodies, setup, has_weight);
            let is_loose = !group.is_line && !setup.arena.stick && !self.stepper.island.has_links();
            let may_heap = is_loose && members.pairs.len() > 1;
            let budget = match may_heap {
                _ if is_final => 2 * BUDGET[0],
                true => BUDGET_OF_A_HEAP,
                false => BUDGET[0].min(2 * BUDGET[0] / bodies.len() * size) + BUDGET[1] * size,
            };
            let [before, scale] = self.stepper.island.books();
            let is_whole = self.stepper.run(&setup.arena, *span, budget);
            self.work += self.stepper.work();
            let [after, later_scale] = self.stepper.island.books();
            let is_jammed = has_weight && (after - before).abs() > JAMMED * (scale + later_scale);
            if (!is_whole || is_jammed) && !is_final {
                let least = STALLED[usize::from(group.is_line)] * setup.arena.step;
                if may_heap || is_jammed || self.stepper.island.now < least {
                    self.partition.heap(group);
                    continue;
                }
                *span = self.stepper.island.now;
            }
            furthest = furthest.max(self.keep(*span, is_final));
        }
        if attempt > 2 {
            // A blow is running through a row with gaps in it.
            self.partition
                .reaches
                .iter_mut()
                .for_each(|reach| *reach = reach.max(furthest));
        }
        furthest > 0.0
    }

    /// Keeps what the stepper found. Returns the new reach of the circle that went furthest
    /// beyond its own, or zero.
    #[inline(never)]
    fn keep(&mut self, span: f64, is_final: bool) -> f64 {
        let (island, mut furthest) = (&self.stepper.island, 0.0_f64);
        let (balls, mut is_again) = (&island.balls[GROUND + 1..], false);
        for ball in balls {
            let (solved, reach) = (
                &mut self.solved[ball.index],
                &mut self.partition.reaches[ball.index],
            );
            is_again |= std::mem::replace(&mut solved.attempt, (balls.len(), span)) != (0, 0.0);
            (solved.position, solved.velocity) = (ball.path[0], island.velocities[ball.node]);
            (solved.lost, solved.is_in_contact) = (0.0, false);
            if ball.strayed > *reach && !is_final {
                (*reach, solved.attempt.0) = (2.0 * ball.strayed, 0);
                furthest = furthest.max(*reach);
            }
        }
        self.solved[balls[0].index].lost = island.lost;
        for contact in island
            .contacts
            .iter()
            .filter(|contact| contact.kind == Kind::Ball)
        {
            for ball in contact.balls {
                self.solved[island.balls[ball].index].is_in_contact |= contact.presses();
            }
        }
        if is_again {
            self.signs
                .retain(|sign| island.place_of(sign.index).is_none());
        }
        self.signs.extend(&island.signs);
        furthest
    }

    /// Makes the last collision among the signs that of the step, if the heap had none later.
    fn note_collisions(&mut self, step: f64) {
        let of_heap = (!self.collision.parties.is_empty()).then_some(self.collision.time);
        for sign in self.signs.iter().filter(|sign| sign.cue == Cue::Collision) {
            let (index, [before, after]) = (sign.index, sign.velocities);
            if !self.partition.is_heaped[index] && Some(sign.time) > of_heap {
                let party = Party {
                    index,
                    before,
                    after,
                };
                (self.collision).note(sign.time, THRESHOLDS.simultaneous * step, party);
            }
        }
    }

    /// Fills in `all` with the forces on the circles at `indices`. One in a heap has none that can be told.
    #[inline(never)]
    pub fn forces(
        &mut self,
        circles: &Circles,
        setup: &Setup,
        indices: &[usize],
        all: &mut [Option<Forces>],
    ) {
        let (arena, bodies) = (&setup.arena, circles.bodies());
        if setup.is_plain() && !arena.stick && indices.iter().all(|&index| circles.is_free(index)) {
            for (forces, &index) in all.iter_mut().zip(indices) {
                let Body {
                    position,
                    velocity,
                    mass,
                    radius,
                } = bodies[index];
                let lies = arena.walls && velocity.y == 0.0 && position.y <= arena.min.y + radius;
                let weight = mass * (arena.gravity + setup.friction.track_gravity);
                *forces = Some(Forces::of_weight(weight, lies || arena.track));
            }
            return;
        }
        self.partition.expect(bodies, setup, 0.0);
        self.partition.find(bodies, setup);
        for &group in &self.partition.groups {
            let (members, stepper) = (self.partition.members(group), &mut self.stepper);
            if members
                .indices
                .iter()
                .any(|&index| indices.contains(&(index as usize)))
            {
                stepper.island.gather(members, bodies, setup, true);
                if stepper.look(arena, BUDGET_OF_A_HEAP + BUDGET[1] * members.indices.len()) {
                    for (forces, &index) in all.iter_mut().zip(indices) {
                        if let Some(place) = stepper.island.place_of(index) {
                            *forces =
                                Some(Forces::on(place, &stepper.island, &stepper.accelerations));
                        }
                    }
                }
            }
        }
    }
}
