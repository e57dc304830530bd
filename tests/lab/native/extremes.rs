//! A gram against ten tonnes, bullets, and more work than a step can do.

use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::scenes::lab::Laws;
use proptest::prelude::*;

use super::rig::{BOX, Rig, is_sound, laws, seeded};
use super::user::opened;

fn power(exponents: std::ops::Range<f64>) -> impl Strategy<Value = f64> {
    exponents.prop_map(|exponent| libm::pow(10.0, exponent))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_two_masses_and_sizes_meet_as_the_textbook_says_at_any_speed(
        (m1, m2, r1, r2) in (power(-3.0..4.0), power(-3.0..4.0), power(-3.0..0.0), power(-3.0..0.0)),
        (speed, restitution) in (power(-2.0..3.3), 0.0..=1.0),
    ) {
        let circles = [(m1, r1, [-r1 - 0.1 * speed, 1.0], [speed, 0.0]), (m2, r2, [r2, 1.0], [0.0, 0.0])];
        let mut rig = Rig::si([6.0, 3.0], Laws { walls: false, ..laws(9.81, restitution) }, &circles);
        let expected = [m1 - restitution * m2, m1 + restitution * m1].map(|mass| speed * mass / (m1 + m2));
        for (body, expected) in rig.run(10).iter().zip(expected) {
            prop_assert!((body.velocity.x - expected).abs() < 1e-9 * speed);
        }
        prop_assert_eq!(rig.world.frame(), 10.0);
    }
}

#[test]
fn a_bullet_stays_in_its_block() {
    let circles = [
        (0.01, 0.004, [0.1, 0.5], [800.0, 0.0]),
        (3.99, 0.1, [2.0, 0.5], [0.0, 0.0]),
    ];
    let mut rig = Rig::si(
        [6.0, 1.0],
        Laws {
            stick: true,
            ..Laws::ideal()
        },
        &circles,
    );
    assert!(
        rig.run(30)
            .iter()
            .all(|body| (body.velocity.x - 2.0).abs() < 1e-12)
    );
}

#[test]
fn ten_tonnes_turn_round_on_a_gram_against_a_wall() {
    for speed in [1.0, 100.0] {
        let circles = [
            (1e4, 0.3, [5.0, 1.0], [speed, 0.0]),
            (1e-3, 0.01, [5.5, 1.0], [0.0, 0.0]),
        ];
        let mut rig = Rig::si([6.0, 3.0], Laws::ideal(), &circles);
        let heavy = rig.run((60.0 / speed) as u32 + 1)[0];
        // Galperin: 9,934 collisions, each pair of which turns the velocity by the same angle.
        let turn = 9934.0 * libm::atan(1e-7_f64.sqrt());
        assert!(
            (heavy.velocity.x / speed - libm::cos(turn)).abs() < 1e-9,
            "{heavy:?}"
        );
    }
}

#[test]
fn ten_tonnes_that_crush_a_gram_against_a_wall_stop_there() {
    for (speed, restitution) in [(1.0, 0.0), (1.0, 0.9), (1000.0, 0.5)] {
        let circles = [
            (1e4, 0.3, [5.0, 1.0], [speed, 0.0]),
            (1e-3, 0.01, [5.5, 1.0], [0.0, 0.0]),
        ];
        let mut rig = Rig::si([6.0, 3.0], laws(0.0, restitution), &circles);
        let heavy = rig.run(90)[0];
        assert!(
            (heavy.position.x - 5.68).abs() < 1e-5 && heavy.velocity.length() < 1e-8 * speed,
            "{heavy:?}"
        );
        assert!(rig.error() < 1e-6 && rig.world.frame() == 90.0);
    }
}

#[test]
fn a_gram_carries_ten_tonnes() {
    for (height, restitution) in [(0.32, 1.0), (0.32, 0.5), (1.0, 0.5)] {
        let circles = [
            (1e-3, 0.01, [3.0, 0.01], [0.0, 0.0]),
            (1e4, 0.3, [3.0, height], [0.0, 0.0]),
        ];
        let mut rig = Rig::si([6.0, 3.0], laws(9.81, restitution), &circles);
        let heavy = rig.run(300)[1];
        assert!(
            (heavy.position.y - 0.32).abs() < 1e-6 && heavy.velocity.length() < 1e-6,
            "{heavy:?}"
        );
    }
}

