//! `particular` behind a few plain WebAssembly exports.

use std::cell::RefCell;

use particular::math::Vec2;
use particular::prelude::*;
use particular::sequential::{BarnesHutSoftened, BruteForceSoftenedSIMD};

thread_local! {
    static BODIES: RefCell<Vec<PointMass<Vec2, f32>>> = RefCell::default();
    static ACCELERATIONS: RefCell<Vec<Vec2>> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn clear() {
    BODIES.take();
}

#[unsafe(no_mangle)]
extern "C" fn add(x: f32, y: f32, mass: f32) {
    BODIES.with_borrow_mut(|bodies| bodies.push(PointMass::new(Vec2::new(x, y), mass)));
}

/// Returns the address of `ax, ay` for each body. `softening` is a length: the crate squares it.
#[unsafe(no_mangle)]
extern "C" fn barnes_hut(theta: f32, softening: f32) -> *const Vec2 {
    solve(|bodies| BarnesHutSoftened { theta, softening }.compute(bodies))
}

/// As [`barnes_hut`].
#[unsafe(no_mangle)]
extern "C" fn brute_force(softening: f32) -> *const Vec2 {
    solve(|bodies| BruteForceSoftenedSIMD::<4, _> { softening }.compute(bodies))
}

fn solve(method: impl FnOnce(&[PointMass<Vec2, f32>]) -> Vec<Vec2>) -> *const Vec2 {
    ACCELERATIONS.set(BODIES.with_borrow(|bodies| method(bodies)));
    ACCELERATIONS.with_borrow(|accelerations| accelerations.as_ptr())
}
