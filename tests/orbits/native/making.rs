//! Making, changing, dragging and removing bodies, and burns.

use super::playing::*;
use super::support::*;
use glam::{DVec2, DVec3};
use gravity_toy::physics::orbital::{Conic, Elements};
use gravity_toy::runtime::document::parse;
use gravity_toy::runtime::{BodyScene, Deadline, Gesture, Result, Scene, Undo};
use gravity_toy::scenes::orbits::{Burn, Orbit, csv};
use gravity_toy::view::{Mark, Recording, Theme};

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
        |player| drop(player.scene_mut().create(1e3, None)),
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
fn a_new_body_gets_a_free_circle_in_view_round_the_chosen_body() {
    const MARS: u32 = 5;
    for (chosen, mass, name, primary) in [
        (SUN, 1e3, "Probe 1", SUN),
        (EARTH, 1e3, "Sonde 1", EARTH),
        (MOON, 1e3, "Probe 1", MOON),
        (MARS, 1e22, "Moon 1", MARS),
        (MOON, 7e22, "Moon 1", EARTH),
        (MOON, 6e24, "Planet 1", SUN),
        (6, 6e24, "Planet 1", SUN),
        (EARTH, 2e29, "Star 1", SUN),
    ] {
        for radius in [1e5, 5e8, 2.6e11, 1e14] {
            let mut player = playing("solar-system");
            player.scene_mut().look().follow(chosen);
            set(player.scene_mut(), "viewRadius", radius);
            let id = player.scene_mut().create(mass, None).unwrap().unwrap();
            let (body, system) = (named(&player, name), player.scene().world().system());
            let orbit_of = |body| Orbit::of(body, &system.massive(), system.g());
            let (orbit, case) = (
                orbit_of(&body).unwrap(),
                format!("{name} {chosen} {radius}"),
            );
            assert_eq!((body.id, orbit.primary.id), (id, primary), "{case}");
            let distance = body.position.distance(orbit.primary.position);
            assert!(orbit.conic.eccentricity().length() < 0.02, "{case}");
            assert!(distance > orbit.primary.radius + body.radius && body.radius > 0.0);
            let part = distance / player.scene().sight().radius();
            assert!((0.1..1.0).contains(&part), "{case}: {part}");
            for other in system
                .particles()
                .iter()
                .filter(|other| other.id < id && mass < 1e29)
            {
                if let Some(other) = orbit_of(other).filter(|other| other.primary.id == primary) {
                    let taken =
                        0.95 * other.conic.periapsis()..1.05 * other.conic.apoapsis().unwrap();
                    assert!(!taken.contains(&distance), "{case}");
                }
            }
        }
    }
}

#[test]
fn a_system_that_is_built_in_an_empty_sky_lasts() {
    let mut player = playing("empty");
    let mut primaries = Vec::new();
    for mass in [2e30, 6e24, 7e22, 7e22, 6e24, 6e24, 1.9e27, 7e22] {
        let id = player.scene_mut().create(mass, None).unwrap();
        player.scene_mut().look().select(id);
    }
    assert!((conic(&player, "Planet 1").periapsis() / AU - 1.0).abs() < 0.01);
    assert!((named(&player, "Star 1").radius / 6.96e8 - 1.0).abs() < 0.01);
    player.scene_mut().travel().advance(30.0 * YEAR).unwrap();
    let system = player.scene().world().system();
    for body in &system.particles()[1..] {
        let orbit = Orbit::of(body, &system.massive(), system.g()).unwrap();
        assert!(orbit.conic.eccentricity().length() < 0.15);
        primaries.push(orbit.primary.id);
    }
    assert_eq!(primaries, [0, 1, 1, 0, 0, 0, 6]);
}

#[test]
fn mars_dragged_to_4_au_takes_8_years() {
    let mut player = playing("third-law");
    set(player.scene_mut(), "viewRadius", 5.0 * AU);
    player.step(100);
    let to = player
        .scene()
        .sight()
        .projection()
        .project(DVec3::Y * 4.0 * AU);
    let from = pixel_of(&player, named(&player, "Mars").id).unwrap();
    hold(&mut player, from, to.truncate());
    release(&mut player, to.truncate());
    assert!((conic(&player, "Mars").period().unwrap() / YEAR - 8.0).abs() < 0.01);
}

#[test]
fn energy_is_the_textbooks_and_its_graph_keeps_the_total() {
    let mut player = playing("ellipse");
    let (sun, planet) = (named(&player, "Sun"), named(&player, "Planet"));
    let bound = -6.6743e-11 * sun.mass * planet.mass / (2.0 * AU);
    player.step(700);
    let now = |player: &Playing| player.scene().energy_graph().now().unwrap().parts();
    let [kinetic, _, total] = now(&player);
    let speed = conic(&player, "Planet").velocity.length();
    assert!((kinetic / (0.5 * planet.mass * speed * speed) - 1.0).abs() < 1e-5);
    assert!((total / bound - 1.0).abs() < 1e-6);
    let (mut recording, size) = (Recording::default(), DVec2::new(400.0, 200.0));
    let steps =
        (player.scene().energy_graph()).draw(&mut recording, size, &Theme::DARK, player.strings());
    assert_eq!((steps[0].1, steps[600].1), (100, 700));
    let is_level = |mark: &Mark| matches!(mark, Mark::Path(ends, _) if ends.len() == 2 && ends[0].distance(ends[1]) > 300.0 && (ends[0].y - ends[1].y).abs() < 0.01);
    assert_eq!(recording.0.iter().filter(|mark| is_level(mark)).count(), 1);
    // With no body chosen it is that of all: Burrau's three start at rest.
    assert!((now(&playing("pythagorean"))[2] + 769.0 / 60.0).abs() < 1e-12);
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
