//! One step: impacts and the contact solver's substeps, in order of time.

use super::arena::{Arena, Wall, mirror};
use super::collision::{Collision, Hit};
use super::contact_solver::{ContactSolver, Method};
use super::flight::{Flight, approach};
use super::impact::Impacts;
use super::overlap;
use super::position_correction::PositionCorrection;
use super::queue::{Event, Obstacle};
use super::regime::Regime;
use super::rigging::Rigging;
use super::state::{Circles, NO_ANCHOR};
use super::thresholds::THRESHOLDS;
use crate::order::{sort_in_place, sort_pairs};

/// What a step did, beside moving the circles.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The share of the step that was simulated: 1, unless the work ran over its budget.
    pub elapsed: f64,
    /// The energy that impacts and resting contacts took. It is never negative, and is not found by
    /// comparing totals, so an error of the solver shows as a difference with those.
    pub lost: f64,
    /// The energy of height that moving apart circles which were placed overlapping gave them.
    pub lifted: f64,
    /// Whether it moved such circles apart.
    pub has_untangled: bool,
}

/// What is asked of a step.
pub struct Demands {
    /// The time at which it ends, if that is early.
    pub stop: f64,
    pub rigging: Option<Rigging>,
    /// Whether its impacts are listed.
    pub is_watched: bool,
    /// Whether a crowd takes as many substeps as its heaviest circle needs, whatever that costs.
    pub is_strict: bool,
}

impl Demands {
    /// Nothing but one whole step.
    pub fn of_a_step(arena: &Arena) -> Self {
        Self {
            stop: arena.step,
            rigging: None,
            is_watched: false,
            is_strict: false,
        }
    }
}

/// A step lists no more impacts than this.
const MAX_HITS: usize = 1000;

/// Working memory for stepping [`Circles`]. What it holds between steps never affects a result.
#[derive(Default)]
pub struct Solver {
    flight: Flight,
    impacts: Impacts,
    contacts: ContactSolver,
    correction: PositionCorrection,
    regime: Regime,
    /// The impacts of one round.
    walls: Vec<(usize, Wall)>,
    pairs: Vec<[u32; 2]>,
}

impl Solver {
    /// Advances one step, or as much of it as the budget allows.
    pub fn step(&mut self, circles: &mut Circles, arena: &Arena) -> Outcome {
        self.step_as(circles, arena, Demands::of_a_step(arena))
    }

    pub(crate) fn step_as(
        &mut self,
        circles: &mut Circles,
        arena: &Arena,
        demands: Demands,
    ) -> Outcome {
        if arena.y_up {
            return self.step_mirrored(circles, arena, demands);
        }
        let stop = demands.stop;
        let lift = self.start(circles, arena, demands);
        if !self.run(arena, stop) && circles.pressure.untangling {
            // Thousands on one spot can spend a step before any time has passed. They have no exact
            // motion to lose, so their substep ends without its impacts.
            self.flight.now = self.flight.now.max(self.flight.substep_end.min(stop));
        }
        self.finish(circles, arena);
        debug_assert!(
            (0.0..=arena.step).contains(&self.flight.now),
            "time has left the step"
        );
        debug_assert!(
            circles.is_consistent(),
            "a save could not bring this memory back"
        );
        let (lifted, own_lift) = if circles.pressure.untangling {
            (lift, 0.0)
        } else {
            (0.0, lift)
        };
        // Contacts that restore the height they gave up have not taken it. Lossless ones take none.
        let absorbed = if arena.is_lossless() {
            0.0
        } else {
            self.flight.absorbed - own_lift
        };
        Outcome {
            elapsed: self.flight.now / arena.step,
            lost: (self.impacts.lost + self.contacts.bounces.lost + absorbed).max(0.0),
            lifted,
            has_untangled: circles.pressure.untangling,
        }
    }

    /// The last collision between circles in the latest step.
    pub fn collision(&self) -> Option<&Collision> {
        self.impacts.collision.whole()
    }

