use super::*;
use gravity_toy::physics::Random;
use gravity_toy::scenes::toy::Role;
use serde_json::json;
use std::process::{Command, Stdio};

const STEPS: usize = 240;

/// For each scene, the baseline's `bodies()` after each step.
fn baseline(toys: &[Toy]) -> Vec<Vec<Vec<f64>>> {
    let describe = |toy: &Toy| -> Vec<_> {
        let orbs = toy
            .orbs()
            .iter()
            .map(|orb| (orb.body.to_row(), orb.role == Role::Fixed));
        orbs.map(|([x, y, vx, vy, mass, _], fixed)| json!([x, y, vx, vy, mass, fixed]))
            .collect()
    };
    let scenes: Vec<_> = toys.iter().map(describe).collect();
    let mut node = Command::new("node")
        .arg("tests/toy/baseline/run.js")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Node.js runs the baseline");
    serde_json::to_writer(
        node.stdin.take().unwrap(),
        &json!({ "scenes": scenes, "steps": STEPS }),
    )
    .unwrap();
    serde_json::from_slice(&node.wait_with_output().unwrap().stdout).unwrap()
}

/// Returns how many orbs were lost on the way.
fn assert_parity(mut toys: Vec<Toy>) -> usize {
    let histories = baseline(&toys);
    assert_eq!(histories.len(), toys.len());
    let mut lost = 0;
    for (scene, (toy, history)) in toys.iter_mut().zip(histories).enumerate() {
        lost += toy.count();
        for (step, expected) in history.iter().enumerate() {
            toy.step();
            let actual = toy.bodies();
            assert_eq!(actual.len(), expected.len(), "scene {scene}, step {step}");
            // The baseline lets a fixed star keep the momentum that it absorbs.
            let fixed_velocity = |index: usize| {
                toy.orbs()[index / 6].role == Role::Fixed && matches!(index % 6, 2 | 3)
            };
            for index in (0..actual.len()).filter(|&index| !fixed_velocity(index)) {
                assert_close(actual[index], expected[index], 1e-6);
            }
        }
        lost -= toy.count();
    }
    lost
}

#[test]
fn fs_02_fs_03_the_literal_presets_follow_the_baseline_through_their_merges() {
    let names = ["solar", "chaos", "binary"];
    let toys = names
        .iter()
        .flat_map(|name| (0..12).map(|seed| preset(name, seed, true)));
    assert!(assert_parity(toys.collect()) > 400);
}

#[test]
fn fs_13_sixty_scattered_orbs_follow_the_baseline_as_they_merge_and_escape() {
    let scatter = |seed| {
        let mut random = Random::new(seed);
        let ranges = [
            (0.0, 1100.0),
            (0.0, 620.0),
            (-2.0, 2.0),
            (-2.0, 2.0),
            (8.0, 300.0),
        ];
        let orbs: Vec<_> = (0..60)
            .map(|_| ranges.map(|(low, high)| random.between(low, high)))
            .collect();
        toy_of(&orbs)
    };
    assert!(assert_parity((0..12).map(scatter).collect()) > 400);
}
