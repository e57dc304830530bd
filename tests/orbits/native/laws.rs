//! The overlays and the frames: their geometry, and what is drawn.

use super::persistence::assert_round_trips;
use super::playing::*;
use super::support::*;
use glam::{DVec2, DVec3};
use gravity_toy::physics::orbital::{Elements, Ellipse, Particle, Phase, lagrange_points};
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Strings, Undo};
use gravity_toy::scenes::orbits::{LESSONS, Overlay, PRESETS, ReferenceFrame, Study};
use gravity_toy::view::Mark;
use proptest::prelude::*;
use std::f64::consts::PI;

fn show(player: &mut Playing, names: &[&str]) {
    player.scene_mut().look().show_overlays(
        Study::default()
            .overlays
            .only("", names.iter().copied())
            .unwrap(),
    );
}

/// Every line of at least this many points.
fn paths(player: &mut Playing, least: usize) -> Vec<Vec<DVec2>> {
    let points = |mark| match mark {
        Mark::Path(points, _) => Some(points).filter(|points| points.len() >= least),
        _ => None,
    };
    marks(player).into_iter().filter_map(points).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sectors_of_equal_time_have_equal_areas(
        eccentricity in prop_oneof![Just(0.0), 0.0..0.999],
        inclination in 0.0..180.0,
        anomaly in 0.0..360.0,
        count in 2..=24u8,
    ) {
        let elements = Elements {
            periapsis_distance: 1.0 - eccentricity,
            eccentricity,
            inclination,
            node: 40.0,
            argument_of_periapsis: 70.0,
            phase: Phase::TrueAnomaly(anomaly),
        };
        let conic = elements.to_conic(3.0);
        let ellipse = Ellipse::of(&conic).unwrap();
        prop_assert!(ellipse.at(ellipse.anomaly_of(conic.offset)).distance(conic.offset) < 1e-9);
        let whole = PI * (1.0 - eccentricity * eccentricity).sqrt();
        for sector in ellipse.sectors(count) {
            prop_assert!((sector.area * f64::from(count) / whole - 1.0).abs() < 1e-7);
        }
    }
}

#[test]
fn gravity_and_the_turn_cancel_at_all_five_lagrange_points() {
    for share in [3e-6, 0.0121, 0.5] {
        let at = |x: f64, mass| Particle {
            position: DVec3::X * x,
            velocity: DVec3::new(0.0, 0.6, 0.8) * x,
            mass,
            ..Particle::default()
        };
        let pair = [at(-share, 1.0 - share), at(1.0 - share, share)];
        let points = lagrange_points(&pair[0], &pair[1]).unwrap();
        for point in points {
            let pull = |body: &Particle| {
                let way = body.position - point;
                way * body.mass / (way.length() * way.length_squared())
            };
            assert!((point + pull(&pair[0]) + pull(&pair[1])).length() < 1e-12);
        }
        assert!(points[2].x < -share && points[0].x < 1.0 - share && points[1].x > 1.0 - share);
        assert!(points[3].dot(pair[1].velocity) > 0.0, "L4 leads");
    }
}

#[test]
fn the_figures_of_an_orbit_are_written_on_it_in_the_readers_language() {
    let mut player = playing("solar-system");
    player
        .scene_mut()
        .edit()
        .add_from_catalogue("Halley")
        .unwrap();
    let halley = named(&player, "Halley");
    player.scene_mut().look().show_orbit(&halley);
    player.set_reduced_motion(true);
    show(&mut player, &["ellipse"]);
    let written = words(&mut player).join("|");
    for text in ["|far 35.", "|a = 17.", "|focus|", "|i = 162°|"] {
        assert!(written.contains(text), "{text} in {written}");
    }
    let mut player = playing("equal-areas");
    let dutch = [("decimal", ","), ("unit.au", "AE"), ("language", "nl")];
    player.set_strings(Strings(
        dutch.map(|(key, text)| (key.into(), text.into())).into(),
    ));
    let written = words(&mut player);
    assert_eq!(
        written.iter().filter(|text| *text == "0,314 AE²").count(),
        8
    );
    assert!(
        ["Zon", "Planeet", "59,6 km/s"]
            .iter()
            .all(|text| written.contains(&text.to_string()))
    );
}

