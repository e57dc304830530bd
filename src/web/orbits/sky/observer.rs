//! The methods of the class for an observer on Earth.

use super::events::{date_of, described_local};
use crate::runtime::document::{Field, Record, Value};
use crate::runtime::{Error, Result};
use crate::scenes::orbits::sky::{Observer, Passage, Sighting, Sky, rise_and_set};
use crate::web::orbits::OrbitsSimulation;
use crate::web::{Options, boolean, number, object, vector};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("observer.d.ts");

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Where on Earth the sky is seen from: the scene's place, or else `ownPlace`. Setting it clears
    /// `ownPlace`.
    #[wasm_bindgen(getter, unchecked_return_type = "Observer | null")]
    pub fn observer(&self) -> JsValue {
        described(self.scene().sight().observer())
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter)]
    pub fn set_observer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Observer | null")] place: JsValue,
    ) -> Result<()> {
        let place = read_place("observer", &place)?;
        self.scene_mut().stargaze().stand_at(place);
        Ok(())
    }

    /// The reader's own place, while it serves as `observer` because the scene names none. It enters
    /// no document, save or link, and outlasts the scene.
    #[wasm_bindgen(getter = ownPlace, unchecked_return_type = "Observer | null")]
    pub fn own_place(&self) -> JsValue {
        described(self.scene().sight().own_place())
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter = ownPlace)]
    pub fn set_own_place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Observer | null")] place: JsValue,
    ) -> Result<()> {
        let place = read_place("ownPlace", &place)?;
        self.scene_mut().stargaze().set_own_place(place);
        Ok(())
    }

    /// Whether the next tap on Earth sets `observer`, with a `place` event. Setting it shows the globe.
    #[wasm_bindgen(getter = pickingPlace)]
    pub fn picking_place(&self) -> bool {
        self.scene().sight().is_picking_place()
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter = pickingPlace)]
    pub fn set_picking_place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] is_on: JsValue,
    ) -> Result<()> {
        let is_on = boolean("pickingPlace", &is_on)?;
        self.scene_mut().stargaze().pick_place(is_on);
        Ok(())
    }

    /// Glides to Earth: to the Moon's shadow if that is on it, or else to the observer.
    #[wasm_bindgen(js_name = showGlobe)]
    pub fn show_globe(&mut self) {
        self.scene_mut().stargaze().show_globe();
    }

    /// While it looks up, turns the view by so many degrees to the right and upwards.
    #[wasm_bindgen(js_name = lookAround)]
    pub fn look_around(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] right: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] up: JsValue,
    ) -> Result<()> {
        let degrees = vector(["right", "up"], &right, &up)?;
        self.scene_mut().stargaze().turn(degrees);
        Ok(())
    }

    /// Where the observer is on the canvas, in CSS pixels, while the globe shows that place.
    #[wasm_bindgen(getter = observerOnScreen, unchecked_return_type = "{ x: number, y: number } | undefined")]
    pub fn observer_on_screen(&self) -> JsValue {
        let pixel = self.scene().sight().observer_on_screen();
        (pixel.map(|pixel| object([("x", pixel.x.into()), ("y", pixel.y.into())]))).into()
    }

    /// Returns where a body is in the observer's sky.
    #[wasm_bindgen(unchecked_return_type = "Sighting")]
    pub fn observe(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<JsValue> {
        let (body, (sky, observer)) = (self.particle(&body)?, self.standing()?);
        let site = observer.on(&self.world().body(sky.earth)?, self.world().system().time());
        let seen = Sighting::of(&body, &site);
        Ok(object([
            ("altitude", seen.altitude.into()),
            ("azimuth", seen.azimuth.into()),
            ("rightAscension", seen.right_ascension.into()),
            ("declination", seen.declination.into()),
            ("distance", seen.distance.into()),
        ]))
    }

    /// When a body's upper edge next rises and sets for the observer, with 34′ of refraction. Each is
    /// left out unless it is within a day.
    #[wasm_bindgen(js_name = riseAndSet, unchecked_return_type = "{ rises?: Date, sets?: Date }")]
    pub fn rise_and_set(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<JsValue> {
        let (body, (sky, observer)) = (self.particle(&body)?, self.standing()?);
        let [rises, sets] = rise_and_set(sky, observer, self.world().system(), body.id);
        Ok(object([("rises", date_of(rises)), ("sets", date_of(sets))]))
    }

    /// The eclipse that is under way on Earth, if the observer sees any of it.
    #[wasm_bindgen(getter = localEclipse, unchecked_return_type = "LocalEclipse | undefined")]
    pub fn local_eclipse(&self) -> JsValue {
        let seen = |(sky, observer)| Passage::under_way(sky, observer, self.world().system());
        let found = self.standing().ok().and_then(seen);
        (found.map(|(eclipse, passage)| described_local(Some(&eclipse), &passage))).into()
    }
}

impl OrbitsSimulation {
    /// The sky and the observer, which a question about one place needs.
    pub(super) fn standing(&self) -> Result<(Sky, Observer)> {
        let sky = Sky::of(self.world());
        let sky = sky.ok_or_else(|| {
            Error::new(
                "skyless",
                "this needs a scene with dates, a Sun and an Earth",
            )
        })?;
        let observer = self.scene().sight().observer();
        Ok((
            sky,
            observer.ok_or_else(|| Error::new("observer", "this needs an observer"))?,
        ))
    }
}

fn read_place(name: &str, place: &JsValue) -> Result<Option<Observer>> {
    const KEYS: [&str; 3] = ["latitude", "longitude", "height"];
    if place.is_null() || place.is_undefined() {
        return Ok(None);
    }
    let (given, mut keys) = (Options::new(name, place)?, Record::default());
    given.allow(&KEYS)?;
    for key in KEYS {
        keys = keys.with(key, given.get(key, number)?);
    }
    let read = Observer::read(&Field::argument(name, &Value::from(keys)));
    read.map(Some).map_err(Error::into_argument)
}

fn described(place: Option<Observer>) -> JsValue {
    place.map_or(JsValue::NULL, |place| {
        object([
            ("latitude", place.latitude.into()),
            ("longitude", place.longitude.into()),
            ("height", place.height.into()),
        ])
    })
}
