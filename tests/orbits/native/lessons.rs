//! Each lesson against its closed form.

use super::playing::*;
use super::support::*;
use glam::DVec3;
use gravity_toy::physics::orbital::{Conic, Ellipse, lagrange_points};
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Lesson, Purpose};
use gravity_toy::scenes::orbits::{Burn, Goal, LESSONS, Orbit, Outlook, time_of};
use std::f64::consts::{PI, TAU};

const SUN_GM: f64 = 1.327_124_4e20;
const EARTH_GM: f64 = 3.986_004_4e14;

fn place(player: &Playing, name: &str, from: &str) -> DVec3 {
    named(player, name).position - named(player, from).position
}

fn conic(player: &Playing, name: &str) -> Conic {
    let system = player.scene().world().system();
    Orbit::of(&named(player, name), &system.massive(), system.g())
        .unwrap()
        .conic
}

fn advance(player: &mut Playing, seconds: f64) {
    player.scene_mut().travel().advance(seconds).unwrap();
}

/// From `a` to `b`, anticlockwise.
fn angle(a: DVec3, b: DVec3) -> f64 {
    libm::atan2(a.cross(b).z, a.dot(b))
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, part: f64) {
    assert!(
        (actual / expected - 1.0).abs() < part,
        "{actual} for {expected}"
    );
}

#[test]
fn every_lesson_is_a_document_that_resets_and_fits_a_link() {
    for &Lesson { name, text } in LESSONS {
        let (mut player, opened) = (playing(name), playing_document(text));
        assert_eq!(
            (opened.document(), opened.scene().preset_name()),
            (player.document(), name)
        );
        let brief = player.scene().run().brief();
        for words in [&brief.title, &brief.question, &brief.answer] {
            assert!(
                words.get("nl") != words.get("en") && !brief.tab.is_empty(),
                "{name}"
            );
        }
        player.step(200);
        let link = player.save_for(Purpose::Link);
        assert!(link.len() < 1850, "{name}: {}", link.len());
        assert_eq!(playing_document(&link).document(), player.document());
        assert!(player.scene().sight().selected().is_some());
        player.scene_mut().reset();
        assert_eq!(player.document(), opened.document());
    }
}

#[test]
fn the_distances_to_the_two_foci_add_up_to_the_long_axis() {
    let mut player = playing("ellipse");
    let other_focus = 2.0 * Ellipse::of(&conic(&player, "Planet")).unwrap().centre();
    assert_near(other_focus.length(), 1.2 * AU, 1e-12);
    for _ in 0..20 {
        advance(&mut player, 23.0 * DAY);
        let at = place(&player, "Planet", "Sun");
        assert_near(at.length() + at.distance(other_focus), 2.0 * AU, 1e-10);
    }
}

#[test]
fn the_simulated_planet_sweeps_each_sector_in_its_time_and_all_are_equal() {
    let mut player = playing("equal-areas");
    let ellipse = Ellipse::of(&conic(&player, "Planet")).unwrap();
    for sector in ellipse.sectors(8) {
        let mut swept = 0.0;
        for _ in 0..200 {
            let before = place(&player, "Planet", "Sun");
            advance(&mut player, sector.duration / 200.0);
            swept += 0.5 * before.cross(place(&player, "Planet", "Sun")).z;
        }
        assert_near(swept, sector.area, 1e-4);
        assert_near(sector.area, PI * 0.8 * AU * AU / 8.0, 1e-9);
        assert!(place(&player, "Planet", "Sun").distance(ellipse.at(sector.anomalies[1])) < 1e3);
    }
}

#[test]
fn each_planet_comes_round_in_the_period_that_the_third_law_gives() {
    let law = playing("third-law")
        .scene()
        .sight()
        .third_law(None, 100)
        .unwrap();
    assert_eq!((law.primary.id, law.orbits.len()), (SUN, 4));
    for orbit in law.orbits {
        let (a, mut player) = (orbit.semi_major_axis, playing("third-law"));
        assert_near(
            orbit.period * orbit.period / (a * a * a),
            TAU * TAU / SUN_GM,
            1e-5,
        );
        let start = offset(player.scene().world().system(), orbit.id, SUN);
        advance(&mut player, orbit.period);
        assert!(
            angle(
                start,
                offset(player.scene().world().system(), orbit.id, SUN)
            )
            .abs()
                < 1e-3
        );
    }
}

