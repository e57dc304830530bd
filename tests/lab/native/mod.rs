mod books;
mod collisions;
mod containment;
mod documents;
mod drawing;
mod energy;
mod extremes;
mod hand;
mod islands;
mod lessons;
mod mechanics;
#[path = "../../support/persistence.rs"]
mod persistence;
mod piles;
mod problem;
mod reading;
mod rig;
mod run;
mod saves;
#[path = "../../support/seeded.rs"]
mod seeded;
mod setting_up;
mod simultaneous;
mod soak;
mod sticking;
mod timeline;
#[path = "../../support/run.rs"]
mod trial;
mod user;
