//! Documents in SI.

use glam::DVec2;
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Setting, Undo};
use gravity_toy::scenes::lab::Mode;

use super::persistence::assert_round_trips;
use super::user::*;

pub const TWO_CARTS: &str = r#"{ "scene": "lab", "title": "Two carts", "units": "si",
  "box": { "width": 6, "height": 3 }, "gravity": 0, "restitution": 1, "walls": false, "stick": false,
  "bodies": [
    { "name": "A", "mass": 2, "radius": 0.15, "x": 1, "y": 1.5, "vx": 3, "vy": 0 },
    { "name": "B", "mass": 1, "radius": 0.15, "x": 3, "y": 1.5 } ] }"#;

#[test]
fn two_carts_read_back_as_they_were_typed_and_leave_at_one_and_four() {
    let mut player = opened(TWO_CARTS);
    assert_eq!(
        player.scene().bodies()[..6],
        [1.0, 1.5, 3.0, 0.0, 2.0, 0.15]
    );
    player.step(60);
    let bodies = player.scene().world().bodies();
    assert_eq!([bodies[0].velocity.x, bodies[1].velocity.x], [1.0, 4.0]);
}

#[test]
fn gravity_can_be_named_and_y_points_up() {
    for (name, gravity) in [("earth", 9.81), ("Moon", 1.62), ("mars", 3.71)] {
        let mut player = opened(&format!(
            r#"{{"units": "si", "gravity": "{name}", "bodies": [{{"y": 2.5, "mass": 2}}]}}"#
        ));
        player.step(30);
        let sample = player.scene().world().sample(0).unwrap();
        assert!((sample.position.y - (2.5 - gravity / 8.0)).abs() < 1e-12);
        assert!((sample.kinetic + sample.potential - 2.0 * gravity * 2.35).abs() < 1e-9);
    }
}

#[test]
fn every_key_survives_a_document_a_link_and_a_file() {
    let mut original = opened(
        r##"{"preset": "glancing", "title": "T", "question": "Why?", "box": {"width": 7}, "gravity": 1,
        "wallRestitution": 0.25, "walls": true, "stick": true, "explosion": 2, "mode": "fling", "size": 0.3,
        "arrows": false, "centreOfMass": true, "snap": false, "ruler": true, "graph": "speed", "selected": 2,
        "rulerEnds": {"x1": 1, "y1": 2, "x2": 3, "y2": 0.5},
        "bodies": [{"name": "Bullet", "colour": "#4af", "graphed": false, "mass": 0.001, "x": 6, "vx": -900}]}"##,
    );
    original.step(70);
    assert_round_trips(&original, &mut player("gas", 1));
    let document = original.document();
    for part in [
        "Why?",
        "Bullet",
        "#4af",
        "graphed",
        "rulerEnds",
        "wallRestitution",
        "explosion",
        "\"glancing\"",
    ] {
        assert!(document.contains(part), "{part}");
    }
}

#[test]
fn a_wrong_value_is_named_by_its_path() {
    for (document, path) in [
        (r#"{"units": "metric"}"#, "units"),
        (r#"{"units": "si", "gravity": "pluto"}"#, "gravity"),
        (r#"{"gravity": 9.81}"#, "gravity"),
        (
            r#"{"units": "si", "bodies": [{"mass": 1e7}]}"#,
            "bodies[0].mass",
        ),
        (
            r#"{"units": "si", "bodies": [{}, {"radius": 2}]}"#,
            "bodies[1]",
        ),
        (r#"{"units": "si", "bodies": [{"x": 7}]}"#, "bodies[0]"),
        (
            r#"{"bodies": [{"mass": 2, "radius": 15}]}"#,
            "bodies[0].radius",
        ),
        (r#"{"preset": "gas", "units": "si"}"#, "units"),
        (r#"{"preset": "ideal-gas", "track": true}"#, "preset"),
    ] {
        assert_eq!(
            player("empty", 1).load(document).unwrap_err().details[0],
            path
        );
    }
}

#[test]
fn a_pinned_gravity_in_pixels_does_not_leak_into_a_lesson_but_a_restitution_holds() {
    let mut player = player("empty", 1);
    let lab = player.scene_mut();
    let laws = [
        Setting::new("gravity", 2.0),
        Setting::new("restitution", 0.5),
    ];
    lab.pin(&laws).unwrap();
    lab.preset("free-fall").unwrap();
    assert_eq!(
        (lab.world().laws().gravity, lab.world().laws().restitution),
        (9.81, 0.5)
    );
}

#[test]
fn the_display_follows_the_units_through_presets_and_undo() {
    let mut player = player("bounce", 1);
    choose(&mut player, |display| display.size = 50.0);
    let lab = player.scene_mut();
    lab.preset("elastic").unwrap();
    lab.preset("gas").unwrap();
    assert_eq!(
        (
            lab.run().view.display.mode,
            lab.run().view.display.size,
            lab.run().view.display.speed
        ),
        (Mode::Drop, 20.0, 1.0)
    );
    lab.undo();
    assert_eq!(
        (lab.run().view.display.mode, lab.world().size()),
        (Mode::Move, DVec2::new(8.0, 2.0))
    );
    lab.undo();
    assert_eq!(lab.run().view.display.size, 50.0);
}
