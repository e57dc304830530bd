//! Making, doing and looking: nothing that a user made or measured is lost.

use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::runtime::run::{Change, Running};
use gravity_toy::runtime::{BodyScene, Deadline, Gesture, Player, Purpose, Setting, Undo};
use gravity_toy::scenes::lab::{Action, Edit, Figures, Lab, World, csv};
use proptest::prelude::*;

use super::rig::seeded;
use super::trial::{Trial, moves};
use super::user::*;

/// Every kind of action, made, done or scripted, with numbers that suit the scene's units.
fn any_change(lab: &mut Lab, number: u64) -> Change<World> {
    let random = &mut Random::new(number as u32);
    let next_id = lab.run_mut().present().balls().next_id();
    let next_id = next_id.max(lab.run().set_up().balls().next_id());
    let (size, id) = (lab.world().size(), random.seed() % (next_id + 1));
    let is_si = lab.world().units().is_si;
    let place = size * (0.5 + random.offset(0.5));
    let ball = Edit {
        figures: Figures {
            mass: Some(random.between(1.0, 50.0)),
            radius: is_si.then(|| random.between(0.05, 0.3)),
            ..Figures::at(place).moving(random.offset(4.0))
        },
        ..named(["", "P", "Q"][random.seed() as usize % 3])
    };
    let (share, is_on) = (random.between(0.0, 1.1), random.seed().is_multiple_of(2));
    let switch = ["collisions", "walls", "stick", "track", "track"][random.seed() as usize % 5];
    let slider = [
        "gravity",
        "restitution",
        "wallRestitution",
        "explosion",
        "duration",
    ];
    let slider = slider[random.seed() as usize % 5];
    let action = match random.seed() % 40 {
        0..5 => Action::Add(next_id, ball),
        5..7 => Action::Toss(next_id, ball),
        7..11 => Action::Edit(id, ball.figures.into()),
        11..14 if id < next_id => Action::Edit(
            id,
            Edit {
                figures: Figures::default(),
                ..ball
            },
        ),
        14..17 => Action::Drag(id, Figures::at(place)),
        17..20 => Action::Pull(id, place),
        20..24 => Action::Remove(id),
        24 => Action::Clear,
        25..27 => Action::Walls(size * (1.0 + random.offset(0.4))),
        27..29 if !is_si => Action::Resize(size * (1.0 + random.offset(0.4))),
        29 => return Change::SetStart,
        30..35 => Action::Set(Setting::new(switch, is_on)),
        _ => Action::Set(Setting::new(slider, share)),
    };
    match random.seed() % 7 {
        0..3 => Change::Make(action),
        3..6 => Change::Do(action),
        _ => lab.run().scripted(action),
    }
}

