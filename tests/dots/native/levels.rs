use glam::DVec2;
use gravity_toy::scenes::dots::flight::{Outcome, fly, wins};
use gravity_toy::scenes::dots::levels::{LEVELS, Level};
use gravity_toy::scenes::dots::model::level::MAX_WELLS;
use gravity_toy::scenes::dots::model::solver::{ROBUST, SLIP, Search, robustness};
use gravity_toy::scenes::dots::wall::Wall;

/// The fewest wells that the solver wins with, checked against slips that it has not seen.
fn fewest_robust(level: &Level) -> usize {
    let mut search = Search::new(level);
    while !search.is_done() {
        search.advance(level);
    }
    let best = search.best().unwrap();
    println!("level {}: {best:?}", level.number);
    assert!(best.is_robust && robustness(level, &best.wells, SLIP, 5000) >= ROBUST);
    best.wells.len()
}

#[test]
fn the_documented_facts_hold() {
    let [one, _, three, four, _, six, _] = &*LEVELS;
    assert_eq!(one.target, DVec2::new(1100.0, 400.0));
    assert_eq!((one.par(), one.difficulty), (1, "Tutorial"));
    assert_eq!(one.masses, [0.5]);
    assert_eq!(three.masses, [0.5, 1.0]);
    assert_eq!(four.walls[0], Wall::new(600.0, 250.0, 100.0, 300.0));
    assert_eq!((six.par(), &six.masses[..]), (3, &[0.5, 1.0, 2.0][..]));
    for (level, number) in LEVELS.iter().zip(1..) {
        assert_eq!(Level::get(number.into()), Ok(level));
        assert_eq!(level.number, number);
        assert_eq!(level.walls.is_empty(), number < 4);
        assert!((level.par()..=MAX_WELLS).contains(&level.masses.len()));
        assert!(level.masses.iter().all(|m| [0.5, 1.0, 2.0].contains(m)));
    }
    assert!(LEVELS.is_sorted_by_key(Level::par));
}

#[test]
fn other_level_numbers_are_refused_by_name() {
    for number in [0.0, 8.0, 1.5, -1.0, f64::NAN] {
        assert!(Level::get(number).unwrap_err().message.starts_with("level"));
    }
}

#[test]
fn every_stored_solution_wins_and_survives_a_slip() {
    for level in &*LEVELS {
        let wells = level.solution_wells();
        assert_eq!(fly(level, &wells, |_| ()), Outcome::Target);
        // The second disc holds every slip of up to 3 px along each axis.
        for slip in [SLIP, SLIP * 2.0_f64.sqrt()] {
            let share = robustness(level, &wells, slip, 5000);
            println!("level {}, slip {slip:.1} px: {share}", level.number);
            assert!(share >= ROBUST, "level {}: {share}", level.number);
        }
    }
}

#[test]
fn only_the_tutorial_is_won_without_wells() {
    for level in &*LEVELS {
        assert_eq!(wins(level, &[]), level.number == 1);
    }
}

#[test]
fn the_solver_finds_each_par_unaided_and_nothing_robust_below_it() {
    let fewest = LEVELS.each_ref().map(fewest_robust);
    assert_eq!(fewest, [0, 1, 1, 2, 2, 3, 3]);
    assert_eq!(
        LEVELS.each_ref().map(Level::par),
        fewest.map(|wells| wells.max(1))
    );
}

#[test]
fn the_solver_finds_the_way_round_a_wall_that_stops_at_the_edge() {
    let mut leaky = LEVELS[5].clone();
    leaky.target = DVec2::new(1020.0, 170.0);
    leaky.walls = vec![
        Wall::new(440.0, 320.0, 50.0, 480.0),
        Wall::new(780.0, 0.0, 50.0, 290.0),
    ];
    assert!(fewest_robust(&leaky) <= 2);
}
