use std::f64::consts::{PI, TAU};

use glam::DVec2;

use super::laws::Laws;
use super::play_area::PlayArea;
use super::units::Units;
use super::world::World;
use crate::physics::{Body, Random, direction};
use crate::runtime::Table;

/// A ready-made scene in pixels, which is laid out to suit the window.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// Its name in the API.
    pub name: &'static str,
    kind: Kind,
    fill: fn(&mut Setup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// Balls fall, and come to rest.
    Playground,
    /// They fall gently, and lose nothing.
    Perpetual,
    /// An experiment without gravity or losses.
    Ideal,
}

impl Preset {
    /// A box with nothing in it.
    pub const EMPTY: Self = Self::new("empty", Kind::Playground, |_| {});

    /// Every preset.
    pub const ALL: [Self; 9] = [
        Self::EMPTY,
        Self::new("bounce", Kind::Playground, bounce),
        Self::new("head-on", Kind::Ideal, head_on),
        Self::new("cradle", Kind::Ideal, cradle),
        Self::new("heavy-light", Kind::Ideal, heavy_light),
        Self::new("gas", Kind::Ideal, gas),
        Self::new("ball-pit", Kind::Playground, ball_pit),
        Self::new("pile", Kind::Playground, pile),
        Self::new("perpetual", Kind::Perpetual, perpetual),
    ];

    const fn new(name: &'static str, kind: Kind, fill: fn(&mut Setup)) -> Self {
        Self { name, kind, fill }
    }

    /// The preset called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name == name)
    }

    /// The settings that it is meant for.
    pub fn laws(&self) -> Laws {
        let usual = Laws::usual(Units::PIXELS);
        match self.kind {
            Kind::Playground => usual,
            Kind::Perpetual => Laws {
                gravity: 0.1,
                restitution: 1.0,
                ..usual
            },
            Kind::Ideal => Laws::ideal(),
        }
    }

    /// Whether it is an experiment without gravity or losses, rather than a playground.
    pub fn is_ideal(&self) -> bool {
        self.kind == Kind::Ideal
    }

    /// Its balls, laid out in `area`.
    pub fn build(&self, area: PlayArea, seed: u32) -> World {
        let mut setup = Setup {
            world: World::new(area),
            random: Random::new(seed),
        };
        (self.fill)(&mut setup);
        setup.world
    }
}

struct Setup {
    world: World,
    random: Random,
}

impl Setup {
    /// `radius` in a roomy box, and a smaller whole number in a cramped one.
    fn fitted(&self, radius: f64) -> f64 {
        let size = self.world.size();
        let scale = (size.x / 700.0).min(size.y / 400.0).min(1.0);
        (radius * scale).round().max(1.0)
    }

    fn add(&mut self, position: DVec2, velocity: DVec2, radius: f64) {
        let mass = radius * radius;
        if self.world.has_room(radius) {
            let body = Body {
                position,
                velocity,
                mass,
                radius,
            };
            self.world.place(self.world.balls().next_id(), body);
        }
    }

    /// Adds a ball on the middle line, `offset` px right of a `share` of the width.
    fn add_in_line(&mut self, share: f64, offset: f64, speed: f64, radius: f64) {
        let position = (self.world.size() * DVec2::new(share, 0.5)).round() + DVec2::X * offset;
        self.add(position, DVec2::X * speed, radius);
    }

    /// Adds up to `count` balls without overlap, spread over the top `share` of the box.
    fn scatter(&mut self, count: usize, share: f64, radii: [f64; 2], speed: f64) {
        let area = self.world.size() * DVec2::new(1.0, share);
        let even = (area.element_product() / count as f64).sqrt();
        let columns = (area.x / even)
            .ceil()
            .min((area.x / (2.1 * radii[1])).floor());
        let rows = (count as f64 / columns)
            .ceil()
            .min((area.y / (2.1 * radii[1])).floor());
        let cell = area / DVec2::new(columns, rows);
        for index in 0..count.min((columns * rows) as usize) {
            let place = DVec2::new(index as f64 % columns, (index as f64 / columns).floor());
            let radius = self.random.between(radii[0] - 0.5, radii[1] + 0.5).round();
            let position = (place + 0.5) * cell + self.random.offset(1.0) * (0.5 * cell - radius);
            let velocity = direction(self.random.between(0.0, TAU)) * speed;
            self.add(position, velocity, radius.max(1.0));
        }
    }
}

fn bounce(setup: &mut Setup) {
    let radii = [setup.fitted(10.0), setup.fitted(32.0)];
    setup.scatter(28, 0.7, radii, 6.0);
}

fn perpetual(setup: &mut Setup) {
    let radii = [setup.fitted(14.0), setup.fitted(32.0)];
    setup.scatter(27, 0.8, radii, 4.0);
}

/// The speeds differ, so that the colours show the exchange.
fn head_on(setup: &mut Setup) {
    let radius = setup.fitted(30.0);
    setup.add_in_line(0.15, 0.0, 5.0, radius);
    setup.add_in_line(0.7, 0.0, -1.0, radius);
}

fn cradle(setup: &mut Setup) {
    let radius = setup.fitted(30.0);
    setup.add_in_line(0.1, 0.0, 5.0, radius);
    for place in [-3.0, -1.0, 1.0, 3.0] {
        setup.add_in_line(0.5, place * radius, 0.0, radius);
    }
}

/// At masses of 100 to 1, the light ball turns the heavy one round in 31 collisions.
fn heavy_light(setup: &mut Setup) {
    let radius = setup.fitted(6.0);
    setup.add_in_line(0.25, 0.0, 1.5, 10.0 * radius);
    setup.add_in_line(0.6, 0.0, 0.0, radius);
}

/// All start equally fast; collisions alone spread the speeds.
fn gas(setup: &mut Setup) {
    let radius = setup.fitted(7.0);
    setup.scatter(200, 1.0, [radius; 2], 5.0);
}

fn ball_pit(setup: &mut Setup) {
    let radii = [setup.fitted(7.0), setup.fitted(12.0)];
    setup.scatter(900, 1.0, radii, 1.0);
}

/// Covers at most half of the box, which leaves room to throw something in.
fn pile(setup: &mut Setup) {
    let area_each = 0.5 * setup.world.size().element_product() / 5000.0;
    let radius = (area_each / PI).sqrt().floor().clamp(1.0, 4.0);
    setup.scatter(5000, 1.0, [radius; 2], 0.0);
}
