use super::envelope::newer;
use crate::runtime::document::{Field, Fields, NO_SCENE, Record, Value};
use crate::runtime::{Brief, Error, Result, joined};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What a save is for, which decides what it holds besides the moment shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The start, the past and the working state.
    File,
    /// The start and the past, as far as they fit in an address.
    Link,
    /// All that a file has, and whatever else makes a reloaded page as it was.
    Session,
}

/// How a scene's documents and saves are known.
pub trait Format {
    /// The scene's name in its documents and saves.
    const KIND: &'static str;
    /// Of its documents and saves. A new key with a default needs no new version; a change to what
    /// a released key means does, and reading then converts the old meaning.
    const VERSION: u32;
    /// Whether its saves are compressed, which costs 15 KB of download.
    const DEFLATED: bool = true;

    /// The top-level keys of its documents, besides those that every scene has.
    fn keys() -> Vec<&'static str>;

    /// Refuses where the moment shown holds more than a document can.
    fn check_writable(&self) -> Result<()> {
        Ok(())
    }

    /// Opens a text that is not JSON, in scenes that read other formats. `None` leaves it to JSON.
    fn import(&mut self, _text: &str) -> Option<Result<()>> {
        None
    }

    /// Converts the bytes of a version 1 save to the keys of a present one.
    fn upgrade_version_1(_bytes: &[u8]) -> Option<Record> {
        None
    }
}

/// A scene that can be written as a document, and saved. Any [`Running`](crate::runtime::run::Running) one can.
pub trait Persist: Format {
    /// The moment shown.
    fn document(&self) -> Record;

    /// Opens a document, or refuses and changes nothing.
    fn load(&mut self, document: &Fields) -> Result<()>;

    /// What a save holds.
    fn contents(&self, purpose: Purpose) -> Contents;

    /// Opens that, or refuses and changes nothing.
    fn restore(&mut self, contents: &Fields, working_state: &[u8]) -> Result<()>;
}

/// What goes into a save.
pub struct Contents {
    /// The keys that it cannot do without, such as `moment`.
    pub core: Record,
    /// More keys, of which the last go first where there is no room.
    pub extras: Vec<(&'static str, Record)>,
    /// What no document holds, and resuming bit for bit needs.
    pub working_state: Vec<u8>,
}

impl Contents {
    /// Only the document of the `moment`.
    pub fn of(moment: Record) -> Self {
        Self {
            core: Record::default().with("moment", moment),
            extras: Vec::new(),
            working_state: Vec::new(),
        }
    }
}

/// The keys of a document, once it is known to be for the scene `S`.
pub fn checked_fields<'a, S: Format>(document: &'a Field<'a>) -> Result<Fields<'a>> {
    check_header(document, S::KIND, S::VERSION)?;
    let keys = [
        &S::keys()[..],
        &Brief::KEYS,
        &["scene", "version", "basedOn"],
    ]
    .concat();
    let fields = document.fields(&keys)?;
    // Somebody else's JSON would open as an empty scene.
    match fields.keys().next().is_some() && !fields.keys().any(|key| keys.contains(&key)) {
        true => Err(Error::new("document-foreign", NO_SCENE)),
        false => Ok(fields),
    }
}

fn check_header(document: &Field, kind: &str, latest: u32) -> Result<()> {
    let header = document.fields(&["scene", "version"])?;
    if let Some(scene) = header.get("scene")
        && scene.text()? != kind
    {
        let message = joined(&["this document belongs to another scene, not to ", kind]);
        return Err(Error::new("save-other", message));
    }
    match header.whole("version", crate::limits!(1, 1e9))? {
        Some(version) if version > latest => Err(newer()),
        _ => Ok(()),
    }
}

/// `document` under the keys that name its scene and its version.
pub fn with_header<S: Format>(document: Record) -> Value {
    let header = Record::default().with("scene", S::KIND);
    header.with("version", S::VERSION).and(document).into()
}

/// Tuples and lists of plain values, in the encoding of the `postcard` crate.
pub fn to_bytes(values: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(values).unwrap_or_default()
}

/// What [`to_bytes`] wrote, if `bytes` are that and no more.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((values, [])) => Some(values),
        _ => None,
    }
}
