//! The Gravity Toy: a few dozen glowing orbs that attract and merge, in pixels and frames.

mod colouring;
mod crowd;
mod document;
mod drawing;
mod effects;
mod forces;
mod lanes;
mod launch;
mod merging;
mod orb;
mod overlay;
mod persist;
mod presets;
mod renewal;
mod version_1;
mod world;

pub use colouring::colour_of;
pub use document::{Document, MAX_ORBS};
pub use orb::{Class, Look, Orb, Role, radius_of};

use crate::limits;
use crate::physics::Random;
use crate::runtime::{
    BodyScene, Documented, Events, Frame, Framing, Input, Launch, Result, Scene, Screen,
};
use crate::view::{Colour, CssColour, Painter, Viewport};
use effects::Cause;
use glam::DVec2;
use launch::aimed;
use presets::Preset;
use renewal::Renewal;
use world::World;

/// The solar system just fits a view this high; a smaller one is scaled down.
const FULL_SIZE_SIDE: f64 = 620.0;
/// A backdrop may be cropped, so it is scaled by its area instead, below that of this view.
const FULL_SIZE_AREA: f64 = 1100.0 * FULL_SIZE_SIDE;

/// The Toy's options.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// The Gravity Toy.
#[derive(Clone, Debug)]
pub struct Toy {
    settings: Settings,
    /// The preset that the scene came from.
    preset: Option<Preset>,
    /// The seed of the preset's layout. Each one yields the next.
    layout: u32,
    /// What a reset returns to, in place of the preset.
    start: Option<Document>,
    title: String,
    /// The size of an opened document, which is fitted to the view.
    frame: Option<DVec2>,
    /// Steps since the Toy was made; the hint fades by it.
    steps: u32,
    world: World,
    /// Whether the preset is still as it was laid out, so that it can be laid out for another view.
    untouched: bool,
    renewal: Renewal,
    framing: Framing,
    palette: Vec<Colour>,
    size: DVec2,
    events: Events,
}

impl Toy {
    /// A Toy showing the Solar preset.
    pub fn new(screen: Screen, seed: u32, settings: Settings) -> Self {
        let mut toy = Self {
            settings,
            preset: Some(Preset::Solar),
            layout: seed,
            start: None,
            title: String::new(),
            frame: None,
            steps: 0,
            world: World::default(),
            untouched: true,
            renewal: Renewal::default(),
            framing: Framing::default(),
            palette: Vec::new(),
            size: screen.size,
            events: Events::default(),
        };
        toy.reset();
        toy
    }

    fn show(&mut self, document: Document) {
        let settings = &mut self.settings;
        settings.max_orbs = document.max_orbs.unwrap_or(settings.max_orbs);
        settings.literal_presets = document.literal_presets.unwrap_or(settings.literal_presets);
        (self.title, self.preset) = (document.title, document.based_on);
        self.frame = Some(document.world.centre * 2.0);
        self.world = document.world;
        (self.untouched, self.renewal) = (false, Renewal::of(&self.world, None));
        self.widen_ranges();
    }

    /// Places the scene on its stage.
    pub fn set_framing(&mut self, framing: Framing) {
        self.refit(|toy| toy.framing = framing);
    }

    /// Gives the orbs without a colour of their own these in turn.
    pub fn set_palette(&mut self, palette: Vec<Colour>) {
        self.palette = palette;
    }

    /// Gives an orb a colour of its own, or takes that away.
    pub fn set_colour(&mut self, id: u32, colour: Option<CssColour>) {
        if let Some(orb) = self.world.orbs.iter_mut().rev().find(|orb| orb.id == id) {
            orb.look.colour = colour;
        }
    }

    /// Makes a change to the view. No orb is lost by it.
    fn refit(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.half_frame();
        change(self);
        if self.untouched && self.half_frame() != before {
            self.reset();
        }
        self.widen_ranges();
    }

    fn renew(&mut self) {
        let outgoing = self.world.clone();
        self.reseed(Random::new(self.layout).seed());
        self.renewal = Renewal::of(&self.world, Some(outgoing));
    }

    /// The orbs, oldest first. After a resize, subtract [`origin`](Self::origin) from their
    /// positions to count from the top left again.
    pub fn orbs(&self) -> &[Orb] {
        &self.world.orbs
    }

