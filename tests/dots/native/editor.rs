use super::game::{SPOT, on_level, round, solved};
use super::scene::{apply, drag, keys, picture, places, playing, tap};
use glam::DVec2;
use gravity_toy::runtime::{Gesture, Player, Screen};
use gravity_toy::scenes::dots::game::{Game, Mode};
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::level::{Level, MAX_WALLS};
use gravity_toy::scenes::dots::model::moves::{Destination, Move};
use gravity_toy::scenes::dots::wall::Wall;
use gravity_toy::scenes::dots::{Dots, format};
use gravity_toy::view::{Mark, Theme};

/// Level 2's target, which one well reaches.
pub const BEND: &str = r#"{"targetPosition": {"x": 1000, "y": 180}}"#;
const TARGET: DVec2 = DVec2::new(1000.0, 180.0);

pub fn editing(changes: &str) -> Player<Dots> {
    let mut player = playing(Game::new(1));
    apply(&mut player, Move::Go(Destination::New(1)));
    assert!(change(&mut player, changes));
    player
}

pub fn change(player: &mut Player<Dots>, changes: &str) -> bool {
    let changed = format::level::changed(level(player), changes).unwrap();
    apply(player, Move::Change(changed))
}

pub fn level(player: &Player<Dots>) -> &Level {
    round(player.scene().game()).level()
}

pub fn stroke(player: &mut Player<Dots>, from: (f64, f64), to: (f64, f64)) {
    drag(
        player,
        from.into(),
        DVec2::from(to) - DVec2::from(from),
        400.0,
    );
}

#[test]
fn a_tap_places_the_target_and_a_drag_moves_it() {
    let mut player = editing(BEND);
    drag(&mut player, SPOT + 2.0, DVec2::splat(5.0), 600.0);
    assert_eq!(
        (level(&player).target, level(&player).walls.len()),
        (SPOT, 0)
    );
    drag(&mut player, SPOT + 20.0, DVec2::new(103.0, -48.0), 400.0);
    assert_eq!(level(&player).target, DVec2::new(500.0, 250.0));
    stroke(&mut player, (500.0, 250.0), (2000.0, -500.0));
    assert_eq!(level(&player).target, DVec2::new(1160.0, 40.0));
}

#[test]
fn a_drag_draws_a_wall_another_moves_it_and_a_tap_removes_it() {
    let mut player = editing(BEND);
    stroke(&mut player, (652.0, 498.0), (601.0, 303.0));
    assert_eq!(level(&player).walls, [Wall::new(600.0, 300.0, 50.0, 200.0)]);
    stroke(&mut player, (620.0, 400.0), (520.0, 430.0));
    assert_eq!(level(&player).walls, [Wall::new(500.0, 330.0, 50.0, 200.0)]);
    tap(&mut player, DVec2::new(520.0, 400.0));
    assert_eq!(
        (level(&player).walls.len(), level(&player).target),
        (0, TARGET)
    );
}

#[test]
fn a_straight_stroke_draws_a_thin_wall_that_a_finger_can_take() {
    let mut player = editing(BEND);
    stroke(&mut player, (600.0, 200.0), (600.0, 600.0));
    assert_eq!(level(&player).walls, [Wall::new(590.0, 200.0, 20.0, 400.0)]);
    player.resize(Screen::new(336.0, 504.0, 2.0).unwrap());
    let middle = player.scene().board().to_screen(DVec2::new(600.0, 400.0));
    tap(&mut player, middle + DVec2::Y * 13.0);
    assert_eq!(level(&player).walls, []);
}

#[test]
fn a_wall_runs_on_past_an_edge_for_as_long_as_it_meets_one() {
    let mut player = editing(BEND);
    stroke(&mut player, (600.0, 300.0), (640.0, -30.0));
    assert_eq!(
        level(&player).walls,
        [Wall::new(600.0, -100.0, 40.0, 400.0)]
    );
    stroke(&mut player, (620.0, 100.0), (620.0, 200.0));
    assert_eq!(level(&player).walls, [Wall::new(600.0, 100.0, 40.0, 300.0)]);
    stroke(&mut player, (620.0, 200.0), (620.0, 2000.0));
    assert_eq!(level(&player).walls, [Wall::new(600.0, 500.0, 40.0, 400.0)]);
}

