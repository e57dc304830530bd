//! Which one line of advice fits the moment. The page has the words.

use super::level::Flaw;
use super::round::Round;
use crate::physics::wells::flight::{Outcome, wins};
use crate::physics::wells::well::Well;

/// The name of the advice for `round`.
pub fn advice(round: &Round) -> &'static str {
    let wells = round.layout.wells();
    let is_on_course = || wins(round.level(), &wells);
    let empty_ring = round.hinted().find(|hint| !wells.contains(hint));
    let is_in_hand = |hint: Well| round.layout.free_slot_of(hint.mass).is_some();
    match (round.outcome(), empty_ring) {
        _ if round.is_editing() => "edit",
        _ if round.is_given => "given",
        _ if round.hints > 0 && is_on_course() => "onCourse",
        (_, Some(hint)) if is_in_hand(hint) => "hint.place",
        (_, Some(_)) => "hint.drag",
        _ if round.hints > 0 && round.hints_left() == 0 => "hint.spare",
        (Some(Outcome::Wall), _) => "miss.wall",
        (Some(Outcome::Lost), _) => "miss.lost",
        (Some(Outcome::Timeout), _) => "miss.timeout",
        _ if round.hints > 0 => "hint.next",
        _ if round.level().number != 1 => "idea",
        _ if !round.has_adjusted && wells.is_empty() => "learn.place",
        _ if !round.has_adjusted => "learn.drag",
        _ if is_on_course() => "onCourse",
        _ => "learn.aim",
    }
}

/// The name of the advice on an edit that is refused.
pub fn objection(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::TargetInWall(_) => "flaw.buried",
        Flaw::TargetOnStart | Flaw::WallOnStart(_) => "flaw.start",
        Flaw::TooManyWalls => "flaw.walls",
    }
}
