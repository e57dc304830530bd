//! Sparks. They are decoration and never affect a flight.

use crate::physics::{Random, direction};
use glam::DVec2;
use std::collections::VecDeque;
use std::f64::consts::TAU;

/// How long a spark from the flying dot lives, in seconds.
pub const SPARK_LIFETIME: f64 = 0.3;
/// White, cyan and blue, as `0xRRGGBB`.
pub const SPARK_COLORS: [u32; 3] = [0xffffff, 0x00ddff, 0x0088ff];

const SPARK_SPEED: f64 = 50.0;
const BURST_LIFETIME: f64 = 0.8;

/// A short-lived speck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spark {
    /// Its centre.
    pub position: DVec2,
    /// In px/s.
    pub velocity: DVec2,
    /// 2 to 4 px.
    pub radius: f64,
    /// One of [`SPARK_COLORS`].
    pub color: u32,
    /// The game time of its birth, in seconds.
    pub created: f64,
    /// In seconds.
    pub lifetime: f64,
}

impl Spark {
    /// The share of its life that is left.
    pub fn life(&self, now: f64) -> f64 {
        1.0 - (now - self.created) / self.lifetime
    }
}

/// A handful of sparks, born together.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Puff {
    origin: DVec2,
    created: f64,
    seed: u32,
    count: u32,
    top_speed: f64,
    lifetime: f64,
}

impl Puff {
    fn sparks(&self, now: f64) -> impl Iterator<Item = Spark> {
        let mut random = Random::new(self.seed);
        (0..self.count).map(move |_| {
            let velocity = direction(random.between(0.0, TAU)) * (random.unit() * self.top_speed);
            Spark {
                position: self.origin + velocity * (now - self.created),
                velocity,
                radius: random.between(2.0, 4.0),
                color: SPARK_COLORS[random.between(0.0, 3.0) as usize],
                created: self.created,
                lifetime: self.lifetime,
            }
        })
    }

    fn is_alive(&self, now: f64) -> bool {
        (0.0..self.lifetime).contains(&(now - self.created))
    }
}

/// Every spark in the air. They fly straight, so they are worked out from their seeds when someone
/// looks, and a flight that nobody watches pays next to nothing for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Sparks {
    puffs: VecDeque<Puff>,
    random: Random,
}

impl Sparks {
    /// None yet.
    pub fn new(seed: u32) -> Self {
        Self {
            puffs: VecDeque::new(),
            random: Random::new(seed),
        }
    }

    /// The five to ten sparks that the dot sheds in a step.
    pub fn emit(&mut self, origin: DVec2, now: f64) {
        let seed = self.random.seed();
        self.puffs.push_back(Puff {
            origin,
            created: now,
            seed,
            count: 5 + seed % 6,
            top_speed: SPARK_SPEED,
            lifetime: SPARK_LIFETIME,
        });
    }

    /// A firework of `count` sparks that spreads to `radius` px, for the end of a flight.
    pub fn burst(&mut self, origin: DVec2, radius: f64, count: u32, now: f64) {
        self.puffs.push_back(Puff {
            origin,
            created: now,
            seed: self.random.seed(),
            count,
            top_speed: radius / BURST_LIFETIME,
            lifetime: BURST_LIFETIME,
        });
    }

    /// The sparks as they are at `now`, oldest first.
    pub fn at(&self, now: f64) -> Vec<Spark> {
        let alive = self.puffs.iter().filter(|puff| puff.is_alive(now));
        alive.flat_map(|puff| puff.sparks(now)).collect()
    }

    /// Forgets the oldest sparks once they have expired.
    pub fn prune(&mut self, now: f64) {
        while self.puffs.front().is_some_and(|puff| !puff.is_alive(now)) {
            self.puffs.pop_front();
        }
    }

    /// Forgets them all.
    pub fn clear(&mut self) {
        self.puffs.clear();
    }

    /// Whether none is left.
    pub fn is_empty(&self) -> bool {
        self.puffs.is_empty()
    }
}
