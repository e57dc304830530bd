//! Five deterministic 2D gravity simulations on one engine. Each is a Cargo feature and a module of
//! [`scenes`]; all run headless on any target, and draw on Canvas 2D when built for WebAssembly.
//!
//! ```
//! # #[cfg(feature = "toy")] {
//! use gravity_toy::DVec2;
//! use gravity_toy::runtime::{BodyScene, Scene, Screen};
//! use gravity_toy::scenes::toy::{Settings, Toy};
//!
//! let mut toy = Toy::new(Screen::default(), 1, Settings::default());
//! toy.clear();
//! toy.spawn(DVec2::new(500.0, 300.0), DVec2::ZERO, 200.0, false)?;
//! toy.spawn(DVec2::new(600.0, 300.0), DVec2::ZERO, 100.0, false)?;
//! for _ in 0..600 {
//!     toy.step();
//! }
//!
//! // The two fell together and merged.
//! assert_eq!(toy.orbs().len(), 1);
//! assert_eq!(toy.orbs()[0].body.mass, 300.0);
//! # }
//! # Ok::<(), gravity_toy::runtime::Error>(())
//! ```

pub mod runtime;
pub mod scenes;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;

pub use glam::DVec2;
pub use gravity_physics as physics;
pub use gravity_raster as raster;
