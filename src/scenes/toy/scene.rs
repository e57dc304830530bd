use super::aim::aimed;
use super::format::{document, version_1};
use super::model::{
    Action, Attractor, Layout, Notes, Orb, POINTER_MASS, Preset, Role, Settings, Space,
};
use super::view::{Stage, drag_preview, draw_space, hint};
use crate::limits;
use crate::physics::Random;
use crate::runtime::document::{Fields, Record};
use crate::runtime::run::{Change, Document, Playback, Run, Running};
use crate::runtime::{
    BodyScene, Drag, Events, Format, Frame, Framing, Input, Launch, Purpose, Result, Scene, Screen,
    Table,
};
use crate::view::{Colour, CssColour, Painter};
use glam::DVec2;

/// The Gravity Toy. All that is done to its orbs is doing, which a reset takes back.
#[derive(Clone)]
pub struct Toy {
    run: Run<Space>,
    stage: Stage,
    palette: Vec<Colour>,
    /// Where the pointer is. The run hears of it at the next step, so a paused scene stays as it is.
    pointer: Attractor,
    /// That of the latest layout. Each one yields the next.
    seed: u32,
    /// Steps since the Toy was made; the hint fades by it.
    age: u64,
}

impl Toy {
    /// A Toy showing the Solar preset.
    pub fn new(screen: Screen, seed: u32, settings: Settings) -> Self {
        let stage = Stage {
            size: screen.size,
            framing: Framing::default(),
            attracts: false,
        };
        Self {
            run: Run::new(stock(Preset::Solar, seed, settings, &stage)),
            stage,
            palette: Vec::new(),
            pointer: Attractor::default(),
            seed,
            age: 0,
        }
    }

    /// The orbs, oldest first. After a resize, subtract [`origin`](Self::origin) from their
    /// positions to count from the top left again.
    pub fn orbs(&self) -> &[Orb] {
        &self.run.model().world().orbs
    }

    /// The top left of the view, or of a document's frame, in the coordinates of [`orbs`](Self::orbs).
    pub fn origin(&self) -> DVec2 {
        self.run.model().origin()
    }

    /// The options in force.
    pub fn settings(&self) -> Settings {
        self.run.notes().settings
    }

    /// Places the scene on its stage.
    pub fn set_framing(&mut self, framing: Framing) {
        self.stage.framing = framing;
        self.fit();
    }

    /// Gives the orbs without a colour of their own these in turn.
    pub fn set_palette(&mut self, palette: Vec<Colour>) {
        self.palette = palette;
    }

    /// Has the pointer pull as a body of `mass`, while it is at a `pixel` of the stage.
    pub fn attract(&mut self, mass: f64, pixel: Option<DVec2>) -> Result<()> {
        self.stage.attracts = POINTER_MASS.check("mass", mass)? > 0.0;
        self.fit();
        self.pointer = pixel.map_or(Attractor::default(), |pixel| Attractor {
            position: self.stage.viewport(self.run.model()).to_world(pixel) - self.origin(),
            mass,
        });
        Ok(())
    }

    /// While the pointer is away, a run that was rewound repeats what it did the first time.
    fn follow_pointer(&mut self) {
        let leads = self.pointer.mass > 0.0 || self.run.ahead().next().is_none();
        if leads && self.pointer != self.run.model().attractor() {
            // It is never refused, and is nothing to undo.
            let _ = self.run.amend(Change::Do(Action::Attract(self.pointer)));
            self.fit();
        }
    }

    /// Gives an orb a colour of its own, or takes that away.
    pub fn set_colour(&mut self, id: u32, colour: Option<CssColour>) {
        let orbs = &self.run.present().world().orbs;
        if let Some(index) = orbs.iter().rposition(|orb| orb.id == id) {
            self.change(Change::Do(Action::Colour(index as u32, colour)));
        }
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
        let launch = Launch {
            position,
            velocity,
            mass,
        };
        launch.check(anywhere, anywhere, limits!(1e-9, 1e12))?;
        Ok(self.launch(launch, Role::fixed_if(fixed)))
    }

    fn launch(&mut self, launch: Launch, role: Role) -> Option<u32> {
        self.run.present();
        if self.is_full() {
            let limit = self.settings().max_orbs.into();
            self.run.events.push("refused", &[("limit", limit)]);
            return None;
        }
        // A resize may go with the future that this replaces.
        let has_future = self.run.ahead().next().is_some();
        (self.run.apply(Change::Do(Action::Launch(launch, role)))).ok()?;
        if has_future {
            self.fit();
        }
        Some(self.run.model().world().last_id)
    }

