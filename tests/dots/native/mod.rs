mod game;
mod levels;
mod particles;
mod physics;
mod saves;
mod scene;
mod soak;
