//! Putting a problem in: by hand and by typing.

use glam::DVec2;
use gravity_toy::physics::Body;
use gravity_toy::runtime::{BodyScene, Deadline, Gesture, Player};
use gravity_toy::scenes::lab::{Edit, Lab};
use gravity_toy::view::Mark;

use super::documents::TWO_CARTS;
use super::user::*;

fn paused(text: &str) -> Player<Lab> {
    let mut player = opened(text);
    player.set_paused(true);
    player
}

fn carry(player: &mut Player<Lab>, from: DVec2, to: [f64; 2]) {
    let to = pixel(player, to);
    press(player, from);
    drag(player, from.midpoint(to) + 9.0);
    drag(player, to);
    release(player, to);
}

fn circle(player: &Player<Lab>, id: u32) -> Body {
    *player.scene().world().balls().get(id).unwrap()
}

/// The middles of the handles, in order of id.
fn handles(player: &mut Player<Lab>) -> Vec<DVec2> {
    let accent = player.theme().accent;
    let middle = |mark| match mark {
        Mark::Ring(middle, _, pen) if pen.colour == accent => Some(middle),
        _ => None,
    };
    marks(player).into_iter().filter_map(middle).collect()
}

#[test]
fn a_dragged_ball_lands_on_round_numbers_or_against_another_and_one_undo_puts_it_back() {
    let mut player = paused(TWO_CARTS);
    let from = pixel(&player, [3.0, 1.5]);
    carry(&mut player, from, [4.28, 0.73]);
    assert_eq!(circle(&player, 1).position, DVec2::new(4.3, 0.7));
    player.undo();
    carry(&mut player, from, [0.82, 1.51]);
    assert!(circle(&player, 1).position.distance(DVec2::new(0.7, 1.5)) < 1e-12);
    player.undo();
    choose(&mut player, |display| display.snap = false);
    carry(&mut player, from, [4.28, 0.73]);
    assert!(circle(&player, 1).position.distance(DVec2::new(4.28, 0.73)) < 1e-9);
}

#[test]
fn a_drag_that_is_abandoned_changes_nothing() {
    let mut player = paused(TWO_CARTS);
    let (before, from) = (player.scene().bodies(), pixel(&player, [3.0, 1.5]));
    press(&mut player, from);
    drag(&mut player, from + 50.0);
    assert_ne!(player.scene().bodies(), before);
    player.gesture(Gesture::cancel);
    assert_eq!(player.scene().bodies(), before);
}

#[test]
fn an_arrow_is_dragged_by_its_handle_to_a_round_velocity_also_from_rest() {
    let mut player = paused(TWO_CARTS);
    let [moving, resting] = handles(&mut player)[..] else {
        panic!("two handles were expected")
    };
    let per_speed = (player.scene().picture().viewport.to_world(moving).x - 1.0) / 3.0;
    carry(&mut player, moving, [1.0 + 4.02 * per_speed, 1.49]);
    carry(
        &mut player,
        resting,
        [3.0 - 2.01 * per_speed, 1.5 + 0.98 * per_speed],
    );
    assert_eq!(
        [0, 1].map(|id| circle(&player, id).velocity),
        [DVec2::new(4.0, 0.0), DVec2::new(-2.0, 1.0)]
    );
    let setup = player.scene().bodies();
    player.step(50);
    player.scene_mut().reset();
    assert_eq!(player.scene().bodies(), setup);
    player.set_locked(true);
    assert!(handles(&mut player).is_empty());
}

#[test]
fn a_stray_press_adds_nothing_to_a_problem_or_beside_a_box() {
    let mut problem = paused(TWO_CARTS);
    let mut wide = paused(r#"{"box": {"width": 700, "height": 100}}"#);
    for (player, count) in [(&mut problem, 2), (&mut wide, 0)] {
        press(player, [350.0, 40.0]);
        release(player, [350.0, 40.0]);
        assert_eq!(player.scene().count(), count);
    }
}

#[test]
fn an_added_ball_gets_the_next_letter_and_a_free_place() {
    let mut player = paused(TWO_CARTS);
    let lab = player.scene_mut();
    lab.editor().remove(0).unwrap();
    for _ in 0..8 {
        lab.editor().add(Edit::default()).unwrap();
    }
    assert_eq!(names(&player), "BACDEFGHI");
    assert!(super::rig::Rig::from(player.scene().world().clone()).deepest_overlap() <= 0.0);
}

#[test]
fn a_new_name_keeps_the_future_and_the_start_and_can_be_undone() {
    let mut player = opened(TWO_CARTS);
    let start = player.scene().bodies();
    player.step(60);
    player.seek(30, &Deadline::NONE);
    player.scene_mut().editor().edit(0, named("Truck")).unwrap();
    assert_eq!(span(&player), [0, 30, 60]);
    player.scene_mut().reset();
    assert_eq!(
        (player.scene().bodies(), &*names(&player)),
        (start, "TruckB")
    );
    assert!(player.undo() && player.undo());
    assert_eq!(names(&player), "AB");
}

#[test]
fn a_box_or_a_track_without_room_is_refused_and_walls_take_back_what_has_left() {
    let mut player = player("ideal-gas", 1);
    let before = player.save();
    let lab = player.scene_mut();
    assert_eq!(
        lab.editor().set_box(DVec2::ONE).unwrap_err().code,
        "no-room"
    );
    assert_eq!(set(&mut player, "track", true).unwrap_err().code, "no-room");
    assert_eq!(player.save(), before);
    let mut player = opened(TWO_CARTS);
    player.step(600);
    set(&mut player, "walls", true).unwrap();
    player.step(2);
    assert!(super::rig::is_sound(player.scene().world()));
}

#[test]
fn the_ruler_measures_between_centres_and_changes_nothing_even_when_locked() {
    let mut player = paused(TWO_CARTS);
    choose(&mut player, |display| display.ruler = true);
    player.set_locked(true);
    let (before, from) = (player.scene().bodies(), pixel(&player, [1.02, 1.47]));
    assert!(!player.only_pans());
    carry(&mut player, from, [2.97, 1.52]);
    assert!(
        marks(&mut player)
            .iter()
            .any(|mark| matches!(mark, Mark::Text(text, ..) if text == "2 m"))
    );
    assert_eq!(player.scene().bodies(), before);
}
