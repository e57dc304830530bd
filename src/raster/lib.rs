//! Pictures that are made pixel by pixel in memory, where a Canvas call for each body would be too slow.
//!
//! This is a crate of its own so that it is compiled for speed, while the scenes are compiled for
//! size. They know it as `crate::raster`.

pub mod discs;
pub mod specks;
pub mod starlight;
