//! What impacts do to velocities: Newton's law of restitution, without friction.
//!
//! Impacts at one instant are resolved in rounds, as in "Reflections on Simultaneous Impact" (Smith,
//! Kaufman, Vouga, Tamstorf and Grinspun, 2012). A round takes all contacts that approach, and only
//! those, together. Together keeps a centred break symmetric; only those lets a cradle work.

use glam::DVec2;

use super::arena::{Arena, Wall};
use super::clumps::Clumps;
use super::collision::{Collision, Hit, Party};
use super::flight::Flight;
use super::lcp::{Lcp, Row};
use super::thresholds::THRESHOLDS;

/// More coupled impacts than this at one instant are taken one after another.
const MAX_COUPLED: usize = 64;

/// Resolves the impacts of one step.
#[derive(Default)]
pub struct Impacts {
    /// The circles that were redirected, some more than once.
    pub struck: Vec<u32>,
    /// The energy that restitution took, by its formula.
    pub lost: f64,
    /// The latest collision between circles.
    pub collision: Collision,
    /// The impacts one by one, while there is `room` for more.
    pub hits: Vec<Hit>,
    pub room: usize,
    pub clumps: Clumps,
    lcp: Lcp,
}

impl Impacts {
    /// Bounces circle `index` off `wall`, with its clump. A rebound up to `resting_speed` is none.
    pub fn hit_wall(
        &mut self,
        (index, wall): (usize, Wall),
        resting_speed: f64,
        flight: &mut Flight,
        arena: &Arena,
    ) {
        let (normal, velocity) = (wall.normal(), flight.state(index).1);
        let speed = velocity.dot(normal);
        if speed < 0.0 && -speed > resting_speed {
            // Another impact at this instant has turned it round.
            return self.struck.push(index as u32);
        }
        let rebound = Some(arena.wall_restitution * speed).filter(|&speed| speed > resting_speed);
        let rebound = rebound.unwrap_or(0.0);
        let after = velocity - normal * speed - normal * rebound;
        let energy = 0.5 * (speed * speed - rebound * rebound);
        let lands = wall == Wall::Floor && rebound == 0.0;
        if self.hits.len() < self.room {
            let party = Party {
                index,
                before: velocity,
                after,
            };
            self.add_hit(party, Some(wall), flight);
        }
        if arena.stick && arena.collisions {
            let was_carried = flight.paths[index].fall == 0.0 && after.y == 0.0;
            let fall = if lands || was_carried {
                0.0
            } else {
                arena.gravity
            };
            self.lost += energy * self.mass_of_clump(index, flight);
            self.move_clump(index, after, fall, flight, arena);
        } else {
            self.lost += energy * flight.masses[index];
            flight.deflect(index, (flight.state(index).0, after), arena);
            self.struck.push(index as u32);
        }
        // Rounding must leave it neither in the wall nor just above the floor.
        let path = &mut flight.paths[index];
        let axis = usize::from(normal.y != 0.0);
        path.origin[axis] = (wall.corner(arena) - normal * path.radius)[axis];
        if lands {
            path.fall = 0.0;
        }
    }

    /// Bounces circle `index` off the ramp with this `number`.
    #[cold]
    pub fn hit_ramp(&mut self, index: usize, number: usize, flight: &mut Flight, arena: &Arena) {
        let (position, velocity) = flight.state(index);
        let away = flight.ramps[number].towards(position).0;
        let change = -(1.0 + arena.wall_restitution) * velocity.dot(away).min(0.0);
        flight.deflect(index, (position, velocity + away * change), arena);
        self.struck.push(index as u32);
    }

    /// Bounces those of `pairs` that approach, as one round.
    pub fn bounce(&mut self, pairs: &[[u32; 2]], flight: &mut Flight, arena: &Arena) {
        if !(2..=MAX_COUPLED).contains(&pairs.len()) || !share_a_circle(pairs) {
            for &pair in pairs {
                if let Some(row) = approaching(pair, flight, arena) {
                    self.bounce_alone(&row, flight, arena);
                }
            }
            return;
        }
        self.lcp.rows.clear();
        let rows = pairs
            .iter()
            .filter_map(|&pair| approaching(pair, flight, arena));
        self.lcp.rows.extend(rows);
        flight.work += self.lcp.solve();
        for place in 0..self.lcp.rows.len() {
            let row = self.lcp.rows[place];
            let impulse = (1.0 + arena.restitution) * row.impulse;
            let [first, second] = row.inverse_masses.map(|inverse| impulse * inverse);
            self.push_apart(&row, [first, second], flight, arena);
            self.lost += 0.5 * (1.0 - arena.restitution) * impulse * row.excess;
        }
    }

