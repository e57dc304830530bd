//! The Gravity Toy: a few dozen glowing orbs that attract and merge, in pixels and frames.

mod drawing;
mod effects;
mod forces;
mod launch;
mod merging;
mod orb;
mod overlay;
mod presets;
mod world;

pub use orb::{Class, Orb, Role, radius_of};

use crate::limits;
use crate::physics::Random;
use crate::runtime::{
    BodyScene, Events, Frame, Input, Launch, Limits, Persist, Result, Scene, Screen, save,
};
use crate::view::{Painter, Viewport};
use effects::Cause;
use glam::DVec2;
use launch::aimed;
use presets::Preset;
use serde::{Deserialize, Serialize};
use world::World;

/// The solar system just fits a view this high; a smaller one is scaled down.
const FULL_SIZE_SIDE: f64 = 620.0;

/// What [`Settings::max_orbs`] may be.
pub const MAX_ORBS: Limits = limits!(1, 2000);

/// The Toy's options.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// Launches are refused while there are this many orbs. Presets always load whole.
    pub max_orbs: u32,
    /// Whether presets use the design specification's numbers, which do not last.
    pub literal_presets: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_orbs: 60,
            literal_presets: false,
        }
    }
}

/// Everything that a save of the Toy holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    settings: Settings,
    preset: Preset,
    /// The seed of the layout that a reset replays. Each one yields the next.
    layout: u32,
    /// Steps since the Toy was made; the hint fades by it.
    steps: u32,
    world: World,
}

/// The Gravity Toy.
#[derive(Clone, Debug)]
pub struct Toy {
    state: State,
    size: DVec2,
    events: Events,
}

impl Toy {
    /// A Toy showing the Solar preset.
    pub fn new(screen: Screen, seed: u32, settings: Settings) -> Self {
        let state = State {
            settings,
            preset: Preset::Solar,
            layout: seed,
            steps: 0,
            world: World::default(),
        };
        let mut toy = Self {
            state,
            size: screen.size,
            events: Events::default(),
        };
        toy.reset();
        toy
    }

    /// The orbs, oldest first. After a resize, subtract [`origin`](Self::origin) from their
    /// positions to count from the top left again.
    pub fn orbs(&self) -> &[Orb] {
        &self.state.world.orbs
    }

    /// The top left of the view, in the coordinates of [`orbs`](Self::orbs).
    pub fn origin(&self) -> DVec2 {
        self.state.world.centre - self.range()
    }

    /// The options in force.
    pub fn settings(&self) -> Settings {
        self.state.settings
    }

    /// Adds an orb, counting from the top left of the view. Returns its id, or `None` when full.
    pub fn spawn(
        &mut self,
        position: DVec2,
        velocity: DVec2,
        mass: f64,
        fixed: bool,
    ) -> Result<Option<u32>> {
        let anywhere = limits!(-1e9, 1e9);
        let mut launch = Launch {
            position,
            velocity,
            mass,
        };
        launch.check(anywhere, anywhere, limits!(1e-9, 1e12))?;
        launch.position += self.origin();
        let role = if fixed { Role::Fixed } else { Role::Free };
        Ok(self.launch(&launch, role))
    }

    fn launch(&mut self, launch: &Launch, role: Role) -> Option<u32> {
        if self.is_full() {
            self.events
                .push("refused", &[("limit", self.state.settings.max_orbs.into())]);
            return None;
        }
        let range = self.range();
        let world = &mut self.state.world;
        let &Orb { id, body, .. } =
            world.add(launch.position, launch.velocity, launch.mass, role, range);
        world.ripple(Cause::Launch, &body);
        self.in_view(launch).report(&mut self.events, id);
        Some(id)
    }

    /// Events count from the top left of the view.
    fn in_view(&self, launch: &Launch) -> Launch {
        Launch {
            position: launch.position - self.origin(),
            ..*launch
        }
    }

    fn is_full(&self) -> bool {
        self.count() >= self.state.settings.max_orbs as usize
    }

    fn viewport(&self) -> Viewport {
        Viewport {
            centre: self.state.world.centre,
            scale: (self.size.min_element() / FULL_SIZE_SIDE).min(1.0),
            ..Viewport::new(self.size)
        }
    }

    /// How far the view reaches either way from its centre.
    fn range(&self) -> DVec2 {
        self.viewport().world_size() * 0.5
    }

    fn widen_ranges(&mut self) {
        let range = self.range();
        for orb in &mut self.state.world.orbs {
            orb.range = orb.range.max(range);
        }
    }
}

impl Scene for Toy {
    fn step(&mut self) {
        let origin = self.origin();
        self.state.world.step(&mut self.events, origin);
        self.state.steps = self.state.steps.saturating_add(1);
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        let viewport = self.viewport();
        painter.clear();
        drawing::world(painter, &self.state.world, &viewport, frame);
        if let Some(drag) = &frame.drag {
            overlay::drag_preview(painter, drag, &viewport, self.is_full());
        }
        if !frame.reduced_motion {
            overlay::hint(painter, frame, self.state.steps);
        }
    }

    fn resize(&mut self, screen: Screen) {
        self.size = screen.size;
        self.widen_ranges();
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Release(drag) => {
                self.launch(&aimed(&drag, &self.viewport()), Role::Free);
            }
            Input::Press(drag) | Input::Move(drag) if drag.keyboard => {
                self.in_view(&aimed(&drag, &self.viewport()))
                    .report_aim(&mut self.events);
            }
            _ => {}
        }
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }
}

impl BodyScene for Toy {
    fn preset(&mut self, name: &str) -> Result<()> {
        self.state.preset = Preset::named(name)?;
        self.reseed(Random::new(self.state.layout).seed());
        Ok(())
    }

    fn preset_name(&self) -> &str {
        self.state.preset.name()
    }

    fn reset(&mut self) {
        let size = self.viewport().world_size();
        let State {
            settings,
            preset,
            layout,
            world,
            ..
        } = &mut self.state;
        presets::lay_out(world, *preset, settings.literal_presets, size, *layout);
    }

    fn reseed(&mut self, seed: u32) {
        self.state.layout = seed;
        self.reset();
    }

    fn clear(&mut self) {
        self.state.world.clear();
    }

    fn count(&self) -> usize {
        self.orbs().len()
    }

    fn bodies(&self) -> Vec<f64> {
        let origin = self.origin();
        let mut rows = Vec::with_capacity(self.count() * 6);
        for orb in self.orbs() {
            let mut body = orb.body;
            body.position -= origin;
            rows.extend_from_slice(&body.to_row());
        }
        rows
    }
}

impl Persist for Toy {
    const KIND: &'static str = "toy";
    type State = State;

    fn snapshot(&self) -> State {
        self.state.clone()
    }

    fn adopt(&mut self, state: State) -> Result<()> {
        let within_limit = MAX_ORBS.contains(state.settings.max_orbs.into())
            && state.world.orbs.len() as f64 <= MAX_ORBS.max;
        save::require(within_limit && state.world.is_sound())?;
        self.state = state;
        self.widen_ranges();
        Ok(())
    }
}
