//! Hard, frictionless circles in a box, in any units.
//!
//! Circles in flight follow exact parabolas, and each impact is resolved at its own moment:
//! event-driven dynamics. A pile would need infinitely many impacts, so circles that rest on or
//! rattle against each other go to a contact solver, which takes substeps between the events.
//! One struct, `Thresholds`, holds the numbers that decide between the two.
//!
//! | File | Job |
//! |---|---|
//! | `solver` | One step: events and substeps in order of time, within a budget |
//! | `flight`, `path`, `grid`, `queue` | Continuous collision detection |
//! | `impact`, `clumps` | What an impact does: bounce, or stick |
//! | `contact_solver`, `contact_graph`, `regime` | Resting contact |
//! | `crowd`, `batch` | Many contacts, two at a time |
//! | `rigging` | Friction, springs and the like in a crowd |
//! | `overlap`, `position_correction` | Moving overlapping circles apart |
//! | `lcp`, `cholesky` | The exact impulses of a few coupled contacts |

mod arena;
mod batch;
mod cholesky;
mod clumps;
mod collision;
mod contact_graph;
mod contact_solver;
mod crowd;
mod flight;
mod grid;
mod impact;
mod inner_loop;
mod lcp;
mod overlap;
mod path;
mod position_correction;
mod queue;
mod regime;
mod rigging;
mod solver;
mod state;
mod thresholds;

pub use arena::Arena;
pub use collision::{Collision, Party};
pub use solver::{Outcome, Solver};
pub use state::{Circles, Memory};

pub(crate) use arena::Wall;
pub(crate) use clumps::Clumps;
pub(crate) use collision::Hit;
pub(crate) use grid::{Grid, refill};
pub(crate) use rigging::Rigging;
pub(crate) use solver::Demands;
pub(crate) use thresholds::THRESHOLDS;
