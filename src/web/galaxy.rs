//! The JavaScript class of the Galaxy.

use super::{Host, number, object, text, vector};
use crate::runtime::Result;
use crate::scenes::galaxy::{COUNT, Colouring, Galaxy, Settings};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface GalaxyOptions extends CommonOptions {
  /** The gravitational constant: 0 to 1e6. Default: 1. */
  G?: number;
  /** Added to d²: 1e-12 to 1e12. Default: 16. */
  softening?: number;
  /** The time that one step covers: 0 to 1,000. Default: 0.625. */
  dt?: number;
  /** How many bodies a preset has: 0 to 1,000,000. Default: 100,000. */
  count?: number;
}
"#;

/// Up to a million bodies under their own gravity, around the origin, with y down.
#[wasm_bindgen]
pub struct GalaxySimulation(Host<Galaxy>);

crate::scene_methods!(GalaxySimulation);
crate::body_methods!(GalaxySimulation);

#[wasm_bindgen]
impl GalaxySimulation {
    /// A Galaxy showing the `spiral` preset.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GalaxyOptions")] options: &JsValue,
    ) -> Result<Self> {
        let own_options = ["G", "softening", "dt", "count"];
        let host = Host::new(canvas, options, &own_options, |screen, seed, options| {
            let usual = Settings::default();
            let count = options.get("count", number)?.unwrap_or(usual.count.into());
            let settings = Settings {
                g: options.get("G", number)?.unwrap_or(usual.g),
                softening: options.get("softening", number)?.unwrap_or(usual.softening),
                dt: options.get("dt", number)?.unwrap_or(usual.dt),
                count: COUNT.check_whole("count", count)?,
            };
            Galaxy::new(screen, seed, settings)
        });
        host.map(Self)
    }

    /// Adds a body. Returns its id, or `undefined` when there are 1,010,000 already.
    pub fn spawn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vx: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vy: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: &JsValue,
    ) -> Result<Option<u32>> {
        let (position, velocity) = (vector(["x", "y"], x, y)?, vector(["vx", "vy"], vx, vy)?);
        let mass = number("mass", mass)?;
        self.0.player.scene_mut().spawn(position, velocity, mass)
    }

    /// `ax, ay` for each body, in the order of `bodies()`, from the solver and settings of `step`.
    pub fn accelerations(&mut self) -> Vec<f64> {
        let accelerations = self.0.player.scene_unseen().accelerations();
        accelerations
            .iter()
            .flat_map(|pull| pull.to_array())
            .collect()
    }

    /// How many bodies a preset has. Setting it restarts the preset.
    #[wasm_bindgen(getter)]
    pub fn count(&self) -> u32 {
        self.0.player.scene().settings().count
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter)]
    pub fn set_count(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    ) -> Result<()> {
        self.0.player.scene_mut().set_count(number("count", count)?)
    }

    /// What the colour of a star shows: `origin` or `speed`.
    #[wasm_bindgen(getter)]
    pub fn colour(&self) -> String {
        self.0.player.scene().colouring().name().into()
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter)]
    pub fn set_colour(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] colour: &JsValue,
    ) -> Result<()> {
        let colouring = Colouring::named(&text("colour", colour)?)?;
        self.0.player.scene_mut().set_colouring(colouring);
        Ok(())
    }

    /// How many milliseconds the recent steps of `tick` took, or `undefined` before the first.
    #[wasm_bindgen(getter = stepTime)]
    pub fn step_time(&self) -> Option<f64> {
        self.0.player.scene().step_time()
    }

    /// The point in the middle of the canvas, the CSS pixels to a unit, and the size in CSS pixels.
    #[wasm_bindgen(
        getter,
        unchecked_return_type = "{ x: number, y: number, scale: number, width: number, height: number }"
    )]
    pub fn view(&self) -> JsValue {
        let view = self.0.player.scene().viewport();
        let fields = [
            ("x", view.centre.x),
            ("y", view.centre.y),
            ("scale", view.scale),
            ("width", view.size.x),
            ("height", view.size.y),
        ];
        object(fields.map(|(key, value)| (key, value.into())))
    }

    /// Shows `x, y` in the middle, at `scale` CSS pixels to a unit.
    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] scale: &JsValue,
    ) -> Result<()> {
        let (centre, scale) = (vector(["x", "y"], x, y)?, number("scale", scale)?);
        self.0.player.scene_mut().look_at(centre, scale)
    }

    /// Returns to the preset's scale, on the bulk of the bodies.
    pub fn recentre(&mut self) {
        self.0.player.scene_mut().recentre();
    }

    /// The view as RGBA bytes for an `ImageData` of that size. It needs no canvas.
    #[wasm_bindgen(unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn picture(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<Clamped<Vec<u8>>> {
        let size = vector(["width", "height"], width, height)?;
        self.0.player.scene().picture(size.x, size.y).map(Clamped)
    }
}
