//! The scene: its parts, what takes more than one of them, and what the player asks of it.

use super::format::files::Files;
use super::format::{document, version_1, working_state};
use super::model::{
    Action, Burn, COLUMNS, LESSONS, NamedWorld, PRESETS, Pace, Setup, World, origins, row_of, solar,
};
use super::sky::{Event, Query, Search, Sky};
use super::tools::editor::Editor;
use super::tools::tool::Tools;
use super::tools::traveller::Traveller;
use super::tools::{mission, placing};
use super::view::{
    EnergyGraph, Gaze, Lens, Looking, Lookout, Marks, Picture, Sight, Speedometer, Stargazing,
    Trails, drawing,
};
use crate::runtime::document::{Field, Fields, Record};
use crate::runtime::run::{Change, Document, Playback, Run, Running};
use crate::runtime::{
    BodyScene, Deadline, Error, Events, Format, Frame, Input, Lesson, Persist, Property, Purpose,
    Result, Scene, Screen, Setting, Table,
};
use crate::view::Painter;

/// The flight away from Earth is slow enough to see it turn.
const FLIGHT_WARP: f64 = 4.0 * 3600.0;

/// The Orbits scene.
#[derive(Clone)]
pub struct Orbits {
    run: Run<World>,
    lookout: Lookout,
    speedometer: Speedometer,
    tools: Tools,
    files: Files,
    /// The latest search for what is coming up.
    search: Option<Search>,
    /// The number of the scene that those parts are set for.
    opened: u32,
}

impl Orbits {
    /// The solar system at J2000.
    pub fn new(screen: Screen) -> Self {
        let mut scene = Self {
            run: Run::new(document::document_of(&Setup::new(solar::G))),
            lookout: Lookout::default(),
            speedometer: Speedometer::default(),
            tools: Tools::default(),
            files: Files::default(),
            search: None,
            opened: 0,
        };
        scene.resize(screen);
        scene.preset(PRESETS[0]).expect("a preset opens");
        scene.run.clear_undo();
        scene
    }