#[test]
fn mars_runs_backwards_for_as_long_as_two_circles_say() {
    let (earth, mars): (f64, f64) = (1.49598e11, 2.27939e11);
    let rate = |a: f64| (SUN_GM / (a * a * a)).sqrt();
    let stationary = libm::acos((earth * mars).sqrt() / (earth + mars - (earth * mars).sqrt()));
    let mut player = playing("retrograde");
    let backwards = (0..3000).filter(|_| {
        let before = place(&player, "Mars", "Earth");
        advance(&mut player, 0.1 * DAY);
        angle(before, place(&player, "Mars", "Earth")) < 0.0
    });
    let expected = 2.0 * stationary / (rate(earth) - rate(mars));
    assert_near(backwards.count() as f64 * 0.1 * DAY, expected, 3e-3);
    assert_near(expected, 72.7 * DAY, 2e-3);
}

#[test]
fn the_satellite_goes_round_in_a_sidereal_day() {
    let mut player = playing("geostationary");
    let start = place(&player, "Satellite", "Earth");
    assert_near(
        start.length(),
        libm::cbrt(EARTH_GM * (86_164.09 / TAU) * (86_164.09 / TAU)),
        1e-6,
    );
    advance(&mut player, 30.0 * 86_164.09);
    assert!(angle(start, place(&player, "Satellite", "Earth")).abs() < 1e-4);
}

#[test]
fn from_6678_km_to_42164_km_takes_2_43_and_1_47_km_a_second() {
    let (low, high): (f64, f64) = (6.678e6, 4.2164e7);
    let first = (EARTH_GM / low).sqrt() * ((2.0 * high / (low + high)).sqrt() - 1.0);
    let second = (EARTH_GM / high).sqrt() * (1.0 - (2.0 * low / (low + high)).sqrt());
    assert_eq!(
        [first, second].map(|speed| (speed / 10.0).round()),
        [243.0, 147.0]
    );
    let mut player = playing("hohmann");
    fire(&mut player, first);
    let (wait, axis) = (
        conic(&player, "Probe").times_to_apsides()[1].unwrap(),
        low.midpoint(high),
    );
    assert_near(wait, PI * (axis * axis * axis / EARTH_GM).sqrt(), 1e-5);
    advance(&mut player, wait);
    fire(&mut player, second);
    for _ in 0..8 {
        assert_near(place(&player, "Probe", "Earth").length(), high, 1e-5);
        assert!(
            place(&player, "Probe", "Satellite").length() < 2e4,
            "they meet"
        );
        advance(&mut player, 0.125 * DAY);
    }
}

fn forwards(prograde: f64) -> Burn {
    Burn {
        prograde,
        ..Burn::default()
    }
}

fn fire(player: &mut Playing, speed: f64) {
    let probe = named(player, "Probe").id;
    player.scene_mut().burn(probe, forwards(speed)).unwrap();
}

fn outlook(player: &mut Playing, speed: f64) -> Outlook {
    let (probe, scene) = (named(player, "Probe").id, player.scene_mut());
    scene.tools_mut().plan_burn(Some((probe, forwards(speed))));
    scene.finish_forecast();
    let forecast = scene.tools().planned_forecast(scene.world().system());
    forecast.unwrap().outlook.clone()
}

fn goal(player: &Playing) -> Goal {
    player.scene().world().goal().unwrap()
}

