mod accuracy;
mod clusters;
mod depth;
mod documents;
mod eclipses;
mod elements;
mod encounters;
mod import;
mod launch;
mod laws;
mod lessons;
mod light;
mod looking_up;
mod making;
mod pacing;
mod periods;
#[path = "../../support/persistence.rs"]
mod persistence;
mod playing;
mod presets;
mod rewind;
mod run;
mod saves;
#[path = "../../support/seeded.rs"]
mod seeded;
mod sky;
mod soak;
mod start;
mod support;
#[path = "../../support/run.rs"]
mod trial;
mod view;
