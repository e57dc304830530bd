//! Reads JSON scenes, `{G, bodies: [{mass, x, y, vx, vy, radius?, name?}]}`, with the host's parser.

use crate::runtime::{Error, Limits, Result};
use crate::scenes::orbits::{COLUMNS, G_LIMITS, MAX_BODIES, Setup, bounds};
use js_sys::{Array, JSON, Reflect};
use wasm_bindgen::prelude::*;

/// The scene in `text`. Keys that it does not know, such as a source or a note, are left alone.
pub fn read_json(text: &str) -> Result<Setup> {
    let scene = JSON::parse(text).map_err(|error| syntax_error(text, &error))?;
    let bodies = property(&scene, "bodies").and_then(|value| value.dyn_into::<Array>().ok());
    let Some(bodies) = bodies.filter(|bodies| bodies.length() as usize <= MAX_BODIES) else {
        let message = "the scene needs \"bodies\": a list of at most 10000";
        return Err(Error::new("file-bodies", message));
    };
    let mut setup = Setup::new(number(&scene, "", "G", G_LIMITS)?);
    for (index, body) in bodies.iter().enumerate() {
        let path = ["bodies[", &index.to_string(), "]."].concat();
        let mut row = [0.0; 6];
        for (value, (key, limits)) in row.iter_mut().zip(COLUMNS) {
            if key != "radius" || property(&body, key).is_some() {
                *value = number(&body, &path, key, limits)?;
            }
        }
        let is_set = |key: &&str| property(&body, key).is_some_and(|z| z.as_f64() != Some(0.0));
        if let Some(key) = ["z", "vz"].into_iter().find(is_set) {
            return Err(fault("file-flat", &path, key, "0, as the model is flat"));
        }
        let name = property(&body, "name").map_or(Some(String::new()), |name| name.as_string());
        setup.push(
            &name.ok_or_else(|| fault("file-name", &path, "name", "a string"))?,
            row,
        );
    }
    Ok(setup)
}

fn property(object: &JsValue, key: &str) -> Option<JsValue> {
    let value = Reflect::get(object, &key.into()).ok();
    value.filter(|value| !value.is_undefined() && !value.is_null())
}

fn number(object: &JsValue, path: &str, key: &str, limits: Limits) -> Result<f64> {
    let value = property(object, key).and_then(|value| value.as_f64());
    let value = value.filter(|value| limits.contains(*value));
    let refusal = || fault("file-field", path, key, limits.wording);
    value.ok_or_else(|| bounds(limits).into_iter().fold(refusal(), Error::with))
}

fn fault(code: &'static str, path: &str, key: &str, expected: &str) -> Error {
    let name = [path, key].concat();
    Error::new(code, [&name, " must be ", expected].concat()).with(name)
}

fn syntax_error(text: &str, error: &JsValue) -> Error {
    let line = faulty_line(text).to_string();
    // Some parsers quote the text around the fault, line breaks and all.
    let cause = message(error).replace(['\r', '\n'], " ");
    let message = ["line ", &line, ": this is not valid JSON: ", &cause].concat();
    Error::new("file-json", message).with(line).with(cause)
}

/// Not every parser says where it stopped. But if the first lines hold the fault, its complaint
/// is the same whatever follows them, so the line can be found by halving.
fn faulty_line(text: &str) -> usize {
    let ends: Vec<usize> = text
        .trim_end()
        .match_indices('\n')
        .map(|(end, _)| end + 1)
        .collect();
    let complaint = |end: usize, tail: &str| {
        let padded = [&text[..end], &" ".repeat(64), tail].concat();
        JSON::parse(&padded).err().map(|error| message(&error))
    };
    1 + ends.partition_point(|&end| complaint(end, "") != complaint(end, " @"))
}

fn message(error: &JsValue) -> String {
    let message = property(error, "message").and_then(|message| message.as_string());
    message.unwrap_or_default()
}
