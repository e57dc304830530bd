//! A body that follows its table.

use super::horizons::{JANUARY_2026, answer};
use super::reading::*;
use crate::native::persistence::assert_round_trips;
use crate::native::playing::*;
use crate::native::support::*;
use glam::DVec3;
use gravity_toy::physics::orbital::{Conic, Row};
use gravity_toy::runtime::document::parse;
use gravity_toy::runtime::{BodyScene, Deadline, Purpose, Undo};
use gravity_toy::scenes::orbits::Burn;

const EARTH_GM: f64 = 3.986_004_355e14;
/// A thirty-second of a day, which a Julian day holds exactly.
const GAP: f64 = 2700.0;

/// An answer with the first `columns` numbers of these states, one every `gap` seconds.
fn table(target: &str, centre: &str, states: &[Conic], gap: f64, columns: usize) -> String {
    let line = |(index, state): (usize, &Conic)| {
        let numbers = [state.offset.to_array(), state.velocity.to_array()].concat();
        let cells = numbers[..columns].iter().map(|n| format!("{:E},", n / 1e3));
        let day = 2_461_041.5 + index as f64 * gap / DAY;
        format!("{day:.9}, A.D.,{}", cells.collect::<String>())
    };
    let names = ["X", "Y", "Z", "VX", "VY", "VZ"][..columns].join(",");
    let rows: Vec<String> = states.iter().enumerate().map(line).collect();
    answer(
        "Output units : KM-S\nReference frame : Ecliptic of J2000.0",
        &format!("JDTDB, Calendar Date (TDB),{names},"),
        &rows.join("\n"),
    )
    .replace("99942 Apophis (2004 MN4)", target)
    .replace("Sun (10)", centre)
}

/// Forty rows about Earth. Before the twentieth its speed is multiplied by `kick`.
fn scout(kick: f64, columns: usize) -> String {
    let mut state = Conic {
        offset: DVec3::X * 4e7,
        velocity: DVec3::new(0.0, 3000.0, 500.0),
        mu: EARTH_GM,
    };
    let next = |index| {
        let now = state;
        state = state.after(0.5 * GAP);
        state.velocity *= if index == 19 { kick } else { 1.0 };
        state = state.after(0.5 * GAP);
        now
    };
    let states: Vec<Conic> = (0..40).map(next).collect();
    table(
        "Scout (spacecraft) (-999)",
        "Earth (399)",
        &states,
        GAP,
        columns,
    )
    .replace("GM= 2.5", "GM= n.a.")
}

