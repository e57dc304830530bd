//! A textbook's mechanics, in SI: circles that slide without spin, under gravity, pushes, drag,
//! friction, springs and ropes, among ramps and walls.
//!
//! The circles that can affect each other within a step form an island, and each island is solved
//! apart. Between events its motion is a Taylor series, which is exact for a parabola and good to
//! rounding for anything else. Each event, such as an impact, a stop or a rope that goes slack, is
//! the root of a polynomial, so it does not matter where the frames fall. Nothing is kept from step
//! to step: what touches, presses and sticks follows from the places and velocities.
//!
//! A heap has too many events for that. It goes to the contact solver of [`circles`](crate::circles),
//! and so does a box that has no apparatus and no crowd.
//!
//! | File | Job |
//! |---|---|
//! | `solver` | One step: each island by the method that suits it |
//! | `partition`, `heap` | Which circles are an island, and what becomes of the others |
//! | `setup`, `island`, `contact` | What acts in the box, and in one island |
//! | `stepper` | One island, from event to event |
//! | `impacts` | What changes velocities at once |
//! | `reactions`, `skyline` | Which contacts press, stick or slide, and with what force |
//! | `motion`, `guards`, `series` | The Taylor series, and how long it holds |
//! | `sign`, `forces` | What is told of it: what happened, and a free-body diagram |

mod contact;
mod forces;
mod guards;
mod heap;
mod impacts;
mod island;
mod motion;
mod partition;
mod reactions;
mod series;
mod setup;
mod sign;
mod skyline;
mod solver;
mod stepper;

pub use crate::apparatus::{Apparatus, End, Friction, Link, Load, Ramp};
pub use forces::Forces;
pub use heap::Account;
pub use setup::Setup;
pub use sign::{Cue, Sign, Surface};
pub use solver::{Outcome, Solver};
