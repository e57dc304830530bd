mod advice;
mod daily;
mod documents;
mod editor;
mod game;
mod levels;
mod moves;
mod particles;
#[path = "../../support/persistence.rs"]
mod persistence;
mod physics;
mod referee;
mod saves;
mod scene;
#[path = "../../support/seeded.rs"]
mod seeded;
mod soak;
mod undo;
