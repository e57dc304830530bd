use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::runtime::{BodyScene, Deadline, Player};
use gravity_toy::scenes::lab::Lab;

use super::user::*;

/// Without velocities, because a hand sets that of the circle it holds as the next step begins.
fn places(player: &Player<Lab>) -> Vec<DVec2> {
    let bodies = player.scene().world().bodies();
    bodies.iter().map(|body| body.position).collect()
}

#[test]
fn any_moment_comes_back_as_it_was_and_replays_what_the_user_did() {
    for (preset, seed) in [("bounce", 1), ("bounce", 2), ("gas", 3), ("ball-pit", 4)] {
        let (mut player, mut random) = (player(preset, seed), Random::new(seed));
        let mut past = Vec::new();
        for _ in 0..300 {
            if random.seed().is_multiple_of(4) {
                meddle(&mut player, &mut random);
            }
            past.push(places(&player));
            player.step(1);
        }
        let end = player.scene().world().clone();
        let rows: Vec<_> = player
            .scene()
            .measurements()
            .all()
            .map(|row| row.into_owned())
            .collect();
        for _ in 0..20 {
            let step = random.seed() as usize % past.len();
            player.seek(step as u64, &Deadline::NONE);
            assert!(places(&player) == past[step], "{preset} {step}");
        }
        player.seek(0, &Deadline::NONE);
        for (step, then) in past.iter().enumerate() {
            assert!(&places(&player) == then, "{preset} {step}");
            player.step(1);
        }
        assert!(player.scene().world() == &end);
        assert!(
            player
                .scene()
                .measurements()
                .all()
                .map(|row| row.into_owned())
                .eq(rows)
        );
    }
}

#[test]
fn acting_in_the_past_starts_another_future_on_the_chart_too() {
    let mut player = player("head-on", 1);
    player.step(200);
    player.seek(50, &Deadline::NONE);
    assert_eq!(span(&player), [0, 50, 200]);
    spawn(&mut player, [350.0, 50.0], [2.0, 0.0], 100.0);
    assert_eq!(span(&player), [0, 50, 50]);
    player.step(10);
    for row in player.scene().measurements().all() {
        assert_eq!(
            row.reading.books.added,
            if row.frame < 50.0 { 0.0 } else { 200.0 }
        );
    }
}

#[test]
fn looking_at_the_past_keeps_the_future() {
    let mut player = player("head-on", 1);
    player.step(200);
    player.seek(0, &Deadline::NONE);
    press(&mut player, [490.0, 200.0]);
    release(&mut player, [490.0, 200.0]);
    choose(&mut player, |display| display.arrows = true);
    player.resize(screen(CANVAS * 0.7));
    assert_eq!(span(&player), [0, 0, 200]);
}

#[test]
fn clearing_can_be_undone() {
    let mut player = player("gas", 1);
    player.step(10);
    player.scene_mut().clear();
    player.seek(9, &Deadline::NONE);
    assert_eq!(player.scene().count(), 200);
}

#[test]
fn the_last_change_is_the_users_and_not_the_windows() {
    let mut player = player("empty", 1);
    player.step(30);
    spawn(&mut player, [350.0, 50.0], [2.0, 0.0], 100.0);
    player.step(30);
    player.resize(screen(CANVAS * 0.7));
    assert_eq!(player.scene().last_change(), 30);
    player.scene_mut().reset();
    assert_eq!(player.scene().last_change(), 0);
}
