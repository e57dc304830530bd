//! Contacts, and the cases in which step control tends to stall.

use super::support::*;
use glam::{DVec2, DVec3};
use gravity_toy::physics::direction;
use gravity_toy::physics::orbital::Particle;
use proptest::prelude::*;
use std::f64::consts::TAU;

#[test]
fn point_masses_that_meet_head_on_come_back_with_their_energy() {
    let start = [
        [5.0, 3.0, 0.0, 0.0, 1.0, 0.0],
        [5.6, 3.8, 0.0, 0.0, 3.0, 0.0],
    ];
    let mut system = system(1.0, &start);
    let period = TAU * f64::sqrt(0.125 / 4.0);
    run(&mut system, 20.0 * period);
    assert!(worst_error(&system, &start) < 1e-4);
}

#[test]
fn three_or_more_points_that_fall_together_merge_and_part_again_backwards() {
    let ring =
        |count: u8| (0..count).map(move |k| direction(TAU * f64::from(k) / f64::from(count)));
    let line = [-DVec2::X, DVec2::ZERO, DVec2::X];
    for shape in [line.into(), Vec::from_iter(ring(3)), ring(4).collect()] {
        // Turned and shifted, rounding breaks the symmetry. Onlookers call for the other integrator.
        for (turn, shift, onlookers) in
            [(0.0, 0.0, 0), (0.7, 0.3, 0), (2.0, 5.1, 0), (0.0, 0.0, 64)]
        {
            let places = (shape.iter()).map(|place| direction(turn).rotate(*place) + shift);
            let mut start: Vec<_> = places.map(|at| [at.x, at.y, 0.0, 0.0, 1.0, 0.0]).collect();
            start.extend((1..=onlookers).map(|k| [1e9 * f64::from(k), 0.0, 0.0, 0.0, 1e-6, 0.0]));
            let mut system = system(1.0, &start);
            run(&mut system, 4.0);
            let merged = system.particles()[0];
            assert_eq!(
                merged.mass,
                shape.len() as f64,
                "{shape:?} {turn} {onlookers}"
            );
            assert!(merged.velocity.length() < 1e-6);
            run(&mut system, 0.0);
            assert!(onlookers > 0 || worst_error(&system, &start) < 0.05);
        }
    }
}

#[test]
fn a_body_with_no_net_pull_stays_put_beside_a_negative_mass() {
    let at_rest = |x, mass| [x, 0.0, 0.0, 0.0, mass, 0.0];
    let start = [at_rest(-1.0, 4.0), at_rest(1.0, 4.0), at_rest(0.0, -1.0)];
    let mut system = system(1.0, &start);
    run(&mut system, 100.0);
    assert!(worst_error(&system, &start) < 1e-9);
}

#[test]
fn opposite_masses_chase_each_other_at_constant_acceleration() {
    let start = [
        [0.0, 0.0, 0.0, 0.0, -1.0, 0.0],
        [1.0, 0.0, 0.0, 0.0, 1.0, 0.0],
    ];
    let mut system = system(1.0, &start);
    run(&mut system, 10.0);
    let end = [
        [50.0, 0.0, 10.0, 0.0, 0.0, 0.0],
        [51.0, 0.0, 10.0, 0.0, 0.0, 0.0],
    ];
    assert!(worst_error(&system, &end) < 1e-9);
}

#[test]
fn two_bodies_on_one_point_do_not_drift_apart_without_gravity() {
    for count in [2, 100] {
        let mut rows = vec![[1.0, 2.0, 0.0, 0.0, 1.0, 0.0]; count];
        rows[1][2] = 0.1 * count as f64;
        let mut system = system(1.0, &rows);
        assert_eq!(run(&mut system, 20.0).len(), count - 1);
        assert!(worst_error(&system, &[[3.0, 2.0, 0.1, 0.0, 0.0, 0.0]]) < 1e-12);
    }
}

