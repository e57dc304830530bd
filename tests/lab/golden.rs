//! Run natively and in wasm: the same hashes prove the same bits.

#[path = "../support/hash.rs"]
mod hash;

use gravity_toy::DVec2;
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Player, Screen};
use gravity_toy::scenes::lab::{Lab, Preset};
use hash::state_hash;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn player() -> Player<Lab> {
    let screen = Screen::new(700.0, 400.0, 1.0).unwrap();
    Player::new(Lab::new(screen, 7), screen)
}

#[test]
fn every_preset_reaches_its_pinned_state() {
    let mut player = player();
    let mut states = Vec::new();
    for preset in Preset::ALL {
        let lab = player.scene_mut();
        lab.preset(preset.name).unwrap();
        lab.editor()
            .spawn(DVec2::new(200.0, 50.0), DVec2::new(9.0, 2.0), 250.0)
            .unwrap();
        player.step(200);
        states.extend(player.scene().bodies());
        states.push(player.scene().world().reading().books.lost);
    }
    for lesson in Lab::LESSONS {
        player.scene_mut().preset(lesson.name).unwrap();
        player.step(200);
        states.extend(player.scene().bodies());
    }
    assert_eq!(state_hash(&states), 10657636180596052990);
}
