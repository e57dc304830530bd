//! Following, zooming and what is drawn.

use super::playing::*;
use super::support::{EARTH, MOON, YEAR};
use glam::{DVec2, DVec3, dvec2};
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{Deadline, Input, Scene, Screen, Setting};
use gravity_toy::view::kit::Area;
use gravity_toy::view::{Align, Mark, Tilt};

const NEPTUNE: u32 = 9;
const MIDDLE: DVec2 = dvec2(550.0, 310.0);

fn zoom(player: &mut Playing, about: DVec2, factor: f64) {
    let shift = DVec2::ZERO;
    player.scene_mut().input(Input::View {
        shift,
        about,
        factor,
    });
}

fn texts(player: &mut Playing, align: Align) -> Vec<(String, DVec2)> {
    let text = |mark| match mark {
        Mark::Text(text, at, font, _) if font.align == align => Some((text, at)),
        _ => None,
    };
    marks(player).into_iter().filter_map(text).collect()
}

fn largest_disc(player: &mut Playing) -> (DVec2, f64) {
    let discs = marks(player).into_iter().filter_map(|mark| match mark {
        Mark::Disc(centre, radius, _) => Some((centre, radius)),
        _ => None,
    });
    discs.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

#[test]
fn neptune_holds_still_at_a_kilometre_a_pixel() {
    for (warp, hertz) in [(1.0, 60.0), (86_400.0, 144.0), (-10.0 * YEAR, 75.0)] {
        let mut player = playing("solar-system");
        let scene = player.scene_mut();
        scene.look().follow(NEPTUNE);
        scene.look().set_scale(1e-3).unwrap();
        set(scene, "warp", warp);
        for frame in 0..200 {
            player.tick(f64::from(frame) * 1000.0 / hertz, &Deadline::NONE);
            let (centre, radius) = largest_disc(&mut player);
            assert!(centre.distance(MIDDLE) < 1e-6 && (radius - 24_622.0).abs() < 1e-6);
        }
    }
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let (mut player, about) = (playing("solar-system"), dvec2(800.0, 100.0));
    for tilt in [0.0, 60.0, 90.0] {
        set_tilt(&mut player, Tilt::new(tilt, 30.0));
        let point = player
            .scene()
            .sight()
            .projection()
            .unproject(about, DVec3::ZERO);
        for factor in [1.3, 1e4, 1e-6, 7.0] {
            zoom(&mut player, about, factor);
            let pixel = player
                .scene()
                .sight()
                .projection()
                .project(point)
                .truncate();
            assert!(pixel.distance(about) < 1e-6);
        }
    }
}

#[test]
fn zoom_reaches_from_earth_filling_the_view_to_beyond_neptune() {
    let mut player = playing("solar-system");
    player.set_reduced_motion(true);
    player.scene_mut().look().follow(EARTH);
    zoom(&mut player, dvec2(10.0, 10.0), 1e5);
    let (centre, radius) = largest_disc(&mut player);
    assert!(centre.distance(MIDDLE) < 1e-6 && radius > MIDDLE.length());
    zoom(&mut player, dvec2(10.0, 10.0), 1e-8);
    assert!(pixel_of(&player, NEPTUNE).unwrap().distance(MIDDLE) < 50.0);
}

#[test]
fn the_flight_backs_away_smoothly_past_the_moon_to_neptune() {
    let mut player = playing("solar-system");
    let earth = player.scene().world().system().particles()[EARTH as usize];
    player.scene_mut().look().fly_back(&earth);
    assert!(largest_disc(&mut player).1 > 0.9 * MIDDLE.y);
    let (mut scale, mut arrivals) = (
        player.scene().sight().projection().viewport.scale,
        Vec::new(),
    );
    for frame in 0..30 * 60 {
        player.tick(f64::from(frame) * 1000.0 / 60.0, &Deadline::NONE);
        let viewport = player.scene().sight().projection().viewport;
        assert!((0.98..=1.0).contains(&(viewport.scale / scale)));
        scale = viewport.scale;
        for id in 0..10 {
            if viewport.shows(pixel_of(&player, id).unwrap(), 0.0) && !arrivals.contains(&id) {
                arrivals.push(id);
            }
        }
    }
    assert!(arrivals.starts_with(&[EARTH, MOON]) && arrivals.len() == 10);
    assert!(!player.scene().sight().is_flying());
}

#[test]
fn a_tap_follows_a_body_or_a_signpost_and_a_tap_on_nothing_lets_go() {
    let mut player = playing("solar-system");
    let tap = |player: &mut Playing, at| {
        hold(player, at, at);
        release(player, at);
        player.scene_mut().update(60.0, &Deadline::NONE);
        player.scene().sight().following()
    };
    let earth = pixel_of(&player, EARTH).unwrap();
    assert_eq!(tap(&mut player, earth + 6.0), Some(EARTH), "not the Moon");
    assert_eq!(tap(&mut player, dvec2(100.0, 100.0)), None);
    let way = pixel_of(&player, NEPTUNE).unwrap() - MIDDLE;
    let edge = MIDDLE + way * ((MIDDLE - 9.0) / way.abs()).min_element();
    assert_eq!(tap(&mut player, edge), Some(NEPTUNE));
}

#[test]
fn the_view_goes_on_with_the_body_that_swallows_the_followed_one() {
    let mut player = playing_rows(&[
        [0.0, 0.0, 0.0, 0.0, 2.0, 0.1],
        [1.0, 0.0, 0.0, 0.0, 1.0, 0.1],
    ]);
    player.scene_mut().look().follow(1);
    player.step(300);
    assert_eq!(player.scene().sight().following(), Some(0));
}

#[test]
fn labels_keep_clear_of_each_other_the_edges_and_the_page() {
    let clock = Area {
        middle: dvec2(80.0, 30.0),
        half: dvec2(70.0, 20.0),
    };
    // The narrowest that a common face sets a name at this size.
    let half_size = |text: &str| dvec2(2.8 * text.len() as f64, 6.0);
    for size in [dvec2(1100.0, 620.0), dvec2(336.0, 400.0)] {
        let mut player = playing("solar-system");
        player.resize(Screen::new(size.x, size.y, 1.0).unwrap());
        player.scene_mut().look().keep_clear(vec![clock]);
        for turn in 0..400 {
            let scene = player.scene_mut();
            scene.travel().advance(0.05 * YEAR).unwrap();
            (scene.set_property(Setting::new("viewRadius", 1e11 * f64::from(1 + turn % 60))))
                .unwrap();
            let (labels, mut taken) = (texts(&mut player, Align::Centre), vec![clock]);
            assert!(labels.len() >= 3);
            for (text, anchor) in labels {
                let (middle, half) = (anchor - dvec2(0.0, 4.0), half_size(&text));
                assert!(middle.cmpge(half).all() && (middle + half).cmple(size).all());
                let is_clear = |area: &Area| (area.middle - middle).abs().cmpge(area.half + half);
                assert!(taken.iter().all(|area| is_clear(area).any()), "{text}");
                taken.push(Area { middle, half });
            }
        }
    }
}

#[test]
fn a_signpost_comes_out_from_under_the_page() {
    let mut player = playing("solar-system");
    let neptune = |player: &mut Playing| {
        let labels = texts(player, Align::Centre);
        labels.iter().find(|label| label.0 == "Neptune").unwrap().1
    };
    let (middle, half) = (neptune(&mut player), dvec2(80.0, 30.0));
    player
        .scene_mut()
        .look()
        .keep_clear(vec![Area { middle, half }]);
    assert!(neptune(&mut player).distance(middle) > 30.0);
}

#[test]
fn the_scale_bar_is_as_long_as_it_says() {
    let mut player = playing("solar-system");
    for (scale, words, metres) in [
        (1e-3, "100 km", 1e5),
        (1e-6, "100\u{202f}000 km", 1e8),
        (1e-9, "0.5 au", 0.5 * 1.495_978_707e11),
    ] {
        player.scene_mut().look().set_scale(scale).unwrap();
        assert_eq!(texts(&mut player, Align::Left)[0].0, words);
        let is_bar = |mark: &Mark| match mark {
            Mark::Path(ends, _) if ends.len() == 4 => {
                (ends[2].x - ends[1].x - metres * scale).abs() < 1e-9
            }
            _ => false,
        };
        assert!(marks(&mut player).iter().any(is_bar));
    }
}
