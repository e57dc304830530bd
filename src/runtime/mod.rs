//! What every scene runs on.

mod error;

pub use error::{Error, Limits, Result};
