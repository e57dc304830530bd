//! Every reader, on files that were damaged at random.

use super::{horizons, mpc, spreadsheet, universe};
use crate::native::playing::*;
use crate::native::support::*;
use gravity_toy::scenes::orbits::read_file;
use proptest::prelude::*;
use proptest::sample::Index;

const JSON_STARTS: [char; 2] = ['{', '['];

fn samples() -> Vec<String> {
    let fixed = [
        universe::FILE,
        mpc::ASTEROIDS,
        mpc::COMETS,
        spreadsheet::STATES,
        spreadsheet::ELEMENTS,
        spreadsheet::FACT_SHEET,
        spreadsheet::COMETS,
    ];
    let tables = horizons::circles().into_iter().chain([horizons::apophis()]);
    (fixed.map(String::from).into_iter().chain(tables))
        .map(|text| text.replace("***********", "*"))
        .collect()
}

/// A sample in which some stretches are replaced, repeated or cut off.
fn damaged() -> impl Strategy<Value = String> {
    let junk = "[-+0-9eEdDx^.,;:=#\"() \r\n\t]{0,3}|\\PC|[×−³\u{a0}]|1e308|NaN|\\$\\$[SE]OE";
    let edit = (
        any::<Index>(),
        prop_oneof![0..3usize, 0..300usize],
        junk,
        any::<bool>(),
    );
    (
        prop::sample::select(samples()),
        prop::collection::vec(edit, 1..4),
    )
        .prop_map(|(text, edits)| {
            let mut letters: Vec<char> = text.chars().collect();
            for (at, length, junk, repeats) in edits {
                let from = at.index(letters.len() + 1);
                let to = letters.len().min(from + length);
                let kept = if repeats {
                    letters[from..to].repeat(2)
                } else {
                    Vec::new()
                };
                letters.splice(from..to, junk.chars().chain(kept));
            }
            letters.into_iter().collect()
        })
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_cause(text in damaged()) {
        match read_file(&text) {
            Some(Err(error)) => prop_assert!(error.message.len() < 800),
            Some(Ok(import)) => {
                prop_assert!(import.entries.iter().all(|entry| entry.mass.is_finite() && entry.radius >= 0.0));
            }
            None => prop_assert!(text.trim_start().starts_with(JSON_STARTS)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_file_that_opens_can_be_run(text in damaged()) {
        let mut player = playing("lagrange");
        if player.load(&text).is_ok() {
            let mut system = player.scene().world().system().clone();
            run_within(&mut system, time(&player) + 1e6, 5_000, &mut Vec::new());
            prop_assert!(system.is_sound());
        }
    }
}