    /// The impacts of that step, if it was watched.
    pub(crate) fn hits(&self) -> &[Hit] {
        &self.impacts.hits
    }

    /// Whether it was less than exact, because it had a crowd or a jam.
    pub(crate) fn met_crowd(&self) -> bool {
        self.regime.met_crowd
    }

    /// The work that the latest step took, in units of about 5 ns.
    pub fn work(&self) -> usize {
        self.flight.total_work()
    }

    fn step_mirrored(&mut self, circles: &mut Circles, arena: &Arena, demands: Demands) -> Outcome {
        circles.mirror();
        let outcome = self.step_as(circles, &arena.mirrored(), demands);
        circles.mirror();
        self.impacts.collision.mirror();
        for Hit {
            party, position, ..
        } in &mut self.impacts.hits
        {
            [&mut party.before, &mut party.after, position]
                .into_iter()
                .for_each(mirror);
        }
        outcome
    }

    /// Returns the energy of height that position correction gave.
    fn start(&mut self, circles: &mut Circles, arena: &Arena, demands: Demands) -> f64 {
        let (count, flight) = (circles.bodies.len(), &mut self.flight);
        self.regime = Regime::new(circles, arena);
        self.impacts.lost = 0.0;
        self.impacts.collision.parties.clear();
        self.impacts.hits.clear();
        self.impacts.room = MAX_HITS * usize::from(demands.is_watched);
        flight.start(circles, arena);
        flight.ramps.clear();
        if let Some(rigging) = &demands.rigging {
            flight.ramps.extend(rigging.ramps());
            circles.in_contact.fill(true);
        }
        self.contacts.rigging = demands.rigging;
        self.contacts.reset(
            flight,
            arena.step * circles.pressure.substep.max(THRESHOLDS.rounding),
            arena,
        );
        let (graph, mut lift) = (&mut self.contacts.graph, 0.0);
        if arena.collisions && arena.stick {
            self.impacts.clumps.find(flight, arena);
            flight.work += flight.grid.work;
            flight.grid.reset(&circles.bodies, arena.step);
        } else if arena.collisions || graph.is_rigged {
            overlap::find_placed(circles, flight, arena);
            graph.resume(circles, flight, arena);
            lift = overlap::correct(
                (circles, self.regime.agitated),
                graph,
                &mut self.correction,
                flight,
                arena,
            );
        }
        self.regime.plan(circles, graph, arena);
        if demands.is_strict {
            self.regime.stiffen(circles, graph.is_rigged, arena);
        }
        for index in 0..count {
            if !flight.paths[index].in_contact {
                flight.predict(index, arena);
            }
        }
        flight.reserve_work();
        lift
    }

    /// Returns whether the time `stop` was reached.
    fn run(&mut self, arena: &Arena, stop: f64) -> bool {
        // Round numbers put impacts right at the end of a step. They all wait for the next, or
        // rounding would part those that are simultaneous.
        let last_event = (1.0 - THRESHOLDS.simultaneous) * arena.step;
        loop {
            let has_contacts = !self.contacts.graph.members.is_empty();
            let until = if has_contacts {
                self.flight.substep_end.min(stop)
            } else {
                stop
            };
            if has_contacts && self.flight.now >= until && until < stop {
                self.take_substep(arena);
            } else if let Some(event) = self.flight.next_event(until.min(last_event)) {
                self.take_round(event, arena);
            } else {
                self.flight.now = until;
                if until >= stop {
                    return true;
                }
            }
            if self.flight.is_spent() {
                return false;
            }
        }
    }

