use glam::DVec2;
use gravity_toy::runtime::{BodyScene, Deadline, Gesture, Scene};
use gravity_toy::scenes::lab::{Edit, Figures, Mode};

use super::user::*;

#[test]
fn drop_mode_lets_go_from_rest_where_the_press_ends() {
    let mut player = player("empty", 1);
    press(&mut player, [100.0, 100.0]);
    release(&mut player, [150.0, 80.0]);
    assert_eq!(
        player.scene().bodies(),
        [150.0, 80.0, 0.0, 0.0, 400.0, 20.0]
    );
}

#[test]
fn fling_mode_shoots_against_the_drag_and_no_faster_than_100() {
    let mut player = player("empty", 1);
    choose(&mut player, |display| display.mode = Mode::Fling);
    press(&mut player, [100.0, 100.0]);
    release(&mut player, [200.0, 60.0]);
    press(&mut player, [300.0, 100.0]);
    release(&mut player, [-5000.0, 100.0]);
    let bodies = player.scene().world().bodies();
    assert_eq!(bodies[0].position, DVec2::splat(100.0));
    assert_eq!(bodies[0].velocity, DVec2::new(-15.0, 6.0));
    assert!(bodies[1].velocity.distance(DVec2::X * 100.0) < 1e-9);
}

#[test]
fn a_cancelled_press_adds_nothing() {
    let mut player = player("empty", 1);
    press(&mut player, [100.0, 100.0]);
    player.gesture(Gesture::cancel);
    release(&mut player, [100.0, 100.0]);
    assert_eq!(player.scene().count(), 0);
}

#[test]
fn a_tap_selects_and_leaves_the_experiment_alone() {
    let (mut tapped, mut alone) = (player("head-on", 1), player("head-on", 1));
    press(&mut tapped, [490.0, 200.0]);
    drag(&mut tapped, [492.0, 200.0]);
    tapped.step(5);
    release(&mut tapped, [492.0, 200.0]);
    alone.step(5);
    assert_eq!(tapped.scene().picture().selected(), Some(1));
    assert_eq!(tapped.scene().world(), alone.scene().world());
}

#[test]
fn a_thrown_circle_keeps_the_speed_of_the_hand_and_that_energy_is_the_users() {
    let mut player = player("empty", 1);
    set(&mut player, "gravity", 0.0).unwrap();
    spawn(&mut player, [100.0, 200.0], [0.0, 0.0], 400.0);
    player.step(1);
    press(&mut player, [100.0, 200.0]);
    for frame in 1..=30 {
        drag(&mut player, [100.0 + 8.0 * f64::from(frame), 200.0]);
        player.step(1);
    }
    release(&mut player, [340.0, 200.0]);
    player.step(3);
    let world = player.scene().world();
    assert!(world.bodies()[0].velocity.distance(DVec2::X * 8.0) < 1e-3);
    assert!((world.reading().books.added - 12_800.0).abs() < 1.0);
    assert_eq!(world.reading().books.lost, 0.0);
}

#[test]
fn a_drag_while_paused_moves_a_circle_and_keeps_its_velocity() {
    let mut player = player("head-on", 1);
    press(&mut player, [495.0, 200.0]);
    drag(&mut player, [405.0, 220.0]);
    release(&mut player, [405.0, 220.0]);
    assert_eq!(player.scene().bodies()[6..10], [400.0, 220.0, -1.0, 0.0]);
}

#[test]
fn an_edit_that_is_refused_changes_nothing() {
    let mut player = player("head-on", 1);
    let before = player.save();
    for (id, mass, code) in [
        (0, 0.0, "argument"),
        (0, f64::NAN, "argument"),
        (0, 90_000.0, "no-room"),
        (7, 100.0, "argument"),
    ] {
        let edit = Edit::from(Figures {
            vx: Some(3.0),
            mass: Some(mass),
            ..Figures::default()
        });
        assert_eq!(
            player.scene_mut().editor().edit(id, edit).unwrap_err().code,
            code
        );
    }
    assert_eq!(player.save(), before);
}

#[test]
fn a_full_box_says_so() {
    let mut player = player("empty", 1);
    let lab = player.scene_mut();
    while (lab
        .editor()
        .spawn(CANVAS / 2.0, DVec2::ZERO, 2500.0)
        .unwrap())
    .is_some()
    {}
    assert_eq!(lab.events().drain().last().unwrap().name, "refused");
}

#[test]
fn slow_motion_takes_the_same_steps_less_often() {
    let (mut slow, mut stepped) = (player("bounce", 1), player("bounce", 1));
    choose(&mut slow, |display| display.speed = 0.125);
    for frame in 0..=288 {
        slow.tick(f64::from(frame) * 1000.0 / 144.0, &Deadline::NONE);
    }
    stepped.step(15);
    assert_eq!(slow.scene().world(), stepped.scene().world());
}

#[test]
fn reset_repeats_the_layout_under_the_laws_in_force() {
    let mut player = player("bounce", 1);
    let start = player.scene().bodies();
    player.step(50);
    set(&mut player, "restitution", 0.0).unwrap();
    player.scene_mut().reset();
    assert_eq!(player.scene().bodies(), start);
    assert_eq!(player.scene().world().laws().restitution, 0.0);
}
