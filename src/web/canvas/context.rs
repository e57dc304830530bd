//! A 2D context that remembers its state and skips the calls that would not change it.

use super::gradients::{Cache, css_colour};
use crate::runtime::joined;
use crate::view::{Align, Colour, Font, Pen};
use glam::DVec2;
use js_sys::Array;
use std::ops::Deref;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, ImageBitmap, OffscreenCanvas};

// web-sys decodes a `&str` here, or sets up a `catch`, which costs as much as the Canvas call.
#[wasm_bindgen]
extern "C" {
    type Direct;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(this: &Direct, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke_style(this: &Direct, style: &JsValue);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Direct, text: &str, x: f64, y: f64);
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(this: &Direct, image: &ImageBitmap, x: f64, y: f64);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Direct, a: f64, b: f64, c: f64, d: f64, e: f64, f: f64);
    #[wasm_bindgen(method, setter = direction)]
    fn set_direction(this: &Direct, direction: &str);
    #[wasm_bindgen(method, js_name = measureText)]
    fn measure_text(this: &Direct, text: &str) -> Metrics;

    type Metrics;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Metrics) -> f64;
}

/// The 2D context of a canvas, or `None` when it is no canvas or has another kind of context.
pub fn of(canvas: &OffscreenCanvas) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// What was last set; `None` where that is not known.
#[derive(Default)]
struct State {
    space: Option<(DVec2, f64)>,
    alpha: Option<f64>,
    fill: Option<u32>,
    stroke: Option<u32>,
    line_width: Option<f64>,
    dash: Option<f64>,
    face: Option<(u8, bool)>,
    align: Option<Align>,
}

/// Stores `value`, and says whether that changed anything.
fn changes<T: PartialEq + Copy>(slot: &mut Option<T>, value: T) -> bool {
    slot.replace(value) != Some(value)
}

pub struct Context {
    raw: CanvasRenderingContext2d,
    state: State,
    colours: Cache<JsValue>,
}

impl Deref for Context {
    type Target = CanvasRenderingContext2d;

    fn deref(&self) -> &Self::Target {
        &self.raw
    }
}

impl Context {
    pub fn new(raw: CanvasRenderingContext2d) -> Self {
        Self {
            raw,
            state: State::default(),
            colours: Cache::default(),
        }
    }

    fn direct(&self) -> &Direct {
        self.raw.unchecked_ref()
    }

    /// For after the canvas has reset its context.
    pub fn start_afresh(&mut self) {
        self.state = State::default();
        self.raw.set_line_join("round");
        // On a page that reads from the right, "−1 m/s" would come out as "m/s 1−".
        #[cfg(feature = "kit")]
        self.direct().set_direction("ltr");
    }

    /// Puts the origin at `origin` and makes one unit `scale` device pixels.
    pub fn use_space(&mut self, origin: DVec2, scale: f64) {
        if changes(&mut self.state.space, (origin, scale)) {
            self.direct()
                .set_transform(scale, 0.0, 0.0, scale, origin.x, origin.y);
        }
    }

    pub fn use_device_pixels(&mut self) {
        self.use_space(DVec2::ZERO, 1.0);
    }

    /// Opacity goes through `globalAlpha`, so that fading needs no new colour.
    pub fn use_alpha(&mut self, alpha: f64) {
        if changes(&mut self.state.alpha, alpha) {
            self.raw.set_global_alpha(alpha.clamp(0.0, 1.0));
        }
    }

    fn use_style(&mut self, colour: Colour, set: fn(&Direct, &JsValue)) {
        let make = || css_colour(colour, 1.0).into();
        set(
            self.raw.unchecked_ref(),
            self.colours.get(colour.to_hex().into(), make),
        );
    }

    pub fn use_colour(&mut self, colour: Colour) {
        self.use_alpha(colour.alpha);
        if changes(&mut self.state.fill, colour.to_hex()) {
            self.use_style(colour, Direct::set_fill_style);
        }
    }

    pub fn use_gradient(&mut self, gradient: &CanvasGradient, alpha: f64) {
        self.use_alpha(alpha);
        self.state.fill = None;
        self.direct().set_fill_style(gradient);
    }

    pub fn use_pen(&mut self, pen: Pen, ratio: f64) {
        self.use_alpha(pen.colour.alpha);
        if changes(&mut self.state.stroke, pen.colour.to_hex()) {
            self.use_style(pen.colour, Direct::set_stroke_style);
        }
        if changes(&mut self.state.line_width, pen.width) {
            self.raw.set_line_width(pen.width * ratio);
        }
        if changes(&mut self.state.dash, pen.dash) {
            let pattern = Array::new();
            if pen.dash > 0.0 {
                pattern.push(&(pen.dash * ratio).into());
            }
            let _ = self.raw.set_line_dash(&pattern);
        }
    }

    pub fn stamp(&mut self, image: &ImageBitmap, corner: DVec2, alpha: f64) {
        self.use_device_pixels();
        self.use_alpha(alpha);
        self.direct().draw_image(image, corner.x, corner.y);
    }

    fn use_face(&mut self, font: Font) {
        if changes(&mut self.state.face, (font.size, font.bold)) {
            let weight = if font.bold { "600 " } else { "" };
            let size = u32::from(font.size).to_string();
            self.raw
                .set_font(&joined(&[weight, &size, "px system-ui, sans-serif"]));
        }
    }

    #[cfg(feature = "kit")]
    pub fn measure(&mut self, text: &str, font: Font) -> f64 {
        self.use_face(font);
        self.direct().measure_text(text).width()
    }

    pub fn write(&mut self, text: &str, anchor: DVec2, font: Font) {
        self.use_face(font);
        if changes(&mut self.state.align, font.align) {
            self.raw.set_text_align(match font.align {
                Align::Left => "left",
                Align::Centre => "center",
                Align::Right => "right",
            });
        }
        self.direct().fill_text(text, anchor.x, anchor.y);
    }
}
