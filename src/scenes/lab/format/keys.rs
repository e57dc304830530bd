//! The names in the Lab's documents.

use crate::runtime::Lesson;
use crate::scenes::lab::model::{Parts, Preset};
use crate::scenes::lab::settings::Settings;

/// Ready-made problems in SI, each a document in the folder `lessons`.
pub const LESSONS: &[Lesson] = crate::lessons!("lab");

#[rustfmt::skip]
const OTHERS: [&str; 12] = [
    "preset", "seed", "basedOn", "units", "box", "bodies", "rows", "rulerEnds", "stretchEnds", "selected", "frame", "energy",
];
pub const BODY: &[&str] = &[
    "id", "name", "colour", "graphed", "mass", "radius", "x", "y", "vx", "vy", "speed", "angle",
    "push", "drag",
];
pub const ROW: &[&str] = &["x", "y", "vx", "vy", "mass"];
pub const SIDES: [&str; 2] = ["width", "height"];
pub const RULER: &[&str] = &["x1", "y1", "x2", "y2"];
pub const STRETCH: [&str; 2] = ["from", "to"];
pub const BOOKS: &[&str] = &["initial", "added", "lost"];

/// Those at the top of a document.
pub fn keys() -> Vec<&'static str> {
    [&Settings::keys()[..], &OTHERS, &Parts::KEYS].concat()
}

/// The names of all presets and lessons.
pub fn preset_names() -> Vec<&'static str> {
    let presets = Preset::ALL.iter().map(|preset| preset.name);
    (presets.chain(LESSONS.iter().map(|lesson| lesson.name))).collect()
}
