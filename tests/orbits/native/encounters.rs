//! Contacts, and the cases in which step control tends to stall.

use super::support::*;
use gravity_toy::physics::{momentum, total_mass};
use proptest::prelude::*;

#[test]
fn point_masses_that_meet_head_on_come_back_with_their_energy() {
    let start = [
        [5.0, 3.0, 0.0, 0.0, 1.0, 0.0],
        [5.6, 3.8, 0.0, 0.0, 3.0, 0.0],
    ];
    let mut system = system(1.0, &start);
    let period = std::f64::consts::TAU * f64::sqrt(0.125 / 4.0);
    run(&mut system, 20.0 * period);
    assert!(worst_error(&system, &start) < 1e-4);
}

#[test]
fn three_point_masses_that_collapse_together_do_not_stall() {
    let height = 0.75f64.sqrt();
    let at_rest = |x, y| [x, y, 0.0, 0.0, 1.0, 0.0];
    let triangle = [
        at_rest(1.0, 0.0),
        at_rest(-0.5, height),
        at_rest(-0.5, -height),
    ];
    let line = [at_rest(-1.0, 0.0), at_rest(0.0, 0.0), at_rest(1.0, 0.0)];
    for start in [triangle, line] {
        let mut system = system(1.0, &start);
        run(&mut system, 20.0);
        assert!(system.is_sound() && bodies(&system).len() == 3);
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
fn point_masses_in_one_place_move_as_one() {
    for count in [2, 100] {
        let mut system = system(1.0, &vec![[1.0, 2.0, 3.0, 0.0, 1.0, 0.0]; count]);
        run(&mut system, 2.0);
        assert!(worst_error(&system, &vec![[7.0, 2.0, 3.0, 0.0, 0.0, 0.0]; count]) < 1e-9);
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
            rows.extend((0..bystanders).map(|i| [f64::from(i), 50.0, 0.0, 0.0, 0.0, 0.0]));
            let mut system = system(0.0, &rows);
            let contact = 1.0 - f64::sqrt((4e-4 - miss * miss).max(0.0)) / 1e3;
            assert!(run(&mut system, contact - 1e-8).is_empty());
            let mergers = run(&mut system, contact + 1e-8);
            assert_eq!(mergers.len(), usize::from(merges));
            assert!(run(&mut system, 2.0).is_empty());
            if merges {
                let merged = bodies(&system)[0];
                assert_eq!((mergers[0].survivor, mergers[0].absorbed), (1, 0));
                assert_eq!((merged.mass, merged.velocity.x), (4.0, 750.0));
                assert!((merged.radius - libm::cbrt(2e-6)).abs() < 1e-15);
            }
        }
    }
}

#[test]
fn a_stone_dropped_from_earths_orbit_hits_the_sun_after_65_days() {
    let mut system = solar_system();
    let sun = bodies(&system)[0];
    let stone = [
        sun.position.x + 1.496e11,
        sun.position.y,
        0.0,
        0.0,
        1.0,
        0.0,
    ];
    let stone = super::support::system(1.0, &[stone]).particles()[0];
    system
        .particles_mut()
        .push(gravity_toy::physics::orbital::Particle { id: 10, ..stone });
    assert!(run(&mut system, 64.0 * 86_400.0).is_empty());
    assert_eq!(run(&mut system, 65.0 * 86_400.0)[0].survivor, 0);
}

#[test]
fn merging_keeps_mass_and_momentum() {
    for count in [40, 150] {
        let mut system = system(1.0, &disc(count, 1e-3, 0.04));
        let before = bodies(&system);
        let mergers = run(&mut system, 20.0);
        let after = bodies(&system);
        assert!(mergers.len() > 10 && after.len() + mergers.len() == before.len());
        assert!((total_mass(&after) - total_mass(&before)).abs() < 1e-12);
        let drift = momentum(&after).distance(momentum(&before));
        assert!(drift < if count < 64 { 1e-12 } else { 1e-5 }, "{drift}");
    }
}

#[test]
fn a_cold_cluster_collapses_and_keeps_its_energy() {
    let mut rows = disc(250, 1.0 / 250.0, 0.0).split_off(1);
    rows.iter_mut()
        .for_each(|row| (row[2], row[3]) = (0.3 * row[2], 0.3 * row[3]));
    let mut system = system(1.0, &rows);
    let before = energy(&system);
    run(&mut system, 3.0);
    let drift = energy(&system) / before - 1.0;
    assert!(drift.abs() < 2e-3, "{drift}");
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
