//! Scenes as JSON that a person can write.
//!
//! - `text` goes in and out as a tree of [`Value`]s, by way of the `parsers` and the `digits`.
//! - The `reader` takes checked values out, and names the path of whatever is wrong. `words` are
//!   texts that may come in two languages.
//! - `syntax` explains a text that is no JSON, and `slip` a mistyped key.

mod digits;
#[cfg(all(target_arch = "wasm32", not(feature = "libraries")))]
#[path = "parsers/host.rs"]
mod parsers;
#[cfg(any(not(target_arch = "wasm32"), feature = "libraries"))]
#[path = "parsers/library.rs"]
mod parsers;
mod reader;
mod slip;
mod syntax;
mod text;
mod value;
mod words;

pub use reader::{Field, Fields, MAX_NAME, MAX_TITLE, css_colour, printable};
pub use syntax::NO_SCENE;
pub use text::{
    MAX_BYTES, MAX_DEPTH, MAX_VALUES, check_length, check_size, compact, parse, readable, unfenced,
    utf8,
};
pub use value::{Record, Value};
pub use words::Words;
