use gravity_toy::DVec2;
use gravity_toy::physics::first_contact;
use gravity_toy::runtime::{Gesture, Input};
use gravity_toy::view::{Viewport, thin};
use proptest::prelude::*;

fn point() -> impl Strategy<Value = DVec2> {
    [-500.0..500.0, -500.0..500.0].prop_map(DVec2::from)
}

fn distance_to_segment(point: DVec2, from: DVec2, to: DVec2) -> f64 {
    let along = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

#[test]
fn a_pinch_pans_with_the_fingers_and_zooms_by_their_spread() {
    let mut gesture = Gesture::default();
    gesture.down(1, DVec2::new(100.0, 0.0), 0.0, false);
    assert_eq!(
        gesture.down(2, DVec2::new(200.0, 0.0), 0.0, false),
        Some(Input::Cancel)
    );
    let pinch = Input::View {
        shift: DVec2::new(50.0, 0.0),
        about: DVec2::new(200.0, 0.0),
        factor: 2.0,
    };
    assert_eq!(gesture.moved(2, DVec2::new(300.0, 0.0), 0.0), Some(pinch));
}

proptest! {
    #![proptest_config(super::seeded::seeded(256))]

    #[test]
    fn zooming_keeps_the_point_under_the_pointer(centre in point(), pixel in point(), factor in 0.01..100.0, y_up: bool) {
        let mut viewport = Viewport { centre, y_up, ..Viewport::new(DVec2::new(800.0, 600.0)) };
        let under = viewport.to_world(pixel);
        viewport.zoom(pixel, factor, 0.1..=10.0);
        prop_assert_eq!(viewport.scale, f64::clamp(factor, 0.1, 10.0));
        prop_assert!(viewport.to_screen(under).distance(pixel) < 1e-9);
    }

    #[test]
    fn the_swept_test_finds_the_first_touch(from in point(), to in point(), reach in 1.0..300.0) {
        let contact = first_contact(from, to - from, reach);
        prop_assert_eq!(contact.is_some(), distance_to_segment(DVec2::ZERO, from, to) < reach);
        if let Some(fraction) = contact.filter(|&fraction| fraction > 0.0) {
            let touch = from.lerp(to, fraction);
            prop_assert!((touch.length() - reach).abs() < 1e-9 && touch.dot(to - from) <= 0.0);
        }
    }

    #[test]
    fn a_thinned_line_stays_within_its_tolerance(points in prop::collection::vec(point(), 2..40), tolerance in 0.1..300.0) {
        let mut kept = Vec::new();
        thin(&points, tolerance, &mut kept);
        prop_assert_eq!((kept.first(), kept.last()), (points.first(), points.last()));
        for point in points {
            prop_assert!(kept.windows(2).any(|pair| distance_to_segment(point, pair[0], pair[1]) <= tolerance));
        }
    }
}
