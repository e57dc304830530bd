//! Saves: the round trip, and text that is not what `save` gave.

use super::persistence::*;
use super::playing::*;
use super::support::{disc, seeded};
use gravity_toy::runtime::{BodyScene, Deadline};
use gravity_toy::scenes::orbits::PRESETS;
use proptest::prelude::*;

/// The presets, then a file of few bodies and one of many.
fn scene(choice: usize) -> Playing {
    match choice {
        0..6 => playing(PRESETS[choice]),
        6 => playing_rows(&disc(20, 1e-20, 0.3)),
        7 => playing_rows(&disc(8, 1e-2, 0.1)),
        _ => playing_rows(&disc(66, 1e-3, 0.01)),
    }
}

#[test]
fn a_bad_save_is_named_and_the_scene_is_kept() {
    let mut player = playing("solar-system");
    player.step(10);
    assert_bad_saves_are_named(&mut player);
}

#[test]
fn a_name_cannot_break_a_line_of_csv() {
    let mut player = playing("lagrange");
    player
        .load(r#"{"G": 1, "bodies": [{"name": "Ve\nnus", "mass": 1}]}"#)
        .unwrap();
    assert_eq!(player.scene().world().label(0).name, "Ve nus");
}

#[test]
fn a_save_made_in_the_middle_of_a_long_step_resumes_it() {
    let mut original = playing_rows(&disc(400, 1e-4, 0.0));
    set(original.scene_mut(), "warp", 30.0);
    for frame in 0..6 {
        original.tick(f64::from(frame) * 17.0, &after_looks(2));
    }
    assert!((1e-9..0.5).contains(&time(&original)));
    let mut copy = playing("lagrange");
    copy.restore(&original.save()).unwrap();
    original.step(3);
    copy.step(3);
    assert_eq!(copy.save(), original.save());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_restored_scene_goes_on_bit_for_bit(
        choice in 0..9usize,
        steps in 0..200u32,
        pace in -8.0..8.0,
        launch in prop::option::of(-1.0..1.0),
        offset in 0.0..16.0,
    ) {
        let mut original = scene(choice);
        let scales = *original.scene().world().scales();
        set(original.scene_mut(), "warp", pace * scales.warp);
        original.scene_mut().look().follow(1);
        original.step(steps);
        if let Some(part) = launch {
            let at = part * scales.view_radius;
            original.scene_mut().edit().spawn([at, at, 0.0, 0.0, 0.1 * scales.mass, 0.0]).unwrap();
        }
        original.tick(0.0, &Deadline::NONE);
        original.tick(offset, &Deadline::NONE);
        original.set_paused(true);
        let mut copy = playing("lagrange");
        assert_round_trips(&original, &mut copy);
        copy.restore(&original.save()).unwrap();
        for player in [&mut original, &mut copy] {
            player.set_paused(false);
            for frame in 0..100 {
                player.tick(f64::from(frame) * 7.0, &Deadline::NONE);
            }
        }
        prop_assert_eq!(copy.document(), original.document());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_forged_text_is_refused_or_runs_without_harm(
        choice in prop::sample::select(&[0, 1, 3, 5, 6, 7, 8]),
        edits in edits(),
    ) {
        let mut player = scene(choice);
        player.step(1);
        let old = [include_str!("../save-v1.txt"), include_str!("../save-v1-crowd.txt")];
        for text in forgeries(&player, old[choice % 2], &edits) {
            if opens_or_changes_nothing(&mut player, &text) {
                player.step(2);
                marks(&mut player);
                prop_assert!(player.scene().bodies().iter().all(|value| value.is_finite()));
                prop_assert!(playing("lagrange").restore(&player.save()).is_ok());
                player.scene_mut().reset();
            }
        }
    }
}
