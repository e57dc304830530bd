use super::*;
use gravity_toy::physics::{momentum, total_mass};
use gravity_toy::runtime::Deadline;
use gravity_toy::scenes::toy::radius_of;
use proptest::prelude::*;

fn ids(toy: &Toy) -> Vec<u32> {
    toy.orbs().iter().map(|orb| orb.id).collect()
}

#[test]
fn fs_02_one_step_follows_the_softened_law() {
    let mut toy = toy_of(&[
        [300.0, 300.0, 0.0, 0.0, 100.0],
        [400.0, 300.0, 0.0, 0.0, 50.0],
    ]);
    toy.step();
    let per_mass = 0.2 * 100.0 / (10050.0 * 10050f64.sqrt());
    assert_close(toy.orbs()[0].body.velocity.x, per_mass * 50.0, 1e-15);
    assert_close(
        toy.orbs()[1].body.position.x,
        400.0 - per_mass * 100.0,
        1e-12,
    );
}

#[test]
fn the_radius_follows_the_formula_and_not_the_table() {
    assert_close(radius_of(1.0), 1.5, 0.0);
    assert_close(radius_of(2000.0), 45.9, 0.05);
}

#[test]
fn fs_03_the_heavier_orb_survives_and_grows() {
    let mut toy = toy_of(&[
        [300.0, 300.0, 0.0, 0.0, 20.0],
        [310.0, 300.0, 0.0, 0.0, 70.0],
    ]);
    let heavier = ids(&toy)[1];
    toy.step();
    assert_eq!(ids(&toy), [heavier]);
    assert_eq!(toy.bodies()[4..], [90.0, radius_of(90.0)]);
}

#[test]
fn of_equal_masses_the_older_survives() {
    let mut toy = toy_of(&[
        [300.0, 300.0, 0.0, 0.0, 20.0],
        [305.0, 300.0, 0.0, 0.0, 20.0],
    ]);
    let older = ids(&toy)[0];
    toy.step();
    assert_eq!(ids(&toy), [older]);
}

#[test]
fn fs_12_the_fixed_star_survives_a_heavier_orb_and_stays_put() {
    let mut toy = preset("solar", 1, false);
    toy.spawn(at(560.0, 310.0), at(3.0, 1.0), 5000.0, false)
        .unwrap();
    run(&mut toy, 600);
    assert_eq!(toy.bodies()[..4], [550.0, 310.0, 0.0, 0.0]);
    assert!(toy.bodies()[4] >= 7000.0);
}

#[test]
fn a_fast_orb_is_taken_by_the_first_in_its_path() {
    let mut toy = toy_of(&[
        [400.0, 300.0, 0.0, 0.0, 50.0],
        [350.0, 300.0, 0.0, 0.0, 50.0],
        [300.0, 300.0, 150.0, 0.0, 10.0],
    ]);
    toy.step();
    let masses: Vec<_> = toy.orbs().iter().map(|orb| orb.body.mass).collect();
    assert_eq!(masses, [50.0, 60.0]);
}

#[test]
fn fs_13_orbs_go_200_px_beyond_each_edge_unless_fixed() {
    for (edge, outward) in [
        (at(-200.0, 300.0), DVec2::NEG_X),
        (at(1300.0, 300.0), DVec2::X),
        (at(500.0, -200.0), DVec2::NEG_Y),
        (at(500.0, 820.0), DVec2::Y),
    ] {
        let mut toy = toy_of(&[]);
        toy.spawn(edge - outward * 1.5, outward, 10.0, false)
            .unwrap();
        toy.step();
        assert_eq!(toy.count(), 1);
        toy.step();
        assert_eq!(toy.count(), 0);
        toy.spawn(edge + outward * 500.0, outward, 10.0, true)
            .unwrap();
        toy.step();
        assert_eq!(toy.count(), 1);
    }
}

#[test]
fn a_resize_keeps_the_scene_centred_and_loses_nothing() {
    let mut toy = toy_of(&[
        [20.0, 300.0, 0.0, 0.0, 10.0],
        [550.0, 310.0, 0.0, 0.0, 10.0],
    ]);
    let mut unresized = toy.clone();
    toy.resize(screen(310.0, 500.0));
    assert_eq!(
        toy.bodies()[6..8],
        [310.0, 500.0],
        "the centre of a world of 620 by 1000"
    );
    run(&mut toy, 100);
    run(&mut unresized, 100);
    toy.resize(Screen::default());
    assert_eq!(toy.bodies(), unresized.bodies());
}

#[test]
fn a_full_toy_refuses_a_launch_and_removes_nothing() {
    let mut toy = toy_of(&[[10.0, 10.0, 0.0, 0.0, 5.0]; 60]);
    let before = toy.bodies();
    assert_eq!(toy.spawn(at(1.0, 1.0), DVec2::ZERO, 5.0, false), Ok(None));
    assert_eq!(toy.bodies(), before);
    assert_eq!(toy.events().drain().last().unwrap().name, "refused");
}

#[test]
fn the_state_is_the_same_at_30_60_144_and_240_hz() {
    let mut stepped = preset("chaos", 5, false);
    run(&mut stepped, 600);
    for hertz in [30, 60, 144, 240] {
        let mut player = player(preset("chaos", 5, false));
        for frame in 0..=10 * hertz {
            player.tick(
                1234.5 + f64::from(frame) * 1000.0 / f64::from(hertz),
                &Deadline::NONE,
            );
        }
        assert_eq!(player.scene().bodies(), stepped.bodies(), "{hertz} Hz");
    }
}

#[test]
fn a_stall_is_made_up_by_six_steps_at_most() {
    let mut player = player(toy_of(&[[0.0, 300.0, 1.0, 0.0, 10.0]]));
    player.tick(0.0, &Deadline::NONE);
    player.tick(60_000.0, &Deadline::NONE);
    assert_eq!(player.scene().bodies()[0], 6.0);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn fs_04_mass_and_momentum_are_conserved(
        orbs in prop::collection::vec([300.0..800.0, 150.0..470.0, -3.0..3.0, -3.0..3.0, 1.0..900.0], 2..60),
    ) {
        let mut toy = toy_of(&orbs);
        toy.resize(screen(100_000.0, 100_000.0));
        let totals = |toy: &Toy| {
            let bodies = || toy.orbs().iter().map(|orb| &orb.body);
            (total_mass(bodies()), momentum(bodies()))
        };
        let before = totals(&toy);
        run(&mut toy, 300);
        let after = totals(&toy);
        assert_close(after.0, before.0, 1e-9);
        assert_close(after.1.distance(before.1), 0.0, 1e-8);
    }

    #[test]
    fn no_launch_passes_through_an_orb(speed in 11.0..200.0, start in 0.0..200.0, aim in -0.98..0.98, mass in 1.0..600.0) {
        let offset = aim * (radius_of(mass) + radius_of(30.0));
        let mut toy = toy_of(&[[700.0, 300.0, 0.0, 0.0, mass], [start, 300.0 + offset, speed, 0.0, 30.0]]);
        run(&mut toy, (750.0 / speed) as u32 + 1);
        prop_assert!(toy.events().drain().any(|event| event.name == "merge"));
    }
}
