use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::scenes::lab::{Action, PlayArea, Units, World};

use proptest::prelude::*;

use super::rig::{BOX, Rig, laws, seeded};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_few_circles_stop_bouncing(
        radii in prop::collection::vec(4.0..30.0, 1..12),
        gravity in 0.1..2.0,
        restitution in prop_oneof![Just(0.0), Just(0.8), 0.0..0.9],
        lean in prop_oneof![Just(0.0), 0.0..3.0],
    ) {
        let mut rig = Rig::from(World::new(PlayArea::new(Units::PIXELS, DVec2::new(110.0, 800.0), laws(gravity, restitution))));
        for (level, radius) in radii.into_iter().enumerate() {
            let level = level as f64;
            rig.add([55.0 + lean * level, 760.0 - 65.0 * level], [0.0, 0.0], radius * radius);
        }
        rig.run(2400);
        // Nothing slows a circle that slides along the floor but the walls.
        prop_assert!(rig.mean_speed() < 0.15, "{}", rig.mean_speed());
        prop_assert!(rig.deepest_overlap() < 1.0, "{}", rig.deepest_overlap());
    }
}

#[test]
fn a_pile_of_5000_is_at_rest_within_30_seconds() {
    let mut rig = Rig::preset("pile", BOX, 1);
    assert_eq!(rig.world.bodies().len(), 5000);
    rig.run(1800);
    rig.assert_at_rest();
}

#[test]
fn a_pile_that_starts_with_overlaps_settles_too() {
    let (mut rig, mut random) = (Rig::new(0.3, 0.8), Random::new(2));
    for _ in 0..5000 {
        rig.add(BOX * (0.5 + random.offset(0.5)), random.offset(2.0), 16.0);
    }
    rig.run(900);
    rig.assert_at_rest();
}

/// As it spreads, a tower presses one circle too many into the row on the floor.
#[test]
fn a_collapsed_tower_leaves_no_crush_running_along_the_floor() {
    for seed in 0..2 {
        let (mut rig, mut random) = (Rig::new(0.3, 0.8), Random::new(seed));
        for index in 0..5000 {
            let place = DVec2::new(f64::from(index % 64), f64::from(index / 64)) * 9.0;
            rig.add(
                place + DVec2::new(300.0, 10.0) + random.offset(0.25),
                [0.0, 0.0],
                16.0,
            );
        }
        rig.run(900);
        rig.assert_at_rest();
    }
}

#[test]
fn a_ball_pit_swallows_a_flung_boulder_and_settles() {
    let mut rig = Rig::preset("ball-pit", BOX, 1);
    rig.run(300);
    rig.add([300.0, 100.0], [60.0, 80.0], 3600.0);
    rig.run(1500);
    rig.assert_at_rest();
}

#[test]
fn a_light_circle_carries_a_heavy_one() {
    let mut rig = Rig::new(0.3, 0.8);
    rig.add([600.0, 796.0], [0.0, 0.0], 16.0);
    rig.add([600.0, 400.0], [0.0, 0.0], 900.0);
    rig.run(1200);
    assert!(rig.deepest_overlap() < 1.0 && rig.energy() < 900.0 * 0.3 * 9.0 + 1e4);
}

#[test]
fn a_pile_falls_when_its_base_is_removed() {
    let mut rig = Rig::new(0.3, 0.0);
    for level in 0..5 {
        rig.add([600.0, 780.0 - 40.0 * f64::from(level)], [0.0, 0.0], 400.0);
    }
    rig.run(120);
    rig.apply(&Action::Remove(0)).unwrap();
    let top = rig.run(120)[3].position;
    assert!(top.distance(DVec2::new(600.0, 660.0)) < 1.0, "{top}");
}

#[test]
fn a_pile_stays_put_when_gravity_is_switched_off() {
    let mut rig = Rig::preset("ball-pit", BOX, 1);
    rig.run(900);
    rig.set_laws(laws(0.0, 0.8));
    rig.run(60);
    rig.assert_at_rest();
}

#[test]
fn a_copy_continues_bit_for_bit_with_a_fresh_solver() {
    let mut rig = Rig::preset("ball-pit", BOX, 2);
    for _ in 0..6 {
        let mut copy = Rig::from(rig.world.clone());
        rig.run(25);
        copy.run(25);
        assert!(rig.world == copy.world);
    }
}

/// Up to 32 circles in contact are solved exactly, and more as a crowd.
#[test]
fn a_column_stands_still_while_it_grows_into_a_crowd_and_shrinks_again() {
    let mut rig = Rig::new(0.3, 0.5);
    let check = |rig: &mut Rig| {
        let count = rig.world.bodies().len() as f64;
        let top = rig.run(200).last().unwrap().position.y;
        assert!(
            (top - (810.0 - 20.0 * count)).abs() <= 0.55 * count,
            "{count}: {top}"
        );
        rig.assert_at_rest();
    };
    for level in 0..35 {
        rig.add([600.0, 790.0 - 20.0 * f64::from(level)], [0.0, 0.0], 100.0);
        if level >= 30 {
            check(&mut rig);
        }
    }
    for id in (31..35).rev() {
        rig.apply(&Action::Remove(id)).unwrap();
        check(&mut rig);
    }
}
