//! The Galaxy on its run: going back and forth in time, and what a link brings back.

use gravity_toy::runtime::document::Value;
use gravity_toy::runtime::run::Change;
use gravity_toy::runtime::{Launch, Purpose, Setting};
use gravity_toy::scenes::galaxy::{Action, Addition, Form, Missile, Spin, Story};
use proptest::prelude::*;

use super::persistence::resealed;
use super::seeded::seeded;
use super::trial::{Move, Trial, moves};
use super::*;

fn choose(_: &mut Galaxy, number: u64) -> Change<Story> {
    let part = |shift: u32| f64::from((number >> shift) as u8);
    let body = Action::Add(Addition {
        launch: Launch {
            position: DVec2::new(part(8), part(16)),
            velocity: DVec2::new(part(24), part(32)) / 99.0,
            mass: part(40),
        },
        form: Form::of(
            Missile::ALL[number as usize / 16 % 3],
            Spin::ALL[number as usize / 64 % 2],
            0.01,
        ),
        is_thrown: number & 8 == 0,
    });
    match number % 8 {
        0 => Change::Do(Action::Clear),
        1 => Change::Do(Action::GoBack(part(8) as u32 / 8)),
        2 => Change::SetUp(body),
        3 => Change::Make(Action::Set(Setting::new("count", part(8) / 2.0))),
        4 => Change::Make(Action::Set(Setting::new("G", part(8) / 99.0))),
        _ => Change::Do(body),
    }
}

fn small() -> Player<Galaxy> {
    preset("collision", 1, with_count(40))
}

/// The bodies that its document gives to a Galaxy that has kept no copies.
fn replayed(player: &Player<Galaxy>) -> Vec<Particle> {
    let mut fresh = small();
    fresh.load(&player.document()).unwrap();
    stars(&fresh)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_run_again_and_saves_lose_nothing(moves in moves()) {
        Trial { new: small, choose, view_keys: &["view"] }.check(&moves);
    }

    #[test]
    fn no_keyframe_ever_gives_other_stars_than_the_story(moves in moves()) {
        let mut player = small();
        for next in moves {
            match next {
                Move::Play(steps) => player.step(steps),
                Move::Seek(step) => player.go_to(step, &Deadline::NONE),
                Move::Pause(back) => drop(if back { player.undo() } else { player.redo() }),
                Move::Again => player.scene_mut().reset(),
                Move::Change(number) => {
                    let change = choose(player.scene_mut(), number);
                    player.scene_mut().run_mut().apply(change).ok();
                }
            }
            prop_assert_eq!(stars(&player), replayed(&player));
        }
    }
}

#[test]
fn any_step_of_a_half_minute_that_was_seen_is_a_few_steps_from_a_keyframe() {
    let mut player = small();
    player.step(700);
    throw(&mut player);
    player.go_to(1800, &Deadline::NONE);
    player.step(0);
    for step in (0..1800).rev() {
        player.go_to(step, &Deadline::NONE);
        let left = player
            .scene()
            .replay()
            .map_or(0, |at| at.last_step - at.step);
        assert!(left < 16, "{left} steps to {step}");
    }
}

#[test]
fn going_back_step_by_step_replays_a_few_steps_each() {
    let mut player = small();
    player.step(300);
    let mut replayed = 0;
    for step in (0..300).rev() {
        player.go_to(step, &Deadline::NONE);
        replayed += player
            .scene()
            .replay()
            .map_or(0, |at| at.last_step - at.step);
        player.step(0);
    }
    assert!(replayed < 3 * 300, "{replayed}");
}

#[test]
fn a_step_back_shows_no_earlier_moment_on_the_way() {
    let mut player = preset("spiral", 1, with_count(300));
    player.step(31);
    let before = marks(&mut player);
    player.seek(30, &Deadline::NONE);
    let mut pictures = vec![before];
    while player.tick(0.0, &no_time()) {
        pictures.push(marks(&mut player));
    }
    assert!(pictures.len() > 10);
    pictures.dedup();
    assert_eq!(pictures.len(), 2);
}

/// A paused link after twenty steps, a throw, and twenty more; and its sender.
fn sent() -> (String, Player<Galaxy>) {
    let mut sender = small();
    sender.step(20);
    throw(&mut sender);
    sender.step(20);
    sender.set_paused(true);
    (sender.save_for(Purpose::Link), sender)
}

#[test]
fn a_paused_link_can_be_watched_again_and_run_from_its_beginning() {
    let (link, sender) = sent();
    let released = resealed::<Galaxy>(&link, |contents, _| {
        if let Value::Record(record) = contents {
            (record.0).retain(|(key, _)| ["moment", "paused"].contains(&&**key));
        }
    });
    for link in [link, released] {
        let mut friend = small();
        friend.restore(&link).unwrap();
        friend.seek(0, &Deadline::NONE);
        assert_eq!(friend.scene().steps(), 0);
        friend.step(40);
        assert!(stars(&friend) == stars(&sender));
        friend.scene_mut().reset();
        assert!(stars(&friend) == stars(&small()));
    }
}

#[test]
fn pause_holds_a_replay_where_it_is_and_play_goes_on_with_the_throws() {
    let (link, sender) = sent();
    for text in [link, sender.document()] {
        let mut friend = preset("ring", 5, with_count(0));
        friend.load(&text).unwrap();
        friend.set_paused(false);
        while friend.scene().replay().unwrap().step < 7 {
            friend.tick(0.0, &no_time());
        }
        friend.set_paused(true);
        assert!(!friend.tick(0.0, &no_time()));
        assert_eq!(friend.scene().steps(), 7);
        friend.step(33);
        assert!(stars(&friend) == stars(&sender));
    }
}

#[test]
fn the_speed_sets_how_many_steps_a_second_has() {
    for (speed, steps) in [(0.25, 15), (4.0, 240)] {
        let mut player = small();
        player.step(0);
        (player
            .scene_mut()
            .set_property(Setting::new("speed", speed)))
        .unwrap();
        for frame in 0..=60 {
            player.tick(f64::from(frame) * FRAME_MS, &Deadline::NONE);
        }
        assert_eq!(player.scene().run().position(), steps);
    }
}
