//! Orbits: the solar system and other gravitating bodies, in metres, kilograms and seconds.

mod camera;
mod character;
mod drawing;
mod label;
mod launch;
mod motion;
mod orbit;
mod presets;
mod saving;
mod setup;
mod solar;
mod steering;
mod trails;
mod universe;
mod world;

pub use character::Character;
pub use drawing::Area;
pub use label::Label;
pub use orbit::Orbit;
pub use presets::{PRESETS, preset};
pub use setup::{COLUMNS, G_LIMITS, MAX_BODIES, Setup, bounds, check_file_size, checked_body};
pub use universe::read_universe;
pub use world::World;

use crate::physics::orbital::System;
use crate::runtime::{
    BodyScene, Deadline, Events, Frame, History, Input, Result, Scene, Screen, Timeline,
};
use crate::view::Painter;
use camera::{Camera, Glide};
use glam::DVec2;
use launch::Aim;
use motion::Jump;
use saving::Source;
use trails::Trails;

/// The Orbits scene.
#[derive(Clone)]
pub struct Orbits {
    source: Source,
    world: Timeline<World>,
    /// The step that was last taken, and the system as it was before it.
    before: Option<(u64, System)>,
    jump: Option<Jump>,
    size: DVec2,
    camera: Camera,
    glide: Glide,
    /// The view radius at which the flight away from a body ends.
    flight: Option<f64>,
    /// Where the drag that pans the view last was.
    grip: DVec2,
    launch_mass: Option<f64>,
    aim: Option<Aim>,
    trails: Trails,
    /// Recent mergers: the step, and the body that came of it.
    flashes: Vec<(u64, u32)>,
    /// The parts of the screen that the page covers.
    covered: Vec<Area>,
    events: Events,
}

impl Orbits {
    /// The solar system at J2000.
    pub fn new(screen: Screen) -> Self {
        let world = World::new(&presets::solar_system());
        Self::showing(Source::Preset(PRESETS[0].into()), world, screen.size)
    }

    /// The simulated state.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Replaces the scene by one that was read from a file.
    pub fn load(&mut self, setup: Setup) {
        let world = World::new(&setup);
        self.replace(Source::File(setup), world);
    }

    /// Adds a body from its `x, y, vx, vy, mass, radius`. Returns its id, or `None` when full.
    pub fn spawn(&mut self, row: [f64; 6]) -> Result<Option<u32>> {
        let body = checked_body(row)?;
        self.world.catch_up(&Deadline::NONE);
        let Some(id) = self.world.free_id() else {
            self.events.push("refused", &[("limit", MAX_BODIES as f64)]);
            return Ok(None);
        };
        self.act(move |world| world.add(body));
        let mut fields = vec![("id", id.into())];
        fields.extend(COLUMNS.iter().map(|(name, _)| *name).zip(row));
        self.events.push("launch", &fields);
        Ok(Some(id))
    }

    /// Sets the simulated time per second; negative runs backwards.
    pub fn set_warp(&mut self, warp: f64) -> Result<()> {
        let was_backwards = self.world.warp().is_sign_negative();
        self.world.act(move |world| world.set_warp(warp))?;
        // A forecast holds at any speed, but only in the direction that it was made for.
        (self.aim).take_if(|_| was_backwards != warp.is_sign_negative());
        Ok(())
    }

    fn showing(source: Source, world: World, size: DVec2) -> Self {
        Self {
            source,
            camera: Camera::home(world.character()),
            world: Timeline::new(world),
            before: None,
            jump: None,
            size,
            glide: Glide::default(),
            flight: None,
            grip: DVec2::ZERO,
            launch_mass: None,
            aim: None,
            trails: Trails::default(),
            flashes: Vec::new(),
            covered: Vec::new(),
            events: Events::default(),
        }
    }

    fn replace(&mut self, source: Source, world: World) {
        *self = Self {
            events: std::mem::take(&mut self.events),
            covered: std::mem::take(&mut self.covered),
            ..Self::showing(source, world, self.size)
        };
    }

    fn act(&mut self, action: impl Fn(&mut World) + 'static) {
        self.interrupt();
        let _always_ok = self.world.act(move |world| {
            action(world);
            Ok(())
        });
    }

    /// Drops whatever was worked out from a state that no longer holds.
    fn interrupt(&mut self) {
        (self.before, self.jump, self.aim) = (None, None, None);
    }
}

impl Scene for Orbits {
    fn step(&mut self) {
        self.interrupt();
        self.take_step(&Deadline::NONE);
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        self.aim.is_none() && !deadline.passed() && self.take_step(deadline)
    }

    fn update(&mut self, elapsed_seconds: f64, deadline: &Deadline) -> bool {
        let forecasting = self.aim.as_mut().is_some_and(|aim| aim.forecast(deadline));
        let moving = self.fly(elapsed_seconds) | self.glide.ease(elapsed_seconds);
        self.continue_jump(deadline) || forecasting || moving
    }

    fn progress(&self) -> Option<f64> {
        Some(self.jump?.progress(self.world.system().time()))
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        drawing::draw(self, painter, frame);
    }

    fn resize(&mut self, screen: Screen) {
        self.size = screen.size;
    }

    fn input(&mut self, input: Input) {
        self.steer(input);
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }

    fn history(&mut self) -> Option<&mut dyn History> {
        Some(&mut self.world)
    }
}

impl BodyScene for Orbits {
    fn preset(&mut self, name: &str) -> Result<()> {
        let world = World::new(&preset(name)?);
        self.replace(Source::Preset(name.into()), world);
        Ok(())
    }

    fn preset_name(&self) -> &str {
        match &self.source {
            Source::Preset(name) => name,
            Source::File(_) => "",
        }
    }

    fn reset(&mut self) {
        if let Ok(setup) = self.source.setup() {
            let launch_mass = self.launch_mass;
            self.replace(self.source.clone(), World::new(&setup));
            self.launch_mass = launch_mass;
        }
    }

    fn reseed(&mut self, _seed: u32) {
        self.reset();
    }

    fn clear(&mut self) {
        self.let_go();
        self.act(World::clear);
    }

    fn count(&self) -> usize {
        self.world.system().count()
    }

    fn bodies(&self) -> Vec<f64> {
        let particles = self.world.system().particles();
        particles.iter().flat_map(|p| p.body.to_row()).collect()
    }
}
