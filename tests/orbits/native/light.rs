//! Bodies too light to matter: they alter nobody, and cost in proportion.

use super::playing::*;
use super::support::*;
use glam::DVec3;
use gravity_toy::physics::orbital::{Carry, Particle, Passenger, System};
use gravity_toy::runtime::{BodyScene, STEPS_PER_SECOND};
use gravity_toy::scenes::orbits::MAX_BODIES;

fn with_station() -> System {
    let mut system = solar_system();
    add_orbiting(&mut system, EARTH, [1000.0, 0.0], [6.771e6, 0.0, 51.6, 0.0]);
    system
}

#[test]
fn a_65th_body_of_a_kilogram_does_not_move_a_satellite_or_the_moon() {
    let mut alone = with_station();
    run(&mut alone, 3.0 * DAY);
    for (count, au) in [(54, 2.5), (55, 40.0), (300, 20_000.0)] {
        let mut dusty = with_station();
        // Some are there from the start, and some come in mid-step.
        add_belt(&mut dusty, count, [1.0, 1.0], au);
        run(&mut dusty, 1.234 * DAY);
        add_belt(&mut dusty, 3, [1e15, 1e3], 1.1 * au);
        run(&mut dusty, 3.0 * DAY);
        assert_eq!(dusty.particles()[..11], alone.particles());
    }
}

#[test]
fn a_light_body_that_strikes_earth_or_is_removed_changes_no_other() {
    let (mut alone, mut struck) = (solar_system(), with_station());
    let stone = Particle {
        position: DVec3::Z * 1e8,
        mass: 1e9,
        ..Particle::default()
    };
    add(&mut struck, EARTH, stone);
    assert!(run(&mut struck, 2.0 * DAY)[0].is_impact());
    struck.particles_mut().pop();
    run(&mut alone, YEAR);
    run(&mut struck, YEAR);
    assert_eq!(struck.particles(), alone.particles());
}

#[test]
fn asteroids_cost_in_proportion_with_or_without_a_radius() {
    let work = |count, radius| {
        let mut system = solar_system();
        add_belt(&mut system, count, [1e12, radius], 2.7);
        run(&mut system, 60.0 * DAY);
        system.work() as f64
    };
    assert_eq!(work(4000, 1e3), work(4000, 0.0));
    assert!(work(4000, 1e3) < 10.5 * work(400, 1e3));
}

#[test]
fn ten_thousand_asteroids_keep_up_with_a_month_a_second() {
    let body = |n| {
        format!(
            r#"{{"orbits": "Sun", "a": {}, "e": 0.15, "i": 9, "meanAnomaly": {n}}}"#,
            (2.2 + f64::from(n) * 1e-4) * AU
        )
    };
    let bodies: Vec<_> = (0..10_000).map(body).collect();
    let warp = 30.0 * DAY;
    let text = format!(
        r#"{{"preset": "solar-system", "warp": {warp}, "bodies": [{}]}}"#,
        bodies.join(",")
    );
    let mut player = playing_document(&text);
    // The first frames also start every body.
    player.step(5);
    let start = time(&player);
    player.step(120);
    assert_eq!(time(&player) - start, 120.0 * warp / STEPS_PER_SECOND);
    assert!(marks(&mut player).len() < 400, "the crowd is one picture");
}

#[test]
fn fifty_thousand_fit_and_one_more_is_refused() {
    let mut player = playing("solar-system");
    let mut spawn = |n: usize| {
        player
            .scene_mut()
            .edit()
            .spawn([4e11, 1e6 * n as f64, 0.0, 2e4, 1.0, 1.0])
            .unwrap()
    };
    assert!((10..MAX_BODIES).all(|n| spawn(n).is_some()));
    assert_eq!((MAX_BODIES, spawn(0)), (50_000, None));
    player.step(10);
    assert!(time(&player) > 0.0 && player.scene().count() == MAX_BODIES);
}

