//! How the circles in contact are solved during a step: by which method, and in which substeps.

use wide::f64x2;

use super::arena::Arena;
use super::contact_graph::ContactGraph;
use super::contact_solver::{Method, Substep};
use super::inner_loop::positive;
use super::state::Circles;
use super::thresholds::{THRESHOLDS, budget, rattle_allowance, resting_speed};

/// The state of those choices.
#[derive(Default)]
pub struct Regime {
    /// The mean radius of the circles.
    pub radius: f64,
    /// Whether a lossless crowd is in motion, so that impacts alone carry it.
    pub agitated: bool,
    /// Whether any of the step was solved as a crowd, or has jammed.
    pub met_crowd: bool,
    /// In this substep: the impacts between circles in contact.
    pub hard_impacts: usize,
    /// The length of a substep, and how often it is halved for a crush.
    substep: f64,
    halvings: u32,
    /// The rattles after which circles without a crowd have jammed.
    rattle_limit: usize,
    /// Whether they just have, so that the next substep stops them.
    jammed: bool,
}

impl Regime {
    /// For the step that `circles` are about to take.
    pub fn new(circles: &Circles, arena: &Arena) -> Self {
        let count = circles.bodies.len();
        Self {
            radius: circles.bodies.iter().map(|body| body.radius).sum::<f64>() / count as f64,
            agitated: circles.pressure.agitated && arena.is_lossless(),
            rattle_limit: rattle_allowance(count),
            ..Self::default()
        }
    }

    pub fn method(&self, graph: &ContactGraph) -> Method {
        if self.agitated {
            Method::Agitated
        } else if graph.is_crowd() {
            Method::Crowd
        } else {
            Method::Exact
        }
    }

    /// The speed of approach below which a contact of this `restitution` rests.
    pub fn resting_speed(&self, restitution: f64, graph: &ContactGraph, arena: &Arena) -> f64 {
        let crowd_radius = (self.method(graph) == Method::Crowd).then_some(self.radius);
        resting_speed(arena, restitution, crowd_radius)
    }

    /// Chooses substeps that make the contacts stiff enough for the load that they last carried.
    pub fn plan(&mut self, circles: &Circles, graph: &ContactGraph, arena: &Arena) {
        let for_load = |acceleration: f64| {
            arena.step * (acceleration / (THRESHOLDS.strain * self.radius)).sqrt()
        };
        self.met_crowd = self.method(graph) != Method::Exact;
        let substeps = if !self.met_crowd {
            let still = THRESHOLDS.still * self.radius / arena.step;
            let is_at_rest = graph.members.len() == circles.bodies.len()
                && (circles.bodies.iter()).all(|body| body.velocity.abs().max_element() < still);
            for_load(arena.gravity).max(if is_at_rest {
                0.0
            } else {
                THRESHOLDS.exact_substeps
            })
        } else {
            let members = graph.members.len().max(1) as f64;
            // An unused lane has neither impulse nor mass.
            let speeds = graph
                .batches()
                .map(|batch| positive(batch.impulse / batch.mass));
            let speeds = speeds.sum::<f64x2>().reduce_add();
            let pressure = (speeds / circles.pressure.substep.max(THRESHOLDS.rounding)
                + THRESHOLDS.blow * circles.pressure.bounced)
                / arena.step;
            let bounces = THRESHOLDS.substeps_a_bounce
                * (1.0 + f64::from(circles.pressure.bounces) / members);
            let wanted = for_load(arena.gravity + 0.5 * pressure / members).max(bounces);
            wanted.min((budget(circles.bodies.len()) / 2 / graph.work_a_substep().max(1)) as f64)
        };
        self.substep = arena.step
            / substeps
                .ceil()
                .clamp(THRESHOLDS.min_substeps, THRESHOLDS.max_substeps);
    }

    /// Shortens the substeps of a crowd whose masses differ, or that `is_rigged` and so may run into
    /// itself at any speed. A contact is as stiff as its lighter circle is heavy, and must stop and
    /// carry the heaviest within a part of a radius.
    #[inline(never)]
    pub fn stiffen(&mut self, circles: &Circles, is_rigged: bool, arena: &Arena) {
        let (mut lightest, mut smallest) = (f64::MAX, 0.0);
        for (body, &is_in_contact) in circles.bodies.iter().zip(&circles.in_contact) {
            if is_in_contact && body.mass < lightest {
                (lightest, smallest) = (body.mass, body.radius);
            }
        }
        let (give, usual) = (THRESHOLDS.give * smallest, self.substep);
        for body in &circles.bodies {
            let is_heavy = body.mass > THRESHOLDS.heavy * lightest;
            if is_heavy || is_rigged {
                let pace = body.velocity.length() + (arena.gravity * give).sqrt();
                let wanted = give / pace * (lightest / body.mass).sqrt();
                let shortest =
                    usual.min(arena.step / THRESHOLDS.max_substeps) * f64::from(!is_heavy);
                self.substep = self.substep.min(wanted.max(shortest));
            }
        }
    }

    /// The substep that begins at `now`. Its like would fill the rest of the step.
    pub fn next_substep(&mut self, now: f64, graph: &ContactGraph, arena: &Arena) -> Substep {
        if self.hard_impacts < hard_impact_limit(graph) / 8 {
            self.halvings = self.halvings.saturating_sub(1);
        }
        self.hard_impacts = 0;
        let (wanted, left) = (
            self.substep / f64::from(1 << self.halvings),
            arena.step - now,
        );
        let count = (left / wanted - 1e-6).ceil().max(1.0);
        let duration = (left / count).max(0.5 * wanted);
        debug_assert!(duration > 0.0, "a substep takes no time");
        let (method, resting) = (
            self.method(graph),
            self.resting_speed(arena.least_restitution(), graph, arena),
        );
        self.met_crowd |= method != Method::Exact || self.jammed;
        Substep {
            duration,
            end: if count > 1.0 {
                now + duration
            } else {
                arena.step
            },
            method,
            resting_speed: match method {
                _ if std::mem::take(&mut self.jammed) => f64::INFINITY,
                // What was too slow for an event a substep ago has fallen since, and must be caught.
                Method::Exact => resting + 2.0 * arena.gravity * duration,
                _ => resting,
            },
            contact_speed: match method {
                Method::Exact => resting.max(THRESHOLDS.rounding * self.radius / arena.step),
                _ => THRESHOLDS.contact_skins * THRESHOLDS.skin * self.radius / duration,
            },
        }
    }

    /// Halves the substep if a crowd has had too many impacts in it, and says whether it did.
    pub fn halve_in_crush(&mut self, graph: &ContactGraph) -> bool {
        let is_crush = self.hard_impacts > hard_impact_limit(graph);
        self.halvings = (self.halvings + u32::from(is_crush)).min(THRESHOLDS.max_halvings);
        is_crush
    }

    /// Whether few circles have jammed after so many `rattles`. If so, the next substep ends that:
    /// in a lossless box by bounces alone, and otherwise by stopping every approach.
    pub fn declare_jam(&mut self, rattles: usize, arena: &Arena) -> bool {
        let is_jam = rattles > self.rattle_limit;
        if is_jam {
            self.rattle_limit = rattles + THRESHOLDS.hard_impacts;
            (self.agitated, self.jammed) = (arena.is_lossless(), !arena.is_lossless());
        }
        is_jam
    }
}

fn hard_impact_limit(graph: &ContactGraph) -> usize {
    THRESHOLDS.hard_impacts + graph.members.len() / 4
}
