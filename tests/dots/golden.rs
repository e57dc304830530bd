use crate::hash::state_hash;
use gravity_toy::runtime::{Player, Screen};
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::flight::path;
use gravity_toy::scenes::dots::game::Game;
use gravity_toy::scenes::dots::levels::{LEVELS, Level};
use gravity_toy::scenes::dots::model::daily::Day;
use gravity_toy::scenes::dots::model::moves::Move;
use gravity_toy::scenes::dots::model::solver::Search;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_stored_solutions_fly_the_same_bits_everywhere() {
    let paths = LEVELS
        .iter()
        .flat_map(|level| path(level, &level.solution_wells()));
    let values: Vec<_> = paths.flat_map(|point| point.to_array()).collect();
    assert_eq!(state_hash(&values), 12100341772201038598);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_version_1_solution_still_wins_along_the_same_path() {
    let mut player = Player::new(
        Dots::new(Game::new(1), Screen::default()),
        Screen::default(),
    );
    player.restore(include_str!("save-v1.txt")).unwrap();
    player.scene_mut().apply(Move::Launch);
    player.step(300);
    let round = player.scene().game().round().unwrap();
    assert_eq!((round.level().number, round.rating()), (6, Some(3)));
    let values: Vec<_> = round
        .ghost
        .iter()
        .flat_map(|point| point.to_array())
        .collect();
    assert_eq!(state_hash(&values), 3210269721557195725);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_solver_finds_the_same_wells_everywhere() {
    let mut search = Search::new(&LEVELS[3]);
    while !search.is_done() {
        search.advance(&LEVELS[3]);
    }
    let wells = search.best().unwrap().wells.iter();
    let places: Vec<_> = wells.map(|well| well.position.to_array()).collect();
    assert_eq!(places, [[259.0, 336.0], [672.0, 256.0]]);
}

/// Of all that makes up these levels.
pub fn hash_of_days(levels: &[Level]) -> u64 {
    let mut values = Vec::new();
    for level in levels {
        let walls = level.walls.iter().flat_map(|wall| [wall.min, wall.size]);
        let points = walls.chain([level.target]).chain(level.solution.clone());
        values.extend(points.flat_map(|point| point.to_array()));
        values.extend(level.solution_wells().iter().map(|well| well.mass));
        values.extend(&level.masses);
    }
    state_hash(&values)
}

/// People have played these. If this fails, undo the change: do not pin the new value.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_day_has_the_same_level_everywhere_and_in_every_release() {
    let near = (8..=21).map(|date| format!("2027-03-{date:02}"));
    let far = ["0001-01-01", "2028-02-29", "2040-07-01", "9999-12-31"].map(String::from);
    let level = |text: String| Level::of_day(Day::parse(&text).unwrap());
    let levels: Vec<_> = near.chain(far).map(level).collect();
    assert_eq!(hash_of_days(&levels), 6693333551445010798);
}
