//! How the scene is seen.
//!
//! | Files | Hold |
//! |---|---|
//! | `camera`, `study` | The run's view: where it looks, and what it marks |
//! | `lookout`, `glide`, `speedometer` | The screen, and what is under way on it |
//! | `sight`, `looking` | Reading all that, and changing it |
//! | `projection`, `reference`, `signposts` | From the scene to the screen |
//! | `picture`, `trails`, `arrows` | One moment, ready for `drawing` and `picking` |

pub mod arrows;
pub mod camera;
pub mod drawing;
pub mod glide;
pub mod looking;
pub mod lookout;
pub mod picking;
pub mod picture;
pub mod projection;
pub mod reference;
pub mod sight;
pub mod signposts;
pub mod speedometer;
pub mod study;
pub mod trails;
