//! The JavaScript class of Orbits. It is one flat class, so its members are listed by subject. They
//! only check arguments and convert results; the rules are in `scenes::orbits`.
//!
//! - `class` has the constructor. `time` and `view` move through the scene.
//! - `bodies`, `files` and `burns` change it, and `facts` describes a body.
//! - `study` shows Kepler's laws, `graph` draws the energy on a `graph_canvas`, and `sky` looks up from Earth.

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
