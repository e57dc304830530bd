//! Helpers for tests that play the whole scene.

use glam::DVec2;
use gravity_toy::physics::orbital::Particle;
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Deadline, Player, Scene, Screen, Setting};
use gravity_toy::scenes::orbits::sky::{EventKind, Query};
use gravity_toy::scenes::orbits::{Orbits, Setup};
use gravity_toy::view::{Mark, Recording, Tilt};

pub type Playing = Player<Orbits>;

pub fn playing(preset: &str) -> Playing {
    let mut scene = Orbits::new(Screen::default());
    scene.preset(preset).unwrap();
    Player::new(scene, Screen::default())
}

/// Plays `rows` of `x, y, vx, vy, mass, radius` under G = 1.
pub fn playing_rows(rows: &[[f64; 6]]) -> Playing {
    let (mut player, mut setup) = (playing("lagrange"), Setup::new(1.0));
    rows.iter().for_each(|&row| setup.push("", row));
    player.scene_mut().open_setup(&setup);
    player
}

pub fn set(scene: &mut Orbits, key: &'static str, value: f64) {
    scene.set_property(Setting::new(key, value)).unwrap();
}

pub fn set_tilt(player: &mut Playing, Tilt { tilt, turn }: Tilt) {
    set(player.scene_mut(), "tilt", tilt);
    set(player.scene_mut(), "turn", turn);
}

pub fn marks(player: &mut Playing) -> Vec<Mark> {
    let mut recording = Recording::default();
    player.draw(&mut recording);
    recording.0
}

pub fn time(player: &Playing) -> f64 {
    player.scene().world().system().time()
}

/// Where a body is on screen, while it exists.
pub fn pixel_of(player: &Playing, id: u32) -> Option<DVec2> {
    let body = player.scene().world().system().particle(id)?;
    Some(
        player
            .scene()
            .sight()
            .projection()
            .project(body.position)
            .truncate(),
    )
}

/// Plays a document.
pub fn playing_document(text: &str) -> Playing {
    let mut player = playing("lagrange");
    player.load(text).unwrap();
    player
}

pub fn named(player: &Playing, name: &str) -> Particle {
    let world = player.scene().world();
    world.system().particle(world.id_of(name).unwrap()).unwrap()
}

pub fn event_names(player: &mut Playing) -> Vec<&'static str> {
    let events = player.scene_mut().events().drain();
    events.map(|event| event.name).collect()
}

/// Presses at `from` and moves to `to`, without letting go.
pub fn hold(player: &mut Playing, from: DVec2, to: DVec2) {
    player.gesture(|gesture| gesture.down(1, from, 0.0, false));
    player.gesture(|gesture| gesture.moved(1, to, 0.0));
}

pub fn release(player: &mut Playing, at: DVec2) {
    player.gesture(|gesture| gesture.up(1, at, 0.0));
}

/// A deadline that passes after it has been looked at `looks` times, on any machine.
pub fn after_looks(looks: u32) -> Deadline {
    thread_local!(static LOOKS: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    Deadline::after(looks.into(), || LOOKS.replace(LOOKS.get() + 1.0))
}

/// All that is written on the canvas.
pub fn words(player: &mut Playing) -> Vec<String> {
    let text = |mark| match mark {
        Mark::Text(text, ..) => Some(text),
        _ => None,
    };
    marks(player).into_iter().filter_map(text).collect()
}

/// Asks for eclipses in this `direction` of time.
pub fn eclipses(direction: f64) -> Query {
    Query {
        kind: Some(EventKind::Eclipse),
        direction,
        ..Query::default()
    }
}
