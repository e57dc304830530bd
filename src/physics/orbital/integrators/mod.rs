//! What moves the bodies of a system, step by step.
//!
//! | File | Job |
//! |---|---|
//! | `run` | One stretch of integration, of the massive bodies and the light ones together |
//! | `light` | Which bodies are too light to attract |
//! | `massive` | The choice between the two integrators for the others |
//! | `collocation/` | Few massive bodies, on one shared step |
//! | `hermite/` | Many massive bodies, and all light ones, each on a step of its own |
//! | `binary` | Undisturbed pairs, which move in closed form |
//! | `encounter` | One body as seen from another, from which steps and contacts follow |
//! | `scratch` | Working memory that is neither cloned nor saved |

mod binary;
mod collocation;
mod encounter;
mod hermite;
pub mod light;
mod massive;
pub mod run;
mod scratch;
