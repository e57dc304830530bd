//! How the scene is seen.
//!
//! | Files | Hold |
//! |---|---|
//! | `camera`, `study` | The run's view: where it looks, and what it marks |
//! | `lookout`, `glide`, `speedometer` | The screen, and what is under way on it |
//! | `sight`, `looking` | Reading all that, and changing it |
//! | `projection`, `reference`, `signposts` | From the scene to the screen |
//! | `dome`, `stargazing` | Looking up from Earth, and moving that view |
//! | `picture`, `trails`, `arrows` | One moment, ready for `drawing` and `picking` |
//! | `energy_graph` | Energy against time, on a surface of its own |

mod arrows;
mod camera;
mod dome;
pub mod drawing;
mod energy_graph;
mod glide;
mod looking;
mod lookout;
mod picking;
mod picture;
mod projection;
mod reference;
mod sight;
mod signposts;
mod speedometer;
mod stargazing;
mod study;
mod trails;

pub use camera::{Camera, Lens, PanAndZoom};
pub use dome::{Dome, Gaze, way};
pub use energy_graph::EnergyGraph;
pub use looking::Looking;
pub use lookout::Lookout;
pub use picking::pick;
pub use picture::Picture;
pub use projection::Projection;
pub use reference::{Basis, Reference, ReferenceFrame};
pub use sight::Sight;
pub use signposts::{LONGEST_SCALE_BAR, plot_and_scene_areas, scale_bar_area};
pub use speedometer::Speedometer;
pub use stargazing::Stargazing;
pub use study::{Marks, NameSet, Overlay, Study};
pub use trails::{Footprints, Trails};
