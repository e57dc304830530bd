//! The game as plain JavaScript objects.

use crate::physics::Body;
use crate::runtime::document::{MAX_NAME, Value, Words};
use crate::runtime::joined;
use crate::scenes::dots::Dots;
use crate::scenes::dots::field::{FIELD, LAUNCH, TARGET_RADIUS};
use crate::scenes::dots::flight::Outcome;
use crate::scenes::dots::format;
use crate::scenes::dots::game::Game;
use crate::scenes::dots::levels::{LEVELS, Level};
use crate::scenes::dots::model::layout::Placed;
use crate::scenes::dots::model::level::{MAX_WALLS, MAX_WELLS};
use crate::scenes::dots::particles::Spark;
use crate::scenes::dots::round::{MISSES_BEFORE_HINT, Phase, Round};
use crate::scenes::dots::stars::MAX_STARS;
use crate::scenes::dots::well::{MASSES, REACH};
use crate::web::object;
use glam::DVec2;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("state.d.ts");

type Property = (&'static str, JsValue);

/// What the id of a well starts with.
pub const WELL_PREFIX: &str = "well-";

pub fn game(dots: &Dots) -> JsValue {
    let (game, mut properties) = (dots.game(), status(dots));
    let particle = (game.round()).and_then(|round| particle(round, game.time()));
    properties.extend([
        ("particle", or_null(particle)),
        (
            "sparks",
            list(game.sparks.at(game.time()).iter().map(spark)),
        ),
    ]);
    object(properties)
}

pub fn status(dots: &Dots) -> Vec<Property> {
    let game = dots.game();
    let round = game.round();
    let layout = round.map(|round| &round.layout);
    let wells = layout.into_iter().flat_map(|layout| layout.placed());
    let spare = layout
        .into_iter()
        .flat_map(|layout| (layout.free_slots()).map(|slot| layout.level.masses[slot].into()));
    let names = LEVELS.each_ref().map(|level| level.number.to_string());
    let stars = LEVELS.iter().map(|level| game.stars.best(level).into());
    vec![
        ("mode", game.mode().name().into()),
        (
            "currentLevel",
            or_null(
                round
                    .map(|round| round.level().number)
                    .filter(|&number| number > 0),
            ),
        ),
        ("wells", list(wells.map(well))),
        ("attempts", round.map_or(1, |round| round.attempts).into()),
        (
            "starsEarned",
            object(names.iter().map(String::as_str).zip(stars)),
        ),
        ("audioMuted", game.muted.into()),
        ("flying", round.is_some_and(Round::is_flying).into()),
        (
            "outcome",
            or_null(round.and_then(Round::outcome).map(Outcome::name)),
        ),
        ("rating", or_null(round.and_then(Round::rating))),
        ("spareMasses", list(spare)),
        ("hintOffered", round.is_some_and(Round::offers_hint).into()),
        ("hintsShown", round.map_or(0, |round| round.hints).into()),
        ("hintsLeft", round.map_or(0, Round::hints_left).into()),
        ("launches", round.map_or(0, |round| round.launches).into()),
        ("misses", round.map_or(0, |round| round.misses).into()),
        ("ending", round.is_some_and(|round| round.is_ending).into()),
        ("advice", or_null(dots.advice())),
        ("verdict", verdict(game)),
    ]
}

pub fn verdict(game: &Game) -> JsValue {
    let verdict = game.verdict();
    object([
        ("searching", verdict.is_searching.into()),
        ("wells", or_null(verdict.wells)),
        ("robust", verdict.is_robust.into()),
    ])
}

pub fn rules() -> JsValue {
    object([
        ("width", FIELD.x.into()),
        ("height", FIELD.y.into()),
        ("start", point(LAUNCH.position)),
        ("masses", list(MASSES.into_iter().map(Into::into))),
        ("maxWells", MAX_WELLS.into()),
        ("maxWalls", MAX_WALLS.into()),
        ("maxStars", MAX_STARS.into()),
        ("maxTitle", MAX_NAME.into()),
        ("missesBeforeHint", MISSES_BEFORE_HINT.into()),
    ])
}

/// It is the level's document for a reader of `language`, so `load` takes it back.
pub fn level(level: &Level, language: &str) -> JsValue {
    let mut level = level.clone();
    level.title = Words::plain(level.title.get(language), MAX_NAME);
    let record = format::level::write(&level).with("hitboxRadius", TARGET_RADIUS);
    plain(&record.with("own", level.own).into())
}

/// What `JSON.parse` would make of it.
pub fn plain(value: &Value) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => list(items.iter().map(plain)),
        Value::Record(record) => object(record.0.iter().map(|(key, value)| (&**key, plain(value)))),
    }
}

pub fn point(position: DVec2) -> JsValue {
    at(position, [])
}

pub fn well_name(id: u32) -> String {
    joined(&[WELL_PREFIX, &id.to_string()])
}

fn well(placed: &Placed) -> JsValue {
    let properties = [
        ("id", well_name(placed.id).into()),
        ("mass", placed.well.mass.into()),
        ("effectRadius", REACH.into()),
        ("createdTime", placed.created.into()),
    ];
    at(placed.well.position, properties)
}

fn particle(round: &Round, now: f64) -> Option<JsValue> {
    let (Phase::Flying(flight)
    | Phase::Ended {
        flight,
        outcome: Outcome::Target,
    }) = round.phase
    else {
        return None;
    };
    let Body {
        position,
        velocity,
        radius,
        ..
    } = flight.dot;
    let trail = round
        .trail(now)
        .into_iter()
        .map(|(point, time)| at(point, [("time", time.into())]));
    let properties = [
        ("vx", velocity.x.into()),
        ("vy", velocity.y.into()),
        ("radius", radius.into()),
        ("isLaunched", true.into()),
        ("trailPoints", list(trail)),
    ];
    Some(at(position, properties))
}

fn spark(spark: &Spark) -> JsValue {
    let properties = [
        ("vx", spark.velocity.x.into()),
        ("vy", spark.velocity.y.into()),
        ("radius", spark.radius.into()),
        ("createdTime", spark.created.into()),
        ("lifetime", spark.lifetime.into()),
        ("color", format!("#{:06x}", spark.color).into()),
    ];
    at(spark.position, properties)
}

/// An object with an `x`, a `y` and more.
fn at<const N: usize>(position: DVec2, more: [Property; N]) -> JsValue {
    let place = [("x", position.x.into()), ("y", position.y.into())];
    object(place.into_iter().chain(more))
}

fn list(items: impl Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}
