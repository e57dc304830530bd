//! One dot that flies across a field, past fixed wells and walls, towards a target.
//!
//! | File | Job |
//! |---|---|
//! | `field` | The field's size, the launch and the target's radius |
//! | `well` | The force law |
//! | `wall` | Swept contact with an obstacle |
//! | `flight` | The steps of the dot, and how they end |

pub mod field;
pub mod flight;
pub mod wall;
pub mod well;
