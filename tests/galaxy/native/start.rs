//! Reset and Undo.

use gravity_toy::runtime::Undo;
use gravity_toy::runtime::run::Intent;
use gravity_toy::scenes::galaxy::MAX_RECORDED;

use super::*;

#[test]
fn every_action_can_be_undone_and_redone_to_the_same_bits() {
    let actions: [fn(&mut Player<Galaxy>); 8] = [
        throw,
        |player| drop(player.scene_mut().spawn(DVec2::X, DVec2::Y, 3.0)),
        |player| player.scene_mut().reset(),
        |player| player.scene_mut().clear(),
        |player| player.scene_mut().reseed(9),
        |player| player.scene_mut().preset("ring").unwrap(),
        |player| player.scene_mut().set_count(250.0).unwrap(),
        |player| {
            player
                .load(r#"{ "preset": "collapse", "step": 5 }"#)
                .unwrap()
        },
    ];
    let mut player = preset("collision", 1, with_count(300));
    let mut before = Vec::new();
    for action in actions {
        player.step(7);
        before.push((stars(&player), player.document()));
        action(&mut player);
    }
    let last = stars(&player);
    // More than there are copies of, so the earliest are replayed.
    for expected in before.iter().rev() {
        assert!(player.scene_mut().undo());
        assert!((stars(&player), player.document()) == *expected);
    }
    while player.scene_mut().redo() {}
    assert!(stars(&player) == last);
}

#[test]
fn undoing_a_throw_needs_no_replay_and_leaves_the_view() {
    let mut player = preset("spiral", 1, with_count(300));
    player.step(50);
    throw(&mut player);
    player.step(50);
    player.scene_mut().look_at(DVec2::X, 2.0).unwrap();
    player.scene_mut().undo();
    let galaxy = player.scene();
    assert_eq!(
        (galaxy.progress(), galaxy.steps(), galaxy.count()),
        (None, 50, 300)
    );
    assert_eq!(galaxy.viewport().scale, 2.0);
}

#[test]
fn reset_keeps_a_set_up_and_the_view_and_takes_back_any_later_throw() {
    let mut player = preset("spiral", 1, with_count(300));
    throw(&mut player);
    let set_up = stars(&player);
    for paused in [false, true] {
        player.step(20);
        player.set_paused(paused);
        throw(&mut player);
        player.step(20);
        zoom(&mut player, DVec2::X, DVec2::Y, 3.0);
        let view = player.scene().viewport();
        player.scene_mut().reset();
        assert!(stars(&player) == set_up && player.scene().viewport() == view);
    }
}

#[test]
fn a_script_that_spawns_while_paused_moves_the_start() {
    let mut player = preset("spiral", 1, with_count(300));
    player.step(33);
    player.set_paused(true);
    player.scene_mut().spawn(DVec2::X, DVec2::Y, 3.0).unwrap();
    let set_up = stars(&player);
    player.step(30);
    player.scene_mut().reset();
    assert!(player.scene().progress().is_none() && stars(&player) == set_up);
}

#[test]
fn reset_returns_to_what_was_opened_at_once() {
    let mut player = preset("spiral", 1, with_count(300));
    player
        .load(r#"{ "title": "Late", "step": 41, "view": { "x": 9, "zoom": 2 } }"#)
        .unwrap();
    let opened = (stars(&player), player.document());
    player.step(10);
    player.scene_mut().reset();
    assert_eq!(player.scene().progress(), None);
    assert!((stars(&player), player.document()) == opened);
}

#[test]
fn throws_stay_when_a_page_changes_the_count_and_a_script_gets_the_start() {
    let played = |count| {
        let mut player = preset("spiral", 1, with_count(count));
        for _ in 0..2 {
            player.step(9);
            throw(&mut player);
        }
        player
    };
    let mut player = played(300);
    player.scene_mut().run_mut().intent = Some(Intent::Make);
    player.scene_mut().set_count(150.0).unwrap();
    assert!(stars(&player) == stars(&played(150)));
    player.scene_mut().run_mut().intent = None;
    player.scene_mut().set_count(200.0).unwrap();
    assert_eq!((player.scene().steps(), player.scene().count()), (0, 200));
}

#[test]
fn more_bodies_than_a_document_holds_still_join_and_start_again() {
    let mut player = preset("ring", 1, with_count(10));
    for index in 0..MAX_RECORDED + 5 {
        player
            .scene_mut()
            .spawn(DVec2::X * index as f64, DVec2::ZERO, 1.0)
            .unwrap();
    }
    player.scene_mut().reset();
    assert_eq!(stars(&player).len(), MAX_RECORDED + 15);
}
