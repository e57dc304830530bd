//! JSON and CSS colours, read by the JavaScript host. The Rust libraries would add 20 KB to a download.

use super::value::{Record, Value};
use crate::view::Colour;
use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

/// The value in `text`, if that is JSON.
pub fn json(text: &str) -> Option<Value> {
    JSON::parse(text).ok().map(|parsed| value_of(&parsed))
}

fn value_of(parsed: &JsValue) -> Value {
    if let Some(number) = parsed.as_f64() {
        number.into()
    } else if let Some(text) = parsed.as_string() {
        text.into()
    } else if let Some(items) = parsed.dyn_ref::<Array>() {
        items.iter().map(|item| value_of(&item)).collect()
    } else if parsed.is_object() {
        let mut record = Record::default();
        for key in Object::keys::<JsValue>(parsed.unchecked_ref()).iter() {
            let value = value_of(&Reflect::get(parsed, &key).unwrap_or_default());
            (record.0).push((key.as_string().unwrap_or_default().into(), value));
        }
        record.into()
    } else {
        parsed.as_bool().into()
    }
}

pub fn write_text(json: &mut Vec<u8>, text: &str) {
    // A call to JavaScript is slow, and few texts need one.
    if text
        .bytes()
        .any(|byte| matches!(byte, ..b' ' | b'"' | b'\\'))
    {
        return write(json, &text.into());
    }
    json.push(b'"');
    json.extend_from_slice(text.as_bytes());
    json.push(b'"');
}

/// Adds what JavaScript writes for `scalar`.
pub fn write(json: &mut Vec<u8>, scalar: &JsValue) {
    let text = JSON::stringify(scalar)
        .ok()
        .and_then(|text| text.as_string());
    json.extend_from_slice(text.unwrap_or_default().as_bytes());
}

/// Paints a pixel and reads it back, which works for every colour space that the browser knows.
pub fn colour(text: &str) -> Option<Colour> {
    // A canvas is slow, and a document may have thousands of these.
    #[cfg(feature = "comforts")]
    if let Some(digits) = text.strip_prefix('#')
        && digits.len() == 6
        && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    {
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        return Some(Colour::rgb(rgb));
    }
    // Node has no canvas, so nothing is drawn there and any colour will do.
    let Ok(canvas) = OffscreenCanvas::new(1, 1) else {
        return Some(Colour::WHITE);
    };
    let swatch: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // Unlike `fillStyle`, a gradient refuses what is not a colour.
    let paint = (swatch.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0)).ok()?;
    paint.add_color_stop(0.0, text).ok()?;
    swatch.set_fill_style_canvas_gradient(&paint);
    swatch.fill_rect(0.0, 0.0, 1.0, 1.0);
    let pixel = swatch.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data();
    Some(Colour::rgb(*pixel.first_chunk()?))
}
