//! Eclipses and other events, as JavaScript gets them.

use crate::runtime::Strings;
use crate::scenes::orbits::sky::{Eclipse, Event, EventKind, Passage};
use crate::scenes::orbits::{NamedWorld, unix_ms};
use crate::web::object;
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("events.d.ts");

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
