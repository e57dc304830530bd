//! The layout of version 1 saves. It is frozen: people's links depend on it.

use crate::runtime::document::{Record, Value};
use crate::runtime::save::from_bytes;

/// Paused, the clock's fraction of a step, the level's number or 0 for the level select, and the
/// place of each of its wells.
type Save = (bool, f64, u8, [Option<[f64; 2]>; 3]);

pub fn upgrade(bytes: &[u8]) -> Option<Record> {
    let (paused, owed, level, places): Save = from_bytes(bytes)?;
    let wells = places.map(|place| Some(Record::of_numbers(&["x", "y"], &place?)));
    let moment = Record::default()
        .unless("levelNumber", u32::from(level), 0)
        .with("wells", wells.into_iter().collect::<Value>());
    let save = Record::default().with("moment", moment);
    Some(save.with("paused", paused).with("owed", owed))
}
