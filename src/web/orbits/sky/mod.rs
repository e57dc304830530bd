//! The class's methods for the sky: an `observer`, `searches`, and the `events` that those find.

mod events;
mod observer;
mod searches;
