//! The scene's own methods. It is a `Scene` in `playing`, and stands on its run in `running`.

mod playing;
mod running;

use std::cell::{Cell, RefCell, RefMut};

use glam::DVec2;

use super::model::{
    Action, Addition, COORDINATE, Form, Layout, Layouts, Look, MASS, Notes, Preset, Settings, Story,
};
use super::stars::{Goal, Stars};
use super::throw::aimed;
use super::timing::{Device, Load, Replay, STEP_MS, Speedometer, Stopwatch};
use super::view::backdrop::{self, Backdrop};
use super::view::{Camera, LivePicture, Subject, View, export_size, live_size, still};
use crate::physics::nbody::Method;
use crate::raster::starlight::Colouring;
use crate::runtime::run::{Change, Document, Playback, Run, Running};
use crate::runtime::{Drag, Framing, Launch, Result, Scene, Screen, Setting, Table, Undo};
use crate::view::Viewport;

/// The Galaxy scene.
pub struct Galaxy {
    run: Run<Story>,
    /// In a cell because reading the bodies may first have to make them.
    stars: RefCell<Option<Stars>>,
    picture: RefCell<LivePicture>,
    screen: Screen,
    framing: Framing,
    /// The drawing that follows a resize can come before the first frame, and makes no stars.
    is_resized: Cell<bool>,
    /// A copy plays forwards beside its original, which has the memory for going back.
    is_copy: bool,
    backdrop: Backdrop,
    stopwatch: Stopwatch,
    replay_speed: Speedometer,
}

/// The beginning of `preset` in the next layout.
fn stock(preset: Preset, mut notes: Notes, mut camera: Camera) -> Document<Story> {
    let layout = Layout {
        preset,
        seed: notes.layouts.draw(),
        is_cleared: false,
    };
    camera.show(View::HOME, preset.extent());
    Document::new(Story::new(layout, 0), notes, camera)
}

impl Galaxy {
    /// A Galaxy showing the spiral.
    pub fn new(screen: Screen, seed: u32, settings: Settings) -> Result<Self> {
        let notes = Notes {
            settings: settings.checked(())?,
            layouts: Layouts::new(seed),
        };
        Ok(Self {
            run: Run::new(stock(Preset::Spiral, notes, Camera::new(screen.size))),
            stars: RefCell::default(),
            picture: RefCell::default(),
            screen,
            framing: Framing::default(),
            is_resized: Cell::new(false),
            is_copy: false,
            backdrop: Backdrop::default(),
            stopwatch: Stopwatch::default(),
            replay_speed: Speedometer::default(),
        })
    }

