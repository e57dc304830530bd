//! Balls that are far apart do not affect each other, however many there are; and crowds in SI.

use gravity_toy::physics::Random;
use gravity_toy::scenes::lab::Occasion;

use super::problem::{G, Problem, assert_close};
use super::rig::Rig;
use super::user::opened;

/// Balls, each from its number.
fn balls(count: u32, mut keys: impl FnMut(f64) -> String) -> String {
    let ball = |number| format!("{{{}}}", keys(f64::from(number)));
    (0..count).map(ball).collect::<Vec<_>>().join(",")
}

/// `count` balls of radius 0.05 in rows of `across`, with the first at this `corner`.
fn lattice(count: u32, across: f64, [x, y]: [f64; 2]) -> String {
    let mut random = Random::new(count);
    balls(count, |at| {
        let x = x + 0.12 * (at % across) + random.between(-0.005, 0.005);
        format!(
            r#""radius": 0.05, "x": {x}, "y": {}"#,
            y + 0.12 * (at / across).floor()
        )
    })
}

/// Plays a crowd, in which the energy never rises. Returns the deepest overlap on the way.
#[track_caller]
fn play_crowd(problem: &mut Problem, seconds: f64) -> f64 {
    let (mut deepest, mut least) = (0.0_f64, f64::MAX);
    while problem.world().frame() < 60.0 * seconds {
        problem.0.step(1);
        let (rig, reading) = (
            Rig::from(problem.world().clone()),
            problem.world().reading(),
        );
        let energy = reading.total() - reading.books.added;
        assert!(energy < least + 1e-4 * reading.books.initial, "{reading:?}");
        (deepest, least) = (deepest.max(rig.deepest_overlap()), least.min(energy));
    }
    assert!(Rig::from(problem.world().clone()).error() < 1e-3);
    deepest
}

