use super::game::{SPOT, fly, on_level, round, solved};
use glam::DVec2;
use gravity_toy::runtime::{Deadline, Gesture, Player, Scene, Screen};
use gravity_toy::scenes::dots::Board;
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::field::FIELD;
use gravity_toy::scenes::dots::flight::Outcome;
use gravity_toy::scenes::dots::game::{Game, Mode};
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::moves::Move;
use gravity_toy::view::{Mark, Recording, Theme};

/// On a screen where a CSS pixel is a pixel of the field.
pub fn playing(game: Game) -> Player<Dots> {
    let screen = Screen::new(FIELD.x, FIELD.y, 1.0).unwrap();
    Player::new(Dots::new(game, screen), screen)
}

pub fn apply(player: &mut Player<Dots>, wanted: Move) -> bool {
    player.scene_mut().apply(wanted)
}

/// Launches the dot this many times, and lets each flight run its course.
pub fn launch(player: &mut Player<Dots>, times: u32) -> Outcome {
    for _ in 0..times {
        assert!(apply(player, Move::Launch));
        while round(player.scene().game()).is_flying() {
            player.step(1);
        }
    }
    round(player.scene().game()).outcome().unwrap()
}

pub fn picture(player: &mut Player<Dots>) -> Vec<Mark> {
    let mut recording = Recording::default();
    player.draw(&mut recording);
    recording.0
}

pub fn drag(player: &mut Player<Dots>, from: DVec2, by: DVec2, ms: f64) {
    player.gesture(|gesture| gesture.down(1, from, 0.0, false));
    player.gesture(|gesture| gesture.moved(1, from + by, ms));
    player.gesture(|gesture| gesture.up(1, from + by, ms));
}

pub fn tap(player: &mut Player<Dots>, at: DVec2) {
    drag(player, at, DVec2::ZERO, 50.0);
}

pub fn places(player: &Player<Dots>) -> Vec<DVec2> {
    let wells = round(player.scene().game()).layout.wells();
    wells.iter().map(|well| well.position).collect()
}

pub fn keys(player: &mut Player<Dots>, names: &[&str]) {
    assert!(names.iter().all(|name| player.key(name, false)));
}

#[test]
fn the_flight_is_the_same_at_any_frame_rate_and_across_a_stall() {
    let mut stepped = solved(7);
    fly(&mut stepped);
    for hertz in [7.0, 30.0, 60.0, 144.0, 240.0] {
        let mut player = playing(solved(7));
        apply(&mut player, Move::Launch);
        let stall = |frame| if frame > 9 { 600_000.0 } else { 0.0 };
        let mut times = (0..5000).map(|frame| f64::from(frame) * 1000.0 / hertz + stall(frame));
        assert!(
            times.any(|now| !player.tick(now, &Deadline::NONE)),
            "never came to rest"
        );
        let game = player.scene().game();
        assert_eq!(game.mode(), Mode::Complete);
        assert_eq!(round(game).ghost, round(&stepped).ghost);
    }
}

#[test]
fn a_game_at_rest_wants_no_frames_and_would_not_change() {
    for mut game in [on_level(2), on_level(4), solved(4)] {
        game.launch_particle();
        let mut player = playing(game);
        assert!((0..600).any(|frame| !player.tick(f64::from(frame) * 16.0, &Deadline::NONE)));
        let resting = picture(&mut player);
        player.tick(1e5, &Deadline::NONE);
        assert!(!player.is_stale());
        player.step(100);
        assert_eq!(picture(&mut player), resting);
    }
}

#[test]
fn the_whole_field_fits_and_turns_upright_on_a_tall_screen() {
    let wide = Board::new(DVec2::new(1000.0, 400.0));
    assert_eq!(wide.to_screen(DVec2::ZERO), DVec2::new(200.0, 0.0));
    assert_eq!(wide.to_screen(FIELD), DVec2::new(800.0, 400.0));
    let tall = Board::new(DVec2::new(400.0, 600.0));
    assert_eq!(tall.to_screen(DVec2::ZERO), DVec2::new(0.0, 600.0));
    assert_eq!(tall.to_screen(FIELD), DVec2::new(400.0, 0.0));
    for board in [wide, tall] {
        assert_eq!(board.to_field(board.to_screen(SPOT)), SPOT);
    }
}

#[test]
fn a_tap_places_a_drag_moves_and_a_tap_removes() {
    let mut player = playing(on_level(2));
    tap(&mut player, SPOT);
    drag(&mut player, SPOT + 10.0, DVec2::splat(50.0), 100.0);
    assert_eq!(places(&player), [SPOT + 50.0]);
    drag(&mut player, SPOT + 50.0, DVec2::splat(2.0), 600.0);
    assert_eq!(places(&player), [SPOT + 52.0], "a slow nudge is no tap");
    drag(&mut player, SPOT + 52.0, DVec2::splat(2.0), 80.0);
    assert_eq!(places(&player), [], "a tap may wobble");
}

#[test]
fn a_well_is_48_css_pixels_wide_to_a_finger() {
    let mut player = playing(on_level(1));
    player.resize(Screen::new(336.0, 504.0, 2.0).unwrap());
    let finger = DVec2::splat(200.0);
    tap(&mut player, finger);
    tap(&mut player, finger + DVec2::X * 25.0);
    let last_event = player.scene_mut().events().drain().last().unwrap();
    assert_eq!((last_event.name, places(&player).len()), ("refused", 1));
    tap(&mut player, finger + DVec2::X * 23.0);
    assert_eq!(places(&player), []);
}

