//! What follows from the positions and velocities of one moment, in closed form. Nothing here steps.
//!
//! | File | Job |
//! |---|---|
//! | `conic`, `kepler` | The path of one body about another, and where on it the body is at any time |
//! | `elements` | That path as orbital elements |
//! | `ellipse` | A closed path as a figure: its axes, foci and sectors |
//! | `lagrange` | The five Lagrange points of a pair |
//! | `shadow` | The umbra and penumbra that one body casts on another |

pub mod conic;
pub mod elements;
pub mod ellipse;
mod kepler;
pub mod lagrange;
pub mod shadow;