#[test]
fn the_far_point_is_that_of_the_transfer_however_late_and_often_it_is_asked_for() {
    // It lies 634 steps on.
    for (steps, presses) in [(0, 2), (660, 1), (1100, 2), (3000, 3)] {
        let mut player = playing("hohmann");
        fire(&mut player, 2430.0);
        player.step(steps);
        for _ in 0..presses {
            player.scene_mut().travel().go_to_apsis(2, true).unwrap();
            assert_near(time(&player), 5.3 * 3600.0, 0.01);
        }
        assert!(
            !outlook(&mut player, 1200.0).reaches_goal && outlook(&mut player, 1470.0).reaches_goal
        );
        fire(&mut player, 1470.0);
        assert!(goal(&player).is_reached && goal(&player).spent == 3900.0);
    }
}

#[test]
fn the_probe_escapes_at_root_two_times_its_speed_and_no_less() {
    let least = (EARTH_GM / 6.771e6).sqrt() * (2f64.sqrt() - 1.0);
    assert_eq!((least / 10.0).ceil(), 318.0);
    for speed in [least - 1.0, least + 1.0] {
        let mut player = playing("escape");
        assert_eq!(outlook(&mut player, speed).reaches_goal, speed > least);
        fire(&mut player, speed);
        player.step(600);
        assert_eq!(goal(&player).is_reached, speed > least);
    }
}

#[test]
fn the_forecast_goes_on_round_the_sun_to_mars_and_the_flyby_counts_at_any_speed() {
    let mut player = playing("mars");
    let arrives = |speed: &u32| outlook(&mut player, (*speed).into()).reaches_goal;
    assert_eq!(
        Vec::from_iter((3500..3700).step_by(10).filter(arrives)),
        [3590]
    );
    let Outlook {
        closest, onward, ..
    } = outlook(&mut player, 3590.0);
    let (closest, (_, orbit)) = (closest.unwrap(), onward.unwrap());
    assert!((closest.time - time_of("2029-09-27").unwrap()).abs() < 0.5 * DAY);
    assert!(words(&mut player).contains(&"Mars then".into()));
    fire(&mut player, 3590.0);
    let (mut hasty, mut leaping) = (playing("mars"), playing("mars"));
    advance(&mut player, 100.0 * DAY);
    assert_near(
        conic(&player, "Probe").apoapsis().unwrap(),
        orbit.conic.apoapsis().unwrap(),
        3e-3,
    );
    let left = closest.time - time(&player);
    advance(&mut player, left);
    assert_near(
        place(&player, "Probe", "Mars").length(),
        closest.distance(),
        1e-6,
    );
    assert!(
        named(&player, "Mars")
            .position
            .distance(closest.bodies[1].position)
            < 1.0
    );
    fire(&mut hasty, 3590.0);
    set(hasty.scene_mut(), "warp", 30.0 * YEAR);
    hasty.step(3);
    fire(&mut leaping, 3590.0);
    advance(&mut leaping, 10.0 * YEAR);
    assert!(
        [player, hasty, leaping]
            .iter()
            .all(|player| goal(player).is_reached)
    );
}

#[test]
fn a_trojan_swings_about_its_lagrange_point_in_148_years() {
    let mut player = playing("trojan");
    let share: f64 = 1.8985e27 / (1.98841e30 + 1.8985e27);
    let expected = conic(&player, "Jupiter").period().unwrap() / (6.75 * share).sqrt();
    let (mut crossings, mut before) = (Vec::new(), -1.0);
    for _ in 0..1600 {
        advance(&mut player, 0.5 * YEAR);
        let sun = named(&player, "Sun");
        let points = lagrange_points(&sun, &named(&player, "Jupiter")).unwrap();
        let from = |point: DVec3, name| angle(point - sun.position, place(&player, name, "Sun"));
        assert!(from(points[3], "Achilles").abs() < 0.5);
        let now = from(points[4], "Patroclus");
        crossings.extend((before < 0.0 && now >= 0.0).then(|| time(&player)));
        before = now;
    }
    crossings.dedup_by(|later, earlier| *later - *earlier < 100.0 * YEAR);
    assert_near((crossings[4] - crossings[0]) / 4.0, expected, 0.01);
    assert_near(expected, 148.0 * YEAR, 0.01);
}
