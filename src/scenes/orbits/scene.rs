//! What the player asks of the scene.

use super::format::document::Document;
use super::lessons::LESSONS;
use super::model::presets::{PRESETS, origins, preset};
use super::model::setup::row_of;
use super::model::world::World;
use super::state::Orbits;
use super::view::drawing;
use super::view::reference::ReferenceFrame;
use crate::runtime::document::{Field, parse};
use crate::runtime::save::read_document;
use crate::runtime::{
    BodyScene, Deadline, Documented, Error, Events, Frame, History, Input, Result, Scene, Screen,
    Undo,
};
use crate::view::Painter;
use std::rc::Rc;

/// The flight away from Earth is slow enough to see it turn.
const FLIGHT_WARP: f64 = 4.0 * 3600.0;

impl Scene for Orbits {
    fn step(&mut self) {
        self.complete_present();
        self.interrupt();
        self.take_step(&Deadline::NONE);
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        !self.is_in_hand() && !deadline.passed() && self.take_step(deadline)
    }

    fn update(&mut self, elapsed_seconds: f64, deadline: &Deadline) -> bool {
        self.undo.next_frame();
        let forecasting = self
            .aim
            .as_mut()
            .is_some_and(|aim| aim.forecast.lengthen(deadline))
            | self.forecast_burn(deadline);
        let moving = self.fly(elapsed_seconds) | self.glide.ease(elapsed_seconds);
        if !self.paused && !self.is_in_hand() && self.journey.is_none() {
            self.speedometer.play(elapsed_seconds * self.pace());
        }
        self.continue_journey(deadline) || forecasting || moving
    }

    fn progress(&self) -> Option<f64> {
        Some(self.journey.as_ref()?.progress(self.world.system().time()))
    }

    /// A change of warp for the flight would discard a rewound future.
    fn pace(&self) -> f64 {
        match self.is_flying() && self.world.scales().is_dated {
            true => (FLIGHT_WARP / self.world.warp().abs()).min(1.0),
            false => 1.0,
        }
    }

    fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        drawing::draw(self, painter, frame);
    }

    fn resize(&mut self, screen: Screen) {
        self.size = screen.size;
    }

    fn is_changed_by_drag(&self) -> bool {
        self.launch_mass.is_some() || self.has_handles()
    }

    fn input(&mut self, input: Input) {
        self.act_on(input);
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }

    fn history(&mut self) -> Option<&mut dyn History> {
        Some(&mut self.world)
    }

    fn before_seek(&mut self) {
        self.keep_setup();
    }
}

impl BodyScene for Orbits {
    fn preset(&mut self, name: &str) -> Result<()> {
        let document = match LESSONS.iter().find(|(known, _)| *known == name) {
            Some((_, text)) => Document {
                is_stock: true,
                ..read_document(self, &Field::root(&parse(text)?))?
            },
            None => {
                let setup = preset(name).map_err(|_| Error::unknown("preset", name, &origins()))?;
                let based_on = PRESETS.into_iter().find(|known| name.starts_with(known));
                Document::of(&setup, based_on.unwrap_or(""))
            }
        };
        self.open(document, None);
        Ok(())
    }

    fn preset_name(&self) -> &str {
        self.start.scene.based_on
    }

    fn title(&self) -> &str {
        &self.start.scene.title
    }

    fn reset(&mut self) {
        self.checkpoint();
        self.keep_setup();
        self.show(self.start.scene.clone());
    }

    fn set_start(&mut self) {
        self.checkpoint();
        (self.start, self.is_setup) = (Rc::new(self.present_as_start()), false);
    }

    fn reseed(&mut self, _seed: u32) {
        self.reset();
    }

    fn clear(&mut self) {
        self.keep_setup();
        self.set_frame(ReferenceFrame::Still);
        self.let_go();
        self.begin_action();
        self.edit(World::clear);
    }

    fn count(&self) -> usize {
        self.world.system().count()
    }

    fn bodies(&self) -> Vec<f64> {
        let particles = self.world.system().particles();
        particles.iter().flat_map(row_of).collect()
    }
}