    /// The top left of the view, or of a document's frame, in the coordinates of [`orbs`](Self::orbs).
    pub fn origin(&self) -> DVec2 {
        self.world.centre - self.half_frame()
    }

    fn half_frame(&self) -> DVec2 {
        let view = self.size / self.fitted_scale();
        let least = if self.framing.backdrop {
            FULL_SIZE_SIDE
        } else {
            0.0
        };
        self.frame.unwrap_or(view.max(DVec2::splat(least))) * 0.5
    }

    /// The options in force.
    pub fn settings(&self) -> Settings {
        self.settings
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
                .push("refused", &[("limit", self.settings.max_orbs.into())]);
            return None;
        }
        self.untouched = false;
        let range = self.range();
        let world = &mut self.world;
        let &mut Orb { id, body, .. } =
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
        self.count() >= self.settings.max_orbs as usize
    }

    /// The pixels to a unit before the page's own zoom.
    fn fitted_scale(&self) -> f64 {
        match self.frame {
            Some(frame) => (self.size / frame).min_element(),
            None if self.framing.backdrop => (self.size.element_product() / FULL_SIZE_AREA)
                .sqrt()
                .min(1.0),
            None => (self.size.min_element() / FULL_SIZE_SIDE).min(1.0),
        }
    }

    fn viewport(&self) -> Viewport {
        let mut viewport = Viewport {
            centre: self.world.centre,
            scale: self.fitted_scale() * self.framing.zoom,
            ..Viewport::new(self.size)
        };
        viewport.pan(self.framing.offset(self.size));
        viewport
    }

    /// How far the view or the frame reaches either way from the scene's middle.
    fn range(&self) -> DVec2 {
        let pixels = self.size * 0.5 + self.framing.offset(self.size).abs();
        (pixels / self.viewport().scale).max(self.half_frame())
    }

    fn widen_ranges(&mut self) {
        let range = self.range();
        for orb in &mut self.world.orbs {
            orb.range = orb.range.max(range);
        }
    }
}

impl Scene for Toy {
    fn step(&mut self) {
        let origin = self.origin();
        self.world.step(&mut self.events, origin);
        self.steps = self.steps.saturating_add(1);
        self.untouched = false;
        let viewport = self.viewport();
        if self.framing.backdrop && self.renewal.step(&self.world, &viewport) {
            self.renew();
        }
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        let viewport = self.viewport();
        painter.clear();
        let mut show = |world, opacity| {
            drawing::world(painter, world, &viewport, frame, &self.palette, opacity);
        };
        // Each stays whole for half of the fade, so that a star in both never dims.
        match self.renewal.fading().filter(|_| self.framing.backdrop) {
            Some((outgoing, part)) => {
                show(outgoing, (2.0 - 2.0 * part).min(1.0));
                show(&self.world, (2.0 * part).min(1.0));
            }
            None => show(&self.world, 1.0),
        }
        if let Some(drag) = &frame.drag {
            overlay::drag_preview(painter, drag, &viewport, frame.theme, self.is_full());
        }
        if !frame.reduced_motion {
            overlay::hint(painter, frame, self.steps);
        }
    }

    fn resize(&mut self, screen: Screen) {
        self.refit(|toy| toy.size = screen.size);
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
        (self.preset, self.start) = (Some(Preset::named(name)?), None);
        self.reseed(Random::new(self.layout).seed());
        Ok(())
    }

    fn preset_name(&self) -> &str {
        self.preset.map_or("", Preset::name)
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn reset(&mut self) {
        if let Some(start) = &self.start {
            self.show(start.clone());
        } else if let Some(preset) = self.preset {
            (self.frame, self.title) = (None, String::new());
            let (literal, size) = (self.settings.literal_presets, self.half_frame() * 2.0);
            presets::lay_out(&mut self.world, preset, literal, size, self.layout);
            (self.untouched, self.renewal) = (true, Renewal::of(&self.world, None));
            self.widen_ranges();
        }
    }

    fn set_start(&mut self) {
        self.start = Some(self.document());
        (self.untouched, self.renewal) = (false, Renewal::of(&self.world, None));
    }

    fn reseed(&mut self, seed: u32) {
        self.layout = seed;
        self.reset();
    }

    fn clear(&mut self) {
        self.world.clear();
        (self.untouched, self.renewal) = (false, Renewal::default());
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
