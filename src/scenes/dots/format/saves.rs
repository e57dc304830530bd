//! What each kind of save holds. Stars are in none: they stay with their player.
//!
//! | | A stock level | Any other |
//! |---|---|---|
//! | A document or a link | With its wells, if they are shared | Unsolved |
//! | A file | With its wells | The same |
//! | A session | Everything, and the levels that were left | The same |

use super::level::{self, read_list};
use super::round::{self, Extent, KEYS};
use super::version_1;
use crate::runtime::document::{self, Field, Fields, Record, Value};
use crate::runtime::save::{Contents, checked_fields, with_header};
use crate::runtime::{Error, Format, Persist, Purpose, Result};
use crate::scenes::dots::Dots;
use crate::scenes::dots::model::daily::Day;
use crate::scenes::dots::model::level::Level;
use crate::scenes::dots::model::moves::Move;
use crate::scenes::dots::model::round::Round;
use crate::scenes::dots::model::shelf::MAX_SHELVED;

impl Format for Dots {
    const KIND: &'static str = "dots";
    const VERSION: u32 = 2;

    fn keys() -> Vec<&'static str> {
        KEYS.into()
    }

    fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
        version_1::upgrade(bytes)
    }
}

impl Persist for Dots {
    fn document(&self) -> Record {
        write(self, Purpose::Link)
    }

    fn load(&mut self, document: &Fields) -> Result<()> {
        let read = |field: &Field| round::read(&field.fields(KEYS)?);
        let left = document.get("left");
        let left = left.map(|list| read_list(&list, MAX_SHELVED, read));
        let left = left.transpose()?.into_iter().flatten().flatten().collect();
        self.apply(Move::Open(round::read(document)?, left));
        Ok(())
    }

    fn contents(&self, purpose: Purpose) -> Contents {
        Contents::of(write(self, purpose))
    }

    fn restore(&mut self, contents: &Fields, _working_state: &[u8]) -> Result<()> {
        self.load(&checked_fields::<Self>(&contents.need("moment")?)?)
    }
}

fn write(dots: &Dots, purpose: Purpose) -> Record {
    let game = dots.game();
    let is_stock = game.round().is_some_and(|round| round.level().is_stock());
    let (extent, left) = match purpose {
        Purpose::Link if !(is_stock && dots.shares_wells) => (Extent::Level, &[][..]),
        Purpose::Link | Purpose::File => (Extent::Wells, &[][..]),
        Purpose::Session => (Extent::Everything, game.shelved()),
    };
    let write = |round| round::write(round, extent);
    let left = (!left.is_empty()).then(|| left.iter().map(write).collect::<Value>());
    let shown = game.round().map(write).unwrap_or_default();
    shown.with("left", left)
}

/// The level of a document.
pub fn level_in(text: &str) -> Result<Level> {
    let document = document::parse(text)?;
    let round = round::read(&checked_fields::<Dots>(&Field::root(&document))?)?;
    let level = round.map(|round| round.level().clone());
    level.ok_or_else(|| Error::argument("level", "a level's number or document"))
}

/// The document of the daily level of `date`, with its solution.
pub fn daily_document(date: &str) -> Result<String> {
    let day = Day::parse(date).ok_or_else(|| Error::argument("date", Day::EXPECTED))?;
    let level = Level::of_day(day);
    let record = level::write(&level).with("solution", level::write_solution(&level));
    Ok(document::compact(&with_header::<Dots>(record)))
}

/// All of `round` as the document that its player keeps, with its level's id and solution.
pub fn kept_document(round: &Round) -> String {
    let record = round::write(&round.clone().set_aside(), Extent::Everything);
    document::compact(&with_header::<Dots>(record))
}
