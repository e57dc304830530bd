mod accuracy;
mod encounters;
mod launch;
mod pacing;
mod playing;
mod rewind;
mod saves;
#[path = "../../support/seeded.rs"]
mod seeded;
mod soak;
mod support;
mod universe;
mod view;
