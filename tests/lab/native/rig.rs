use glam::DVec2;
use gravity_toy::physics::Body;
use gravity_toy::runtime::run::Model;
use gravity_toy::runtime::{Deadline, Events, Result};
use gravity_toy::scenes::lab::{Action, Laws, PlayArea, Preset, Units, World};

pub use super::seeded::seeded;

pub const BOX: DVec2 = DVec2::new(1200.0, 800.0);

pub fn laws(gravity: f64, restitution: f64) -> Laws {
    Laws {
        gravity,
        restitution,
        ..Laws::ideal()
    }
}

/// A circle of the playground.
pub fn circle(position: DVec2, velocity: DVec2, mass: f64) -> Body {
    Body {
        position,
        velocity,
        mass,
        radius: mass.sqrt(),
    }
}

/// A world with the means to step and measure it.
pub struct Rig {
    pub world: World,
}

impl From<World> for Rig {
    fn from(world: World) -> Self {
        Self { world }
    }
}

impl Rig {
    pub fn new(gravity: f64, restitution: f64) -> Self {
        World::new(PlayArea::new(
            Units::PIXELS,
            BOX,
            laws(gravity, restitution),
        ))
        .into()
    }

    pub fn preset(name: &str, size: DVec2, seed: u32) -> Self {
        let preset = Preset::named(name).unwrap();
        preset
            .build(PlayArea::new(Units::PIXELS, size, preset.laws()), seed)
            .into()
    }

    /// A box in SI with these circles: mass, radius, position and velocity.
    pub fn si(size: [f64; 2], laws: Laws, circles: &[(f64, f64, [f64; 2], [f64; 2])]) -> Self {
        let mut world = World::new(PlayArea::new(Units::SI, size.into(), laws));
        for &(mass, radius, position, velocity) in circles {
            let (position, velocity) = (position.into(), velocity.into());
            world.place(
                world.balls().next_id(),
                Body {
                    position,
                    velocity,
                    mass,
                    radius,
                },
            );
        }
        world.into()
    }

    /// Whether there was room.
    pub fn add(
        &mut self,
        position: impl Into<DVec2>,
        velocity: impl Into<DVec2>,
        mass: f64,
    ) -> bool {
        let (position, velocity) = (position.into(), velocity.into());
        let has_room = self.world.has_room(mass.sqrt());
        if has_room {
            let id = self.world.balls().next_id();
            self.world.place(id, circle(position, velocity, mass));
        }
        has_room
    }

    pub fn apply(&mut self, action: &Action) -> Result<()> {
        self.world.apply(action, &mut Events::default())
    }

    pub fn set_laws(&mut self, laws: Laws) {
        let area = self.world.area();
        self.world.set_area(PlayArea { laws, ..area }).unwrap();
    }

    pub fn run(&mut self, frames: u32) -> &[Body] {
        for _ in 0..frames {
            self.world.step(&Deadline::NONE, &mut Events::default());
        }
        self.world.bodies()
    }

    pub fn energy(&self) -> f64 {
        let reading = self.world.reading();
        reading.total()
    }

    pub fn mean_speed(&self) -> f64 {
        let bodies = self.world.bodies();
        bodies
            .iter()
            .map(|body| body.velocity.length())
            .sum::<f64>()
            / bodies.len() as f64
    }

    pub fn deepest_overlap(&self) -> f64 {
        let mut bodies = self.world.bodies().to_vec();
        let left = |body: &Body| body.position.x - body.radius;
        bodies.sort_by(|a, b| left(a).total_cmp(&left(b)));
        let mut deepest = 0.0_f64;
        for (index, a) in bodies.iter().enumerate() {
            let right = a.position.x + a.radius;
            for b in bodies[index + 1..].iter().take_while(|b| left(b) < right) {
                deepest = deepest.max(a.radius + b.radius - a.position.distance(b.position));
            }
        }
        deepest
    }

    /// The solver's error, as a share of all the energy that the books have seen.
    pub fn error(&self) -> f64 {
        let reading = self.world.reading();
        reading.error().abs()
            / (reading.books.initial + reading.books.added.abs() + reading.books.lost + 1e-9)
    }

    #[track_caller]
    pub fn assert_at_rest(&self) {
        let (speed, overlap) = (self.mean_speed(), self.deepest_overlap());
        assert!(
            speed < 0.05 && overlap < 1.0,
            "speed {speed}, overlap {overlap}"
        );
        assert!(is_sound(&self.world));
        assert!(self.error() < 0.02, "{}", self.error());
    }
}

/// Whether every circle is inside the box, at a finite speed.
pub fn is_sound(world: &World) -> bool {
    world.bodies().iter().all(|body| {
        let inside = (body.position.max(DVec2::splat(body.radius))).min(world.size() - body.radius);
        body.position == inside && body.velocity.length() < 1e7
    })
}
