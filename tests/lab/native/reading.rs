//! Reading the answer out: graphs, the last collision, overlays and CSV.

use glam::DVec2;
use gravity_toy::runtime::{Deadline, Player, Strings};
use gravity_toy::scenes::lab::{Edit, Figures, Lab, csv, draw_chart, step_at};
use gravity_toy::view::kit::Area;
use gravity_toy::view::{Mark, Recording, Theme};

use super::documents::TWO_CARTS;
use super::user::*;

fn two_carts(steps: u32) -> Player<Lab> {
    let mut player = opened(TWO_CARTS);
    player.step(steps);
    player
}

fn legend(player: &Player<Lab>, name: &str) -> Vec<f64> {
    let graph = graph(player, name);
    let shown = graph.series.iter().filter(|series| !series.is_hidden);
    shown
        .map(|series| {
            graph
                .value(series, &player.scene().measurements().now())
                .unwrap()
        })
        .collect()
}

fn texts(marks: Vec<Mark>) -> Vec<String> {
    let text = |mark| {
        if let Mark::Text(text, ..) = mark {
            Some(text)
        } else {
            None
        }
    };
    marks.into_iter().filter_map(text).collect()
}

fn lines(marks: Vec<Mark>) -> Vec<Vec<DVec2>> {
    let line = |mark| {
        if let Mark::Path(line, _) = mark {
            Some(line)
        } else {
            None
        }
    };
    marks.into_iter().filter_map(line).collect()
}

#[test]
fn a_graph_has_each_chosen_ball_and_their_sum() {
    let mut player = two_carts(60);
    assert_eq!(legend(&player, "px"), [2.0, 4.0, 6.0]);
    assert_eq!(legend(&player, "vx"), [1.0, 4.0, 2.0]);
    assert_eq!(legend(&player, "kinetic"), [1.0, 8.0, 9.0]);
    assert!((legend(&player, "x")[2] - 11.0 / 3.0).abs() < 1e-9);
    // The cursor, the level sum, and two balls that each step once.
    assert_eq!(
        lines(chart(&player, "px"))
            .iter()
            .map(Vec::len)
            .collect::<Vec<_>>(),
        [2, 2, 4, 4]
    );
    player.scene_mut().editor().set_graphed(0, false).unwrap();
    assert_eq!(legend(&player, "px"), [4.0]);
}

#[test]
fn the_cursor_moves_over_a_graph_that_stands_still() {
    for steps in [100, 1000] {
        let mut player = two_carts(steps);
        let before = lines(chart(&player, "x"));
        let (theme, strings) = (player.theme(), player.strings());
        let graph = graph(&player, "x");
        let plot = draw_chart(&graph, &mut Recording::default(), CANVAS, theme, strings);
        let step = step_at(&graph, 200.0, &plot);
        player.seek(step, &Deadline::NONE);
        let after = lines(chart(&player, "x"));
        assert!((after[0][0].x - 200.0).abs() < 3.0 && after[1..] == before[1..]);
        assert!((legend(&player, "x")[2] - (5.0 / 3.0 + step as f64 / 30.0)).abs() < 1e-9);
    }
}

#[test]
fn the_chart_of_an_elastic_gas_is_level() {
    let mut player = player("gas", 1);
    player.step(700);
    let total = &lines(chart(&player, "energy"))[1];
    assert!(
        total
            .iter()
            .all(|point| (point.y - total[0].y).abs() < 1e-6)
    );
    assert!(total[total.len() - 1].x - total[0].x > 0.85 * CANVAS.x);
}

