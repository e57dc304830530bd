//! Many massive bodies, and the hand-over from one integrator to the other.

use super::playing::*;
use super::support::*;
use gravity_toy::physics::orbital::Conic;
use gravity_toy::physics::{Random, direction};
use gravity_toy::runtime::Deadline;
use gravity_toy::scenes::orbits::Setup;
use std::f64::consts::TAU;

/// Equal masses at rest in a disc, which is harder than a ball: they meet far more closely.
fn cold(count: u32, seed: u32) -> Vec<[f64; 6]> {
    let mut random = Random::new(seed);
    let body = |_| {
        let at = direction(random.between(0.0, TAU)) * random.unit().sqrt();
        [at.x, at.y, 0.0, 0.0, 1.0 / f64::from(count), 0.0]
    };
    (0..count).map(body).collect()
}

#[test]
fn a_cold_cluster_collapses_and_keeps_its_unsoftened_energy() {
    for (count, seed, end) in [(64, 1, 0.5), (65, 1, 1.5), (65, 2, 1.5), (250, 3, 0.3)] {
        let mut system = system(1.0, &cold(count, seed));
        let before = energy(&system);
        for look in 1..=50 {
            run(&mut system, end * f64::from(look) / 50.0);
            let drift = energy(&system) / before - 1.0;
            assert!(drift.abs() < 2e-4, "{drift} among {count}");
        }
        assert_eq!(system.count(), count as usize);
        assert!(
            system.particles().iter().all(|body| body.position.z == 0.0),
            "flat stays flat"
        );
    }
}

#[test]
fn a_65th_massive_body_leaves_the_moon_and_a_satellite_where_they_were() {
    let [few, many] = [54, 55].map(|count| {
        let mut system = solar_system();
        add_orbiting(&mut system, EARTH, [1000.0, 0.0], [6.771e6, 0.0, 51.6, 0.0]);
        add_belt(&mut system, count, [3e18, 0.0], 40.0);
        assert_eq!(system.massive().len(), 10 + count as usize);
        run(&mut system, DAY);
        let station = offset(&system, 10, EARTH);
        system.particles_mut().remove(10);
        run(&mut system, 10.0 * YEAR);
        [
            station,
            offset(&system, MOON, EARTH),
            offset(&system, 1, SUN),
        ]
    });
    // Without the small forces these would be 5°, 100″ and 30″.
    for (a, b) in few.into_iter().zip(many) {
        assert!(arcseconds(a, b) < 0.02, "{}″", arcseconds(a, b));
    }
}

#[test]
fn a_hard_binary_holds_nobody_up_and_keeps_its_orbit() {
    let [plain, hard] = [false, true].map(|has_binary| {
        let mut system = system(1.0, &disc(80, 1e-6, 0.0));
        if has_binary {
            add_orbiting(&mut system, 1, [1e-6, 0.0], [1e-7, 0.5, 30.0, 0.0]);
        }
        run(&mut system, 3.0);
        system
    });
    // That was twenty million of its orbits.
    assert!(hard.work() < 2 * plain.work());
    let pair = hard
        .particle(81)
        .unwrap()
        .relative_to(&hard.particle(1).unwrap());
    let conic = Conic {
        offset: pair.position,
        velocity: pair.velocity,
        mu: 2e-6,
    };
    assert!((conic.periapsis() / 0.5e-7 - 1.0).abs() < 1e-6);
    assert!((conic.inclination() - 30.0).abs() < 1e-5);
}

/// A tight ring of stars inside a wide one of dust, whose orbits are a thousand times slower.
fn ring_of_stars() -> Setup {
    let mut setup = Setup::new(6.67e-11);
    setup.view_radius = Some(1e12);
    for (count, radius, mass) in [(100, 1e10, 1e30), (900, 3e11, 1e9)] {
        for index in 0..count {
            let at = direction(TAU * f64::from(index) / f64::from(count)) * radius;
            setup.push("", [at.x, at.y, 0.0, 0.0, mass, 0.0]);
        }
    }
    setup
}

#[test]
fn a_dense_scene_opens_at_a_speed_that_it_can_keep_and_reports_any_other() {
    let mut player = playing("lagrange");
    player.scene_mut().open_setup(&ring_of_stars());
    let (warp, mut frame) = (player.scene().world().warp(), 0.0);
    let mut play_a_second = |player: &mut Playing| {
        let start = time(player);
        for _ in 0..60 {
            frame += 1.0;
            player.tick(frame * 1000.0 / 60.0, &Deadline::NONE);
        }
        time(player) - start
    };
    assert!(
        (5e3..2e4).contains(&warp),
        "the ring collapses in 13,000 s, and the warp is {warp}"
    );
    set(player.scene_mut(), "warp", 0.1 * warp);
    assert!(play_a_second(&mut player) > 0.095 * warp);
    assert_eq!(player.scene().actual_warp(), 0.1 * warp);
    set(player.scene_mut(), "warp", 1e4 * warp);
    let ratio = play_a_second(&mut player) / player.scene().actual_warp();
    assert!((0.6..1.6).contains(&ratio), "{ratio}");
}
