//! Showing a buffer of pixels that Rust filled.

use super::context::{self, Context};
use glam::DVec2;
use wasm_bindgen::Clamped;
use web_sys::{ImageData, OffscreenCanvas};

#[derive(Default)]
pub struct Pixels {
    /// Where a buffer of another size than the canvas is put before it is stretched.
    staging: Option<OffscreenCanvas>,
}

impl Pixels {
    /// Replaces all of a canvas of `canvas_size` by `rgba`.
    pub fn put(
        &mut self,
        context: &mut Context,
        rgba: &[u8],
        width: u32,
        canvas_size: DVec2,
    ) -> Option<()> {
        // Made anew each time: a view of wasm memory empties when that memory grows.
        let image = ImageData::new_with_u8_clamped_array(Clamped(rgba), width).ok()?;
        let height = rgba.len() as u32 / (4 * width);
        // The Toy never stretches, and its download is spared the code.
        if !cfg!(feature = "comforts") || DVec2::new(width.into(), height.into()) == canvas_size {
            return context.put_image_data(&image, 0.0, 0.0).ok();
        }
        self.staging
            .take_if(|old| (old.width(), old.height()) != (width, height));
        if self.staging.is_none() {
            self.staging = OffscreenCanvas::new(width, height).ok();
        }
        let staging = self.staging.as_ref()?;
        context::of(staging)?
            .put_image_data(&image, 0.0, 0.0)
            .ok()?;
        let DVec2 { x, y } = canvas_size;
        context.use_device_pixels();
        context.use_alpha(1.0);
        context.clear_rect(0.0, 0.0, x, y);
        context
            .draw_image_with_offscreen_canvas_and_dw_and_dh(staging, 0.0, 0.0, x, y)
            .ok()
    }
}
