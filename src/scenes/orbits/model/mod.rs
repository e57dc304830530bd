//! What is simulated. It is deterministic: only steps and actions change it.
//!
//! | Files | Hold |
//! |---|---|
//! | `world`, `action` | The model of the run, and all that can be done to it |
//! | `bodies`, `journey`, `goal`, `scales` | Its parts |
//! | `newcomer`, `arrivals`, `changes`, `burn`, `body_keys`, `ephemeris` | How bodies are added and changed |
//! | `notes`, `label`, `labels`, `names`, `named` | Names and colours, which hold at every moment |
//! | `tracks` | What is measured at each step |
//! | `orbit`, `third_law`, `energy` | Who circles whom, and with what energy |
//! | `setup`, `presets`, `solar`, `waypoint`, `catalogue`, `watchable` | What a scene begins with |
//! | `calendar`, `delta_t` | Dates |

mod action;
mod arrivals;
mod bodies;
pub mod body_keys;
mod burn;
mod calendar;
pub mod catalogue;
mod changes;
mod delta_t;
mod energy;
mod ephemeris;
mod goal;
mod journey;
mod label;
mod labels;
mod named;
pub mod names;
mod newcomer;
mod notes;
mod orbit;
mod presets;
mod scales;
mod setup;
pub mod solar;
mod third_law;
mod tracks;
mod watchable;
mod waypoint;
mod world;

pub use action::{Action, DRAG, read_all, write_all};
pub use bodies::{Bodies, TIME_LIMITS, travel};
pub use burn::Burn;
pub use calendar::{DATE_LIMITS, time_by, time_of, time_of_unix_ms, unix_ms};
pub use changes::changed;
pub use delta_t::delta_t;
pub use energy::Energy;
pub use ephemeris::{EPHEMERIS_KEYS, MAX_ROWS, read_ephemeris, write_ephemeris};
pub use goal::Goal;
pub use journey::{Ending, Journey};
pub use label::Label;
pub use labels::Labels;
pub use named::NamedWorld;
pub use newcomer::{Newcomer, Placement};
pub use notes::Notes;
pub use orbit::{
    Orbit, centre_of_interest, conic_about, heavier_primary, hill_radius, strongest_tide,
    with_moons,
};
pub use presets::{LESSONS, PRESETS, inherited_from, origins, preset};
pub use scales::{Pace, Scales};
pub use setup::{COLUMNS, G_LIMITS, MAX_BODIES, Setup, VIEW_LIMITS, checked_body, row_of};
pub use third_law::{Revolution, ThirdLaw};
pub use tracks::{Featured, Leap, Places};
pub use world::{Outset, RECENT_STEPS, WORK_PER_STEP, World};
