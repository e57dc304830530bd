//! Each lesson against its closed form.

use glam::DVec2;
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Deadline, Player, Purpose, Scene};
use gravity_toy::scenes::lab::{Edit, Figures, Lab};

use super::user::*;

const G: f64 = 9.81;

fn after(name: &str, steps: u32) -> Player<Lab> {
    let mut player = player(name, 1);
    player.step(steps);
    player
}

/// Each row is x, y, vx and vy.
#[track_caller]
fn assert_circles(player: &Player<Lab>, expected: &[[f64; 4]]) {
    let world = player.scene().world();
    assert_eq!(world.bodies().len(), expected.len());
    for (body, row) in world.bodies().iter().zip(expected) {
        assert!(
            body.to_row()
                .iter()
                .zip(row)
                .all(|(a, b)| (a - b).abs() < 1e-9),
            "{body:?} is not {row:?}"
        );
    }
    assert!(world.reading().error().abs() < 1e-9);
}

#[test]
fn two_kilograms_at_three_bounce_off_one_at_rest_or_stick_to_it() {
    let since = 1.5 - 2.05 / 3.0;
    assert_circles(
        &after("elastic", 90),
        &[
            [2.95 + since, 1.0, 1.0, 0.0],
            [3.5 + 4.0 * since, 1.0, 4.0, 0.0],
        ],
    );
    let stuck = after("sticking", 90);
    assert_circles(
        &stuck,
        &[
            [2.95 + 2.0 * since, 1.0, 2.0, 0.0],
            [3.5 + 2.0 * since, 1.0, 2.0, 0.0],
        ],
    );
    assert!((stuck.scene().world().reading().books.lost - 3.0).abs() < 1e-9);
}

#[test]
fn an_explosion_shares_out_its_energy_without_net_momentum_whatever_the_masses() {
    assert_circles(
        &after("explosion", 59),
        &[[2.9, 1.0, 0.0, 0.0], [3.5, 1.0, 0.0, 0.0]],
    );
    assert_circles(
        &after("explosion", 120),
        &[[1.9, 1.0, -1.0, 0.0], [6.5, 1.0, 3.0, 0.0]],
    );
    let mut equal = player("explosion", 1);
    equal
        .scene_mut()
        .editor()
        .edit(
            1,
            Edit::from(Figures {
                mass: Some(3.0),
                ..Figures::default()
            }),
        )
        .unwrap();
    equal.step(120);
    let speed = 2.0_f64.sqrt();
    assert_circles(
        &equal,
        &[
            [2.9 - speed, 1.0, -speed, 0.0],
            [3.5 + speed, 1.0, speed, 0.0],
        ],
    );
}

#[test]
fn equal_balls_leave_a_glancing_hit_at_a_right_angle() {
    // They touch after 0.8 s, along the long side of a 3-4-5 triangle.
    assert_circles(
        &after("glancing", 108),
        &[[3.5, 0.0, 0.9, -1.2], [4.6, 2.7, 1.6, 1.2]],
    );
}

#[test]
fn heavy_and_light_fall_alike_and_a_thrown_ball_falls_like_a_dropped_one() {
    let (y, vy) = (5.1 - 0.5 * G * 0.81, -G * 0.9);
    assert_circles(
        &after("free-fall", 54),
        &[[2.0, y, 0.0, vy], [4.0, y, 0.0, vy]],
    );
    assert_circles(
        &after("projectile", 54),
        &[[1.0, y, 0.0, vy], [7.4, y, 6.0, vy]],
    );
    assert_circles(
        &after("projectile", 60),
        &[[1.0, 0.2, 0.0, 0.0], [8.0, 0.2, 6.0, 0.0]],
    );
}

#[test]
fn the_cradle_sends_out_two_for_two() {
    let expected = [(2.5, 0.0), (3.0, 0.0), (3.5, 0.0), (6.0, 2.0), (6.5, 2.0)];
    assert_circles(
        &after("newtons-cradle", 120),
        &expected.map(|(x, vx)| [x, 1.0, vx, 0.0]),
    );
}

#[test]
fn the_gas_keeps_its_energy_and_shares_it_out_equally() {
    let mut player = after("ideal-gas", 600);
    let (energy, mut share) = (0.5 * 64.25, 0.0);
    for _ in 0..2000 {
        player.step(30);
        share += player.scene().world().sample(0).unwrap().kinetic / energy / 2000.0;
    }
    assert!((player.scene().world().reading().total() - energy).abs() < 1e-9);
    assert!((share * 25.0 - 1.0).abs() < 0.1, "{share}");
}

#[test]
fn a_lesson_is_the_same_in_any_window_and_a_turned_phone_does_not_squeeze_the_cradle() {
    for name in Lab::LESSONS
        .iter()
        .map(|lesson| lesson.name)
        .chain(["cradle", "gas"])
    {
        let mut turned = after(name, 20);
        turned.resize(screen(DVec2::new(300.0, 600.0)));
        turned.step(40);
        assert_eq!(
            turned.scene().world(),
            after(name, 60).scene().world(),
            "{name}"
        );
    }
}

#[test]
fn a_lesson_says_once_that_it_is_over_and_takes_no_further_step_in_that_frame() {
    let mut player = after("elastic", 88);
    player.tick(0.0, &Deadline::NONE);
    player.tick(1000.0, &Deadline::NONE);
    assert_eq!(player.scene().world().frame(), 90.0);
    player.step(10);
    assert_eq!(
        player
            .scene_mut()
            .events()
            .drain()
            .filter(|event| event.name == "end")
            .count(),
        1
    );
}

#[test]
fn a_lesson_that_is_played_on_ends_again_when_its_balls_have_left() {
    let mut player = after("elastic", 100);
    player.scene_mut().events().drain().for_each(drop);
    player.step(600);
    let events = player.scene_mut().events().drain();
    assert_eq!(events.filter(|event| event.name == "end").count(), 1);
}

#[test]
fn a_link_to_a_lesson_is_short_and_resets_to_its_start() {
    let mut ten = player("newtons-cradle", 1);
    for _ in 0..5 {
        ten.scene_mut()
            .editor()
            .add(Edit::from(Figures {
                vx: Some(-1.3),
                mass: Some(0.7),
                ..Figures::default()
            }))
            .unwrap();
    }
    let names = Lab::LESSONS.iter().map(|lesson| lesson.name);
    for mut teacher in names
        .chain(["bounce"])
        .map(|name| player(name, 1))
        .chain([ten])
    {
        let start = teacher.scene().bodies();
        teacher.step(100);
        let link = teacher.save_for(Purpose::Link);
        // With the page's address it must stay under 2,000, even for the 28 balls that it opens with.
        let longest = if start.len() > 6 * 25 { 1930 } else { 1850 };
        assert!(link.len() < longest, "{}", link.len());
        let mut pupil = opened(&link);
        pupil.scene_mut().reset();
        assert_eq!(pupil.scene().bodies(), start);
    }
}

#[test]
fn every_lesson_names_itself_waits_and_has_its_words_in_both_languages() {
    for lesson in Lab::LESSONS {
        let player = opened(lesson.text);
        let brief = player.scene().run().brief();
        assert_eq!(
            (player.scene().preset_name(), brief.waits),
            (lesson.name, true)
        );
        assert_eq!(brief.question.is_empty(), brief.answer.is_empty());
        for words in [&brief.title, &brief.question, &brief.answer] {
            assert!(words.is_empty() || words.get("nl") != words.get("en"));
        }
    }
}