    /// The keys of its property tables.
    pub fn property_keys() -> Vec<&'static str> {
        document::PROPERTY_KEYS.concat()
    }

    /// The moment shown.
    pub fn world(&self) -> NamedWorld<'_> {
        NamedWorld::of(&self.run)
    }

    /// The view of it.
    pub fn sight(&self) -> Sight<'_> {
        Sight::of(&self.run, &self.lookout)
    }

    /// The graph of its energy.
    pub fn energy_graph(&self) -> EnergyGraph<'_> {
        EnergyGraph::of(&self.run, self.sight())
    }

    /// Moves the view.
    pub fn look(&mut self) -> Looking<'_> {
        Looking {
            run: &mut self.run,
            lookout: &mut self.lookout,
        }
    }

    /// Moves the view of the sky.
    pub fn stargaze(&mut self) -> Stargazing<'_> {
        Stargazing(self.look())
    }

    /// Changes the bodies.
    pub fn edit(&mut self) -> Editor<'_> {
        self.interrupt();
        Editor::new(&mut self.run)
    }

    /// Changes the time.
    pub fn travel(&mut self) -> Traveller<'_> {
        self.interrupt();
        Traveller::new(&mut self.run)
    }

    /// What a drag launches, and the burn that is planned.
    pub fn tools(&self) -> &Tools {
        &self.tools
    }

    /// The same, to change.
    pub fn tools_mut(&mut self) -> &mut Tools {
        &mut self.tools
    }

    /// The reader of files and dates.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The same, to give it a clock.
    pub fn files_mut(&mut self) -> &mut Files {
        &mut self.files
    }

    /// Begins another scene from `setup`.
    pub fn open_setup(&mut self, setup: &Setup) {
        self.open(document::document_of(setup));
    }

    /// Adds a named body of `mass` on a free circle about `primary`, or else about the chosen body,
    /// and brings that circle into view. Returns its id, unless full.
    pub fn create(&mut self, mass: f64, primary: Option<u32>) -> Result<Option<u32>> {
        COLUMNS[4].1.check("mass", mass)?;
        self.edit().present()?;
        let host = match primary {
            Some(id) => Some(self.world().body(id)?),
            None => placing::host_for(mass, self.sight()),
        };
        let body = placing::new_body(mass, host, self.sight());
        let unseen = host.filter(|host| !placing::stays_in_view(&body, host, self.sight()));
        let id = self.edit().launch(body, host.map(|host| host.id))?;
        if let Some(host) = unseen.filter(|_| id.is_some()) {
            let heavier = if mass > host.mass { body.id } else { host.id };
            self.look().show_circle(heavier, body.position.length());
        }
        Ok(id)
    }

    /// Removes the body `id`. A view that followed it stays where it is.
    pub fn remove(&mut self, id: u32) -> Result<()> {
        self.edit().present()?;
        if self.sight().following() == Some(id) {
            self.look().leave();
        }
        self.edit().remove(id)
    }

    /// Changes the velocity of the body `id`, in place of any burn that was planned.
    pub fn burn(&mut self, id: u32, burn: Burn) -> Result<()> {
        self.edit().burn(id, burn)?;
        self.tools.plan_burn(None);
        Ok(())
    }

    /// Works out the whole forecast of the planned burn now, which frames do only while time stands still.
    pub fn finish_forecast(&mut self) {
        let sight = Sight::of(&self.run, &self.lookout);
        self.tools.forecast(sight, true, &Deadline::NONE);
    }

    /// Adds the bodies of a document or a file at the scene's time, and returns their ids.
    pub fn add_text(&mut self, text: &str) -> Result<Vec<u32>> {
        self.edit().present()?;
        let newcomers = self.files.additions_in(text, NamedWorld::of(&self.run))?;
        self.edit().add(newcomers, false)
    }

    /// Adds the bodies in `text` if they are no scene by themselves, and belong in this one. Like
    /// any file that is opened, they make that moment the start. The scene goes to a table's dates.
    pub fn add_if_they_belong(&mut self, text: &str) -> Result<Option<Vec<u32>>> {
        let Some(import) = Files::belonging_in(text, self.world())? else {
            return Ok(None);
        };
        let date = import.date_to_show(self.edit().present()?.destination());
        let newcomers = self.files.take(import, NamedWorld::of(&self.run))?;
        let has_tables = newcomers.iter().any(|body| body.ephemeris.is_some());
        if !has_tables || !self.world().has_room_for(newcomers.len()) {
            return self.edit().add(newcomers, true).map(Some);
        }
        let ids = newcomers.iter().map(|body| body.id).collect();
        mission::join(&mut self.look(), newcomers, date).map(|()| Some(ids))
    }

    /// The latest search.
    pub fn search(&self) -> Option<&Search> {
        self.search.as_ref()
    }

    /// Begins another, which the next ticks carry on.
    pub fn start_search(&mut self, query: Query) {
        self.search = Some(Search::new(self.world(), query));
    }

    /// Ends the search and any journey where they are.
    pub fn stop(&mut self) {
        self.search_until(None);
        self.travel().stop();
    }

    /// Goes to the first event that answers `query`.
    pub fn go_to_next(&mut self, query: Query) -> Result<Option<Event>> {
        self.edit().present()?;
        self.travel().give_way();
        let event = Search::first(self.world(), query);
        event
            .map(|event| self.go_to_event(&event).map(|()| event))
            .transpose()
    }

    /// Goes to `event`, slows down, and frames it. Undo brings the view back as well.
    pub fn go_to_event(&mut self, event: &Event) -> Result<()> {
        self.edit().present()?;
        self.travel().give_way();
        let (time, sky) = (
            event.time_to_show(self.sight().own_place().is_some()),
            Sky::of(self.world()),
        );
        self.travel().jump_to(time)?;
        (self.run).amend(Change::Do(Action::Set(Setting::new("warp", event.warp()))))?;
        self.run.claim_view();
        self.stargaze().show(event, sky);
        Ok(())
    }

    /// The simulated time that really passes in a second: less than the warp if the work is too much.
    pub fn actual_warp(&self) -> f64 {
        self.run.model().warp() * self.speedometer.share()
    }

    /// Run again keeps the speed that was chosen, but plays the start in its own direction.
    fn set_pace(&mut self, setting: Setting) -> Result<()> {
        let world = self.run.present();
        let (old, new) = (world.pace(), world.pace().with(&setting, *world.scales())?);
        if new == old {
            return Ok(());
        }
        // A forecast holds at any speed, but only in the direction that it was made for.
        if new.is_backwards() != old.is_backwards() {
            self.tools.interrupt();
        }
        self.speedometer = Speedometer::default();
        let has_begun = self.run.position() != self.run.start_step();
        match has_begun && new.is_backwards() != self.run.set_up().pace().is_backwards() {
            true => self.run.apply(Change::Do(Action::Set(setting))),
            false => self.run.apply(Change::Make(Action::Set(setting))),
        }
    }

    fn take_step(&mut self, deadline: &Deadline) -> bool {
        if !self
            .run
            .view
            .ids()
            .eq(self.run.notes().tracked.iter().copied())
        {
            let track = Action::Track(self.run.view.ids().collect());
            let _ = self.run.amend(Change::Make(track));
        }
        let world = self.run.model();
        let (before, time) = (Lookout::before_step(world.system()), world.system().time());
        let is_finished = self.run.step_until(deadline);
        let world = self.run.model();
        self.speedometer
            .cover((world.system().time() - time) / world.warp());
        self.lookout
            .note_step(before.filter(|_| is_finished), world);
        is_finished
    }

    /// Carries a search on until `deadline`, or else stops it. Says whether there was one under way.
    fn search_until(&mut self, deadline: Option<&Deadline>) -> bool {
        let Some(search) = (self.search.as_mut()).filter(|search| search.progress().is_some())
        else {
            return false;
        };
        match deadline {
            Some(deadline) => search.work_until(deadline),
            None => search.stop(),
        }
        if search.progress().is_none() {
            let fields = [
                ("count", search.events().len() as f64),
                ("time", search.reached()),
            ];
            self.run.events.push("found", &fields);
        }
        true
    }

    /// Drops whatever was worked out from a state that no longer holds.
    fn interrupt(&mut self) {
        self.tools.interrupt();
        self.lookout.forget_step();
    }
}

