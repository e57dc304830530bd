//! Zoom, tilt and framing.

use gravity_toy::runtime::Framing;

use super::*;

#[test]
fn zoom_is_bounded_and_outlasts_a_resize() {
    let mut player = preset("spiral", 1, with_count(0));
    let scale = |player: &Player<Galaxy>| player.scene().viewport().scale;
    let home = scale(&player);
    zoom(&mut player, DVec2::ZERO, DVec2::ZERO, 1e-9);
    assert_eq!(scale(&player), home / 20.0);
    zoom(&mut player, DVec2::ZERO, DVec2::ZERO, 1e9);
    player.resize(Screen::new(400.0, 280.0, 2.0).unwrap());
    assert_eq!(scale(&player), home * 120.0);
}

#[test]
fn recentring_follows_the_bulk_and_not_a_far_heavy_body() {
    let mut player = preset("spiral", 1, with_count(2000));
    let galaxy = player.scene_mut();
    galaxy.spawn(DVec2::splat(1e9), DVec2::ZERO, 1e6).unwrap();
    galaxy.look_at(DVec2::splat(5000.0), 9.0).unwrap();
    galaxy.recentre();
    assert!(galaxy.viewport().centre.length() < 10.0);
}

/// The middle of the light in rows of `width` pixels, and its spread on each axis.
fn light(pixels: &[[u8; 4]], width: usize, threshold: u8) -> (DVec2, DVec2) {
    let lit = pixels
        .iter()
        .enumerate()
        .filter(|(_, pixel)| pixel[1] > threshold);
    let places: Vec<_> = lit
        .map(|(at, _)| DVec2::new((at % width) as f64, (at / width) as f64) + 0.5)
        .collect();
    let middle = places.iter().sum::<DVec2>() / places.len() as f64;
    let squares = places
        .iter()
        .map(|place| (place - middle) * (place - middle));
    (
        middle,
        (squares.sum::<DVec2>() / places.len() as f64).map(f64::sqrt),
    )
}

#[test]
fn a_tilted_disc_is_an_ellipse_and_its_bulge_is_rounder() {
    let mut player = preset("spiral", 1, with_count(40_000));
    let before = stars(&player);
    player.scene_mut().set_tilt(70.0).unwrap();
    let shape = |player: &mut _, threshold| {
        let (_, spread) = light(&pixels(player), 200, threshold);
        spread.y / spread.x
    };
    let disc = shape(&mut player, 30);
    assert!(
        (0.3..0.5).contains(&disc),
        "{disc}, where the cosine is 0.34"
    );
    zoom(&mut player, DVec2::ZERO, DVec2::new(100.0, 70.0), 4.0);
    let bulge = shape(&mut player, 170);
    assert!(bulge > 0.55, "{bulge}");
    assert_eq!(stars(&player), before);
    assert!(player.scene_mut().set_tilt(81.0).is_err());
}

#[test]
fn a_body_appears_under_the_finger_and_follows_a_pan_in_any_view() {
    for (tilt, centre) in [
        (0.0, None),
        (65.0, None),
        (65.0, Some(DVec2::new(0.8, 0.2))),
    ] {
        let mut player = preset("spiral", 1, with_count(0));
        player.scene_mut().set_tilt(tilt).unwrap();
        player.scene_mut().set_framing(Framing {
            centre,
            zoom: 2.0,
            backdrop: false,
        });
        let press = DVec2::new(60.0, 90.0);
        drag(&mut player, press, press, 0.0);
        let shown = |player: &mut _| light(&pixels(player), 200, 200).0;
        assert!(shown(&mut player).distance(press) < 1.0);
        let shift = DVec2::new(30.0, -40.0);
        zoom(&mut player, shift, press + shift, 3.0);
        assert!(shown(&mut player).distance(press + shift) < 1.0);
    }
}

#[test]
fn framing_places_the_galaxy_through_resets_and_resizes_and_is_not_saved() {
    let mut player = preset("spiral", 1, with_count(5000));
    let (plain, home) = (player.document(), player.scene().viewport().scale);
    let centre = Some(DVec2::new(0.75, 0.25));
    player.scene_mut().set_framing(Framing {
        centre,
        zoom: 1.5,
        backdrop: false,
    });
    assert_eq!(
        (player.document(), player.scene().viewport().scale),
        (plain, 1.5 * home)
    );
    player.resize(Screen::new(400.0, 200.0, 1.0).unwrap());
    player.scene_mut().set_tilt(50.0).unwrap();
    player.scene_mut().reset();
    let (core, _) = light(&pixels(&mut player), 400, 190);
    assert!(core.distance(DVec2::new(300.0, 50.0)) < 3.0, "{core}");
}

#[test]
fn changing_the_count_keeps_the_view() {
    let mut player = preset("ring", 1, with_count(300));
    player
        .scene_mut()
        .look_at(DVec2::new(50.0, -20.0), 3.0)
        .unwrap();
    let before = player.scene().viewport();
    player.scene_mut().set_count(500.0).unwrap();
    assert_eq!(
        (player.scene().viewport(), player.scene().count()),
        (before, 500)
    );
}

#[test]
fn changing_the_count_far_from_the_start_shows_no_empty_sky() {
    let mut player = preset("ring", 1, with_count(300));
    let scene = player.scene_mut();
    scene.look_at(DVec2::new(0.0, 900.0), 3.0).unwrap();
    scene.set_count(500.0).unwrap();
    let viewport = scene.viewport();
    assert_eq!(viewport.centre, DVec2::ZERO);
    assert!((viewport.scale - 3.0).abs() < 1e-12);
}

#[test]
fn a_view_that_followed_a_drifting_galaxy_returns_with_it() {
    let mut player = preset("ring", 1, with_count(100));
    player.step(1);
    (player.scene_mut().spawn(DVec2::ZERO, DVec2::X, 900.0)).unwrap();
    player.step(3000);
    player.scene_mut().recentre();
    assert!(player.scene().viewport().centre.x > 1000.0);
    player.scene_mut().reset();
    assert_eq!(player.scene().viewport().centre, DVec2::ZERO);
}

#[test]
fn a_picture_of_another_shape_cuts_nothing_off() {
    let mut player = preset("spiral", 1, with_count(0));
    player.resize(Screen::new(900.0, 200.0, 1.0).unwrap());
    let corner = DVec2::new(20.0, 20.0);
    drag(&mut player, corner, corner, 0.0);
    for (size, expected) in [([450, 300], [10.0, 110.0]), ([1100, 100], [335.0, 10.0])] {
        let rgba = player
            .scene()
            .picture(size[0] as f64, size[1] as f64)
            .unwrap();
        let (found, _) = light(rgba.as_chunks().0, size[0], 150);
        assert!(found.distance(expected.into()) < 1.0, "{found}");
    }
}
