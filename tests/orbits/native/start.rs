//! The start that Reset returns to, undo, and whom the view follows through time.

use super::playing::*;
use gravity_toy::runtime::{BodyScene, Deadline, Purpose, Scene, Undo};

const YEAR: f64 = 365.25 * 86_400.0;

fn launch_beside_earth(player: &mut Playing) -> u32 {
    let earth = &player.scene().bodies()[18..24];
    let row = [
        earth[0] + 1e8,
        earth[1],
        earth[2],
        earth[3] + 2000.0,
        1000.0,
        0.0,
    ];
    player.scene_mut().edit().spawn(row).unwrap().unwrap()
}

#[test]
fn what_is_launched_before_pressing_play_belongs_to_the_start() {
    let mut player = playing("solar-system");
    player.step(10);
    player.set_paused(true);
    launch_beside_earth(&mut player);
    let setup = player.scene().bodies();
    player.set_paused(false);
    player.step(10);
    launch_beside_earth(&mut player);
    player.scene_mut().reset();
    assert_eq!(player.scene().bodies(), setup);
}

#[test]
fn every_action_can_be_undone_and_redone_the_very_first_included() {
    let mut player = playing("solar-system");
    *player.scene_mut().undo_stack() = Default::default();
    let actions: [fn(&mut Playing); 7] = [
        |player| _ = launch_beside_earth(player),
        |player| {
            player.scene_mut().travel().go_to(1e6).unwrap();
            player.step(0);
        },
        |player| {
            (1..5).for_each(|hours| set(player.scene_mut(), "warp", f64::from(hours) * 3600.0))
        },
        |player| player.scene_mut().reset(),
        |player| player.scene_mut().clear(),
        |player| player.scene_mut().preset("lagrange").unwrap(),
        |player| player.load("1\n10\n0 0 0 0 1 sun.gif").unwrap(),
    ];
    let mut moments = Vec::new();
    for action in actions {
        moments.push(player.document());
        action(&mut player);
        player.step(5);
    }
    let end = player.save();
    for moment in moments.iter().rev() {
        assert!(player.scene_mut().undo());
        assert_eq!(&player.document(), moment);
    }
    assert!(!player.scene_mut().undo());
    while player.scene_mut().redo() {}
    assert_eq!(player.save(), end);
}

#[test]
fn flying_away_while_rewound_keeps_the_future() {
    let mut player = playing("solar-system");
    player.step(100);
    player.seek(20, &Deadline::NONE);
    let earth = player.scene().world().system().particles()[3];
    player.scene_mut().look().fly_back(&earth);
    player.set_paused(false);
    for frame in 0..=60 {
        player.tick(f64::from(frame) * 1000.0 / 60.0, &Deadline::NONE);
    }
    assert_eq!(*player.scene_mut().playback().unwrap().span().end(), 100);
    assert_eq!(time(&player), 30.0 * 1440.0, "four hours in a second");
}

#[test]
fn the_view_stays_with_the_primary_before_a_launch_and_the_survivor_after_a_merger() {
    let mut player = playing("solar-system");
    player.step(10);
    let probe = launch_beside_earth(&mut player);
    player.scene_mut().look().follow(probe);
    player.step(10);
    let mut followed_at = |step| {
        player.seek(step, &Deadline::NONE);
        player.scene().sight().following()
    };
    assert_eq!([5, 15].map(&mut followed_at), [Some(3), Some(probe)]);

    let mut player = playing_rows(&[
        [0.0, 0.0, 0.0, 0.0, 2.0, 0.2],
        [1.0, 0.0, 0.0, 0.0, 1.0, 0.1],
    ]);
    player.scene_mut().look().follow(1);
    player.step(600);
    let followed_at = |step| {
        player.seek(step, &Deadline::NONE);
        player.scene().sight().following()
    };
    assert_eq!([600, 0, 600].map(followed_at), [Some(0), Some(1), Some(0)]);
}

#[test]
fn a_link_copied_during_a_jump_opens_at_the_date_asked_for() {
    let mut sender = playing("solar-system");
    sender.scene_mut().travel().go_to(20.0 * YEAR).unwrap();
    sender.tick(0.0, &after_looks(3));
    assert!(sender.progress().is_some());
    let mut reader = playing("lagrange");
    reader.restore(&sender.save_for(Purpose::Link)).unwrap();
    reader.step(0);
    assert_eq!(time(&reader), 20.0 * YEAR);
}

#[test]
fn a_preset_that_was_loaded_as_a_file_can_be_saved() {
    let mut player = playing("lagrange");
    (player.scene_mut()).open_setup(&gravity_toy::scenes::orbits::preset("figure-eight").unwrap());
    let mut copy = playing("lagrange");
    copy.restore(&player.save()).unwrap();
    assert_eq!(copy.scene().bodies(), player.scene().bodies());
}
