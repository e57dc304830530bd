//! The JavaScript class of the Galaxy.

use super::{Host, frame_deadline, framing, number, object, text, vector};
use crate::runtime::{Error, Result};
use crate::scenes::galaxy::{COUNT, Colouring, Device, Galaxy, Settings, TILT};
use std::cell::RefCell;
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
/** What `load` takes and `document` gives, once parsed. */
export interface SceneDocument {
  scene?: "galaxy";
  version?: number;
  title?: string;
  /** Default: "spiral". */
  preset?: string;
  /** In place of `preset`: what `presetName` gives, without its stars. */
  basedOn?: string;
  /** Of the preset's layout. Default: 0. */
  seed?: number;
  /** Default: as it is now. */
  count?: number;
  G?: number;
  softening?: number;
  dt?: number;
  colour?: "origin" | "speed";
  /** At `zoom` 1 the preset fills the stage. `tilt` is in degrees, up to 80. */
  view?: { x?: number; y?: number; zoom?: number; tilt?: number };
  /** The moment that it opens at. Default: 0. */
  step?: number;
  /** Each joins after `step` steps, which may be later than that moment. */
  bodies?: { step?: number; x?: number; y?: number; vx?: number; vy?: number; mass: number; thrown?: boolean }[];
}
"#;

/// Up to a million bodies under their own gravity, around the origin, with y down.
#[wasm_bindgen]
pub struct GalaxySimulation(Host<Galaxy>);

crate::scene_methods!(GalaxySimulation);
crate::body_methods!(GalaxySimulation);
crate::undo_methods!(GalaxySimulation);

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
        let (accelerations, _) = self.0.player.scene_unseen().accelerations();
        accelerations
            .iter()
            .flat_map(|pull| pull.to_array())
            .collect()
    }

    /// How many bodies a preset has. Setting it returns to the start, in the same view.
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
        let name = text("colour", colour)?;
        let colouring = Colouring::named(&name)
            .ok_or_else(|| Error::unknown("colour", &name, &Colouring::NAMES))?;
        self.0.player.scene_mut().set_colouring(colouring);
        Ok(())
    }

    /// How many degrees from face on the plane is seen: 0 to 80.
    #[wasm_bindgen(getter)]
    pub fn tilt(&self) -> f64 {
        self.0.player.scene().tilt()
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter)]
    pub fn set_tilt(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] tilt: &JsValue,
    ) -> Result<()> {
        self.0.player.scene_mut().set_tilt(number("tilt", tilt)?)
    }

    /// The most stars that this device moves smoothly at this size. The first call times the device,
    /// for some 60 ms at most.
    #[wasm_bindgen(js_name = smoothCount)]
    pub fn smooth_count(&self) -> u32 {
        thread_local!(static DEVICE: RefCell<Device> = RefCell::default());
        let (player, clock) = (&self.0.player, frame_deadline());
        DEVICE.with_borrow_mut(|device| {
            player
                .scene()
                .smooth_count(device, player.screen(), || clock.now_ms())
        })
    }

    /// The highest `count` and `tilt`.
    #[wasm_bindgen(getter, unchecked_return_type = "{ count: number, tilt: number }")]
    pub fn limits(&self) -> JsValue {
        object([("count", COUNT.max.into()), ("tilt", TILT.max.into())])
    }

    /// Places the scene on its stage. What is left out gets its default.
    #[wasm_bindgen(js_name = setFraming)]
    pub fn set_framing(
        &mut self,
        #[wasm_bindgen(js_name = framing, unchecked_param_type = "Framing")] given: &JsValue,
    ) -> Result<()> {
        self.0.player.scene_mut().set_framing(framing(given)?);
        Ok(())
    }

    /// How many steps there are from the first bodies to the present moment.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.0.player.scene().steps()
    }

    /// While `tick` plays up to a moment that was opened: the step shown, that of the moment, and soon
    /// an estimate of the time to go. If that is long, a `count` that would be much quicker.
    #[wasm_bindgen(
        getter,
        unchecked_return_type = "{ step: number, lastStep: number, secondsLeft?: number, quickerCount?: number } | undefined"
    )]
    pub fn replay(&self) -> JsValue {
        let replay = self.0.player.scene().replay();
        replay.map_or(JsValue::UNDEFINED, |replay| {
            object([
                ("step", replay.step.into()),
                ("lastStep", replay.last_step.into()),
                ("secondsLeft", replay.seconds_left.into()),
                ("quickerCount", replay.quicker_count.into()),
            ])
        })
    }

    /// Ends a replay at the step that it has reached. What was to be thrown later still will be.
    #[wasm_bindgen(js_name = stopReplay)]
    pub fn stop_replay(&mut self) {
        self.0.player.scene_mut().stop_replay();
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

    /// All that is in view, as RGBA bytes for an `ImageData` of that size. It needs no canvas.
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
