//! What the scene holds. What it does is in the files beside this one, a job each.

use super::format::document::Document;
use super::kin::Kin;
use super::model::burn::Plan;
use super::model::journey::Journey;
use super::model::presets::PRESETS;
use super::model::solar;
use super::model::world::World;
use super::tools::aim::Aim;
use super::view::camera::Camera;
use super::view::glide::Glide;
use super::view::speedometer::Speedometer;
use super::view::trails::Trails;
use crate::physics::orbital::{Particle, System};
use crate::runtime::{Error, Events, Screen, Start, Timeline, UndoStack};
use crate::view::kit::Area;
use glam::DVec2;
use std::cell::RefCell;
use std::rc::Rc;

/// The Orbits scene.
#[derive(Clone)]
pub struct Orbits {
    pub(super) start: Rc<Start<Document>>,
    /// Whether the present has been set up, and is the start once time moves or Reset is pressed.
    pub(super) is_setup: bool,
    /// Counts the times that a scene and its view were opened.
    pub(super) opening: u32,
    pub(super) undo: UndoStack<Moment>,
    pub(super) paused: bool,
    pub(super) kin: Kin,
    pub(super) world: Timeline<World>,
    /// The step that was last taken, and the system as it was before it.
    pub(super) before: Option<(u64, System)>,
    pub(super) journey: Option<Journey>,
    pub(super) speedometer: Speedometer,
    /// Gives the present moment in milliseconds of Unix time.
    pub(super) clock: Option<fn() -> f64>,
    pub(super) size: DVec2,
    pub(super) camera: Camera,
    pub(super) glide: Glide,
    /// The view radius at which the flight away from a body ends.
    pub(super) flight: Option<f64>,
    /// Where the drag that turns the view last was.
    pub(super) grip: DVec2,
    pub(super) launch_mass: Option<f64>,
    pub(super) aim: Option<Aim>,
    pub(super) hold: Option<Hold>,
    pub(super) plan: Option<Plan>,
    /// Where each body's name was last written, since that is what a tap aims at.
    pub(super) names: RefCell<Vec<(Area, u32)>>,
    pub(super) trails: Trails,
    /// Recent mergers: the step, and the body that came of it.
    pub(super) flashes: Vec<(u64, u32)>,
    /// The parts of the screen that the page covers.
    pub(super) covered: Vec<Area>,
    /// On the file that was last read.
    pub(super) notes: Vec<Error>,
    pub(super) events: Events,
}

/// A body that is being dragged, or whose velocity is.
#[derive(Clone)]
pub(super) struct Hold {
    /// It and its moons, as they were.
    pub bodies: Vec<Particle>,
    pub primary: Option<Particle>,
    /// The scale of the velocity's arrow, if it is the tip that is held.
    pub per_speed: Option<f64>,
    pub has_moved: bool,
}

/// What undo keeps of the scene, before or after an action.
#[derive(Clone)]
pub struct Moment {
    pub(super) world: Timeline<World>,
    pub(super) start: Rc<Start<Document>>,
    pub(super) journey: Option<Journey>,
    pub(super) kin: Kin,
    pub(super) camera: Camera,
    pub(super) opening: u32,
    pub(super) is_setup: bool,
}

impl Orbits {
    /// The solar system at J2000.
    pub fn new(screen: Screen) -> Self {
        let scene = Document::of(&solar::solar_system(), PRESETS[0]);
        Self {
            camera: scene.camera,
            world: Timeline::new(scene.world.clone()),
            start: Rc::new(Start {
                scene,
                is_own: false,
            }),
            is_setup: false,
            opening: 0,
            undo: UndoStack::default(),
            paused: false,
            kin: Kin::default(),
            before: None,
            journey: None,
            speedometer: Speedometer::default(),
            clock: None,
            size: screen.size,
            glide: Glide::default(),
            flight: None,
            grip: DVec2::ZERO,
            launch_mass: None,
            aim: None,
            hold: None,
            plan: None,
            names: RefCell::default(),
            trails: Trails::default(),
            flashes: Vec::new(),
            covered: Vec::new(),
            notes: Vec::new(),
            events: Events::default(),
        }
    }

    /// The simulated state.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Changes the world in a way that is slow to repeat, so that the timeline stores the outcome.
    pub(super) fn edit<T: Default>(&mut self, change: impl FnOnce(&mut World) -> T) -> T {
        (self.world.edit(|world| Ok(change(world)))).unwrap_or_default()
    }

    /// Drops whatever was worked out from a state that no longer holds.
    pub(super) fn interrupt(&mut self) {
        (self.before, self.journey, self.aim) = (None, None, None);
        self.hold = None;
        self.plan.iter_mut().for_each(Plan::forget_forecast);
    }
}
