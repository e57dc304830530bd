//! The methods of the class that move the view.

use super::class::{OrbitsSimulation, optional_number};
use crate::runtime::{Error, Result};
use crate::view::kit::Area;
use crate::web::{number, object, vector};
use glam::{DVec2, DVec3};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Centres the view on a body and keeps it there. `null` lets go.
    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey | null")] body: JsValue,
    ) -> Result<()> {
        match self.optional_id(&body)? {
            Some(id) => self.scene_mut().look().follow(id),
            None => self.scene_mut().look().let_go(),
        }
        Ok(())
    }

    /// The id of the body that the view moves with.
    #[wasm_bindgen(getter)]
    pub fn following(&self) -> Option<u32> {
        self.scene().sight().following()
    }

    /// Centres the view on a fixed point.
    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] z: JsValue,
    ) -> Result<()> {
        let z = optional_number("z", &z)?.unwrap_or(0.0);
        self.scene_mut()
            .look()
            .look_at(vector(["x", "y"], &x, &y)?.extend(z))
    }

    /// The point in the middle of the view, in metres.
    #[wasm_bindgen(getter, unchecked_return_type = "{ x: number, y: number, z: number }")]
    pub fn centre(&self) -> JsValue {
        let DVec3 { x, y, z } = self.scene().sight().projection().focus;
        object([("x", x.into()), ("y", y.into()), ("z", z.into())])
    }

    /// Sets `tilt` and `turn`, with a smooth move.
    #[wasm_bindgen(js_name = turnTo)]
    pub fn turn_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] tilt: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] turn: JsValue,
    ) -> Result<()> {
        self.scene_mut()
            .look()
            .turn_to(number("tilt", &tilt)?, number("turn", &turn)?)
    }

    /// The CSS pixels to a metre.
    #[wasm_bindgen(getter)]
    pub fn scale(&self) -> f64 {
        self.scene().sight().projection().viewport.scale
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter)]
    pub fn set_scale(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] scale: JsValue,
    ) -> Result<()> {
        self.scene_mut().look().set_scale(number("scale", &scale)?)
    }

    /// Returns where a point is on the canvas, in CSS pixels.
    #[wasm_bindgen(js_name = toScreen, unchecked_return_type = "{ x: number, y: number }")]
    pub fn to_screen(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] z: JsValue,
    ) -> Result<JsValue> {
        let point = vector(["x", "y"], &x, &y)?.extend(optional_number("z", &z)?.unwrap_or(0.0));
        let pixel = self.scene().sight().projection().project(point);
        Ok(object([("x", pixel.x.into()), ("y", pixel.y.into())]))
    }

    /// Glides to a body and follows it, or with `null` to the middle of the scene. `radius` is the
    /// distance from there to the nearest edge; without it the scale stays.
    #[wasm_bindgen(js_name = glideTo)]
    pub fn glide_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey | null")] body: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] radius: JsValue,
    ) -> Result<()> {
        let (id, radius) = (
            self.optional_id(&body)?,
            optional_number("radius", &radius)?,
        );
        self.scene_mut().look().glide_to(id, radius)
    }

    /// Starts with a body filling the view, and backs away until all the others are in it.
    #[wasm_bindgen(js_name = flyBack)]
    pub fn fly_back(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<()> {
        let particle = self.particle(&body)?;
        self.scene_mut().look().fly_back(&particle);
        Ok(())
    }

    /// Whether the flight of `flyBack` is under way. Any other pan or zoom ends it.
    #[wasm_bindgen(getter)]
    pub fn flying(&self) -> bool {
        self.scene().sight().is_flying()
    }

    /// Whether the followed body is at least a quarter as wide as the shorter side of the view.
    #[wasm_bindgen(getter = closeUp)]
    pub fn close_up(&self) -> bool {
        self.scene().sight().is_close_up()
    }

    /// The mass that a drag launches. While it is `undefined`, a drag turns the view.
    #[wasm_bindgen(getter = launchMass)]
    pub fn launch_mass(&self) -> Option<f64> {
        self.scene().tools().launch_mass()
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter = launchMass)]
    pub fn set_launch_mass(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number | undefined")] mass: JsValue,
    ) -> Result<()> {
        self.scene_mut()
            .tools_mut()
            .set_launch_mass(optional_number("launchMass", &mass)?)
    }

    /// Keeps labels out of the parts of the canvas that the page covers, in CSS pixels.
    #[wasm_bindgen(js_name = keepClear)]
    pub fn keep_clear(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "{ x: number, y: number, width: number, height: number }[]"
        )]
        boxes: JsValue,
    ) -> Result<()> {
        let boxes: &Array = boxes
            .dyn_ref()
            .ok_or_else(|| Error::argument("boxes", "an array"))?;
        let area = |given: JsValue| {
            let read =
                |key: &str| number(key, &Reflect::get(&given, &key.into()).unwrap_or_default());
            let half = 0.5 * DVec2::new(read("width")?, read("height")?);
            let middle = DVec2::new(read("x")?, read("y")?) + half;
            Ok(Area { middle, half })
        };
        self.scene_mut()
            .look()
            .keep_clear(boxes.iter().map(area).collect::<Result<_>>()?);
        Ok(())
    }
}
