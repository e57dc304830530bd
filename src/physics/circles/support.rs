use glam::DVec2;

use super::contacts::{Contacts, sweep};
use super::grid::refill;
use super::{Arena, Circles};

/// A pile is as stiff as the square of this, at a cost in proportion to it.
const SUBSTEPS: u32 = 8;
const SUBSTEP: f64 = 1.0 / SUBSTEPS as f64;

/// Solves for the forces with which resting circles carry each other.
#[derive(Default)]
pub struct Support {
    velocities: Vec<DVec2>,
    /// Per body: its velocity a substep earlier.
    earlier: Vec<DVec2>,
    /// Per body: how far it has moved since the contacts were found.
    travels: Vec<DVec2>,
    /// How far the mean load would press a circle in during one frame, in radii.
    pub strain: f64,
}

impl Support {
    /// Gives each circle that leans on another a straight course for this frame, with gravity and
    /// its supports included, and marks it as jammed. Other circles are left exactly as they are.
    pub fn carry(&mut self, contacts: &mut Contacts, circles: &mut Circles, arena: &Arena) {
        let count = circles.bodies.len();
        self.strain = 0.0;
        circles.loads.clear();
        refill(&mut circles.jammed, count, false);
        if contacts.supports.iter().all(|c| c.other as usize == count) {
            return;
        }
        self.start(contacts, circles, arena);
        for _ in 0..SUBSTEPS {
            for _ in 0..contacts.thoroughness() {
                self.balance(contacts);
            }
            self.advance();
        }
        for support in contacts.supports.iter().filter(|c| c.pressed) {
            circles.loads.push(support.load(count));
            let radius = circles.bodies[support.body as usize].radius;
            self.strain += support.impulse / (support.reduced_mass * radius);
            if (support.other as usize) < count {
                circles.jammed[support.body as usize] = true;
                circles.jammed[support.other as usize] = true;
            }
        }
        self.strain /= SUBSTEP * contacts.supports.len() as f64;
        for (index, body) in circles.bodies.iter_mut().enumerate() {
            if circles.jammed[index] {
                // Start where the final velocity leads to the final position.
                body.velocity = self.earlier[index];
                let shift = self.travels[index] - contacts.shifts[index] - body.velocity;
                body.position = arena.confine(body.position + shift, body.radius);
            }
        }
    }

    /// Takes gravity and the last frame's loads as the guess for the first substep.
    fn start(&mut self, contacts: &Contacts, circles: &Circles, arena: &Arena) {
        let pull = DVec2::new(0.0, arena.gravity * SUBSTEP);
        let velocities = circles.bodies.iter().map(|body| body.velocity);
        self.earlier.clear();
        self.earlier.extend(velocities.clone().chain([DVec2::ZERO]));
        self.velocities.clear();
        let pulled = velocities.map(|velocity| velocity + pull);
        self.velocities.extend(pulled.chain([DVec2::ZERO]));
        self.travels.clone_from(&contacts.shifts);
        for support in &contacts.supports {
            support.push(support.impulse, &mut self.velocities);
        }
    }

    /// Corrects each support's impulse so that its gap does not close any further than to zero.
    fn balance(&mut self, contacts: &mut Contacts) {
        // Equal lengths let one bounds check serve both.
        let travels = &self.travels[..self.velocities.len()];
        let velocities = &mut self.velocities[..];
        sweep(&mut contacts.supports, |support| {
            let gap = positive(support.gap + support.opening(travels));
            let spare = support.opening(velocities) + gap / SUBSTEP;
            let impulse = positive(support.impulse - spare * support.reduced_mass);
            let change = impulse - std::mem::replace(&mut support.impulse, impulse);
            support.push(change, velocities);
            support.pressed |= impulse > 0.0;
        });
    }

    /// Moves on a substep. The next one's guess is that the same forces act again, which repeats
    /// each body's change of velocity and so takes no pass over the contacts.
    fn advance(&mut self) {
        let bodies = self.velocities.iter_mut().zip(&mut self.earlier);
        for ((velocity, earlier), travel) in bodies.zip(&mut self.travels) {
            *travel += *velocity * SUBSTEP;
            *velocity += *velocity - std::mem::replace(earlier, *velocity);
        }
    }
}

/// `value.max(0.0)` without the care for NaN, which costs a call in WebAssembly.
#[inline(always)]
pub fn positive(value: f64) -> f64 {
    0.5 * (value + value.abs())
}