    /// The closed form for two circles, arranged so that equal masses exchange every bit.
    fn bounce_alone(&mut self, row: &Row, flight: &mut Flight, arena: &Arena) {
        let [first, second] = row.bodies.map(|index| flight.masses[index as usize]);
        debug_assert!(row.excess >= 0.0, "circles that part are bounced");
        let change = (1.0 + arena.restitution) * row.excess;
        let changes = [second, first].map(|mass| change * (mass / (first + second)));
        self.push_apart(row, changes, flight, arena);
        self.lost += 0.5 * (1.0 - arena.restitution) * first * changes[0] * row.excess;
    }

    fn push_apart(&mut self, row: &Row, speeds: [f64; 2], flight: &mut Flight, arena: &Arena) {
        for (body, speed) in row.bodies.into_iter().zip([-speeds[0], speeds[1]]) {
            let index = body as usize;
            let (position, before) = flight.state(index);
            let after = before + row.normal * speed;
            flight.deflect(index, (position, after), arena);
            self.struck.push(body);
            self.note(
                Party {
                    index,
                    before,
                    after,
                },
                flight,
                arena,
            );
        }
    }

    /// Makes clumps of `pairs`, as far as the budget goes.
    pub fn stick(&mut self, pairs: &[[u32; 2]], flight: &mut Flight, arena: &Arena) {
        for &pair in pairs {
            if !flight.is_spent() {
                self.merge(pair, flight, arena);
            }
        }
    }

    /// Gives the clumps of two circles that meet the velocity of their centre of mass.
    fn merge(&mut self, pair: [u32; 2], flight: &mut Flight, arena: &Arena) {
        let pair = pair.map(|index| index as usize);
        if self.clumps.root(pair[0]) == self.clumps.root(pair[1]) {
            return;
        }
        let [first, second] = pair.map(|index| self.mass_of_clump(index, flight));
        let velocities = pair.map(|index| flight.state(index).1);
        let after = (velocities[0] * first + velocities[1] * second) / (first + second);
        let relative = velocities[0].distance_squared(velocities[1]);
        self.lost += 0.5 * first * second / (first + second) * relative;
        let was_carried = pair.iter().any(|&index| flight.paths[index].fall == 0.0);
        let fall = if was_carried && after.y == 0.0 {
            0.0
        } else {
            arena.gravity
        };
        self.clumps.unite(pair[0], pair[1]);
        let clumps = std::mem::take(&mut self.clumps);
        for index in clumps.members(pair[0]) {
            let before = flight.state(index).1;
            self.note(
                Party {
                    index,
                    before,
                    after,
                },
                flight,
                arena,
            );
        }
        self.clumps = clumps;
        self.move_clump(pair[0], after, fall, flight, arena);
    }

    fn mass_of_clump(&self, index: usize, flight: &Flight) -> f64 {
        self.clumps
            .members(index)
            .map(|member| flight.masses[member])
            .sum()
    }

    fn move_clump(
        &mut self,
        index: usize,
        velocity: DVec2,
        fall: f64,
        flight: &mut Flight,
        arena: &Arena,
    ) {
        for member in self.clumps.members(index) {
            flight.deflect(member, (flight.state(member).0, velocity), arena);
            flight.paths[member].fall = fall;
            flight.work += 4;
            self.struck.push(member as u32);
        }
    }

    fn note(&mut self, party: Party, flight: &Flight, arena: &Arena) {
        self.collision
            .note(flight.now, THRESHOLDS.simultaneous * arena.step, party);
        if self.hits.len() < self.room {
            self.add_hit(party, None, flight);
        }
    }

    #[inline(never)]
    fn add_hit(&mut self, party: Party, wall: Option<Wall>, flight: &Flight) {
        self.hits.push(Hit {
            time: flight.now,
            party,
            position: flight.state(party.index).0,
            wall,
        });
    }
}

/// The contact of two touching circles, if they approach by more than rounding.
fn approaching(bodies: [u32; 2], flight: &Flight, arena: &Arena) -> Option<Row> {
    let [first, second] = bodies.map(|index| flight.state(index as usize));
    let offset = second.0 - first.0;
    let distance = offset.length();
    let normal = offset / distance;
    let excess = (first.1 - second.1).dot(normal);
    let speeds = (first.1.abs() + second.1.abs()).element_sum() + distance / arena.step;
    (excess > THRESHOLDS.rounding * speeds).then(|| Row {
        bodies,
        inverse_masses: bodies.map(|index| 1.0 / flight.masses[index as usize]),
        normal,
        excess,
        impulse: 1.0,
    })
}

fn share_a_circle(pairs: &[[u32; 2]]) -> bool {
    let circles = pairs.as_flattened();
    (1..circles.len()).any(|place| circles[..place].contains(&circles[place]))
}