#[test]
fn a_fast_body_merges_at_the_moment_of_contact_and_a_near_miss_does_not() {
    for bystanders in [0, 100] {
        for (miss, merges) in [(0.0, true), (0.0199, true), (0.0201, false)] {
            let mut rows = vec![
                [0.0, 0.0, 0.0, 0.0, 1.0, 0.01],
                [-1e3, miss, 1e3, 0.0, 3.0, 0.01],
            ];
            rows.extend((0..bystanders).map(|i| [f64::from(i), 50.0, 0.0, 0.0, 1.0, 0.0]));
            let mut system = system(0.0, &rows);
            let contact = 1.0 - f64::sqrt((4e-4 - miss * miss).max(0.0)) / 1e3;
            assert!(run(&mut system, contact - 1e-8).is_empty());
            let mergers = run(&mut system, contact + 1e-8);
            assert_eq!(mergers.len(), usize::from(merges));
            assert!(run(&mut system, 2.0).is_empty());
            if merges {
                let merged = system.particles()[0];
                assert_eq!((mergers[0].survivor.id, mergers[0].absorbed.id), (1, 0));
                assert_eq!((merged.mass, merged.velocity.x), (4.0, 750.0));
                assert!((merged.radius - libm::cbrt(2e-6)).abs() < 1e-15);
            }
        }
    }
}

#[test]
fn a_stone_dropped_from_earths_orbit_hits_the_sun_after_65_days() {
    let mut system = solar_system();
    let stone = Particle {
        position: DVec3::X * AU,
        mass: 1.0,
        ..Particle::default()
    };
    add(&mut system, SUN, stone);
    assert!(run(&mut system, 64.0 * DAY).is_empty());
    assert_eq!(run(&mut system, 65.0 * DAY)[0].survivor.id, SUN);
}

#[test]
fn merging_keeps_mass_and_momentum() {
    for count in [40, 150] {
        let mut system = system(1.0, &disc(count, 1e-3, 0.04));
        let before = system.particles();
        let mergers = run(&mut system, 20.0);
        let after = system.particles();
        assert!(mergers.len() > 10 && after.len() + mergers.len() == before.len());
        let [mass_before, mass_after] =
            [&before, &after].map(|all| Particle::centre_of_mass(all).mass);
        assert!((mass_after - mass_before).abs() < 1e-12);
        let drift = momentum(&after).distance(momentum(&before));
        assert!(drift < if count < 64 { 1e-12 } else { 1e-5 }, "{drift}");
    }
}

#[test]
fn running_back_across_a_merger_brings_both_bodies_back() {
    // A second Earth, and a stone.
    for mass in [6e24, 1.0] {
        let mut system = solar_system();
        let impactor = Particle {
            id: 0,
            position: DVec3::new(1e8, 0.0, 2e6),
            velocity: DVec3::NEG_X * 1e4,
            mass,
            radius: 6e6,
        };
        add(&mut system, EARTH, impactor);
        let start = system.particles();
        for _ in 0..2 {
            assert_eq!(run(&mut system, 30.0 * DAY).len(), 1);
            assert_eq!(system.count(), 10);
            assert!(run(&mut system, 0.0).is_empty());
            assert_eq!(system.count(), 11);
            for (now, then) in system.particles().iter().zip(&start) {
                assert!(now.position.distance(then.position) < 1.0, "{now:?}");
                assert_eq!(
                    (now.id, now.mass, now.radius),
                    (then.id, then.mass, then.radius)
                );
            }
        }
    }
}

#[test]
fn many_mergers_are_undone_whichever_way_they_happened() {
    for (count, end) in [(50, 3.0), (50, -3.0), (150, 1.0)] {
        let start = disc(count, 1e-4, 0.08);
        let mut system = system(1.0, &start);
        assert!(run(&mut system, end).len() > 3);
        run(&mut system, 0.0);
        let error = worst_error(&system, &start);
        assert!(error < 1e-5, "{error} among {count}");
    }
}

fn any_size(largest: i32) -> impl Strategy<Value = f64> {
    let sized = (-1.0..1.0, -largest..=largest).prop_map(|(x, e)| x * libm::exp10(e.into()));
    prop_oneof![Just(0.0), Just(1.0), sized]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_allowed_numbers_leave_a_sound_system(
        rows in prop::collection::vec(
            (any_size(30), any_size(30), any_size(20), any_size(20), any_size(60), any_size(9)),
            0..90,
        ),
        g in any_size(20),
        has_radii: bool,
        time in any_size(18),
    ) {
        let radius = |size: f64| if has_radii { size.abs() } else { 0.0 };
        let rows: Vec<_> = rows.iter().map(|r| [r.0, r.1, r.2, r.3, r.4, radius(r.5)]).collect();
        let mut system = system(g.abs(), &rows);
        for target in [time, -time] {
            run_within(&mut system, target, 500_000, &mut Vec::new());
            prop_assert!(system.is_sound());
            prop_assert!(system.particles().iter().all(|particle| particle.is_sound()));
        }
    }
}
