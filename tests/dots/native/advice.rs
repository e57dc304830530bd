use super::game::{SPOT, on_level, solved};
use super::scene::{apply, drag, launch, places, playing, tap};
use glam::DVec2;
use gravity_toy::runtime::{Player, Purpose};
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::moves::Move;

fn advice(player: &Player<Dots>) -> &'static str {
    player.scene().advice().unwrap()
}

#[test]
fn level_1_says_launch_once_the_well_is_removed_as_told() {
    let mut player = playing(on_level(1));
    assert_eq!(advice(&player), "learn.place");
    tap(&mut player, SPOT);
    assert_eq!(advice(&player), "learn.drag");
    drag(&mut player, SPOT, DVec2::splat(30.0), 400.0);
    assert_eq!(advice(&player), "learn.aim");
    tap(&mut player, SPOT + 30.0);
    assert_eq!(advice(&player), "onCourse");
}

#[test]
fn advice_on_hints_fits_what_is_on_the_field() {
    let [first, second] = LEVELS[3].solution[..] else {
        panic!("level 4 has two hints");
    };
    let mut player = playing(on_level(4));
    assert_eq!(advice(&player), "idea");
    launch(&mut player, 3);
    assert_eq!(advice(&player), "miss.wall");
    apply(&mut player, Move::Hint);
    assert_eq!(advice(&player), "hint.place", "the field is empty");
    tap(&mut player, SPOT);
    assert_eq!(advice(&player), "hint.drag");
    drag(&mut player, SPOT, first - SPOT, 400.0);
    assert_eq!(advice(&player), "hint.next", "every ring is filled");

    apply(&mut player, Move::Hint);
    tap(&mut player, second);
    assert_eq!(advice(&player), "onCourse", "after the last");
    tap(&mut player, DVec2::new(100.0, 450.0));
    assert_eq!(advice(&player), "hint.spare");
}

#[test]
fn a_tap_on_a_ring_places_the_well_with_its_number() {
    let mut player = playing(on_level(4));
    launch(&mut player, 3);
    assert!(apply(&mut player, Move::Hint) && apply(&mut player, Move::Hint));
    for &ring in LEVELS[3].solution.iter().rev() {
        tap(&mut player, ring + 5.0);
    }
    assert_eq!(places(&player), LEVELS[3].solution);
}

#[test]
fn wells_that_came_with_a_link_are_explained_until_the_player_acts() {
    let sender = playing(solved(4));
    let mut player = playing(on_level(1));
    player.restore(&sender.save_for(Purpose::Session)).unwrap();
    assert_eq!(advice(&player), "idea", "the sender's own reload");
    player.restore(&sender.save_for(Purpose::Link)).unwrap();
    player.restore(&player.save_for(Purpose::Session)).unwrap();
    assert_eq!(advice(&player), "given");
    apply(&mut player, Move::Reset);
    assert_eq!(advice(&player), "idea");
}
