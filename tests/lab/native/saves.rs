use gravity_toy::physics::Random;
use gravity_toy::runtime::document::Value;
use gravity_toy::runtime::run::{Change, Running};
use gravity_toy::runtime::{BodyScene, Deadline, Gesture, Player, Purpose};
use gravity_toy::scenes::lab::{Action, GraphName, Lab};
use proptest::prelude::*;

use super::persistence::*;
use super::rig::seeded;
use super::user::*;

#[test]
fn a_bad_save_is_named_and_changes_nothing() {
    assert_bad_saves_are_named(&mut player("cradle", 1));
}

#[test]
fn a_save_keeps_its_box_on_another_screen_and_reset_returns_to_its_start() {
    let mut teacher = player("bounce", 1);
    let start = teacher.document();
    teacher.step(100);
    let mut pupil = player("gas", 2);
    pupil.restore(&teacher.save_for(Purpose::Link)).unwrap();
    pupil.resize(screen([340.0, 500.0].into()));
    pupil.step(100);
    pupil.scene_mut().reset();
    assert_eq!(pupil.document(), start);
}

#[test]
fn a_run_that_is_shared_or_reloaded_keeps_its_graphs_and_its_last_collision() {
    for lesson in Lab::LESSONS {
        let mut teacher = player(lesson.name, 1);
        teacher.step(100);
        for purpose in [Purpose::Link, Purpose::File, Purpose::Session] {
            let mut pupil = player("empty", 2);
            pupil.restore(&teacher.save_for(purpose)).unwrap();
            assert_eq!(span(&pupil), [0, 100, 100], "{}", lesson.name);
            let (ours, theirs) = (teacher.scene(), pupil.scene());
            assert!(ours.measurements().all().eq(theirs.measurements().all()));
            assert_eq!(ours.world(), theirs.world());
        }
    }
}

#[test]
fn a_released_save_gets_its_past_if_its_start_leads_to_it() {
    for (mass, oldest) in [(2.0, 0), (3.0, 90)] {
        let mut teacher = player("elastic", 1);
        teacher.step(45);
        teacher
            .scene_mut()
            .editor()
            .edit(0, weighing(mass))
            .unwrap();
        teacher.step(45);
        let released = resealed::<Lab>(&teacher.save(), |contents, working_state| {
            let Value::Record(contents) = contents else {
                panic!("a save is an object");
            };
            (contents.0).retain(|(key, _)| matches!(&**key, "moment" | "start"));
            working_state.clear();
        });
        let pupil = opened(&released);
        assert_eq!(span(&pupil), [oldest, 90, 90]);
        assert_eq!(pupil.document(), teacher.document());
    }
}

#[test]
fn a_log_that_would_take_long_to_step_through_is_left_out() {
    for (switches, oldest) in [(6000, 0), (6002, 10)] {
        let mut teacher = player("own", 1);
        teacher.step(10);
        for switch in 0..switches {
            set(&mut teacher, "stick", switch % 2 == 0).unwrap();
        }
        let pupil = opened(&teacher.save());
        assert_eq!(span(&pupil), [oldest, 10, 10]);
        assert_eq!(pupil.document(), teacher.document());
    }
}

#[test]
fn a_costly_run_opens_at_once_and_gets_its_past_in_slices() {
    let mut teacher = player("ball-pit", 1);
    teacher.step(400);
    let mut pupil = opened(&teacher.save_for(Purpose::Session));
    assert_eq!(pupil.document(), teacher.document());
    assert!(pupil.progress().is_some_and(|part| part < 1.0));
    pupil.step(0);
    assert_eq!(pupil.scene().measurements().all().count(), 401);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_restored_lab_goes_on_bit_for_bit(seed: u32, name in "bounce|cradle|gas|ball-pit|elastic|projectile|ideal-gas", turns in 0..30) {
        let (mut original, mut random) = (player(&name, seed), Random::new(seed));
        for _ in 0..turns {
            meddle(&mut original, &mut random);
            original.step(5);
        }
        original.gesture(Gesture::cancel);
        let mut copy = player("empty", 0);
        copy.resize(original.screen());
        assert_round_trips(&original, &mut copy);
        copy.restore(&original.save()).unwrap();
        for player in [&mut original, &mut copy] {
            for frame in 0..100 {
                player.tick(f64::from(frame) * 7.0, &Deadline::NONE);
            }
        }
        prop_assert_eq!(copy.scene().world(), original.scene().world());
        for player in [&mut original, &mut copy] {
            player.scene_mut().preset("gas").unwrap();
        }
        prop_assert_eq!(copy.save(), original.save());
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_forged_text_is_refused_or_runs_without_harm(edits in edits(), name in "empty|empty|glancing|explosion|free-fall") {
        let mut player = player(&name, 2);
        choose(&mut player, |display| (display.ruler, display.centre_of_mass) = (true, true));
        for level in (0..4).filter(|_| name == "empty") {
            spawn(&mut player, [20.0, 380.0 - 40.0 * f64::from(level)], [0.0, 0.0], 400.0);
        }
        player.step(5);
        assert_forgeries_are_harmless(&mut player, &edits);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn so_is_one_with_apparatus_in_its_start_and_its_log(edits in edits(), name in MECHANICS, seed: u32) {
        let (mut player, random) = (player(&name, 2), &mut Random::new(seed));
        choose(&mut player, |display| display.free_body = true);
        for _ in 0..2 {
            player.step(3);
            let parts = other_parts(player.scene().world(), random);
            for action in [Action::Rig(parts), Action::Edit(0, any_load(random).into())] {
                let _ = player.scene_mut().run_mut().apply(Change::Do(action));
            }
        }
        assert_forgeries_are_harmless(&mut player, &edits);
    }
}

fn assert_forgeries_are_harmless(player: &mut Player<Lab>, edits: &Edits) {
    for text in forgeries(player, include_str!("../save-v1.txt"), edits) {
        if opens_or_changes_nothing(player, &text) {
            player.step(3);
            marks(player);
            for name in GraphName::NAMES {
                chart(player, name);
            }
            assert!(
                player
                    .scene()
                    .bodies()
                    .iter()
                    .all(|value| value.is_finite())
            );
        }
    }
}
