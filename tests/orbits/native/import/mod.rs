//! Other people's files.

mod adding;
mod damage;
mod following;
mod horizons;
mod mpc;
mod reading;
mod spreadsheet;
mod universe;
