//! Making, changing, dragging and removing bodies, and burns.

use super::playing::*;
use super::support::*;
use glam::{DVec2, DVec3};
use gravity_toy::physics::orbital::{Conic, Elements};
use gravity_toy::runtime::document::parse;
use gravity_toy::runtime::{BodyScene, Deadline, Gesture, Result, Scene, Undo};
use gravity_toy::scenes::orbits::{Burn, Orbit, csv};
use gravity_toy::view::{Mark, Theme};

fn edit(player: &mut Playing, name: &str, keys: &str) -> Result<()> {
    let id = named(player, name).id;
    player
        .scene_mut()
        .edit()
        .change(id, &parse(&format!("{{{keys}}}")).unwrap())
}

fn conic(player: &Playing, name: &str) -> Conic {
    let system = player.scene().world().system();
    Orbit::of(&named(player, name), &system.massive(), system.g())
        .unwrap()
        .conic
}

fn prograde(speed: f64) -> Burn {
    Burn {
        prograde: speed,
        ..Burn::default()
    }
}

#[test]
fn typed_elements_read_back_and_a_planet_takes_its_moon_along() {
    let mut player = playing("solar-system");
    let month = conic(&player, "Moon").period().unwrap();
    edit(
        &mut player,
        "Earth",
        r#""a": 1e12, "e": 0.3, "i": 20, "node": 10, "periapsis": 30, "trueAnomaly": 100"#,
    )
    .unwrap();
    edit(&mut player, "Earth", r#""e": 0.5"#).unwrap();
    let orbit = conic(&player, "Earth");
    let elements = Elements::of(&orbit);
    let read = [
        elements.semi_major_axis() / 1e12,
        elements.eccentricity,
        elements.inclination,
        elements.node,
    ];
    let angles = [
        elements.argument_of_periapsis,
        elements.true_anomaly(&orbit),
    ];
    for (read, typed) in read
        .into_iter()
        .chain(angles)
        .zip([1.0, 0.5, 20.0, 10.0, 30.0, 100.0])
    {
        assert!((read - typed).abs() < 1e-9, "{read} for {typed}");
    }
    assert!((conic(&player, "Moon").period().unwrap() / month - 1.0).abs() < 1e-9);
}

#[test]
fn an_orbit_opens_and_closes_and_moves_to_another_primary() {
    let mut player = playing("ellipse");
    edit(&mut player, "Planet", r#""e": 3"#).unwrap();
    assert!((conic(&player, "Planet").periapsis() / AU - 0.4).abs() < 1e-12);
    edit(&mut player, "Planet", r#""a": 2e11"#).unwrap();
    assert!((conic(&player, "Planet").apoapsis().unwrap() / 2e11 - 1.0).abs() < 1e-9);
    let mut player = playing("solar-system");
    edit(&mut player, "Moon", r#""orbits": "Mars", "a": 1e8, "e": 0"#).unwrap();
    player.scene_mut().travel().advance(30.0 * DAY).unwrap();
    assert!((offset(player.scene().world().system(), MOON, 5).length() / 1e8 - 1.0).abs() < 0.01);
}

#[test]
fn a_parabola_keeps_its_near_point_whichever_way_its_energy_is_rounded() {
    for anomaly in (0..170).step_by(5) {
        for change in [r#""i": 20"#, r#""e": 0.5"#, r#""e": 1.01"#, r#""node": 5"#] {
            let mut player = playing_document(&format!(
                r#"{{"G": 1, "bodies": [{{"mass": 1}},
                    {{"name": "C", "orbits": 0, "q": 1, "e": 1, "i": 10, "trueAnomaly": {anomaly}}}]}}"#
            ));
            assert_eq!(conic(&player, "C").period(), None);
            edit(&mut player, "C", change).unwrap();
            assert!((conic(&player, "C").periapsis() - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_typed_state_changes_only_what_was_typed() {
    let mut player = playing("solar-system");
    let (earth, moon) = (named(&player, "Earth"), named(&player, "Moon"));
    edit(
        &mut player,
        "Moon",
        r#""orbits": "Earth", "x": 5e8, "vz": 10, "mass": 1"#,
    )
    .unwrap();
    let now = named(&player, "Moon");
    assert_eq!(now.position, moon.position.with_x(earth.position.x + 5e8));
    assert_eq!(
        (now.velocity, now.mass),
        (moon.velocity.with_z(earth.velocity.z + 10.0), 1.0)
    );
}

#[test]
fn a_new_name_or_colour_leaves_every_path_as_it_was() {
    let (mut plain, mut renamed) = (playing("solar-system"), playing("solar-system"));
    plain.step(30);
    renamed.step(30);
    edit(
        &mut renamed,
        "Mars",
        r#""name": "Barsoom", "colour": "teal""#,
    )
    .unwrap();
    plain.step(30);
    renamed.step(30);
    assert_eq!(renamed.scene().bodies(), plain.scene().bodies());
    assert_eq!(
        renamed
            .scene()
            .world()
            .label(named(&renamed, "Barsoom").id)
            .colour,
        [0, 128, 128]
    );
}

#[test]
fn a_bad_change_is_refused_by_its_key_and_changes_nothing() {
    let mut player = playing("solar-system");
    let before = player.document();
    for (name, keys, message) in [
        (
            "Mars",
            r#""name": "X", "e": -1"#,
            "e must be a number from 0",
        ),
        ("Mars", r#""a": 0"#, "a must be a number from"),
        ("Mars", r#""x": 1, "a": 1"#, "a does not go with x"),
        (
            "Mars",
            r#""orbits": "Mars", "a": 1"#,
            "orbits must be the name or the id of another body",
        ),
        ("Mars", r#""colour": "rood""#, "colour must be a CSS colour"),
        (
            "Sun",
            r#""a": 1e11"#,
            "orbits must be a body that attracts it",
        ),
    ] {
        let error = edit(&mut player, name, keys).unwrap_err();
        assert!(error.message.starts_with(message), "{error}");
        assert_eq!(player.document(), before);
    }
}

#[test]
fn every_change_is_one_action_to_undo_and_redo() {
    let actions: [fn(&mut Playing); 6] = [
        |player| edit(player, "Planet", r#""name": "Mine""#).unwrap(),
        |player| edit(player, "Planet", r#""mass": 1, "a": 1e11"#).unwrap(),
        |player| player.scene_mut().remove(1).unwrap(),
        |player| drop(player.scene_mut().create(1e3)),
        |player| player.scene_mut().burn(1, prograde(1e3)).unwrap(),
        |player| {
            let from = pixel_of(player, 1).unwrap();
            hold(player, from, from + 30.0);
            player.gesture(|gesture| gesture.moved(1, from + 60.0, 0.0));
            release(player, from + 60.0);
        },
    ];
    let bodies = |player: &Playing| csv(player.scene().world(), None).unwrap();
    for action in actions {
        let mut player = playing("ellipse");
        player.step(10);
        let before = bodies(&player);
        action(&mut player);
        let after = bodies(&player);
        assert!(after != before && player.scene_mut().undo() && bodies(&player) == before);
        assert!(player.scene_mut().redo() && bodies(&player) == after);
    }
}

#[test]
fn a_new_body_has_a_name_and_circles_what_the_view_is_close_to() {
    let mut player = playing("solar-system");
    player.scene_mut().look().follow(EARTH);
    for (radius, mass, name, primary) in [
        (2e11, 1e3, "Probe 1", SUN),
        (5e7, 1e3, "Sonde 2", EARTH),
        (2e11, 6e24, "Planet 1", SUN),
    ] {
        set(player.scene_mut(), "viewRadius", radius);
        let id = player.scene_mut().create(mass).unwrap().unwrap();
        let system = player.scene().world().system();
        let orbit = Orbit::of(&named(&player, name), &system.massive(), system.g()).unwrap();
        assert_eq!((named(&player, name).id, orbit.primary.id), (id, primary));
        assert!(orbit.conic.eccentricity().length() < 1e-3 && orbit.conic.offset.length() < radius);
    }
}

#[test]
fn aiming_shows_the_speed_and_the_near_and_far_points_and_launches_a_named_probe() {
    let mut player = playing("hohmann");
    player
        .scene_mut()
        .tools_mut()
        .set_launch_mass(Some(1e3))
        .unwrap();
    let from = player
        .scene()
        .sight()
        .projection()
        .project(DVec3::X * 2e7)
        .truncate();
    // Four fifths of the circular speed: the near point is at 0.64 / (2 - 0.64) of the far one.
    hold(&mut player, from, from - DVec2::Y * 64.0);
    let written = words(&mut player);
    for text in ["3.57 km/s", "far 20\u{202f}000 km", "near 9412 km"] {
        assert!(written.contains(&text.into()), "{text} in {written:?}");
    }
    release(&mut player, from - DVec2::Y * 64.0);
    assert!((conic(&player, "Probe 1").periapsis() - 9.4118e6).abs() < 1e3);
}

#[test]
fn dragging_an_arrows_tip_sets_the_velocity_while_time_waits_and_escape_puts_it_back() {
    let mut player = playing("equal-areas");
    let before = named(&player, "Planet");
    let tip = marks(&mut player).into_iter().find_map(|mark| match mark {
        Mark::Polygon(corners, _) if corners.len() == 3 => Some(corners[0]),
        _ => None,
    });
    let halfway = tip.unwrap().midpoint(pixel_of(&player, 1).unwrap());
    hold(&mut player, tip.unwrap(), halfway);
    assert!(!player.scene_mut().step_until(&Deadline::NONE));
    let sun = named(&player, "Sun").velocity;
    assert!(
        (named(&player, "Planet").velocity - sun).distance(0.5 * (before.velocity - sun)) < 1e-6
    );
    player.gesture(Gesture::cancel);
    assert_eq!(named(&player, "Planet"), before);
}

#[test]
fn a_burn_goes_along_across_or_out_of_the_motion_about_the_primary() {
    let player = playing("hohmann");
    let probe = named(&player, "Probe");
    let burn = Burn {
        prograde: -1.0,
        radial: 2.0,
        normal: 3.0,
    };
    let after = burn.applied_to(&probe, player.scene().world().system());
    assert!((after.velocity - probe.velocity).distance(DVec3::new(2.0, -1.0, 3.0)) < 1e-9);
}

#[test]
fn a_planned_burn_changes_nothing_and_its_forecast_is_the_path_that_follows() {
    let mut player = playing_document(
        r#"{"preset": "solar-system", "follow": "Earth", "viewRadius": 6e8,
            "bodies": [{"name": "Probe", "orbits": "Earth", "a": 7e6, "meanAnomaly": 130}]}"#,
    );
    player.set_paused(true);
    let before = player.document();
    player
        .scene_mut()
        .tools_mut()
        .plan_burn(Some((10, prograde(3030.0))));
    while player.scene_mut().update(0.0, &Deadline::NONE) {}
    let forecast = marks(&mut player).into_iter().find_map(|mark| match mark {
        Mark::Path(points, pen)
            if pen.colour.rgb == Theme::DARK.accent.rgb && pen.dash == 0.0 && points.len() > 9 =>
        {
            Some(points)
        }
        _ => None,
    });
    let planned = |player: &Playing| {
        let scene = player.scene();
        scene.tools().planned_burn(scene.world().system())
    };
    let (forecast, (_, promised, _)) = (forecast.unwrap(), planned(&player).unwrap());
    assert_eq!(player.document(), before);
    player.scene_mut().burn(10, prograde(3030.0)).unwrap();
    assert!(named(&player, "Probe") == promised && planned(&player).is_none());
    for _ in 0..10 {
        player.scene_mut().travel().advance(0.7 * DAY).unwrap();
        let at = pixel_of(&player, 10).unwrap();
        let miss = |ends: &[DVec2]| {
            let way = ends[1] - ends[0];
            at.distance(
                ends[0] + way * ((at - ends[0]).dot(way) / way.length_squared()).clamp(0.0, 1.0),
            )
        };
        assert!(forecast.windows(2).map(miss).fold(f64::INFINITY, f64::min) < 0.3);
    }
}

#[test]
fn reset_returns_to_before_a_burn_but_keeps_a_set_up() {
    let mut player = playing("hohmann");
    player.set_paused(true);
    edit(&mut player, "Probe", r#""a": 8e6"#).unwrap();
    let set_up = player.scene().bodies();
    player.scene_mut().burn(2, prograde(500.0)).unwrap();
    player.step(5);
    player.scene_mut().reset();
    assert_eq!(player.scene().bodies(), set_up);
}

#[test]
fn a_body_that_is_put_elsewhere_draws_no_trail_across_the_gap() {
    let mut player = playing("retrograde");
    (0..30).for_each(|_| player.scene_mut().step());
    let mars = named(&player, "Mars").id;
    let has_path_from = |player: &mut Playing, pixel: DVec2| {
        let is_there = |point: &DVec2| point.distance(pixel) < 5.0;
        (marks(player).iter())
            .any(|mark| matches!(mark, Mark::Path(points, _) if points.iter().any(is_there)))
    };
    let before = pixel_of(&player, mars).unwrap();
    edit(&mut player, "Mars", r#""mass": 1e23"#).unwrap();
    assert!(has_path_from(&mut player, before));
    edit(&mut player, "Mars", r#""a": 5e10"#).unwrap();
    player.scene_mut().step();
    assert!(!has_path_from(&mut player, before));
}
