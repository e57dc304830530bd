//! Aiming and launching.

use super::playing::*;
use glam::{DVec2, dvec2};
use gravity_toy::runtime::{BodyScene, Deadline, Gesture};
use gravity_toy::scenes::orbits::Orbit;
use gravity_toy::view::{Mark, Theme};

const EARTH_MASS: f64 = 6e24;

fn aim(player: &mut Playing, mass: f64, from: DVec2, to: DVec2) {
    player
        .scene_mut()
        .tools_mut()
        .set_launch_mass(Some(mass))
        .unwrap();
    hold(player, from, to);
    for frame in 0..3 {
        player.tick(f64::from(frame) * 50.0, &Deadline::NONE);
    }
}

fn forecast(player: &mut Playing) -> Vec<DVec2> {
    let path = marks(player).into_iter().rev().find_map(|mark| match mark {
        Mark::Path(points, pen) if pen.colour.rgb == Theme::DARK.accent.rgb && points.len() > 2 => {
            Some(points)
        }
        _ => None,
    });
    path.unwrap()
}

fn distance_to_line(point: DVec2, line: &[DVec2]) -> f64 {
    let to_piece = |ends: &[DVec2]| {
        let (piece, offset) = (ends[1] - ends[0], point - ends[0]);
        offset.distance(piece * (offset.dot(piece) / piece.length_squared()).clamp(0.0, 1.0))
    };
    line.windows(2).map(to_piece).fold(f64::INFINITY, f64::min)
}

#[test]
fn the_forecast_is_what_then_happens() {
    // A star that upsets the planets, seen from rest and from Earth; and chaos, both ways in time.
    for (preset, mass, follows, warp) in [
        ("solar-system", 1e30, None, 4e5),
        ("solar-system", EARTH_MASS, Some(3), 4e5),
        ("pythagorean", 2.0, None, 0.05),
        ("figure-eight", 0.5, None, -0.05),
    ] {
        let mut player = playing(preset);
        player.step(50);
        set(player.scene_mut(), "warp", warp);
        follows.inspect(|&id| player.scene_mut().look().follow(id));
        let (from, to) = (dvec2(400.0, 400.0), dvec2(420.0, 455.0));
        let (id, before) = (player.scene().count() as u32, time(&player));
        aim(&mut player, mass, from, to);
        assert_eq!(time(&player), before, "time waits for the launch");
        let forecast = forecast(&mut player);
        release(&mut player, to);
        let flown: Vec<_> = (0..20_000)
            .map(|_| (pixel_of(&player, id).unwrap(), player.step(1)).0)
            .collect();
        assert!(forecast.len() > 20);
        for point in forecast {
            let miss = distance_to_line(point, &flown);
            assert!(miss < 0.2, "{preset} misses by {miss} px");
        }
    }
}

#[test]
fn the_near_point_of_a_sun_that_is_aimed_lies_on_its_path() {
    let mut player = playing("solar-system");
    aim(&mut player, 2e30, dvec2(300.0, 300.0), dvec2(320.0, 350.0));
    let path = forecast(&mut player);
    let arm = |mark| match mark {
        Mark::Path(ends, pen) if pen.colour == Theme::DARK.accent && ends.len() == 2 => {
            Some(ends[0].midpoint(ends[1]))
        }
        _ => None,
    };
    let crosses: Vec<_> = marks(&mut player).into_iter().filter_map(arm).collect();
    assert!(!crosses.is_empty() && crosses.iter().all(|&at| distance_to_line(at, &path) < 0.5));
}

#[test]
fn a_drag_sideways_to_the_ring_gives_a_circular_orbit() {
    let mut player = playing("solar-system");
    let from = pixel_of(&player, 0).unwrap() - dvec2(220.0, 0.0);
    let to = from + dvec2(0.0, 80.0);
    aim(&mut player, EARTH_MASS, from, to);
    release(&mut player, to);
    let system = player.scene().world().system();
    let particles = system.particles();
    let orbit = Orbit::of(&particles[10], &particles, system.g()).unwrap();
    assert!(orbit.conic.eccentricity().length() < 1e-3);
    assert!((particles[10].radius / 6.371e6 - 1.0).abs() < 0.05);
}

#[test]
fn a_forecast_crash_happens() {
    let mut player = playing("solar-system");
    let from = pixel_of(&player, 0).unwrap() - dvec2(100.0, 0.0);
    let to = from + dvec2(40.0, 0.0);
    aim(&mut player, EARTH_MASS, from, to);
    let is_cross =
        |mark: &Mark| matches!(mark, Mark::Path(_, pen) if pen.colour == Theme::DARK.refusal);
    assert!(marks(&mut player).iter().any(is_cross));
    release(&mut player, to);
    player.step(30 * 60);
    assert!(event_names(&mut player).ends_with(&["launch", "merge"]));
    assert_eq!(player.scene().count(), 10);
}

#[test]
fn a_launch_survives_a_change_of_speed_while_aiming() {
    let mut player = playing("solar-system");
    let (from, to) = (dvec2(300.0, 300.0), dvec2(300.0, 360.0));
    aim(&mut player, EARTH_MASS, from, to);
    set(player.scene_mut(), "warp", 1e6);
    release(&mut player, to);
    assert_eq!(player.scene().count(), 11);
}

#[test]
fn an_abandoned_aim_leaves_no_trace() {
    let (mut aimed, mut left_alone) = (playing("pythagorean"), playing("pythagorean"));
    aimed.step(100);
    aim(&mut aimed, 1.0, dvec2(300.0, 300.0), dvec2(350.0, 300.0));
    aimed.gesture(Gesture::cancel);
    aimed.step(500);
    left_alone.step(600);
    assert_eq!(aimed.scene().bodies(), left_alone.scene().bodies());
}
