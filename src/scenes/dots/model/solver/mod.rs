//! Finds forgiving solutions, and so shows what a level's par is. It is a search, not a proof.
//!
//! For each number of wells, a sampler draws layouts until some win, and hill climbing then makes
//! the best of those survive slips. All of it advances one flight at a time, so that it can pause
//! anywhere and give the same answer.

mod climb;
mod draws;
mod lane;
mod sampler;
mod search;
mod slips;

pub use search::Search;
pub use slips::{ROBUST, SLIP, Solution, robustness};
