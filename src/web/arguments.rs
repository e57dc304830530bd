//! Values that cross to and from JavaScript. Arguments arrive as `JsValue`, because wasm-bindgen
//! would otherwise turn `"5"` or `null` into a number without a word.

use crate::limits;
use crate::runtime::{Error, Framing, Result, SEED};
use glam::DVec2;
use js_sys::{Array, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

/// The argument `name`, which must be a finite number.
pub fn number(name: &str, value: &JsValue) -> Result<f64> {
    // `as_f64` hands its result over through memory, which takes longer than these two calls.
    let number = Number::is_finite(value).then(|| value.unchecked_into_f64());
    number.ok_or_else(|| Error::argument(name, "a finite number"))
}

/// Two arguments that must be finite numbers.
pub fn vector(names: [&str; 2], x: &JsValue, y: &JsValue) -> Result<DVec2> {
    Ok(DVec2::new(number(names[0], x)?, number(names[1], y)?))
}

/// The arguments `x` and `y`, which must be a place on or near the canvas.
pub fn pixel(x: &JsValue, y: &JsValue) -> Result<DVec2> {
    let read = |name, value| limits!(-1e6, 1e6).check(name, number(name, value)?);
    Ok(DVec2::new(read("x", x)?, read("y", y)?))
}

/// The argument `name`, which must be a seed.
pub fn seed(name: &str, value: &JsValue) -> Result<u32> {
    SEED.check_whole(name, number(name, value)?)
}

/// The argument `name`, which must be `true` or `false`.
pub fn boolean(name: &str, value: &JsValue) -> Result<bool> {
    value
        .as_bool()
        .ok_or_else(|| Error::argument(name, "true or false"))
}

/// The argument `name`, which must be a string.
pub fn text(name: &str, value: &JsValue) -> Result<String> {
    value
        .as_string()
        .ok_or_else(|| Error::argument(name, "a string"))
}

/// A plain JavaScript object with these properties.
pub fn object<'a>(properties: impl IntoIterator<Item = (&'a str, JsValue)>) -> JsValue {
    let object = Object::new().into();
    for (key, value) in properties {
        set(&object, key, &value);
    }
    object
}

fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Setting a property on a fresh object cannot fail.
    let _ = Reflect::set(object, &key.into(), value);
}

/// The own properties of an options object. Those set to `undefined` count as left out.
pub struct Options(pub(super) Vec<(String, JsValue)>);

impl Options {
    /// Reads the argument `name`, which must be an object or left out.
    pub fn new(name: &str, value: &JsValue) -> Result<Self> {
        let mut entries = Vec::new();
        if value.is_undefined() || value.is_null() {
            return Ok(Self(entries));
        }
        let refusal = || Error::argument(name, "an object");
        if !value.is_object() || Array::is_array(value) {
            return Err(refusal());
        }
        for key in Object::keys::<JsValue>(value.unchecked_ref()).iter() {
            let given = Reflect::get(value, &key).map_err(|_| refusal())?;
            if !given.is_undefined() {
                entries.push((text(name, &key)?, given));
            }
        }
        Ok(Self(entries))
    }

    /// Refuses any option that is not `known`.
    pub fn allow(&self, known: &[&str]) -> Result<()> {
        match self
            .0
            .iter()
            .find(|(key, _)| !known.contains(&key.as_str()))
        {
            Some((key, _)) => Err(Error::unknown("option", key, known)),
            None => Ok(()),
        }
    }

    /// The option `name` as [`number`], [`boolean`] or [`text`] reads it, if it was given.
    pub fn get<T>(&self, name: &str, read: fn(&str, &JsValue) -> Result<T>) -> Result<Option<T>> {
        let given = self.0.iter().find(|(key, _)| key == name);
        given.map(|(_, value)| read(name, value)).transpose()
    }
}

/// The argument `framing`.
pub fn framing(value: &JsValue) -> Result<Framing> {
    let given = Options::new("framing", value)?;
    given.allow(&["x", "y", "zoom", "backdrop"])?;
    let (x, y) = (given.get("x", number)?, given.get("y", number)?);
    let framing = Framing {
        centre: x
            .or(y)
            .map(|_| DVec2::new(x.unwrap_or(0.5), y.unwrap_or(0.5))),
        zoom: given.get("zoom", number)?.unwrap_or(1.0),
        backdrop: given.get("backdrop", boolean)?.unwrap_or(false),
    };
    framing.checked()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message).into();
        let details = Array::new();
        for detail in &error.details {
            details.push(&detail.into());
        }
        set(&thrown, "code", &error.code.into());
        set(&thrown, "details", &details);
        thrown
    }
}
