//! Tells the formats apart.

use super::contents::Import;
use super::faults::{EMPTY, NOT_UNICODE, ORBITS_JSON, SIZE};
use super::lines::{line_of, opening};
use super::spreadsheet::Header;
use super::{foreign, horizons, mpc, spreadsheet, universe};
use crate::runtime::Result;
use crate::runtime::document::{MAX_BYTES, Value, parse};
use std::borrow::Cow;

/// Keys of the Minor Planet Center's and JPL's lists of orbits.
const FOREIGN_KEYS: [&str; 5] = [
    "\"Principal_desig\"",
    "\"Year_of_perihelion\"",
    "Small-Body Database",
    "\"orbit_id\"",
    "SBDB",
];
/// Our documents and Horizons' answers mostly give themselves away within this many bytes of JSON.
const SIGNATURE_BYTES: usize = 1000;

/// The bodies in `text`, or `None` if it is meant as a document.
pub fn read_file(text: &str) -> Option<Result<Import>> {
    let start = text.trim_start_matches('\u{feff}').trim_start();
    if !start.starts_with(['{', '[']) {
        return Some(read_text(text));
    }
    let opening = opening(start, SIGNATURE_BYTES);
    if opening.contains("\"bodies\"") || opening.contains("\"preset\"") {
        return None;
    }
    let is_ours = || text.contains("\"bodies\"") || text.contains("\"preset\"");
    if text.len() <= MAX_BYTES
        && !is_ours()
        && FOREIGN_KEYS.iter().any(|key| text.contains(key))
        && !opening.contains("\"result\"")
    {
        return Some(Err(ORBITS_JSON.of_file(&[])));
    }
    // Horizons' API wraps its answer in JSON.
    let Value::Record(answer) = opening.contains("\"result\"").then(|| parse(text))?.ok()? else {
        return None;
    };
    match answer.get("result")? {
        Value::Text(table) => Some(read_text(table)),
        _ => None,
    }
}

fn read_text(text: &str) -> Result<Import> {
    if text.len() > MAX_BYTES {
        return Err(SIZE.of_file(&[]));
    }
    let text = &*tidied(text);
    if text.trim_start().is_empty() {
        return Err(EMPTY.of_file(&[]));
    }
    foreign::check(text)?;
    let mut import = if horizons::is_in(text) {
        horizons::read(text)
    } else if mpc::is_in(text) {
        mpc::read(text)
    } else {
        match Header::find(text) {
            Some(header) if !universe::starts_above(text, &header) => spreadsheet::read(header),
            header => universe::read(text, header),
        }
    }?;
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        (import.notes).push(NOT_UNICODE.at(line_of(text, &text[at..]), &[]));
    }
    Ok(import)
}

/// With one kind of line end, and without the marks that editors leave unseen.
fn tidied(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    for unseen in ['\u{feff}', '\u{200b}'] {
        if text.contains(unseen) {
            text = text.replace(unseen, "").into();
        }
    }
    text
}
