//! The game as plain JavaScript objects.

use crate::physics::Body;
use crate::scenes::dots::flight::Outcome;
use crate::scenes::dots::game::Game;
use crate::scenes::dots::layout::Placed;
use crate::scenes::dots::levels::{LEVELS, Level, TARGET_RADIUS};
use crate::scenes::dots::particles::Spark;
use crate::scenes::dots::round::{Phase, Round};
use crate::scenes::dots::wall::Wall;
use crate::scenes::dots::well::REACH;
use crate::web::object;
use glam::DVec2;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Point { x: number; y: number }
export type Outcome = "target" | "wall" | "lost" | "timeout";
export interface Well extends Point { id: string; mass: number; effectRadius: number; createdTime: number }
export interface Particle extends Point {
  vx: number; vy: number; radius: number; isLaunched: boolean;
  trailPoints: (Point & { time: number })[];
}
export interface Spark extends Point {
  vx: number; vy: number; radius: number; createdTime: number; lifetime: number; color: string;
}
export interface Level {
  levelNumber: number;
  targetPosition: Point;
  hitboxRadius: number;
  par: number;
  walls: (Point & { width: number; height: number })[];
  wellMasses: number[];
  difficulty: "Tutorial" | "Intermediate" | "Expert";
}
export interface GameStatus {
  mode: "select" | "playing" | "complete";
  currentLevel: number | null;
  wells: Well[];
  attempts: number;
  /** The best result on each level, by its number: 0 to 3. */
  starsEarned: Record<number, number>;
  audioMuted: boolean;
  flying: boolean;
  /** How the current attempt ended, if it has. */
  outcome: Outcome | null;
  /** The stars that the current attempt earned, once it is won. */
  rating: number | null;
  /** The masses of the wells not yet placed, the next one first. */
  spareMasses: number[];
  hintOffered: boolean;
  hintsShown: number;
}
export interface GameState extends GameStatus {
  /** `null` before a launch and after a miss. */
  particle: Particle | null;
  sparks: Spark[];
}
"#;

type Property = (&'static str, JsValue);

pub fn game(game: &Game) -> JsValue {
    let mut properties = status(game);
    properties.extend([
        ("particle", or_null(game.round().and_then(particle))),
        (
            "sparks",
            list(game.sparks.at(game.time()).iter().map(spark)),
        ),
    ]);
    object(properties)
}

pub fn status(game: &Game) -> Vec<Property> {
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
            or_null(round.map(|round| round.level().number)),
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
    ]
}

pub fn level(level: &Level) -> JsValue {
    let wall = |wall: &Wall| {
        let size = wall.max - wall.min;
        at(
            wall.min,
            [("width", size.x.into()), ("height", size.y.into())],
        )
    };
    object([
        ("levelNumber", level.number.into()),
        ("targetPosition", point(level.target)),
        ("hitboxRadius", TARGET_RADIUS.into()),
        ("par", level.par().into()),
        ("walls", list(level.walls.iter().map(wall))),
        (
            "wellMasses",
            list(level.masses.iter().map(|&mass| mass.into())),
        ),
        ("difficulty", level.difficulty.into()),
    ])
}

pub fn point(position: DVec2) -> JsValue {
    at(position, [])
}

pub fn well_name(id: u32) -> String {
    format!("well-{id}")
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

fn particle(round: &Round) -> Option<JsValue> {
    let (Phase::Flying(flight)
    | Phase::Ended {
        flight,
        outcome: Outcome::Target,
        ..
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
    let trail =
        (round.trail.points.iter()).map(|&(point, time)| at(point, [("time", time.into())]));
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
