//! The energy books: what is lost, what is the user's, and what is the solver's error.

use gravity_toy::scenes::lab::{Edit, Figures, Laws};

use super::rig::{BOX, Rig, laws};
use super::user::{opened, player};

/// Runs, and checks at each step that `lost` does not fall.
fn run(rig: &mut Rig, frames: u32) {
    for _ in 0..frames {
        let before = rig.world.reading().books.lost;
        rig.run(1);
        assert!(rig.world.reading().books.lost >= before);
    }
}

#[test]
fn a_shot_into_a_settled_pit_keeps_its_energy_at_restitution_1() {
    let mut rig = Rig::preset("ball-pit", BOX, 1);
    rig.run(400);
    rig.set_laws(laws(0.3, 1.0));
    let (before, settled) = (rig.world.reading(), rig.energy());
    rig.add([550.0, 50.0], [0.0, 30.0], 400.0);
    let shot = rig.energy() - settled;
    run(&mut rig, 600);
    assert!(rig.world.reading().books.lost - before.books.lost < 1e-4 * shot);
    assert!(((rig.energy() - settled) / shot - 1.0).abs() < 0.01);
    assert!(rig.deepest_overlap() < 2.0, "{}", rig.deepest_overlap());
}

#[test]
fn a_settled_pit_stays_settled_at_restitution_1() {
    let mut rig = Rig::preset("ball-pit", BOX, 1);
    rig.run(1200);
    rig.set_laws(laws(0.3, 1.0));
    rig.run(300);
    assert!(rig.mean_speed() < 0.05 && rig.deepest_overlap() < 1.0);
}

#[test]
fn switching_collisions_on_in_a_heap_is_the_users_doing() {
    let mut rig = Rig::preset("ball-pit", BOX, 1);
    rig.set_laws(Laws {
        collisions: false,
        ..laws(0.3, 0.8)
    });
    rig.run(900);
    rig.set_laws(laws(0.3, 0.8));
    let before = rig.world.reading();
    run(&mut rig, 600);
    let (after, gained) = (rig.world.reading(), rig.energy() - before.total());
    assert!(
        gained > 0.0 && after.books.added >= gained && after.error().abs() < 0.03 * gained,
        "{after:?}"
    );
}

#[test]
fn circles_on_one_spot_are_lifted_by_the_user_and_not_by_a_negative_loss() {
    let mut rig = Rig::new(0.3, 0.8);
    (0..50).for_each(|_| assert!(rig.add([550.0, 780.0], [0.0, 0.0], 400.0)));
    run(&mut rig, 300);
    assert!(
        rig.world.reading().books.added > 0.0 && rig.error() < 0.02,
        "{:?}",
        rig.world.reading()
    );
}

#[test]
fn the_books_show_the_error_of_a_landing_pile_and_none_for_impacts() {
    let mut pile = Rig::preset("pile", BOX, 1);
    run(&mut pile, 200);
    assert!((1e-6..0.02).contains(&pile.error()), "{}", pile.error());
    let mut few = Rig::preset("bounce", BOX, 1);
    run(&mut few, 120);
    assert!(few.error() < 1e-9 && few.world.reading().books.lost > 0.0);
}

#[test]
fn books_that_do_not_add_up_say_so() {
    let player =
        opened(r#"{"units": "si", "frame": 9, "energy": {"initial": 5}, "bodies": [{"vx": 4}]}"#);
    assert_eq!(player.scene().world().reading().error(), 3.0);
}

#[test]
fn what_is_typed_before_anything_moves_is_the_start_and_not_added() {
    let mut player = player("head-on", 1);
    let edit = Edit::from(Figures {
        mass: Some(1.0),
        vx: Some(1.5),
        ..Figures::default()
    });
    player.scene_mut().editor().edit(0, edit).unwrap();
    let reading = player.scene().world().reading();
    assert_eq!(
        (reading.books.added, reading.books.initial),
        (0.0, reading.total())
    );
}
