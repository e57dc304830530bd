//! The integrators against the sky, published orbits and closed forms.

use super::support::*;
use glam::DVec2;
use gravity_toy::physics::direction;
use gravity_toy::scenes::orbits::{Orbit, preset};

fn longitude(offset: DVec2) -> f64 {
    libm::atan2(offset.y, offset.x).to_degrees()
}

#[test]
fn the_solar_preset_is_the_reference_state_to_the_last_digit() {
    let (reference, system) = (reference("solar-planar-j2000"), solar_system());
    let actual: Vec<_> = bodies(&system).iter().map(|body| body.to_row()).collect();
    assert_eq!(actual, rows(&reference["bodies"]));
    assert_eq!(system.g(), reference["G"]);
}

#[test]
fn longitudes_match_de440() {
    let (setup, mut system) = (preset("solar-system").unwrap(), solar_system());
    for date in list(&reference("solar-longitudes")["dates"]) {
        run(&mut system, date["secondsFromEpoch"].as_f64().unwrap());
        let place = |name: &serde_json::Value| {
            let index = setup.bodies.iter().position(|body| body.1.name == *name);
            bodies(&system)[index.unwrap()].position
        };
        for body in list(&date["bodies"]) {
            let actual = longitude(place(&body["name"]) - place(&body["relativeTo"]));
            let error = (actual - body["longitude"].as_f64().unwrap() + 540.0) % 360.0 - 180.0;
            let tolerance = match body["name"].as_str() {
                Some("Moon") => 2.0,
                Some("Mercury") => 0.25,
                _ => 0.06,
            };
            assert!(error.abs() < tolerance, "{body} is {error}° off");
        }
    }
}

#[test]
fn every_planet_and_the_moon_is_within_ten_metres_of_rebound() {
    let mut system = solar_system();
    for check in list(&reference("solar-planar-j2000")["checks"]) {
        run(&mut system, check["t"].as_f64().unwrap());
        assert!(worst_error(&system, &rows(&check["bodies"])) < 10.0);
    }
}

/// Changing the bodies makes the integrator end a step on the spot, at its full order.
#[test]
fn dates_between_steps_are_as_good_as_the_steps() {
    let mut system = solar_system();
    for date in 1..=500 {
        run(&mut system, f64::from(date) * 0.1003 * YEAR);
        let mut landed = system.clone();
        for (exact, shown) in landed.particles_mut().iter().zip(bodies(&system)) {
            assert!(exact.body.position.distance(shown.position) < 10.0);
        }
    }
}

#[test]
fn classic_problems_match_at_every_check() {
    for problem in list(&reference("classic")) {
        let name = problem["name"].as_str().unwrap();
        let from_file = system(1.0, &rows(&problem["bodies"]));
        let from_preset = preset(name).map(|setup| system_of(&setup));
        assert_eq!(from_preset.is_ok(), !name.starts_with("kepler"));
        for mut system in from_preset.into_iter().chain([from_file]) {
            for check in list(&problem["checks"]) {
                run(&mut system, check["t"].as_f64().unwrap());
                let error = worst_error(&system, &rows(&check["bodies"]));
                assert!(error < 1e-8, "{name} is {error} off at {}", check["t"]);
            }
        }
    }
}

/// Szebehely and Peters (1967): the lightest body escapes, and the other two leave as a binary.
#[test]
fn the_pythagorean_problem_ends_as_published() {
    let mut system = system_of(&preset("pythagorean").unwrap());
    let before = energy(&system);
    run(&mut system, 70.0);
    let [light, a, b] = bodies(&system)[..] else {
        panic!("a body is missing");
    };
    assert!(light.position.length() > 20.0 && a.position.distance(b.position) < 1.2);
    assert!((longitude(light.position) - 71.0).abs() < 1.0);
    assert!((energy(&system) / before - 1.0).abs() < 1e-8);
}

/// Arenstorf's orbit, as given by Hairer, Nørsett and Wanner, closes in the rotating frame.
#[test]
fn the_arenstorf_orbit_closes() {
    let (moon, period, speed) = (0.012277471, 17.065216560157964, -2.001585106379083);
    let mut system = system(
        1.0,
        &[
            [-moon, 0.0, 0.0, -moon, 1.0 - moon, 0.0],
            [1.0 - moon, 0.0, 0.0, 1.0 - moon, moon, 0.0],
            [0.994, 0.0, 0.0, speed + 0.994, 0.0, 0.0],
        ],
    );
    run(&mut system, period);
    assert!(
        bodies(&system)[2]
            .position
            .distance(direction(period) * 0.994)
            < 1e-9
    );
}

