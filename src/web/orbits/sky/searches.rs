//! The methods of the class that find eclipses and other events.

use super::events::{date_of, described_eclipse, described_event, described_local};
use crate::limits;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::sky::{Eclipse, Event, EventKind, Export, Query, Search, Sky};
use crate::web::orbits::OrbitsSimulation;
use crate::web::{Options, boolean, number, object, text};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("searches.d.ts");

const SEARCH_KEYS: [&str; 8] = [
    "of", "previous", "kind", "body", "other", "local", "limit", "years",
];
const ECLIPSE_KEYS: &[&str] = SEARCH_KEYS.split_at(2).0;
const EVENT_KEYS: &[&str] = SEARCH_KEYS.split_at(5).0;

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Finds an eclipse from the bodies' own motion, and changes nothing.
    #[wasm_bindgen(js_name = findEclipse, unchecked_return_type = "Eclipse | undefined")]
    pub fn find_eclipse(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "EclipseQuery")] query: JsValue,
    ) -> Result<JsValue> {
        Ok(described_eclipse(
            self.next_eclipse(&query, false)?
                .and_then(|event| event.eclipse),
        ))
    }

    /// Goes to the eclipse that `findEclipse` finds, slows down, and looks at the body that the
    /// shadow falls on.
    #[wasm_bindgen(js_name = goToEclipse, unchecked_return_type = "Eclipse | undefined")]
    pub fn go_to_eclipse(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "EclipseQuery")] query: JsValue,
    ) -> Result<JsValue> {
        let query = self.eclipse_query(&query, false)?;
        Ok(described_eclipse(
            self.scene_mut()
                .go_to_next(query)?
                .and_then(|event| event.eclipse),
        ))
    }

    /// The eclipse that is under way.
    #[wasm_bindgen(getter, unchecked_return_type = "Eclipse | undefined")]
    pub fn eclipse(&self) -> JsValue {
        let world = self.world();
        described_eclipse(Sky::of(world).and_then(|sky| Eclipse::under_way(sky, world.system())))
    }

    /// Finds the next eclipse of which the observer sees any part, and changes nothing.
    #[wasm_bindgen(js_name = findLocalEclipse, unchecked_return_type = "LocalEclipse | undefined")]
    pub fn find_local_eclipse(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "EclipseQuery")] query: JsValue,
    ) -> Result<JsValue> {
        let described =
            |event: Event| Some(described_local(event.eclipse.as_ref(), &event.passage?));
        Ok(self.next_eclipse(&query, true)?.and_then(described).into())
    }

    /// Finds the next approach of any two bodies, or a conjunction, an opposition or a transit as it is
    /// seen from Earth. It looks 300 years ahead, or for about a second, and changes nothing.
    #[wasm_bindgen(js_name = findEvent, unchecked_return_type = "SkyEvent | undefined")]
    pub fn find_event(
        &self,
        #[wasm_bindgen(unchecked_param_type = "EventQuery")] query: JsValue,
    ) -> Result<JsValue> {
        let mut query = self.query(&query, EVENT_KEYS, None)?;
        if query
            .kind
            .ok_or_else(|| Error::unknown("kind", "", EventKind::NAMES))?
            == EventKind::Approach
        {
            let earth = Sky::of(self.world()).map(|sky| sky.earth);
            query.other = query.other.or(earth.filter(|_| earth != query.body));
        }
        let event = Search::first(self.world(), query);
        Ok(
            (event.map(|event| described_event(&event, self.world(), self.player().strings())))
                .into(),
        )
    }

    /// Starts to list what is coming up. The next ticks do that, with `progress` on the way and a
    /// `found` event at the end. `stop()` ends it, and `step(0)` finishes it.
    pub fn search(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchQuery")] query: JsValue,
    ) -> Result<()> {
        let query = self.query(&query, &SEARCH_KEYS, None)?;
        self.scene_mut().start_search(query);
        Ok(())
    }

    /// Whether a search is under way.
    #[wasm_bindgen(getter)]
    pub fn searching(&self) -> bool {
        self.scene().search().and_then(Search::progress).is_some()
    }

    /// Returns the events that the last search has found so far, with the time and the date that it
    /// has looked to.
    #[wasm_bindgen(
        unchecked_return_type = "{ events: SkyEvent[], time: number, date?: Date } | undefined"
    )]
    pub fn found(&self) -> JsValue {
        let (world, strings) = (self.world(), self.player().strings());
        let described = |search: &Search| {
            let events: Array = (search.events().iter())
                .map(|event| described_event(event, world, strings))
                .collect();
            object([
                ("events", events.into()),
                ("time", search.reached().into()),
                (
                    "date",
                    date_of(world.scales().is_dated.then(|| search.reached())),
                ),
            ])
        };
        self.scene().search().map(described).into()
    }

    /// Goes to the event at this index of `found()`, slows down, and frames it. If the observer can see
    /// it, that is from the ground and at its best moment.
    #[wasm_bindgen(js_name = goToFound)]
    pub fn go_to_found(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
    ) -> Result<()> {
        let index = limits!(0, 1e6).check_whole("index", number("index", &index)?)? as usize;
        let event = self
            .scene()
            .search()
            .and_then(|search| search.events().get(index).copied());
        let event = event.ok_or_else(|| Error::argument("index", "that of an event in found()"))?;
        self.scene_mut().go_to_event(&event)
    }

    /// Returns the events of `found()` as CSV, for a spreadsheet that is set to `language`.
    #[wasm_bindgen(js_name = foundCsv)]
    pub fn found_csv(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "'en' | 'nl'")] language: JsValue,
    ) -> Result<String> {
        let language = (!language.is_undefined())
            .then(|| text("language", &language))
            .transpose()?;
        self.export()?.csv(language.as_deref().unwrap_or("en"))
    }

    /// Returns the events of `found()` as an iCalendar file.
    #[wasm_bindgen(js_name = foundCalendar)]
    pub fn found_calendar(&self) -> Result<String> {
        Ok(self
            .export()?
            .calendar(self.scene().files().time_of("now")?))
    }
}

