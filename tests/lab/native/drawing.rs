use gravity_toy::runtime::{Deadline, Player};
use gravity_toy::scenes::lab::{Lab, Mode};
use gravity_toy::view::Mark;

use super::user::*;

fn pixels(player: &mut Player<Lab>) -> Vec<[u8; 4]> {
    match &marks(player)[0] {
        Mark::Pixels(rgba, _) => rgba.as_chunks().0.into(),
        other => panic!("{other:?}"),
    }
}

fn at(x: usize, y: usize) -> usize {
    y * CANVAS.x as usize + x
}

#[test]
fn a_slow_circle_is_blue_and_a_fast_one_orange_red() {
    let mut player = player("empty", 1);
    spawn(&mut player, [100.0, 100.0], [0.0, 0.0], 25.0);
    spawn(&mut player, [200.0, 100.0], [30.0, 0.0], 25.0);
    let [Mark::Clear, Mark::Disc(.., slow), Mark::Disc(.., fast)] = marks(&mut player)[..] else {
        panic!("two plain discs were expected");
    };
    assert!(matches!(slow.rgb, [..80, ..140, 220..=255]), "{slow:?}");
    assert!(matches!(fast.rgb, [220..=255, 70..120, ..70]), "{fast:?}");
}

#[test]
fn the_band_is_dashed_and_yellow_and_gives_the_speed() {
    let mut player = player("empty", 1);
    choose(&mut player, |display| display.mode = Mode::Fling);
    press(&mut player, [300.0, 200.0]);
    drag(&mut player, [330.0, 240.0]);
    let [.., Mark::Path(_, pen), _, Mark::Text(label, ..)] = &marks(&mut player)[..] else {
        panic!("a band and a label were expected");
    };
    assert!(pen.dash > 0.0 && matches!(pen.colour.rgb, [230..=255, 200..=255, ..100]));
    assert_eq!(label, "v = 7.5 px/frame");
}

#[test]
fn a_trail_fades_by_the_step_on_any_screen_and_leaves_no_ghost() {
    for hertz in [30, 60, 144] {
        let mut player = player("head-on", 1);
        choose(&mut player, |display| display.trails = true);
        let behind_the_first = at(76, 200);
        let mut opacities = Vec::new();
        for frame in 0..=hertz * 2 / 3 {
            let now = f64::from(frame) * 1000.0 / f64::from(hertz);
            player.tick(now, &Deadline::NONE);
            opacities.push(pixels(&mut player)[behind_the_first][3]);
        }
        // A sixth of a second is ten steps, of which the circle covers this pixel for one or two.
        let (early, last) = (
            opacities[hertz as usize / 6],
            opacities[opacities.len() - 1],
        );
        assert!((40..66).contains(&early), "{early} at {hertz} Hz");
        assert_eq!(last, 0);
    }
}

#[test]
fn reduced_motion_leaves_out_trails() {
    let mut player = player("head-on", 1);
    choose(&mut player, |display| display.trails = true);
    player.set_reduced_motion(true);
    assert_eq!(marks(&mut player)[0], Mark::Clear);
}

#[test]
fn thousands_of_circles_are_one_picture_that_covers_their_area() {
    let mut player = player("pile", 1);
    let masses = player.scene().world().bodies().iter().map(|b| b.mass);
    let area = std::f64::consts::PI * masses.sum::<f64>();
    let opacity = |pixel: &[u8; 4]| f64::from(pixel[3]) / 255.0;
    let covered: f64 = pixels(&mut player).iter().map(opacity).sum();
    assert!((covered / area - 1.0).abs() < 0.02, "{covered} of {area}");
}
