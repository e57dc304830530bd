//! The JavaScript class of the Lab. It is one flat class, so its members are listed by subject. They
//! only check arguments and convert results; the rules are in `scenes::lab`.
//!
//! - `class` has the constructor, the units and the box. Its properties come from the property tables.
//! - `balls` and `apparatus` set a problem up.
//! - `readings` and `graphs` read it off, and `charts` holds the canvases of the graphs.

mod apparatus;
mod balls;
mod charts;
mod class;
mod graphs;
mod readings;

pub use class::LabSimulation;