    fn take_substep(&mut self, arena: &Arena) {
        let flight = &mut self.flight;
        let substep = self
            .regime
            .next_substep(flight.now, &self.contacts.graph, arena);
        (flight.substep_end, flight.contact_speed) = (substep.end, substep.contact_speed);
        self.contacts.solve(substep, flight, arena);
        self.regime.agitated |= self.contacts.bounces.count > 0 && arena.is_lossless();
        flight.predict_watched();
        let ContactSolver { graph, fast, .. } = &self.contacts;
        for &member in if substep.method == Method::Exact {
            &graph.members
        } else {
            fast
        } {
            // A step that is spent ends here, and needs no look ahead.
            if !flight.is_spent() {
                flight.predict(member as usize, arena);
            }
        }
    }

    /// Resolves `first` and all events at the same instant, and predicts what follows from them.
    fn take_round(&mut self, first: Event, arena: &Arena) {
        self.flight.now = self.flight.now.max(first.time);
        self.walls.clear();
        self.pairs.clear();
        self.impacts.struck.clear();
        let mut next = Some(first);
        while let Some(Event { body, obstacle, .. }) = next {
            match obstacle {
                Obstacle::Horizon => self.impacts.struck.push(body),
                Obstacle::Wall(wall) => self.walls.push((body as usize, wall)),
                Obstacle::Ramp(number) => {
                    (self.impacts).hit_ramp(
                        body as usize,
                        number as usize,
                        &mut self.flight,
                        arena,
                    );
                }
                Obstacle::Circle { other, .. } => {
                    self.pairs.push([body.min(other), body.max(other)])
                }
            }
            next = self
                .flight
                .next_event(first.time + THRESHOLDS.simultaneous * arena.step);
        }
        self.hit_walls(arena);
        sort_pairs(&mut self.pairs);
        self.pairs.dedup();
        if arena.stick {
            self.impacts.stick(&self.pairs, &mut self.flight, arena);
        } else if arena.collisions {
            self.hit_circles(arena);
            self.catch_rattling(arena);
        }
        sort_in_place(&mut self.impacts.struck, |&index| index.into());
        self.impacts.struck.dedup();
        for &index in &self.impacts.struck {
            if !self.flight.is_spent() {
                self.flight.predict(index as usize, arena);
            }
        }
    }

    fn hit_walls(&mut self, arena: &Arena) {
        for &(index, wall) in &self.walls {
            // A clump that is wedged between two walls has no contact solver to hold it.
            let is_wedged = arena.stick && self.flight.paths[index].rattles == u8::MAX;
            let resting_speed = match wall {
                _ if is_wedged => f64::INFINITY,
                Wall::Floor => {
                    self.regime
                        .resting_speed(arena.wall_restitution, &self.contacts.graph, arena)
                }
                _ => 0.0,
            };
            self.impacts
                .hit_wall((index, wall), resting_speed, &mut self.flight, arena);
        }
    }

    /// Bounces the pairs of this round, or hands over those that something presses together slowly.
    fn hit_circles(&mut self, arena: &Arena) {
        let graph = &self.contacts.graph;
        let resting_speed = self
            .regime
            .resting_speed(arena.least_restitution(), graph, arena);
        let agitates = arena.is_lossless() && graph.is_crowd();
        let mut pairs = std::mem::take(&mut self.pairs);
        pairs.retain(|&pair| {
            let [first, second] = pair.map(|index| &self.flight.paths[index as usize]);
            let has_contact = first.in_contact || second.in_contact;
            let is_pressed = has_contact || first.fall != second.fall;
            let rests = is_pressed && approach(first, second, self.flight.now) < resting_speed;
            self.regime.hard_impacts += usize::from(first.in_contact && second.in_contact);
            self.regime.agitated |= agitates && has_contact && !rests;
            if rests {
                pair.into_iter()
                    .for_each(|index| self.hand_to_contacts(index as usize, arena));
            }
            !rests
        });
        self.impacts.bounce(&pairs, &mut self.flight, arena);
        self.pairs = pairs;
    }

