//! What changes velocities at once: Newton's law of restitution without friction, in rounds of all
//! contacts that approach, as in [`circles`](crate::circles). A rope does not bounce.

use std::mem::take;

use glam::DVec2;

use super::contact::{Contact, Kind, Mode};
use super::island::{GROUND, Island, STILL};
use super::reactions::{Reactions, target};
use super::sign::Cue;
use crate::circles::Arena;

/// A contact rests instead of making a hop that is over within this time, and slower than this.
const SHORTEST_HOP: f64 = 0.002;
const SLOWEST_HOP: f64 = 0.01;
/// Ending it may change a velocity by no more than this many times its speed.
const LEVERAGE: f64 = 20.0;
/// Balls that lose energy have jammed after this many rounds, and four for each contact.
const JAM_ROUNDS: usize = 400;
/// Or once they approach at this share of the speed that they began with.
const JAM_SHARE: f64 = 1e-7;
/// An impact that changes less than this share of a velocity only carries a ball over a joint.
const GRAZE: f64 = 1e-3;

/// Working memory for impacts.
#[derive(Default)]
pub struct Impacts {
    /// The places of the contacts that touch.
    pub touching: Vec<usize>,
    /// Per node.
    before: Vec<DVec2>,
}

impl Impacts {
    /// Resolves all impacts of this instant, as far as `budget` goes. Says whether that was all.
    /// Balls that approach more slowly than `calm` do not bounce.
    #[inline(never)]
    pub fn resolve(
        &mut self,
        island: &mut Island,
        reactions: &mut Reactions,
        arena: &Arena,
        mut calm: f64,
        budget: usize,
    ) -> bool {
        let restitution = |contact: &Contact| match contact.kind {
            Kind::Rope(_) => 0.0,
            Kind::Ball if arena.stick => 0.0,
            Kind::Ball => arena.restitution,
            _ => arena.wall_restitution,
        };
        // Ropes go first, then what is fixed, and then the balls.
        let turn =
            |contact: &Contact| u8::from(!contact.is_rope()) + u8::from(contact.kind == Kind::Ball);
        let (mut rounds, mut is_lossy) = (0, false);
        while reactions.equations.work < budget {
            let (mut next, mut fastest) = (None::<&Contact>, 0.0_f64);
            for &place in &self.touching {
                let contact = &island.contacts[place];
                let approach = -island.parting(contact);
                if approach > STILL && next.is_none_or(|next| turn(contact) < turn(next)) {
                    next = Some(contact);
                }
                fastest = fastest.max(approach);
            }
            reactions.equations.work += 3 * self.touching.len();
            let Some(next) = next else { return true };
            if next.kind == Kind::Ball && arena.stick {
                self.stick(island, next.balls);
                continue;
            }
            is_lossy |= !next.is_rope() && restitution(next) < 1.0;
            if rounds == 0 && !arena.is_lossless() {
                calm = calm.max(JAM_SHARE * fastest);
            }
            rounds += 1;
            let is_spent = 2 * reactions.equations.work > budget;
            let is_jam = fastest < calm
                || is_lossy && (is_spent || rounds > JAM_ROUNDS + 4 * self.touching.len());
            let bounce = if is_jam { 0.0 } else { restitution(next) };
            reactions.closed.clear();
            for &place in &self.touching {
                let (contact, parting) = (
                    &island.contacts[place],
                    island.parting(&island.contacts[place]),
                );
                let is_struck = parting < -STILL && turn(contact) == turn(next);
                // What does not bounce acts together, and a taut rope holds whatever is hit.
                let joins = match bounce == 0.0 {
                    true => is_jam || restitution(contact) == 0.0,
                    false => contact.is_rope() && parting <= STILL,
                };
                let [first, second] = island.nodes(contact.balls);
                if first != second && (is_struck || joins) {
                    reactions.closed.push(place);
                }
            }
            self.bounce(island, reactions, bounce, fastest >= calm);
        }
        false
    }

