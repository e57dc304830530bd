use glam::DVec2;
use gravity_toy::scenes::lab::{Action, Preset};

use super::rig::{BOX, Rig, laws};

const TEN_MINUTES: u32 = 36_000;

#[test]
fn free_fall_is_the_textbook_parabola() {
    let mut rig = Rig::new(0.3, 0.8);
    rig.add([100.0, 100.0], [2.0, -1.0], 100.0);
    let body = rig.run(50)[0];
    assert!(body.position.distance(DVec2::new(200.0, 425.0)) < 1e-10);
    assert!(body.velocity.distance(DVec2::new(2.0, 14.0)) < 1e-12);
}

#[test]
fn an_elastic_ball_keeps_its_height_for_ten_minutes() {
    for height in [480.0, 37.3, 0.5] {
        let mut rig = Rig::new(0.3, 1.0);
        rig.add([600.0, 790.0 - height], [0.0, 0.0], 100.0);
        let period = 2.0 * (2.0 * height / 0.3).sqrt();
        let from_top = (f64::from(TEN_MINUTES) + 0.5 * period) % period - 0.5 * period;
        let y = rig.run(TEN_MINUTES)[0].position.y;
        assert!((y - (790.0 - height + 0.15 * from_top * from_top)).abs() < 1e-5);
    }
}

#[test]
fn each_bounce_reaches_e_squared_of_the_last_and_the_ball_then_lies_still() {
    let mut rig = Rig::new(0.3, 0.8);
    rig.add([600.0, 310.0], [0.0, 0.0], 100.0);
    let mut heights = vec![480.0];
    for _ in 0..900 {
        rig.run(1);
        let height = rig.energy() / (100.0 * 0.3);
        if height < 0.99 * heights[heights.len() - 1] {
            heights.push(height);
        }
    }
    for pair in heights[..12].windows(2) {
        assert!((pair[1] / pair[0] - 0.64).abs() < 1e-9);
    }
    let body = rig.world.bodies()[0];
    assert_eq!((body.position.y, body.velocity), (790.0, DVec2::ZERO));
}

#[test]
fn an_elastic_gas_keeps_its_energy_for_ten_minutes() {
    for gravity in [0.0, 0.3] {
        let mut rig = Rig::preset("gas", BOX, 3);
        assert_eq!(rig.world.bodies().len(), 200);
        rig.set_laws(laws(gravity, 1.0));
        let before = rig.energy();
        rig.run(TEN_MINUTES);
        assert!((rig.energy() / before - 1.0).abs() < 1e-6);
        assert!(rig.deepest_overlap() < 1e-6);
    }
}

/// In two dimensions, Maxwell's distribution has a mean speed of √π/2 times the rms speed.
#[test]
fn the_gas_reaches_maxwells_distribution() {
    let mut rig = Rig::preset("gas", BOX, 4);
    rig.run(1000);
    let mut mean = 0.0;
    for _ in 0..100 {
        rig.run(50);
        mean += rig.mean_speed() / 100.0;
    }
    assert!((mean / 5.0 - 0.5 * std::f64::consts::PI.sqrt()).abs() < 0.005);
}

#[test]
fn what_the_user_adds_is_booked_apart_from_what_collisions_take() {
    let mut rig = Rig::preset("head-on", BOX, 1);
    assert_eq!(rig.world.reading().books.initial, 0.5 * 900.0 * 26.0);
    rig.run(1);
    rig.add([600.0, 100.0], [3.0, 4.0], 100.0);
    assert_eq!(rig.world.reading().books.added, 1250.0);
    rig.apply(&Action::Pull(2, DVec2::new(900.0, 400.0)))
        .unwrap();
    rig.run(300);
    rig.set_laws(laws(0.3, 1.0));
    rig.run(300);
    assert!(rig.world.reading().books.lost.abs() < 1e-3);
    rig.set_laws(laws(0.3, 0.5));
    let (before, added) = (rig.energy(), rig.world.reading().books.added);
    rig.run(300);
    let reading = rig.world.reading();
    assert_eq!(reading.books.added, added);
    assert!(
        (reading.books.lost - (before - rig.energy())).abs() < 1e-3
            && reading.books.lost > 0.5 * before
    );
}

#[test]
fn presets_start_without_overlap_in_any_box() {
    for preset in &Preset::ALL[1..] {
        for size in [[1200.0, 800.0], [328.0, 400.0], [3000.0, 200.0], [0.0, 0.0]] {
            let rig = Rig::preset(preset.name, size.into(), 5);
            assert!(super::rig::is_sound(&rig.world) && rig.world.bodies().len() >= 2);
            assert!(rig.deepest_overlap() < 1e-9, "{} in {size:?}", preset.name);
        }
    }
}
