//! Which bodies have a period, and how true it is.

use super::playing::*;
use super::support::*;
use gravity_toy::physics::orbital::{Particle, System};
use gravity_toy::scenes::orbits::{Orbit, preset};
use std::f64::consts::TAU;

fn orbit_in(system: &System, body: &Particle) -> Option<Orbit> {
    Orbit::of(body, &system.massive(), system.g()).filter(Orbit::is_meaningful)
}

/// Two stars a unit apart on a circle, and a planet on a circle about both, for G = 1.
fn circumbinary(lesser: f64, distance: f64, planet_mass: f64) -> System {
    let total: f64 = 1.0 + lesser;
    let star = |x: f64, mass| [x, 0.0, 0.0, x * total.sqrt(), mass, 0.0];
    let planet = [
        0.0,
        distance,
        -(total / distance).sqrt(),
        0.0,
        planet_mass,
        0.0,
    ];
    system(
        1.0,
        &[
            star(-lesser / total, 1.0),
            star(1.0 / total, lesser),
            planet,
        ],
    )
}

#[test]
fn a_planet_round_two_stars_has_keplers_period_about_both() {
    // The first has the proportions of Kepler-16.
    for (lesser, distance, mass) in [
        (0.294, 3.2, 4e-4),
        (0.09, 50.0, 4e-4),
        (0.11, 50.0, 0.0),
        (1.0, 5.0, 0.0),
    ] {
        let mut system = circumbinary(lesser, distance, mass);
        let kepler = TAU * (distance * distance * distance / (1.0 + lesser)).sqrt();
        for part in 1..=40 {
            let period = orbit_in(&system, &system.particles()[2])
                .unwrap()
                .conic
                .period()
                .unwrap();
            assert!((period / kepler - 1.0).abs() < if part == 1 { 1e-3 } else { 0.05 });
            run(&mut system, kepler * f64::from(part) / 40.0);
        }
    }
}

#[test]
fn both_stars_of_a_pair_have_its_period() {
    let system = circumbinary(0.294, 50.0, 0.0);
    for (star, partner) in [(0, 1), (1, 0)] {
        let orbit = orbit_in(&system, &system.particles()[star]).unwrap();
        assert_eq!(orbit.primary.id, partner);
        assert!((orbit.conic.period().unwrap() - TAU / 1.294f64.sqrt()).abs() < 1e-12);
    }
}

#[test]
fn no_body_of_the_figure_eight_ever_has_a_steady_orbit() {
    let mut system = system_of(&preset("figure-eight").unwrap());
    for step in 1..=640 {
        run(&mut system, 0.01 * f64::from(step));
        assert!(
            system
                .particles()
                .iter()
                .all(|body| orbit_in(&system, body).is_none()),
            "{step}"
        );
    }
}

#[test]
fn the_moons_period_swings_by_no_more_than_its_wobble_says_and_earths_hardly() {
    let mut player = playing("solar-system");
    for _ in 0..200 {
        player.scene_mut().travel().advance(1.7 * DAY).unwrap();
        let system = player.scene().world().system();
        let [moon, earth] =
            ["Moon", "Earth"].map(|name| orbit_in(system, &named(&player, name)).unwrap());
        let miss = (moon.conic.period().unwrap() / (27.32 * DAY) - 1.0).abs();
        assert!(miss < 2.0 * moon.wobble() && (0.01..0.05).contains(&moon.wobble()));
        assert!(earth.wobble() < 1e-3 && orbit_in(system, &named(&player, "Sun")).is_none());
    }
}
