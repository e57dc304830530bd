//! Orbits: the solar system and other gravitating bodies, in metres, kilograms and seconds.
//!
//! | Where | What | From [`Orbits`] |
//! |---|---|---|
//! | `scene` | The struct, made of the parts below | |
//! | `model/` | What is simulated, and the actions that change it | [`world`](Orbits::world) |
//! | `view/` | The camera, the overlays and the drawing | [`sight`](Orbits::sight), [`look`](Orbits::look) |
//! | `tools/` | Pointers, editing, burns and journeys | [`edit`](Orbits::edit), [`travel`](Orbits::travel), [`tools`](Orbits::tools) |
//! | `format/` | Documents, saves, other people's files and CSV | [`files`](Orbits::files) |
//! | `lessons/` | One document each | |

mod format;
mod model;
mod scene;
mod tools;
mod view;

pub use format::files::Files;
pub use format::import::{Centre, Entry, Import, read_file};
pub use format::table::csv;
pub use model::action::Action;
pub use model::body_keys::CHANGE_KEYS;
pub use model::burn::Burn;
pub use model::calendar::{time_of, time_of_unix_ms, unix_ms};
pub use model::catalogue::CATALOGUE;
pub use model::goal::Goal;
pub use model::journey::Ending;
pub use model::label::Label;
pub use model::named::NamedWorld;
pub use model::newcomer::{Newcomer, Placement};
pub use model::orbit::Orbit;
pub use model::presets::{LESSONS, PRESETS, preset};
pub use model::scales::Scales;
pub use model::setup::{COLUMNS, G_LIMITS, MAX_BODIES, Setup, checked_body};
pub use model::third_law::{Revolution, ThirdLaw};
pub use model::world::World;
pub use scene::Orbits;
pub use tools::editor::Editor;
pub use tools::tool::Tools;
pub use tools::traveller::Traveller;
pub use view::looking::Looking;
pub use view::projection::Projection;
pub use view::reference::ReferenceFrame;
pub use view::sight::Sight;
pub use view::study::{Overlay, Overlays, Study};
