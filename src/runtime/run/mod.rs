//! The run: a start and a log of actions. Undo, the timeline, Run again, saves and `currentTime` all
//! follow from it, by one rule.
//!
//! | The user is | By | Run again |
//! |---|---|---|
//! | Making | [`Change::Make`] | Keeps it |
//! | Doing | [`Change::Do`] | Takes it back |
//! | Looking | [`Run::view`] and [`Playback::seek`] | Leaves the view |
//!
//! A scene describes its state in `model`, and joins in through `running`. `run` is the type itself,
//! and `change` is what can be asked of it.
//! Its past is a `timeline`, made of `moment`s, `keyframes`, a log and rows in `pages`, and a
//! `survey` that measures it again. `saves` writes and reads all that.

mod change;
mod keyframes;
mod model;
mod moment;
mod pages;
mod playback;
#[allow(clippy::module_inception)]
mod run;
mod running;
mod saves;
mod survey;
mod timeline;

pub use change::{Change, Document, Intent};
pub use model::{Action, Model};
pub use pages::Pages;
pub use playback::{Playback, Work};
pub use run::Run;
pub use running::Running;
