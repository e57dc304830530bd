//! The view from the ground, and the globe that a place is picked on.

use super::playing::*;
use super::support::*;
use glam::{DVec2, dvec2};
use gravity_toy::runtime::Purpose;
use gravity_toy::scenes::orbits::sky::{Sky, central_path};
use gravity_toy::view::Mark;

const MIDDLE: DVec2 = dvec2(550.0, 310.0);

fn in_luxor(date: &str, more: &str) -> Playing {
    let mut player = playing_document(&format!(
        r#"{{"preset": "solar-system", "date": "{date}", "lookUp": true, {more},
            "observer": {{"latitude": 25.69, "longitude": 32.64}}}}"#
    ));
    player.set_reduced_motion(true);
    player
}

fn discs(player: &mut Playing) -> Vec<(DVec2, f64)> {
    let disc = |mark| match mark {
        Mark::Disc(at, radius, _) if radius > 2.0 => Some((at, radius)),
        _ => None,
    };
    marks(player).into_iter().filter_map(disc).collect()
}

#[test]
fn at_first_contact_the_discs_touch_at_their_true_size_in_a_link_too() {
    let mut player = in_luxor(
        "2027-08-02T08:40:18Z",
        r#""follow": "Sun", "fieldOfView": 2"#,
    );
    let [(sun, sun_radius), (moon, moon_radius)] = discs(&mut player)[..] else {
        panic!("not two discs");
    };
    // The Sun's radius is 15.76′ that day, and two degrees are 620 pixels.
    assert!(sun.distance(MIDDLE) < 1e-6 && (sun_radius - 81.4).abs() < 0.1);
    assert!((sun.distance(moon) - sun_radius - moon_radius).abs() < 0.2);
    assert_eq!(
        discs(&mut playing_document(&player.save_for(Purpose::Link))),
        discs(&mut player)
    );
}

#[test]
fn the_pole_star_stands_in_the_north_as_high_as_the_latitude() {
    let mut player = in_luxor("2027-01-01T22:00Z", r#""azimuth": 0, "altitude": 25.69"#);
    let place_of = |name: &str, player: &mut Playing| {
        marks(player).into_iter().find_map(|mark| match mark {
            Mark::Text(text, at, ..) if text == name => Some(at),
            _ => None,
        })
    };
    assert!(place_of("Polaris", &mut player).unwrap().distance(MIDDLE) < 40.0);
    let [north, east] = ["N", "NE"].map(|point| place_of(point, &mut player).unwrap());
    assert!((north.x - MIDDLE.x).abs() < 0.1 && north.y > 450.0 && east.x > 800.0);
    hold(&mut player, MIDDLE, MIDDLE - DVec2::X * 280.0);
    assert!((place_of("NE", &mut player).unwrap().x - MIDDLE.x).abs() < 5.0);
}

#[test]
fn the_path_of_totality_passes_luxor_and_a_tap_there_stands_there() {
    let mut player = in_luxor("2027-08-02T10:05Z", r#""warp": 60"#);
    let world = player.scene().world();
    let path = central_path(Sky::of(world).unwrap(), world.system()).unwrap();
    let is_inside = |north: f64, east: f64| {
        let flat = |at: &glam::DVec3| {
            dvec2(
                libm::atan2(at.y, at.x).to_degrees() - east,
                libm::asin(at.z).to_degrees() - north,
            )
        };
        let edges = path
            .iter()
            .map(flat)
            .zip(path.iter().map(flat).cycle().skip(1));
        edges
            .map(|(a, b)| libm::atan2(a.perp_dot(b), a.dot(b)))
            .sum::<f64>()
            > 6.0
    };
    // Luxor and Cádiz, but not Cairo, Aswan or Seville.
    let places = [
        (25.69, 32.64),
        (36.53, -6.29),
        (30.05, 31.25),
        (24.09, 32.9),
        (37.39, -5.98),
    ];
    assert_eq!(
        places.map(|(north, east)| is_inside(north, east)),
        [true, true, false, false, false]
    );

    player.scene_mut().stargaze().pick_place(true);
    (0..200).for_each(|frame| _ = player.tick(f64::from(frame) * 16.0, &after_looks(100)));
    let pixel = player.scene().sight().observer_on_screen().unwrap();
    hold(&mut player, pixel, pixel);
    release(&mut player, pixel);
    let (sight, place) = (
        player.scene().sight(),
        player.scene().sight().observer().unwrap(),
    );
    assert_eq!((place.latitude, place.longitude), (25.7, 32.6));
    assert!(!sight.is_picking_place() && sight.following() == Some(EARTH));
}

#[test]
fn the_sun_does_not_hide_the_globe_on_which_a_first_place_is_picked() {
    let mut player = playing_document(r#"{"preset": "solar-system", "date": "2027-01-03"}"#);
    player.set_reduced_motion(true);
    player.scene_mut().stargaze().pick_place(true);
    let miss = |id| pixel_of(&player, id).unwrap().distance(MIDDLE);
    let (earth, sun) = (named(&player, "Earth"), named(&player, "Sun"));
    // Earth's radius is less than the 310 pixels from the middle to the edge.
    assert!(miss(earth.id) < 1.0 && miss(sun.id) > 10.0 * 310.0 * sun.radius / earth.radius);
}

#[test]
fn the_sky_turns_slowly_unless_a_warp_is_given() {
    for (more, warp) in [(r#""azimuth": 0"#, 60.0), (r#""warp": 86400"#, 86400.0)] {
        let player = in_luxor("2027-01-01", more);
        let copies = [player.document(), player.save_for(Purpose::Link)];
        for player in copies.map(|text| playing_document(&text)) {
            assert_eq!(player.scene().world().warp(), warp);
        }
    }
}

#[test]
fn close_to_a_body_only_its_neighbours_get_a_signpost() {
    let names = |radius: f64| {
        let mut player = playing_document(&format!(
            r#"{{"preset": "solar-system", "follow": "Earth", "viewRadius": {radius}}}"#
        ));
        let is_written =
            |name: &str, mark: &Mark| matches!(mark, Mark::Text(text, ..) if text == name);
        let marks = marks(&mut player);
        ["Moon", "Sun", "Jupiter"].map(|name| marks.iter().any(|mark| is_written(name, mark)))
    };
    assert_eq!(names(9e6), [true, false, false]);
    assert_eq!(names(7e7), [true, false, false]);
    assert_eq!(names(1e9), [true, true, true]);
}
