//! Orbits: the solar system and other gravitating bodies, in metres, kilograms and seconds.

mod camera;
mod character;
mod drawing;
mod label;
mod launch;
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
pub use setup::{COLUMNS, G_LIMITS, MAX_BODIES, Setup, check_file_size, checked_body};
pub use universe::read_universe;
pub use world::World;

use crate::physics::orbital::{Merger, System};
use crate::runtime::{
    BodyScene, Deadline, Events, Frame, History, Input, Result, Scene, Screen, Timeline,
};
use crate::view::Painter;
use camera::{Camera, Glide};
use glam::DVec2;
use launch::Aim;
use saving::Source;
use trails::Trails;

/// A step that took less work than this is run again in part, to draw moments in between.
const BLENDABLE_WORK: u64 = 300_000;
/// The ring that marks a merger lasts this many steps.
const FLASH_STEPS: u64 = 40;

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

/// A journey to another time, spread over frames.
#[derive(Clone, Copy, Debug)]
struct Jump {
    from: f64,
    to: f64,
    /// The timeline's position; a seek elsewhere ends the journey.
    step: u64,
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
        self.world.act(move |world| world.set_warp(warp))
    }

    /// Moves time on by `seconds`, or back, before returning.
    pub fn advance(&mut self, seconds: f64) -> Result<()> {
        let mergers = self.world.edit(|world| world.advance(seconds))?;
        self.interrupt();
        self.trails = Trails::default();
        self.report(&mergers);
        Ok(())
    }

    /// Sets off for `time`. The next updates get there, with [`Scene::progress`] on the way.
    pub fn go_to(&mut self, time: f64) -> Result<()> {
        let to = world::TIME_LIMITS.check("time", time)?;
        self.world.catch_up(&Deadline::NONE);
        self.interrupt();
        let (from, step) = (self.world.system().time(), self.world.position());
        self.jump = Some(Jump { from, to, step });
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

    fn report(&mut self, mergers: &[Merger]) {
        let step = self.world.position();
        let is_recent = |(at, _): &(u64, u32)| (*at..at + FLASH_STEPS).contains(&step);
        self.flashes.retain(is_recent);
        for merger in mergers {
            if self.camera.follows == Some(merger.absorbed) {
                self.camera.follows = Some(merger.survivor);
            }
            if self.flashes.len() < 16 {
                self.flashes.push((step, merger.survivor));
            }
            let fields = [
                ("id", merger.survivor.into()),
                ("absorbed", merger.absorbed.into()),
                ("x", merger.position.x),
                ("y", merger.position.y),
                ("mass", merger.mass),
            ];
            self.events.push("merge", &fields);
        }
    }

    fn take_step(&mut self, deadline: &Deadline) -> bool {
        let (mut before, mut mergers) = (None, Vec::new());
        let finished = self.world.step_with(|world| {
            before = Some(world.system().clone());
            world.step_until(deadline, &mut mergers)
        });
        let (step, system) = (self.world.position(), self.world.system());
        let is_light = |before: &System| system.work().abs_diff(before.work()) < BLENDABLE_WORK;
        self.before = before
            .filter(|before| finished && is_light(before))
            .map(|before| (step, before));
        if finished {
            self.trails.record(step, system);
        }
        self.report(&mergers);
        finished
    }

    fn continue_jump(&mut self, deadline: &Deadline) -> bool {
        let Some(jump) = self
            .jump
            .take()
            .filter(|jump| jump.step == self.world.position())
        else {
            return false;
        };
        let mut mergers = Vec::new();
        let arrived =
            (self.world).edit(|world| Ok(world.jump_until(jump.to, deadline, &mut mergers)));
        self.trails = Trails::default();
        self.report(&mergers);
        match arrived {
            Ok(false) => self.jump = Some(jump),
            _ => self.events.push("arrive", &[("time", jump.to)]),
        }
        true
    }

    /// The system a part `blend` of the way through the last step, if it can be had cheaply.
    fn blended(&self, blend: f64) -> Option<System> {
        let (step, before) = self.before.as_ref()?;
        if blend >= 1.0 || *step != self.world.position() {
            return None;
        }
        let time = before.time() + (self.world.system().time() - before.time()) * blend;
        let (mut system, work) = (before.clone(), before.work() + BLENDABLE_WORK);
        world::travel(&mut system, time, work, &Deadline::NONE, &mut Vec::new()).then_some(system)
    }
}

impl Scene for Orbits {
    fn step(&mut self) {
        self.continue_jump(&Deadline::NONE);
        self.aim = None;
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
        let Jump { from, to, .. } = self.jump?;
        Some(((self.world.system().time() - from) / (to - from)).max(0.0))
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
            self.replace(self.source.clone(), World::new(&setup));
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