    /// Hands over the circles whose impacts have become too many to follow.
    fn catch_rattling(&mut self, arena: &Arena) {
        let hand_over = |solver: &mut Self, index: usize| {
            if solver.flight.paths[index].rattles >= THRESHOLDS.crowd_rattles {
                solver.hand_to_contacts(index, arena);
            }
        };
        let ends_substep = if self.regime.method(&self.contacts.graph) != Method::Exact {
            (0..self.impacts.struck.len())
                .for_each(|place| hand_over(self, self.impacts.struck[place] as usize));
            self.regime.halve_in_crush(&self.contacts.graph)
        } else if self.regime.declare_jam(self.flight.rattles, arena) {
            self.flight.work += self.flight.paths.len();
            (0..self.flight.paths.len()).for_each(|index| hand_over(self, index));
            true
        } else {
            false
        };
        if ends_substep {
            self.flight.substep_end = self.flight.now;
        }
    }

    fn hand_to_contacts(&mut self, index: usize, arena: &Arena) {
        let (flight, graph) = (&mut self.flight, &self.contacts.graph);
        if flight.paths[index].in_contact {
            return;
        }
        if self.regime.method(graph) == Method::Exact || graph.members.is_empty() {
            flight.substep_end = flight.now;
        }
        flight.redirect(index, flight.state(index), flight.paths[index].fall, arena);
        self.contacts.add(index, flight, arena);
        self.impacts.struck.push(index as u32);
    }

    /// Writes the circles back, with what the next step needs to know.
    fn finish(&mut self, circles: &mut Circles, arena: &Arena) {
        for (index, body) in circles.bodies.iter_mut().enumerate() {
            let (position, velocity) = self.flight.state(index);
            self.flight
                .redirect(index, (position, velocity), 0.0, arena);
            (body.position, body.velocity) = (arena.confine(position, body.radius), velocity);
            debug_assert!(position.is_finite() && velocity.is_finite());
        }
        circles.placed.fill(false);
        self.mark_in_contact(circles, arena);
        let (
            flight,
            ContactSolver {
                graph,
                bounces,
                duration,
                ..
            },
        ) = (&self.flight, &self.contacts);
        for (index, anchor) in circles.anchors.iter_mut().enumerate() {
            // In a tangle the search for neighbours may have been cut short, so it is repeated.
            let stays = circles.in_contact[index]
                && flight.paths[index].in_contact
                && !circles.pressure.untangling;
            *anchor = if stays {
                flight.anchors[index]
            } else {
                NO_ANCHOR
            };
        }
        graph.store(&mut circles.contacts, flight, arena);
        circles.pressure.substep = (duration / arena.step).min(1.0);
        (circles.pressure.bounces, circles.pressure.bounced) =
            (bounces.count as u32, bounces.speeds);
        circles.pressure.agitated = self.regime.agitated && (bounces.count > 0 || graph.is_crowd());
    }

    /// Circles stay in contact while they press or overlap, and in a crowd while they keep together.
    fn mark_in_contact(&self, circles: &mut Circles, arena: &Arena) {
        let graph = &self.contacts.graph;
        let is_crowd = self.regime.method(graph) != Method::Exact;
        let slow = if is_crowd {
            2.0 * THRESHOLDS.skin * self.regime.radius / arena.step
        } else {
            0.0
        };
        circles.in_contact.fill(graph.is_rigged);
        for batch in graph.lists[0].iter() {
            for (lane, bodies) in batch.contacts() {
                let [first, second] = bodies.map(|index| &circles.bodies[index]);
                let touching = (1.0 - THRESHOLDS.touching) * (first.radius + second.radius);
                let stays = (batch.impulse.as_array()[lane] > 0.0)
                    | (first.position.distance_squared(second.position) < touching * touching)
                    | (first.velocity.distance_squared(second.velocity) < slow * slow);
                for index in bodies {
                    circles.in_contact[index] |= stays;
                }
            }
        }
        for &index in self.flight.overlapping.iter().filter(|_| !arena.stick) {
            circles.in_contact[index as usize] = true;
        }
    }
}
