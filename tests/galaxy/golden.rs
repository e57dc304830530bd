//! Run natively and in wasm: the same hashes prove the same bits.

#[path = "../support/hash.rs"]
mod hash;

use gravity_toy::DVec2;
use gravity_toy::runtime::{BodyScene, Player, Screen};
use gravity_toy::scenes::galaxy::{Galaxy, Settings};
use hash::state_hash;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn player(count: u32) -> Player<Galaxy> {
    let settings = Settings {
        count,
        ..Settings::default()
    };
    let galaxy = Galaxy::new(Screen::default(), 7, settings).unwrap();
    Player::new(galaxy, Screen::default())
}

#[test]
fn every_preset_reaches_its_pinned_state_with_each_method() {
    let mut states = Vec::new();
    for mut player in [player(150), player(3000), player(60_000)] {
        for name in ["spiral", "collision", "collapse", "ring"] {
            let galaxy = player.scene_mut();
            galaxy.preset(name).unwrap();
            galaxy
                .spawn(DVec2::new(-90.0, 40.0), DVec2::X, 50.0)
                .unwrap();
            player.step(if player.scene().count() < 5000 { 40 } else { 4 });
            states.extend(player.scene().bodies());
        }
    }
    assert_eq!(state_hash(&states), 7353752764305261594);
}

#[test]
fn a_picture_has_its_pinned_pixels() {
    let picture = |count| {
        let mut player = player(count);
        player.scene_mut().set_tilt(40.0).unwrap();
        player.scene().picture(161.0, 90.0).unwrap()
    };
    let levels: Vec<f64> = [3000, 60_000]
        .into_iter()
        .flat_map(picture)
        .map(f64::from)
        .collect();
    assert_eq!(state_hash(&levels), 4298832209158846704);
}