impl Scene for Orbits {
    fn step(&mut self) {
        loop {
            if self.travel().finish().is_err() {
                self.travel().stop();
            }
            if self.take_step(&Deadline::NONE) {
                return;
            }
        }
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        !self.tools.is_in_hand() && !deadline.passed() && self.take_step(deadline)
    }

    fn update(&mut self, elapsed_seconds: f64, deadline: &Deadline) -> bool {
        let (sight, is_paused) = (Sight::of(&self.run, &self.lookout), self.run.is_paused());
        let is_there = sight.world.journey().is_none() && self.progress().is_none();
        let is_forecasting = self.tools.forecast(sight, is_there && is_paused, deadline);
        if is_there && !is_paused && !self.tools.is_in_hand() && !self.run.awaits_past() {
            self.speedometer.play(elapsed_seconds * self.pace());
        }
        self.look().ease(elapsed_seconds) | is_forecasting | self.search_until(Some(deadline))
    }

    fn progress(&self) -> Option<f64> {
        self.search.as_ref()?.progress()
    }

    fn finish(&mut self) {
        self.run.finish();
        while self.search_until(Some(&Deadline::NONE)) {}
    }

    /// A change of warp for the flight would discard a rewound future.
    fn pace(&self) -> f64 {
        let world = self.run.model();
        match self.sight().is_flying() && world.scales().is_dated {
            true => (FLIGHT_WARP / world.warp().abs()).min(1.0),
            false => 1.0,
        }
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        let sight = self.sight();
        let blended = self.lookout.blended(sight.system, frame.blend);
        let system = blended.as_ref().unwrap_or(sight.system);
        let sight = Sight { system, ..sight };
        let picture = Picture::of(sight, !frame.reduced_motion);
        let (trails, workings) = (Trails::of(&self.run), self.tools.workings(frame));
        self.lookout.note_names(match sight.dome() {
            Some(dome) => drawing::sky::draw(painter, frame, &picture, &dome),
            None => drawing::draw(painter, frame, &picture, trails, workings),
        });
    }

    fn resize(&mut self, screen: Screen) {
        self.lookout.resize(screen.size);
    }

    fn is_changed_by_drag(&self) -> bool {
        self.tools.would_change(self.sight())
    }

    fn input(&mut self, input: Input) {
        let (run, lookout) = (&mut self.run, &mut self.lookout);
        self.tools.act_on(input, &mut Looking { run, lookout });
    }

    fn events(&mut self) -> &mut Events {
        &mut self.run.events
    }

    fn playback(&mut self) -> Option<&mut dyn Playback> {
        Some(&mut self.run)
    }

    fn jumped(&mut self) {
        self.interrupt();
        self.speedometer = Speedometer::default();
        let scene = self.run.work().scene;
        if std::mem::replace(&mut self.opened, scene) != scene {
            (self.tools, self.search) = (Tools::default(), None);
            self.stargaze().pick_place(false);
            self.files.set_notes(Vec::new());
            self.lookout.settle();
        }
        self.look().forget_undone();
        self.tools
            .forget_undone(NamedWorld::of(&self.run).next_id());
        // A document is there at once, unless its way is long.
        if self.run.position() == 0 && self.run.model().journey().is_some() {
            self.run.catch_up(&Deadline::NONE);
        }
    }
}

