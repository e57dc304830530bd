//! A level with what the player has done in it, as a document. Its keys are frozen.

use super::level::{self, read_list, read_place, write_place};
use crate::limits;
use crate::runtime::document::{Field, Fields, Record, Value};
use crate::runtime::{Limits, Result};
use crate::scenes::dots::model::daily::Day;
use crate::scenes::dots::model::level::{Level, MAX_WELLS};
use crate::scenes::dots::model::levels::LEVELS;
use crate::scenes::dots::model::round::{Phase, Round};
use glam::DVec2;

/// The keys of a round; and `left`, the other rounds of a session.
pub const KEYS: &[&str] = &[
    "levelNumber",
    "day",
    "title",
    "targetPosition",
    "hitboxRadius",
    "walls",
    "wellMasses",
    "par",
    "difficulty",
    "solution",
    "own",
    "wells",
    "ownWells",
    "phase",
    "attempts",
    "launches",
    "misses",
    "hintsShown",
    "adjusted",
    "left",
];

const PHASES: [&str; 3] = ["aiming", "editing", "ended"];
const COUNT: Limits = limits!(0, 4294967295.0);

/// How much of a round is written.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Extent {
    Level,
    Wells,
    Everything,
}

/// The round that `fields` describe, or `None` for the level select. Its wells have no ids yet.
pub fn read(fields: &Fields) -> Result<Option<Round>> {
    let places = read_wells(fields)?;
    let level = read_level(fields)?;
    let slots = level.as_ref().map_or(0, |level| level.masses.len());
    if places.iter().skip(slots).any(Option::is_some) {
        return Err(fields.refuse("wells", "dots-wells", &["has more than the level offers"]));
    }
    let Some(level) = level else { return Ok(None) };
    let mut round = Round::new(level.into());
    for (slot, place) in places.into_iter().enumerate() {
        if let Some(place) = place {
            round.layout.add(0, slot, place, 0.0);
        }
    }
    let count = |key| Ok(fields.whole(key, COUNT)?.unwrap_or(0));
    round.is_given = !round.layout.placed().is_empty() && fields.flag("ownWells")? != Some(true);
    round.attempts = count("attempts")?.max(1);
    (round.launches, round.misses) = (count("launches")?, count("misses")?);
    round.hints = (count("hintsShown")? as usize).min(round.level().solution.len());
    round.has_adjusted = fields.flag("adjusted")? == Some(true);
    match fields.choice("phase", &PHASES)?.map(|index| PHASES[index]) {
        Some("editing") if round.level().own.is_some() => round.phase = Phase::Editing,
        Some("ended") => round.show_outcome(),
        _ => {}
    }
    Ok(Some(round))
}

/// A number alone names a stock level, and a day alone a daily one. A level that is written out is
/// the one that it names only if nothing was changed.
fn read_level(fields: &Fields) -> Result<Option<Level>> {
    let day = fields.get("day").map(|day| read_day(&day)).transpose()?;
    let is_written_out = ["targetPosition", "walls", "wellMasses", "par"];
    if is_written_out.iter().all(|key| fields.get(key).is_none()) {
        let number = fields.whole("levelNumber", limits!(1, 7))?;
        let stock = number.map(|number| LEVELS[number as usize - 1].clone());
        return Ok(stock.or_else(|| day.map(Level::of_day)));
    }
    let level = level::read(fields)?;
    let number = fields.whole("levelNumber", COUNT)?;
    let stock = (LEVELS.iter()).find(|stock| number == Some(stock.number.into()));
    let named = stock.cloned().or_else(|| day.map(Level::of_day));
    let facts = |level: &Level| (level.par(), level.own, level.title.is_empty());
    let is_unchanged = |named: &Level| named.plays_like(&level) && facts(named) == facts(&level);
    Ok(Some(named.filter(is_unchanged).unwrap_or(level)))
}

fn read_day(field: &Field) -> Result<Day> {
    Day::parse(field.text()?).ok_or_else(|| field.refuse("dots-day", &["must be ", Day::EXPECTED]))
}

/// By slot; `null` for a well in hand.
fn read_wells(fields: &Fields) -> Result<Vec<Option<DVec2>>> {
    let Some(list) = fields.get("wells") else {
        return Ok(Vec::new());
    };
    read_list(&list, MAX_WELLS, |well| {
        let is_placed = *well.value() != Value::Null;
        is_placed.then(|| read_place(well)).transpose()
    })
}

/// The keys that [`read`] turns back into that much of `round`.
pub fn write(round: &Round, extent: Extent) -> Record {
    let (level, layout) = (round.level(), &round.layout);
    let mut record = level::write(level);
    if extent >= Extent::Wells
        && let Some(last) = layout.placed().last()
    {
        let place = |slot| Some(write_place(layout.in_slot(slot)?.well.position));
        record = record.with("wells", (0..=last.slot).map(place).collect::<Value>());
    }
    if extent < Extent::Everything {
        return record;
    }
    let has_own_wells = !layout.placed().is_empty() && !round.is_given;
    let phase = match round.phase {
        Phase::Aiming | Phase::Flying(_) => PHASES[0],
        Phase::Editing => PHASES[1],
        Phase::Ended { .. } => PHASES[2],
    };
    (record.and(level::write_private(level)))
        .unless("phase", phase, PHASES[0])
        .unless("ownWells", has_own_wells, false)
        .unless("attempts", round.attempts, 1)
        .unless("launches", round.launches, 0)
        .unless("misses", round.misses, 0)
        .unless("hintsShown", round.hints as u32, 0)
        .unless("adjusted", round.has_adjusted, false)
}
