//! Heavy bodies, which a whole step would overshoot.

use super::*;

fn momentum(player: &Player<Galaxy>) -> DVec2 {
    stars(player)
        .iter()
        .map(|star| star.velocity * star.mass)
        .sum()
}

/// Throws bodies at full weight, side by side near the middle.
fn thrown_at(name: &str, count: u32, throws: u32) -> Player<Galaxy> {
    let mut player = preset(name, 1, with_count(count));
    for throw in 0..throws {
        let from = DVec2::new(
            88.0 + 11.0 * f64::from(throw % 4),
            68.0 - 9.0 * f64::from(throw / 4),
        );
        drag(&mut player, from, from + f64::from(throw + 1), 2500.0);
    }
    player
}

#[track_caller]
fn assert_keeps_energy(mut player: Player<Galaxy>, laps: u32, steps: u32) {
    let (energy_before, momentum_before) = (energy(&player), momentum(&player));
    for lap in 0..laps {
        player.step(steps);
        let drift = energy(&player) / energy_before - 1.0;
        assert!(drift.abs() < 0.02, "{drift} in lap {lap}");
    }
    assert!(momentum(&player).distance(momentum_before) < 0.05);
}

#[test]
fn three_heavy_throws_do_not_blow_a_galaxy_apart() {
    for name in PRESETS {
        assert_keeps_energy(thrown_at(name, 1500, 3), 6, 300);
    }
}

#[test]
fn one_throw_or_a_dozen_keep_the_energy_for_a_minute() {
    for throws in [1, 12] {
        assert_keeps_energy(thrown_at("spiral", 1500, throws), 6, 600);
    }
}

#[test]
fn throws_keep_the_energy_on_the_mesh() {
    let mut player = thrown_at("ring", 25_000, 3);
    assert_eq!(
        player.scene_mut().accelerations().1,
        gravity_toy::physics::nbody::Method::Mesh
    );
    assert_keeps_energy(player, 1, 400);
}

#[test]
fn throws_into_empty_space_keep_their_energy() {
    assert_keeps_energy(thrown_at("spiral", 0, 3), 30, 120);
}

#[test]
fn a_body_of_any_mass_that_gets_substeps_keeps_the_energy() {
    for (count, mass, steps) in [
        (150, 6e6, 100),
        (600, 1e3, 600),
        (600, 1e4, 600),
        (600, 1e5, 600),
        (13_000, 1e5, 40),
    ] {
        let mut player = preset("spiral", 1, with_count(count));
        (player
            .scene_mut()
            .spawn(DVec2::new(60.0, 40.0), DVec2::ZERO, mass))
        .unwrap();
        let before = energy(&player);
        player.step(steps);
        let drift = energy(&player) / before - 1.0;
        assert!(
            drift.abs() < 0.02,
            "{drift} with a mass of {mass} among {count}"
        );
    }
}

#[test]
fn a_document_is_refused_where_a_body_is_too_heavy_for_its_step_and_its_stars() {
    let mut player = preset("spiral", 1, with_count(100));
    let mut load = |keys: &str| {
        let text = format!(r#"{{ {keys}, "bodies": [{{ "mass": 1e9 }}] }}"#);
        player.load(&text).map_err(|error| error.code).err()
    };
    assert_eq!(load(r#""count": 100"#), Some("galaxy-heavy"));
    assert_eq!(load(r#""count": 100, "dt": 0.01"#), None);
    assert_eq!(load(r#""count": 0"#), None);
}

#[test]
fn a_spawned_body_that_stands_out_moves_as_a_thrown_one_does() {
    let mut thrown = thrown_at("spiral", 500, 1);
    let mut spawned = preset("spiral", 1, with_count(500));
    let body = stars(&thrown)[500];
    spawned
        .scene_mut()
        .spawn(body.position, body.velocity, body.mass)
        .unwrap();
    thrown.step(100);
    spawned.step(100);
    assert!(stars(&thrown) == stars(&spawned));
}
