use crate::golden::hash_of_days;
use gravity_toy::runtime::{Player, Screen};
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::flight::wins;
use gravity_toy::scenes::dots::format::saves::{daily_document, kept_document, level_in};
use gravity_toy::scenes::dots::game::Game;
use gravity_toy::scenes::dots::levels::Level;
use gravity_toy::scenes::dots::model::daily::Day;
use gravity_toy::scenes::dots::model::moves::Move;
use gravity_toy::scenes::dots::model::solver::{ROBUST, SLIP, Search, robustness};
use std::collections::BTreeSet;

const PARS: [usize; 7] = [1, 1, 2, 2, 2, 3, 3];

fn days_of(year: u32) -> impl Iterator<Item = Day> {
    let dates = (0..=13).flat_map(|month| (0..=32).map(move |date| (month, date)));
    dates.filter_map(move |(month, date)| Day::parse(&format!("{year:04}-{month:02}-{date:02}")))
}

fn weekday(level: &Level) -> usize {
    level.day.unwrap().number() as usize % 7
}

/// The solver's flights until its first win, and the fewest wells with which it wins robustly.
fn solve(level: &Level) -> (u32, Option<usize>) {
    let (mut search, mut flights) = (Search::new(level), 0);
    while !search.is_done() {
        flights += u32::from(search.best().is_none());
        search.advance(level);
    }
    let best = search.best().filter(|best| best.is_robust);
    (flights, best.map(|best| best.wells.len()))
}

#[test]
fn days_follow_the_gregorian_calendar() {
    for (year, length) in [(1900, 365), (2000, 366), (2026, 365), (2028, 366)] {
        let numbers: Vec<_> = days_of(year)
            .chain(days_of(year + 1))
            .map(Day::number)
            .collect();
        assert_eq!(numbers.len(), length + 365);
        assert!(numbers.windows(2).all(|pair| pair[1] == pair[0] + 1));
    }
    // A Sunday, and what JavaScript's Date.parse gives for it.
    let day = Day::parse("2027-03-14").unwrap();
    assert_eq!(
        (day.number() % 7, day.milliseconds()),
        (6, 1_804_982_400_000.0)
    );
    for text in [
        "",
        "2027-3-14",
        "14-03-2027",
        "0000-01-01",
        "2027-03-14T00:00",
        "2027-03-é",
        "+027-03-14",
    ] {
        let error = daily_document(text).unwrap_err();
        assert_eq!(error.message, "date must be a day such as \"2027-03-14\"");
    }
}

#[test]
fn a_year_of_levels_is_sound_varied_and_the_same_as_ever() {
    let levels: Vec<_> = days_of(2027).map(Level::of_day).collect();
    for level in &levels {
        let (wells, day) = (level.solution_wells(), level.day.unwrap().text());
        assert_eq!(
            (level.flaw(), level.par()),
            (None, PARS[weekday(level)]),
            "{day}"
        );
        assert!(wins(level, &level.in_hand_order(&wells).unwrap()), "{day}");
        assert!(robustness(level, &wells, SLIP, 500) >= ROBUST, "{day}");
        assert!(!wins(level, &[]), "{day}");
    }
    let repeats = |pair: &&[Level]| wins(&pair[1], &pair[0].solution_wells());
    let repeats = levels.windows(2).filter(repeats).count();
    assert!(repeats <= 3, "yesterday's wells win on {repeats} days");
    let cell = |level: &Level| (level.target / 100.0).to_array().map(|at| at as u32);
    assert!(levels.iter().map(cell).collect::<BTreeSet<_>>().len() >= 60);
    let walls = |level: &Level| format!("{:?}", level.walls);
    assert_eq!(levels.iter().map(walls).collect::<BTreeSet<_>>().len(), 365);
    // People have played these. If this fails, undo the change: do not pin the new value.
    assert_eq!(hash_of_days(&levels), 17140338759826179870);
}

#[test]
fn the_solver_wins_each_day_of_a_week_unaided_and_seldom_below_par() {
    let week = days_of(2027).skip(3).take(7).map(Level::of_day);
    let saved = week.map(|level| level.par().checked_sub(solve(&level).1.unwrap()).unwrap());
    assert!(saved.sum::<usize>() <= 1);
}

#[test]
#[ignore = "takes a minute or two"]
fn the_solver_finds_a_year_of_weeks_harder_by_the_day() {
    let mut flights = [const { Vec::new() }; 7];
    let (mut below_par, mut unsolved) = ([0; 7], [0; 7]);
    for level in days_of(2027).map(Level::of_day) {
        let (first_win, fewest) = solve(&level);
        flights[weekday(&level)].push(first_win);
        below_par[weekday(&level)] += u32::from(fewest.is_some_and(|wells| wells < level.par()));
        unsolved[weekday(&level)] += u32::from(fewest.is_none_or(|wells| wells > level.par()));
    }
    let medians = flights.map(|mut flights| {
        flights.sort();
        flights[flights.len() / 2]
    });
    println!("Monday to Sunday\nmedian flights to a first win: {medians:?}");
    println!("robust below par: {below_par:?}\nnone robust at par: {unsolved:?}");
    assert!(medians.is_sorted());
    assert!(below_par.iter().chain(&unsolved).sum::<u32>() <= 365 / 10);
}

#[test]
fn a_document_is_a_days_level_only_while_nothing_in_it_is_changed() {
    let text = daily_document("2027-03-10").unwrap();
    let level = level_in(&text).unwrap();
    assert_eq!(level.day, Day::parse("2027-03-10"));
    assert_eq!(level_in(r#"{ "day": "2027-03-10" }"#).as_ref(), Ok(&level));
    for (from, to) in [
        ("\"par\":2", "\"par\":3"),
        ("03-10", "03-11"),
        ("\"day\"", "\"title\":\"Mine\",\"day\""),
    ] {
        let changed = level_in(&text.replace(from, to)).unwrap();
        assert_eq!(
            (changed.day, &changed.solution),
            (None, &level.solution),
            "{to}"
        );
    }
    assert_eq!(
        level_in(r#"{ "day": "2027-02-30" }"#).unwrap_err().code,
        "dots-day"
    );
}

#[test]
fn a_day_is_shared_unsolved_kept_with_its_wells_and_edited_as_a_copy() {
    let mut player = Player::new(
        Dots::new(Game::new(1), Screen::default()),
        Screen::default(),
    );
    player.load(&daily_document("2027-03-10").unwrap()).unwrap();
    let level = player.scene().game().round().unwrap().level().clone();
    player
        .scene_mut()
        .apply(Move::Place(level.solution[0], None));
    let shared = player.document();
    assert!(!shared.contains("solution") && !shared.contains("\"wells\""));

    player
        .load(&kept_document(player.scene().game().round().unwrap()))
        .unwrap();
    let round = player.scene().game().round().unwrap();
    assert_eq!((round.level(), round.layout.placed().len()), (&level, 1));

    player.scene_mut().apply(Move::Edit(5));
    let copy = player.scene().game().draft().unwrap();
    assert!(copy.day.is_none() && copy.plays_like(&level));
}
