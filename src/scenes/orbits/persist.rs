//! Turns the running scene into a document and back.

use super::format::document::{Document, KEYS};
use super::format::version_1;
use super::model::arrivals::Arrivals;
use super::state::Orbits;
use super::view::camera::Camera;
use crate::runtime::document::{Fields, Record};
use crate::runtime::{Documented, Purpose, Result, Start, Timeline, Undo};
use std::rc::Rc;

crate::persist_by_document!(Orbits);

impl Documented for Orbits {
    const KIND: &'static str = "orbits";
    const VERSION: u32 = 2;
    const KEYS: &'static [&'static str] = KEYS;
    type Document = Document;

    fn read(&self, fields: &Fields) -> Result<Document> {
        Document::read(fields, |date| self.time_of(date))
    }

    fn write(document: &Document) -> Record {
        document.write()
    }

    fn document(&self) -> Document {
        let journey = self.journey.as_ref();
        if let Some(unfinished) = journey.and_then(|journey| journey.opening.as_deref()) {
            return unfinished.clone();
        }
        let camera = Camera {
            follows: self.following(),
            study: self.study(),
            ..self.camera
        };
        Document {
            title: self.start.scene.title.clone(),
            question: self.start.scene.question.clone(),
            destination: (journey.map(|journey| journey.to))
                .filter(|&to| to != self.world.system().time()),
            arrivals: journey.and_then(|journey| journey.arrivals.as_ref().map(Arrivals::afresh)),
            ..Document::showing(self.world().clone(), camera, self.start.scene.based_on)
        }
    }

    fn document_for(&self, purpose: Purpose) -> Document {
        Document {
            is_brief: purpose == Purpose::Link,
            ..self.document()
        }
    }

    fn start(&self) -> Option<Start<Document>> {
        Some(
            self.pending_start()
                .unwrap_or_else(|| Start::clone(&self.start)),
        )
    }

    fn open(&mut self, document: Document, start: Option<Start<Document>>) {
        self.checkpoint();
        self.start = Rc::new(start.unwrap_or_else(|| Start {
            scene: document.clone(),
            is_own: !document.is_stock,
        }));
        self.launch_mass = None;
        self.notes.clear();
        self.show(document);
    }

    fn import(&mut self, text: &str) -> Option<Result<()>> {
        self.open_file(text)
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }

    fn working_state(&self) -> Vec<u8> {
        self.world.working_state()
    }

    fn resume(&mut self, working_state: &[u8]) {
        if let Some(world) = self.world.resumed(working_state) {
            self.world = Timeline::new(world);
        }
    }
}