#[test]
fn a_ball_that_falls_on_one_that_slides_over_the_floor_meets_it_exactly() {
    // They touch after half a second, with their centres on one vertical line.
    let circles = [
        (1.0, 0.1, [1.0, 0.1], [2.0, 0.0]),
        (
            1.0,
            0.1,
            [2.0, 0.3 + 0.5 * 9.81 * 0.505 * 0.505],
            [0.0, 0.0],
        ),
    ];
    let mut rig = Rig::si(
        [6.0, 3.0],
        laws(9.81, 1.0),
        &[(1.0, 0.1, [0.99, 0.1], circles[0].3), circles[1]],
    );
    let upper = rig.run(40)[1];
    assert!(
        upper
            .velocity
            .distance(DVec2::Y * 9.81 * (1.01 - 40.0 / 60.0))
            < 1e-9,
        "{upper:?}"
    );
}

#[test]
fn a_pile_settles_alike_in_millimetres_and_in_metres() {
    for radius in [0.002, 0.05, 1.0] {
        let mut random = Random::new(1);
        let place = |index: u32| {
            (DVec2::new(f64::from(index % 20), f64::from(index / 20)) + 0.5) * 2.5 * radius
        };
        let circles: Vec<_> = (0..500)
            .map(|index| {
                (
                    1.0,
                    radius,
                    (place(index) + random.offset(0.2 * radius)).into(),
                    [0.0, 0.0],
                )
            })
            .collect();
        let mut rig = Rig::si([50.0 * radius, 70.0 * radius], laws(9.81, 0.5), &circles);
        rig.run(if radius < 1.0 { 240 } else { 1200 });
        let (speed, overlap) = (
            rig.mean_speed() / (9.81 * radius).sqrt(),
            rig.deepest_overlap() / radius,
        );
        assert!(
            speed < 0.05 && overlap < 0.2,
            "{radius}: {speed}, {overlap}"
        );
    }
}

#[test]
fn in_a_crush_a_bystander_falls_for_as_long_as_the_clock_says() {
    for speed in [100.0, 1000.0] {
        let mut rig = Rig::preset("pile", BOX, 1);
        rig.run(200);
        rig.set_laws(laws(0.3, 1.0));
        rig.add([700.0, 250.0], [0.0, speed], 2500.0);
        rig.add([20.0, 10.0], [1.0, 0.0], 1.0);
        let bystander = rig.run(if speed > 100.0 { 2 } else { 6 })[5001];
        let frames = rig.world.frame() - 200.0;
        assert!(frames > 0.1 && bystander.velocity.distance(DVec2::new(1.0, 0.3 * frames)) < 1e-9);
        assert!((bystander.position.x - 20.0 - frames).abs() < 1e-9);
    }
}

#[test]
fn an_absurdly_fast_circle_runs_in_slow_motion_instead_of_hanging() {
    let mut player =
        opened(r#"{"gravity": 0, "restitution": 1, "bodies": [{"vx": 1e12, "mass": 1}]}"#);
    player.step(2);
    let world = player.scene().world();
    assert!(
        world.frame() > 0.0
            && world.frame() < 0.1
            && is_sound_at_any_speed(world.bodies()[0].position)
    );
    assert_eq!(world.bodies()[0].velocity.x.abs(), 1e12);
}

fn is_sound_at_any_speed(position: DVec2) -> bool {
    (0.0..=1100.0).contains(&position.x)
}

#[test]
fn a_lossless_row_that_is_wedged_between_the_walls_does_not_stop_the_clock() {
    let mut rig = Rig::new(0.0, 1.0);
    for place in 0..6 {
        rig.add(
            [100.0 + 200.0 * f64::from(place), 400.0],
            [f64::from(place == 0), 0.0],
            10_000.0,
        );
    }
    rig.run(10);
    assert!(rig.world.frame() > 9.0 && is_sound(&rig.world));
}