#[test]
fn light_and_massive_bodies_follow_the_same_law() {
    // A near-Earth asteroid, a comet, and a low satellite.
    for (centre, orbit, span, tolerance) in [
        (SUN, [0.8 * AU, 0.6, 10.0, 40.0], 10.0 * YEAR, 1e-7),
        (SUN, [18.0 * AU, 0.97, 162.0, -10.0], 10.0 * YEAR, 1e-7),
        (EARTH, [7e6, 0.01, 51.6, 0.0], 10.0 * DAY, 1e-6),
    ] {
        let (mut light, mut massive) = (solar_system(), solar_system());
        add_orbiting(&mut light, centre, [0.0, 0.0], orbit);
        add_orbiting(&mut massive, centre, [1e-3, 0.0], orbit);
        // A gram counts as massive once it holds a moon, and stays so when that is taken away.
        let held = Particle {
            position: DVec3::Z * 1e-4,
            ..Particle::default()
        };
        add(&mut massive, 10, held);
        assert_eq!([light.massive().len(), massive.massive().len()], [10, 11]);
        run(&mut massive, 1e-9);
        massive = massive.without_light(&[]);
        run(&mut light, span);
        run(&mut massive, span);
        let [ours, theirs] = [&light, &massive].map(|system| offset(system, 10, centre));
        let error = ours.distance(theirs) / orbit[0];
        assert!(error < tolerance, "{error} on {orbit:?}");
    }
}

#[test]
fn a_small_asteroid_keeps_its_moon() {
    let mut system = solar_system();
    let asteroid = add_orbiting(&mut system, SUN, [5e11, 400.0], [1.6 * AU, 0.1, 3.0, 0.0]);
    let moon = add_orbiting(&mut system, asteroid, [4e9, 80.0], [1200.0, 0.0, 0.0, 0.0]);
    let probe = add_orbiting(
        &mut system,
        asteroid,
        [500.0, 0.0],
        [9000.0, 0.0, 90.0, 0.0],
    );
    run(&mut system, 30.0 * DAY);
    assert!((offset(&system, moon, asteroid).length() / 1200.0 - 1.0).abs() < 1e-3);
    assert!((offset(&system, probe, asteroid).length() / 9000.0 - 1.0).abs() < 0.05);
}

#[test]
fn bodies_are_carried_from_their_own_epochs_on_either_side_with_progress() {
    let mut truth = solar_system();
    add_belt(&mut truth, 200, [0.0, 0.0], 2.7);
    let passenger = |id: u32| {
        run(&mut truth, f64::from(id / 2) * 0.1 * YEAR);
        let centre = [None, Some(SUN), Some(EARTH)][id as usize % 3];
        let origin = centre.map_or(Particle::default(), |id| truth.particle(id).unwrap());
        Passenger {
            epoch: truth.time(),
            centre,
            state: truth.particle(id).unwrap().relative_to(&origin),
        }
    };
    let mut passengers: Vec<_> = (10..210).map(passenger).collect();
    let falling = Particle {
        position: DVec3::X * AU,
        ..Particle::default()
    };
    passengers.push(Passenger {
        epoch: 0.0,
        centre: Some(SUN),
        state: falling,
    });
    let date = passengers[80].epoch;
    let (mut carry, mut shown) = (
        Carry::new(&solar_system(), passengers.clone(), date),
        Vec::new(),
    );
    while !carry.approach() {
        shown.push(carry.progress());
    }
    assert!(shown.len() > 100 && shown.is_sorted() && shown[shown.len() - 1] > 0.999);
    run(&mut truth, date);
    for (passenger, arrival) in passengers.iter().zip(carry.arrivals()).take(200) {
        let origin =
            (passenger.centre).map_or(Particle::default(), |id| truth.particle(id).unwrap());
        let expected = truth
            .particle(passenger.state.id)
            .unwrap()
            .relative_to(&origin);
        let error = arrival.unwrap().position.distance(expected.position);
        assert!(error < 1e4, "{error}");
    }
    assert_eq!(carry.arrivals()[200], None, "it fell into the Sun");
}
