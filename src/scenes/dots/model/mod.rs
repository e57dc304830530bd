//! The state of the game, which depends on nothing but the moves and the steps taken.
//!
//! A `level` with the player's wells is a `layout`, and with their attempts a `round`. The `game`
//! has one round in play and the others on its `shelf`. `play` lets `moves` reach it, and undoes them.

pub mod advice;
pub mod daily;
pub mod game;
pub mod layout;
pub mod level;
pub mod levels;
pub mod moves;
pub mod particles;
pub mod play;
pub mod referee;
pub mod round;
pub(super) mod shelf;
pub mod solver;
pub mod stars;
