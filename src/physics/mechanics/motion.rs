//! The Taylor series of an island's motion, term by term. Each term of the forces gives a later one
//! of the paths, and one factor of the contacts' equations serves them all.

use glam::DVec2;

use super::contact::{Contact, Mode};
use super::island::{Ball, GROUND, Island, STILL, Spring};
use super::reactions::Reactions;
use super::series::{self, TERMS};
use crate::circles::refill;

/// The terms of a parabola.
const PARABOLA: usize = 3;
/// Any other motion gets at least this many, since its first few may all be zero.
const FEWEST_TERMS: usize = 8;
/// The last terms of a velocity may add this share to it.
const PRECISION: f64 = 1e-13;
/// Less than this share of the speed that counts as rest is rounding.
const ROUNDING: f64 = 1e-4;

/// How far a series holds.
#[derive(Clone, Copy)]
pub struct Stretch {
    /// The terms of each path that are in use.
    pub terms: usize,
    pub span: f64,
}

/// Begins each ball's series from where it is, and puts what the applied forces do in `accelerations`.
#[inline(never)]
pub fn begin(island: &mut Island, accelerations: &mut Vec<DVec2>) {
    for ball in &mut island.balls {
        ball.path[2..].fill(DVec2::ZERO);
        ball.velocity[1..].fill(DVec2::ZERO);
        (ball.path[1], ball.velocity[0]) =
            (island.velocities[ball.node], island.velocities[ball.node]);
    }
    apply_forces(island, 0, accelerations);
    for (place, ball) in island.balls.iter().enumerate().skip(GROUND + 1) {
        accelerations[ball.node] += ball.load.push * island.inverse_masses[ball.node];
        accelerations[place].y -= island.gravity;
    }
}

/// Works out the other terms, from the `accelerations` with the contacts' forces in them. Returns how
/// much of `span` they are good for.
#[inline(never)]
pub fn expand(
    island: &mut Island,
    reactions: &mut Reactions,
    accelerations: &mut Vec<DVec2>,
    mut span: f64,
) -> Stretch {
    let is_curved = |contact: &Contact| contact.presses() && contact.curvature != 0.0;
    let is_parabola = island.springs.is_empty()
        && !island.contacts.iter().any(is_curved)
        && island.balls.iter().all(|ball| ball.load.drag == 0.0);
    for contact in island
        .contacts
        .iter_mut()
        .filter(|contact| contact.presses())
    {
        contact.push.fill(DVec2::ZERO);
        contact.push[0] = contact.tilted(contact.normal);
        contact
            .forces
            .iter_mut()
            .for_each(|force| force[1..].fill(0.0));
    }
    let mut sizes = [0.0; TERMS];
    for power in 0..TERMS - 2 {
        if power > 0 {
            apply_forces(island, power, accelerations);
            apply_reactions(island, reactions, power, accelerations);
        }
        for ball in &mut island.balls {
            let term = accelerations[ball.node] / (power + 1) as f64;
            (ball.velocity[power + 1], ball.path[power + 2]) = (term, term / (power + 2) as f64);
            sizes[power + 1] = term.abs().element_sum().max(sizes[power + 1]);
            sizes[0] = ball.velocity[0].abs().element_sum().max(sizes[0]);
        }
        let terms = power + PARABOLA;
        if is_parabola || terms >= FEWEST_TERMS && is_precise(&sizes[..terms - 1], span) {
            return Stretch { terms, span };
        }
    }
    while span > 0.0 && !is_precise(&sizes[..TERMS - 1], span) {
        span = (0.7 * span - f64::MIN_POSITIVE).max(0.0);
    }
    Stretch { terms: TERMS, span }
}

/// Whether the last of the velocities' terms, which have these `sizes`, add nothing over `span`.
/// Two are looked at, because every other one may be zero.
#[inline(never)]
fn is_precise(sizes: &[f64], span: f64) -> bool {
    let (mut scale, mut head, mut tail) = (1.0, STILL, 0.0);
    for (power, size) in sizes.iter().enumerate() {
        if power < PARABOLA {
            head += size * scale;
        } else if power + 2 >= sizes.len() {
            tail += size * scale;
        }
        scale *= span;
    }
    tail <= PRECISION * head + ROUNDING * ROUNDING * STILL
}

/// The term of this `power` in the drag on `ball`.
pub fn drag(ball: &Ball, power: usize) -> DVec2 {
    -ball.load.drag * series::scaled(&ball.speed, &ball.velocity, power)
}

/// The same in the force of `spring` on its first ball.
pub fn pull(spring: &Spring, power: usize) -> DVec2 {
    spring.stiffness * (spring.length * spring.direction[power] - spring.offset[power])
}

