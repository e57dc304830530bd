use super::editor::{BEND, change, editing, level, stroke};
use super::game::{SPOT, on_level, round, solved};
use super::scene::{apply, drag, launch, places, playing, tap};
use glam::DVec2;
use gravity_toy::runtime::{Gesture, Player, Undo};
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::game::Mode;
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::moves::Move;

/// Undoes and redoes each of `actions`, all of which change the document.
fn assert_each_is_one_step(player: &mut Player<Dots>, actions: &[fn(&mut Player<Dots>)]) {
    let mut documents = vec![player.document()];
    for action in actions {
        action(player);
        assert_ne!(documents.last(), Some(&player.document()));
        documents.push(player.document());
    }
    for document in documents.iter().rev().skip(1) {
        assert!(player.scene_mut().undo());
        assert_eq!(&player.document(), document);
    }
    assert!(!player.scene_mut().undo());
    for document in &documents[1..] {
        assert!(player.scene_mut().redo());
        assert_eq!(&player.document(), document);
    }
}

#[test]
fn every_move_in_play_and_opening_a_document_can_be_undone() {
    assert_each_is_one_step(
        &mut playing(on_level(4)),
        &[
            |player| drag(player, SPOT, DVec2::X * 50.0, 400.0),
            |player| tap(player, SPOT * 2.0),
            |player| drag(player, SPOT * 2.0, DVec2::Y * 50.0, 400.0),
            |player| tap(player, SPOT + DVec2::X * 50.0),
            |player| player.load(BEND).unwrap(),
            |player| player.load(&playing(solved(4)).save()).unwrap(),
            |player| _ = apply(player, Move::Reset),
        ],
    );
}

#[test]
fn every_edit_can_be_undone() {
    let mut player = editing(BEND);
    player.scene_mut().clear_undo();
    assert_each_is_one_step(
        &mut player,
        &[
            |player| tap(player, SPOT),
            |player| stroke(player, (600.0, 300.0), (700.0, 500.0)),
            |player| stroke(player, (650.0, 400.0), (850.0, 400.0)),
            |player| _ = change(player, r#"{"wellMasses": [2]}"#),
            |player| {
                [r#"{"title": "A"}"#, r#"{"title": "Ab"}"#]
                    .into_iter()
                    .for_each(|text| _ = change(player, text))
            },
            |player| tap(player, DVec2::new(850.0, 400.0)),
        ],
    );
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut player = playing(solved(2));
    player.gesture(|gesture| gesture.down(1, SPOT, 0.0, false));
    player.gesture(Gesture::cancel);
    apply(&mut player, Move::Retry);
    assert!(!player.scene_mut().undo());
}

#[test]
fn undo_takes_back_no_miss_hint_or_star() {
    let mut player = playing(on_level(2));
    launch(&mut player, 3);
    tap(&mut player, LEVELS[1].solution[0]);
    apply(&mut player, Move::Hint);
    launch(&mut player, 1);
    player.scene_mut().undo();
    let game = player.scene().game();
    assert_eq!((game.mode(), places(&player)), (Mode::Playing, vec![]));
    assert_eq!(
        (
            round(game).misses,
            round(game).hints,
            game.stars.best(&LEVELS[1])
        ),
        (3, 1, 3)
    );
}

#[test]
fn undoing_an_edit_brings_back_the_editor_and_the_win_that_it_had_spoilt() {
    let mut player = editing(BEND);
    apply(&mut player, Move::Solve);
    let won = level(&player).clone();
    stroke(&mut player, (100.0, 0.0), (120.0, 800.0));
    apply(&mut player, Move::Try);
    player.scene_mut().undo();
    assert_eq!(
        (level(&player), player.scene().game().mode()),
        (&won, Mode::Editing)
    );
    assert_eq!(player.scene().game().verdict().wells, Some(1));
}
