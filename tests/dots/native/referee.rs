use super::editor::{BEND, change, editing, level, stroke};
use super::game::{SPOT, fly, on_level, round};
use super::scene::{apply, launch, picture, playing};
use glam::DVec2;
use gravity_toy::runtime::{Deadline, Gesture, Player, Purpose};
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::flight::Outcome;
use gravity_toy::scenes::dots::game::Game;
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::moves::Move;
use gravity_toy::scenes::dots::model::referee::Verdict;
use gravity_toy::scenes::dots::model::solver::{ROBUST, SLIP, robustness};
use std::cell::Cell;

const SEALED: &str =
    r#"{"wellMasses": [1], "walls": [{"x": 300, "y": -100, "width": 20, "height": 1000}]}"#;

fn found(wells: usize, is_robust: bool) -> Verdict {
    Verdict {
        is_searching: false,
        wells: Some(wells),
        is_robust,
    }
}

/// A copy of a stock level in the editor, of which nothing is known.
fn remade(number: usize) -> Player<Dots> {
    editing(&playing(on_level(number)).document())
}

/// Runs frames until none is wanted. Gives how many there were, and how many were drawn.
fn run(player: &mut Player<Dots>, deadline: impl Fn() -> Deadline) -> (u32, u32) {
    let (mut frames, mut drawn) = (0, 0);
    while player.tick(f64::from(frames) * 16.0, &deadline()) {
        frames += 1;
        if player.is_stale() {
            picture(player);
            drawn += 1;
        }
    }
    (frames, drawn)
}

thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

/// Each reading is a quarter of a millisecond later.
fn slow_clock() -> f64 {
    NOW.replace(NOW.get() + 0.25)
}

#[test]
fn the_solver_works_in_frames_that_draw_nothing_and_finds_the_same_at_any_speed() {
    let [mut quick, mut slow] = [(); 2].map(|_| remade(4));
    assert_eq!(
        (level(&quick).par(), quick.scene().game().verdict().wells),
        (3, None)
    );
    let (few, _) = run(&mut quick, || Deadline::NONE);
    let (many, drawn) = run(&mut slow, || Deadline::after(11.0, slow_clock));
    assert!(many > 20 * few && drawn < 8, "{few}, {many} and {drawn}");
    assert!(
        NOW.get() / f64::from(many) <= 1.5,
        "ms a frame, with the test's own reading"
    );
    assert_eq!(level(&quick), level(&slow));
    assert_eq!(
        (slow.scene().game().verdict(), level(&slow).par()),
        (found(2, true), 2)
    );
}

#[test]
fn the_solver_leaves_a_drag_and_a_flight_their_whole_frames() {
    let mut player = remade(7);
    player.gesture(|gesture| gesture.down(1, SPOT, 0.0, false));
    (0..20).for_each(|frame| _ = player.tick(f64::from(frame) * 16.0, &Deadline::NONE));
    player.gesture(Gesture::cancel);
    apply(&mut player, Move::Try);
    apply(&mut player, Move::Launch);
    (20..40).for_each(|frame| _ = player.tick(f64::from(frame) * 16.0, &Deadline::NONE));
    assert_eq!(player.scene().game().search_progress(), Some(0.0));
    assert!(round(player.scene().game()).flown.len() > 15);
}

