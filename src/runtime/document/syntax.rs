//! Says why a text is no JSON. Parsers word that each in their own way, in English, and some without
//! the place.

use super::parsers;
use super::reader::printable;
use crate::runtime::{Error, joined};

/// So many characters are quoted from where it goes wrong.
const QUOTED: usize = 24;

/// The refusal of a `text` that is not meant as JSON at all.
pub fn foreign(text: &str) -> Option<Error> {
    let (code, message) = match text.trim_ascii_start().as_bytes() {
        [b'{' | b'[', ..] => return None,
        bytes if bytes.contains(&0) => ("document-binary", "this is not a text file"),
        _ => ("document-foreign", NO_SCENE),
    };
    Some(Error::new(code, message))
}

/// Why a text, or JSON with none of our keys, is refused.
pub const NO_SCENE: &str = "this is not a scene, which is JSON such as { \"bodies\": [ … ] }";

/// The refusal of a `text` that did not parse, and that does not nest too deep.
pub fn refusal(text: &str) -> Error {
    let mut rest = text;
    value(&mut rest);
    let rest = rest.trim_ascii_start();
    let before = text.bytes().take(text.len() - rest.len());
    let line = (1 + before.filter(|&byte| byte == b'\n').count() as u32).to_string();
    let quoted = printable(rest, QUOTED);
    let (code, cause) = match rest {
        "" => ("document-cut", " it is cut off, or lacks a bracket"),
        _ => ("document-syntax", " it goes wrong at "),
    };
    let message = joined(&["this is not valid JSON: on line ", &line, cause, &quoted]);
    Error::new(code, message).with(line).with(quoted)
}

/// Takes one value off `rest`, or as much of it as is right.
fn value(rest: &mut &str) -> Option<()> {
    let end = match take(rest, b'{') {
        Some(()) => b'}',
        None if take(rest, b'[').is_some() => b']',
        None => return scalar(rest),
    };
    let mut is_first = true;
    while take(rest, end).is_none() {
        if !std::mem::take(&mut is_first) {
            take(rest, b',')?;
        }
        if end == b'}' {
            take(&mut { *rest }, b'"')?;
            scalar(rest)?;
            take(rest, b':')?;
        }
        value(rest)?;
    }
    Some(())
}

fn take(rest: &mut &str, sign: u8) -> Option<()> {
    let (first, after) = rest.trim_ascii_start().split_at_checked(1)?;
    (first.as_bytes() == [sign]).then(|| *rest = after)
}

fn scalar(rest: &mut &str) -> Option<()> {
    let text = rest.trim_ascii_start();
    let (is_quoted, mut is_escaped) = (text.as_bytes().first() == Some(&b'"'), false);
    let length = text.bytes().skip(1).position(|byte| match is_quoted {
        true => {
            let is_plain = !std::mem::take(&mut is_escaped);
            is_escaped = is_plain && byte == b'\\';
            is_plain && byte == b'"'
        }
        false => !byte.is_ascii_alphanumeric() && !b"+-.".contains(&byte),
    });
    let length = length.map_or(text.len(), |length| length + 1 + usize::from(is_quoted));
    let (word, after) = text.split_at_checked(length)?;
    parsers::json(word).map(|_| *rest = after)
}