#[test]
fn arrows_follow_the_speed_and_the_inverse_square() {
    let mut player = playing_document(
        r#"{"G": 1, "viewRadius": 1.3, "select": "B", "bodies": [{"mass": 1}, {"name": "B", "orbits": 0, "a": 1, "e": 0.2}]}"#,
    );
    let length = |player: &mut Playing, overlay| {
        show(player, &[overlay]);
        let tip = marks(player).into_iter().find_map(|mark| match mark {
            Mark::Polygon(corners, _) => Some(corners[0]),
            _ => None,
        });
        tip.unwrap() - pixel_of(player, 1).unwrap()
    };
    let near = ["velocity", "force"].map(|overlay| length(&mut player, overlay));
    player.scene_mut().travel().advance(PI).unwrap();
    let far = ["velocity", "force"].map(|overlay| length(&mut player, overlay));
    assert!(near[0].y < 0.0 && near[1].x < 0.0);
    assert!(near[0].distance(far[0] * -1.5) < 1e-6 && near[1].distance(far[1] * -2.25) < 1e-6);
}

#[test]
fn the_plot_and_its_csv_hold_whatever_circles_the_same_primary() {
    let mut player = playing("solar-system");
    let ids = |player: &Playing| {
        let law = player.scene().sight().third_law(None, 100).unwrap();
        law.orbits.iter().map(|orbit| orbit.id).collect::<Vec<_>>()
    };
    assert_eq!(ids(&player), [1, 2, 3, 5, 6, 7, 8, 9]);
    show(&mut player, &["periods"]);
    let written = words(&mut player);
    assert!(
        ["T² (yr²)", "a³ (au³)", "T² = 1.00 a³"]
            .iter()
            .all(|text| written.contains(&text.to_string()))
    );
    let csv = player
        .scene()
        .sight()
        .third_law(None, 100)
        .unwrap()
        .csv(player.scene().world(), "nl")
        .unwrap();
    let rows: Vec<Vec<&str>> = csv.lines().map(|row| row.split(';').collect()).collect();
    assert_eq!(
        rows[0],
        [
            "naam",
            "a (AE)",
            "T (jaar)",
            "a³ (AE³)",
            "T² (jaar²)",
            "T²/a³ (jaar²/AE³)"
        ]
    );
    assert!(
        rows[4][0] == "Mars" && rows[4][1].starts_with("1,523") && rows[4][2].starts_with("1,880")
    );
    player.scene_mut().look().select(Some(MOON));
    assert_eq!(ids(&player), [MOON]);
}

#[test]
fn seen_from_earth_the_path_of_mars_crosses_itself() {
    let mut player = playing("retrograde");
    player.set_reduced_motion(true);
    player.step(700);
    let mars = pixel_of(&player, 2).unwrap();
    let mut line = vec![mars];
    for piece in paths(&mut player, 3) {
        if piece[0] == line[line.len() - 1] {
            line.extend(&piece[1..]);
        }
    }
    let parts = |a: &[DVec2], b: &[DVec2]| {
        (a[1] - a[0]).perp_dot(b[0] - a[0]) * (a[1] - a[0]).perp_dot(b[1] - a[0]) < 0.0
    };
    let crossings = line
        .windows(2)
        .flat_map(|a| line.windows(2).filter(move |b| parts(a, b) && parts(b, a)));
    assert_eq!(
        crossings.count(),
        2,
        "one crossing, found from both of its lines"
    );
}