impl BodyScene for Orbits {
    fn preset(&mut self, name: &str) -> Result<()> {
        let document = match Lesson::named(LESSONS, name) {
            Some(lesson) => lesson.parsed()?,
            None if PRESETS.contains(&name) => Record::default().with("preset", name).into(),
            None => return Err(Error::unknown("preset", name, &origins())),
        };
        self.load(&Field::root(&document).fields(&[])?)
    }

    fn preset_name(&self) -> &str {
        self.run.notes().based_on
    }

    fn reset(&mut self) {
        self.tools.plan_burn(None);
        self.change(Change::Again);
    }

    fn reseed(&mut self, _seed: u32) {
        self.reset();
    }

    fn clear(&mut self) {
        self.look().leave();
        // Only a page that does not wait for arrivals is refused.
        let _ = self.edit().clear();
    }

    fn count(&self) -> usize {
        self.world().system().count()
    }

    fn bodies(&self) -> Vec<f64> {
        let particles = self.world().system().landed();
        particles.iter().flat_map(row_of).collect()
    }
}

impl Format for Orbits {
    const KIND: &'static str = "orbits";
    const VERSION: u32 = 2;

    fn keys() -> Vec<&'static str> {
        document::keys()
    }

    fn import(&mut self, text: &str) -> Option<Result<()>> {
        let scene = self.files.scene_in(text, self.run.model())?;
        Some(scene.and_then(|(document, notes)| {
            let journey = document.model.journey();
            let follower = journey.and_then(|journey| mission::only_follower(journey.newcomers()));
            self.open(document);
            self.files.set_notes(notes);
            match follower {
                Some(_) => mission::show(&mut self.look(), follower),
                None => Ok(()),
            }
        }))
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }
}

impl Running for Orbits {
    type Model = World;
    const LESSONS: &'static [Lesson] = LESSONS;

    fn run(&self) -> &Run<World> {
        &self.run
    }

    fn run_mut(&mut self) -> &mut Run<World> {
        &mut self.run
    }

    fn read(&self, fields: &Fields) -> Result<Document<World>> {
        document::read(fields, |date| self.files.time_of(date))
    }

    /// The moment shown is spelled out, since it must open the same in any release.
    fn write(&self, world: &World, purpose: Purpose) -> Record {
        let is_shown = std::ptr::eq(world, self.run.model());
        let (notes, camera) = (self.run.notes(), self.sight().camera_to_save());
        document::write(world, notes, &camera, purpose, is_shown)
    }

    fn saves_past(&self) -> bool {
        self.run.model().is_saved_whole()
    }

    fn join_notes(moment: &mut Document<World>, start: &Document<World>) {
        moment.notes.labels.extend(start.notes.labels.all());
    }

    fn write_past_notes(&self, moment: &World) -> Record {
        document::write_gone(moment, self.run.notes())
    }

    fn read_past_notes(moment: &mut Document<World>, past: &Fields) -> Result<()> {
        document::read_gone(&mut moment.notes, past)
    }

    fn working_state(&self, world: &World) -> Vec<u8> {
        working_state::write(world, &self.run.notes().labels)
    }

    fn resume(document: &mut Document<World>, working_state: &[u8]) {
        working_state::resume(document, working_state);
    }

    /// The reader's own place stays out of a copy, as it stays out of a save.
    fn copied_from(&mut self, original: &Self) {
        self.run.view = original.sight().camera_to_save();
    }

    fn properties(&self) -> Vec<Property> {
        let (world, camera) = (self.run.model(), self.run.view);
        let scales = *world.scales();
        let mut all = world.pace().describe(Pace::usual(scales), scales);
        all.extend(camera.lens.describe(Lens::usual(scales), scales));
        all.extend(camera.study.marks.describe(Marks::usual(()), ()));
        all.extend(camera.gaze.describe(Gaze::usual(()), ()));
        all
    }

    fn set_property(&mut self, setting: Setting) -> Result<()> {
        match &setting.key {
            key if Pace::KEYS.contains(key) => self.set_pace(setting),
            key if Gaze::KEYS.contains(key) => self.stargaze().set(&setting),
            _ => self.look().set(&setting),
        }
    }
}
