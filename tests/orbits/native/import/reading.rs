//! Helpers for the tests of the readers.

use glam::DVec3;
use gravity_toy::physics::orbital::Elements;
use gravity_toy::scenes::orbits::{Entry, Import, Placement, read_file};

pub fn read(text: &str) -> Import {
    (read_file(text).unwrap()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// Its bodies, wherever in the file they stand.
pub fn entries(text: &str) -> Vec<Entry> {
    let unplaced = |entry| Entry { line: 0, ..entry };
    read(text).entries.into_iter().map(unplaced).collect()
}

pub fn notes(text: &str) -> Vec<String> {
    read(text).notes.iter().map(ToString::to_string).collect()
}

pub fn note_codes(text: &str) -> Vec<&'static str> {
    read(text).notes.iter().map(|note| note.code).collect()
}

#[track_caller]
pub fn assert_refused(text: &str, message: &str) {
    let error = read_file(text).unwrap().expect_err(message);
    assert!(error.message.starts_with(message), "{error}, not {message}");
}

pub fn state(entry: &Entry) -> (DVec3, DVec3) {
    match entry.placement {
        Placement::State(position, velocity) => (position, velocity),
        other => panic!("{other:?}"),
    }
}

pub fn elements(entry: &Entry) -> Elements {
    match entry.placement {
        Placement::Elements(elements) => elements,
        other => panic!("{other:?}"),
    }
}
