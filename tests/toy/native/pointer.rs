//! The reader's pointer as a mass.

use super::framing::{BANNER, backdrop, spheres};
use super::*;
use gravity_toy::runtime::Deadline;

#[test]
fn it_pulls_by_the_softened_law_and_only_while_it_is_there() {
    let mut toy = toy_of(&[[300.0, 200.0, 0.0, 0.0, 30.0]]);
    toy.attract(500.0, Some(at(420.0, 290.0))).unwrap();
    toy.step();
    let squared = 150.0_f64 * 150.0 + 40.0 * 40.0;
    let speed = 0.2 * 500.0 * 150.0 / (squared * squared.sqrt());
    let velocity = toy.orbs()[0].body.velocity;
    assert_close(velocity.x, 0.8 * speed, 1e-15);
    assert_close(velocity.y, 0.6 * speed, 1e-15);
    toy.attract(500.0, None).unwrap();
    run(&mut toy, 10);
    assert_eq!(toy.orbs()[0].body.velocity, velocity);
}

#[test]
fn a_bad_mass_is_refused_and_a_fixed_star_stays() {
    let mut toy = preset("solar", 1, false);
    let sun = toy.orbs()[0].body.position;
    for mass in [-1.0, 10001.0, f64::NAN] {
        assert!(toy.attract(mass, None).is_err());
    }
    toy.attract(10000.0, Some(sun + 30.0)).unwrap();
    run(&mut toy, 60);
    assert_eq!(toy.orbs()[0].body.position, sun);
}

#[test]
fn going_back_and_playing_on_repeats_what_it_did() {
    let mut player = player(preset("solar", 1, false));
    for step in 0..200 {
        let place = (step < 150).then(|| at(3.0 * f64::from(step), 250.0));
        player.scene_mut().attract(2000.0, place).unwrap();
        player.step(1);
    }
    let first = player.scene().bodies();
    player.go_to(20, &Deadline::NONE);
    player.step(180);
    assert_eq!(player.scene().bodies(), first);
    let mut restored = super::player(preset("chaos", 2, false));
    restored.restore(&player.save()).unwrap();
    assert_eq!(restored.scene().bodies(), first);
}

#[test]
fn the_heaviest_pointer_never_leaves_a_backdrop_empty() {
    for name in ["solar", "chaos", "binary", "playground"] {
        let mut player = backdrop(name, 5);
        let mut empty_steps = 0;
        for step in 0..2 * 3600 {
            // It sweeps from side to side, and drags along what it can.
            let place = at(f64::from(step * 4 % 1400), 0.4 * BANNER.y);
            player.scene_mut().attract(10000.0, Some(place)).unwrap();
            player.step(1);
            let is_seen = |(centre, ..): &(DVec2, _, _)| {
                centre.cmpge(DVec2::ZERO).all() && centre.cmple(BANNER).all()
            };
            let is_empty = !spheres(&mut player).iter().any(is_seen);
            empty_steps = if is_empty { empty_steps + 1 } else { 0 };
            assert!(empty_steps < 300, "{name} stayed empty at step {step}");
        }
    }
}
