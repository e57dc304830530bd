//! The [`Painter`] for Canvas 2D. Its cost is in Canvas calls, so it makes as few as it can: the
//! `context` remembers its state, and `gradients`, `sprites` and text `widths` are each made once.
//! `pixels` shows a picture that Rust has filled.

mod context;
mod gradients;
mod pixels;
mod sprites;
#[cfg(feature = "kit")]
mod widths;

use crate::runtime::{Error, Result, Screen};
use crate::view::{Colour, Falloff, Font, Painter, Pen};
use context::Context;
use glam::DVec2;
use gradients::{Gradients, Shading};
use sprites::Sprites;
use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{OffscreenCanvas, Path2d};

/// Draws in CSS pixels on a canvas of device pixels.
pub struct CanvasPainter {
    /// A `<canvas>` has the same members as far as they are used here.
    canvas: OffscreenCanvas,
    context: Context,
    ratio: f64,
    device_size: DVec2,
    unit_circle: Path2d,
    gradients: Gradients,
    sprites: Sprites,
    pixels: pixels::Pixels,
    #[cfg(feature = "kit")]
    widths: widths::Widths,
}

impl CanvasPainter {
    /// A painter for the constructor's `canvas` argument; `None` when that is `null`.
    pub fn on(canvas: &JsValue) -> Result<Option<Self>> {
        if canvas.is_null() || canvas.is_undefined() {
            return Ok(None);
        }
        let refusal = || Error::argument("canvas", "null or a canvas that can give a 2D context");
        let canvas: OffscreenCanvas = canvas.clone().unchecked_into();
        let context = Context::new(context::of(&canvas).ok_or_else(refusal)?);
        let unit_circle = Path2d::new().map_err(|_| refusal())?;
        let _ = unit_circle.arc(0.0, 0.0, 1.0, 0.0, TAU);
        Ok(Some(Self {
            canvas,
            context,
            ratio: 1.0,
            device_size: DVec2::ONE,
            unit_circle,
            gradients: Gradients::default(),
            sprites: Sprites::default(),
            pixels: pixels::Pixels::default(),
            #[cfg(feature = "kit")]
            widths: widths::Widths::default(),
        }))
    }

    /// The size that the canvas has now, unless it is empty.
    pub fn canvas_size(&self) -> Option<DVec2> {
        let size = DVec2::new(self.canvas.width().into(), self.canvas.height().into());
        (size.min_element() > 0.0).then_some(size)
    }

    /// Sizes the canvas, which wipes it. Stored pictures go too, so this also recovers from a lost
    /// context.
    pub fn resize(&mut self, screen: Screen) {
        let [width, height] = screen.device_size();
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.ratio = screen.pixel_ratio;
        self.device_size = DVec2::new(width.into(), height.into());
        self.context.start_afresh();
        self.sprites = Sprites::default();
    }

    /// Prepares for one picture.
    pub fn begin_frame(&mut self) {
        self.sprites.age();
    }

    fn trace(&self, points: &[DVec2]) {
        let mut points = points.iter().map(|point| *point * self.ratio);
        if let Some(first) = points.next() {
            self.context.move_to(first.x, first.y);
        }
        points.for_each(|point| self.context.line_to(point.x, point.y));
    }

    fn trace_circle(&self, centre: DVec2, radius: f64) {
        let centre = centre * self.ratio;
        // A negative radius is the one failure, and it draws nothing.
        let _ = self
            .context
            .arc(centre.x, centre.y, radius * self.ratio, 0.0, TAU);
    }

    fn stroke(&mut self, pen: Pen, trace: impl FnOnce(&Self)) {
        self.context.use_device_pixels();
        self.context.use_pen(pen, self.ratio);
        self.context.begin_path();
        trace(self);
        self.context.stroke();
    }