#[test]
fn small_and_large_values_are_labelled_in_the_readers_notation() {
    let mut player =
        opened(r#"{"units": "si", "bodies": [{"name": "A", "mass": 0.001, "vx": -0.42}]}"#);
    player.set_strings(Strings(vec![("decimalPoint".into(), ",".into())]));
    assert!(texts(chart(&player, "px")).contains(&"−0,0004".into()));
    assert!(texts(marks(&mut player)).contains(&"0,42 m/s".into()));
    player
        .scene_mut()
        .editor()
        .edit(
            0,
            Edit::from(Figures {
                mass: Some(1e4),
                vx: Some(2000.0),
                ..Figures::default()
            }),
        )
        .unwrap();
    assert!(texts(chart(&player, "kinetic")).contains(&"15G".into()));
}

#[test]
fn the_last_collision_is_exact_in_mid_fall_and_is_rewound_with_the_timeline() {
    let mut player = opened(&TWO_CARTS.replace("\"gravity\": 0", "\"gravity\": 9.81"));
    player.step(60);
    let encounter = player.scene().world().encounter().unwrap();
    let (time, fallen) = (1.7 / 3.0, -9.81 * 1.7 / 3.0);
    assert!((encounter.frame / 60.0 - time).abs() < 1e-9);
    for (side, expected) in encounter.sides.iter().zip([[3.0, 1.0], [0.0, 4.0]]) {
        assert!((0..2).all(|moment| {
            side.velocities[moment].distance(DVec2::new(expected[moment], fallen)) < 1e-9
        }));
    }
    player.seek(20, &Deadline::NONE);
    assert_eq!(player.scene().world().encounter(), None);
}

#[test]
fn a_cradle_is_one_collision_of_all_its_balls() {
    let mut player = player("newtons-cradle", 1);
    player.step(90);
    let encounter = player.scene().world().encounter().unwrap();
    let speeds: Vec<_> = encounter
        .sides
        .iter()
        .map(|side| side.velocities.map(|v| v.x))
        .collect();
    assert_eq!(
        speeds,
        [[2.0, 0.0], [2.0, 0.0], [0.0, 0.0], [0.0, 2.0], [0.0, 2.0]]
    );
    assert!(
        encounter
            .sums()
            .iter()
            .all(|sum| sum.momentum.x == 4.0 && sum.kinetic == 4.0)
    );
}

#[test]
fn the_strobe_leaves_a_dot_every_tenth_of_a_second() {
    let mut player = player("free-fall", 1);
    player.step(33);
    let (viewport, colour) = (player.scene().picture().viewport, Theme::DARK.series[0]);
    let height = |mark| match mark {
        Mark::Disc(dot, ..=4.0, own) if own == colour => Some(viewport.to_world(dot).y),
        _ => None,
    };
    let heights: Vec<_> = marks(&mut player).into_iter().filter_map(height).collect();
    assert_eq!(heights.len(), 6);
    for (flash, height) in heights.into_iter().rev().enumerate() {
        assert!((height - (5.1 - 0.04905 * (flash * flash) as f64)).abs() < 1e-9);
    }
}

#[test]
fn the_momenta_end_where_their_sum_does_and_the_centre_of_mass_goes_straight_on() {
    let mut player = player("glancing", 1);
    choose(&mut player, |display| {
        (display.arrows, display.centre_of_mass) = (false, true)
    });
    let tip = |mark: &Mark| {
        if let Mark::Polygon(head, _) = mark {
            Some(head[0])
        } else {
            None
        }
    };
    let before = marks(&mut player).iter().find_map(tip).unwrap();
    player.step(60);
    let drawn = marks(&mut player);
    let [sum, first, second] = drawn.iter().filter_map(tip).collect::<Vec<_>>()[..] else {
        panic!("three arrows were expected");
    };
    assert!(
        sum.distance(before) < 1e-6 && second.distance(sum) < 1e-6 && first.distance(sum) > 10.0
    );
    let centre = player
        .scene()
        .picture()
        .viewport
        .to_screen(DVec2::new(3.05, 1.35));
    let is_cross = |mark: &Mark| matches!(mark, Mark::Lines(arms, _) if arms[0][0].midpoint(arms[0][1]).distance(centre) < 1e-6);
    assert!(drawn.iter().any(is_cross));
}

#[test]
fn the_csv_has_each_named_ball_with_units_and_tidy_numbers_in_dutch() {
    let mut player = two_carts(60);
    player.scene_mut().editor().edit(1, named("=B;1")).unwrap();
    let strings = Strings(vec![("column.seconds".into(), "tijd".into())]);
    let csv = csv(player.scene().measurements(), Some("nl"), &strings).unwrap();
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(';').collect()).collect();
    let column = |heading| rows[0].iter().position(|cell| *cell == heading).unwrap();
    assert_eq!(rows.len(), 62);
    assert_eq!(
        ["tijd (s)", "A x (m)", "A px (kg·m/s)", "kinetic (J)"]
            .map(|heading| rows[31][column(heading)]),
        ["0,5", "2,5", "6", "9"]
    );
    assert!(csv.contains("\"'=B;1 vx (m/s)\""));
}

#[test]
fn captions_keep_off_each_other_the_clock_and_the_arrows() {
    for lesson in ["glancing", "projectile"] {
        let mut player = player(lesson, 1);
        for _ in 0..30 {
            let (mut plates, mut arrows) = (Vec::<Area>::new(), Vec::new());
            for pair in marks(&mut player).windows(2) {
                match pair {
                    [Mark::Rect(corner, size, _), Mark::Text(..)] => {
                        plates.push(Area::between(*corner, *corner + *size));
                    }
                    [Mark::Path(shaft, _), Mark::Polygon(head, _)] => {
                        arrows.push([shaft[0], head[0]])
                    }
                    _ => {}
                }
            }
            assert_eq!(plates.len(), 5, "the clock, and two lines for each ball");
            for (index, plate) in plates.iter().enumerate() {
                assert!(!plates[..index].iter().any(|other| other.overlaps(plate)));
                assert!(index == 0 || !arrows.iter().any(|&arrow| plate.is_near(arrow, 2.0)));
            }
            player.step(2);
        }
    }
}