/// Mostly changes to forces and apparatus.
fn any_change_to_forces(lab: &mut Lab, number: u64) -> Change<World> {
    let random = &mut Random::new((number >> 32) as u32);
    let world = lab.run_mut().present();
    let friction = ["friction", "staticFriction"][random.seed() as usize % 2];
    let action = match random.seed() % 10 {
        0..3 => Action::Rig(other_parts(world, random)),
        3 => Action::Shift(other_parts(world, random)),
        4 | 5 => Action::Edit(random.seed() % 3, any_load(random).into()),
        6 => Action::Set(Setting::new(friction, random.between(-0.1, 1.0))),
        _ => return any_change(lab, number),
    };
    match random.seed() % 2 {
        0 => Change::Make(action),
        _ => Change::Do(action),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nor_do_they_with_forces_and_apparatus(moves in moves(), scene in 0..3usize) {
        let scenes: [fn() -> Player<Lab>; 3] =
            [|| player("slope", 1), || player("pendulum", 1), || player("ballistic", 1)];
        Trial { new: scenes[scene], choose: any_change_to_forces, view_keys: &["selected"] }.check(&moves);
    }

    #[test]
    fn undo_run_again_and_saves_lose_nothing(moves in moves(), scene in 0..3usize) {
        let scenes: [fn() -> Player<Lab>; 3] =
            [|| player("free-fall", 1), || player("newtons-cradle", 1), || player("cradle", 1)];
        Trial { new: scenes[scene], choose: any_change, view_keys: &["selected"] }.check(&moves);
    }
}

/// The lesson `name`, stopped after `steps`; and the balls that it started with.
fn played(name: &str, steps: u32) -> (Player<Lab>, Vec<f64>) {
    let mut player = player(name, 1);
    let start = player.scene().bodies();
    player.step(steps);
    player.set_paused(true);
    (player, start)
}

fn again(player: &mut Player<Lab>) -> Vec<f64> {
    player.scene_mut().reset();
    player.scene().bodies()
}

fn csv_of(player: &Player<Lab>) -> String {
    csv(player.scene().measurements(), None, player.strings()).unwrap()
}

#[test]
fn a_drag_is_making_at_time_zero_and_doing_afterwards() {
    for steps in [0, 90] {
        let (mut player, start) = played("elastic", steps);
        let from = pixel(&player, player.scene().world().bodies()[1].position);
        let before = player.scene().bodies();
        press(&mut player, from);
        release(&mut player, from + DVec2::X * 12.0);
        let dragged = player.scene().bodies();
        assert_ne!(dragged, before);
        assert_eq!(again(&mut player), if steps == 0 { dragged } else { start });
    }
}

#[test]
fn deleting_a_ball_at_the_end_leaves_the_rest_of_the_lesson_and_is_undone_in_one() {
    let (mut player, start) = played("elastic", 90);
    let end = player.document();
    make(&mut player, |editor| editor.remove(1));
    assert_eq!(player.scene().bodies(), start[..6]);
    player.undo();
    assert_eq!((player.document(), span(&player)), (end, [0, 90, 90]));
}

#[test]
fn a_mass_that_is_typed_while_time_runs_is_kept_and_nothing_else_of_that_moment() {
    let (mut player, mut start) = played("elastic", 60);
    player.set_paused(false);
    make(&mut player, |editor| editor.edit(1, weighing(4.0)));
    start[10] = 4.0;
    assert_eq!(player.scene().bodies()[10], 4.0);
    assert_eq!(again(&mut player), start);
}

#[test]
fn a_ball_that_the_hand_adds_is_kept_only_if_time_stands_still() {
    for (is_paused, kept) in [(true, 1), (false, 0)] {
        let (mut player, _) = played("empty", 10);
        player.set_paused(is_paused);
        press(&mut player, [100.0, 100.0]);
        release(&mut player, [100.0, 100.0]);
        assert_eq!(player.scene().run().work().version != 0, is_paused);
        make(&mut player, |editor| editor.edit(0, weighing(900.0)));
        assert_eq!(player.scene().bodies()[4], 900.0);
        assert_eq!(again(&mut player).len() / 6, kept);
    }
}

#[test]
fn a_scripts_change_is_the_set_up_while_paused_and_outlasts_its_clearing() {
    let (mut player, _) = played("head-on", 20);
    (player.scene_mut().editor().edit(0, weighing(1600.0))).unwrap();
    let set_up = player.scene().bodies();
    player.set_paused(false);
    player.step(100);
    set(&mut player, "restitution", 0.5).unwrap();
    spawn(&mut player, [50.0, 50.0], [0.0, 0.0], 100.0);
    player.set_paused(true);
    player.scene_mut().clear();
    assert_eq!(again(&mut player), set_up);
    let world = player.scene().world();
    assert_eq!((world.laws().restitution, world.frame()), (0.5, 0.0));
}

#[test]
fn a_save_has_all_measurements_after_a_change_in_mid_run_or_a_minute_of_gas() {
    for (name, steps) in [("elastic", 60), ("ideal-gas", 1800)] {
        let mut teacher = player(name, 1);
        teacher.step(steps);
        make(&mut teacher, |editor| editor.edit(0, weighing(3.0)));
        teacher.step(steps);
        for purpose in [Purpose::File, Purpose::Link] {
            let mut pupil = opened(&teacher.save_for(purpose));
            pupil.step(0);
            assert_eq!(csv_of(&pupil).lines().count() as u32, 2 * steps + 2);
            assert!(csv_of(&pupil) == csv_of(&teacher));
        }
    }
}

#[test]
fn the_data_is_of_the_whole_run_wherever_the_cursor_is_and_of_balls_that_are_gone() {
    let mut player = player("elastic", 1);
    player.step(30);
    let id = make(&mut player, |editor| editor.add(named("Late")));
    player.step(30);
    make(&mut player, |editor| editor.remove(id));
    player.step(30);
    let whole = csv_of(&player);
    player.seek(18, &Deadline::NONE);
    assert!(whole.contains("Late vx") && whole.lines().count() == 92);
    assert!(csv_of(&player) == whole && csv_of(&opened(&player.save())) == whole);
}

#[test]
fn a_ball_that_is_named_after_a_run_gets_its_past() {
    let (mut late, mut early) = (player("head-on", 1), player("head-on", 1));
    make(&mut early, |editor| editor.edit(0, named("A")));
    for player in [&mut early, &mut late] {
        player.step(120);
    }
    make(&mut late, |editor| editor.edit(0, named("A")));
    assert!(csv_of(&late) == csv_of(&early));
}

#[test]
fn undo_takes_back_the_last_change_also_if_that_is_the_duration() {
    let (mut player, _) = played("elastic", 0);
    make(&mut player, |editor| editor.edit(0, weighing(5.0)));
    set(&mut player, "duration", 3.0).unwrap();
    set(&mut player, "strobe", true).unwrap();
    player.undo();
    let lab = player.scene();
    assert_eq!(
        (lab.run().notes().timing.duration, lab.bodies()[4]),
        (1.5, 5.0)
    );
    assert!(lab.run().view.display.strobe);
}

#[test]
fn leaving_the_track_gives_each_ball_its_y_and_vy_back_also_after_a_reload() {
    let mut player =
        opened(r#"{"units": "si", "bodies": [{"x": 1, "y": 0.5, "vy": 2}, {"y": 2}]}"#);
    let typed = player.scene().bodies();
    set(&mut player, "track", true).unwrap();
    assert_eq!(player.scene().bodies()[..4], [1.0, 1.5, 0.0, 0.0]);
    for mut player in [opened(&player.save_for(Purpose::Link)), player] {
        set(&mut player, "track", false).unwrap();
        assert_eq!(player.scene().bodies(), typed);
    }
}

#[test]
fn undoing_a_playground_brings_back_the_set_up_standing_still() {
    let (mut player, start) = played("own", 0);
    player.scene_mut().preset("gas").unwrap();
    player.set_paused(false);
    player.step(10);
    player.undo();
    assert_eq!((player.scene().bodies(), player.paused()), (start, true));
}

#[test]
fn what_changes_nothing_is_no_action_and_keeps_the_future() {
    let (mut player, _) = played("elastic", 30);
    player.seek(10, &Deadline::NONE);
    player.scene_mut().clear_undo();
    set(&mut player, "restitution", 1.0).unwrap();
    make(&mut player, |editor| {
        editor.edit(0, weighing(2.0))?;
        editor.edit(0, named("A"))?;
        editor.set_graphed(0, false)?;
        editor.set_box(DVec2::new(8.0, 2.0))
    });
    assert_eq!((player.undo(), span(&player)), (false, [0, 10, 30]));
}

#[test]
fn undoing_any_meddling_returns_to_the_first_scene() {
    for seed in 0..20 {
        let (mut player, mut random) = (player("bounce", seed), Random::new(seed));
        player.scene_mut().clear_undo();
        let first = player.scene().bodies();
        spawn(&mut player, [350.0, 350.0], [0.0, 0.0], 1.0);
        for _ in 0..40 {
            meddle(&mut player, &mut random);
            player.step(3);
        }
        player.gesture(Gesture::cancel);
        while player.undo() {}
        assert_eq!(player.scene().bodies(), first);
    }
}
