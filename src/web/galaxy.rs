//! The JavaScript class of the Galaxy.

use super::{Host, Options, apply_options, frame_deadline, framing, number, object, text, vector};
use crate::runtime::document::{Field, Record};
use crate::runtime::{Error, Launch, Result, Table};
use crate::scenes::galaxy::{COUNT, Device, Form, Galaxy, Look, Settings, TILT};
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("galaxy.d.ts");

/// The argument `form`.
fn read_form(value: &JsValue) -> Result<Form> {
    let given = Options::new("form", value)?;
    given.allow(Form::KEYS)?;
    let record = Record::default()
        .with("kind", given.get("kind", text)?.as_deref())
        .with("spin", given.get("spin", text)?.as_deref())
        .with("share", given.get("share", number)?);
    Form::read(&Field::argument("form", &record.into()).fields(Form::KEYS)?)
        .map_err(Error::into_argument)
}

/// The Galaxy's class is `Simulation` in `gravity-toy/galaxy`. Its units are its own: a preset is
/// 500 to 750 across, around the origin, with y pointing down.
///
/// `tick` makes the stars and replays them a part each frame. `bodies`, `accelerations`, `step` and
/// `picture` first finish that work, however long it takes.
///
/// ```js
/// import init, { Simulation } from "gravity-toy/galaxy";
///
/// await init();
/// const sim = new Simulation(null, { count: 5000, seed: 1 });
/// sim.preset("collision");
/// sim.step(100);
/// sim.tilt = 50;
/// console.log(sim.picture(640, 360).length); // 921600
/// ```
#[wasm_bindgen]
pub struct GalaxySimulation(Host<Galaxy>);

crate::run_methods!(GalaxySimulation, Galaxy);

#[wasm_bindgen]
impl GalaxySimulation {
    /// Makes a Galaxy that shows the `spiral` preset.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GalaxyOptions")] options: &JsValue,
    ) -> Result<Self> {
        let keys = [Settings::KEYS, Look::KEYS].concat();
        let host = Host::new(canvas, options, &keys, |screen, seed, options| {
            apply_options(Galaxy::new(screen, seed, Settings::default())?, options)
        });
        host.map(Self)
    }

    /// Adds a body, or what `form` says, and returns its id. For a galaxy that is the id of its
    /// first star. It returns `undefined` when there are 1,010,000 bodies already, or when no share
    /// is left for a galaxy. The mass is from 1e-9 to 1e12, and the other numbers lie within ±1e12.
    pub fn spawn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vx: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vy: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Form")] form: &JsValue,
    ) -> Result<Option<u32>> {
        let (position, velocity) = (vector(["x", "y"], x, y)?, vector(["vx", "vy"], vx, vy)?);
        let launch = Launch {
            position,
            velocity,
            mass: number("mass", mass)?,
        };
        self.0.player.scene_mut().spawn_as(read_form(form)?, launch)
    }

    /// Returns `ax` and `ay` for each body, in the order of `bodies()`, by the method that a step
    /// uses and with every force in full. It changes nothing.
    pub fn accelerations(&mut self) -> Vec<f64> {
        let (accelerations, _) = self.0.player.scene_unseen().accelerations();
        accelerations
            .iter()
            .flat_map(|pull| pull.to_array())
            .collect()
    }

    /// Returns the most stars that this device moves smoothly at this size. The first call times
    /// the device, which takes up to about 60 ms.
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

    /// The highest `count` and `tilt` that can be set.
    #[wasm_bindgen(getter, unchecked_return_type = "{ count: number, tilt: number }")]
    pub fn limits(&self) -> JsValue {
        object([("count", COUNT.max.into()), ("tilt", TILT.max.into())])
    }

    /// Places the scene on its stage, as the attributes `centre`, `zoom` and `backdrop` do. What is
    /// left out gets its default.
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

    /// Tells how far a replay has come, while `tick` plays up to the moment that is wanted. It has
    /// the step that is reached and the last step, and soon an estimate of the seconds to go. If
    /// that is long, it also has a count that would be much quicker.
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

    /// Returns all that is in view, as RGBA bytes for an `ImageData` of that size. It needs no
    /// canvas. A picture has at most 8,192 pixels a side, and 16 million in all.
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