    fn goal(&self) -> Goal<'_> {
        Goal {
            story: self.run.model(),
            settings: self.settings(),
            start_step: self.run.set_up().steps(),
            keeps_past: !(self.framing.backdrop || self.is_copy) || self.run.is_paused(),
            pixels: live_size(self.screen, self.framing).element_product() as usize,
        }
    }

    /// The stars, on their way to the moment shown. Nothing else gives them, so they cannot go stale.
    fn stars(&self) -> (RefMut<'_, Stars>, Goal<'_>) {
        let goal = self.goal();
        let mut stars = RefMut::map(self.stars.borrow_mut(), |stars| {
            stars.get_or_insert_with(|| Stars::new(&goal))
        });
        stars.head_for(&goal);
        (stars, goal)
    }

    /// The options in force.
    pub fn settings(&self) -> Settings {
        self.run.notes().settings
    }

    /// Returns to the start with another number of stars. During a replay the moment stays, and so
    /// it does for a page whose user has thrown something.
    pub fn set_count(&mut self, count: f64) -> Result<()> {
        self.set_property(Setting::new("count", count))
    }

    /// How many steps there are from the first bodies to the present moment.
    pub fn steps(&self) -> u32 {
        self.run.model().steps()
    }

    /// Adds a body. Returns how many there were before it, or `None` when there is no room.
    pub fn spawn(&mut self, position: DVec2, velocity: DVec2, mass: f64) -> Result<Option<u32>> {
        let launch = Launch {
            position,
            velocity,
            mass,
        };
        self.spawn_as(Form::BODY, launch)
    }

    /// The same for a body, a black hole or a galaxy.
    pub fn spawn_as(&mut self, form: Form, launch: Launch) -> Result<Option<u32>> {
        self.add(Addition {
            launch,
            form,
            is_thrown: false,
        })
    }

    fn add(&mut self, addition: Addition) -> Result<Option<u32>> {
        let Addition {
            launch,
            form,
            is_thrown,
        } = addition;
        launch.check(COORDINATE, COORDINATE, MASS)?;
        let count = self.settings().count;
        let story = self.run.present();
        let id = story.body_count(count);
        if story.joined_by(story.steps()) >= story.room(count) || !story.has_stars_for(form) {
            (self.run.events).push("refused", &[("limit", id as f64)]);
            return Ok(None);
        }
        self.prepare_for_body(is_thrown);
        let action = Action::Add(addition);
        // The story's steps count, and not the run's: a document may open in mid-play.
        let is_in_play = self.run.intent.is_none() && !self.run.is_paused();
        self.run.apply(match self.steps() {
            0 => Change::SetUp(action),
            _ if is_thrown || is_in_play => Change::Do(action),
            _ => self.run.intended(action),
        })?;
        launch.report(&mut self.run.events, id as u32);
        Ok(Some(id as u32))
    }

    fn prepare_for_body(&mut self, is_thrown: bool) {
        // A script that spawns in every frame would otherwise restart a long step for ever.
        if !self.run.is_paused() && self.stars.get_mut().as_ref().is_some_and(Stars::is_playing) {
            self.step();
        }
        if is_thrown || self.undo_stack().wants(Some("spawn")) {
            let (mut stars, goal) = self.stars();
            stars.bookmark(&goal);
        }
    }

    fn throw(&mut self, drag: &Drag) {
        self.stop_shown_replay();
        // Only a view that a script has put beyond all limits aims outside them.
        self.add(aimed(drag, &self.run.view, self.run.model())).ok();
    }

    /// The replay that is under way.
    pub fn replay(&self) -> Option<Replay> {
        let (stars, goal) = self.stars();
        let count = goal.recipe().stars() as u32;
        (self.replay_speed).replay(stars.place().step, self.steps(), count)
    }

    /// Ends a replay at the step that it has reached. What was to be thrown later still will be.
    pub fn stop_replay(&mut self) {
        let Some(Replay { step, .. }) = self.replay() else {
            return;
        };
        let earlier = (self.run.position()).checked_sub((self.steps() - step).into());
        if let Some(earlier) = earlier.filter(|earlier| self.run.span().contains(earlier)) {
            self.run.seek(earlier);
        }
        // A document's story is longer than its run.
        if self.run.present().steps() > step {
            self.change(Change::Do(Action::GoBack(step)));
        }
    }

    /// Whoever pauses or throws means the moment that they see.
    fn stop_shown_replay(&mut self) {
        let place = self.stars().0.place();
        if self.replay_speed.has_begun() && !self.picture.get_mut().is_ahead_of(place) {
            self.stop_replay();
        }
    }

    /// Works on a step, and says whether it is finished.
    fn advance(&mut self, out_of_time: impl FnMut() -> bool) -> bool {
        self.run.present();
        let is_finished = {
            let (mut stars, goal) = self.stars();
            stars.play_until(&goal, out_of_time)
        };
        if is_finished {
            self.run.step();
            if self.framing.backdrop && self.age(self.steps()) >= backdrop::LIFE_STEPS {
                self.renew();
            }
        }
        is_finished
    }

    fn age(&self, step: u32) -> f64 {
        f64::from(step) - f64::from(self.run.set_up().steps())
    }

    fn renew(&mut self) {
        self.backdrop.was_renewed = self.run.amend(Change::Again).is_ok();
        // Stars that are begun are left to the frames, and not to the next drawing.
        let (mut stars, goal) = self.stars();
        stars.make(&goal, || true);
    }

    /// The acceleration of each body, in the order of the bodies, and the method that a step uses for them.
    pub fn accelerations(&mut self) -> (Vec<DVec2>, Method) {
        let (mut stars, goal) = self.stars();
        stars.accelerations(&goal)
    }

    /// How many milliseconds the recent steps of a [`Player`](crate::runtime::Player)'s clock took.
    pub fn step_time(&self) -> Option<f64> {
        self.stopwatch.step_ms
    }

    /// The most stars that `device` moves smoothly on `screen`, as it is framed. The first call
    /// times the device by `now_ms`, for some 60 ms at most.
    pub fn smooth_count(
        &self,
        device: &mut Device,
        screen: Screen,
        now_ms: impl Fn() -> f64,
    ) -> u32 {
        let load = Load {
            area: screen.size.element_product(),
            pixels: live_size(screen, self.framing).element_product(),
            step_ms: match self.framing.backdrop {
                true => backdrop::STEP_MS,
                false => STEP_MS,
            },
        };
        device.smooth_count(load, now_ms)
    }

    /// What colour shows.
    pub fn colouring(&self) -> Colouring {
        self.run.view.look().colouring
    }

    /// Changes what colour shows.
    pub fn set_colouring(&mut self, colouring: Colouring) {
        let look = self.run.view.look();
        self.run.view.set_look(Look { colouring, ..look });
    }

    /// How many degrees from face on the plane is seen.
    pub fn tilt(&self) -> f64 {
        self.run.view.look().tilt
    }

    /// Tips the plane about the horizontal.
    pub fn set_tilt(&mut self, degrees: f64) -> Result<()> {
        self.set_property(Setting::new("tilt", degrees))
    }

    /// What would be in view, face on.
    pub fn viewport(&self) -> Viewport {
        self.run.view.viewport
    }

    /// Shows `centre` in the middle, at `scale` CSS pixels to a unit.
    pub fn look_at(&mut self, centre: DVec2, scale: f64) -> Result<()> {
        self.run.view.look_at(centre, scale)
    }

    /// Returns to the preset's scale, on the bulk of the bodies, wherever a throw has pushed them.
    pub fn recentre(&mut self) {
        let centre = {
            let (mut stars, goal) = self.stars();
            stars.make(&goal, || false);
            stars.middle()
        };
        self.run.view.go_to(View { centre, zoom: 1.0 });
    }

    /// A view that went along with a drifting galaxy would show its beginning as an empty sky.
    fn keep_first_stars_in_view(&mut self) {
        if self.steps() == 0 && self.run.model().layout().stars(self.settings().count) > 0 {
            self.run.view.bring_preset_into_view();
        }
    }

    /// Places the scene on its stage.
    pub fn set_framing(&mut self, framing: Framing) {
        self.framing = framing;
        self.run.view.set_stage(self.screen.size, framing);
    }

    /// All that is in view, as a picture of `width` by `height` in rows of RGBA bytes. A picture of
    /// another shape than the view shows more beside it, or above and below.
    pub fn picture(&self, width: f64, height: f64) -> Result<Vec<u8>> {
        let size = export_size(width, height)?;
        let (mut stars, goal) = self.stars();
        stars.arrived(&goal);
        let subject = self.subject(&stars, &goal);
        Ok(subject.map_or_else(Vec::new, |subject| still(&subject, size)))
    }

    fn subject<'a>(&'a self, stars: &'a Stars, goal: &Goal) -> Option<Subject<'a>> {
        Some(Subject {
            swarm: stars.swarm()?,
            place: stars.place(),
            steps_left: stars.steps_left(goal),
            camera: &self.run.view,
            age: self.age(stars.place().step),
            was_renewed: self.backdrop.was_renewed,
        })
    }
}