#[test]
fn a_tap_beside_the_field_places_a_well_on_its_edge() {
    let mut player = playing(on_level(2));
    player.resize(Screen::new(1400.0, 800.0, 1.0).unwrap());
    tap(&mut player, DVec2::new(20.0, 300.0));
    assert_eq!(places(&player), [DVec2::new(0.0, 300.0)]);
}

#[test]
fn a_cancelled_pointer_undoes_its_work_but_leaving_by_keyboard_keeps_it() {
    let mut player = playing(on_level(2));
    tap(&mut player, SPOT);
    for start in [SPOT, SPOT * 2.0] {
        player.gesture(|gesture| gesture.down(1, start, 0.0, false));
        player.gesture(|gesture| gesture.moved(1, start + 40.0, 10.0));
        player.gesture(Gesture::cancel);
        assert_eq!(places(&player), [SPOT]);
    }
    player.key("Enter", false);
    player.key("ArrowDown", false);
    player.key("ArrowRight", true);
    player.gesture(Gesture::cancel);
    assert_eq!(places(&player), [SPOT, DVec2::new(301.0, 410.0)]);
}

#[test]
fn a_well_snaps_only_to_a_shown_hint_for_its_own_mass() {
    let hint = LEVELS[3].solution[0];
    let mut player = playing(on_level(4));
    tap(&mut player, hint + 9.0);
    assert_eq!(places(&player), [hint + 9.0]);

    launch(&mut player, 3);
    apply(&mut player, Move::Hint);
    drag(&mut player, hint + 9.0, DVec2::splat(-18.0), 500.0);
    drag(&mut player, SPOT, hint + 9.0 - SPOT, 500.0);
    assert_eq!(places(&player), [hint, hint + 9.0]);
}

#[test]
fn each_well_shows_its_reach_and_its_mass() {
    let marks = picture(&mut playing(solved(6)));
    for (&place, figure) in LEVELS[5].solution.iter().zip(["½", "1", "2"]) {
        let reach = |mark: &Mark| matches!(mark, Mark::Glow(at, 150.0, ..) if *at == place);
        let label = |mark: &Mark| matches!(mark, Mark::Text(text, at, ..) if text == figure && at.x == place.x);
        assert!(marks.iter().any(reach) && marks.iter().any(label));
    }
}

#[test]
fn reduced_motion_leaves_out_the_sparks_and_the_trail_but_not_the_dot() {
    let mut player = playing(on_level(1));
    apply(&mut player, Move::Launch);
    player.step(60);
    let game = player.scene().game();
    let sparks = game.sparks.at(game.time()).len();
    let full = picture(&mut player);
    player.set_reduced_motion(true);
    let calm = picture(&mut player);
    assert_eq!(full.len() - calm.len(), sparks + 1);
    assert!(matches!(calm.last(), Some(Mark::Sphere(at, 8.0, _)) if at.x.round() == 432.0));
}

#[test]
fn a_quick_nudge_of_4_px_moves_a_well() {
    let mut player = playing(on_level(2));
    tap(&mut player, SPOT);
    drag(&mut player, SPOT, DVec2::X * 4.0, 60.0);
    assert_eq!(places(&player), [SPOT + DVec2::X * 4.0]);
}

#[test]
fn escape_during_a_keyboard_move_puts_the_well_back() {
    let mut player = playing(on_level(2));
    keys(&mut player, &["Enter", "ArrowDown", "Escape"]);
    assert_eq!(places(&player), []);
    keys(&mut player, &["Enter", "Enter"]);
    let placed = places(&player);
    keys(&mut player, &["Enter", "ArrowDown", "ArrowLeft"]);
    assert_ne!(places(&player), placed);
    keys(&mut player, &["Escape"]);
    assert_eq!(places(&player), placed);
}

#[test]
fn a_well_dragged_from_the_hand_is_the_one_placed_even_on_top_of_another() {
    let mut player = playing(on_level(6));
    tap(&mut player, SPOT);
    player.scene_mut().choose_well(2.0);
    drag(&mut player, SPOT, DVec2::X * 100.0, 500.0);
    let wells = round(player.scene().game()).layout.wells();
    assert_eq!((wells[0].position, wells[0].mass), (SPOT, 0.5));
    assert_eq!((wells[1].position.x, wells[1].mass), (SPOT.x + 100.0, 2.0));
}

#[test]
fn everything_that_marks_a_place_stands_out_in_both_themes() {
    for theme in [&Theme::DARK, &Theme::LIGHT] {
        let mut player = playing(solved(6));
        player.set_theme(theme);
        let colours = picture(&mut player)
            .into_iter()
            .filter_map(|mark| match mark {
                Mark::Ring(_, _, pen) => Some(pen.colour),
                Mark::Text(.., colour) | Mark::Sphere(.., colour) => Some(colour),
                _ => None,
            });
        let contrasts: Vec<_> = colours
            .map(|colour| colour.contrast(theme.ground))
            .collect();
        assert!(contrasts.len() >= 9 && contrasts.iter().all(|&ratio| ratio >= 4.5));
    }
}
