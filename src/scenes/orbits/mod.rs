//! Orbits: the solar system and other gravitating bodies, in metres, kilograms and seconds.
//!
//! | Where | What | From [`Orbits`] |
//! |---|---|---|
//! | `scene` | The struct, made of the parts below | |
//! | `model/` | What is simulated, and the actions that change it | [`world`](Orbits::world) |
//! | `view/` | The camera, the overlays and the drawing | [`sight`](Orbits::sight), [`look`](Orbits::look) |
//! | `tools/` | Pointers, editing, burns and journeys | [`edit`](Orbits::edit), [`travel`](Orbits::travel), [`tools`](Orbits::tools) |
//! | `sky/` | What is seen from Earth, and what is coming up | [`search`](Orbits::search) |
//! | `format/` | Documents, saves, other people's files and CSV | [`files`](Orbits::files) |
//! | `lessons/` | One document each | |

mod format;
mod model;
mod scene;
pub mod sky;
mod tools;
mod view;

pub use format::files::Files;
pub use format::import::{Centre, Entry, Import, read_file};
pub use format::table::csv;
pub use model::body_keys::CHANGE_KEYS;
pub use model::catalogue::CATALOGUE;
pub use model::{
    Action, Burn, COLUMNS, Ending, Energy, G_LIMITS, Goal, LESSONS, Label, MAX_BODIES, NamedWorld,
    Newcomer, Orbit, PRESETS, Placement, Revolution, Scales, Setup, ThirdLaw, World, checked_body,
    preset, time_of, time_of_unix_ms, unix_ms,
};
pub use scene::Orbits;
pub use tools::editor::Editor;
pub use tools::forecast::{Forecast, Outlook, Passing};
pub use tools::tool::Tools;
pub use tools::traveller::Traveller;
pub use view::{
    EnergyGraph, Looking, NameSet, Overlay, Projection, ReferenceFrame, Sight, Stargazing, Study,
};
