//! The circles that can affect each other within a step, and all that acts on them.

use glam::DVec2;

use super::contact::{Contact, Kind};
use super::series::{Curve, Series};
use super::setup::Setup;
use super::sign::{Cue, Sign, Surface};
use crate::Body;
use crate::apparatus::{End, Friction, Link, Load};
use crate::circles::{Arena, Wall};

/// The first ball of each island is the ground, which lies still at the origin.
pub const GROUND: usize = 0;
/// A speed below this, in m/s, is rest.
pub const STILL: f64 = 1e-9;
/// Balls within this share of their radii of each other are stuck together, if they move alike.
const STUCK: f64 = 1e-7;
/// A step tells no more than this of one island.
const MAX_SIGNS: usize = 1000;

/// A circle in an island.
#[derive(Clone, Copy, Default)]
pub struct Ball {
    /// Its place among all bodies.
    pub index: usize,
    /// The ball that holds its velocity: itself, unless it is stuck to others.
    pub node: usize,
    pub mass: f64,
    pub load: Load,
    /// Its position, velocity and speed from the last event on. The first term is where it is.
    pub path: Curve,
    pub velocity: Curve,
    pub speed: Series,
    /// The most that it has been from where it began the step.
    pub strayed: f64,
    /// Whether it has moved since it was last found at rest.
    pub is_moving: bool,
    /// What was last told of whether something carries it.
    pub is_carried: Option<bool>,
}

/// A spring in an island.
#[derive(Clone, Copy, Default)]
pub struct Spring {
    /// Its number among the links.
    pub link: u32,
    pub balls: [usize; 2],
    /// As in a [`Contact`].
    pub point: DVec2,
    pub stiffness: f64,
    pub length: f64,
    /// From its far end to its first ball, from the last event on; and the size and direction of that.
    pub offset: Curve,
    pub distance: Series,
    pub direction: Curve,
}

/// The members of an island, as places among all bodies.
#[derive(Clone, Copy)]
pub struct Members<'a> {
    pub indices: &'a [u32],
    /// Those of them that may meet.
    pub pairs: &'a [[u32; 2]],
    /// Per body of the box: how far it is expected to get.
    pub reaches: &'a [f64],
}

/// An island at one moment of a step.
#[derive(Default)]
pub struct Island {
    pub balls: Vec<Ball>,
    /// Per node.
    pub velocities: Vec<DVec2>,
    pub inverse_masses: Vec<f64>,
    pub contacts: Vec<Contact>,
    pub springs: Vec<Spring>,
    /// Also on a track, if that has friction or its forces are wanted.
    pub gravity: f64,
    pub friction: Friction,
    /// The time since the start of the step.
    pub now: f64,
    /// The energy that impacts, friction and drag took. The last two are integrated along the way.
    pub lost: f64,
    pub signs: Vec<Sign>,
    /// Whether more is told than collisions.
    pub is_watched: bool,
    /// Per body of the box: its place in this island, if it is in that.
    places: Vec<usize>,
}

impl Island {
    /// Takes in `members` from `bodies`. With `has_weight`, a track carries them as a floor would.
    #[inline(never)]
    pub fn gather(&mut self, members: Members, bodies: &[Body], setup: &Setup, has_weight: bool) {
        let (arena, apparatus) = (&setup.arena, setup.apparatus);
        (self.now, self.lost, self.is_watched) = (0.0, 0.0, setup.is_watched);
        self.friction = setup.friction;
        self.gravity = arena.gravity + setup.friction.track_gravity * f64::from(has_weight);
        self.places.resize(bodies.len(), GROUND);
        self.balls.clear();
        self.velocities.clear();
        self.inverse_masses.clear();
        self.contacts.clear();
        self.springs.clear();
        self.signs.clear();
        self.add(Ball::default(), DVec2::ZERO, 0.0);
        for &index in members.indices {
            let (index, node) = (index as usize, self.balls.len());
            let (body, mut load) = (&bodies[index], apparatus.load(index));
            load.push.y *= f64::from(!arena.track);
            let mut ball = Ball {
                index,
                node,
                mass: body.mass,
                load,
                is_moving: body.velocity != DVec2::ZERO,
                ..Ball::default()
            };
            ball.path[0] = body.position;
            self.places[index] = node;
            self.add(ball, body.velocity, 1.0 / body.mass);
        }
        // Each ball's contacts lie together, which keeps the matrix of a row narrow.
        let mut pairs = members.pairs.iter().peekable();
        for &index in members.indices {
            while let Some(&pair) = pairs.next_if(|pair| pair[0] == index) {
                self.add_pair(pair, bodies, arena);
            }
            let (body, reach) = (&bodies[index as usize], members.reaches[index as usize]);
            self.add_surfaces(self.places[index as usize], body, reach, setup);
            for (number, link) in (0..).zip(&apparatus.links) {
                if link.body == index {
                    self.add_link(number, link, link.ends(bodies, arena.track)[1]);
                }
            }
        }
    }

    fn add(&mut self, ball: Ball, velocity: DVec2, inverse_mass: f64) {
        self.balls.push(ball);
        self.velocities.push(velocity);
        self.inverse_masses.push(inverse_mass);
    }

    #[inline(never)]
    fn add_contact(&mut self, kind: Kind, balls: [usize; 2], point: DVec2, reach: f64, up: DVec2) {
        (self.contacts).push(Contact::new(kind, balls, point, reach, up));
    }

    fn add_pair(&mut self, pair: [u32; 2], bodies: &[Body], arena: &Arena) {
        let [first, second] = pair.map(|index| &bodies[index as usize]);
        let balls = pair.map(|index| self.places[index as usize]);
        let reach = first.radius + second.radius;
        let is_near = first.position.distance(second.position) < (1.0 + STUCK) * reach;
        if arena.stick && is_near && first.velocity == second.velocity {
            self.unite(balls);
        } else {
            self.add_contact(Kind::Ball, balls, DVec2::ZERO, reach, DVec2::X);
        }
    }

