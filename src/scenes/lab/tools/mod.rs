//! How the Lab is changed. Each change is checked, and then goes to the run as an action.
//!
//! | File | Holds |
//! |---|---|
//! | `editor` | What scripts and controls ask, and whether that is making or doing |
//! | `tool`, `hand` | What a press has taken hold of, and what the drag then does |
//! | `aim`, `snap` | Where a drag puts a new ball, the ruler or a ball that is there |

mod aim;
mod editor;
mod hand;
mod snap;
mod tool;

pub use aim::{aimed_ball, ruler_ends};
pub use editor::Editor;
pub use hand::Hand;
pub use tool::Tool;
