use super::*;
use gravity_toy::runtime::{Deadline, Gesture};
use gravity_toy::scenes::toy::radius_of;

fn drag(player: &mut Player<Toy>, from: DVec2, to: DVec2, held_ms: f64) {
    player.gesture(|gesture| gesture.down(1, from, 1000.0, false));
    player.gesture(|gesture| gesture.up(1, to, 1000.0 + held_ms));
}

#[test]
fn fs_05_fs_06_a_drag_launches_along_itself_with_mass_by_hold_time() {
    for (held_ms, mass) in [(0.0, 30.0), (1000.0, 110.0), (60_000.0, 600.0)] {
        let mut player = player(toy_of(&[]));
        drag(&mut player, at(200.0, 100.0), at(300.0, 60.0), held_ms);
        assert_eq!(
            player.scene().bodies()[..5],
            [200.0, 100.0, 5.0, -2.0, mass]
        );
    }
}

#[test]
fn fs_06_the_ghost_grows_even_while_paused_and_the_arrow_needs_ten_pixels() {
    let mut player = player(toy_of(&[]));
    player.set_paused(true);
    player.gesture(|gesture| gesture.down(1, at(200.0, 100.0), 0.0, false));
    player.gesture(|gesture| gesture.moved(1, at(210.0, 100.0), 0.0));
    assert!(player.tick(2000.0, &Deadline::NONE));
    let Mark::Ring(_, radius, pen) = marks(&mut player)[1] else {
        panic!("no ghost")
    };
    assert_eq!((radius, pen.dash), (radius_of(190.0), 4.0));
    let has_arrow = |player: &mut Player<Toy>| {
        marks(player)
            .iter()
            .any(|mark| matches!(mark, Mark::Lines(..)))
    };
    assert!(!has_arrow(&mut player));
    player.gesture(|gesture| gesture.moved(1, at(211.0, 100.0), 0.0));
    assert!(has_arrow(&mut player));
}

#[test]
fn a_second_finger_or_the_browser_cancels_the_drag() {
    let mut player = player(toy_of(&[]));
    player.gesture(|gesture| gesture.down(1, at(1.0, 1.0), 0.0, false));
    player.gesture(|gesture| gesture.down(2, at(9.0, 9.0), 0.0, false));
    player.gesture(|gesture| gesture.up(2, at(9.0, 9.0), 0.0));
    player.gesture(|gesture| gesture.up(1, at(5.0, 5.0), 0.0));
    player.gesture(|gesture| gesture.down(3, at(1.0, 1.0), 0.0, false));
    player.gesture(Gesture::cancel);
    player.gesture(|gesture| gesture.up(3, at(5.0, 5.0), 0.0));
    assert_eq!(player.scene().count(), 0);
}

#[test]
fn in_a_scaled_view_the_orb_appears_under_the_finger() {
    let small = screen(310.0, 400.0);
    let mut player = Player::new(Toy::new(small, 1, Settings::default()), small);
    player.scene_mut().clear();
    drag(&mut player, at(100.0, 50.0), at(150.0, 50.0), 0.0);
    assert_eq!(player.scene().bodies()[..4], [200.0, 100.0, 5.0, 0.0]);
    assert!(
        marks(&mut player)
            .iter()
            .any(|mark| matches!(mark, Mark::Sphere(centre, ..) if *centre == at(100.0, 50.0)))
    );
}

#[test]
fn keys_aim_weigh_and_launch() {
    let mut player = player(toy_of(&[]));
    for key in [
        "ArrowUp",
        "Enter",
        "ArrowRight",
        "ArrowRight",
        "+",
        "+",
        "-",
        "Enter",
        "Enter",
        "Escape",
    ] {
        assert!(player.key(key, false), "{key}");
    }
    assert_eq!(
        player.scene().bodies(),
        [275.0, 300.0, 1.0, 0.0, 70.0, radius_of(70.0)]
    );
    assert!(!player.key("Tab", false) && !player.key("Escape", false));
}
