mod collisions;
mod containment;
mod drawing;
mod energy;
mod hand;
mod piles;
mod rig;
mod saves;
#[path = "../../support/seeded.rs"]
mod seeded;
mod soak;
mod timeline;
mod user;
