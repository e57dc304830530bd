//! The JavaScript class of the Lab. Its properties come from the property tables.

mod apparatus;
mod balls;
mod charts;
mod class;
mod graphs;
mod readings;

pub use class::LabSimulation;
