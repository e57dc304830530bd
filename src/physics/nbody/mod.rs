//! Gravity for very many bodies: every body pulls on every other under the softened law.
//!
//! | File | Job |
//! |---|---|
//! | `swarm`, `particle` | The bodies |
//! | `leapfrog`, `encounters` | One step, and substeps for close passes of heavy bodies |
//! | `job` | Work that can pause at a deadline |
//! | `solver`, `choice`, `input` | The accelerations, by whichever method suits the scene |
//! | `direct` | Every pair, for few bodies |
//! | `tree/` | Multipoles on a quadtree |
//! | `mesh/` | Particle meshes, for bodies that lie densely |
//! | `block` | Bodies four at a time, for `direct` and `tree/` |

mod block;
mod choice;
mod direct;
mod encounters;
mod input;
pub mod job;
mod leapfrog;
mod mesh;
mod packed;
mod particle;
mod solver;
mod swarm;
mod tree;

pub use choice::Method;
pub use encounters::max_heavy_mass;
pub use particle::{Particle, lanes};
pub use solver::Solver;
pub use swarm::{Blank, OUTSTANDING_SHARE, Snapshot, Swarm};
