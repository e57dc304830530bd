//! The scene as text, and back.
//!
//! | Files | Hold |
//! |---|---|
//! | `document`, `working_state`, `version_1` | Our own documents and saves |
//! | `import`, `imported`, `files` | Other people's files: reading them, and fitting them to a scene |
//! | `table` | The bodies as CSV |

pub mod document;
pub mod files;
pub mod import;
pub mod imported;
pub mod table;
pub mod version_1;
pub mod working_state;