#[test]
fn a_cart_stops_at_a_row_of_any_length_against_a_wall() {
    for (count, mass, restitution) in [
        (31, 10, 0.0),
        (32, 10, 0.0),
        (32, 100, 0.5),
        (300, 10, 0.0),
        (300, 1000, 0.5),
    ] {
        let row = balls(count, |at| format!(r#""x": {}"#, 0.15 + 0.3 * at));
        let end = 0.3 * f64::from(count);
        let problem = Problem::new(&format!(
            r#""track": true, "restitution": {restitution}, "bodies": [{{"x": {}, "vx": -2, "mass": {mass}}}, {row}]"#,
            end + 1.0
        ));
        let cart = problem.play(2.0).ball(0);
        assert_close(cart.velocity.x, 0.0);
        assert_close(cart.position.x, end + 0.15);
    }
}

#[test]
fn a_row_or_a_column_in_pixels_is_exact_too() {
    let row = balls(60, |at| {
        format!(r#""mass": 100, "y": 500, "x": {}"#, 10.0 + 20.0 * at)
    });
    let column = balls(60, |at| {
        format!(r#""mass": 100, "x": 500, "y": {}"#, 1990.0 - 20.0 * at)
    });
    for (gravity, line, heavy, end) in [
        (
            0.0,
            row,
            r#""x": 1300, "y": 500, "vx": -5"#,
            [1240.0, 500.0],
        ),
        (0.3, column, r#""x": 500, "y": 700"#, [500.0, 760.0]),
    ] {
        let problem = Problem(opened(&format!(
            r#"{{"box": {{"width": 3000, "height": 2000}}, "gravity": {gravity}, "restitution": 0,
            "bodies": [{{"mass": 1600, {heavy}}}, {line}]}}"#
        )));
        let heavy = problem.play(2.0).ball(0);
        assert_close(heavy.position.distance(end.into()), 0.0);
        assert_close(heavy.velocity.length(), 0.0);
    }
}

#[test]
fn a_blow_runs_through_a_row_of_a_thousand() {
    let row = balls(1000, |at| {
        format!(r#""x": {}, "radius": 0.03125"#, 2.0 + 0.0625 * at)
    });
    for (restitution, speed) in [(1, 3.0), (0, 3.0 / 1001.0)] {
        let keys = format!(
            r#""track": true, "restitution": {restitution}, "bodies": [{{"x": 1, "vx": 3}}, {row}]"#
        );
        assert_close(Problem::new(&keys).play(0.5).ball(1000).velocity.x, speed);
    }
}

#[test]
fn a_column_of_any_height_carries_a_heavy_ball() {
    for (count, drop) in [(33, 0.0), (33, 1.0), (240, 0.0), (240, 0.5)] {
        let column = balls(count, |at| {
            format!(r#""x": 1, "radius": 0.1, "y": {}"#, 0.1 + 0.2 * at)
        });
        let top = 0.2 * f64::from(count) + 0.1;
        let heavy = format!(
            r#"{{"x": 1, "radius": 0.1, "mass": 1000, "y": {}}}"#,
            top + drop
        );
        let problem = Problem::new(&format!(
            r#""restitution": 0.3, "bodies": [{heavy}, {column}]"#
        ))
        .play(2.0);
        assert_close(problem.ball(0).position.y, top);
        problem.assert_forces(0, &[("normal", 1000.0 * G)]);
    }
}

#[test]
fn a_heap_far_away_changes_nothing() {
    let stack =
        r#"{"x": 1, "y": 0.15}, {"x": 1, "y": 0.45, "mass": 1000}, {"x": 3, "y": 2, "name": "A"}"#;
    for (count, laws) in [(40, ""), (90, r#", "friction": 0.3"#), (500, "")] {
        let open = |others: &str| {
            Problem::new(&format!(
                r#""restitution": 0.6 {laws}, "bodies": [{stack} {others}]"#
            ))
        };
        let alone = open("").play(2.0);
        let mut together = open(&format!(", {}", lattice(count, 10.0, [98.8, 0.06])));
        play_crowd(&mut together, 2.0);
        for index in 0..3 {
            assert_close(
                together.ball(index).position.y,
                alone.ball(index).position.y,
            );
        }
        if count < 100 {
            together.assert_told(Occasion::Landing, 0, &[("height", 1.85)]);
        }
    }
}

#[test]
fn a_heavy_ball_that_falls_on_a_crowd_passes_through_none() {
    for (count, mass) in [(60, 1000), (300, 300), (60, 100_000)] {
        let mut problem = Problem::new(&format!(
            r#""restitution": 0.3, "box": {{"width": 1.25, "height": 8}},
            "bodies": [{{"x": 0.6, "y": 4.5, "radius": 0.35, "mass": {mass}}}, {}]"#,
            lattice(count, 10.0, [0.08, 0.06])
        ));
        let deepest = play_crowd(&mut problem, 2.0);
        assert!(deepest < 0.025, "{count}, {mass}: {deepest}");
    }
}

#[test]
fn a_thousand_balls_come_down_a_slope_in_real_time_and_none_falls_through() {
    for laws in [
        r#""restitution": 1"#,
        r#""restitution": 0.3, "friction": 0.3"#,
    ] {
        let mut problem = Problem::new(&format!(
            r#"{laws}, "box": {{"width": 12, "height": 9}}, "bodies": [{}],
            "ramps": [{{"from": {{"x": 0, "y": 5}}, "to": {{"x": 4, "y": 2}}}}, {{"from": {{"x": 4, "y": 2}}, "to": {{"x": 9, "y": 0}}}}]"#,
            lattice(1000, 40.0, [0.2, 5.2])
        ));
        assert!(play_crowd(&mut problem, 6.0) < 0.04);
        assert_eq!(problem.world().frame(), 360.0);
        for ball in problem.world().bodies() {
            let (x, y) = ball.position.into();
            assert!(y > (5.0 - 0.75 * x).max(3.6 - 0.4 * x), "{ball:?}");
        }
    }
}

#[test]
fn any_tangle_of_apparatus_keeps_time_and_makes_no_energy() {
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let count = 1 + random.seed() % 8;
        let point = |random: &mut Random| {
            format!(
                r#""x": {}, "y": {}"#,
                random.between(0.0, 4.0),
                random.between(0.0, 3.0)
            )
        };
        let some = |random: &mut Random, most: f64| random.between(-most, most).max(0.0);
        let bodies = balls(count, |at| {
            let (mass, drag, push) = (
                libm::exp10(random.between(-2.0, 2.0)),
                some(random, 0.3),
                some(random, 3.0),
            );
            let (x, y, vx) = (
                0.3 + 0.45 * at,
                random.between(0.2, 2.8),
                random.between(-4.0, 4.0),
            );
            format!(
                r#""x": {x}, "y": {y}, "vx": {vx}, "mass": {mass}, "drag": {drag}, "push": {{"x": {}}}"#,
                push * mass
            )
        });
        let ramps = balls(random.seed() % 4, |_| {
            format!(
                r#""from": {{{}}}, "to": {{{}}}"#,
                point(random),
                point(random)
            )
        });
        let mut links = || {
            balls(random.seed() % 4, |_| {
                let [body, other] = [0; 2].map(|_| random.seed() % count);
                let to = if other < body {
                    other.to_string()
                } else {
                    format!("{{{}}}", point(random))
                };
                format!(
                    r#""body": {body}, "to": {to}, "stiffness": {}"#,
                    libm::exp10(random.between(0.0, 3.0))
                )
            })
        };
        let (springs, ropes) = (links(), links());
        let laws = format!(
            r#""restitution": {}, "friction": {}, "staticFriction": {}, "stick": {}, "track": {}"#,
            random.between(-0.3, 1.3).clamp(0.0, 1.0),
            some(random, 0.8),
            some(random, 1.0),
            seed % 7 == 0,
            seed % 11 == 0
        );
        let text = format!(
            r#"{{"units": "si", "gravity": "earth", "box": {{"width": 4, "height": 3}}, {laws}, "bodies": [{bodies}],
            "ramps": [{ramps}], "springs": [{springs}], "ropes": [{ropes}]}}"#
        );
        let mut problem = Problem::new(r#""bodies": []"#);
        if problem.0.load(&text).is_ok() {
            problem.0.step(300);
            let rig = Rig::from(problem.world().clone());
            assert!(
                rig.error() < 1e-6 && rig.world.frame() > 299.0,
                "{}, {}: {text}",
                rig.error(),
                rig.world.frame()
            );
        }
    }
}
