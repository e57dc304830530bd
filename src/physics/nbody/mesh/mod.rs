//! Multilevel summation on an adaptive mesh, with the slow forces given as impulses.
//!
//! The law is split into parts of ever longer range, each summed on a grid twice as coarse as the
//! last (Hardy, Wolff, Xia, Schulten and Skeel 2016, J. Chem. Phys. 144, 114112). The grids exist
//! only as square tiles. Each body joins them at the level of its cell, and the levels below that
//! are the cell's short range. That is the dear part, but where mass lies thin it changes little in
//! a step. So it is summed only now and then, for all the steps since: multiple time stepping as by
//! Tuckerman, Berne and Martyna (1992, J. Chem. Phys. 97, 1990).
//!
//! | File | Job |
//! |---|---|
//! | `passes` | A step, from the bodies to their accelerations |
//! | `cells`, `newcomers`, `schedule`, `cost` | How the plane is divided, and whose short range is due |
//! | `census` | Which bodies each cell holds, and their mass on its nodes |
//! | `short_range`, `pairs` | That part of the law, on finer tiles or pair by pair |
//! | `heavy` | The same for heavy bodies, which cannot wait |
//! | `tiles`, `patch`, `levels` | The grids, and the way up and down them |
//! | `scale`, `square` | Its units and its geometry |
//! | `kernel`, `convolution`, `spline`, `transfer` | The arithmetic on a tile |
//!
//! Positions count in widths of the finest tiles, and masses in shares of the whole.

mod cells;
mod census;
mod convolution;
mod cost;
mod heavy;
mod kernel;
mod levels;
mod newcomers;
mod pairs;
mod passes;
mod patch;
mod scale;
mod schedule;
mod short_range;
mod spline;
mod square;
mod tiles;
mod transfer;

pub use cells::Cell;
pub use passes::Mesh;
pub use scale::spacing;
