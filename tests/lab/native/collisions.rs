use glam::DVec2;
use gravity_toy::physics::direction;
use gravity_toy::scenes::lab::{Laws, PlayArea, Units, World};
use proptest::prelude::*;

use super::rig::{BOX, Rig, laws, seeded};

fn mass() -> impl Strategy<Value = f64> {
    (0.0..5.0).prop_map(|exponent| libm::pow(10.0, exponent))
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Two circles are set back from the moment of contact, and then run through it.
    #[test]
    fn a_collision_matches_the_closed_form(
        (m1, m2) in (mass(), mass()),
        restitution in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        gravity in prop_oneof![Just(0.0), Just(0.3)],
        approach in prop_oneof![0.001..1.0, 1.0..200.0],
        (angle, slide, before) in (0.0..6.3, -20.0..20.0, 0.1..2.9),
    ) {
        let mut rig = Rig::from(World::new(PlayArea::new(Units::PIXELS, DVec2::splat(8000.0), laws(gravity, restitution))));
        let normal = direction(angle);
        let u2 = DVec2::new(3.0, -2.0);
        let u1 = u2 + normal * approach + normal.perp() * slide;
        let p1 = DVec2::splat(4000.0);
        let p2 = p1 + normal * (m1.sqrt() + m2.sqrt());
        rig.add(p1 - u1 * before, u1, m1);
        rig.add(p2 - u2 * before, u2, m2);
        let bodies = rig.run(3).to_vec();

        let reduced = m1 * m2 / (m1 + m2);
        let impulse = normal * (1.0 + restitution) * reduced * approach;
        let fall = DVec2::Y * gravity;
        for (body, p, v) in [(bodies[0], p1, u1 - impulse / m1), (bodies[1], p2, u2 + impulse / m2)] {
            prop_assert!(body.velocity.distance(v + fall * 3.0) < 1e-6);
            prop_assert!(body.position.distance(p + v * (3.0 - before) + fall * 4.5) < 1e-5);
        }
        let reading = rig.world.reading();
        let momentum = u1 * m1 + u2 * m2 + fall * 3.0 * (m1 + m2);
        prop_assert!(reading.all.momentum.distance(momentum) < 1e-12 * (m1 + m2));
        // Only the energy of relative motion along the normal is scaled by e².
        let lost: f64 = 0.5 * reduced * approach * approach * (1.0 - restitution * restitution);
        prop_assert!((reading.books.lost - lost).abs() < 1e-6 * (1.0 + lost));
    }
}

#[test]
fn equal_masses_exchange_velocities() {
    let mut rig = Rig::preset("head-on", BOX, 1);
    let bodies = rig.run(120);
    assert_eq!([bodies[0].velocity.x, bodies[1].velocity.x], [-1.0, 5.0]);
}

#[test]
fn the_cradle_passes_its_motion_to_the_last_ball_for_ten_minutes() {
    for size in [BOX, DVec2::new(343.0, 421.0)] {
        let mut rig = Rig::preset("cradle", size, 1);
        let mut last_ball_moved = false;
        for _ in 0..36_000 {
            let speeds: Vec<_> = rig.run(1).iter().map(|b| b.velocity.length()).collect();
            let expected = [[5.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 5.0]];
            assert!(expected.iter().any(|row| speeds == row), "{speeds:?}");
            last_ball_moved |= speeds[4] > 0.0;
        }
        assert!(last_ball_moved);
    }
}

#[test]
fn a_cradle_on_the_floor_sends_two_balls_out_for_two_in() {
    for speed in [0.2, 5.0, 90.0] {
        let mut rig = Rig::new(0.3, 1.0);
        for (x, speed) in [
            (460.0, speed),
            (500.0, speed),
            (550.0, 0.0),
            (590.0, 0.0),
            (630.0, 0.0),
        ] {
            rig.add([x, 780.0], [speed, 0.0], 400.0);
        }
        let bodies = rig.run((10.0 / speed) as u32 + 2);
        for (body, expected) in bodies.iter().zip([0.0, 0.0, 0.0, speed, speed]) {
            assert!(
                body.velocity.distance(DVec2::X * expected) < 1e-9,
                "{bodies:?}"
            );
        }
    }
}

/// In mass-weighted coordinates each pair of collisions turns the velocity by 2·atan(√(m/M)).
/// Galperin's count of 31 or 314 collisions follows from that, and so does the final speed.
#[test]
fn heavy_against_light_ends_as_after_the_digits_of_pi() {
    for (ratio, collisions) in [(100.0_f64, 31_u32), (10_000.0, 314)] {
        let mut rig = Rig::new(0.0, 1.0);
        rig.add([900.0, 400.0], [1.5, 0.0], 4.0 * ratio);
        rig.add([1150.0, 400.0], [0.0, 0.0], 4.0);
        let turn = 2.0 * libm::atan(1.0 / ratio.sqrt()) * f64::from(collisions.div_ceil(2));
        let bodies = rig.run(300);
        assert!(
            (bodies[0].velocity.x - 1.5 * libm::cos(turn)).abs() < 1e-9,
            "{bodies:?}"
        );
    }
}

#[test]
fn a_wall_scales_only_the_velocity_across_it() {
    let mut rig = Rig::new(0.0, 0.5);
    rig.add([1180.0, 400.0], [40.0, 3.0], 100.0);
    let body = rig.run(1)[0];
    assert_eq!(body.velocity, DVec2::new(-20.0, 3.0));
    assert_eq!(body.position, DVec2::new(1175.0, 403.0));
}

#[test]
fn circles_pass_through_each_other_with_collisions_off() {
    let mut rig = Rig::preset("head-on", BOX, 1);
    let laws = Laws {
        collisions: false,
        ..rig.world.laws()
    };
    rig.set_laws(laws);
    let bodies = rig.run(150);
    assert_eq!([bodies[0].velocity.x, bodies[1].velocity.x], [5.0, -1.0]);
    assert!(bodies[0].position.x > bodies[1].position.x);
}

#[test]
fn overlap_is_shared_in_inverse_proportion_to_mass() {
    let mut rig = Rig::new(0.0, 0.8);
    rig.add([500.0, 400.0], [0.0, 0.0], 900.0);
    rig.add([530.0, 400.0], [0.0, 0.0], 100.0);
    let bodies = rig.run(1);
    assert!((bodies[0].position.x - 499.0).abs() < 1e-9);
    assert!((bodies[1].position.x - 539.0).abs() < 1e-9);
    assert_eq!(rig.energy(), 0.0);
}

#[test]
fn a_cluster_that_collapses_keeps_its_momentum() {
    for restitution in [0.0, 0.3, 0.8] {
        let mut rig = Rig::from(World::new(PlayArea::new(
            Units::PIXELS,
            DVec2::splat(8000.0),
            laws(0.0, restitution),
        )));
        for index in 0..900 {
            let offset = direction(2.4 * f64::from(index)) * 12.0 * f64::from(index).sqrt();
            rig.add(
                offset + 4000.0,
                DVec2::X - offset / 30.0,
                f64::from(9 + index % 28),
            );
        }
        let before = rig.world.reading().all.momentum;
        rig.run(200);
        assert!(rig.world.reading().all.momentum.distance(before) < 1e-10 * before.length());
        assert!(rig.deepest_overlap() < 1.0);
    }
}
