//! A document's text, in and out.

use super::value::Value;
use super::{digits, parsers, syntax};
use crate::runtime::{Error, Result};

/// The longest text that is read. The largest scene, with every digit, takes half of it.
pub const MAX_BYTES: usize = 32_000_000;
/// How deep lists and objects may nest. Ours nest five deep.
pub const MAX_DEPTH: usize = 16;
/// The most values in one text. This bounds the tree's memory, which the length alone does not.
pub const MAX_VALUES: usize = 2_000_000;
/// A block of code starts within this many lines.
const FENCE_LINES: usize = 30;

/// Refuses a text longer than [`MAX_BYTES`].
pub fn check_length(length: usize) -> Result<()> {
    match length {
        ..=MAX_BYTES => Ok(()),
        _ => Err(too_large()),
    }
}

fn too_large() -> Error {
    let message = "this document is too large: the limit is 32 MB and 2 million values";
    Error::new("document-large", message).with("32").with("2")
}

/// The tree of a JSON text, which may start with a byte-order mark.
pub fn parse(text: &str) -> Result<Value> {
    check_length(text.len())?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let refusal = |error| syntax::foreign(text).unwrap_or(error);
    check_size(text).map_err(refusal)?;
    parsers::json(text).ok_or_else(|| refusal(syntax::refusal(text)))
}

/// The first block of code in a text that is Markdown, as a chat gives it, on the lines where it stands.
pub fn unfenced(text: &str) -> Option<String> {
    let (mut code, mut fences) = (String::new(), 0);
    let is_fence = |line: &str| line.trim_ascii_start().starts_with("```");
    text.lines().take(FENCE_LINES).find(|line| is_fence(line))?;
    for line in text.lines() {
        fences += u32::from(is_fence(line));
        code.extend([
            if fences == 1 && !is_fence(line) {
                line
            } else {
                ""
            },
            "\n",
        ]);
    }
    Some(code)
}

/// Refuses a text past any of the limits. It counts brackets and commas before anything is built.
pub fn check_size(text: &str) -> Result<()> {
    check_length(text.len())?;
    let (mut depth, mut values, mut in_string) = (0usize, 1, false);
    let mut bytes = text.bytes();
    // Most bytes are digits, and this loop passes over them quickest.
    while let Some(byte) = bytes.find(|byte| !(b'-'..=b':').contains(byte)) {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            _ if in_string => {}
            b'[' | b'{' => (depth, values) = (depth + 1, values + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
        if depth > MAX_DEPTH {
            let message = "this document nests more than 16 deep";
            return Err(Error::new("document-deep", message).with("16"));
        }
    }
    if values > MAX_VALUES {
        return Err(too_large());
    }
    Ok(())
}

/// JSON without white space.
pub fn compact(value: &Value) -> String {
    text_of(value, None)
}

/// JSON with a line for each top-level key, and for each item of a list of objects.
pub fn readable(value: &Value) -> String {
    text_of(value, Some(0))
}

fn text_of(value: &Value, depth: Option<usize>) -> String {
    let mut json = Vec::new();
    write(&mut json, value, depth);
    utf8(&json).unwrap_or_default().into()
}

/// The text in `bytes`, if they are UTF-8.
pub fn utf8(bytes: &[u8]) -> Option<&str> {
    if cfg!(feature = "comforts") {
        return str::from_utf8(bytes).ok();
    }
    // This is slower, and takes half the room.
    let chunk = bytes.utf8_chunks().next()?;
    chunk.invalid().is_empty().then_some(chunk.valid())
}

/// Without a `depth` there is no white space.
fn write(json: &mut Vec<u8>, value: &Value, depth: Option<usize>) {
    let (count, brackets, own_lines) = match value {
        Value::Null => return push(json, "null"),
        Value::Flag(flag) => return push(json, if *flag { "true" } else { "false" }),
        Value::Number(number) => return digits::write(json, *number),
        Value::Text(words) => return parsers::write_text(json, words),
        Value::List(items) => {
            let of_objects = matches!(items.first(), Some(Value::Record(_)));
            (items.len(), ["[", "]"], of_objects && depth == Some(1))
        }
        Value::Record(record) => (record.0.len(), ["{", "}"], depth == Some(0)),
    };
    let (before_item, before_end) = match depth {
        None => ("", ""),
        Some(0) if own_lines => ("\n  ", "\n"),
        Some(_) if own_lines => ("\n    ", "\n  "),
        Some(_) => (" ", if count > 0 { " " } else { "" }),
    };
    push(json, brackets[0]);
    for index in 0..count {
        push(json, if index > 0 { "," } else { "" });
        push(json, before_item);
        let item = match value {
            Value::Record(record) => {
                let (key, item) = &record.0[index];
                parsers::write_text(json, key);
                push(json, if depth.is_some() { ": " } else { ":" });
                item
            }
            Value::List(items) => &items[index],
            _ => unreachable!(),
        };
        write(json, item, depth.map(|depth| depth + 1));
    }
    push(json, before_end);
    push(json, brackets[1]);
}

fn push(json: &mut Vec<u8>, text: &str) {
    json.extend_from_slice(text.as_bytes());
}
