//! What is simulated. It is deterministic: only steps and actions change it.
//!
//! | Files | Hold |
//! |---|---|
//! | `world`, `action` | The model of the run, and all that can be done to it |
//! | `bodies`, `journey`, `goal`, `scales` | Its parts |
//! | `newcomer`, `arrivals`, `changes`, `burn`, `body_keys` | How bodies are added and changed |
//! | `notes`, `label`, `labels`, `names`, `named` | Names and colours, which hold at every moment |
//! | `tracks` | What is measured at each step |
//! | `orbit`, `third_law` | Who circles whom |
//! | `setup`, `presets`, `solar`, `waypoint`, `catalogue`, `watchable` | What a scene begins with |
//! | `calendar` | Dates |

pub mod action;
pub mod arrivals;
pub mod bodies;
pub mod body_keys;
pub mod burn;
pub mod calendar;
pub mod catalogue;
pub mod changes;
pub mod goal;
pub mod journey;
pub mod label;
pub mod labels;
pub mod named;
pub mod names;
pub mod newcomer;
pub mod notes;
pub mod orbit;
pub mod presets;
pub mod scales;
pub mod setup;
pub mod solar;
pub mod third_law;
pub mod tracks;
pub mod watchable;
pub mod waypoint;
pub mod world;
