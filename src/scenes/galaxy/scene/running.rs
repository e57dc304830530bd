//! The Galaxy on its run: presets, documents and properties.

use super::{Galaxy, stock};
use crate::physics::Body;
use crate::physics::nbody::Particle;
use crate::runtime::document::{Fields, Record};
use crate::runtime::run::{Change, Document, Intent, Run, Running};
use crate::runtime::save::{from_bytes, to_bytes};
use crate::runtime::{BodyScene, Format, Property, Purpose, Result, Scene, Setting, Table};
use crate::scenes::galaxy::format::{document, version_1};
use crate::scenes::galaxy::model::{Action, Layouts, Look, Notes, Preset, Settings, Story};

const WORKING_TAG: u8 = 2;

impl BodyScene for Galaxy {
    fn preset(&mut self, name: &str) -> Result<()> {
        self.open(stock(
            Preset::named(name)?,
            *self.run.notes(),
            self.run.view,
        ));
        Ok(())
    }

    fn preset_name(&self) -> &str {
        self.run.model().layout().preset.name()
    }

    fn reset(&mut self) {
        let has_drifted = self.stars().0.have_drifted();
        self.change(Change::Again);
        if has_drifted {
            self.keep_first_stars_in_view();
        }
    }

    fn reseed(&mut self, seed: u32) {
        let notes = Notes {
            layouts: Layouts::new(seed),
            ..*self.run.notes()
        };
        self.open(stock(
            self.run.model().layout().preset,
            notes,
            self.run.view,
        ));
    }

    fn clear(&mut self) {
        self.change(Change::Do(Action::Clear));
    }

    fn count(&self) -> usize {
        self.run.model().body_count(self.settings().count)
    }

    /// A body's radius is the softening length.
    fn bodies(&self) -> Vec<f64> {
        let radius = self.settings().softening.sqrt();
        let row = |particle: &Particle| {
            let body = Body {
                position: particle.position,
                velocity: particle.velocity,
                mass: particle.mass,
                radius,
            };
            body.to_row()
        };
        let (mut stars, goal) = self.stars();
        let rows: Vec<_> = stars.arrived(&goal).particles().iter().map(row).collect();
        rows.into_flattened()
    }
}

impl Format for Galaxy {
    const KIND: &'static str = "galaxy";
    const VERSION: u32 = 2;

    fn keys() -> Vec<&'static str> {
        [document::KEYS, Settings::KEYS, Look::KEYS].concat()
    }

    fn check_writable(&self) -> Result<()> {
        document::check_writable(self.run.model()).and(document::check_writable(self.run.set_up()))
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }
}

impl Running for Galaxy {
    type Model = Story;

    fn run(&self) -> &Run<Story> {
        &self.run
    }

    fn run_mut(&mut self) -> &mut Run<Story> {
        &mut self.run
    }

    fn read(&self, fields: &Fields) -> Result<Document<Story>> {
        document::read(fields, self.settings().count, self.run.view)
    }

    fn check_loaded(document: &Document<Story>) -> Result<()> {
        document::check_weight(&document.model, document.notes.settings)
    }

    fn write(&self, story: &Story, _: Purpose) -> Record {
        document::write(story, self.settings(), &self.run.view)
    }

    fn working_state(&self, _: &Story) -> Vec<u8> {
        let Layouts { seed, drawn } = self.run.notes().layouts;
        to_bytes(&(WORKING_TAG, seed, drawn))
    }

    fn resume(document: &mut Document<Story>, working_state: &[u8]) {
        if let Some((WORKING_TAG, seed, drawn)) = from_bytes(working_state) {
            document.notes.layouts = Layouts { seed, drawn };
        }
    }

    fn copied_from(&mut self, original: &Self) {
        (self.framing.zoom, self.is_copy) = (original.framing.zoom, true);
    }

    fn properties(&self) -> Vec<Property> {
        let mut all = self.settings().describe(Settings::default(), ());
        all.extend(self.run.view.look().describe(Look::usual(()), ()));
        all
    }

    fn set_property(&mut self, setting: Setting) -> Result<()> {
        if Look::KEYS.contains(&setting.key) {
            let look = self.run.view.look().with(&setting, ())?;
            self.run.view.set_look(look);
            return Ok(());
        }
        let has_throws = self.run.intent == Some(Intent::Make) && self.run.log().next().is_some();
        let restarts = setting.key == "count" && !has_throws && self.replay().is_none();
        if restarts || self.settings().with(&setting, ())? != self.settings() {
            self.run.apply(Change::Make(Action::Set(setting)))?;
            if restarts {
                self.run.amend(Change::Again)?;
                self.keep_first_stars_in_view();
            }
            self.jumped();
        }
        Ok(())
    }
}
