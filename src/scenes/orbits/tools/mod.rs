//! What the user changes the scene with. Here a wish becomes an action of the run.
//!
//! | Files | Hold |
//! |---|---|
//! | `tool`, `aim`, `hold` | What a pointer or a key is doing |
//! | `plan`, `forecast` | A burn that is planned, and where a body will go |
//! | `editor`, `placing`, `making` | Changing the bodies, and what of that belongs to the start |
//! | `traveller`, `mission` | Going to another time, and to the flight in a table |

pub mod aim;
pub mod editor;
pub mod forecast;
pub mod hold;
pub mod making;
pub mod mission;
pub mod placing;
pub mod plan;
pub mod tool;
pub mod traveller;
