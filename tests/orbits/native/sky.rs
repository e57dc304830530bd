//! The solar system against the true sky.

use super::playing::*;
use super::support::*;
use glam::DVec3;
use gravity_toy::physics::orbital::System;
use gravity_toy::runtime::{BodyScene, Purpose, run::Running};
use gravity_toy::scenes::orbits::{CATALOGUE, Orbit, preset, time_of, unix_ms};

fn system_in(player: &Playing) -> System {
    player.scene().world().system().clone()
}

/// The solar system at `date` with one body from the catalogue, whose id is 10.
fn with(name: &str, date: &str) -> System {
    let bodies = format!(r#"[{{"catalogue": "{name}"}}]"#);
    let text = format!(r#"{{"preset": "solar-system", "date": "{date}", "bodies": {bodies}}}"#);
    system_in(&playing_document(&text))
}

/// The time and the distance at which body 10 passes nearest to `other`, from a first guess.
fn closest_approach(system: &mut System, other: u32, date: &str) -> (f64, f64) {
    let mut time = time_of(date).unwrap();
    for _ in 0..40 {
        run(system, time);
        let body = system
            .particle(10)
            .unwrap()
            .relative_to(&system.particle(other).unwrap());
        time -= body.position.dot(body.velocity) / body.velocity.length_squared();
    }
    (time, offset(system, 10, other).length())
}

/// The worst error of any planet and of the Moon against DE440, in arcseconds.
fn errors_against_de440(start: &System) -> [f64; 2] {
    let (setup, dates) = (preset("solar-system").unwrap(), reference("sky-de440"));
    let (mut system, mut worst) = (start.clone(), [0.0f64; 2]);
    for date in list(&dates["dates"]) {
        run(&mut system, date["time"].as_f64().unwrap());
        for (body, label) in &setup.bodies[1..] {
            let truth: [f64; 3] =
                serde_json::from_value(date["positions"][&label.name].clone()).unwrap();
            let ours = offset(&system, body.id, if body.id == MOON { EARTH } else { SUN });
            let kind = usize::from(body.id == MOON);
            worst[kind] = worst[kind].max(arcseconds(ours, truth.into()));
        }
    }
    worst
}

#[test]
fn the_preset_is_the_reference_model_but_for_the_tide() {
    let (model, system) = (reference("solar-j2000"), solar_system());
    assert_eq!(system.count(), list(&model["bodies"]).len());
    for (body, expected) in system.particles().iter().zip(list(&model["bodies"])) {
        assert_eq!(body.position, vector(expected, ["x", "y", "z"]));
        let fitted = if [EARTH, MOON].contains(&body.id) {
            3.3e-6
        } else {
            0.0
        };
        assert!(body.velocity.distance(vector(expected, ["vx", "vy", "vz"])) <= fitted);
        assert_eq!(
            [body.mass, body.radius],
            ["mass", "radius"].map(|key| expected[key].as_f64().unwrap())
        );
    }
    let (gravity, earth) = (system.gravity(), system.gravity().oblateness.unwrap());
    let numbers = [
        gravity.g,
        gravity.relativity.unwrap().c,
        earth.j2,
        earth.radius,
    ];
    assert_eq!(
        numbers,
        ["G", "c", "earthJ2", "earthJ2Radius"].map(|key| model[key].as_f64().unwrap())
    );
    assert!(list(&model["earthPole"]).iter().eq(&earth.pole.to_array()));
}

#[test]
fn the_planets_and_the_moon_match_de440_from_1900_to_2100() {
    let mut player = playing("solar-system");
    let [planets, moon] = errors_against_de440(&system_in(&player));
    assert!(planets < 0.05 && moon < 0.6, "{planets}″, {moon}″");

    CATALOGUE
        .iter()
        .for_each(|name| drop(player.scene_mut().edit().add_from_catalogue(name)));
    let [planets, moon] = errors_against_de440(&system_in(&player));
    assert!(
        planets < 0.5 && moon < 1.0,
        "with the catalogue: {planets}″, {moon}″"
    );
}

/// From REBOUND 5.2.5's IAS15, with relativity and the flattening added in Python.
#[test]
fn the_moon_is_within_metres_of_another_integrator_of_the_same_model() {
    let (mut setup, model) = (preset("solar-system").unwrap(), reference("solar-j2000"));
    setup.gravity.tide = None;
    for ((body, _), expected) in setup.bodies.iter_mut().zip(list(&model["bodies"])) {
        body.velocity = vector(expected, ["vx", "vy", "vz"]);
    }
    let mut system = system_of(&setup);
    run(&mut system, 25.0 * YEAR);
    let theirs = DVec3::new(131_671_121.6, -357_857_733.0, -31_439_570.0);
    assert!(offset(&system, MOON, EARTH).distance(theirs) < 10.0);
}

#[test]
fn the_waypoint_is_what_running_from_j2000_gives() {
    let (path, mut system) = ("src/scenes/orbits/model/waypoint/2026.txt", solar_system());
    run(&mut system, time_of("2026-01-01").unwrap());
    let lines: Vec<_> = system
        .to_numbers()
        .chunks(4)
        .map(|four| format!("{four:?}").replace(['[', ']'], ""))
        .collect();
    let text = format!("[\n{}\n]\n", lines.join(",\n"));
    if std::env::var_os("RENEW_WAYPOINT").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "run this test with RENEW_WAYPOINT=1"
    );

    let opened = system_in(&playing_document(
        r#"{"preset": "solar-system", "date": "2031-01-01"}"#,
    ));
    run(&mut system, opened.time());
    assert_eq!(opened.particles(), system.landed());
    let [mut opened, mut direct] = [opened, system];
    for system in [&mut opened, &mut direct] {
        run(system, 100.0 * YEAR);
    }
    let miss = offset(&opened, MOON, EARTH).distance(offset(&direct, MOON, EARTH));
    assert!(miss < 100.0, "opening on a date puts the Moon {miss} m off");
}

#[test]
fn every_way_of_starting_again_keeps_the_moon_on_its_path() {
    let mut player = playing_document(r#"{"preset": "solar-system", "date": "2027-01-01"}"#);
    player.step(100);
    let moon_in_2100 = |player: &Playing| {
        let mut system = system_in(player);
        run(&mut system, 100.0 * YEAR);
        offset(&system, MOON, EARTH)
    };
    let (mut restarted, mut set_up) = (player.clone(), player.clone());
    restarted.scene_mut().start_here();
    set_up.set_paused(true);
    set_up
        .scene_mut()
        .edit()
        .spawn([AU, AU, 0.0, 2e4, 0.0, 0.0])
        .unwrap();
    for player in [&mut restarted, &mut set_up] {
        player.scene_mut().reset();
    }
    let link = restarted.save_for(Purpose::Link);
    let opened = [player.document(), player.save_for(Purpose::Link), link]
        .map(|text| playing_document(&text));
    for (way, other) in opened.iter().chain([&restarted, &set_up]).enumerate() {
        let miss = moon_in_2100(other).distance(moon_in_2100(&player));
        assert!(miss < 100.0, "way {way} puts the Moon {miss} m off");
    }
}

/// ΔT is Skyfield 1.55's.
#[test]
fn a_date_has_the_delta_t_of_its_day() {
    let dates = [
        ("-0762-06-07T08:00Z", -86_199_955_200.0, 21_052.0, 100.0),
        ("-000762-06-07", -86_199_940_800.0, 21_052.0, 100.0),
        ("1900-01-01T00:00Z", -2_208_988_800.0, -1.98, 0.4),
        ("1970-01-01T00:00Z", 0.0, 39.93, 0.4),
        ("2026-01-01T00:00Z", 1_767_225_600.0, 69.184, 1e-6),
        ("2100-01-01T00:00Z", 4_102_444_800.0, 95.93, 0.4),
    ];
    for (date, unix, delta_t, tolerance) in dates {
        let time = time_of(date).unwrap();
        assert_eq!(unix_ms(time), 1e3 * unix, "{date}");
        assert!(
            (time - (unix - 946_728_000.0) - delta_t).abs() < tolerance,
            "{date}"
        );
    }
    for date in ["-762-06-07", "-10000-01-01", "-0762-02-29", "-"] {
        assert!(time_of(date).is_err(), "{date}");
    }
}

#[test]
fn the_small_forces_keep_momentum() {
    let mut system = solar_system();
    let (before, moon) = (
        momentum(&system.particles()),
        momentum(&system.particles()[4..5]),
    );
    run(&mut system, 10.0 * YEAR);
    assert!(momentum(&system.particles()).distance(before) < 1e-9 * moon.length());
}

/// Turning round makes the integrator end a step on the spot, at its full order.
#[test]
fn dates_between_steps_are_as_good_as_the_steps() {
    let mut system = solar_system();
    for date in 1..=500 {
        run(&mut system, f64::from(date) * 0.1003 * YEAR);
        let mut landed = system.clone();
        run(&mut landed, system.time().next_down());
        for (exact, shown) in landed.particles().iter().zip(system.particles()) {
            assert!(exact.position.distance(shown.position) < 10.0);
        }
    }
}

#[test]
fn the_catalogue_holds_the_reference_states() {
    for body in list(&reference("small-bodies")["bodies"]) {
        let (name, epoch) = (&body["name"], &body["time"]);
        let text = format!(
            r#"{{"preset": "solar-system", "time": {epoch}, "bodies": [{{"catalogue": {name}}}]}}"#
        );
        let system = system_in(&playing_document(&text));
        let ours = system
            .particle(10)
            .unwrap()
            .relative_to(&system.particle(SUN).unwrap());
        assert!(ours.position.distance(vector(body, ["x", "y", "z"])) < 0.01);
        assert!(ours.velocity.distance(vector(body, ["vx", "vy", "vz"])) < 1e-9);
    }
}

#[test]
fn apophis_passes_earth_at_38_011_km_from_whatever_date_it_is_added() {
    for date in [
        "2000-01-01",
        "2026-01-01",
        "2029-04-13T18:00Z",
        "2031-01-01",
    ] {
        let mut system = with("Apophis", date);
        let (time, distance) = closest_approach(&mut system, EARTH, "2029-04-13T21:00Z");
        assert!(
            (distance - 38_011e3).abs() < 10e3,
            "{distance} m from {date}"
        );
        // The reference gives the minute, in TT.
        assert!((time - (time_of("2029-04-13T21:46Z").unwrap() - 69.184)).abs() < 30.0);
    }
}

#[test]
fn halley_and_voyager_are_where_the_reference_has_them() {
    let mut system = with("Halley", "2061-07-01");
    let (time, distance) = closest_approach(&mut system, SUN, "2061-07-25");
    assert!((time - time_of("2061-07-29").unwrap()).abs() < 0.5 * DAY);
    assert!((distance / AU - 0.593).abs() < 5e-4);
    let distance = offset(&with("Voyager 1", "2026-10-26"), 10, EARTH).length();
    assert!((distance / AU - 172.8).abs() < 0.05);
}

#[test]
fn orbits_read_as_in_an_almanac_all_year() {
    let mut system = solar_system();
    // Index, days, eccentricity and inclination.
    let almanac = [
        (1, 87.969, 0.2056, 7.005),
        (3, 365.256, 0.0167, 0.0),
        (9, 60_190.0, 0.009, 1.77),
    ];
    for week in 0..52 {
        run(&mut system, f64::from(week) * YEAR / 52.0);
        let particles = system.particles();
        let orbit = |index: usize| Orbit::of(&particles[index], &particles, system.g());
        for (index, days, eccentricity, inclination) in almanac {
            let orbit = orbit(index).unwrap();
            assert!(orbit.is_steady() && orbit.primary.id == SUN);
            assert!((orbit.conic.period().unwrap() / DAY / days - 1.0).abs() < 5e-4);
            assert!((orbit.conic.eccentricity().length() - eccentricity).abs() < 1e-3);
            assert!((orbit.conic.inclination() - inclination).abs() < 0.005);
        }
        assert!(orbit(0).is_none());
        assert!(orbit(4).is_some_and(|moon| moon.is_steady() && moon.primary.id == EARTH));
    }
}

/// The node of a low orbit goes back by 1.5 n J₂ (R/a)² cos i: five degrees a day for this one.
#[test]
fn earths_flattening_turns_a_stations_orbit() {
    let station = r#"{"name": "S", "orbits": "Earth", "a": 6.78e6, "i": 51.6, "plane": "equator"}"#;
    let mut system = system_in(&playing_document(&format!(
        r#"{{"preset": "solar-system", "bodies": [{station}]}}"#
    )));
    run(&mut system, 10.0 * DAY);
    let orbit = Orbit::of(&system.particle(10).unwrap(), &system.massive(), system.g()).unwrap();
    let conic = orbit
        .conic
        .against(system.gravity().oblateness.unwrap().axes());
    let node = DVec3::Z.cross(conic.angular_momentum());
    assert!(
        (libm::atan2(node.y, node.x).to_degrees() + 50.0).abs() < 0.4,
        "{node}"
    );
    assert!((conic.inclination() - 51.6).abs() < 0.06);
}