/// Sets `accelerations` to one term of what drag and the springs do.
#[inline(never)]
fn apply_forces(island: &mut Island, power: usize, accelerations: &mut Vec<DVec2>) {
    refill(accelerations, island.balls.len(), DVec2::ZERO);
    for ball in island.balls.iter_mut().filter(|ball| ball.load.drag > 0.0) {
        series::extend_length(&mut ball.speed, &ball.velocity, power);
        accelerations[ball.node] += drag(ball, power) * island.inverse_masses[ball.node];
    }
    for place in 0..island.springs.len() {
        let [first, second] = island.springs[place].balls.map(|ball| &island.balls[ball]);
        let spring = &mut island.springs[place];
        for next in power + usize::from(power > 0)..power + 2 {
            let fixed = if next == 0 { spring.point } else { DVec2::ZERO };
            spring.offset[next] = first.path[next] - second.path[next] - fixed;
            series::extend_length(&mut spring.distance, &spring.offset, next);
        }
        // A spring that has no length at all points the way in which its ball moves.
        spring.direction[power] = DVec2::ZERO;
        if let Some(lead) = series::lead(&spring.offset[..2]) {
            let known = series::scaled(&spring.distance[lead..], &spring.direction, power);
            spring.direction[power] = (spring.offset[power + lead] - known) / spring.distance[lead];
        }
        let force = pull(spring, power);
        accelerations[first.node] += force * island.inverse_masses[first.node];
        accelerations[second.node] -= force * island.inverse_masses[second.node];
    }
}

/// Adds the same term of the contacts' forces, which keep each gap closed in that term too.
#[inline(never)]
fn apply_reactions(
    island: &mut Island,
    reactions: &mut Reactions,
    power: usize,
    field: &mut [DVec2],
) {
    let (equations, mut row) = (&mut reactions.equations, 0);
    for &place in &reactions.closed {
        let contact = &island.contacts[place];
        if contact.presses() {
            let (offset, [first, second]) = (
                island.offset(contact.balls, contact.point),
                equations.rows[row].nodes,
            );
            let contact = &mut island.contacts[place];
            contact.push[power] = contact.tilted(offset[power] * contact.curvature);
            let known = series::scaled(&contact.forces[0], &contact.push, power);
            field[first] += known * island.inverse_masses[first];
            field[second] -= known * island.inverse_masses[second];
            let bend = series::dot(&offset[1..], &offset[1..], power) * contact.curvature;
            equations.rows[row].target = -0.5 * bend * ((power + 1) * (power + 2)) as f64;
            row += 1 + usize::from(contact.mode == Mode::Sticks);
        }
    }
    equations.solve(field, &island.inverse_masses);
    reactions.record(island, power);
}

/// Moves the island on by `span`, and books what friction and drag take on the way.
#[inline(never)]
pub fn advance(island: &mut Island, terms: usize, span: f64) {
    for contact in island
        .contacts
        .iter()
        .filter(|contact| contact.slip() * contact.friction != 0.0)
    {
        let mut force = [DVec2::ZERO; TERMS];
        for (power, term) in force[..terms - 1].iter_mut().enumerate() {
            *term = series::scaled(&contact.forces[0], &contact.push, power);
        }
        // Only what is fixed has friction, and its normal force does no work.
        let velocity = &island.balls[contact.balls[0]].velocity;
        island.lost -= series::integral(terms - 1, span, &|power| {
            series::dot(&force, velocity, power)
        });
    }
    for (place, ball) in island.balls.iter_mut().enumerate() {
        if ball.load.drag > 0.0 {
            let mut force = [DVec2::ZERO; TERMS];
            for (power, term) in force[..terms - 2].iter_mut().enumerate() {
                *term = drag(ball, power);
            }
            let power_of = |power| series::dot(&force, &ball.velocity, power);
            island.lost -= series::integral(terms - 2, span, &power_of);
        }
        let velocity = without_rounding(series::point(&ball.velocity[..terms - 1], span));
        if ball.node == place {
            island.velocities[place] = velocity;
        }
        // What lies still along an axis keeps every bit of its place there.
        let moves = velocity.cmpne(DVec2::ZERO) | ball.velocity[0].cmpne(DVec2::ZERO);
        ball.is_moving |= moves.any();
        ball.path[0] = DVec2::select(
            moves,
            series::point(&ball.path[..terms], span),
            ball.path[0],
        );
    }
    island.now += span;
}

/// `velocity`, with zero for a part that is only rounding.
#[inline(never)]
pub fn without_rounding(velocity: DVec2) -> DVec2 {
    let is_rounding = velocity.abs().cmplt(DVec2::splat(ROUNDING * STILL));
    DVec2::select(is_rounding, DVec2::ZERO, velocity)
}
