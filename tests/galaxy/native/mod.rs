mod additions;
mod backdrop;
mod drawing;
mod impulses;
mod inputs;
#[path = "../../support/persistence.rs"]
mod persistence;
mod playing;
mod presets;
mod run;
mod saves;
#[path = "../../support/seeded.rs"]
mod seeded;
mod solvers;
mod start;
mod swarm;
mod throws;
#[path = "../../support/run.rs"]
mod trial;
mod view;

use gravity_toy::DVec2;
use gravity_toy::physics::nbody::Particle;
use gravity_toy::runtime::run::{Playback, Running};
use gravity_toy::runtime::{BodyScene, Deadline, Input, Player, Scene, Screen};
use gravity_toy::scenes::galaxy::{Colouring, Galaxy, Settings};
use gravity_toy::view::{Mark, Recording};

const PRESETS: [&str; 4] = ["spiral", "collision", "collapse", "ring"];

fn small_screen() -> Screen {
    Screen::new(200.0, 140.0, 1.0).unwrap()
}

fn with_count(count: u32) -> Settings {
    Settings {
        count,
        ..Settings::default()
    }
}

fn preset(name: &str, seed: u32, settings: Settings) -> Player<Galaxy> {
    let mut galaxy = Galaxy::new(small_screen(), seed, settings).unwrap();
    galaxy.preset(name).unwrap();
    Player::new(galaxy, small_screen())
}

fn stars(player: &Player<Galaxy>) -> Vec<Particle> {
    let star = |row: &[f64]| {
        let (position, velocity) = (DVec2::from_slice(row), DVec2::from_slice(&row[2..]));
        Particle::new(position, velocity, row[4], 0)
    };
    player.scene().bodies().chunks(6).map(star).collect()
}

fn is_finite(player: &Player<Galaxy>) -> bool {
    player.scene().bodies().into_iter().all(f64::is_finite)
}

fn marks(player: &mut Player<Galaxy>) -> Vec<Mark> {
    let mut recording = Recording::default();
    player.draw(&mut recording);
    recording.0
}

/// Has always passed, so that a frame does the least work that it can.
fn no_time() -> Deadline {
    Deadline::after(0.0, || 0.0)
}

fn kinetic(stars: &[Particle]) -> f64 {
    let energy = |star: &Particle| 0.5 * star.mass * star.velocity.length_squared();
    stars.iter().map(energy).sum()
}

fn over_pairs(stars: &[Particle], term: impl Fn(DVec2) -> f64) -> f64 {
    let mut total = 0.0;
    for (index, a) in stars.iter().enumerate() {
        for b in &stars[..index] {
            total += a.mass * b.mass * term(b.position - a.position);
        }
    }
    total
}

fn energy(player: &Player<Galaxy>) -> f64 {
    let (stars, law) = (stars(player), player.scene().settings().law());
    kinetic(&stars) + over_pairs(&stars, |offset| law.potential(offset))
}

/// The radius about the centre of mass that holds a `share` of the mass.
fn mass_radius(stars: &[Particle], share: f64) -> f64 {
    let mass: f64 = stars.iter().map(|star| star.mass).sum();
    let centre = stars
        .iter()
        .map(|star| star.position * star.mass)
        .sum::<DVec2>()
        / mass;
    let mut shells: Vec<_> = stars
        .iter()
        .map(|star| (star.position.distance(centre), star.mass))
        .collect();
    shells.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut inside = 0.0;
    let edge = shells.iter().find(|(_, shell)| {
        inside += shell;
        inside >= share * mass
    });
    edge.unwrap().0
}

const FRAME_MS: f64 = 1000.0 / 60.0;

fn drag(player: &mut Player<Galaxy>, from: DVec2, to: DVec2, held_ms: f64) {
    player.gesture(|gesture| gesture.down(1, from, 0.0, false));
    player.gesture(|gesture| gesture.up(1, to, held_ms));
}

fn throw(player: &mut Player<Galaxy>) {
    drag(
        player,
        DVec2::new(40.0, 30.0),
        DVec2::new(70.0, 50.0),
        900.0,
    );
}

fn zoom(player: &mut Player<Galaxy>, shift: DVec2, about: DVec2, factor: f64) {
    player.scene_mut().input(Input::View {
        shift,
        about,
        factor,
    });
}

fn pixels(player: &mut Player<Galaxy>) -> Vec<[u8; 4]> {
    // The first drawing after a resize does not wait for the stars.
    marks(player);
    match &marks(player)[0] {
        Mark::Pixels(rgba, _) => rgba.as_chunks().0.into(),
        other => panic!("drew {other:?}"),
    }
}
