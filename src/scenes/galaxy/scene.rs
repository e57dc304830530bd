//! The state of the scene, and looking at it.

use std::cell::RefCell;

use glam::DVec2;

use super::budget::quicker_count;
use super::camera::{Camera, TILT, View};
use super::keyframes::Keyframes;
use super::presets::Preset;
use super::settings::Settings;
use super::stopwatch::{Speedometer, Stopwatch};
use super::story::{COORDINATE, Recipe, Story};
use super::world::World;
use crate::limits;
use crate::physics::Random;
use crate::physics::nbody::Method;
use crate::raster::starlight::{Colouring, Renderer, Shot};
use crate::runtime::{Events, Framing, Result, Screen, UndoStack};
use crate::view::Viewport;

/// The Galaxy scene.
pub struct Galaxy {
    /// In a cell because reading the bodies may first have to make them.
    pub(super) world: RefCell<World>,
    pub(super) start: Moment,
    pub(super) layouts: Layouts,
    pub(super) keyframes: Keyframes,
    pub(super) undo: UndoStack<Snapshot>,
    pub(super) is_paused: bool,
    /// Whether a backdrop has come round to its start again.
    pub(super) was_renewed: bool,
    /// When a backdrop's share of this frame ends.
    pub(super) backdrop_end_ms: f64,
    pub(super) camera: Camera,
    pub(super) colouring: Colouring,
    pub(super) picture: RefCell<LivePicture>,
    pub(super) stopwatch: Stopwatch,
    pub(super) replay_speed: Speedometer,
    pub(super) events: Events,
}

/// A story, and where it is seen from.
#[derive(Clone)]
pub struct Moment {
    pub story: Story,
    pub view: View,
}

/// All that an action can change.
pub struct Snapshot {
    pub(super) moment: Moment,
    pub(super) start: Moment,
    pub(super) layouts: Layouts,
}

/// Where the seeds of the presets' layouts come from.
#[derive(Clone, Copy)]
pub struct Layouts {
    pub seed: u32,
    pub drawn: u16,
}

impl Layouts {
    pub fn new(seed: u32) -> Self {
        Self { seed, drawn: 0 }
    }

    /// The beginning of `preset` in the next layout.
    pub fn begin(&mut self, preset: Preset, settings: Settings) -> Moment {
        let mut stream = Random::new(self.seed);
        let seed = (0..=self.drawn).fold(0, |_, _| stream.seed());
        self.drawn = self.drawn.wrapping_add(1);
        let recipe = Recipe {
            settings,
            preset,
            seed,
            is_cleared: false,
        };
        Moment {
            story: Story::new(recipe),
            view: View::HOME,
        }
    }
}

/// The picture on the canvas. While a long step is under way, it is shown again and not remade.
#[derive(Default)]
pub struct LivePicture {
    pub renderer: Renderer,
    pub shot: Option<Shot>,
    /// That of the world, if the picture is of this world.
    pub revision: Option<u64>,
    /// Whether frames are making the stars. Drawing then does not wait for them.
    pub can_wait: bool,
    /// Nor does the drawing that follows a resize, which can come before the first frame.
    pub is_resized: bool,
}

/// How far the Galaxy is with playing up to a moment that was opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    /// The step that is shown.
    pub step: u32,
    /// That of the moment.
    pub last_step: u32,
    /// An estimate from the recent frames, once there have been enough.
    pub seconds_left: Option<f64>,
    /// If that is long: a count with which starting again would be much quicker.
    pub quicker_count: Option<u32>,
}

impl Galaxy {
    /// A Galaxy showing the spiral.
    pub fn new(screen: Screen, seed: u32, settings: Settings) -> Result<Self> {
        settings.check()?;
        let mut layouts = Layouts::new(seed);
        let start = layouts.begin(Preset::Spiral, settings);
        Ok(Self {
            world: World::new(start.story.clone()).into(),
            start,
            layouts,
            keyframes: Keyframes::default(),
            undo: UndoStack::default(),
            is_paused: false,
            was_renewed: false,
            backdrop_end_ms: 0.0,
            camera: Camera::new(screen.size, Preset::Spiral.extent()),
            colouring: Colouring::default(),
            picture: RefCell::default(),
            stopwatch: Stopwatch::default(),
            replay_speed: Speedometer::default(),
            events: Events::default(),
        })
    }

    pub(super) fn recipe(&self) -> Recipe {
        self.world.borrow().story().recipe
    }

    pub(super) fn moment(&self) -> Moment {
        Moment {
            story: self.world.borrow().story().clone(),
            view: self.camera.view(),
        }
    }

    /// The options in force.
    pub fn settings(&self) -> Settings {
        self.recipe().settings
    }

    /// How many steps there are from the first bodies to the present moment.
    pub fn steps(&self) -> u32 {
        self.world.borrow().story().step
    }

    /// The replay that is under way.
    pub fn replay(&self) -> Option<Replay> {
        let (last_step, left) = (self.steps(), self.world.borrow().steps_left());
        let [seconds_left, in_all] =
            [left, last_step].map(|steps| self.replay_speed.seconds_for(steps));
        let quicker = |(left, in_all)| quicker_count(self.recipe().stars() as u32, left, in_all);
        (left > 0).then(|| Replay {
            step: last_step - left,
            last_step,
            seconds_left,
            quicker_count: seconds_left.zip(in_all).and_then(quicker),
        })
    }

    /// The acceleration of each body, in the order of the bodies, and the method that a step uses for them.
    pub fn accelerations(&mut self) -> (Vec<DVec2>, Method) {
        let law = self.settings().law();
        self.world.get_mut().swarm().accelerations(law)
    }

    /// How many milliseconds the recent steps of a [`Player`](crate::runtime::Player)'s clock took.
    pub fn step_time(&self) -> Option<f64> {
        self.stopwatch.step_ms
    }

    /// What colour shows.
    pub fn colouring(&self) -> Colouring {
        self.colouring
    }

    /// Changes what colour shows.
    pub fn set_colouring(&mut self, colouring: Colouring) {
        self.colouring = colouring;
    }

    /// What would be in view, face on.
    pub fn viewport(&self) -> Viewport {
        self.camera.viewport
    }

    /// Shows `centre` in the middle, at `scale` CSS pixels to a unit.
    pub fn look_at(&mut self, centre: DVec2, scale: f64) -> Result<()> {
        COORDINATE.check("x", centre.x)?;
        COORDINATE.check("y", centre.y)?;
        self.camera.viewport.scale = limits!(1e-12, 1e12).check("scale", scale)?;
        self.camera.viewport.centre = centre;
        Ok(())
    }

    /// Returns to the preset's scale, on the bulk of the bodies, wherever a throw has pushed them.
    pub fn recentre(&mut self) {
        let centre = self.world.get_mut().middle();
        self.camera.show(
            View {
                centre,
                ..View::HOME
            },
            self.recipe().preset.extent(),
        );
    }

    /// How many degrees from face on the plane is seen.
    pub fn tilt(&self) -> f64 {
        self.camera.tilt()
    }

    /// Tips the plane about the horizontal.
    pub fn set_tilt(&mut self, degrees: f64) -> Result<()> {
        TILT.check("tilt", degrees)
            .map(|degrees| self.camera.set_tilt(degrees))
    }

    /// Places the scene on its stage.
    pub fn set_framing(&mut self, framing: Framing) {
        self.camera.set_framing(framing);
    }
}