/// From the catalogue of Li and Liao (2017), as public code quotes it: three equal masses start on
/// a line, and are back after one period. The ten digits given limit how well.
#[test]
fn published_periodic_orbits_close() {
    for (name, vx, vy, period) in [
        (
            "I.A-2, butterfly I",
            0.3068934205,
            0.1255065670,
            6.2346748391,
        ),
        ("I.A-3", 0.6150407229, 0.5226158545, 37.3205235945),
        ("I.B-1, moth I", 0.4644451728, 0.3960600146, 14.8943051743),
        (
            "I.B-2, butterfly III",
            0.4059155671,
            0.2301631260,
            13.8671234361,
        ),
        ("I.B-3, goggles", 0.0833000718, 0.1278892555, 10.4648495256),
        (
            "II.C-1, yin-yang I",
            0.2827020949,
            0.3272089716,
            10.9633031497,
        ),
        ("I.A-68", 0.4160674674, 0.2971499303, 74.7892110946),
    ] {
        let start = [
            [-1.0, 0.0, vx, vy, 1.0, 0.0],
            [1.0, 0.0, vx, vy, 1.0, 0.0],
            [0.0, 0.0, -2.0 * vx, -2.0 * vy, 1.0, 0.0],
        ];
        let mut system = system(1.0, &start);
        run(&mut system, period);
        let error = worst_error(&system, &start);
        assert!(error < 1e-6, "{name} is {error} off");
    }
}

#[test]
fn a_kepler_orbit_returns_whatever_its_eccentricity() {
    for e in [0.0, 0.3, 0.7, 0.99, 0.9999, 0.999_999_99, 1.0] {
        let speed = f64::sqrt((1.0 - e) / (1.0 + e));
        let start = [
            [7.0, 5.0, 0.0, 0.0, 1.0, 0.0],
            [8.0 + e, 5.0, 0.0, speed, 0.0, 0.0],
        ];
        let mut system = system(1.0, &start);
        run(&mut system, 10.0 * std::f64::consts::TAU);
        let error = worst_error(&system, &start);
        assert!(error < 1e-5, "{error} off at e = {e}");
    }
}

#[test]
fn dust_in_a_crowd_keeps_its_circular_orbits() {
    let start = disc(300, 1e-30, 0.0);
    let mut system = system(1.0, &start);
    run(&mut system, 60.0);
    for (body, row) in bodies(&system).iter().zip(&start).skip(1) {
        let from = DVec2::new(row[0], row[1]);
        let turn = direction(60.0 / (from.length() * from.length().sqrt()));
        assert!(body.position.distance(turn.rotate(from)) < 1e-6);
    }
}

#[test]
fn the_two_integrators_agree() {
    let few = disc(60, 1e-5, 0.0);
    let far_dust = (0..10).map(|i| [1e3 + f64::from(i), 0.0, 0.0, 0.0, 0.0, 0.0]);
    let many: Vec<_> = few.iter().copied().chain(far_dust).collect();
    let (mut few, mut many) = (system(1.0, &few), system(1.0, &many));
    run(&mut few, 5.0);
    run(&mut many, 5.0);
    for (a, b) in bodies(&few).iter().zip(bodies(&many)) {
        assert!(a.position.distance(b.position) < 1e-6);
    }
}

#[test]
fn specks_in_a_crowd_still_pull_on_close_neighbours() {
    let mut rows = disc(100, 0.0, 0.0);
    let (mass, gap) = (1e-18, 1e-7);
    let speed = f64::sqrt(2.0 * mass / gap);
    rows.push([4.0, 0.0, 0.0, 0.5, mass, 0.0]);
    rows.push([4.0 + gap * 20.0, 0.0, 0.0, 0.5 + speed, mass, 0.0]);
    let mut with_pull = system(1.0, &rows);
    rows[101][4] = 0.0;
    let mut without = system(1.0, &rows);
    run(&mut with_pull, 1.0);
    run(&mut without, 1.0);
    let moved = |system| bodies(system)[102].position;
    assert!(moved(&with_pull).distance(moved(&without)) > 1e-8);
}

#[test]
fn orbits_read_as_in_an_almanac_all_year() {
    let mut system = solar_system();
    // Index, primary, days, eccentricity.
    let almanac = [
        (1, 0, 87.969, 0.2056),
        (3, 0, 365.256, 0.0167),
        (9, 0, 60_190.0, 0.009),
    ];
    for week in 0..52 {
        run(&mut system, f64::from(week) * YEAR / 52.0);
        let particles = system.particles();
        let orbit = |index: usize| Orbit::of(&particles[index], &particles, system.g());
        for (index, primary, days, eccentricity) in almanac {
            let orbit = orbit(index).unwrap();
            assert!(orbit.is_steady() && orbit.primary.id == primary);
            assert!((orbit.conic.period().unwrap() / 86_400.0 / days - 1.0).abs() < 5e-4);
            assert!((orbit.conic.eccentricity().length() - eccentricity).abs() < 1e-3);
        }
        assert!(orbit(0).is_none());
        assert!(orbit(4).is_some_and(|moon| moon.is_steady() && moon.primary.id == 3));
    }
}
