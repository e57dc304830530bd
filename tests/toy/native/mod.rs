mod crowd;
mod documents;
mod drawing;
mod framing;
mod gesture;
mod parity;
#[path = "../../support/persistence.rs"]
mod persistence;
mod physics;
mod pointer;
mod presets;
mod run;
mod saves;
#[path = "../../support/seeded.rs"]
mod seeded;
#[path = "../../support/run.rs"]
mod trial;

use gravity_toy::DVec2;
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Player, Scene, Screen};
use gravity_toy::scenes::toy::{Settings, Toy};
use gravity_toy::view::{Mark, Recording};
use seeded::seeded;

fn at(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}

fn screen(width: f64, height: f64) -> Screen {
    Screen::new(width, height, 1.0).unwrap()
}

fn preset(name: &str, seed: u32, literal_presets: bool) -> Toy {
    let settings = Settings {
        literal_presets,
        ..Settings::default()
    };
    let mut toy = Toy::new(Screen::default(), seed, settings);
    toy.preset(name).unwrap();
    toy
}

/// A Toy of free orbs, each `[x, y, vx, vy, mass]`.
fn toy_of(orbs: &[[f64; 5]]) -> Toy {
    let mut toy = preset("playground", 1, false);
    toy.clear();
    for &[x, y, vx, vy, mass] in orbs {
        toy.spawn(at(x, y), at(vx, vy), mass, false)
            .unwrap()
            .unwrap();
    }
    toy
}

fn run(toy: &mut Toy, steps: u32) {
    (0..steps).for_each(|_| toy.step());
}

fn player(toy: Toy) -> Player<Toy> {
    Player::new(toy, Screen::default())
}

fn marks(player: &mut Player<Toy>) -> Vec<Mark> {
    let mut recording = Recording::default();
    player.draw(&mut recording);
    recording.0
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not {expected} ± {tolerance}"
    );
}
