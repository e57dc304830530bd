//! What each kind of save holds. Stars are in none: they stay with their player.
//!
//! | | A stock level | Any other |
//! |---|---|---|
//! | A document or a link | With its wells, ready to launch | Unsolved |
//! | A file | The same | With its wells |
//! | A session | Everything, and the levels that were left | The same |

use super::level::Level;
use super::level_document::{self, EDITABLE_KEYS, read_list};
use super::round::Round;
use super::round_document::{self, Extent, KEYS};
use super::scene::Dots;
use super::shelf::MAX_SHELVED;
use super::version_1;
use crate::runtime::document::{self, Field, Fields, Record, Value};
use crate::runtime::save::{read_document, with_header};
use crate::runtime::{Documented, Error, Purpose, Result, Start};

/// A checked document of Dots.
pub struct Document {
    /// None at the level select.
    round: Option<Round>,
    left: Vec<Round>,
    extent: Extent,
}

crate::persist_by_document!(Dots);

impl Documented for Dots {
    const KIND: &'static str = "dots";
    const VERSION: u32 = 2;
    const KEYS: &'static [&'static str] = KEYS;
    type Document = Document;

    fn read(&self, fields: &Fields) -> Result<Document> {
        let read = |field: &Field| round_document::read(&field.fields(KEYS)?);
        let left = fields.get("left");
        let left = left.map(|list| read_list(&list, MAX_SHELVED, read));
        Ok(Document {
            round: round_document::read(fields)?,
            left: left.transpose()?.into_iter().flatten().flatten().collect(),
            extent: Extent::Everything,
        })
    }

    fn write(document: &Document) -> Record {
        let write = |round| round_document::write(round, document.extent);
        let left = (!document.left.is_empty()).then(|| document.left.iter().map(write).collect());
        let record = document.round.as_ref().map(write).unwrap_or_default();
        record.with("left", left.unwrap_or(Value::Null))
    }

    fn document(&self) -> Document {
        self.document_for(Purpose::Link)
    }

    fn document_for(&self, purpose: Purpose) -> Document {
        let round = self.game.round().cloned();
        let is_stock = round.as_ref().is_some_and(|round| round.level().is_stock());
        let (extent, left) = match purpose {
            Purpose::Link if !is_stock => (Extent::Level, Vec::new()),
            Purpose::Link | Purpose::File => (Extent::Wells, Vec::new()),
            Purpose::Session => (Extent::Everything, self.game.shelved().into()),
        };
        Document {
            round,
            left,
            extent,
        }
    }

    fn start(&self) -> Option<Start<Document>> {
        None
    }

    fn open(&mut self, document: Document, _start: Option<Start<Document>>) {
        self.let_go();
        self.act(|game| {
            let round = document.round.map(|round| game.adopt(round));
            for round in document.left {
                // What this game has of a level is later than what an earlier save has.
                if !game
                    .shelved()
                    .iter()
                    .any(|known| known.level().is(round.level()))
                {
                    let round = game.adopt(round);
                    game.shelf.put(round);
                }
            }
            game.enter(round);
        });
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }
}

impl Dots {
    /// The level of a document, without opening it.
    pub fn read_level(&self, text: &str) -> Result<Level> {
        let document = read_document(self, &Field::root(&document::parse(text)?))?;
        let level = document.round.map(|round| round.level().clone());
        level.ok_or_else(|| Error::argument("level", "a level's number or document"))
    }

    /// `level` as the document that its player keeps, with its id and its solution.
    pub fn write_level(level: &Level) -> String {
        let document = Document {
            round: Some(Round::new(level.clone().into())),
            left: Vec::new(),
            extent: Extent::Everything,
        };
        document::compact(&with_header::<Self>(Self::write(&document)))
    }

    /// Gives the level in the editor the keys of the JSON object `changes`, if it is being edited.
    pub fn change_level(&mut self, changes: &str) -> Result<bool> {
        let Some(draft) = self.game.draft() else {
            return Ok(false);
        };
        let changes = document::parse(changes)?;
        let changed =
            level_document::edited(draft, &Field::root(&changes).fields(&EDITABLE_KEYS)?)?;
        let thing = if changed.plays_like(draft) {
            "title"
        } else {
            ""
        };
        Ok(self.adjust(thing, |game| game.change_level(changed)))
    }
}
