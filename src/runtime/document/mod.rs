//! Scenes as JSON that a person can write: the text, its tree of [`Value`]s, and a reader that
//! names the path of whatever is wrong.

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
};
pub use value::{Record, Value};
pub use words::Words;
