//! Stepping, whole and in slices.

use std::f64::consts::TAU;

use glam::DVec2;
use gravity_toy::physics::nbody::{Blank, Method, Particle, Swarm};

use super::inputs::*;

fn particles(swarm: &Swarm) -> Vec<Particle> {
    swarm.particles().into()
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
fn a_step_with_every_force_uses_the_method_and_the_accelerations_that_are_reported() {
    for (input, expected) in [
        (discs(150), Method::Direct),
        (discs(3000), Method::Tree),
        (dense(20_000), Method::Mesh),
    ] {
        let mut swarm = Swarm::from(input);
        swarm.never_defer();
        let (reported, method) = swarm.accelerations(LAW);
        swarm.step(LAW, 0.25);
        assert_eq!(
            (method, swarm.particles().len()),
            (expected, reported.len())
        );
        for particle in swarm.particles() {
            assert_eq!(particle.velocity, reported[particle.tag as usize] * 0.25);
        }
    }
}

/// The method before and after a step has put the bodies in order, which must be accurate both times.
#[track_caller]
fn methods(particles: Vec<Particle>) -> [Method; 2] {
    let mut swarm = Swarm::from(particles);
    [(); 2].map(|()| {
        let (accelerations, method) = swarm.accelerations(LAW);
        let (median, worst) = errors(LAW, swarm.particles(), &accelerations);
        assert!(
            median <= 0.002 && worst <= 0.01,
            "{method:?}: {median}, {worst}"
        );
        swarm.step(LAW, 1e-6);
        method
    })
}

#[test]
fn the_mesh_takes_dense_scenes_even_with_far_outliers() {
    let mut particles = dense(20_000);
    assert_eq!(methods(particles.clone()), [Method::Mesh; 2]);
    particles.extend(outliers(20_000).into_iter().step_by(50));
    assert_eq!(methods(particles), [Method::Mesh; 2]);
}

#[test]
fn the_mesh_is_accurate_where_half_the_bodies_lie_sparsely() {
    for half_width in [200.0, 400.0, 1000.0] {
        let mut particles = uniform(48_000, 25.0);
        particles
            .iter_mut()
            .for_each(|particle| particle.mass = 1e-3);
        particles.extend(uniform(40_000, half_width));
        assert_eq!(methods(particles), [Method::Mesh; 2]);
    }
}

#[test]
fn the_tree_takes_tight_clumps_and_what_is_beyond_the_mesh() {
    let mut beyond = dense(20_000);
    beyond.push(at_rest(-1e12, 0.0, 1.0));
    for particles in [uniform(20_000, 0.1), beyond] {
        assert_eq!(methods(particles), [Method::Tree; 2]);
    }
}

#[test]
fn errors_stay_small_where_the_mesh_hands_over_to_the_tree() {
    let widths = [1.0, 5.0, 10.0, 20.0, 50.0, 95.0, 1000.0];
    let chosen = widths.map(|half_width| methods(uniform(14_000, half_width))[1]);
    let changes = chosen.windows(2).filter(|pair| pair[0] != pair[1]);
    assert_eq!(changes.count(), 1, "{chosen:?}");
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
        let (median, worst) = errors(LAW, &particles(&swarm), &swarm.accelerations(LAW).0);
        assert!(
            median <= 0.002 && worst <= 0.01,
            "{} bodies: {median}, {worst}",
            swarm.particles().len()
        );
    }
}

#[test]
fn slicing_a_step_and_reading_in_between_change_nothing() {
    for mut input in [outliers(8000), dense(12_000)] {
        input[0].mass = 2000.0;
        let (mut whole, mut sliced) = (Swarm::from(input.clone()), Swarm::from(input));
        for _ in 0..2 {
            let (before, mut slices) = (particles(&sliced), 1);
            while !sliced.step_until(LAW, 0.1, || true) {
                assert!(
                    sliced.particles() == before,
                    "a step in progress must not show"
                );
                if slices % 8 == 0 {
                    assert!(sliced.accelerations(LAW) == whole.accelerations(LAW));
                }
                slices += 1;
            }
            whole.step(LAW, 0.1);
            assert!(slices > 10);
            assert!(sliced.particles() == whole.particles());
        }
    }
}

#[test]
fn a_clone_a_snapshot_and_a_step_that_starts_again_give_the_same_bits() {
    for input in [dense(12_000), clumps(3000)] {
        let mut original = Swarm::from(input);
        original.step(LAW, 0.1);
        assert!(!original.step_until(LAW, 0.1, || true));
        let (mut clone, mut restored) = (original.clone(), original.clone());
        restored.step(LAW, 0.1);
        let mut blank = Blank::default();
        blank.prepare(&original, 3);
        restored.restore(&original.snapshot(blank));
        for swarm in [&mut original, &mut clone, &mut restored] {
            swarm.add(at_rest(0.0, 0.0, 1e3));
            swarm.step(LAW, 0.1);
        }
        assert!(original.particles() == clone.particles());
        assert!(original.particles() == restored.particles());
    }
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
        assert!(
            swarm
                .particles()
                .iter()
                .all(|particle| particle.position.is_finite())
        );
        slices
    };
    let usual = slices(discs(20_000));
    assert!(slices(discs(200_000)) < 12 * usual);
    assert!(slices(dense(200_000)) < 5 * usual, "the mesh does far less");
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

#[test]
fn the_method_does_not_change_back_and_forth_in_a_scene_that_stands_still() {
    for half_width in [80.0, 95.0, 105.0, 115.0, 130.0] {
        let mut swarm = Swarm::from(uniform(30_000, half_width));
        let [_, second, third, fourth] = [(); 4].map(|()| {
            swarm.step(LAW, 1e-6);
            swarm.accelerations(LAW).1
        });
        assert_eq!([second, third], [fourth; 2], "{half_width}");
    }
}