    fn aimed(&self, drag: &Drag) -> Launch {
        let mut launch = aimed(drag, &self.stage.viewport(self.run.model()));
        launch.position -= self.origin();
        launch
    }

    fn is_full(&self) -> bool {
        self.count() >= self.settings().max_orbs as usize
    }

    /// Brings the run in line with the stage. A preset that has not begun is laid out again. Any
    /// other run keeps what has been played, and has the new bounds from there on.
    fn fit(&mut self) {
        let is_fit = |(_, action): &(u64, Action)| matches!(action, Action::Fit(_));
        if let Some(old) = self.run.model().layout()
            && let new = layout(old.preset, old.seed, self.settings(), &self.stage)
            && new != old
            && *self.run.span().end() == 0
            && self.run.log().all(is_fit)
        {
            // It holds no action that could be refused.
            let _ = self.run.amend(Change::Restart(Space::laid_out(new)));
        }
        let space = self.run.model();
        let (wanted, mut latest) = (self.stage.bounds(space), space.bounds());
        for action in self.run.ahead() {
            if let Action::Fit(bounds) = action {
                latest = bounds;
            }
        }
        if wanted != *latest {
            self.run.append(Action::Fit(wanted));
        }
    }
}

fn layout(preset: Preset, seed: u32, settings: Settings, stage: &Stage) -> Layout {
    Layout {
        preset,
        seed,
        is_literal: settings.literal_presets,
        size: stage.room(),
    }
}

fn stock(preset: Preset, seed: u32, settings: Settings, stage: &Stage) -> Document<Space> {
    let based_on = Some(preset);
    let space = Space::laid_out(layout(preset, seed, settings, stage));
    Document::new(space, Notes { settings, based_on }, ())
}

impl Scene for Toy {
    fn step(&mut self) {
        self.follow_pointer();
        self.run.step();
        self.age += 1;
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        let viewport = self.stage.viewport(self.run.model());
        draw_space(painter, self.run.model(), &viewport, frame, &self.palette);
        if let Some(drag) = &frame.drag {
            drag_preview(painter, drag, &viewport, frame.theme, self.is_full());
        }
        if !frame.reduced_motion && !frame.locked {
            hint(painter, frame, self.age.max(self.run.step_shown()));
        }
    }

    fn resize(&mut self, screen: Screen) {
        self.stage.size = screen.size;
        self.fit();
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Release(drag) => {
                self.launch(self.aimed(&drag), Role::Free);
            }
            Input::Press(drag) | Input::Move(drag) if drag.keyboard => {
                self.aimed(&drag).report_aim(&mut self.run.events);
            }
            _ => {}
        }
    }

    fn events(&mut self) -> &mut Events {
        &mut self.run.events
    }

    fn playback(&mut self) -> Option<&mut dyn Playback> {
        Some(&mut self.run)
    }

    fn jumped(&mut self) {
        self.fit();
    }
}

impl BodyScene for Toy {
    fn preset(&mut self, name: &str) -> Result<()> {
        let preset = Preset::named(name)?;
        self.seed = Random::new(self.seed).seed();
        self.open(stock(preset, self.seed, self.settings(), &self.stage));
        Ok(())
    }

    fn preset_name(&self) -> &str {
        self.run.notes().based_on.map_or("", Preset::name)
    }

    fn reset(&mut self) {
        self.change(Change::Again);
    }

    fn reseed(&mut self, seed: u32) {
        self.seed = seed;
        let change = match self.run.set_up().layout() {
            Some(old) => Change::Open(stock(old.preset, seed, self.settings(), &self.stage)),
            None => Change::Again,
        };
        self.change(change);
    }

    fn clear(&mut self) {
        self.change(Change::Do(Action::Clear));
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

impl Format for Toy {
    const KIND: &'static str = "toy";
    const VERSION: u32 = 2;
    const DEFLATED: bool = false;

    fn keys() -> Vec<&'static str> {
        [document::KEYS, Settings::KEYS].concat()
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }
}

impl Running for Toy {
    type Model = Space;
    const ASKS: bool = false;

    fn run(&self) -> &Run<Space> {
        &self.run
    }

    fn run_mut(&mut self) -> &mut Run<Space> {
        &mut self.run
    }

    fn read(&self, fields: &Fields) -> Result<Document<Space>> {
        document::read(fields, self.settings())
    }

    fn write(&self, space: &Space, _: Purpose) -> Record {
        document::write(space, self.run.notes())
    }

    fn copied_from(&mut self, original: &Self) {
        self.stage = Stage {
            size: self.stage.size,
            ..original.stage
        };
        self.stage.framing.centre = None;
        self.palette = original.palette.clone();
    }

    fn start_here(&mut self) {
        self.change(Change::SetUp(Action::Loop));
    }
}
