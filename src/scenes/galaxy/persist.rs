//! Turns the running Galaxy into a document and back.

use super::camera::View;
use super::document::{Document, KEYS};
use super::scene::{Galaxy, Layouts, Moment};
use super::story::{MAX_RECORDED, Story};
use super::version_1;
use crate::runtime::document::{Fields, Record};
use crate::runtime::save::{from_bytes, to_bytes};
use crate::runtime::{Documented, Error, Result, Start, joined};

const WORKING_TAG: u8 = 2;

crate::persist_by_document!(Galaxy);

impl Documented for Galaxy {
    const KIND: &'static str = "galaxy";
    const VERSION: u32 = 2;
    const KEYS: &'static [&'static str] = KEYS;
    type Document = Document;

    fn read(&self, fields: &Fields) -> Result<Document> {
        Document::read(fields, self.settings().count)
    }

    fn write(document: &Document) -> Record {
        document.write()
    }

    fn check_writable(&self) -> Result<()> {
        if self.world.borrow().is_recorded() {
            return Ok(());
        }
        let limit = MAX_RECORDED.to_string();
        let message = joined(&[
            "more than ",
            &limit,
            " bodies were added, which is too many to save",
        ]);
        Err(Error::new("save-bodies", message).with(limit))
    }

    fn document(&self) -> Document {
        self.document_of(self.moment())
    }

    fn start(&self) -> Option<Start<Document>> {
        let Moment { story, view } = &self.start;
        let is_own =
            *story != Story::new(story.recipe) || story.recipe.is_cleared || *view != View::HOME;
        Some(Start {
            scene: self.document_of(self.start.clone()),
            is_own,
        })
    }

    fn open(&mut self, document: Document, start: Option<Start<Document>>) {
        let moment = |Document { story, view, .. }| Moment { story, view };
        self.checkpoint_if_recorded();
        self.colouring = document.colouring;
        self.camera.set_tilt(document.tilt);
        self.layouts = Layouts::new(document.story.recipe.seed);
        self.start = moment(start.map_or_else(|| document.clone(), |start| start.scene));
        self.show(moment(document));
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }

    fn working_state(&self) -> Vec<u8> {
        to_bytes(&(WORKING_TAG, self.layouts.seed, self.layouts.drawn))
    }

    fn resume(&mut self, working_state: &[u8]) {
        if let Some((WORKING_TAG, seed, drawn)) = from_bytes(working_state) {
            self.layouts = Layouts { seed, drawn };
        }
    }
}

impl Galaxy {
    fn document_of(&self, Moment { story, view }: Moment) -> Document {
        Document {
            story,
            view,
            tilt: self.camera.tilt(),
            colouring: self.colouring,
        }
    }
}
