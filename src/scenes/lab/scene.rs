use std::cell::OnceCell;

use super::model::{Action, Laws, Measurements, Preset, Timing, Units, World};
use super::settings::{Pins, Settings};
use super::tools::{Editor, Hand};
use super::view::{Display, Picture, Stage, View, paint};
use super::{format, playground};
use crate::physics::{Body, Random};
use crate::runtime::document::{Fields, Record, Value};
use crate::runtime::run::{Change, Document, Playback, Run, Running};
use crate::runtime::{
    BodyScene, Deadline, Error, Events, Format, Frame, Input, Lesson, Property, Purpose, Result,
    Scene, Screen, Setting, Table,
};
use crate::view::Painter;

/// Gravity Lab.
pub struct Lab {
    run: Run<World>,
    stage: Stage,
    hand: Hand,
    pins: Pins,
    /// The settings that the scene's preset or lesson starts with, once they have been looked up.
    usual: OnceCell<Settings>,
    /// Whether the latest step ended the experiment, so that this frame takes no more.
    has_ended: bool,
}

impl Lab {
    /// An empty box the size of `screen`, in pixels.
    pub fn new(screen: Screen, seed: u32) -> Self {
        let empty = Preset::EMPTY;
        Self {
            run: Run::new(playground::lay_out(empty, screen.size, empty.laws(), seed)),
            stage: Stage::on(screen),
            hand: Hand::default(),
            pins: Pins::default(),
            usual: OnceCell::new(),
            has_ended: false,
        }
    }

    /// The balls and their box, at the moment shown.
    pub fn world(&self) -> &World {
        self.run.model()
    }

    /// That moment as it lies on screen.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(&self.run, &self.stage)
    }

    /// What was measured of the run.
    pub fn measurements(&self) -> Measurements<'_> {
        Measurements(&self.run)
    }

    /// For changing the balls and the box.
    pub fn editor(&mut self) -> Editor<'_> {
        Editor::new(&mut self.run, &mut self.stage)
    }

    /// Whether the experiment has run for its duration, or all its balls have left.
    pub fn is_over(&self) -> bool {
        self.endings() > 0
    }

    /// The step at which the user last changed the balls or the laws, or 0.
    pub fn last_change(&self) -> u64 {
        let own = (self.run.log()).filter(|(_, action)| !matches!(action, Action::Resize(_)));
        own.last().map_or(0, |(step, _)| *step)
    }

    /// Sets these laws now, and lets them outrank those of every later preset. One that is `null` is
    /// let go, and stays as it is.
    pub fn pin(&mut self, laws: &[Setting]) -> Result<()> {
        let units = self.world().units();
        let given = laws.iter().filter(|law| law.value != Value::Null);
        (given.clone()).try_fold(self.world().laws(), |all, law| all.with(law, units))?;
        for law in given {
            self.editor().set(law.clone())?;
        }
        for law in laws {
            self.pins.pin(law.clone(), units);
        }
        self.usual.take();
        Ok(())
    }

    fn endings(&self) -> u8 {
        self.world().endings(self.run.notes().timing)
    }

    fn layout(&self) -> u32 {
        self.run.notes().origin.layout
    }

    /// Opens `preset` in the layout that follows on `seed`. One playground hands its settings on to
    /// the next.
    fn open_playground(&mut self, preset: Preset, laws: Laws, seed: u32) {
        let layout = Random::new(seed).seed();
        let mut document = playground::lay_out(preset, self.stage.screen.size, laws, layout);
        if !self.world().units().is_si {
            document.notes.timing = self.run.notes().timing;
            document.view = View {
                selected: None,
                ..self.run.view
            };
        }
        self.open(document);
    }

    fn advance(&mut self, deadline: &Deadline) -> bool {
        (self.hand).pull(&mut Editor::new(&mut self.run, &mut self.stage));
        self.stage.remember(&self.run);
        let endings = self.endings();
        let is_finished = self.run.step_until(deadline);
        self.has_ended = self.endings() > endings;
        if self.has_ended {
            self.stage.stop_gliding();
            self.run.events.push("end", &[]);
        }
        is_finished
    }

    fn look_up_usual(&self) -> Settings {
        let (name, units) = (self.preset_name(), self.world().units());
        let lesson = Lesson::named(Self::LESSONS, name).filter(|_| units.is_si);
        if let Some(Ok(lesson)) = lesson.map(|lesson| format::read_lesson(lesson, &self.pins, 0)) {
            return Settings::of(&lesson.model, &lesson.notes, &lesson.view);
        }
        let preset = Preset::named(name).filter(|_| !units.is_si);
        let laws = preset.map_or(Laws::usual(units), |preset| preset.laws());
        Settings {
            laws: self.pins.over(laws, units),
            timing: Timing::usual(()),
            display: Display::usual(units),
        }
    }
}

impl Scene for Lab {
    fn step(&mut self) {
        self.run.present();
        self.advance(&Deadline::NONE);
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        !deadline.passed() && !self.has_ended && self.advance(deadline)
    }

    fn update(&mut self, _elapsed_seconds: f64, _deadline: &Deadline) -> bool {
        self.has_ended = false;
        false
    }

