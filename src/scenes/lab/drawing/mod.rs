//! How the Lab looks.

mod chart;
mod circles;
mod guides;
mod momenta;
mod names;
mod stage;
mod surroundings;

pub(super) use stage::paint;