    fn fill(&mut self, colour: Colour, trace: impl FnOnce(&Self)) {
        self.context.use_device_pixels();
        self.context.use_colour(colour);
        self.context.begin_path();
        trace(self);
        self.context.fill();
    }

    /// One gradient of radius 1 serves every size and place, under a transform.
    fn use_gradient(&mut self, centre: DVec2, radius: f64, colour: Colour, shading: Shading) {
        let gradient = self.gradients.get(&self.context, colour, shading);
        self.context.use_gradient(gradient, colour.alpha);
        self.context.use_space(centre, radius);
    }
}

impl Painter for CanvasPainter {
    fn clear(&mut self) {
        self.context.use_device_pixels();
        self.context
            .clear_rect(0.0, 0.0, self.device_size.x, self.device_size.y);
    }

    #[cfg(feature = "comforts")]
    fn rect(&mut self, corner: DVec2, size: DVec2, colour: Colour) {
        let (corner, size) = (corner * self.ratio, size * self.ratio);
        self.context.use_device_pixels();
        self.context.use_colour(colour);
        self.context.fill_rect(corner.x, corner.y, size.x, size.y);
    }

    fn disc(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        self.fill(colour, |painter| painter.trace_circle(centre, radius));
    }

    #[cfg(feature = "comforts")]
    fn polygon(&mut self, points: &[DVec2], colour: Colour) {
        self.fill(colour, |painter| painter.trace(points));
    }

    fn ring(&mut self, centre: DVec2, radius: f64, pen: Pen) {
        self.stroke(pen, |painter| painter.trace_circle(centre, radius));
    }

    fn path(&mut self, points: &[DVec2], pen: Pen) {
        self.stroke(pen, |painter| painter.trace(points));
    }

    fn lines(&mut self, lines: &[[DVec2; 2]], pen: Pen) {
        self.stroke(pen, |painter| {
            lines.iter().for_each(|line| painter.trace(line))
        });
    }

    fn sphere(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        self.use_gradient(
            centre * self.ratio,
            radius * self.ratio,
            colour,
            Shading::Sphere,
        );
        self.context.fill_with_path_2d(&self.unit_circle);
    }

    fn glow(&mut self, centre: DVec2, radius: f64, colour: Colour, falloff: &'static Falloff) {
        let (centre, radius) = (centre * self.ratio, radius * self.ratio);
        self.use_gradient(centre, radius, colour, Shading::Glow(falloff));
        // The rim is clear, so a square on whole pixels looks the same and needs no anti-aliasing.
        let corner = (centre - radius).floor().max(DVec2::ZERO);
        let far_corner = (centre + radius).ceil().min(self.device_size);
        let (corner, size) = ((corner - centre) / radius, (far_corner - corner) / radius);
        if size.min_element() > 0.0 {
            self.context.fill_rect(corner.x, corner.y, size.x, size.y);
        }
    }

    fn halo(&mut self, centre: DVec2, radius: f64, colour: Colour, falloff: &'static Falloff) {
        let Some(sprite) = self.sprites.get(radius * self.ratio, colour, falloff) else {
            return self.glow(centre, radius, colour, falloff);
        };
        // An unscaled copy onto whole pixels is the raster's fastest path, by about ten times.
        let corner = (centre * self.ratio + 0.5).floor() - f64::from(sprite.radius);
        self.context.stamp(&sprite.bitmap, corner, colour.alpha);
    }

    fn text(&mut self, text: &str, anchor: DVec2, font: Font, colour: Colour) {
        self.context.use_space(DVec2::ZERO, self.ratio);
        self.context.use_colour(colour);
        self.context.write(text, anchor, font);
    }

    #[cfg(feature = "kit")]
    fn text_width(&mut self, text: &str, font: Font) -> f64 {
        self.widths.of(&mut self.context, text, font)
    }

    fn pixels(&mut self, rgba: &[u8], width: u32) {
        self.pixels
            .put(&mut self.context, rgba, width, self.device_size);
    }
}