impl OrbitsSimulation {
    fn export(&self) -> Result<Export<'_>> {
        let (world, search) = (self.world(), self.scene().search());
        if !world.scales().is_dated {
            return Err(Error::new("undated", "this scene has no dates"));
        }
        let observer = search.and_then(|search| search.query().observer);
        Ok(Export {
            events: search.map_or(&[], Search::events),
            world,
            strings: self.player().strings(),
            is_local: observer.is_some(),
            is_coarse: self.scene().sight().own_place().is_some()
                || observer != self.scene().sight().observer(),
        })
    }

    fn next_eclipse(&self, query: &JsValue, is_local: bool) -> Result<Option<Event>> {
        Ok(Search::first(
            self.world(),
            self.eclipse_query(query, is_local)?,
        ))
    }

    fn eclipse_query(&self, query: &JsValue, is_local: bool) -> Result<Query> {
        let query = self.query(query, ECLIPSE_KEYS, Some(is_local))?;
        Ok(Query {
            kind: Some(EventKind::Eclipse),
            ..query
        })
    }

    /// Reads a query that may have these `keys`.
    fn query(&self, query: &JsValue, keys: &[&str], is_local: Option<bool>) -> Result<Query> {
        let given = Options::new("query", query)?;
        given.allow(keys)?;
        let choice = |key, names: &[&str]| {
            let index = |name: String| {
                (names.iter().position(|known| *known == name))
                    .ok_or_else(|| Error::unknown(key, &name, names))
            };
            given.get(key, text)?.map(index).transpose()
        };
        let id = |key| {
            self.optional_id(
                &given
                    .get(key, |_, value| Ok(value.clone()))?
                    .unwrap_or_default(),
            )
        };
        let is_local = given.get("local", boolean)?.or(is_local);
        let (limit, years) = (given.get("limit", number)?, given.get("years", number)?);
        let usual = Query::default();
        let query = Query {
            kind: choice("kind", EventKind::NAMES)?.map(|index| EventKind::ALL[index]),
            body: id("body")?,
            other: id("other")?,
            is_solar: choice("of", &["sun", "moon"])?.map(|index| index == 0),
            observer: match is_local {
                Some(true) => Some(self.standing()?.1),
                Some(false) => None,
                None => self.scene().sight().observer(),
            },
            must_be_seen: is_local == Some(true),
            direction: if given.get("previous", boolean)? == Some(true) {
                -1.0
            } else {
                1.0
            },
            limit: limits!(1, 10000).check_whole("limit", limit.unwrap_or(usual.limit as f64))?
                as usize,
            years: limits!(0, 1e10).check("years", years.unwrap_or(usual.years))?,
        };
        query.checked(Sky::of(self.world()))
    }
}
