//! Which of the closed contacts press, stick or slide: a complementarity problem with Coulomb's
//! friction, solved by principal pivoting. It does not care how much the masses differ.

use glam::DVec2;

use super::contact::{Contact, Mode};
use super::island::{Island, STILL};
use super::skyline::{Row, Skyline};

/// A force or an acceleration this small, beside the largest that is applied, is none.
const NEGLIGIBLE: f64 = 1e-11;
/// The same beside what the largest contact force would do to the lightest ball.
const ROUNDING: f64 = 1e-14;
/// A contact that is at its static limit has broken loose above this share of the tolerance.
const LOOSE: f64 = 0.01;
/// All wrong modes are changed at once for this many rounds. That may cycle; one at a time does not.
const BOLD_ROUNDS: usize = 6;

/// The contacts that take part, and the equations of those that press.
#[derive(Default)]
pub struct Reactions {
    /// Their places among the island's contacts.
    pub closed: Vec<usize>,
    /// A row for each that presses, followed by one for its friction if it sticks.
    pub equations: Skyline,
    /// The acceleration, or the velocity, that counts as none.
    pub tolerance: f64,
    /// What the field had for their nodes before they acted.
    unhindered: Vec<(usize, DVec2)>,
}

impl Reactions {
    /// Adds to `velocities` the impulses, without friction, that stop every approach.
    #[inline(never)]
    pub fn stop(&mut self, island: &mut Island, velocities: &mut [DVec2]) {
        for &place in &self.closed {
            let contact = &mut island.contacts[place];
            (contact.mode, contact.friction) = (Mode::Slides(1.0), 0.0);
        }
        self.begin(island, velocities);
        self.pivot(island, velocities, false);
    }

    /// Adds the forces to `accelerations`. Says whether any were found that obey all the laws:
    /// with much friction a wedge may have none (Painlevé's paradox).
    #[inline(never)]
    pub fn carry(&mut self, island: &mut Island, accelerations: &mut [DVec2]) -> bool {
        let friction = island.friction;
        for &place in &self.closed {
            let slip = slip_of(&island.contacts[place], island, &island.velocities);
            let contact = &mut island.contacts[place];
            (contact.mode, contact.friction) = match contact.is_rough() && friction.resting > 0.0 {
                true if slip.abs() <= STILL => (Mode::Sticks, friction.resting),
                true => (Mode::Slides(slip.signum()), friction.kinetic),
                false => (Mode::Slides(1.0), 0.0),
            };
        }
        self.begin(island, accelerations);
        // What static friction cannot hold slides under kinetic friction, which may loosen more.
        while self.pivot(island, accelerations, true) {
            let mut has_loosened = false;
            for &place in &self.closed {
                let contact = &island.contacts[place];
                let gain = contact.slip() * slip_of(contact, island, accelerations);
                if contact.friction > friction.kinetic && gain > LOOSE * self.tolerance {
                    (island.contacts[place].friction, has_loosened) = (friction.kinetic, true);
                }
            }
            if !has_loosened {
                return true;
            }
        }
        false
    }

    /// Hands the solution to the contacts, as the term of this `power` in their forces.
    #[inline(never)]
    pub fn record(&self, island: &mut Island, power: usize) {
        let mut sizes = self.equations.rows.iter().map(|row| row.size);
        for &place in &self.closed {
            let contact = &mut island.contacts[place];
            let has_row = [contact.presses(), contact.mode == Mode::Sticks];
            for (force, has_row) in contact.forces.iter_mut().zip(has_row) {
                force[power] = if has_row { sizes.next() } else { None }.unwrap_or(0.0);
            }
        }
    }

    fn begin(&mut self, island: &Island, field: &[DVec2]) {
        self.unhindered.clear();
        for &place in &self.closed {
            for node in island.nodes(island.contacts[place].balls) {
                self.unhindered.push((node, field[node]));
            }
        }
    }

    /// Solves for the modes as they are, and changes those that prove wrong, until none does.
    #[inline(never)]
    fn pivot(&mut self, island: &mut Island, field: &mut [DVec2], is_force: bool) -> bool {
        for round in 0..4 * (BOLD_ROUNDS + self.closed.len()) {
            self.solve(island, field, is_force);
            self.record(island, 0);
            let mut is_right = true;
            for &place in &self.closed {
                let mode = self.better_mode(&island.contacts[place], island, field, is_force);
                if mode != island.contacts[place].mode && (is_right || round % 12 < BOLD_ROUNDS) {
                    (island.contacts[place].mode, is_right) = (mode, false);
                }
            }
            if is_right {
                return true;
            }
        }
        false
    }

    fn solve(&mut self, island: &Island, field: &mut [DVec2], is_force: bool) {
        let (rows, mut scale) = (&mut self.equations.rows, STILL);
        for &(node, value) in &self.unhindered {
            field[node] = value;
            scale = scale.max(value.abs().element_sum());
        }
        rows.clear();
        for &place in &self.closed {
            let contact = &island.contacts[place];
            let row = contact.row(
                island.nodes(contact.balls),
                target(contact, island, is_force),
            );
            let tangent = contact.normal.perp();
            if contact.presses() {
                rows.push(row);
            }
            if contact.mode == Mode::Sticks {
                rows.push(Row {
                    along: tangent,
                    target: 0.0,
                    push: tangent,
                    ..row
                });
            }
        }
        self.equations.factor(&island.inverse_masses);
        self.equations.solve(field, &island.inverse_masses);
        self.equations.work += 10 * self.closed.len();
        self.tolerance = NEGLIGIBLE * scale;
        for row in &self.equations.rows {
            let effect = row.size.abs() * mobility(island, row.nodes);
            self.tolerance = self.tolerance.max(ROUNDING * effect);
        }
    }

    fn better_mode(
        &self,
        contact: &Contact,
        island: &Island,
        field: &[DVec2],
        is_force: bool,
    ) -> Mode {
        let mobility = mobility(island, island.nodes(contact.balls));
        let [pressure, grip] = [0, 1].map(|index| contact.forces[index][0] * mobility);
        let opening = island.relative(field, contact.balls).dot(contact.normal);
        let [slip, gain] = [&island.velocities, field].map(|field| slip_of(contact, island, field));
        let may_stick = contact.friction > 0.0 && slip.abs() <= STILL;
        match contact.mode {
            Mode::Idle if opening < target(contact, island, is_force) - self.tolerance => {
                Mode::Slides(if may_stick { gain } else { slip }.signum())
            }
            Mode::Sticks if grip.abs() > contact.friction * pressure + self.tolerance => {
                Mode::Slides(-grip.signum())
            }
            Mode::Slides(_) if pressure < -self.tolerance => Mode::Idle,
            Mode::Slides(way) if may_stick && way * gain < -self.tolerance => Mode::Sticks,
            mode => mode,
        }
    }
}

/// The acceleration that a unit force between two nodes gives them.
pub fn mobility(island: &Island, [first, second]: [usize; 2]) -> f64 {
    island.inverse_masses[first] + island.inverse_masses[second]
}

/// The part of a `field` along the normal that keeps `contact` closed. To a force, that is what it
/// takes to follow its curve.
#[inline(never)]
pub fn target(contact: &Contact, island: &Island, is_force: bool) -> f64 {
    let slip = slip_of(contact, island, &island.velocities);
    -contact.curvature * slip * slip * f64::from(is_force)
}

/// The part of a `field` along the tangent of `contact`.
#[inline(never)]
fn slip_of(contact: &Contact, island: &Island, field: &[DVec2]) -> f64 {
    (island.relative(field, contact.balls)).dot(contact.normal.perp())
}
