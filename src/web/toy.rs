//! The JavaScript class of the Toy.

use super::{Host, boolean, framing, number, pixel, table_of, text, vector};
use crate::runtime::document::css_colour;
use crate::runtime::{Error, Result, Table};
use crate::scenes::toy::{Settings, Toy};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("toy.d.ts");

/// The Toy's class is `Simulation` in `gravity-toy`. It counts in pixels and frames, from the top
/// left.
///
/// ```js
/// import init, { Simulation } from "gravity-toy";
///
/// await init();
/// const sim = new Simulation(null);
/// sim.clear();
/// sim.spawn(500, 300, 0, 0, 200);
/// sim.spawn(600, 300, 0, 0, 100);
/// sim.step(600);
/// console.log(sim.bodyCount); // 1
/// ```
#[wasm_bindgen]
pub struct ToySimulation(Host<Toy>);

crate::basic_run_methods!(ToySimulation);

#[wasm_bindgen]
impl ToySimulation {
    /// Makes a Toy that shows the `solar` preset.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ToyOptions")] options: &JsValue,
    ) -> Result<Self> {
        let host = Host::new(canvas, options, Settings::KEYS, |screen, seed, options| {
            Ok(Toy::new(screen, seed, table_of(options)?))
        });
        host.map(Self)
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

    /// Gives these CSS colours, in turn, to the orbs that have none of their own. An empty list
    /// brings back the colours of mass and speed.
    #[wasm_bindgen(js_name = setPalette)]
    pub fn set_palette(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] colours: &JsValue,
    ) -> Result<()> {
        let refusal = || Error::argument("palette", "a list of CSS colours");
        let mut palette = Vec::new();
        for colour in colours
            .dyn_ref::<js_sys::Array>()
            .ok_or_else(refusal)?
            .iter()
        {
            palette.push(
                css_colour(&text("palette", &colour)?)
                    .ok_or_else(refusal)?
                    .colour(),
            );
        }
        self.0.player.scene_mut().set_palette(palette);
        Ok(())
    }

    /// Lets a pointer at `x`, `y` in CSS pixels pull as a body of `mass`, from 0 to 10,000. Leave
    /// the place out while the pointer is away. As long as there is a mass, the scene is renewed
    /// when it has run down.
    pub fn attract(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] y: &JsValue,
    ) -> Result<()> {
        let at = (!x.is_undefined()).then(|| pixel(x, y)).transpose()?;
        (self.0.player.scene_mut()).attract(number("mass", mass)?, at)
    }

    /// Adds an orb and returns its id, or `undefined` when the Toy is full. A `fixed` orb pulls but
    /// never moves. The mass is from 1e-9 to 1e12, and the other numbers lie within ±1e9.
    pub fn spawn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vx: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vy: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] fixed: &JsValue,
    ) -> Result<Option<u32>> {
        let (position, velocity) = (vector(["x", "y"], x, y)?, vector(["vx", "vy"], vx, vy)?);
        let mass = number("mass", mass)?;
        let fixed = !fixed.is_undefined() && boolean("fixed", fixed)?;
        (self.0.player.scene_mut()).spawn(position, velocity, mass, fixed)
    }

    /// Gives the orb with this id any CSS colour. Without a colour, the orb goes back to that of
    /// the palette.
    #[wasm_bindgen(js_name = setColour)]
    pub fn set_colour(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] colour: &JsValue,
    ) -> Result<()> {
        let refusal = || Error::argument("colour", "a CSS colour");
        let read = || css_colour(&text("colour", colour)?).ok_or_else(refusal);
        let colour = (!colour.is_undefined()).then(read).transpose()?;
        (self.0.player.scene_mut()).set_colour(number("id", id)? as u32, colour);
        Ok(())
    }
}