#[test]
fn in_a_turning_frame_the_pair_and_its_points_stand_still() {
    let mut player = playing("trojan");
    let before = [0, 1].map(|id| pixel_of(&player, id).unwrap());
    player.step(25);
    assert!((0..2).all(|id| pixel_of(&player, id).unwrap().distance(before[id as usize]) < 1e-6));
    let written = words(&mut player);
    assert!(
        ["L1", "L2", "L3", "L4", "L5"]
            .iter()
            .all(|name| written.contains(&name.to_string()))
    );

    let mut player = playing("solar-system");
    player
        .scene_mut()
        .look()
        .set_frame(ReferenceFrame::Turning([EARTH, MOON]));
    set(player.scene_mut(), "viewRadius", 5e8);
    for _ in 0..10 {
        player.step(180);
        let way = pixel_of(&player, MOON).unwrap() - pixel_of(&player, EARTH).unwrap();
        assert!(way.x > 200.0 && way.y.abs() < 1e-6);
    }
    player.scene_mut().remove(MOON).unwrap();
    assert_eq!(player.scene().sight().study().frame, ReferenceFrame::Still);
    player.scene_mut().undo();
    assert_eq!(
        player.scene().sight().study().frame,
        ReferenceFrame::Turning([EARTH, MOON])
    );
}

#[test]
fn a_tap_on_a_name_follows_its_body_and_while_studying_only_selects_it() {
    let mut player = playing("solar-system");
    let tap_name = |player: &mut Playing, name: &str| {
        let end_of_name = marks(player).into_iter().find_map(|mark| match mark {
            Mark::Text(text, at, ..) if text == name => Some(at + DVec2::new(18.0, -4.0)),
            _ => None,
        });
        hold(player, end_of_name.unwrap(), end_of_name.unwrap());
        release(player, end_of_name.unwrap());
    };
    player.set_reduced_motion(true);
    tap_name(&mut player, "Mercury");
    assert_eq!(player.scene().sight().following(), Some(1));
    show(&mut player, &["ellipse"]);
    tap_name(&mut player, "Venus");
    assert_eq!(
        (
            player.scene().sight().following(),
            player.scene().sight().selected()
        ),
        (Some(1), Some(2))
    );
}

#[test]
fn what_is_marked_is_saved_and_is_no_action() {
    let mut player = playing_document(r#"{"preset": "solar-system", "question": "Why?"}"#);
    player
        .scene_mut()
        .undo_stack()
        .clone_from(&Default::default());
    show(&mut player, Overlay::NAMES);
    player.scene_mut().look().select(Some(5));
    set(player.scene_mut(), "sectors", 5.0);
    player
        .scene_mut()
        .look()
        .set_frame(ReferenceFrame::Turning([SUN, EARTH]));
    assert!(!player.scene_mut().undo());
    let copy = playing_document(&player.document());
    assert_eq!(
        (
            copy.scene().sight().study(),
            copy.scene().run().brief().question.get("en")
        ),
        (player.scene().sight().study(), "Why?")
    );
    assert_eq!(copy.scene().sight().selected(), Some(5));
    assert_round_trips(&player, &mut playing("lagrange"));
}

#[test]
fn every_overlay_draws_finite_marks_for_any_body_at_any_zoom() {
    let odd = r#"{"G": 1, "bodies": [{"mass": 1}, {"mass": 0, "x": 1}, {"mass": 0, "orbits": 0, "q": 1, "e": 1},
        {"mass": -1e-3, "x": -2, "vz": 3}, {"mass": 0, "x": 0}]}"#;
    let scenes = PRESETS
        .into_iter()
        .chain(LESSONS.iter().map(|lesson| lesson.name))
        .map(playing);
    for mut player in
        scenes.chain([odd, r#"{"G": 0, "bodies": [{"mass": 1, "vx": 1}]}"#].map(playing_document))
    {
        show(&mut player, Overlay::NAMES);
        let (home, count) = (
            player.scene().sight().radius(),
            player.scene().count() as u32,
        );
        for id in 0..count {
            let frames = [
                ReferenceFrame::Still,
                ReferenceFrame::From(0),
                ReferenceFrame::Turning([0, 1]),
            ];
            player.scene_mut().look().set_frame(frames[id as usize % 3]);
            player.scene_mut().look().select(Some(id));
            for zoom in [1e-9, 1.0, 1e3] {
                set(player.scene_mut(), "viewRadius", home * zoom);
                let drawn = format!("{:?}", marks(&mut player));
                assert!(
                    !drawn.contains("NaN") && !drawn.contains("inf"),
                    "{id} {}",
                    player.document()
                );
            }
        }
    }
}
