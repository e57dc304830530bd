use glam::DVec2;
use gravity_toy::scenes::dots::flight::{Outcome, path};
use gravity_toy::scenes::dots::game::{Game, Mode};
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::round::{Phase, Round};
use gravity_toy::scenes::dots::stars::star_rating;

pub const SPOT: DVec2 = DVec2::new(400.0, 300.0);
/// Out of reach of every stored solution's path.
const CORNER: DVec2 = DVec2::new(1200.0, 800.0);

pub fn on_level(number: usize) -> Game {
    let mut game = Game::new(1);
    game.load_level(&LEVELS[number - 1]);
    game
}

pub fn solved(number: usize) -> Game {
    let mut game = on_level(number);
    for &spot in &LEVELS[number - 1].solution {
        game.place_well(spot).unwrap();
    }
    game
}

pub fn round(game: &Game) -> &Round {
    game.round().unwrap()
}

pub fn fly(game: &mut Game) -> Outcome {
    assert!(game.launch_particle());
    while round(game).is_flying() {
        game.step();
    }
    round(game).outcome().unwrap()
}

fn masses(game: &Game) -> Vec<f64> {
    let wells = round(game).layout.wells();
    wells.iter().map(|well| well.mass).collect()
}

#[test]
fn a_new_game_is_at_the_level_select_and_takes_no_moves() {
    let mut game = Game::new(1);
    assert_eq!((game.mode(), game.muted), (Mode::Select, false));
    assert!(game.sparks.is_empty());
    assert!(LEVELS.iter().all(|level| game.stars.best(level) == 0));
    assert_eq!(game.place_well(SPOT), None);
    assert!(!game.launch_particle());
    game.reset_level(false);
    assert!(game.round().is_none());
}

#[test]
fn loading_placing_removing_launching_and_resetting() {
    let mut game = on_level(1);
    assert_eq!(game.mode(), Mode::Playing);
    assert_eq!((round(&game).level().number, round(&game).attempts), (1, 1));

    let id = game.place_well(SPOT).unwrap();
    assert_eq!(round(&game).layout.wells()[0].position, SPOT);
    assert_eq!(masses(&game), [0.5]);
    assert!(game.remove_well(id) && !game.remove_well(id));
    assert!(masses(&game).is_empty());

    assert_ne!(game.place_well(SPOT), Some(id));
    game.launch_particle();
    let Phase::Flying(flight) = round(&game).phase else {
        panic!("not launched");
    };
    assert_eq!(flight.dot.to_row(), [32.0, 400.0, 400.0, 0.0, 0.0, 8.0]);

    game.reset_level(false);
    assert_eq!(
        (round(&game).phase, round(&game).attempts),
        (Phase::Aiming, 2)
    );
    assert!(masses(&game).is_empty());
}

#[test]
fn wells_get_the_levels_masses_until_they_run_out() {
    for (number, expected) in [(1, &[0.5][..]), (3, &[0.5, 1.0]), (6, &[0.5, 1.0, 2.0])] {
        let mut game = on_level(number);
        while game.place_well(SPOT).is_some() {}
        assert_eq!(masses(&game), expected);
    }
}

#[test]
fn a_removed_well_is_the_next_handed_out_and_the_others_keep_their_mass() {
    let mut game = solved(6);
    game.remove_well(round(&game).layout.placed()[1].id);
    assert_eq!(masses(&game), [0.5, 2.0]);
    game.place_well(SPOT);
    assert_eq!(masses(&game), [0.5, 1.0, 2.0]);
}

#[test]
fn wells_stay_on_the_field() {
    let mut game = on_level(2);
    for outside in [-SPOT, CORNER + 0.1, DVec2::NAN] {
        assert_eq!(game.place_well(outside), None);
    }
    let id = game.place_well(SPOT).unwrap();
    game.move_well(id, CORNER * 2.0);
    assert_eq!(round(&game).layout.wells()[0].position, CORNER);
}

#[test]
fn nothing_changes_during_a_flight_or_after_a_win() {
    let mut game = solved(2);
    let id = round(&game).layout.placed()[0].id;
    game.launch_particle();
    for (steps, mode) in [(10, Mode::Playing), (300, Mode::Complete)] {
        (0..steps).for_each(|_| game.step());
        let before = round(&game).clone();
        assert_eq!(game.place_well(SPOT), None);
        assert!(!game.remove_well(id) && !game.move_well(id, SPOT) && !game.launch_particle());
        assert_eq!((round(&game), game.mode()), (&before, mode));
    }
}

#[test]
fn stars_follow_par() {
    let ratings = [(0, 1), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3)];
    assert_eq!(
        ratings.map(|(used, par)| star_rating(used, par)),
        [3, 3, 2, 1, 2, 3]
    );
}

