//! Friction, drag, ramps, springs and ropes against their closed forms, and where one hands over to
//! another.

use std::f64::consts::{PI, TAU};

use glam::DVec2;
use gravity_toy::physics::mechanics::Surface;
use gravity_toy::scenes::lab::Occasion::*;
use libm::{atan, cos, cosh, log, sin, tan, tanh};
use proptest::prelude::*;

use super::problem::{G, Problem, assert_close};
use super::rig::seeded;

/// By the arithmetic-geometric mean.
fn pendulum_period(length: f64, degrees: f64) -> f64 {
    let mean = |(a, b): (f64, f64), _| (0.5 * (a + b), (a * b).sqrt());
    TAU * (length / G).sqrt() / (0..8).fold((1.0, cos(0.5 * degrees.to_radians())), mean).0
}

/// A ball of 2 kg that lies on a long ramp, 20 m from its foot, with these `keys` and `laws`.
fn on_a_slope(degrees: f64, keys: &str, laws: &str) -> Problem {
    let up = DVec2::new(cos(degrees.to_radians()), sin(degrees.to_radians()));
    let (top, ball) = (
        DVec2::X * 40.0 + up * 45.0,
        DVec2::X * 40.0 + up * 20.0 + up.perp() * 0.15,
    );
    Problem::new(&format!(
        r#"{laws}, "ramps": [{{"from": {{"x": 40, "y": 0}}, "to": {{"x": {}, "y": {}}}}}],
        "bodies": [{{"mass": 2, "x": {}, "y": {} {keys}}}]"#,
        top.x, top.y, ball.x, ball.y
    ))
}

