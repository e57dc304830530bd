//! All that the running Lab holds, and the one way in which its world is changed.

use std::cell::RefCell;
use std::rc::Rc;

use glam::DVec2;

use super::action::Action;
use super::labels::{Label, Labels};
use super::laws::{Choices, Laws, Pinned};
use super::log::{Log, Row};
use super::presets::Preset;
use super::scales::Scales;
use super::tools::Tools;
use super::units::Units;
use super::world::World;
use crate::physics::Body;
use crate::physics::circles::Solver;
use crate::raster::discs::Raster;
use crate::runtime::{
    Events, History, Model, Result, Screen, Snapshot, Start, Timeline, Undo, UndoStack,
};
use crate::view::Viewport;

/// Room for the labels of the metre grid, in CSS pixels: left and top, then right and bottom.
const AXIS_MARGINS: [DVec2; 2] = [DVec2::new(38.0, 12.0), DVec2::new(22.0, 26.0)];

/// A [`World`] as the timeline keeps it. All copies share one solver's working memory.
#[derive(Clone)]
pub struct Run {
    pub world: World,
    solver: Rc<RefCell<Solver>>,
}

impl Run {
    /// The work that the latest step took.
    pub(super) fn last_work(&self) -> usize {
        self.solver.borrow().work()
    }
}

impl Model for Run {
    fn step(&mut self) {
        self.world.step(&mut self.solver.borrow_mut());
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.world.circles.bytes() + size_of_val(self.world.ids())
    }
}

/// Where the scene came from, and what Reset returns to.
#[derive(Clone, Default)]
pub struct Origin {
    pub title: String,
    pub question: String,
    /// The name of a preset or a lesson, or an empty one.
    pub based_on: &'static str,
    /// The seed of the preset's present layout, from which the next follows.
    pub layout: u32,
    /// What was opened or set up. It stands in for the preset.
    pub start: Option<Rc<Start<World>>>,
    /// Whether it was opened, and so brought its own box and tools.
    pub is_opened: bool,
    /// Whether the user has changed its circles since.
    pub is_edited: bool,
    /// Counts the scenes, so that undo can tell when it goes back to another.
    pub serial: u32,
}

/// All that an action can change: the Lab before or after one.
#[derive(Clone)]
pub struct Experiment {
    pub(super) timeline: Timeline<Run>,
    pub(super) log: Log,
    pub(super) origin: Origin,
    pub(super) labels: Labels,
    pub(super) tools: Tools,
    pub(super) scales: Scales,
    pub(super) selected: Option<u32>,
    /// Whether the present has been set up, and is the start once time moves or Reset is pressed.
    pub(super) is_setup: bool,
    /// Whether the start is still exactly as it was laid out.
    pub(super) untouched: bool,
    /// The step at which the user last changed anything.
    pub(super) last_change: u64,
}

impl Snapshot for Experiment {
    fn bytes(&self) -> usize {
        self.timeline.bytes() + self.log.bytes()
    }

    fn slim(&mut self) {
        self.timeline.forget_other_moments();
        self.log = Log::default();
    }
}

/// What a press has taken hold of.
#[derive(Clone, Copy)]
pub enum Grab {
    /// A circle, which was `before` when it was pressed.
    Circle {
        id: u32,
        before: Body,
        /// From the pointer to the circle's centre.
        offset: DVec2,
        /// Where the circle is wanted, once the press has become a drag.
        target: Option<DVec2>,
        /// Whether time has moved since then. If it never does, the circle is simply put there.
        pulled: bool,
    },
    /// The tip of a circle's arrow.
    Arrow { id: u32, before: Body },
    /// One end of the ruler, and where the other stays.
    Ruler { fixed: DVec2 },
    /// Empty space, where a circle will be added.
    Space,
}

/// Gravity Lab.
pub struct Lab {
    pub(super) experiment: Experiment,
    pub(super) pinned: Pinned,
    pub(super) undo: UndoStack<Experiment>,
    pub(super) paused: bool,
    /// Whether the latest step ended the experiment, so that this frame takes no more.
    pub(super) has_ended: bool,
    pub(super) grab: Option<Grab>,
    pub(super) screen: Screen,
    /// The latest step that was taken and the circles before it, for drawing in between.
    pub(super) previous: (u64, Vec<Body>),
    pub(super) raster: RefCell<Raster>,
    pub(super) events: Events,
}

impl Lab {
    /// An empty box the size of `screen`, in pixels.
    pub fn new(screen: Screen, seed: u32, choices: Choices) -> Result<Self> {
        let units = Units::PIXELS;
        let world = World::new(
            units,
            screen.size,
            choices.over(Laws::default()).checked(units)?,
        );
        let experiment = Experiment {
            scales: Scales::for_world(&world),
            timeline: Timeline::new(Run {
                world,
                solver: Rc::default(),
            }),
            log: Log::default(),
            origin: Origin {
                based_on: Preset::EMPTY.name,
                layout: seed,
                ..Origin::default()
            },
            labels: Labels::default(),
            tools: Tools::usual(units),
            selected: None,
            is_setup: false,
            untouched: true,
            last_change: 0,
        };
        Ok(Self {
            experiment,
            pinned: Pinned { choices, units },
            undo: UndoStack::default(),
            paused: false,
            has_ended: false,
            grab: None,
            screen,
            previous: (0, Vec::new()),
            raster: RefCell::default(),
            events: Events::default(),
        })
    }

