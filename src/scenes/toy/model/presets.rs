use super::forces::GRAVITY;
use super::orb::{Role, radius_of};
use super::world::World;
use crate::physics::{Random, momentum, total_mass};
use crate::runtime::{Error, Events, Result};
use glam::DVec2;
use std::f64::consts::FRAC_1_SQRT_2;

/// The four starting scenes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Solar,
    Chaos,
    Binary,
    Playground,
}

impl Preset {
    /// The last is another name for the one before it.
    pub const NAMES: [&str; 5] = ["solar", "chaos", "binary", "playground", "sandbox"];

    pub fn named(name: &str) -> Result<Self> {
        let index = Self::NAMES.iter().position(|known| *known == name);
        (index.map(Self::numbered)).ok_or_else(|| Error::unknown("preset", name, &Self::NAMES))
    }

    /// The preset at `index` of the names.
    pub fn numbered(index: usize) -> Self {
        [Self::Solar, Self::Chaos, Self::Binary, Self::Playground][index.min(3)]
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// The numbers in which the default presets differ from the design specification's.
struct Tuning {
    /// Of circular speed: the mean, and the scatter either way.
    planet_speed: (f64, f64),
    /// Radial speed either way, as a part of the tangential.
    planet_wobble: f64,
    planet_role: Role,
    cluster_spread: f64,
    /// When set, a cluster heads for the centre at this part of its listed speed.
    cluster_aim: Option<f64>,
    /// The least gap between two orbs at the start.
    clearance: f64,
    /// Whether total momentum is taken out, so that the scene stays in view.
    at_rest: bool,
}

const TUNED: Tuning = Tuning {
    planet_speed: (1.0, 0.0),
    planet_wobble: 0.02,
    planet_role: Role::Planet,
    cluster_spread: 110.0,
    cluster_aim: Some(0.2),
    clearance: 6.0,
    at_rest: true,
};

const LITERAL: Tuning = Tuning {
    planet_speed: (0.96, 0.04),
    planet_wobble: 0.08,
    planet_role: Role::Free,
    cluster_spread: 24.0,
    cluster_aim: None,
    clearance: f64::NEG_INFINITY,
    at_rest: false,
};

/// Orbit radius and mass.
const PLANETS: [(f64, f64); 8] = [
    (60.0, 12.0),
    (90.0, 28.0),
    (118.0, 18.0),
    (150.0, 70.0),
    (182.0, 25.0),
    (215.0, 55.0),
    (248.0, 20.0),
    (278.0, 8.0),
];

/// Place, as a part of the view, and velocity.
const CLUSTERS: [(DVec2, DVec2); 3] = [
    (DVec2::new(0.22, 0.3), DVec2::new(2.2, 1.6)),
    (DVec2::new(0.78, 0.7), DVec2::new(-2.0, -1.8)),
    (DVec2::new(0.5, 0.18), DVec2::new(0.3, 2.8)),
];

// Directions are made without `sin` and `cos`, which would add 3 KB to the Toy.
const EIGHTH_TURN: DVec2 = DVec2::splat(FRAC_1_SQRT_2);
/// The tangent of 0.15 rad, the most that a planet starts from its even place.
const ANGLE_JITTER: f64 = 0.151_135;

const VELOCITY_JITTER: f64 = 0.9;

/// Slingshots in the first seconds throw orbs out, and the recoil can carry the rest out of view.
/// So a layout is rehearsed this long, and drawn again if it ends up drifting.
const REHEARSAL_STEPS: f64 = 900.0;
/// In a wider view than this the clusters take longer to meet, so the rehearsal is longer.
const REHEARSAL_WIDTH: f64 = 1100.0;
const MAX_LAYOUTS: u32 = 6;

/// All that decides where a preset's orbs begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub preset: Preset,
    pub seed: u32,
    /// Whether it has the design specification's numbers, which do not last.
    pub is_literal: bool,
    /// Of the view.
    pub size: DVec2,
}

impl Layout {
    pub fn world(&self) -> World {
        let mut draft = Draft {
            world: World::default(),
            tuning: if self.is_literal { &LITERAL } else { &TUNED },
            random: Random::new(self.seed),
            centre: self.size * 0.5,
        };
        for _ in 0..MAX_LAYOUTS {
            draft.world = World::new(self.size);
            match self.preset {
                Preset::Solar => draft.solar(),
                Preset::Chaos => draft.chaos(),
                Preset::Binary => draft.binary(),
                Preset::Playground => draft.add(draft.centre, DVec2::ZERO, 120.0, Role::Free),
            }
            // In px a frame: about 150 px in Binary's five minutes, or in Chaos's one.
            let max_drift = match self.preset {
                Preset::Binary => 0.008,
                Preset::Chaos => 0.04,
                Preset::Solar | Preset::Playground => break,
            };
            if !draft.tuning.at_rest || draft.bring_to_rest() < max_drift {
                break;
            }
        }
        draft.world
    }
}

struct Draft {
    world: World,
    tuning: &'static Tuning,
    random: Random,
    centre: DVec2,
}

impl Draft {
    fn add(&mut self, position: DVec2, velocity: DVec2, mass: f64, role: Role) {
        self.world.add(position, velocity, mass, role, self.centre);
    }

