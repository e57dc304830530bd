//! Stepping, whole and in slices.

use std::f64::consts::TAU;

use glam::DVec2;
use gravity_toy::physics::nbody::{Particle, Swarm};

use super::inputs::*;

fn particles(swarm: &Swarm) -> Vec<Particle> {
    swarm.iter().copied().collect()
}

#[test]
fn a_circular_binary_returns_after_its_period() {
    let (mass, radius) = (1000.0, 20.0);
    let speed = (LAW.pull(DVec2::X * 2.0 * radius).x * mass * radius).sqrt();
    let star =
        |side: f64| Particle::new(DVec2::X * side * radius, DVec2::Y * side * speed, mass, 0);
    let mut swarm = Swarm::from(vec![star(1.0), star(-1.0)]);
    for _ in 0..2000 {
        swarm.step(LAW, TAU * radius / speed / 2000.0);
    }
    assert!(
        particles(&swarm)[0]
            .position
            .abs_diff_eq(DVec2::X * radius, 1e-3)
    );
}

#[test]
fn a_step_uses_the_accelerations_that_are_reported() {
    let mut swarm = Swarm::from(discs(3000));
    let reported = swarm.accelerations(LAW);
    swarm.step(LAW, 0.25);
    assert_eq!(swarm.len(), 3000);
    for particle in swarm.iter() {
        assert_eq!(particle.velocity, reported[particle.tag as usize] * 0.25);
    }
}

/// After a step the tree knows where the pull is strong, and takes more liberty there.
#[test]
fn later_steps_are_accurate_too() {
    let fields = [
        uniform(6500, 125.0),
        uniform(10_000, 500.0),
        uniform(5000, 2e4),
    ];
    for input in [discs(2000), discs(30_000), clumps(10_000), outliers(10_000)]
        .into_iter()
        .chain(fields)
    {
        let mut swarm = Swarm::from(input);
        swarm.step(LAW, 0.01);
        let (median, worst) = errors(LAW, &particles(&swarm), &swarm.accelerations(LAW));
        assert!(
            median <= 0.002 && worst <= 0.01,
            "{} bodies: {median}, {worst}",
            swarm.len()
        );
    }
}

#[test]
fn slicing_a_step_changes_nothing() {
    let (mut whole, mut sliced) = (Swarm::from(outliers(20_000)), Swarm::from(outliers(20_000)));
    for _ in 0..2 {
        let before = particles(&sliced);
        let mut slices = 1;
        while !sliced.step_until(LAW, 1.0, || true) {
            assert!(
                sliced.iter().eq(&before),
                "a step in progress must not show"
            );
            slices += 1;
        }
        whole.step(LAW, 1.0);
        assert!(slices > 20);
        assert_eq!(particles(&sliced), particles(&whole));
    }
}

#[test]
fn a_body_added_during_a_step_joins_after_it() {
    let (mut whole, mut sliced) = (Swarm::from(discs(20_000)), Swarm::from(discs(20_000)));
    let newcomer = at_rest(0.0, 0.0, 1e4);
    assert!(!sliced.step_until(LAW, 1.0, || true));
    sliced.add(newcomer);
    assert_eq!(sliced.iter().last(), Some(&newcomer));
    sliced.step(LAW, 1.0);
    whole.step(LAW, 1.0);
    whole.add(newcomer);
    assert_eq!(particles(&sliced), particles(&whole));
}

/// The number of slices is a measure of work that no clock affects.
#[test]
fn work_grows_with_the_count_whatever_the_layout() {
    let slices = |particles: Vec<Particle>| {
        let (mut swarm, mut slices) = (Swarm::from(particles), 0);
        swarm.step_until(LAW, 1.0, || {
            slices += 1;
            false
        });
        assert!(swarm.iter().all(|particle| particle.position.is_finite()));
        slices
    };
    let usual = slices(discs(20_000));
    assert!(slices(discs(200_000)) < 12 * usual);
    let two_heaps = (0..20_000)
        .map(|index| at_rest(f64::from(index % 2), 0.0, 1.0))
        .collect();
    for awkward in [
        vec![at_rest(1.0, 2.0, 3.0); 20_000],
        two_heaps,
        outliers(20_000),
        uniform(20_000, 1.0),
    ] {
        assert!(slices(awkward) < 2 * usual);
    }
}
