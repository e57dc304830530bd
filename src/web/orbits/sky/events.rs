//! Eclipses and other events, as JavaScript gets them.

use crate::runtime::Strings;
use crate::scenes::orbits::sky::{Eclipse, Event, EventKind, Passage};
use crate::scenes::orbits::{NamedWorld, unix_ms};
use crate::web::object;
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** An eclipse at its greatest. */
export interface Eclipse {
  of: "sun" | "moon";
  kind: "total" | "annular" | "hybrid" | "partial" | "penumbral";
  time: number;
  date: Date;
  /** How far north of Earth's centre the shadow's axis passes, or the Moon of that axis, in Earth's radii. */
  gamma: number;
}
/** An eclipse or a transit from one place. Its contacts are given even if they are under the horizon. */
export interface LocalEclipse {
  of: "sun" | "moon";
  kind: "total" | "annular" | "partial" | "penumbral";
  /** The best moment to see it: when it is greatest, or else when it is on the horizon. */
  time: number;
  date: Date;
  /** First and last contact. For the Moon they are with the umbra, unless it misses that. */
  begins: Date;
  greatest: Date;
  ends: Date;
  /** When totality or the ring begins and ends. */
  centralBegins?: Date;
  centralEnds?: Date;
  /** The part of the disc that is covered when it is greatest, and how many degrees high it then stands. */
  obscuration: number;
  altitude: number;
  /** The part that is covered on the horizon, if it is greatest under that. */
  horizonObscuration?: number;
}
/** Something that happens in the sky. */
export interface SkyEvent {
  kind: "eclipse" | "opposition" | "transit" | "conjunction" | "approach";
  /** Its name, in the language of the strings. */
  title: string;
  time: number;
  /** In a scene with dates. */
  date?: Date;
  /** The ids of the two bodies. */
  body: number;
  other: number;
  /** The metres between their centres at an approach. */
  distance?: number;
  /** The degrees between them at a conjunction or a transit, from the centre of Earth. */
  separation?: number;
  eclipse?: Eclipse;
  /** First and last contact of a transit, or of an eclipse that the observer sees. */
  begins?: Date;
  ends?: Date;
  /** An eclipse or a transit as the observer sees it. */
  local?: LocalEclipse;
  /** When the observer sees it best, if at all. */
  seen?: Date;
}
"#;

pub fn date_of(time: Option<f64>) -> JsValue {
    time.map(|time| Date::new(&unix_ms(time).into())).into()
}

fn eclipsed(eclipse: Option<&Eclipse>) -> JsValue {
    if eclipse.is_none_or(|eclipse| eclipse.is_solar) {
        "sun"
    } else {
        "moon"
    }
    .into()
}

pub fn described_eclipse(eclipse: Option<Eclipse>) -> JsValue {
    let described = |eclipse: Eclipse| {
        object([
            ("of", eclipsed(Some(&eclipse))),
            ("kind", eclipse.extent.name().into()),
            ("time", eclipse.time.into()),
            ("date", date_of(Some(eclipse.time))),
            ("gamma", eclipse.gamma.into()),
        ])
    };
    eclipse.map(described).into()
}

pub fn described_local(eclipse: Option<&Eclipse>, passage: &Passage) -> JsValue {
    let dates = [
        ("date", Some(passage.time())),
        ("begins", Some(passage.begins)),
        ("greatest", Some(passage.greatest)),
        ("ends", Some(passage.ends)),
        ("centralBegins", passage.central.map(|times| times[0])),
        ("centralEnds", passage.central.map(|times| times[1])),
    ];
    let others = [
        ("of", eclipsed(eclipse)),
        ("kind", passage.extent.name().into()),
        ("time", passage.time().into()),
        ("obscuration", passage.obscuration.into()),
        ("altitude", passage.altitude.into()),
        (
            "horizonObscuration",
            passage.horizon.map(|[_, part]| part).into(),
        ),
    ];
    object(
        others
            .into_iter()
            .chain(dates.into_iter().map(|(key, time)| (key, date_of(time)))),
    )
}

pub fn described_event(event: &Event, world: NamedWorld, strings: &Strings) -> JsValue {
    let gap = if event.kind == EventKind::Approach {
        "distance"
    } else {
        "separation"
    };
    let local = (event.local()).map(|passage| described_local(event.eclipse.as_ref(), &passage));
    object([
        ("kind", event.kind.name().into()),
        ("title", event.title(world, strings).into()),
        ("time", event.time.into()),
        (
            "date",
            date_of(world.scales().is_dated.then_some(event.time)),
        ),
        ("body", event.bodies[0].id.into()),
        ("other", event.bodies[1].id.into()),
        (gap, event.gap.into()),
        ("eclipse", described_eclipse(event.eclipse)),
        (
            "begins",
            date_of(event.passage.map(|passage| passage.begins)),
        ),
        ("ends", date_of(event.passage.map(|passage| passage.ends))),
        ("local", local.into()),
        ("seen", date_of(event.seen_at)),
    ])
}