    fn solar(&mut self) {
        const STAR: f64 = 2000.0;
        self.add(self.centre, DVec2::ZERO, STAR, Role::Fixed);
        let mut even = DVec2::X;
        for &(distance, mass) in &PLANETS {
            let outward = (even + even.perp() * self.random.plus_minus(ANGLE_JITTER)).normalize();
            even = EIGHTH_TURN.rotate(even);
            let (mean, scatter) = self.tuning.planet_speed;
            let speed = circular_speed(STAR, distance) * (mean + self.random.plus_minus(scatter));
            let wobble = self.random.plus_minus(self.tuning.planet_wobble);
            let velocity = (outward.perp() + outward * wobble) * speed;
            self.add(
                self.centre + outward * distance,
                velocity,
                mass,
                self.tuning.planet_role,
            );
        }
    }

    fn chaos(&mut self) {
        for &(place, listed) in &CLUSTERS {
            let middle = place * self.centre * 2.0;
            let inward = (self.centre - middle).normalize();
            let aimed = |part| inward * listed.length() * part;
            let heading = self.tuning.cluster_aim.map_or(listed, aimed);
            let spread = self.tuning.cluster_spread;
            for _ in 0..10 {
                let mass = self.random.between(8.0, 63.0);
                let position = self.clear_place(mass, &|random| middle + random.offset(spread));
                let velocity = heading + self.random.offset(VELOCITY_JITTER);
                self.add(position, velocity, mass, Role::Free);
            }
        }
    }

    fn binary(&mut self) {
        const STARS: [f64; 2] = [2000.0, 1800.0];
        const TOTAL: f64 = STARS[0] + STARS[1];
        const SEPARATION: f64 = 240.0;
        let centre = self.centre;
        let arm = DVec2::X * SEPARATION / 2.0;
        let swing = DVec2::Y * circular_speed(TOTAL, SEPARATION) / TOTAL;
        self.add(centre - arm, -swing * STARS[1], STARS[0], Role::Free);
        self.add(centre + arm, swing * STARS[0], STARS[1], Role::Free);
        for _ in 0..15 {
            let mass = self.random.between(8.0, 30.0);
            let position = self.clear_place(mass, &|random| {
                centre + any_direction(random) * random.between(80.0, 270.0)
            });
            let (outward, distance) = (position - centre).normalize_and_length();
            let speed = circular_speed(TOTAL, distance) * self.random.between(0.0, 0.65);
            let velocity = outward.perp() * speed + self.random.offset(VELOCITY_JITTER);
            self.add(position, velocity, mass, Role::Free);
        }
    }

    /// Draws places until one is clear. The orbs cover a small part of any area drawn from.
    fn clear_place(&mut self, mass: f64, draw: &dyn Fn(&mut Random) -> DVec2) -> DVec2 {
        let reach = radius_of(mass) + self.tuning.clearance;
        loop {
            let place = draw(&mut self.random);
            let mut bodies = self.world.orbs.iter().map(|orb| &orb.body);
            if bodies.all(|body| body.position.distance(place) > body.radius + reach) {
                return place;
            }
        }
    }

    /// Takes out the total momentum. Returns the speed at which the scene drifts after a rehearsal.
    fn bring_to_rest(&mut self) -> f64 {
        let drift = drift_of(&self.world);
        self.world
            .orbs
            .iter_mut()
            .for_each(|orb| orb.body.velocity -= drift);
        let (mut rehearsal, mut events) = (self.world.clone(), Events::default());
        let stretch = (2.0 * self.centre.x / REHEARSAL_WIDTH).clamp(1.0, 4.0);
        for _ in 0..(REHEARSAL_STEPS * stretch * stretch) as u32 {
            rehearsal.step(&mut events, DVec2::ZERO);
        }
        drift_of(&rehearsal).length()
    }
}

fn drift_of(world: &World) -> DVec2 {
    let bodies = || world.orbs.iter().map(|orb| &orb.body);
    momentum(bodies()) / total_mass(bodies())
}

fn any_direction(random: &mut Random) -> DVec2 {
    loop {
        let point = random.offset(1.0);
        if (0.01..1.0).contains(&point.length_squared()) {
            return point.normalize();
        }
    }
}

fn circular_speed(central_mass: f64, distance: f64) -> f64 {
    (GRAVITY.g * central_mass / distance).sqrt()
}