    /// Adds the walls and ramps that `body` may get to, or its track.
    fn add_surfaces(&mut self, ball: usize, body: &Body, reach: f64, setup: &Setup) {
        let (arena, balls) = (&setup.arena, [ball, GROUND]);
        let (position, radius) = (body.position, body.radius);
        if arena.track && self.gravity > 0.0 {
            let (kind, below) = (Kind::Plane(Surface::Floor), position - DVec2::Y * radius);
            self.add_contact(kind, balls, below, radius, DVec2::Y);
        }
        for wall in Wall::ALL {
            // The walls have their names from a box with y down.
            let (normal, corner) = (-wall.normal(), wall.corner(arena));
            let is_near = (position - corner).dot(normal) <= radius + reach;
            if arena.walls && is_near && !(arena.track && normal.x == 0.0) {
                let surface = [Surface::Wall, Surface::Floor][usize::from(normal.y > 0.0)];
                self.add_contact(Kind::Plane(surface), balls, corner, radius, normal);
            }
        }
        for ramp in &setup.apparatus.ramps {
            if !arena.track && ramp.towards(position).1 <= radius + reach {
                self.add_contact(Kind::Ramp(*ramp), balls, DVec2::ZERO, radius, DVec2::Y);
            }
        }
    }

    fn add_link(&mut self, number: u32, link: &Link, far: DVec2) {
        let (other, point) = match link.to {
            End::Body(other) => (self.places[other as usize], DVec2::ZERO),
            End::Point(_) => (GROUND, far),
        };
        let (balls, length) = ([self.places[link.body as usize], other], link.length);
        match link.stiffness {
            None => self.add_contact(Kind::Rope(number), balls, point, length, DVec2::Y),
            Some(stiffness) => self.springs.push(Spring {
                link: number,
                balls,
                point,
                stiffness,
                length,
                ..Spring::default()
            }),
        }
    }

    /// Makes two balls move as one, with all that they are stuck to. That keeps their momentum.
    #[inline(never)]
    pub fn unite(&mut self, balls: [usize; 2]) {
        let [kept, gone] = self.nodes(balls);
        if kept != gone {
            let [own, other] = [kept, gone].map(|node| self.inverse_masses[node]);
            let (slip, share) = (
                self.velocities[gone] - self.velocities[kept],
                own / (own + other),
            );
            self.lost += 0.5 * slip.length_squared() / (own + other);
            self.velocities[kept] += slip * share;
            self.inverse_masses[kept] = share * other;
            for ball in self.balls.iter_mut().filter(|ball| ball.node == gone) {
                ball.node = kept;
            }
        }
    }

    /// The sum that its motion must keep, and the summed sizes of that sum's terms.
    #[inline(never)]
    pub fn books(&self) -> [f64; 2] {
        let mut books = [self.lost; 2];
        let mut add = |energy: f64| books = [books[0] + energy, books[1] + energy.abs()];
        for ball in &self.balls {
            add(0.5 * ball.mass * self.velocities[ball.node].length_squared());
            add(ball.mass * self.gravity * ball.path[0].y);
            add(-ball.load.push.dot(ball.path[0]));
        }
        for spring in &self.springs {
            let extension = self.offset(spring.balls, spring.point)[0].length() - spring.length;
            add(0.5 * spring.stiffness * extension * extension);
        }
        books
    }

    pub fn has_links(&self) -> bool {
        !self.springs.is_empty() || self.contacts.iter().any(Contact::is_rope)
    }

    /// The place in it of the body at `index`, if that is here.
    pub fn place_of(&self, index: usize) -> Option<usize> {
        let place = self.places[index];
        (place != GROUND && self.balls.get(place)?.index == index).then_some(place)
    }

    /// The nodes of two balls.
    #[inline(never)]
    pub fn nodes(&self, [first, second]: [usize; 2]) -> [usize; 2] {
        [self.balls[first].node, self.balls[second].node]
    }

    /// What a `field` has for the first of two balls, less what it has for the second.
    #[inline(never)]
    pub fn relative(&self, field: &[DVec2], balls: [usize; 2]) -> DVec2 {
        let [first, second] = self.nodes(balls);
        field[first] - field[second]
    }

    /// The speed at which `contact` opens.
    pub fn parting(&self, contact: &Contact) -> f64 {
        (self.relative(&self.velocities, contact.balls)).dot(contact.normal)
    }

    /// The path of the first of two balls, as seen from `point` on the second.
    #[inline(never)]
    pub fn offset(&self, [first, second]: [usize; 2], point: DVec2) -> Curve {
        let mut offset = self.balls[first].path;
        for (own, other) in offset.iter_mut().zip(&self.balls[second].path) {
            *own -= *other;
        }
        offset[0] -= point;
        offset
    }

    /// A sign of what happens to `ball` now.
    #[inline(never)]
    pub fn sign(&self, ball: usize, cue: Cue) -> Sign {
        let ball = &self.balls[ball];
        Sign {
            time: self.now,
            index: ball.index,
            cue,
            position: ball.path[0],
            velocities: [self.velocities[ball.node]; 2],
            arm: DVec2::ZERO,
            tension: 0.0,
        }
    }

    /// Keeps `sign`, if it is wanted.
    #[inline(never)]
    pub fn tell(&mut self, sign: Sign) {
        if (self.is_watched || sign.cue == Cue::Collision) && self.signs.len() < MAX_SIGNS {
            self.signs.push(sign);
        }
    }
}
