//! Turns the running Toy into a document and back. The orbs alone decide its future, so it has no
//! working state.

use super::document::{Document, KEYS};
use super::{Settings, Toy, version_1};
use crate::runtime::document::{Fields, Record};
use crate::runtime::{Documented, Result, Start};

crate::persist_by_document!(Toy);

impl Documented for Toy {
    const KIND: &'static str = "toy";
    const VERSION: u32 = 2;
    const KEYS: &'static [&'static str] = KEYS;
    const DEFLATED: bool = false;
    type Document = Document;

    fn read(&self, fields: &Fields) -> Result<Document> {
        Document::read(fields)
    }

    fn write(document: &Document) -> Record {
        document.write()
    }

    fn document(&self) -> Document {
        let (origin, usual) = (self.origin(), Settings::default());
        let mut world = self.world.clone();
        world.centre = self.half_frame();
        world.ripples.clear();
        for orb in &mut world.orbs {
            orb.body.position -= origin;
            orb.forget_motion(world.centre);
        }
        Document {
            title: self.title.clone(),
            based_on: self.preset,
            max_orbs: Some(self.settings.max_orbs).filter(|&max| max != usual.max_orbs),
            literal_presets: self.settings.literal_presets.then_some(true),
            world,
        }
    }

    fn start(&self) -> Option<Start<Document>> {
        let scene = self.start.clone()?;
        Some(Start {
            scene,
            is_own: true,
        })
    }

    fn open(&mut self, document: Document, start: Option<Start<Document>>) {
        self.start = Some(start.map_or_else(|| document.clone(), |start| start.scene));
        self.show(document);
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }
}