#[test]
fn keys_do_all_that_a_finger_does() {
    let mut player = editing(BEND);
    keys(
        &mut player,
        &["Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"],
    );
    assert_eq!(level(&player).walls, [Wall::new(290.0, 400.0, 20.0, 30.0)]);
    keys(&mut player, &["Enter", "ArrowRight", "Enter"]);
    keys(
        &mut player,
        &["Enter", "ArrowRight", "ArrowRight", "Escape"],
    );
    assert_eq!(level(&player).walls, [Wall::new(300.0, 400.0, 20.0, 30.0)]);
    keys(&mut player, &["ArrowLeft", "ArrowLeft", "Enter", "Enter"]);
    assert_eq!(level(&player).walls, []);
    keys(&mut player, &["Enter", "Enter"]);
    assert_eq!(level(&player).target, DVec2::new(310.0, 430.0));

    keys(&mut player, &["Enter", "ArrowUp"]);
    player.gesture(Gesture::cancel);
    assert_eq!(
        level(&player).target.y,
        420.0,
        "tabbing away keeps the work"
    );
}

#[test]
fn a_cancelled_or_retracted_stroke_changes_nothing() {
    let mut player = editing(BEND);
    let before = level(&player).clone();
    for is_cancelled in [true, false] {
        player.gesture(|gesture| gesture.down(1, SPOT, 0.0, false));
        player.gesture(|gesture| gesture.moved(1, SPOT + 90.0, 50.0));
        if is_cancelled {
            player.gesture(Gesture::cancel);
        }
        player.gesture(|gesture| gesture.up(1, SPOT + 2.0, 100.0));
        assert_eq!(level(&player), &before);
    }
}

#[test]
fn an_edit_that_breaks_a_rule_shows_red_says_why_and_is_dropped() {
    let mut player = editing(BEND);
    stroke(&mut player, (600.0, 300.0), (700.0, 500.0));
    let before = level(&player).clone();
    for (from, to, advice) in [
        ((1000.0, 180.0), (650.0, 400.0), "flaw.buried"),
        ((900.0, 100.0), (1100.0, 300.0), "flaw.buried"),
        ((1000.0, 180.0), (40.0, 400.0), "flaw.start"),
        ((650.0, 400.0), (60.0, 400.0), "flaw.start"),
    ] {
        player.gesture(|gesture| gesture.down(1, from.into(), 0.0, false));
        player.gesture(|gesture| gesture.moved(1, to.into(), 50.0));
        let is_red = |mark: &Mark| match mark {
            Mark::Rect(.., colour) => *colour == Theme::DARK.refusal,
            Mark::Ring(.., pen) => pen.colour == Theme::DARK.refusal,
            _ => false,
        };
        assert!(picture(&mut player).iter().any(is_red));
        assert_eq!(player.scene().advice(), Some(advice));
        player.gesture(|gesture| gesture.up(1, to.into(), 400.0));
        assert_eq!(
            (level(&player), player.scene().advice()),
            (&before, Some(advice))
        );
    }
    tap(&mut player, SPOT);
    assert_eq!(player.scene().advice(), Some("edit"));
}

#[test]
fn one_wall_too_many_is_refused() {
    let mut player = editing(BEND);
    for index in 0..=MAX_WALLS as u32 {
        let (x, y) = (
            f64::from(100 + index % 11 * 60),
            f64::from(100 + index / 11 * 100),
        );
        stroke(&mut player, (x, y), (x, y + 50.0));
    }
    assert_eq!(level(&player).walls.len(), MAX_WALLS);
    assert_eq!(player.scene().advice(), Some("flaw.walls"));
}

#[test]
fn a_level_is_tried_at_once_and_its_wells_wait_for_the_next_try() {
    let mut player = editing(BEND);
    assert!(!apply(&mut player, Move::Launch));
    assert!(apply(&mut player, Move::Try));
    for x in [1.0, 2.0, 2.5] {
        tap(&mut player, SPOT * x);
    }
    assert!(apply(&mut player, Move::Launch));

    apply(&mut player, Move::Edit(2));
    assert_eq!(level(&player).own, Some(1));
    change(&mut player, r#"{"wellMasses": [2, 0.5]}"#);
    apply(&mut player, Move::Try);
    assert_eq!(places(&player), [SPOT, SPOT * 2.0]);
    assert_eq!(round(player.scene().game()).layout.wells()[0].mass, 2.0);
}

#[test]
fn editing_a_stock_level_makes_a_copy_and_leaves_the_original_as_it_was() {
    let mut game = solved(4);
    assert!(!game.change_level(Level::default()) && game.edit_level(9));
    let copy = round(&game).level();
    assert_eq!(
        (game.mode(), copy.number, copy.own),
        (Mode::Editing, 0, Some(9))
    );
    assert!(copy.plays_like(&LEVELS[3]));
    game.resume_level(&LEVELS[3]);
    assert_eq!(round(&game).layout.wells().len(), 2);
    assert!(!change(&mut playing(on_level(4)), BEND));
}
