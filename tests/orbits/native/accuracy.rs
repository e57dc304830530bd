//! The integrators against published orbits and closed forms.

use super::support::*;
use glam::{DVec2, DVec3};
use gravity_toy::physics::direction;
use gravity_toy::scenes::orbits::preset;

fn longitude(offset: DVec3) -> f64 {
    libm::atan2(offset.y, offset.x).to_degrees()
}

#[test]
fn classic_problems_match_at_every_check() {
    for problem in list(&reference("classic")) {
        let name = problem["name"].as_str().unwrap();
        let from_file = system(1.0, &rows(&problem["bodies"]));
        let from_preset = preset(name.trim_end_matches("-triangle")).map(|setup| system_of(&setup));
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
    let [light, a, b] = system.particles()[..] else {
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
        system.particles()[2]
            .position
            .distance((direction(period) * 0.994).extend(0.0))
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
        // As a light body, and as a massive one; alone, and with a third far off.
        for (mass, third) in [(0.0, 0.0), (0.0, 1e-9), (1e-11, 0.0), (1e-11, 1e-9)] {
            let mut rows = [start[0], start[1], [1e3, 0.0, 0.0, 0.0, third, 0.0]];
            rows[1][4] = mass;
            let mut system = system(1.0, &rows);
            run(&mut system, 10.0 * std::f64::consts::TAU);
            system.particles_mut().pop();
            let error = worst_error(&system, &start);
            assert!(error < 1e-6, "{error} off at e = {e}, {mass}, {third}");
        }
    }
}

#[test]
fn dust_in_a_crowd_keeps_its_circular_orbits() {
    let start = disc(300, 1e-30, 0.0);
    let mut system = system(1.0, &start);
    run(&mut system, 60.0);
    for (body, row) in system.particles().iter().zip(&start).skip(1) {
        let from = DVec2::new(row[0], row[1]);
        let turn = direction(60.0 / (from.length() * from.length().sqrt()));
        assert!(body.position.truncate().distance(turn.rotate(from)) < 1e-6);
    }
}
