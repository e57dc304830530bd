//! The tilted view: turning it, and how depth, light and shadow are drawn.

use super::playing::*;
use super::support::{EARTH, MOON};
use glam::{DVec2, dvec2};
use gravity_toy::runtime::{BodyScene, Deadline};
use gravity_toy::view::{Colour, Mark, Tilt};

const MIDDLE: DVec2 = dvec2(550.0, 310.0);

/// The colour that the discs and polygons leave at `pixel`, on black.
fn colour_at(player: &mut Playing, pixel: DVec2) -> [f64; 3] {
    let winding = |points: &[DVec2]| {
        let edges = points.iter().zip(points.iter().cycle().skip(1));
        let turn = |(a, b): (&DVec2, &DVec2)| {
            libm::atan2((a - pixel).perp_dot(b - pixel), (a - pixel).dot(b - pixel))
        };
        edges.map(turn).sum::<f64>()
    };
    let covering = marks(player).into_iter().filter_map(|mark| match mark {
        Mark::Disc(at, radius, colour) if at.distance(pixel) < radius => Some(colour),
        Mark::Polygon(points, colour) if winding(&points).abs() > 1.0 => Some(colour),
        _ => None,
    });
    covering.fold([0.0; 3], |under, Colour { rgb, alpha }| {
        [0, 1, 2].map(|channel| under[channel] + (f64::from(rgb[channel]) - under[channel]) * alpha)
    })
}

fn brightness(player: &mut Playing, pixel: DVec2) -> f64 {
    colour_at(player, pixel).iter().sum()
}

/// Follows a body of the solar system, with its radius 100 pixels.
fn close_up(name: &str, date: &str) -> Playing {
    let mut player = playing_document(&format!(
        r#"{{"preset": "solar-system", "date": "{date}", "follow": "{name}"}}"#
    ));
    let radius = named(&player, name).radius;
    player.scene_mut().look().set_scale(100.0 / radius).unwrap();
    player
}

#[test]
fn a_drag_or_the_keys_tilt_and_turn_the_view_and_change_nothing_else() {
    let (mut dragged, mut keyed) = (playing("solar-system"), playing("solar-system"));
    let bodies = dragged.scene().bodies();
    assert_eq!(dragged.scene().sight().projection().tilt, Tilt::default());
    hold(&mut dragged, dvec2(500.0, 400.0), dvec2(520.0, 370.0));
    release(&mut dragged, dvec2(520.0, 370.0));
    for key in [
        "Enter",
        "ArrowUp",
        "ArrowUp",
        "ArrowUp",
        "ArrowRight",
        "ArrowRight",
        "Enter",
    ] {
        keyed.key(key, false);
    }
    for player in [dragged, keyed] {
        assert_eq!(
            player.scene().sight().projection().tilt,
            Tilt::new(12.0, -8.0)
        );
        assert_eq!(player.scene().bodies(), bodies);
    }
}

#[test]
fn what_is_nearer_covers_what_is_further() {
    let mut player = playing_document(
        r##"{"G": 1, "viewRadius": 4, "bodies": [{"mass": 1e3, "x": 1e3},
        {"mass": 1, "radius": 1, "z": 2, "colour": "#ff0000"}, {"mass": 1, "radius": 1, "z": -2, "colour": "#0000ff"}],
        "centre": {}}"##,
    );
    let is_red = |player: &mut Playing| {
        let [red, _, blue] = colour_at(player, MIDDLE + dvec2(30.0, 0.0));
        red > blue
    };
    assert!(is_red(&mut player));
    set_tilt(&mut player, Tilt::new(180.0, 0.0));
    assert!(!is_red(&mut player));
}

#[test]
fn an_orbit_is_dashed_below_the_plane_and_passes_behind_its_planet() {
    let moon = r##"{"orbits": "P", "a": 2, "i": 20, "colour": "#ffffff", "meanAnomaly": 10}"##;
    let mut player = playing_document(&format!(
        r#"{{"G": 1, "viewRadius": 3.1, "tilt": 90, "bodies": [{{"name": "P", "mass": 1, "radius": 1}}, {moon}]}}"#
    ));
    let all = marks(&mut player);
    let globe = all
        .iter()
        .position(|mark| matches!(mark, Mark::Sphere(..)))
        .unwrap();
    let heights = |marks: &[Mark], is_dashed: bool| -> Vec<f64> {
        let paths = marks.iter().filter_map(|mark| match mark {
            Mark::Path(points, pen)
                if pen.colour.rgb == [255; 3] && (pen.dash > 0.0) == is_dashed =>
            {
                Some(points)
            }
            _ => None,
        });
        paths.flatten().map(|point| MIDDLE.y - point.y).collect()
    };
    let (solid, dashed) = (heights(&all[..globe], false), heights(&all[..globe], true));
    assert!(
        solid.iter().all(|&height| height > -1e-6) && solid.iter().any(|&height| height > 68.0)
    );
    assert!(
        dashed.iter().all(|&height| height < 1e-6) && dashed.iter().any(|&height| height < -68.0)
    );
    // The half below the plane is the near one here, so only that is drawn over the globe.
    assert!(heights(&all[globe..], false).is_empty() && !heights(&all[globe..], true).is_empty());
}

