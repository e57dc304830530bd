//! The parts that all scenes share.
#![cfg(not(target_arch = "wasm32"))]

mod geometry;
mod timeline;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
