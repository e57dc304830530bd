//! The text form of a saved scene: `gravity.<scene>.<version>.<data>`.
//!
//! The data is URL-safe base64 of the state in postcard's encoding, followed by its Adler-32 sum.

use super::{Error, Result, joined};
use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The format that [`encode`] writes. Changing any saved type needs a new version, and a reader
/// for the old one.
pub const VERSION: u32 = 1;

/// Longer text is refused unread.
pub const MAX_LENGTH: usize = 32_000_000;

/// A scene that can be saved.
pub trait Persist {
    /// The scene's name in its saves.
    const KIND: &'static str;

    /// Everything needed to resume.
    type State: Serialize + DeserializeOwned;

    /// The state as it is now.
    fn snapshot(&self) -> Self::State;

    /// Resumes from `state`. Anyone can write a save, so it checks everything (see [`require`])
    /// before it changes anything.
    fn adopt(&mut self, state: Self::State) -> Result<()>;
}

/// Writes `state` as a save of the scene `kind`.
pub fn encode(kind: &str, state: &impl Serialize) -> String {
    let Ok(bytes) = postcard::to_allocvec(state) else {
        unreachable!("saved types have known lengths");
    };
    seal(kind, bytes)
}

/// Wraps encoded state in the header and the checksum.
pub fn seal(kind: &str, mut bytes: Vec<u8>) -> String {
    bytes.extend(adler2::adler32_slice(&bytes).to_le_bytes());
    let data = Base64UrlUnpadded::encode_string(&bytes);
    joined(&["gravity.", kind, ".", &VERSION.to_string(), ".", &data])
}

/// Reads a save of the scene `kind`.
pub fn decode<T: DeserializeOwned>(kind: &str, text: &str) -> Result<T> {
    match postcard::take_from_bytes(&unseal(kind, text)?) {
        Ok((state, [])) => Ok(state),
        _ => Err(damaged()),
    }
}

/// The encoded state in a save. Line breaks and a byte-order mark, as mail and editors add them,
/// are ignored.
pub fn unseal(kind: &str, text: &str) -> Result<Vec<u8>> {
    check_length(text.len())?;
    let mut compact = text
        .strip_prefix('\u{feff}')
        .unwrap_or(text)
        .as_bytes()
        .to_vec();
    compact.retain(|byte| !byte.is_ascii_whitespace());
    let mut parts = compact.splitn(4, |&byte| byte == b'.');
    if parts.next() != Some(b"gravity") {
        return Err(Error::new("save-unknown", "this text is not a saved scene"));
    }
    let (Some(scene), Some(version), Some(data)) = (parts.next(), parts.next(), parts.next())
    else {
        return Err(damaged());
    };
    if scene != kind.as_bytes() {
        let message = joined(&["this save belongs to another scene, not to ", kind]);
        return Err(Error::new("save-other", message));
    }
    check_version(version)?;
    let mut bytes = vec![0; data.len()];
    let bytes = Base64UrlUnpadded::decode(data, &mut bytes).map_err(|_| damaged())?;
    let (state, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    require(adler2::adler32_slice(state) == u32::from_le_bytes(*sum))?;
    Ok(state.into())
}

/// Refuses text longer than [`MAX_LENGTH`].
pub fn check_length(length: usize) -> Result<()> {
    if length > MAX_LENGTH {
        return Err(Error::new(
            "save-large",
            "this save is too large: the limit is 32 MB",
        ));
    }
    Ok(())
}

fn check_version(digits: &[u8]) -> Result<()> {
    let version = digits.iter().try_fold(0u32, |number, &digit| {
        number
            .checked_mul(10)?
            .checked_add(char::from(digit).to_digit(10)?)
    });
    if version > Some(VERSION) {
        let message = "this save is from a newer version of Gravity Toy; update to open it";
        return Err(Error::new("save-newer", message));
    }
    require(version == Some(VERSION))
}

/// Reports the save as damaged unless `valid`.
pub fn require(valid: bool) -> Result<()> {
    if valid { Ok(()) } else { Err(damaged()) }
}

fn damaged() -> Error {
    Error::new(
        "save-damaged",
        "this save is damaged: it was cut short or altered",
    )
}
