//! Run natively and in wasm: the same hashes prove the same bits.

#[path = "../support/hash.rs"]
mod hash;

use gravity_toy::physics::{Random, direction};
use gravity_toy::runtime::{BodyScene, Player, Screen};
use gravity_toy::scenes::orbits::{Orbits, PRESETS, Setup};
use hash::state_hash;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn player() -> Player<Orbits> {
    Player::new(Orbits::new(Screen::default()), Screen::default())
}

#[test]
fn every_preset_reaches_its_pinned_state() {
    let (mut player, mut states) = (player(), Vec::new());
    for name in PRESETS.into_iter().filter(|name| *name != "empty") {
        let scene = player.scene_mut();
        scene.preset(name).unwrap();
        let scales = *scene.world().scales();
        let at = 0.7 * scales.view_radius;
        (scene
            .edit()
            .spawn([at, at, 0.0, 0.0, 0.01 * scales.mass, 0.0]))
        .unwrap();
        (scene
            .edit()
            .spawn([at, -at, 0.0, 0.1 * at / scales.warp, 0.0, 0.0]))
        .unwrap();
        scene.travel().advance(-3.0 * scales.warp).unwrap();
        player.step(900);
        states.extend(player.scene().bodies());
    }
    assert_eq!(state_hash(&states), 6104331709827461555);
}

#[test]
fn a_merging_crowd_reaches_its_pinned_state() {
    let (mut player, mut setup, mut random) = (player(), Setup::new(1.0), Random::new(3));
    for _ in 0..120 {
        let at = direction(random.between(0.0, 6.3)) * random.unit().sqrt();
        setup.push("", [at.x, at.y, -0.5 * at.y, 0.5 * at.x, 0.01, 0.0002]);
    }
    player.scene_mut().open_setup(&setup);
    player.step(100);
    assert!((65..120).contains(&player.scene().count()));
    assert_eq!(state_hash(&player.scene().bodies()), 9360741795412382070);
}
