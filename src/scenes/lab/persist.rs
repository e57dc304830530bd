//! Turns the running Lab into a document and back.

use glam::DVec2;

use super::document::{Document, KEYS};
use super::encounter::{Encounter, Side};
use super::state::Lab;
use super::version_1;
use crate::physics::circles::Memory;
use crate::runtime::document::{Fields, Record};
use crate::runtime::save::{from_bytes, to_bytes};
use crate::runtime::{Documented, Purpose, Result, Start, Undo};

const WORKING_TAG: u8 = 2;
/// The tag, the layout's seed, the next id, the last collision and the solver's memory.
type Working = (u8, u32, u32, Option<PlainEncounter>, Memory);
/// The frame, and for each circle its id, its mass and its velocity before and after.
type PlainEncounter = (f64, Vec<(u32, f64, [[f64; 2]; 2])>);

crate::persist_by_document!(Lab);

impl Documented for Lab {
    const KIND: &'static str = "lab";
    const VERSION: u32 = 2;
    const KEYS: &'static [&'static str] = KEYS;
    type Document = Document;

    fn read(&self, fields: &Fields) -> Result<Document> {
        Document::read(fields, self.pinned)
    }

    fn write(document: &Document) -> Record {
        document.write()
    }

    fn document(&self) -> Document {
        let origin = &self.experiment.origin;
        Document {
            title: origin.title.clone(),
            question: origin.question.clone(),
            based_on: origin.based_on,
            tools: self.tools(),
            selected: self.selected(),
            world: self.world().clone(),
            labels: self.experiment.labels.clone(),
            is_terse: false,
        }
    }

    fn document_for(&self, purpose: Purpose) -> Document {
        Document {
            is_terse: purpose == Purpose::Link,
            ..self.document()
        }
    }

    fn start(&self) -> Option<Start<Document>> {
        let Start { scene, is_own } = self.world_at_start();
        let scene = Document {
            world: scene,
            ..self.document()
        };
        Some(Start { scene, is_own })
    }

    fn open(&mut self, mut document: Document, start: Option<Start<Document>>) {
        self.checkpoint();
        let start = match start.filter(|start| start.scene.world.units() == document.world.units())
        {
            Some(Start { scene, is_own }) => {
                // Circles that were removed since the start have their labels there.
                for &id in scene
                    .world
                    .ids()
                    .iter()
                    .filter(|&&id| document.world.body(id).is_none())
                {
                    document
                        .labels
                        .set(id, scene.labels.get(id).cloned().unwrap_or_default());
                }
                document.world.next_id = document.world.next_id.max(scene.world.next_id);
                Start {
                    scene: scene.world,
                    is_own,
                }
            }
            None => Start {
                scene: document.world.clone(),
                is_own: true,
            },
        };
        self.adopt(document, start);
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }

    fn working_state(&self) -> Vec<u8> {
        let world = self.world();
        let plain = |side: &Side| (side.id, side.mass, side.velocities.map(Into::into));
        let encounter = world
            .encounter()
            .map(|last| (last.frame, last.sides.iter().map(plain).collect()));
        let layout = self.experiment.origin.layout;
        let working: Working = (
            WORKING_TAG,
            layout,
            world.next_id,
            encounter,
            world.circles.memory(),
        );
        to_bytes(&working)
    }

    fn resume(&mut self, working_state: &[u8]) {
        let Some::<Working>((WORKING_TAG, layout, next_id, encounter, memory)) =
            from_bytes(working_state)
        else {
            return;
        };
        let mut world = self.world().clone();
        let Some(circles) = world.circles.with_memory(memory) else {
            return;
        };
        let side = |(id, mass, velocities): (u32, f64, [[f64; 2]; 2])| Side {
            id,
            mass,
            velocities: velocities.map(DVec2::from),
        };
        world.encounter = encounter.map(|(frame, sides)| Encounter {
            frame,
            sides: sides.into_iter().map(side).collect(),
        });
        (world.next_id, world.circles) = (next_id.max(world.next_id), circles);
        self.experiment.origin.layout = layout;
        let _ = self.experiment.timeline.edit(|run| {
            run.world = world;
            Ok(())
        });
    }
}
