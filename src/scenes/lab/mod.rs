//! Gravity Lab: bouncing circles whose energy and momentum can be checked.

mod action;
mod chart;
mod commands;
mod drawing;
mod guides;
mod hand;
mod log;
mod persist;
mod presets;
mod raster;
mod tools;
mod world;

use std::cell::RefCell;
use std::rc::Rc;

use crate::physics::circles::Solver;
use crate::physics::{Body, Random};
use crate::runtime::{
    BodyScene, Deadline, Events, Frame, History, Input, Model, Result, Scene, Screen, Timeline,
};
use crate::view::{Painter, Viewport};
pub use action::Action;
pub use chart::Chart;
pub use commands::{Choices, Edit};
use hand::Grab;
use log::Log;
pub use presets::Preset;
use raster::Raster;
pub use tools::{Mode, Tools};
pub use world::{Laws, MAX_CIRCLES, Reading, World};

/// A [`World`] as the timeline keeps it. All copies share one solver's working memory.
#[derive(Clone)]
struct Run {
    world: World,
    solver: Rc<RefCell<Solver>>,
}

impl Model for Run {
    fn step(&mut self) {
        self.world.step(&mut self.solver.borrow_mut());
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.world.circles.bytes() + size_of_val(self.world.ids())
    }
}

/// Gravity Lab.
pub struct Lab {
    timeline: Timeline<Run>,
    log: Log,
    preset: Preset,
    /// The seed of the preset's present layout, and the source of the next.
    layout: u32,
    layouts: Random,
    /// The laws that were asked for at the start, which outrank a preset's.
    choices: Choices,
    /// A scene that was restored. It stands in for the preset, and keeps its own box.
    restored: Option<World>,
    /// Whether the preset is still exactly as it was laid out.
    untouched: bool,
    /// The step at which the user last changed anything.
    last_change: u64,
    tools: Tools,
    selected: Option<u32>,
    grab: Option<Grab>,
    screen: Screen,
    /// The frame before the latest step and its circles, for drawing in between.
    previous: (u32, Vec<Body>),
    raster: RefCell<Raster>,
    events: Events,
}

impl Lab {
    /// An empty box the size of `screen`.
    pub fn new(screen: Screen, seed: u32, choices: Choices) -> Result<Self> {
        let preset = Preset::ALL[0];
        let world = World::new(screen.size, choices.checked()?.over(preset.laws()));
        let mut layouts = Random::new(seed);
        let solver = Rc::default();
        Ok(Self {
            timeline: Timeline::new(Run { world, solver }),
            log: Log::default(),
            preset,
            layout: layouts.seed(),
            layouts,
            choices,
            restored: None,
            untouched: true,
            last_change: 0,
            tools: Tools::default(),
            selected: None,
            grab: None,
            screen,
            previous: (0, Vec::new()),
            raster: RefCell::default(),
            events: Events::default(),
        })
    }

    /// The circles and their box, at the moment shown.
    pub fn world(&self) -> &World {
        &self.timeline.world
    }

    /// The totals of up to ten minutes before the moment shown and of that moment, each with its
    /// frame, oldest first.
    pub fn readings(&self, frames: u32) -> impl Iterator<Item = (u32, Reading)> + Clone + '_ {
        let now = self.world().frame();
        let past = self.log.between(now.saturating_sub(frames), now);
        past.chain([(now, self.world().reading())])
    }

    /// The step of the timeline from which the experiment has run undisturbed.
    pub fn last_change(&self) -> u64 {
        self.last_change
    }

    /// The box, as large as it fits.
    fn viewport(&self) -> Viewport {
        let mut viewport = Viewport::new(self.screen.size);
        viewport.fit(self.world().size() * 0.5, self.world().size());
        viewport
    }

    fn act(&mut self, action: Action) {
        if !matches!(
            action,
            Action::Pull(..) | Action::Spawn { .. } | Action::Laws(_)
        ) {
            self.forget_motion();
        }
        if !matches!(action, Action::Resize(_)) {
            self.last_change = self.timeline.position();
        }
        self.untouched = false;
        // Actions are checked before they get here, so they cannot fail.
        let _ = self.timeline.act(move |run| {
            run.world.apply(&action);
            Ok(())
        });
    }

    /// After a jump, nothing may be drawn gliding or trailing from where it was.
    fn forget_motion(&mut self) {
        self.previous.1.clear();
        self.raster.get_mut().forget();
    }

    fn start(&mut self, world: World) {
        let solver = self.timeline.solver.clone();
        self.timeline = Timeline::new(Run { world, solver });
        (self.log, self.last_change) = (Log::default(), 0);
        (self.untouched, self.selected, self.grab) = (true, None, None);
        self.forget_motion();
    }

    fn load(&mut self, preset: Preset, laws: Laws) {
        (self.preset, self.layout, self.restored) = (preset, self.layouts.seed(), None);
        self.start(preset.build(self.screen.size, laws, self.layout));
    }
}

impl Scene for Lab {
    fn step(&mut self) {
        self.timeline.catch_up(&Deadline::NONE);
        self.pull();
        let world = &self.timeline.world;
        self.log.record(world.frame(), world.reading());
        self.previous.0 = world.frame();
        world.bodies().clone_into(&mut self.previous.1);
        self.untouched = false;
        self.timeline.step();
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        let has_time = !deadline.passed();
        if has_time {
            self.step();
        }
        has_time
    }

    fn pace(&self) -> f64 {
        self.tools.speed
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        self.paint(painter, frame);
    }

    fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        let size = self.world().box_for(screen.size);
        // Moving the walls while rewound would discard the future, so the view scales instead.
        let is_rewound = self.timeline.position() < *self.timeline.span().end();
        if size == self.world().size() || self.restored.is_some() || is_rewound {
            return;
        }
        // A preset that has not begun is laid out again, unless fewer circles would fit.
        let build = || (self.preset).build(screen.size, self.world().laws(), self.layout);
        match self.untouched.then(build) {
            Some(world) if world.bodies().len() >= self.count() => self.start(world),
            _ => self.act(Action::Resize(size)),
        }
    }

    fn input(&mut self, input: Input) {
        self.handle(input);
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }

    fn history(&mut self) -> Option<&mut dyn History> {
        Some(&mut self.timeline)
    }
}

impl BodyScene for Lab {
    fn preset(&mut self, name: &str) -> Result<()> {
        let preset = Preset::named(name)?;
        self.load(preset, self.choices.over(preset.laws()));
        Ok(())
    }

    fn preset_name(&self) -> &str {
        self.preset.name
    }

    /// The laws stay as they are, so that an experiment can be repeated with one thing changed.
    fn reset(&mut self) {
        let laws = self.world().laws();
        let mut world = match &self.restored {
            Some(world) => world.clone(),
            None => self.preset.build(self.screen.size, laws, self.layout),
        };
        if world.laws() != laws {
            world.apply(&Action::Laws(laws));
        }
        self.start(world);
    }

    fn reseed(&mut self, seed: u32) {
        self.layouts = Random::new(seed);
        self.load(self.preset, self.world().laws());
    }

    fn clear(&mut self) {
        self.act(Action::Clear);
    }

    fn count(&self) -> usize {
        self.world().bodies().len()
    }

    fn bodies(&self) -> Vec<f64> {
        self.world()
            .bodies()
            .iter()
            .flat_map(Body::to_row)
            .collect()
    }
}
