//! The timeline, jumps to a date, and the clock.

use super::playing::*;
use super::support::{YEAR, disc};
use gravity_toy::runtime::{BodyScene, Deadline, Scene};

fn span(player: &mut Playing) -> std::ops::RangeInclusive<u64> {
    player.scene_mut().playback().unwrap().span()
}

/// Plays with launches, turns of time and jumps, and returns the bodies at each step.
fn play_and_meddle(player: &mut Playing, steps: u32) -> Vec<Vec<f64>> {
    let scales = *player.scene().world().scales();
    let meddle = |step: u32| {
        let scene = player.scene_mut();
        let at = scales.view_radius * f64::from(step) / f64::from(steps);
        match step % 131 {
            20 => drop(
                scene
                    .edit()
                    .spawn([at, -at, 0.0, 0.0, 0.01 * scales.mass, 0.0]),
            ),
            50 => set(scene, "warp", -2.0 * scales.warp),
            70 => scene.travel().advance(scales.warp).unwrap(),
            90 => set(scene, "warp", scales.warp),
            _ => {}
        }
        (scene.bodies(), player.step(1)).0
    };
    (0..steps).map(meddle).collect()
}

#[test]
fn replaying_gives_exactly_what_happened() {
    for mut player in [
        playing("solar-system"),
        playing("pythagorean"),
        playing_rows(&disc(90, 1e-3, 0.01)),
    ] {
        let past = play_and_meddle(&mut player, 400);
        for step in (0..400).rev().step_by(7) {
            player.seek(step as u64, &Deadline::NONE);
            assert_eq!(player.scene().bodies(), past[step]);
        }
        for bodies in &past {
            assert_eq!(&player.scene().bodies(), bodies);
            player.step(1);
        }
    }
}

#[test]
fn acting_in_the_past_starts_another_future() {
    let (mut rewound, mut direct) = (playing("figure-eight"), playing("figure-eight"));
    rewound.step(500);
    rewound.seek(200, &Deadline::NONE);
    direct.step(200);
    for player in [&mut rewound, &mut direct] {
        (player
            .scene_mut()
            .edit()
            .spawn([2.0, 0.0, 0.0, 1.0, 0.5, 0.0]))
        .unwrap();
        assert_eq!(span(player), 0..=200);
        player.step(400);
    }
    assert_eq!(rewound.scene().bodies(), direct.scene().bodies());
}

#[test]
fn a_thousand_bodies_can_be_rewound_to_their_start() {
    let mut player = playing_rows(&disc(1000, 1e-30, 0.0));
    let start = player.scene().bodies();
    player.step(3 * 3600);
    player.seek(0, &Deadline::NONE);
    assert_eq!(player.scene().bodies(), start);
}

#[test]
fn the_path_is_the_same_whatever_the_warp_and_the_frame_rate() {
    let mut expected = playing("solar-system");
    expected.scene_mut().travel().advance(20.0 * YEAR).unwrap();
    for (warp, hertz, looks) in [(1.0, 60.0, 99), (3e5, 144.0, 99), (3.0 * YEAR, 24.0, 3)] {
        let mut player = playing("solar-system");
        set(player.scene_mut(), "warp", warp);
        for frame in 0..100 {
            player.tick(f64::from(frame) * 1000.0 / hertz, &after_looks(looks));
            marks(&mut player);
        }
        assert!(time(&player) > 0.0);
        player.scene_mut().travel().go_to(20.0 * YEAR).unwrap();
        player.step(0);
        assert_eq!(player.scene().bodies(), expected.scene().bodies());
    }
}

#[test]
fn a_long_jump_shows_progress_and_arrives_while_paused() {
    let mut player = playing("solar-system");
    player.set_paused(true);
    player.scene_mut().travel().go_to(-30.0 * YEAR).unwrap();
    let mut shown = Vec::new();
    while let Some(progress) = player.progress() {
        shown.push(progress);
        assert!(player.tick(0.0, &after_looks(20)));
    }
    assert!(shown.len() > 20 && shown.is_sorted() && shown[shown.len() - 1] > 0.9);
    assert_eq!(time(&player), -30.0 * YEAR);
    assert_eq!(event_names(&mut player), ["arrive"]);
}

#[test]
fn an_advance_that_would_take_hours_is_refused_and_changes_nothing() {
    let mut player = playing("solar-system");
    let before = player.save();
    let error = player.scene_mut().travel().advance(1e7 * YEAR).unwrap_err();
    assert!(error.message.starts_with("seconds must be"));
    assert_eq!(player.save(), before);
}
