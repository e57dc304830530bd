//! What is inside a save's envelope: JSON, then a zero byte and the working state, deflated.

use super::envelope::{self, damaged};
use super::persist::{Contents, Format, Purpose};
use crate::runtime::document::{self, Record, Value};
use crate::runtime::{Result, joined};

/// Mail programs fail on much longer links, and the page's address needs some of the 8,000 too.
const LONGEST_LINK: usize = 7800;
/// Small saves are worth the best compression; large ones are made while the user waits.
const THOROUGH_BELOW: usize = 100_000;
/// The largest scene inflates to about half of this.
const MAX_INFLATED: usize = 96_000_000;

/// The text of a save, with as many of the extras as can be opened again, or as fit in a link.
pub fn encode<S: Format>(contents: Contents, purpose: Purpose) -> String {
    // Uncompressed, no link is short.
    let is_link = purpose == Purpose::Link && S::DEFLATED;
    let mut json = document::compact(&contents.core.into());
    let mut link =
        (is_link.then(|| seal::<S>(&json, &[]))).filter(|text| text.len() <= LONGEST_LINK);
    for (key, extra) in contents.extras {
        let extra = document::compact(&Record::default().with(key, extra).into());
        // Slicing would add 4 KB to the Toy, for the wording of its panic.
        let halves = json.strip_suffix('}').zip(extra.strip_prefix('{'));
        let (before, after) = halves.unwrap_or_default();
        let longer = joined(&[before, ",", after]);
        // Each value takes a byte at least, so a short text needs no counting.
        if longer.len() > document::MAX_VALUES && document::check_size(&longer).is_err() {
            break;
        }
        if link.is_some() {
            match seal::<S>(&longer, &[]) {
                text if text.len() <= LONGEST_LINK => link = Some(text),
                _ => break,
            }
        }
        json = longer;
    }
    link.unwrap_or_else(|| seal::<S>(&json, &contents.working_state))
}

fn seal<S: Format>(json: &str, working_state: &[u8]) -> String {
    let mut bytes = [json.as_bytes(), working_state].join(&0);
    if S::DEFLATED {
        let level = if bytes.len() < THOROUGH_BELOW { 9 } else { 1 };
        bytes = miniz_oxide::deflate::compress_to_vec(&bytes, level);
    }
    envelope::seal(S::KIND, S::VERSION, &bytes)
}

/// The keys and the working state in a save of any released version.
pub fn decode<S: Format>(text: &str) -> Result<(Value, Vec<u8>)> {
    let (version, bytes) = envelope::unseal(S::KIND, S::VERSION, text)?;
    let contents = match version {
        1 => S::upgrade_version_1(&bytes).map(|contents| (contents.into(), Vec::new())),
        _ => unpack::<S>(bytes),
    };
    contents.ok_or_else(damaged)
}

fn unpack<S: Format>(mut bytes: Vec<u8>) -> Option<(Value, Vec<u8>)> {
    if S::DEFLATED {
        bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&bytes, MAX_INFLATED).ok()?;
    }
    let (json, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == 0)?);
    let contents = document::parse(document::utf8(json)?).ok()?;
    Some((contents, rest[1..].into()))
}
