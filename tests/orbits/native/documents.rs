//! Documents: dates, elements, the catalogue, and what is refused.

use super::persistence::assert_round_trips;
use super::playing::*;
use super::support::*;
use gravity_toy::physics::orbital::Elements;
use gravity_toy::runtime::{BodyScene, Purpose, Undo};
use gravity_toy::scenes::orbits::{Orbit, time_of};

const LESSON: &str = r#"{ "scene": "orbits", "preset": "solar-system", "date": "2029-04-13T18:00Z",
  "follow": "Earth", "bodies": [
  { "catalogue": "Apophis" },
  { "name": "Station", "mass": 4e5, "orbits": "Earth", "a": 6.78e6, "e": 0, "i": 51.6 } ] }"#;

fn elements_of(player: &Playing, name: &str) -> Elements {
    let system = player.scene().world().system();
    Elements::of(
        &Orbit::of(&named(player, name), &system.massive(), system.g())
            .unwrap()
            .conic,
    )
}

fn solar(keys: &str) -> String {
    format!(r#"{{"preset": "solar-system", {keys}}}"#)
}

#[test]
fn bodies_are_added_to_a_preset_at_its_date() {
    let player = playing_document(LESSON);
    assert_eq!(
        time(&player),
        time_of("2029-04-13T18:00:00.000+00:00").unwrap()
    );
    assert_eq!(
        (player.scene().count(), player.scene().sight().following()),
        (12, Some(EARTH))
    );
    let station = elements_of(&player, "Station");
    assert!(
        (station.semi_major_axis() - 6.78e6).abs() < 0.01
            && (station.inclination - 51.6).abs() < 1e-8
    );
    assert!(
        named(&player, "Apophis")
            .position
            .distance(named(&player, "Earth").position)
            < 1.2e8
    );

    let mut plain = playing("solar-system");
    plain.scene_mut().travel().advance(time(&player)).unwrap();
    let planets = plain.scene().world().system().landed();
    assert_eq!(player.scene().world().system().particles()[..10], planets);
}

#[test]
fn the_moment_and_its_small_forces_survive_a_document_and_a_short_link() {
    let mut original = playing_document(LESSON);
    let start = original.document();
    original.step(7);
    let mut copy = playing("lagrange");
    assert_round_trips(&original, &mut copy);
    assert_eq!(
        copy.scene().world().system().gravity(),
        solar_system().gravity()
    );
    let link = original.save_for(Purpose::Link);
    assert!(link.len() <= 1700, "{}", link.len());
    copy.restore(&link).unwrap();
    copy.scene_mut().reset();
    assert_eq!(copy.document(), start, "the link holds the start too");
}

#[test]
fn dates_are_read_as_people_and_programs_write_them() {
    let moment = time_of("2030-05-01T18:30Z").unwrap();
    for date in [
        "2030-05-01T18:30",
        "2030-05-01 18:30:00",
        "2030-05-01T18:30:00.000Z",
        "2030-05-01T20:30+02:00",
    ] {
        assert_eq!(time_of(date), Ok(moment), "{date}");
    }
    assert_eq!(time_of("2000-01-01"), time_of("2000-01-01T12:00Z"));
    for date in [
        "",
        "2030-02-30",
        "2030-05-01T25:00",
        "1 May 2030",
        "01-05-2030",
        "2030-05-01x",
    ] {
        assert_eq!(time_of(date).unwrap_err().code, "date", "{date}");
    }
}

#[test]
fn now_is_the_moment_of_opening() {
    let mut player = playing("lagrange");
    player.scene_mut().files_mut().set_clock(|| 1.8e12);
    player.load(&solar(r#""date": "now""#)).unwrap();
    assert_eq!(time(&player), time_of("2027-01-15T08:00Z").unwrap());
    let mut copy = playing_document(&player.save_for(Purpose::Session));
    copy.scene_mut().reset();
    assert_eq!(time(&copy), time(&player));
}

#[test]
fn open_and_closed_orbits_read_back_as_they_were_typed() {
    for (keys, q, e) in [
        (r#""a": 2, "e": 0.5, "meanAnomaly": 40"#, 1.0, 0.5),
        (r#""q": 1, "e": 1"#, 1.0, 1.0),
        (r#""a": -2, "e": 3, "meanAnomaly": -500"#, 4.0, 3.0),
        (r#""a": 2, "e": 3"#, 4.0, 3.0),
    ] {
        let comet = format!(
            r#"{{"name": "C", "orbits": "S", "i": 120, "node": 30, "periapsis": 250, {keys}}}"#
        );
        let player = playing_document(&format!(
            r#"{{"G": 1, "bodies": [{{"name": "S", "mass": 1}}, {comet}]}}"#
        ));
        let read = elements_of(&player, "C");
        let numbers = [
            read.periapsis_distance,
            read.eccentricity,
            read.inclination,
            read.node,
            read.argument_of_periapsis,
        ];
        for (ours, typed) in numbers.into_iter().zip([q, e, 120.0, 30.0, 250.0]) {
            assert!((ours - typed).abs() < 1e-9, "{keys}: {read:?}");
        }
    }
}

#[test]
fn a_body_with_an_epoch_is_where_it_would_have_got_to() {
    let body = r#""name": "C", "orbits": "Sun", "q": 1e11, "e": 1.2, "i": 30"#;
    let mut flown = playing_document(&solar(&format!(
        r#""date": "2020-01-01", "bodies": [{{{body}}}]"#
    )));
    flown
        .scene_mut()
        .travel()
        .jump_to(time_of("2023-01-01").unwrap())
        .unwrap();
    let carried = playing_document(&solar(&format!(
        r#""date": "2023-01-01", "bodies": [{{{body}, "epoch": "2020-01-01"}}]"#
    )));
    assert!(
        named(&carried, "C")
            .position
            .distance(named(&flown, "C").position)
            < 1e3
    );
}

#[test]
fn a_pair_of_stars_given_by_elements_stays_in_view() {
    let text =
        r#"{"G": 1, "bodies": [{"name": "A", "mass": 1}, {"mass": 1, "orbits": "A", "a": 1}]}"#;
    assert!(
        momentum(&playing_document(text).scene().world().system().particles()).length() < 1e-15
    );
}

#[test]
fn a_flat_scene_stays_exactly_flat() {
    let mut player = playing("pythagorean");
    player
        .scene_mut()
        .edit()
        .spawn([3.0, 3.0, 0.0, -1.0, 0.0, 0.0])
        .unwrap();
    player.step(1200);
    assert!(!player.document().contains("z\""));
}

#[test]
fn a_script_that_knows_no_z_still_puts_its_satellite_beside_earth() {
    let mut player = playing("solar-system");
    let [x, y, vx, vy, ..] = row(&named(&player, "Earth"));
    player
        .scene_mut()
        .edit()
        .spawn([x + 6.771e6, y, vx, vy + 7672.6, 1000.0, 0.0])
        .unwrap();
    assert!(elements_of(&player, "#10").eccentricity < 1e-4);
}

#[test]
fn a_wrong_document_is_refused_with_its_path() {
    let body = |keys: &str| solar(&format!(r#""bodies": [{{{keys}}}]"#));
    let mut player = playing("lagrange");
    let before = player.save();
    for (text, message) in [
        (solar(r#""date": "13 April""#), "date must be a date"),
        (
            solar(r#""date": "2029-04-13", "time": 0"#),
            "date does not go with time",
        ),
        (solar(r#""time": 1e15"#), "time must be a number from"),
        (
            solar(r#""tilt": 200"#),
            "tilt must be a number from 0 to 180",
        ),
        (
            r#"{"preset": "lagrange", "date": "2029-04-13"}"#.into(),
            "date does not apply",
        ),
        (
            r#"{"G": 1, "bodies": [{"catalogue": "Pluto"}]}"#.into(),
            "bodies[0].catalogue needs the solar system",
        ),
        (
            solar(r#""date": "1977-09-05", "bodies": [{"catalogue": "Voyager 1"}]"#),
            "bodies[0].catalogue is known only from",
        ),
        (
            body(r#""catalogue": "Vulcan""#),
            "bodies[0].catalogue must be one of: Pluto, ",
        ),
        (
            body(r#""catalogue": "Pluto", "x": 1"#),
            "bodies[0].x does not go with catalogue",
        ),
        (
            body(r#""orbits": "Vulcan", "a": 1"#),
            "bodies[0].orbits must be the name",
        ),
        (
            body(r#""orbits": 10, "a": 1"#),
            "bodies[0].orbits must be the name",
        ),
        (body(r#""orbits": "Sun""#), "bodies[0].a is missing"),
        (
            body(r#""mass": 1, "a": 1e11"#),
            "bodies[0].orbits is missing",
        ),
        (
            body(r#""orbits": "Sun", "a": 1e11, "x": 5"#),
            "bodies[0].a does not go with x",
        ),
        (
            body(r#""orbits": "Sun", "a": -1e11, "e": 0.5"#),
            "bodies[0].a must be a number from",
        ),
        (
            body(r#""orbits": "Sun", "a": 1e11, "e": 1"#),
            "bodies[0].a does not go with e = 1",
        ),
        (
            body(r#""orbits": "Sun", "a": 1e11, "meanAnomoly": 1"#),
            "bodies[0].meanAnomoly is not a key",
        ),
        (
            body(r#""orbits": "Sun", "a": 1e11, "mass": -1e31"#),
            "bodies[0].orbits must be a body that attracts",
        ),
        (
            body(r#""orbits": "Mars", "a": 1e7, "plane": "equator""#),
            "bodies[0].plane needs a primary",
        ),
    ] {
        let error = player.load(&text).unwrap_err();
        assert!(error.message.starts_with(message), "{error} for {text}");
    }
    assert_eq!(player.save(), before);
}

#[test]
fn a_body_from_the_catalogue_is_added_once_and_can_be_undone() {
    let mut player = playing_document(&solar(r#""date": "1975-01-01""#));
    let scene = player.scene_mut();
    assert_eq!(
        [0; 2].map(|_| scene.edit().add_from_catalogue("halley")),
        [Ok(Some(10)), Ok(Some(10))]
    );
    assert_eq!(
        scene
            .edit()
            .add_from_catalogue("Voyager 1")
            .unwrap_err()
            .code,
        "catalogue-early"
    );
    assert!(scene.count() == 11 && scene.undo() && scene.count() == 10);
    let error = playing("trappist-1")
        .scene_mut()
        .edit()
        .add_from_catalogue("Pluto")
        .unwrap_err();
    assert_eq!(error.code, "catalogue-sky");
}

#[test]
fn a_low_satellite_and_a_far_date_give_progress_and_can_be_stopped() {
    let mut player = playing_document(LESSON);
    let far = time_of("2110-01-01").unwrap();
    player.scene_mut().travel().jump_to(far).unwrap();
    let first = player.progress().unwrap();
    player.tick(0.0, &after_looks(50));
    assert!((first.next_up()..0.01).contains(&player.progress().unwrap()));
    let reached = time(&player);
    player.scene_mut().travel().stop();
    assert!(player.progress().is_none() && (time(&player) - reached).abs() < 1e-3);
}

#[test]
fn a_document_that_takes_long_to_open_loses_nothing_meanwhile() {
    let text =
        solar(r#""date": "2500-01-01", "follow": "Pluto", "bodies": [{"catalogue": "Pluto"}]"#);
    let [mut ticked, mut stepped, mut stopped] = [0; 3].map(|_| playing_document(&text));
    let mut linked = playing_document(&ticked.save_for(Purpose::Link));
    let mut shown = Vec::new();
    while let Some(progress) = ticked.progress() {
        shown.push(progress);
        ticked.tick(0.0, &after_looks(1000));
    }
    assert!(shown.len() > 5 && shown.is_sorted() && ticked.scene().sight().following() == Some(10));
    for player in [&mut ticked, &mut stepped, &mut linked] {
        player.step(1);
    }
    assert_eq!(
        [stepped.document(), linked.document()],
        [0; 2].map(|_| ticked.document())
    );
    stopped.scene_mut().travel().stop();
    stopped.step(0);
    assert!(stopped.scene().count() == 11 && time(&stopped) < 400.0 * YEAR);
}

#[test]
fn a_document_leaves_out_a_presets_body_once_it_is_at_its_date() {
    let whole = playing_document(r#"{"preset": "solar-system", "date": "2027-01-01"}"#);
    let mut player = playing_document(
        r#"{"preset": "solar-system", "date": "2027-01-01", "without": ["Sun"], "follow": "Earth"}"#,
    );
    assert_eq!(player.scene().bodies(), whole.scene().bodies()[6..]);
    let before = named(&player, "Jupiter");
    player.step(600);
    assert!(named(&player, "Jupiter").velocity.distance(before.velocity) < 0.1);
    let mut reader = playing("lagrange");
    reader.restore(&player.save_for(Purpose::Link)).unwrap();
    reader.scene_mut().reset();
    assert_eq!(
        (reader.scene().count(), named(&reader, "Jupiter")),
        (9, before)
    );
    let error = player.load(r#"{"preset": "trappist-1", "without": ["Sun"]}"#);
    assert!(
        error
            .unwrap_err()
            .message
            .starts_with("without[0] must be the name")
    );
}
