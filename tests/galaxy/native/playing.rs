//! Frames, input and an hour of both.

use gravity_toy::physics::Random;
use gravity_toy::runtime::Input;
use gravity_toy::scenes::galaxy::MAX_BODIES;

use super::*;

const FRAME_MS: f64 = 1000.0 / 60.0;

fn drag(player: &mut Player<Galaxy>, from: DVec2, to: DVec2, held_ms: f64) {
    player.gesture(|gesture| gesture.down(1, from, 0.0, false));
    player.gesture(|gesture| gesture.up(1, to, held_ms));
}

fn zoom(player: &mut Player<Galaxy>, shift: DVec2, about: DVec2, factor: f64) {
    player.scene_mut().input(Input::View {
        shift,
        about,
        factor,
    });
}

#[test]
fn set_up_is_spread_over_frames_with_rising_progress() {
    let mut player = preset("collision", 1, with_count(30_000));
    player.set_paused(true);
    player.resize(small_screen());
    let mut seen = Vec::new();
    loop {
        marks(&mut player);
        let Some(progress) = player.scene().progress() else {
            break;
        };
        seen.push(progress);
        assert!(player.tick(0.0, &no_time()));
    }
    assert!(seen.len() > 10 && seen.is_sorted() && seen[seen.len() - 1] < 1.0);
    assert_eq!(
        stars(&player),
        stars(&preset("collision", 1, with_count(30_000)))
    );
}

#[test]
fn a_slow_device_takes_the_same_steps_over_more_frames() {
    let [mut slow, mut whole] = [0; 2].map(|_| preset("spiral", 2, with_count(10_000)));
    let (start, mut frames) = (stars(&slow), 0.0);
    while stars(&slow) == start {
        slow.tick(frames * FRAME_MS, &no_time());
        frames += 1.0;
    }
    whole.step(1);
    assert!(frames > 10.0);
    assert_eq!(stars(&slow), stars(&whole));
}

#[test]
fn a_drag_throws_from_the_press_and_holding_adds_mass() {
    let mut player = preset("spiral", 1, with_count(0));
    let from = DVec2::new(40.0, 30.0);
    for held_ms in [0.0, 1000.0, 60_000.0] {
        drag(&mut player, from, from + DVec2::new(40.0, -20.0), held_ms);
    }
    let thrown = stars(&player);
    let masses: Vec<f64> = thrown.iter().map(|body| body.mass).collect();
    assert_eq!(masses, [20.0, 70.0, 120.0]);
    assert_eq!(thrown[0].position, player.scene().viewport().to_world(from));
    assert!(thrown[0].velocity.x > 0.0 && thrown[0].velocity.x == -2.0 * thrown[0].velocity.y);
}

#[test]
fn zoom_is_bounded_and_outlasts_a_resize() {
    let mut player = preset("spiral", 1, with_count(0));
    let scale = |player: &Player<Galaxy>| player.scene().viewport().scale;
    let home = scale(&player);
    zoom(&mut player, DVec2::ZERO, DVec2::ZERO, 1e-9);
    assert_eq!(scale(&player), home / 20.0);
    zoom(&mut player, DVec2::ZERO, DVec2::ZERO, 1e9);
    player.resize(Screen::new(400.0, 280.0, 2.0).unwrap());
    assert_eq!(scale(&player), home * 120.0);
}

#[test]
fn recentring_follows_the_bulk_and_not_a_far_heavy_body() {
    let mut player = preset("spiral", 1, with_count(2000));
    let galaxy = player.scene_mut();
    galaxy.spawn(DVec2::splat(1e9), DVec2::ZERO, 1e6).unwrap();
    galaxy.look_at(DVec2::splat(5000.0), 9.0).unwrap();
    galaxy.recentre();
    assert!(galaxy.viewport().centre.length() < 10.0);
}

#[test]
fn a_full_scene_refuses_and_says_so() {
    let mut player = preset("spiral", 1, with_count(0));
    let galaxy = player.scene_mut();
    let spawns = std::iter::from_fn(|| galaxy.spawn(DVec2::ZERO, DVec2::ZERO, 1.0).unwrap());
    assert_eq!(spawns.count(), MAX_BODIES);
    assert_eq!(galaxy.events().drain().next().unwrap().name, "refused");
}

#[test]
fn an_hour_of_random_input_leaves_everything_finite() {
    let (mut player, random) = (preset("spiral", 1, with_count(220)), &mut Random::new(1));
    let mut now = 0.0;
    for _second in 0..3600 {
        let [here, there] = [0; 2].map(|_| random.offset(300.0));
        let amount = random.unit();
        match random.seed() % 64 {
            0 => player
                .scene_mut()
                .preset(PRESETS[(amount * 4.0) as usize])
                .unwrap(),
            1 | 2 => player
                .scene_mut()
                .set_count((amount * 260.0).floor())
                .unwrap(),
            3 => player.scene_mut().clear(),
            4 => player.restore(&player.save()).unwrap(),
            5 => player.scene_mut().recentre(),
            6 => player.scene_mut().set_colouring(Colouring::Speed),
            7..=9 => {
                let size = here.abs() + 1.0;
                player.resize(Screen::new(size.x, size.y, 0.5 + amount).unwrap());
            }
            10..=12 => {
                player.set_paused(true);
                player.tick(now, &no_time());
                player.set_paused(false);
            }
            13..=15 => now += 1e6 * amount,
            16..=23 => zoom(&mut player, there, here, libm::exp(6.0 * amount - 3.0)),
            24..=31 => {
                player.key(
                    ["Enter", "ArrowUp", "+", "Escape"][(amount * 4.0) as usize],
                    false,
                );
            }
            _ => drag(&mut player, here, there, 3000.0 * amount),
        }
        for _ in 0..60 {
            now += FRAME_MS;
            player.tick(now, &Deadline::NONE);
        }
        marks(&mut player);
        assert!(is_finite(&player) && player.scene().viewport().centre.is_finite());
    }
}
