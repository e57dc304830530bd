use super::*;
use gravity_toy::runtime::{Deadline, save};
use proptest::prelude::*;

fn mid_merge() -> Player<Toy> {
    let mut player = player(preset("chaos", 2, false));
    player.step(120);
    player
}

fn refusal(text: &str) -> &'static str {
    let mut player = mid_merge();
    let before = player.save();
    let error = player.restore(text).unwrap_err();
    assert_eq!(player.save(), before);
    error.code
}

#[test]
fn each_kind_of_bad_save_is_named_and_changes_nothing() {
    let good = mid_merge().save();
    assert_eq!(refusal(""), "save-unknown");
    assert_eq!(refusal("{\"bodies\": []}"), "save-unknown");
    assert_eq!(refusal(&good.replacen(".toy.", ".lab.", 1)), "save-other");
    assert_eq!(refusal(&good.replacen(".1.", ".2.", 1)), "save-newer");
    assert_eq!(refusal(&good.replacen(".1.", ".x.", 1)), "save-damaged");
    assert_eq!(
        refusal(&good.repeat(save::MAX_LENGTH / good.len() + 1)),
        "save-large"
    );
}

#[test]
fn every_cut_and_every_changed_letter_is_noticed() {
    let mut player = player(preset("playground", 1, false));
    let good = player.save();
    for index in 0..good.len() {
        assert!(player.restore(&good[..index]).is_err());
        for letter in ('0'..='z').filter(|&letter| !good[index..].starts_with(letter)) {
            let altered = format!("{}{letter}{}", &good[..index], &good[index + 1..]);
            assert!(player.restore(&altered).is_err(), "{altered}");
        }
    }
}

#[test]
fn a_save_that_mail_wrapped_or_an_editor_marked_still_opens() {
    let good = mid_merge().save();
    let lines: Vec<_> = good
        .as_bytes()
        .chunks(72)
        .map(String::from_utf8_lossy)
        .collect();
    let mut player = player(toy_of(&[]));
    player
        .restore(&format!("\u{feff} {}\r\n", lines.join("\r\n")))
        .unwrap();
    assert_eq!(player.save(), good);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_restored_toy_goes_on_bit_for_bit(seed: u32, name in "solar|chaos|binary", literal: bool, steps in 0..400u32, offset in 0.0..16.0) {
        let mut original = player(preset(&name, seed, literal));
        original.step(steps);
        original.tick(0.0, &Deadline::NONE);
        original.tick(offset, &Deadline::NONE);
        original.set_paused(true);
        let mut copy = player(toy_of(&[]));
        copy.restore(&original.save()).unwrap();
        prop_assert!(copy.paused());
        for player in [&mut original, &mut copy] {
            player.set_paused(false);
            for frame in 0..100 {
                player.tick(f64::from(frame) * 7.0, &Deadline::NONE);
            }
        }
        prop_assert_eq!(marks(&mut copy), marks(&mut original));
        for player in [&mut original, &mut copy] {
            player.scene_mut().preset("chaos").unwrap();
        }
        prop_assert_eq!(copy.save(), original.save());
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_forged_save_is_refused_or_runs_without_harm(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut player = player(preset("binary", 2, true));
        player.step(2);
        let mut bytes = save::unseal("toy", &player.save()).unwrap();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        if player.restore(&save::seal("toy", bytes)).is_ok() {
            player.step(20);
            marks(&mut player);
            prop_assert!(player.scene().bodies().iter().all(|value| value.is_finite()));
        }
    }
}
