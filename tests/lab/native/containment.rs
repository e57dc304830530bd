use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::runtime::Setting;
use gravity_toy::scenes::lab::{Action, Figures, MAX_BALLS, PlayArea, Units, World};
use proptest::prelude::*;

use super::rig::{BOX, Rig, circle, laws, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    /// Circles on one line can only change their order by passing through each other.
    #[test]
    fn circles_in_a_line_keep_their_order_at_any_speed(
        circles in prop::collection::vec((1.0..50.0, -100.0..100.0), 2..10),
        restitution in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        boost in prop_oneof![Just(1.0), Just(10.0)],
    ) {
        let mut rig = Rig::new(0.0, restitution);
        for (place, &(radius, speed)) in circles.iter().enumerate() {
            rig.add([60.0 + 120.0 * place as f64, 400.0], [speed * boost, 0.0], radius * radius);
        }
        for _ in 0..60 {
            let bodies = rig.run(1);
            prop_assert!(bodies.iter().all(|body| body.position.y == 400.0));
            prop_assert!(bodies.is_sorted_by_key(|body| body.position.x));
        }
        prop_assert!(super::rig::is_sound(&rig.world));
    }
}

#[test]
fn a_shot_does_not_get_into_a_pile() {
    let mut pile = Rig::preset("pile", DVec2::new(700.0, 720.0), 1);
    pile.run(400);
    for speed in [20.0, 100.0, 1000.0] {
        let mut rig = Rig::from(pile.world.clone());
        rig.add([350.0, 10.0], [0.0, speed], 16.0);
        for _ in 0..20 {
            rig.run(1);
            let overlap = rig.deepest_overlap();
            // No centre gets past another.
            assert!(overlap < 6.0, "{overlap} at {speed}");
        }
    }
}

#[test]
fn coincident_circles_part() {
    for (count, gravity) in [(2, 0.0), (2, 0.3), (30, 0.0), (1000, 0.3)] {
        for position in [BOX / 2.0, BOX] {
            let mut rig = Rig::new(gravity, 0.8);
            (0..count).for_each(|_| assert!(rig.add(position, [0.0, 0.0], 64.0)));
            rig.run(1100);
            assert!(
                rig.deepest_overlap() < 1.0,
                "{count} at {position}: {}",
                rig.deepest_overlap()
            );
            assert!(gravity > 0.0 || rig.energy() == 0.0);
        }
    }
}

#[test]
fn a_full_box_refuses_more_and_what_it_took_fits() {
    for mass in [25.0, 400.0, 2500.0, 7000.0] {
        let mut rig = Rig::from(World::new(PlayArea::new(
            Units::PIXELS,
            DVec2::new(400.0, 300.0),
            laws(0.3, 0.8),
        )));
        let mut random = Random::new(1);
        while rig.add(
            rig.world.size() * (0.5 + random.offset(0.5)),
            [0.0, 0.0],
            mass,
        ) {}
        let covered = rig.world.bodies().len() as f64 * mass * std::f64::consts::PI;
        assert!(covered > 0.3 * 400.0 * 300.0);
        rig.run(900);
        assert!(
            rig.deepest_overlap() < 1.0,
            "{mass}: {}",
            rig.deepest_overlap()
        );
    }
    let mut rig = Rig::new(0.3, 0.8);
    assert!(!rig.add(BOX / 2.0, [0.0, 0.0], 100_000.0));
    while rig.add(BOX / 2.0, [0.0, 0.0], 1.0) {}
    assert_eq!(rig.run(3).len(), MAX_BALLS);
    assert!(rig.world.frame() > 0.01);
}

#[test]
fn shrinking_the_window_loses_none() {
    let mut rig = Rig::preset("ball-pit", BOX, 1);
    let count = rig.run(300).len();
    for canvas in [
        [700.0, 800.0],
        [1200.0, 400.0],
        [360.0, 500.0],
        [0.0, 0.0],
        [1200.0, 800.0],
    ] {
        let size = rig.world.box_for(canvas.into());
        assert!(size == canvas.into() || canvas[0] < 400.0);
        rig.apply(&Action::Resize(size)).unwrap();
        assert_eq!(rig.run(300).len(), count);
        assert!(
            super::rig::is_sound(&rig.world) && rig.deepest_overlap() < 1.0,
            "{canvas:?}"
        );
    }
}

#[test]
fn random_use_keeps_the_world_sound_and_the_books_closed() {
    for seed in 0..12 {
        let (mut rig, mut random) = (Rig::preset("bounce", BOX, seed), Random::new(seed));
        for _ in 0..600 {
            let id = random.seed() % (rig.world.balls().ids().last().unwrap_or(&0) + 1);
            let (position, velocity) = (BOX * (0.5 + random.offset(0.6)), random.offset(100.0));
            let mass = libm::pow(10.0, random.between(0.0, 4.0));
            let figures = Figures::of(&circle(position, velocity, mass), Units::PIXELS);
            let share = random.between(-0.2, 1.2).clamp(0.0, 1.0);
            let action = match random.seed() % 14 {
                0 => Action::Remove(id),
                1 | 2 => Action::Pull(id, position),
                3 => Action::Resize(rig.world.box_for(position)),
                4 => Action::Set(Setting::new("gravity", 5.0 * share)),
                5 => Action::Set(Setting::new("restitution", share)),
                6 => Action::Set(Setting::new("collisions", id % 5 > 0)),
                7 => Action::Edit(id, figures.into()),
                _ if rig.world.has_room(mass.sqrt()) => {
                    Action::Add(rig.world.balls().next_id(), figures.into())
                }
                _ => Action::Clear,
            };
            let before = rig.world.clone();
            assert!(rig.apply(&action).is_ok() || rig.world == before);
            rig.run(4);
            assert!(super::rig::is_sound(&rig.world), "seed {seed}: {action:?}");
            assert!(rig.error() < 0.02, "seed {seed}: {action:?}");
        }
    }
}