    fn set_paused(&mut self, is_paused: bool) {
        // What is read and edited is the latest step, so that is what a paused picture must show.
        self.stage.stop_gliding();
        if !is_paused {
            self.stage.rescale();
        }
    }

    fn pace(&self) -> f64 {
        self.run.view.display.speed
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        paint(&self.picture(), self.hand.tool(), painter, frame);
    }

    fn resize(&mut self, screen: Screen) {
        self.stage.screen = screen;
        if let Some(change) = playground::fit(&self.run, screen.size) {
            // A seek that is under way may arrive at balls that do not fit. The view then scales.
            let _ = self.run.amend(change);
            self.stage.forget_motion();
        }
    }

    fn is_changed_by_drag(&self) -> bool {
        !self.run.view.display.ruler
    }

    fn input(&mut self, input: Input) {
        (self.hand).input(input, &mut Editor::new(&mut self.run, &mut self.stage));
    }

    fn events(&mut self) -> &mut Events {
        &mut self.run.events
    }

    fn playback(&mut self) -> Option<&mut dyn Playback> {
        Some(&mut self.run)
    }

    fn jumped(&mut self) {
        self.hand = Hand::default();
        self.stage.forget_motion();
        self.stage.rescale();
        self.usual.take();
    }
}

impl BodyScene for Lab {
    fn preset(&mut self, name: &str) -> Result<()> {
        if let Some(lesson) = Lesson::named(Self::LESSONS, name) {
            self.open(format::read_lesson(lesson, &self.pins, self.layout())?);
            return Ok(());
        }
        let unknown = || Error::unknown("preset", name, &format::preset_names());
        let preset = Preset::named(name).ok_or_else(unknown)?;
        let laws = self.pins.over(preset.laws(), Units::PIXELS);
        self.open_playground(preset, laws, self.layout());
        Ok(())
    }

    fn preset_name(&self) -> &str {
        self.run.notes().origin.name
    }

    fn reset(&mut self) {
        self.change(playground::again(&self.run, self.stage.screen.size));
    }

    fn reseed(&mut self, seed: u32) {
        match playground::preset_of(&self.run) {
            Some(preset) => self.open_playground(preset, self.run.set_up().laws(), seed),
            None => {
                self.reset();
                let _ = self.run.amend(Change::Make(Action::Reseed(seed)));
            }
        }
    }

    fn clear(&mut self) {
        let outcome = self.editor().clear();
        debug_assert!(outcome.is_ok());
    }

    fn count(&self) -> usize {
        self.world().bodies().len()
    }

    fn bodies(&self) -> Vec<f64> {
        (self.world().bodies().iter().flat_map(Body::to_row)).collect()
    }
}

impl Format for Lab {
    const KIND: &'static str = "lab";
    const VERSION: u32 = 2;

    fn keys() -> Vec<&'static str> {
        format::keys()
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        format::upgrade(bytes)
    }
}

impl Running for Lab {
    type Model = World;
    const LESSONS: &'static [Lesson] = format::LESSONS;

    fn run(&self) -> &Run<World> {
        &self.run
    }

    fn run_mut(&mut self) -> &mut Run<World> {
        &mut self.run
    }

    fn read(&self, fields: &Fields) -> Result<Document<World>> {
        format::read(fields, &self.pins, self.layout())
    }

    fn write(&self, world: &World, purpose: Purpose) -> Record {
        format::write(world, &self.run, purpose)
    }

    fn abbreviate(&self, start: &World) -> Option<Record> {
        format::abbreviate(start, &self.run)
    }

    fn join_notes(moment: &mut Document<World>, start: &Document<World>) {
        (moment.notes.labels).join(&start.notes.labels, moment.model.balls());
        moment.notes.origin.layout = start.notes.origin.layout;
    }

    fn write_past_notes(&self, moment: &World) -> Record {
        format::write_absent(moment, &self.run.notes().labels)
    }

    fn read_past_notes(moment: &mut Document<World>, past: &Fields) -> Result<()> {
        (moment.notes.labels).join(&format::read_absent(past)?, moment.model.balls());
        Ok(())
    }

    fn working_state(&self, world: &World) -> Vec<u8> {
        format::working_state::write(world, self.layout())
    }

    fn resume(document: &mut Document<World>, working_state: &[u8]) {
        format::working_state::resume(document, working_state);
    }

    fn properties(&self) -> Vec<Property> {
        let usual = *self.usual.get_or_init(|| self.look_up_usual());
        Settings::of(self.world(), self.run.notes(), &self.run.view)
            .describe(usual, self.world().units())
    }

    fn set_property(&mut self, setting: Setting) -> Result<()> {
        if !Display::KEYS.contains(&setting.key) {
            return self.editor().set(setting);
        }
        self.run.view.display = self.run.view.display.with(&setting, self.world().units())?;
        Ok(())
    }

    fn set_option(&mut self, setting: Setting) -> Result<()> {
        match Laws::KEYS.contains(&setting.key) {
            true => self.pin(&[setting]),
            false => self.set_property(setting),
        }
    }
}