    /// One round, of the closed contacts.
    fn bounce(
        &mut self,
        island: &mut Island,
        reactions: &mut Reactions,
        bounce: f64,
        is_told: bool,
    ) {
        self.before.clone_from(&island.velocities);
        let mut velocities = take(&mut self.before);
        reactions.stop(island, &mut velocities);
        for row in &reactions.equations.rows {
            row.apply(bounce * row.size, &mut velocities, &island.inverse_masses);
        }
        self.before = std::mem::replace(&mut island.velocities, velocities);
        if bounce < 1.0 {
            book_loss(island, &self.before);
        }
        for &place in reactions.closed.iter().filter(|_| is_told) {
            let contact = &island.contacts[place];
            let velocity = island.relative(&self.before, contact.balls);
            let is_struck = -velocity.dot(contact.normal) > GRAZE * velocity.length() + STILL;
            let (balls, presses) = (contact.balls, contact.forces[0][0] > 0.0);
            match contact.surface().map(Cue::Impact) {
                _ if contact.kind == Kind::Ball && presses => {
                    self.tell(island, balls, Cue::Collision)
                }
                _ if contact.kind == Kind::Ball => {}
                cue if is_struck => self.tell(island, balls, cue.unwrap_or(Cue::Taut)),
                _ => {}
            }
        }
    }

    fn stick(&mut self, island: &mut Island, balls: [usize; 2]) {
        self.before.clear();
        for ball in &island.balls {
            self.before.push(island.velocities[ball.node]);
        }
        island.unite(balls);
        for ball in 0..island.balls.len() {
            if island.balls[ball].node == island.balls[balls[0]].node {
                let mut sign = island.sign(ball, Cue::Collision);
                sign.velocities[0] = self.before[ball];
                island.tell(sign);
            }
        }
    }

    #[inline(never)]
    fn tell(&self, island: &mut Island, balls: [usize; 2], cue: Cue) {
        for ball in balls.into_iter().filter(|&ball| ball != GROUND) {
            let mut sign = island.sign(ball, cue);
            sign.velocities[0] = self.before[island.balls[ball].node];
            island.tell(sign);
        }
    }

    /// Closes the contacts that part so slowly that these `accelerations` bring them straight back,
    /// and says whether there were any. A ball would otherwise bounce infinitely often. The limits
    /// are `eased` by a factor.
    #[inline(never)]
    pub fn end_hops(
        &self,
        island: &mut Island,
        reactions: &mut Reactions,
        accelerations: &[DVec2],
        eased: f64,
    ) -> bool {
        let is_hop = |contact: &Contact| {
            let parting = island.parting(contact);
            let opening = island
                .relative(accelerations, contact.balls)
                .dot(contact.normal);
            let pressing = target(contact, island, true) - opening;
            parting > STILL && parting < eased * SLOWEST_HOP.min(0.5 * SHORTEST_HOP * pressing)
        };
        let contacts = || self.touching.iter().map(|&place| &island.contacts[place]);
        if !contacts().any(is_hop) {
            return false;
        }
        let equations = &mut reactions.equations;
        let mut fastest = 0.0_f64;
        equations.rows.clear();
        for contact in contacts().filter(|contact| contact.mode != Mode::Idle || is_hop(contact)) {
            let mut row = contact.row(island.nodes(contact.balls), 0.0);
            row.push = row.along;
            fastest = fastest.max(island.parting(contact));
            equations.rows.push(row);
        }
        equations.factor(&island.inverse_masses);
        let mut after = island.velocities.clone();
        equations.solve(&mut after, &island.inverse_masses);
        // Contacts that are all but parallel would stop a ball dead, such as a bob that grazes the floor.
        let mut changes = after.iter().zip(&island.velocities);
        let is_gentle = changes.all(|(after, before)| after.distance(*before) < LEVERAGE * fastest);
        if is_gentle {
            let before = std::mem::replace(&mut island.velocities, after);
            book_loss(island, &before);
        }
        is_gentle
    }
}

/// Books the energy that the nodes have lost since they had the velocities `before`.
#[inline(never)]
fn book_loss(island: &mut Island, before: &[DVec2]) {
    let mut loss = 0.0;
    for (node, (&before, &after)) in before.iter().zip(&island.velocities).enumerate() {
        if before != after {
            loss += 0.5 * (before - after).dot(before + after) / island.inverse_masses[node];
        }
    }
    island.lost += loss.max(0.0);
}

/// The speed of approach below which balls that have just been brought to rest do not bounce again.
pub fn calm_speed(eased: f64) -> f64 {
    eased * SLOWEST_HOP
}