    /// The circles and their box, at the moment shown.
    pub fn world(&self) -> &World {
        &self.experiment.timeline.world
    }

    /// The settings that do not change how circles move.
    pub fn tools(&self) -> Tools {
        self.experiment.tools
    }

    /// The name and colour of the circle with `id`, if it has either.
    pub fn label(&self, id: u32) -> Option<&Label> {
        self.experiment.labels.get(id)
    }

    /// The circles in the box that have a name, up to the most that are measured one by one.
    pub fn named(&self) -> impl Iterator<Item = (u32, &Label)> {
        self.experiment.labels.measured(self.world())
    }

    /// The id of the marked circle, while that is in the box.
    pub fn selected(&self) -> Option<u32> {
        self.experiment
            .selected
            .filter(|&id| self.world().body(id).is_some())
    }

    /// The step of the timeline from which the experiment has run undisturbed.
    pub fn last_change(&self) -> u64 {
        self.experiment.last_change
    }

    /// Whether the user has changed the circles since the scene was chosen.
    pub fn is_edited(&self) -> bool {
        self.experiment.origin.is_edited
    }

    /// The step of the timeline that is shown.
    pub(super) fn position(&self) -> u64 {
        self.experiment.timeline.position()
    }

    /// What can be measured of the moment shown.
    pub fn measure(&self) -> Row {
        let world = self.world();
        Row {
            frame: world.frame(),
            reading: world.reading(),
            samples: self
                .named()
                .filter_map(|(id, _)| Some((id, world.sample(id)?)))
                .collect(),
        }
    }

    /// The box, as large as it fits.
    pub fn viewport(&self) -> Viewport {
        let (world, screen) = (self.world(), self.screen.size);
        let is_si = world.units().is_si;
        let [before, after] = if is_si {
            AXIS_MARGINS
        } else {
            [DVec2::ZERO; 2]
        };
        let mut viewport = Viewport::new((screen - before - after).max(DVec2::ONE));
        viewport.fit(world.size() * 0.5, world.size());
        (viewport.size, viewport.y_up) = (screen, is_si);
        viewport.pan(0.5 * (before - after));
        viewport
    }

    /// The top left and bottom right of the box on screen. A track has no height to speak of, so in
    /// SI it gets all there is.
    pub(super) fn box_on_screen(&self) -> [DVec2; 2] {
        let (world, viewport) = (self.world(), self.viewport());
        let [first, second] = [DVec2::ZERO, world.size()].map(|corner| viewport.to_screen(corner));
        let (min, max) = (first.min(second), first.max(second));
        match world.laws().track && world.units().is_si {
            true => [
                min.with_y(AXIS_MARGINS[0].y),
                max.with_y(viewport.size.y - AXIS_MARGINS[1].y),
            ],
            false => [min, max],
        }
    }

    /// Makes a change that the user asked for. The caller has made it undoable.
    pub(super) fn act(&mut self, action: Action) {
        let stands_still = self.paused || self.position() == 0;
        let moves_bodies = !matches!(action, Action::Laws(_) | Action::Pull(..));
        self.experiment.is_setup |= stands_still && moves_bodies;
        self.experiment.origin.is_edited |= !matches!(action, Action::Laws(_));
        self.experiment.last_change = self.position();
        self.apply(action);
        // A held arrow would jump under the hand, and a script may add thousands of circles.
        let is_one_of_many = matches!(action, Action::Spawn(_)) && self.world().ids().len() > 100;
        if self.grab.is_none() && !is_one_of_many {
            self.rescale();
        }
    }

    pub(super) fn rescale(&mut self) {
        self.experiment.scales = Scales::for_world(self.world());
    }

    pub(super) fn apply(&mut self, action: Action) {
        if !matches!(
            action,
            Action::Pull(..) | Action::Spawn(_) | Action::Laws(_)
        ) {
            self.forget_motion();
        }
        let experiment = &mut self.experiment;
        experiment.untouched = false;
        experiment.log.forget_from(experiment.timeline.position());
        // Actions are checked before they get here, so they cannot fail.
        let _ = experiment.timeline.act(move |run| {
            run.world.apply(&action);
            Ok(())
        });
    }

    /// After a jump, nothing may be drawn gliding or trailing from where it was.
    pub(super) fn forget_motion(&mut self) {
        self.previous.1.clear();
        self.raster.get_mut().forget();
    }

    /// Starts a new timeline from `world`.
    pub(super) fn begin(&mut self, world: World) {
        let experiment = &mut self.experiment;
        let solver = experiment.timeline.solver.clone();
        experiment.timeline = Timeline::new(Run { world, solver });
        (experiment.log, experiment.last_change) = (Log::default(), 0);
        (experiment.is_setup, experiment.untouched) = (false, true);
        self.grab = None;
        self.rescale();
        self.forget_motion();
    }
}

impl Undo for Lab {
    type Snapshot = Experiment;

    fn snapshot(&mut self) -> Experiment {
        self.experiment
            .timeline
            .catch_up(&crate::runtime::Deadline::NONE);
        self.experiment.clone()
    }

    /// The tools change no motion, so they stay as they are unless the whole scene is another.
    fn return_to(&mut self, earlier: Experiment) {
        let later = std::mem::replace(&mut self.experiment, earlier);
        if later.origin.serial == self.experiment.origin.serial {
            self.experiment.tools = later.tools;
        }
        self.grab = None;
        self.forget_motion();
    }

    fn undo_stack(&mut self) -> &mut UndoStack<Experiment> {
        &mut self.undo
    }
}
