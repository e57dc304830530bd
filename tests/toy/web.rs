//! The JavaScript class on a real canvas, under wasm-bindgen-test in Chromium.

use gravity_toy::web::object;
use gravity_toy::web::toy::ToySimulation;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

wasm_bindgen_test_configure!(run_in_browser);

fn sandbox(pixel_ratio: f64) -> (ToySimulation, OffscreenCanvas) {
    let canvas = OffscreenCanvas::new(800, 620).unwrap();
    let options = object([("pixelRatio", pixel_ratio.into())]);
    let mut sim = ToySimulation::new(&canvas, &options).unwrap();
    sim.preset(&"sandbox".into()).unwrap();
    sim.draw();
    (sim, canvas)
}

fn pixel(canvas: &OffscreenCanvas, x: f64, y: f64) -> Vec<u8> {
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    context.get_image_data(x, y, 1.0, 1.0).unwrap().data().0
}

#[wasm_bindgen_test]
fn fs_14_a_resting_orb_is_white_inside_and_blue_at_the_rim() {
    let (_sim, canvas) = sandbox(1.0);
    assert!(
        pixel(&canvas, 400.0, 310.0)
            .iter()
            .all(|&channel| channel > 240)
    );
    let rim = pixel(&canvas, 411.0, 310.0);
    assert!(rim[0] < 135 && rim[2] > 220 && rim[3] == 255, "{rim:?}");
    assert_eq!(pixel(&canvas, 440.0, 310.0)[3], 0);
}

#[wasm_bindgen_test]
fn at_pixel_ratio_2_the_canvas_doubles_and_the_rim_stays_crisp() {
    let (_sim, canvas) = sandbox(2.0);
    assert_eq!((canvas.width(), canvas.height()), (1600, 1240));
    // The radius is 25.9 device pixels.
    assert_eq!(pixel(&canvas, 824.0, 620.0)[3], 255);
    assert!(pixel(&canvas, 826.0, 620.0)[3] < 50);
}

#[wasm_bindgen_test]
fn a_canvas_too_large_for_a_phone_gets_a_lower_ratio() {
    let (mut sim, canvas) = sandbox(1.0);
    sim.resize(&4000.into(), &4000.into(), &3.into()).unwrap();
    assert_eq!((canvas.width(), canvas.height()), (4000, 4000));
}

#[wasm_bindgen_test]
fn a_string_is_not_taken_for_a_number() {
    let (mut sim, _canvas) = sandbox(1.0);
    let one = &JsValue::from(1);
    let error = sim
        .spawn(one, one, &"1".into(), one, one, &JsValue::UNDEFINED)
        .unwrap_err();
    assert_eq!(error.message, "vx must be a finite number");
    assert_eq!(sim.body_count(), 1);
}