#[test]
fn every_level_is_won_with_three_stars_along_the_solvers_path() {
    for (level, number) in LEVELS.iter().zip(1..) {
        let mut game = solved(number);
        assert_eq!(fly(&mut game), Outcome::Target);
        assert_eq!((game.mode(), game.stars.best(level)), (Mode::Complete, 3));
        assert_eq!(round(&game).ghost, path(level, &level.solution_wells()));
        let events: Vec<_> = game.events.drain().map(|event| event.name).collect();
        assert!(events.ends_with(&["place", "launch", "complete"]));
    }
}

#[test]
fn best_stars_rise_and_never_fall() {
    let mut game = on_level(2);
    for (spare_wells, rating, best) in [(2, 1, 1), (1, 2, 2), (2, 1, 2), (0, 3, 3), (1, 2, 3)] {
        game.reset_level(false);
        game.place_well(LEVELS[1].solution[0]);
        for _ in 0..spare_wells {
            game.place_well(CORNER);
        }
        fly(&mut game);
        assert_eq!(round(&game).rating(), Some(rating));
        assert_eq!(game.stars.best(&LEVELS[1]), best);
    }
}

#[test]
fn a_miss_keeps_the_wells_leaves_a_ghost_and_counts_once() {
    let mut game = on_level(4);
    let id = game.place_well(CORNER).unwrap();
    assert_eq!(fly(&mut game), Outcome::Wall);
    assert_eq!((masses(&game).len(), round(&game).attempts), (1, 1));
    game.move_well(id, CORNER - 1.0);
    game.move_well(id, CORNER - 2.0);
    let end = round(&game).ghost.last().unwrap();
    assert!(end.abs_diff_eq(DVec2::new(592.0, 400.0), 1e-9));
    fly(&mut game);
    assert_eq!(round(&game).attempts, 2);
    game.reset_level(true);
    assert_eq!((masses(&game).len(), round(&game).attempts), (1, 3));
}

#[test]
fn hints_come_after_three_misses_one_well_at_a_time() {
    let mut game = on_level(4);
    for _ in 0..3 {
        assert!(!game.show_hint());
        fly(&mut game);
    }
    assert!(game.show_hint() && game.show_hint() && !game.show_hint());
    assert!(round(&game).hinted().eq(LEVELS[3].solution_wells()));
    game.load_level(&LEVELS[4]);
    assert!(!game.show_hint());
}

#[test]
fn the_preview_is_the_true_path_and_stops_soon_after_the_last_well() {
    assert_eq!(round(&on_level(2)).layout.preview().len(), 37);
    for number in [2, 3] {
        let layout = round(&solved(number)).layout.clone();
        let (preview, wells) = (layout.preview(), layout.wells());
        assert!(path(&*layout.level, &wells).starts_with(&preview));
        let end = *preview.last().unwrap();
        assert!((150.0..250.0).contains(&end.distance(wells[0].position)));
        assert!(end.distance(layout.level.target) > 100.0);
    }
}

#[test]
fn a_visit_to_the_levels_keeps_wells_hints_and_misses() {
    let mut game = on_level(4);
    game.place_well(CORNER);
    (0..3).for_each(|_| _ = fly(&mut game));
    game.show_hint();
    let left = round(&game).clone();
    game.show_levels();
    game.resume_level(&LEVELS[1]);
    assert!(masses(&game).is_empty());
    game.resume_level(&LEVELS[3]);
    assert_eq!(round(&game), &left);

    game.load_level(&LEVELS[3]);
    assert_eq!((round(&game).misses, masses(&game).len()), (0, 0));
}

#[test]
fn a_level_left_in_flight_or_won_waits_to_be_launched() {
    for steps in [10, 300] {
        let mut game = solved(2);
        game.launch_particle();
        (0..steps).for_each(|_| game.step());
        game.show_levels();
        game.resume_level(&LEVELS[1]);
        assert_eq!(
            (round(&game).phase, masses(&game).len()),
            (Phase::Aiming, 1)
        );
    }
}

#[test]
fn resets_are_attempts_but_not_launches() {
    let mut game = on_level(1);
    (0..3).for_each(|_| game.reset_level(false));
    fly(&mut game);
    assert_eq!((round(&game).attempts, round(&game).launches), (4, 1));
}

#[test]
fn the_ending_comes_whenever_it_is_earned() {
    let mut game = Game::new(1);
    let mut win = |number: usize, spare: usize| {
        game.load_level(&LEVELS[number - 1]);
        let spares = std::iter::repeat_n(&CORNER, spare);
        for &spot in LEVELS[number - 1].solution.iter().chain(spares) {
            game.place_well(spot);
        }
        fly(&mut game);
        round(&game).is_ending
    };
    assert!([7, 6, 5, 4, 3, 1].iter().all(|&number| !win(number, 0)));
    assert!(win(2, 1), "the last level to be won");
    assert!(!win(3, 0), "a replay");
    assert!(win(2, 0), "the last star");
    assert!(win(7, 0), "the last level");
}