#[test]
fn a_globe_is_lit_from_the_sun_from_whichever_side_it_is_seen() {
    let mut player = close_up("Mars", "2030-01-01");
    let sunward = (named(&player, "Sun").position - named(&player, "Mars").position).normalize();
    for (tilt, turn) in [
        (0.0, 0.0),
        (50.0, 100.0),
        (90.0, -20.0),
        (90.0, 160.0),
        (150.0, -120.0),
    ] {
        set_tilt(&mut player, Tilt::new(tilt, turn));
        let light = player
            .scene()
            .sight()
            .projection()
            .project_vector(sunward)
            .normalize();
        for point in [
            dvec2(0.0, 0.0),
            dvec2(0.8, 0.1),
            dvec2(-0.8, 0.1),
            dvec2(0.1, 0.8),
            dvec2(0.1, -0.8),
        ] {
            let sun_height = point
                .extend((1.0 - point.length_squared()).sqrt())
                .dot(light);
            let seen = brightness(&mut player, MIDDLE + point * 100.0);
            assert!(
                !(sun_height > 0.35 && seen < 440.0 || sun_height < -0.1 && seen > 120.0),
                "{seen} at {sun_height}"
            );
        }
    }
}

#[test]
fn saturns_rings_lie_before_it_on_one_side_and_behind_it_on_the_other() {
    let mut player = close_up("Saturn", "2017-06-15");
    let sunward = named(&player, "Sun").position - named(&player, "Saturn").position;
    // As from Earth that year: wide open, 27° from edge on, with the north face showing.
    set_tilt(&mut player, Tilt::from_side(sunward));
    let mut at = |x, y| colour_at(&mut player, MIDDLE + dvec2(x, y));
    assert!(at(180.0, 0.0)[0] > 150.0 && at(-180.0, 0.0)[0] > 150.0);
    assert_eq!(
        [at(115.0, 0.0), at(245.0, 0.0), at(0.0, 115.0)],
        [[0.0; 3]; 3]
    );
    let all = marks(&mut player);
    let globe = all
        .iter()
        .position(|mark| matches!(mark, Mark::Disc(_, radius, _) if *radius > 99.0));
    let is_ring_at = |side: f64| move |mark: &Mark| matches!(mark, Mark::Polygon(points, _) if points.iter().any(|point| (point.y - MIDDLE.y) * side > 103.0));
    let [far, near] = [-1.0, 1.0].map(|side| all.iter().position(is_ring_at(side)));
    assert!(far.is_some() && far < globe && globe < near);
}

#[test]
fn the_moons_shadow_falls_on_mexico_in_april_2024() {
    let mut player = close_up("Earth", "2024-04-01");
    player.set_reduced_motion(true);
    player.scene_mut().go_to_next(eclipses(1.0)).unwrap();
    assert_eq!(player.scene().sight().following(), Some(EARTH));
    let umbra = marks(&mut player).into_iter().find_map(|mark| match mark {
        Mark::Polygon(points, colour) if colour == Colour::hex(0x04060f) => Some(points),
        _ => None,
    });
    let umbra = umbra.unwrap();
    let centre = umbra.iter().sum::<DVec2>() / umbra.len() as f64;
    assert!(brightness(&mut player, centre) < 30.0);
    // Land lies all round it, dimmed by the penumbra, and the Pacific well to the south-west.
    let [red, green, blue] = colour_at(&mut player, centre + dvec2(0.0, -8.0));
    assert!(green > red.max(blue) && green < 90.0);
    let [_, green, blue] = colour_at(&mut player, centre + dvec2(-60.0, 130.0));
    assert!(blue > green && blue > 170.0);
}

#[test]
fn the_moon_turns_copper_in_earths_shadow_and_not_a_day_later() {
    let mut player = close_up("Moon", "2025-03-10");
    player.set_reduced_motion(true);
    player.scene_mut().go_to_next(eclipses(1.0)).unwrap();
    assert_eq!(player.scene().sight().following(), Some(MOON));
    let [red, _, blue] = colour_at(&mut player, MIDDLE);
    assert!(red > 2.5 * blue);
    let is_umbra =
        |mark: &Mark| matches!(mark, Mark::Path(_, pen) if pen.colour == Colour::hex(0xc8622e));
    assert!(marks(&mut player).iter().any(is_umbra));
    player.scene_mut().travel().advance(86_400.0).unwrap();
    assert!(brightness(&mut player, MIDDLE) > 600.0);
}

#[test]
fn a_launch_in_a_tilted_view_starts_under_the_finger_and_in_the_plane() {
    let mut player = playing("figure-eight");
    player.set_paused(true);
    set_tilt(&mut player, Tilt::new(60.0, 25.0));
    player
        .scene_mut()
        .tools_mut()
        .set_launch_mass(Some(0.1))
        .unwrap();
    let (from, to) = (dvec2(300.0, 380.0), dvec2(330.0, 400.0));
    hold(&mut player, from, to);
    player.tick(0.0, &Deadline::NONE);
    release(&mut player, to);
    let body = named(&player, "Body 1");
    assert!(pixel_of(&player, 3).unwrap().distance(from) < 1e-9);
    assert_eq!((body.position.z, body.velocity.z), (0.0, 0.0));
}