#[test]
fn an_edit_forgets_the_verdict_but_a_new_title_does_not() {
    let mut player = editing(BEND);
    apply(&mut player, Move::Solve);
    change(&mut player, r#"{"title": "Bend"}"#);
    assert_eq!(
        (player.scene().game().verdict(), level(&player).par()),
        (found(1, true), 1)
    );
    assert_eq!(level(&player).title.get("en"), "Bend");
    stroke(&mut player, (600.0, 100.0), (640.0, 600.0));
    let verdict = player.scene().game().verdict();
    assert_eq!(
        (verdict.is_searching, verdict.wells, level(&player).par()),
        (true, None, 3)
    );
}

#[test]
fn a_sealed_target_ends_as_none_found_and_a_straight_shot_as_no_wells() {
    let mut player = editing(SEALED);
    apply(&mut player, Move::Solve);
    assert_eq!(player.scene().game().verdict(), Verdict::default());
    let straight = editing(r#"{"targetPosition": {"x": 900, "y": 400}}"#);
    assert_eq!(
        (straight.scene().game().verdict(), level(&straight).par()),
        (found(0, true), 1)
    );
}

#[test]
fn the_makers_robust_win_sets_par_before_the_solver_has_one_and_idle_wells_do_not_count() {
    let game = &mut remade(4).scene().game().clone();
    game.try_level();
    for &spot in LEVELS[3]
        .solution
        .iter()
        .chain(&[DVec2::new(1200.0, 800.0)])
    {
        game.place_well(spot);
    }
    assert_eq!(fly(game), Outcome::Target);
    assert_eq!(game.verdict().wells, Some(2));
    game.search(500);
    assert!(game.verdict().is_robust);
    assert_eq!(
        (round(game).level().par(), &round(game).level().solution),
        (2, &LEVELS[3].solution)
    );
}

#[test]
fn a_lucky_win_does_not_lower_par() {
    let game = &mut remade(7).scene().game().clone();
    game.try_level();
    for spot in [(941.0, 319.0), (932.0, 129.0)] {
        game.place_well(spot.into());
    }
    assert_eq!(fly(game), Outcome::Target);
    assert!(robustness(&LEVELS[6], &round(game).layout.wells(), SLIP, 500) < ROBUST / 2.0);
    game.search(20_000);
    assert_eq!(
        (game.verdict().wells, game.verdict().is_robust),
        (Some(2), false)
    );
    assert_eq!(round(game).level().par(), 3);
}

#[test]
fn a_friend_who_misses_gets_the_solvers_hints_and_the_makers_par() {
    let mut friend = playing(Game::new(1));
    friend
        .load(&BEND.replacen('{', r#"{"par": 2, "#, 1))
        .unwrap();
    assert_eq!(friend.scene().game().search_progress(), None);
    launch(&mut friend, 3);
    run(&mut friend, || Deadline::NONE);
    assert!(apply(&mut friend, Move::Hint));
    friend.restore(&friend.save_for(Purpose::Session)).unwrap();

    let game = &mut friend.scene().game().clone();
    let hint = round(game).hinted().next().unwrap();
    game.place_well_of(hint.mass, hint.position);
    assert_eq!((fly(game), round(game).level().par()), (Outcome::Target, 2));
}

fn behind_a_wall(masses: &str) -> Player<Dots> {
    let wall = r#"{"x": 600, "y": 300, "width": 40, "height": 600}"#;
    let target = r#"{"x": 950, "y": 650}"#;
    editing(&format!(
        r#"{{"targetPosition": {target}, "walls": [{wall}], "wellMasses": {masses}}}"#
    ))
}

#[test]
fn par_does_not_depend_on_the_order_of_the_wells() {
    let [first, others @ ..] = ["[1, 1, 2]", "[1, 2, 1]", "[2, 1, 1]"].map(|masses| {
        let mut player = behind_a_wall(masses);
        apply(&mut player, Move::Solve);
        (level(&player).par(), level(&player).solution_wells())
    });
    assert_eq!(first.0, 2);
    assert_eq!(others, [first.clone(), first]);
}

#[test]
fn a_hint_that_was_shown_stays_while_the_solver_goes_on() {
    let mut maker = behind_a_wall("[2, 1, 1]");
    let mut friend = playing(Game::new(1));
    friend.load(&maker.document()).unwrap();
    apply(&mut maker, Move::Try);
    for player in [maker, friend] {
        let game = &mut player.scene().game().clone();
        (0..3).for_each(|_| _ = fly(game));
        while !game.show_hint() {
            game.search(10);
        }
        let (shown, verdict) = (round(game).level().solution_wells(), game.verdict());
        game.finish_search();
        assert_ne!(game.verdict(), verdict);
        assert_eq!(round(game).level().solution_wells(), shown);
    }
}
