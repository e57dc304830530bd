//! The JavaScript class of Orbits.

mod bodies;
mod burns;
mod class;
mod facts;
mod files;
mod graph;
mod graph_canvas;
mod sky;
mod study;
mod time;
mod view;

pub use class::OrbitsSimulation;