#[test]
fn the_lessons_tell_their_answers() {
    let fall = (90.0 / G).sqrt();
    let drop = Problem::lesson("drop").play(3.1);
    drop.assert_told(
        Landing,
        0,
        &[("flightTime", fall), ("speed", G * fall), ("height", 45.0)],
    );

    let (throw, angle) = (Problem::lesson("throw").play(2.4), 35_f64.to_radians());
    let (range, rise) = (400.0 * sin(2.0 * angle) / G, 20.0 * sin(angle));
    throw.assert_told(
        Landing,
        1,
        &[
            ("range", range),
            ("height", rise * rise / (2.0 * G)),
            ("angle", -35.0),
        ],
    );
    // By Runge and Kutta's method, in steps of 0.1 ms.
    throw.assert_told(Landing, 0, &[("range", 28.449997154)]);

    let car = Problem::lesson("braking").play(1.0);
    car.assert_forces(
        0,
        &[
            ("normal", 1200.0 * G),
            ("friction", 840.0 * G),
            ("net", 840.0 * G),
        ],
    );
    (car.play(2.0)).assert_told(
        Stop,
        0,
        &[
            ("distance", 200.0 / (0.7 * G)),
            ("seconds", 20.0 / (0.7 * G)),
        ],
    );

    let (slope, level) = (Problem::lesson("slope").play(4.0), cos(PI / 6.0));
    let speed = (8.0 * G * (0.5 - 0.2 * level)).sqrt();
    slope.assert_told(
        Impact,
        0,
        &[
            ("distance", 4.0),
            ("speed", speed),
            ("speedAfter", speed * level),
        ],
    );
    slope.assert_told(Stop, 0, &[("distance", 0.75 * speed * speed / (0.4 * G))]);

    let spring = Problem::lesson("spring").play(3.0);
    spring.assert_told(Period, 2, &[("period", TAU * 0.025_f64.sqrt())]);
    assert_close(
        spring.ball(0).position.x,
        1.5 + 0.5 * cos(3.0 * 40_f64.sqrt()),
    );

    let pendulums = Problem::lesson("pendulum").play(60.0);
    pendulums.assert_told(Period, 0, &[("period", pendulum_period(1.0, 5.0))]);
    pendulums.assert_told(Period, 1, &[("period", pendulum_period(1.0, 60.0))]);
    pendulums.assert_told(Bottom, 1, &[("speed", G.sqrt()), ("tension", 2.0 * G)]);

    let whirl = Problem::lesson("whirl").play(60.0);
    whirl.assert_told(Period, 37, &[("period", 0.5 * PI), ("seconds", 19.0 * PI)]);
    whirl.assert_forces(0, &[("tension", 8.0), ("net", 8.0)]);

    (Problem::lesson("ballistic").play(1.0)).assert_told(Turn, 0, &[("height", 2.0 / G)]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_block_goes_up_a_slope_and_stays_or_returns(degrees in 5.0..60.0_f64, mu in 0.0..0.9, speed in 0.5..5.0) {
        let keys = format!(r#", "speed": {speed}, "angle": {degrees}"#);
        let (along, across) = (G * sin(degrees.to_radians()), G * mu * cos(degrees.to_radians()));
        let time = speed / (along + across);
        let problem = on_a_slope(degrees, &keys, &format!(r#""friction": {mu}"#)).play(time + 1.0);
        let figures = [("seconds", time), ("distance", 0.5 * speed * time)];
        problem.assert_told(if along > across { Turn } else { Stop }, 0, &figures);
        let since = problem.world().frame() / 60.0 - time;
        assert_close(problem.ball(0).velocity.length(), (along - across).max(0.0) * since);
    }

    #[test]
    fn a_pendulum_keeps_its_period(length in 0.05..5.0, degrees in 0.1..89.0_f64, mass in 0.001..1000.0) {
        let (x, y) = (50.0 + length * sin(degrees.to_radians()), 20.0 - length * cos(degrees.to_radians()));
        let period = pendulum_period(length, degrees);
        let problem = Problem::new(&format!(
            r#""bodies": [{{"x": {x}, "y": {y}, "mass": {mass}}}], "ropes": [{{"body": 0, "to": {{"x": 50, "y": 20}}}}]"#
        ));
        (problem.play(3.1 * period)).assert_told(Period, 2, &[("seconds", 3.0 * period), ("period", period)]);
    }

    #[test]
    fn a_ball_thrown_up_through_air_follows_its_closed_form(speed in 1.0..30.0, drag in 0.001..0.5_f64) {
        let problem = Problem::new(&format!(
            r#""walls": false, "bodies": [{{"y": 0, "speed": {speed}, "angle": 90, "drag": {drag}}}]"#
        )).play(4.0);
        let terminal = (G / drag).sqrt();
        let (time, height) = (terminal / G * atan(speed / terminal), 0.5 / drag * log(1.0 + drag * speed * speed / G));
        problem.assert_told(Top, 0, &[("seconds", time), ("height", height)]);
        let phase = G * (4.0 - time) / terminal;
        assert_close(problem.ball(0).velocity.y, -terminal * tanh(phase));
        assert_close(problem.ball(0).position.y, height - log(cosh(phase)) / drag);
    }
}

#[test]
fn a_block_holds_up_to_its_static_limit_and_then_slides_under_kinetic_friction() {
    let laws = |limit: f64| format!(r#""friction": 0.3, "staticFriction": {limit}"#);
    let limit = tan(PI / 6.0);
    let held = on_a_slope(30.0, "", &laws(limit));
    let start = held.ball(0);
    let held = held.play(30.0);
    assert_eq!(held.ball(0), start);
    held.assert_forces(0, &[("friction", G), ("normal", G / limit), ("net", 0.0)]);
    let loose = on_a_slope(30.0, "", &laws(limit - 1e-7)).play(1.0);
    assert_close(
        loose.ball(0).velocity.length(),
        G * (0.5 - 0.3 * cos(PI / 6.0)),
    );
}

#[test]
fn what_falls_on_a_frame_is_told_once() {
    let car =
        Problem::new(r#""gravity": 10, "friction": 0.5, "bodies": [{"x": 1, "y": 0, "vx": 20}]"#)
            .play(5.0);
    car.assert_told(Stop, 0, &[("seconds", 4.0), ("distance", 40.0)]);
    assert_eq!((car.all(Stop).len(), car.all(Turn).len()), (1, 0));
    let stopped = car.ball(0);
    assert_eq!(car.play(10.0).ball(0), stopped);
    let spring = format!(
        r#""track": true, "bodies": [{{"x": 3}}], "springs": [{{"body": 0, "to": {{"x": 0}}, "length": 2, "stiffness": {}}}]"#,
        TAU * TAU
    );
    assert_eq!(Problem::new(&spring).play(20.1).all(Period).len(), 20);
}

#[test]
fn a_slanted_push_changes_the_normal_force_and_moves_a_row_as_one() {
    let sledge = Problem::new(
        r#""friction": 0.25, "bodies": [{"x": 1, "y": 0, "mass": 10, "push": {"x": 40, "y": 30}}]"#,
    );
    let (sledge, normal) = (sledge.play(2.0), 10.0 * G - 30.0);
    sledge.assert_forces(0, &[("normal", normal), ("push", 50.0)]);
    assert_close(sledge.ball(0).velocity.x, 0.2 * (40.0 - 0.25 * normal));
    for (push, gain) in [(5.0, 0.0), (12.0, 2.0 - 0.1 * G)] {
        let row = Problem::new(&format!(
            r#""track": true, "friction": 0.1, "bodies": [{{"x": 1, "push": {{"x": {push}}}}}, {{"x": 1.3, "mass": 2}}, {{"x": 1.6, "mass": 3}}]"#
        ));
        assert_close(row.play(1.0).ball(2).velocity.x, gain);
    }
}

#[test]
fn a_spring_with_friction_loses_the_same_each_swing_and_sticks() {
    let problem = Problem::new(
        r#""gravity": 10, "track": true, "friction": 0.1, "bodies": [{"x": 3.05}],
        "springs": [{"body": 0, "to": {"x": 0}, "length": 2, "stiffness": 10}]"#,
    );
    let problem = problem.play(8.0);
    problem.assert_told(Turn, 1, &[("extension", 0.65)]);
    problem.assert_told(
        Stop,
        0,
        &[
            ("seconds", 5.0 * PI / 10_f64.sqrt()),
            ("x", 1.95),
            ("distance", 5.5),
        ],
    );
}

#[test]
fn a_rope_snaps_taut_and_goes_slack() {
    let rope = r#""ropes": [{"body": 0, "to": {"x": 50, "y": 20}, "length": 5}]"#;
    let dropped = Problem::new(&format!(r#""bodies": [{{"x": 53, "y": 20}}], {rope}"#)).play(3.0);
    let speed = (8.0 * G).sqrt();
    dropped.assert_told(
        Taut,
        0,
        &[
            ("seconds", speed / G),
            ("speed", speed),
            ("speedAfter", 0.6 * speed),
        ],
    );
    // With v² = 3.5 g l at the bottom it goes slack 30° above the level, and falls back to the bottom.
    let swung = format!(
        r#""bodies": [{{"x": 50, "y": 15, "vx": {}}}], {rope}"#,
        (17.5 * G).sqrt()
    );
    let swung = Problem::new(&swung).play(4.0);
    swung.assert_told(Slack, 0, &[("y", 22.5), ("speed", (2.5 * G).sqrt())]);
    swung.assert_told(Taut, 0, &[("x", 50.0), ("y", 15.0)]);
}

#[test]
fn a_ball_leaves_a_table_lands_and_slides_to_a_stop() {
    let problem = Problem::new(
        r#""friction": 0.2, "bodies": [{"x": 1, "y": 2, "vx": 5}], "ramps": [{"from": {"x": 0, "y": 2}, "to": {"x": 3, "y": 2}}]"#,
    );
    let (problem, speed, fall) = (problem.play(4.0), (25.0 - 0.8 * G).sqrt(), (4.0 / G).sqrt());
    problem.assert_told(Takeoff, 0, &[("x", 3.0), ("speed", speed)]);
    problem.assert_told(
        Landing,
        0,
        &[
            ("flightTime", fall),
            ("range", speed * fall),
            ("height", 2.0),
        ],
    );
    problem.assert_told(Stop, 0, &[("distance", speed * speed / (0.4 * G))]);
}

#[test]
fn a_slow_ball_slides_round_the_end_of_a_ramp_until_it_flies() {
    let problem = Problem::new(
        r#""bodies": [{"x": 2.9, "y": 5, "vx": 0.5, "radius": 1}], "ramps": [{"from": {"x": 0, "y": 5}, "to": {"x": 3, "y": 5}}]"#,
    );
    (problem.play(2.0)).assert_told(Takeoff, 0, &[("y", 5.0 + (2.0 + 0.25 / G) / 3.0)]);
}

#[test]
fn a_bouncing_ball_ends_up_sliding() {
    let problem = Problem::new(
        r#""restitution": 0.5, "friction": 0.5, "bodies": [{"x": 1, "y": 1.15, "vx": 2}]"#,
    );
    let (problem, fall) = (problem.play(3.0), (2.0 / G).sqrt());
    problem.assert_told(
        Landing,
        3,
        &[("seconds", 2.75 * fall), ("height", 1.0 / 64.0)],
    );
    problem.assert_told(Stop, 0, &[("distance", 4.0 / G)]);
}

#[test]
fn a_ball_that_is_knocked_into_the_floor_has_not_landed() {
    for laws in ["", r#", "friction": 0.1"#] {
        let problem = Problem::new(&format!(
            r#""restitution": 0.5, "wallRestitution": 0 {laws},
            "bodies": [{{"x": 1, "y": 0.3, "radius": 0.3, "vx": 3}}, {{"x": 2, "y": 0.15}}]"#
        ));
        let problem = problem.play(0.25);
        assert_eq!(problem.all(Collision).len(), 1);
        assert!(problem.all(Landing).iter().all(|landing| landing.id == 0));
    }
}

#[test]
fn a_ball_on_a_spring_hands_its_speed_to_another() {
    let problem = Problem::new(
        r#""restitution": 1, "track": true, "bodies": [{"x": 1.5}, {"x": 2.3}],
        "springs": [{"body": 0, "to": {"x": 0}, "length": 2, "stiffness": 16}]"#,
    );
    let problem = problem.play(1.0);
    problem.assert_told(Collision, 0, &[("seconds", PI / 8.0)]);
    assert_close(problem.ball(0).position.x, 2.0);
    assert_close(problem.ball(1).velocity.x, 2.0);
}

#[test]
fn parting_balls_that_were_put_in_each_other_books_what_it_gives_their_spring() {
    let problem = Problem::new(
        r#""track": true, "bodies": [{"x": 2}, {"x": 2.01}], "springs": [{"body": 0, "to": 1, "stiffness": 100}]"#,
    );
    let reading = problem.play(0.5).world().reading();
    assert!(reading.spring > 3.0 && reading.books.added >= reading.spring - 1e-9);
}

#[test]
fn a_flight_counts_on_past_a_wall_and_a_slide_afresh_from_its_turn() {
    let thrown = r#""restitution": 1, "bodies": [{"x": 97.85, "y": 0.15, "vx": 5, "vy": 8}]"#;
    let (thrown, height) = (Problem::new(thrown).play(2.0), 32.0 / G);
    thrown.assert_told(Top, 0, &[("height", height), ("duration", 8.0 / G)]);
    thrown.assert_told(Landing, 0, &[("flightTime", 16.0 / G), ("height", height)]);
    assert_eq!(thrown.all(Impact)[0].surface, Some(Surface::Wall));

    let slid = Problem::new(
        r#""friction": 0.2, "bodies": [{"x": 1, "y": 0.15, "vx": 7}],
        "ramps": [{"from": {"x": 3, "y": 0}, "to": {"x": 9, "y": 3}}]"#,
    )
    .play(3.0);
    let up = slid.all(Turn)[0].figure("distance").unwrap();
    slid.assert_told(Impact, 1, &[("distance", up)]);
}

#[test]
fn apparatus_beyond_its_limits_is_refused() {
    let spring =
        |stiffness| format!(r#"{{"body": 0, "to": {{"x": 0}}, "stiffness": {stiffness}}}"#);
    let rope = |x| format!(r#"{{"body": 0, "to": {{"x": {x}}}, "length": 1}}"#);
    for (key, list, code) in [
        ("springs", spring(2e7), "document-range"),
        ("springs", spring(2e5), "too-stiff"),
        ("springs", vec![spring(1.0); 101].join(","), "document-long"),
        ("ropes", [rope(0), rope(6)].join(","), "no-place"),
        ("ropes", r#"{"body": 0, "to": 0}"#.into(), "document-self"),
        ("ropes", r#"{"body": "Z", "to": 0}"#.into(), "document-body"),
        ("ramps", r#"{"from": {}, "to": {}}"#.into(), "document-ramp"),
    ] {
        let mut problem = Problem::lesson("spring");
        let before = problem.world().clone();
        let text =
            format!(r#"{{"units": "si", "bodies": [{{"mass": 0.001}}], "{key}": [{list}]}}"#);
        assert_eq!(problem.0.load(&text).unwrap_err().code, code);
        assert_eq!(*problem.world(), before);
    }
}

#[test]
fn a_stiff_spring_keeps_its_phase_and_a_long_chain_its_length() {
    let stiff = Problem::new(
        r#""track": true, "bodies": [{"x": 2.01, "mass": 0.1}], "springs": [{"body": 0, "to": {"x": 0}, "length": 2, "stiffness": 1e7}]"#,
    );
    assert_close(stiff.play(1.0).ball(0).position.x, 2.0 + 0.01 * cos(1e4));

    let list = |item: &dyn Fn(u32) -> String| (0..100).map(item).collect::<Vec<_>>().join(",");
    let bodies = list(&|at| {
        format!(
            r#"{{"x": {}, "y": 45, "radius": 0.05}}"#,
            50.3 + 0.3 * f64::from(at)
        )
    });
    let ropes = list(&|at| match at {
        0 => r#"{"body": 0, "to": {"x": 50, "y": 45}}"#.into(),
        _ => format!(r#"{{"body": {at}, "to": {}}}"#, at - 1),
    });
    let chain = Problem::new(&format!(r#""bodies": [{bodies}], "ropes": [{ropes}]"#)).play(4.0);
    for pair in chain.world().bodies().windows(2) {
        assert!(pair[0].position.distance(pair[1].position) < 0.3 + 1e-8);
    }
}
