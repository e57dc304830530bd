use gravity_toy::physics::Random;
use gravity_toy::runtime::run::{Change, Running};
use gravity_toy::runtime::{BodyScene, Deadline, Setting};
use gravity_toy::scenes::lab::{Action, Edit, Figures, Lab};

use super::persistence::assert_round_trips;
use super::rig::Rig;
use super::user::*;

const HOUR: u32 = 216_000;
const TURN: u32 = 20;

#[test]
fn an_hour_of_random_use_leaves_it_sound_and_its_past_bounded() {
    let (mut player, mut random) = (player("bounce", 1), Random::new(8));
    for turn in 0..HOUR / TURN {
        // The second half is one unbroken timeline, whose rows have to forget its start.
        let may_restart = turn < HOUR / TURN / 2;
        match random.seed() % 300 {
            0..=2 if may_restart => {
                let names = ["bounce", "head-on", "cradle", "heavy-light", "gas"];
                let name = names[random.seed() as usize % names.len()];
                player.scene_mut().preset(name).unwrap();
            }
            3 if may_restart => player.restore(&player.save()).unwrap(),
            4 if may_restart => player.scene_mut().reset(),
            5 | 6 => player.scene_mut().clear(),
            7 | 8 => {
                let back = span(&player)[1].saturating_sub((random.seed() % 200).into());
                player.seek(back, &Deadline::NONE);
            }
            9..=20 => drop(marks(&mut player)),
            _ => meddle(&mut player, &mut random),
        }
        player.step(TURN);
        let world = player.scene().world();
        assert!(super::rig::is_sound(world), "turn {turn}");
        assert!(Rig::from(world.clone()).error() < 0.05, "turn {turn}");
    }
    assert!(player.scene().measurements().all().count() <= 36_200);
}

/// Anything that can be typed, from a gram to ten tonnes and up to a bullet's speed.
fn meddle_in_si(lab: &mut Lab, random: &mut Random) {
    let (size, ids) = (lab.world().size(), lab.world().balls().ids());
    let id = ids
        .get(random.seed() as usize % ids.len().max(1))
        .map_or(0, |id| *id);
    let mut power = |low, high| libm::pow(10.0, random.between(low, high));
    let (mass, radius, speed) = (
        power(-3.0, 4.0),
        size.y * power(-2.5, -0.6),
        power(-2.0, 3.3),
    );
    let (place, velocity) = (size * (0.5 + random.offset(0.5)), random.offset(speed));
    let mut switch = |odds: u32| random.seed().is_multiple_of(odds);
    let (walls, stick, track) = (!switch(6), switch(5), switch(5));
    let edit = Edit::from(Figures {
        x: Some(place.x),
        y: Some(place.y),
        vx: Some(velocity.x),
        vy: Some(velocity.y),
        mass: Some(mass),
        radius: Some(radius),
        ..Figures::default()
    });
    let share = |random: &mut Random| random.between(-0.3, 1.3).clamp(0.0, 1.0);
    let _ = match random.seed() % 10 {
        0..=2 => lab.editor().add(edit).map(drop),
        3 | 4 => lab.editor().edit(id, edit),
        5 | 6 => lab.editor().remove(id),
        7 => lab.editor().set_box((1.0 + random.offset(0.8)) * 5.0),
        _ => [
            Setting::new("gravity", 20.0 * share(random)),
            Setting::new("restitution", share(random)),
            Setting::new("wallRestitution", share(random)),
            Setting::new("walls", walls),
            Setting::new("stick", stick),
            Setting::new("track", track),
        ]
        .into_iter()
        .try_for_each(|setting| lab.editor().set(setting)),
    };
}

#[test]
fn random_use_of_forces_and_apparatus_keeps_time_and_a_refusal_changes_nothing() {
    let mut slow_turns = 0;
    for (seed, name) in (0..28).zip(MECHANICS.split('|').cycle()) {
        let (mut player, mut random) = (player(name, seed), Random::new(seed));
        for turn in 0..40 {
            let (lab, random) = (player.scene_mut(), &mut random);
            let action = match random.seed() % 8 {
                0..4 => Action::Rig(other_parts(lab.world(), random)),
                4 | 5 => Action::Edit(random.seed() % 4, any_load(random).into()),
                6 => Action::Set(Setting::new("friction", random.between(-0.1, 1.0))),
                _ => {
                    meddle_in_si(lab, random);
                    continue;
                }
            };
            let before = lab.world().clone();
            if lab.run_mut().apply(Change::Do(action)).is_err() {
                assert_eq!(*lab.world(), before, "seed {seed}, turn {turn}");
            }
            player.step(TURN);
            let world = player.scene().world();
            let (error, elapsed) = (
                Rig::from(world.clone()).error(),
                world.frame() - before.frame(),
            );
            assert!(
                error < 0.02 && elapsed > 0.0,
                "seed {seed}, turn {turn}: {error}, {elapsed}"
            );
            slow_turns += u32::from(elapsed < 0.5 * f64::from(TURN));
            marks(&mut player);
        }
        assert_round_trips(&player, &mut opened("{}"));
    }
    // Of over a thousand. A crush at a bullet's speed runs in slow motion.
    assert!(slow_turns < 20, "{slow_turns}");
}

#[test]
fn random_use_in_si_keeps_time_and_the_books_and_can_always_be_saved() {
    for seed in 0..30 {
        let (mut player, mut random) = (player("glancing", seed), Random::new(seed));
        for turn in 0..100 {
            meddle_in_si(player.scene_mut(), &mut random);
            let before = player.scene().world().frame();
            player.step(TURN);
            let world = player.scene().world();
            let (error, elapsed) = (Rig::from(world.clone()).error(), world.frame() - before);
            assert!(
                error < 0.02 && elapsed > 5.0,
                "seed {seed}, turn {turn}: {error}, {elapsed}"
            );
            assert!(!world.laws().walls || super::rig::is_sound(world));
            marks(&mut player);
        }
        assert_round_trips(&player, &mut opened("{}"));
    }
}