fn opened(text: &str) -> Playing {
    let mut player = playing_document(r#"{"preset": "solar-system", "date": "2027-01-02"}"#);
    player
        .scene_mut()
        .add_if_they_belong(text)
        .unwrap()
        .unwrap();
    player
}

fn go_to(player: &mut Playing, to: f64) {
    let span = to - time(player);
    player.scene_mut().travel().advance(span).unwrap();
}

/// How far the scout is from `row` at its time.
fn miss(player: &mut Playing, row: &Row) -> f64 {
    go_to(player, row.time);
    (named(player, "Scout").position - named(player, "Earth").position).distance(row.position)
}

#[test]
fn opening_a_table_goes_to_its_dates_and_shows_the_whole_flight_until_it_is_undone() {
    let text = scout(1.2, 6);
    for player in [opened(&text), playing_document(&text)] {
        let (sight, earth) = (player.scene().sight(), named(&player, "Earth"));
        assert_eq!((time(&player), sight.selected()), (JANUARY_2026, Some(10)));
        let view = sight.projection();
        let pixel = |row: &Row| view.project(earth.position + row.position).truncate();
        assert!(
            (read(&text).entries[0].rows.iter()).all(|row| view.viewport.shows(pixel(row), 0.0))
        );
        assert!(sight.radius() < 2e8);
    }
    let mut player = opened(&text);
    assert!(player.scene_mut().undo());
    let scene = player.scene();
    assert_eq!(
        (
            scene.count(),
            scene.sight().following(),
            scene.world().warp()
        ),
        (10, None, DAY)
    );
}

#[test]
fn it_passes_through_every_row_both_ways_and_leaves_the_planets_alone() {
    let text = scout(1.2, 6);
    let (mut player, mut empty, rows) =
        (opened(&text), opened(&text), &read(&text).entries[0].rows);
    empty.scene_mut().remove(10).unwrap();
    for row in rows {
        assert!(miss(&mut player, row) < 1e-3);
    }
    go_to(&mut empty, rows[39].time);
    assert_eq!(named(&player, "Moon"), named(&empty, "Moon"));
    go_to(&mut player, rows[39].time + DAY);
    for row in rows.iter().rev() {
        assert!(miss(&mut player, row) < 1e-3);
    }
}

#[test]
fn its_path_has_the_same_bits_at_any_speed_in_a_replay_and_from_a_save() {
    let played = |warp: f64, steps: u32| {
        let mut player = opened(&scout(1.2, 6));
        set(player.scene_mut(), "warp", warp);
        player.step(steps);
        player
    };
    let (mut slow, fast) = (played(60_000.0, 80), played(2_400_000.0, 2));
    let end = slow.scene().bodies();
    assert_eq!(end, fast.scene().bodies());
    assert_round_trips(&slow, &mut playing("lagrange"));
    for step in [3, 80] {
        slow.seek(step, &Deadline::NONE);
    }
    assert_eq!(slow.scene().bodies(), end);
    for purpose in [Purpose::File, Purpose::Link, Purpose::Session] {
        let mut copy = playing_document(&slow.save_for(purpose));
        copy.scene_mut().reset();
        copy.step(80);
        assert_eq!(copy.scene().bodies(), end, "{purpose:?}");
    }
}

#[test]
fn a_change_frees_it_and_says_so_and_a_new_name_does_not() {
    let text = scout(1.2, 6);
    let (mut player, last) = (opened(&text), read(&text).entries[0].rows[39]);
    let change = |player: &mut Playing, keys| {
        player
            .scene_mut()
            .edit()
            .change(10, &parse(keys).unwrap())
            .unwrap();
    };
    change(&mut player, r#"{"colour": "red"}"#);
    assert!(!event_names(&mut player).contains(&"free"));
    change(&mut player, r#"{"mass": 1000}"#);
    assert_eq!(event_names(&mut player), ["free"]);
    assert!(player.scene_mut().undo());
    let burn = Burn {
        prograde: 1.0,
        ..Burn::default()
    };
    player.scene_mut().burn(10, burn).unwrap();
    assert!(event_names(&mut player).contains(&"free") && miss(&mut player, &last) > 1e7);
    player.scene_mut().reset();
    assert!(miss(&mut player, &last) < 1e-3);
}

#[test]
fn one_that_has_come_down_returns_by_its_table_and_is_replaced_once() {
    let text = scout(0.3, 6);
    let text = text[..text.find("2461042.187").unwrap()].to_owned() + "$$EOE";
    let (mut player, rows) = (opened(&text), &read(&text).entries[0].rows);
    go_to(&mut player, rows[0].time + 2.0 * DAY);
    assert_eq!(player.scene().count(), 10);
    let mut from_document = playing_document(&player.document());
    for player in [&mut player.clone(), &mut from_document] {
        assert!(miss(player, &rows[5]) < 1e-3 && player.scene().count() == 11);
    }
    from_document = playing_document(&player.document());
    for player in [&mut player, &mut from_document] {
        player.scene_mut().add_if_they_belong(&text).unwrap();
        assert!(miss(player, &rows[5]) < 1e-3 && player.scene().count() == 11);
    }
}

#[test]
fn a_table_of_positions_gets_its_velocities_unless_its_rows_are_too_far_apart() {
    let [whole, bare] = [6, 3].map(|columns| read(&scout(1.0, columns)));
    for (known, found) in whole.entries[0].rows.iter().zip(&bare.entries[0].rows) {
        assert!(known.velocity.distance(found.velocity) < 0.01);
    }
    assert_eq!(bare.notes[0].code, "note-velocity");
    let sparse = scout(1.0, 3).replace("Earth (399)", "Jupiter (599)");
    assert_refused(&sparse, "This JPL Horizons table has no VX");
}

/// Jupiter's flattening pulls on Io as 0.06% more mass would.
#[test]
fn a_moon_keeps_its_tables_period_and_takes_its_mass_from_its_planet() {
    let mu: f64 = 1.266_865e17 * 1.000_68;
    let first = Conic {
        offset: DVec3::X * 4.218e8,
        velocity: DVec3::Y * 1.002 * (mu / 4.218e8).sqrt(),
        mu,
    };
    let states = Vec::from_iter((0..8).map(|row| first.after(f64::from(row) * 10.0 * DAY)));
    let text =
        table("Io (501)", "Jupiter (599)", &states, 10.0 * DAY, 6).replace("GM= 2.5", "GM= 5959.9");
    let mut player = opened(&text);
    player.scene_mut().add_if_they_belong(&text).unwrap();
    let mut plain = playing("solar-system");
    for days in [9.9, 69.9, 170.0] {
        go_to(&mut player, JANUARY_2026 + days * DAY);
        go_to(&mut plain, time(&player));
        let ([io, jupiter], whole) = (
            ["Io", "Jupiter"].map(|name| named(&player, name)),
            named(&plain, "Jupiter"),
        );
        let degrees = arcseconds(
            io.position - jupiter.position,
            first.after(days * DAY).offset,
        ) / 3600.0;
        assert!(degrees < 0.3, "{degrees}° after {days} days");
        assert!((jupiter.joined(io).mass / whole.mass - 1.0).abs() < 1e-14);
        assert!(jupiter.joined(io).position.distance(whole.position) < 1e3);
    }
}
