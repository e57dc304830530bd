use super::*;
use gravity_toy::scenes::toy::radius_of;

/// No multiple of the four pixels that are filled at a time.
const WIDTH: usize = 1101;

/// The opacities, row by row, of `orbs` (each `[x, y, mass]`) among a crowd that is out of sight.
fn opacities(orbs: &[[f64; 3]]) -> Vec<Vec<f64>> {
    let screen = screen(WIDTH as f64, 620.0);
    let settings = Settings {
        max_orbs: 2000,
        ..Settings::default()
    };
    let mut toy = Toy::new(screen, 1, settings);
    toy.clear();
    let unseen = (0..400).map(|index| [f64::from(index) * 3.0, -100.0, 0.01]);
    for [x, y, mass] in unseen.chain(orbs.iter().copied()) {
        let added = toy.spawn(at(x, y), DVec2::ZERO, mass, false);
        added.unwrap().unwrap();
    }
    let Mark::Pixels(rgba, _) = &marks(&mut Player::new(toy, screen))[1] else {
        panic!("not drawn in memory")
    };
    let opacity = |pixel: &[u8]| f64::from(pixel[3]) / 255.0;
    let row = |row: &[u8]| row.chunks(4).map(opacity).collect();
    rgba.chunks(4 * WIDTH).map(row).collect()
}

#[test]
fn orbs_in_the_corners_reach_the_last_pixel_and_do_not_wrap_round() {
    for shift in [0.0, 1.0, 2.0, 3.0] {
        let rows = opacities(&[[WIDTH as f64 - shift, 620.0, 30.0], [shift, 0.0, 30.0]]);
        assert_eq!((rows[0][0], rows[619][WIDTH - 1]), (1.0, 1.0));
        assert!(rows[..310].iter().all(|row| row[WIDTH - 1] == 0.0));
        assert!(rows[310..].iter().all(|row| row[0] == 0.0));
    }
}

#[test]
fn a_force_line_has_the_same_weight_in_every_direction() {
    // A giant is drawn on the canvas, and a speck has next to no ink.
    let (radius, centre) = (radius_of(800.0), at(550.3, 310.2));
    let length = 4.5 * radius;
    for way in [
        (1.0, 0.0),
        (0.0, -1.0),
        (-1.0, 1.0),
        (50.0, 1.0),
        (1.0, 3.0),
    ] {
        let end = centre + DVec2::from(way).normalize() * length;
        let rows = opacities(&[[centre.x, centre.y, 800.0], [end.x, end.y, 0.001]]);
        let ink: f64 = rows.iter().flatten().sum();
        assert_close(ink / (length - radius), 0.1, 0.005);
    }
}
