//! The Toy on its run: undo, saves, and going back and forth in time.

use super::trial::{Trial, moves};
use super::*;
use gravity_toy::runtime::document::css_colour;
use gravity_toy::runtime::run::{Change, Playback};
use gravity_toy::runtime::{Deadline, Framing, Launch, Purpose};
use gravity_toy::scenes::toy::{Action, Role, Space};
use proptest::prelude::*;

fn choose(_: &mut Toy, number: u64) -> Change<Space> {
    let part = |shift: u32| f64::from((number >> shift) as u8);
    let launch = Launch {
        position: at(part(8), part(16)) * 3.1,
        velocity: at(part(24), part(32)) / 99.0,
        mass: part(40),
    };
    match number % 8 {
        0 => Change::Do(Action::Clear),
        1 => Change::Do(Action::Colour(part(8) as u32 % 9, css_colour("teal"))),
        2 => Change::SetUp(Action::Loop),
        kind => Change::Do(Action::Launch(launch, Role::fixed_if(kind == 4))),
    }
}

fn go_to(player: &mut Player<Toy>, step: u64) -> Vec<f64> {
    player.go_to(step, &Deadline::NONE);
    player.scene().bodies()
}

/// Launches an orb that a stage of the usual size loses after 400 steps, and a wider one keeps.
fn launch_outward(player: &mut Player<Toy>) {
    let toy = player.scene_mut();
    (toy.spawn(at(900.0, 20.0), at(2.0, 0.0), 1.0, false)).unwrap();
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_reset_and_saves_lose_nothing(moves in moves()) {
        let new = || player(preset("chaos", 2, true));
        Trial { new, choose, view_keys: &[] }.check(&moves);
    }
}

#[test]
fn a_reset_after_any_save_returns_to_the_preset() {
    let mut sender = player(preset("solar", 1, false));
    let start = sender.scene().bodies();
    launch_outward(&mut sender);
    sender.step(30);
    for purpose in [Purpose::File, Purpose::Link, Purpose::Session] {
        let mut friend = player(toy_of(&[]));
        friend.restore(&sender.save_for(purpose)).unwrap();
        friend.scene_mut().reset();
        assert_eq!(friend.scene().bodies(), start);
    }
}

#[test]
fn every_moment_comes_back_as_it_was_played_across_resizes_and_a_save() {
    let mut played = player(preset("solar", 1, false));
    let mut moments = Vec::new();
    for step in 0..900 {
        match step {
            50 | 400 => launch_outward(&mut played),
            100 => played.resize(screen(2777.0, 333.0)),
            350 => played.resize(screen(500.0, 900.0)),
            _ => {}
        }
        moments.push(played.scene().bodies());
        played.step(1);
    }
    let mut friend = player(toy_of(&[]));
    friend.restore(&played.save()).unwrap();
    for step in [0, 899, 99, 100, 700, 349, 400, 1] {
        for player in [&mut played, &mut friend] {
            assert_eq!(go_to(player, step), moments[step as usize], "{step}");
        }
    }
}

#[test]
fn a_resize_in_the_past_keeps_the_future_and_holds_after_it() {
    let [mut sought, mut played] = [(); 2].map(|_| {
        let mut player = player(preset("solar", 1, false));
        player.step(100);
        launch_outward(&mut player);
        go_to(&mut player, 20);
        player.resize(screen(4000.0, 620.0));
        player
    });
    played.step(680);
    assert_eq!(go_to(&mut sought, 700), played.scene().bodies());
    assert_eq!(sought.scene().count(), 10);
    assert_eq!(sought.scene().run().log().count(), 2);
}

#[test]
fn a_backdrop_is_renewed_on_the_way_to_a_moment_too() {
    let [mut sought, mut played] = [(); 2].map(|_| {
        let mut player = player(preset("chaos", 1, false));
        player.scene_mut().set_framing(Framing {
            backdrop: true,
            ..Framing::default()
        });
        player
    });
    played.step(9000);
    assert_eq!(go_to(&mut sought, 9000), played.scene().bodies());
    assert_eq!(sought.scene().run().span(), 0..=9000);
}
