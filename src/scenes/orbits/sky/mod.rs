//! The sky as it is seen from Earth. All of it follows from the bodies' own motion.
//!
//! | Files | Hold |
//! |---|---|
//! | `earth`, `roles` | How Earth is turned, a place on it, and which bodies are the Sun, Earth and the Moon |
//! | `scout` | A copy of the system that runs ahead, and finds the moment at which something happens |
//! | `sighting` | Where a body is seen, and when it rises and sets |
//! | `eclipse`, `passage` | An eclipse as a whole, and an eclipse or a transit from one place |
//! | `query`, `agenda`, `watch`, `search`, `event` | Looking for what is coming up |
//! | `export` | What was found, as CSV and as a calendar |

mod agenda;
mod earth;
mod eclipse;
mod event;
mod export;
mod passage;
mod query;
mod roles;
mod scout;
mod search;
mod sighting;
mod watch;

pub use earth::{HORIZON, Observer, Site, orientation, spin};
pub use eclipse::{Eclipse, Extent, central_path, shadow_among};
pub use event::{Event, EventKind};
pub use export::Export;
pub use passage::{Discs, Passage};
pub use query::Query;
pub use roles::Sky;
pub(crate) use scout::Scout;
pub use search::Search;
pub use sighting::{Sighting, apparent, bearing, rise_and_set};
