//! The JavaScript class of the Toy.

use super::{Host, boolean, framing, number, pixel, table_of, text, vector};
use crate::runtime::document::css_colour;
use crate::runtime::{Error, Result, Table};
use crate::scenes::toy::{Settings, Toy};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface ToyOptions extends CommonOptions {
  /** Launches are refused at this many orbs: 1 to 2,000. Default: 60. */
  maxOrbs?: number;
  /** Use the design specification's own numbers for the presets. Default: false. */
  literalPresets?: boolean;
}
/** What `load` takes and `document` gives, once parsed. */
export interface SceneDocument extends Omit<ToyOptions, keyof CommonOptions> {
  scene?: "toy";
  version?: number;
  title?: Words;
  /** The frame that is fitted to the stage. Default: 1100 by 620. */
  width?: number;
  height?: number;
  /** Begins with this preset's orbs, laid out by `seed`. */
  preset?: string;
  seed?: number;
  /** What `presetName` gives. */
  basedOn?: string;
  bodies?: {
    name?: Words;
    /** Default: the middle of the frame. */
    x?: number;
    y?: number;
    vx?: number;
    vy?: number;
    /** Default: 30. */
    mass?: number;
    fixed?: boolean;
    /** Planets barely pull on each other, which keeps their orbits steady. */
    planet?: boolean;
    /** The name of an earlier body. The velocity of a circle round it is added. */
    orbits?: string;
    /** Any CSS colour. */
    colour?: string;
  }[];
}
"#;

/// The Gravity Toy, in pixels and frames from the top left.
#[wasm_bindgen]
pub struct ToySimulation(Host<Toy>);

crate::basic_run_methods!(ToySimulation);

#[wasm_bindgen]
impl ToySimulation {
    /// A Toy showing the `solar` preset.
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

    /// Places the scene on its stage. What is left out gets its default.
    #[wasm_bindgen(js_name = setFraming)]
    pub fn set_framing(
        &mut self,
        #[wasm_bindgen(js_name = framing, unchecked_param_type = "Framing")] given: &JsValue,
    ) -> Result<()> {
        self.0.player.scene_mut().set_framing(framing(given)?);
        Ok(())
    }

    /// Gives the orbs without a colour of their own these CSS colours in turn. None brings back the
    /// colours of mass and speed.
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

    /// Has the pointer pull as a body of `mass`, from 0 to 10,000, at `x, y` in CSS pixels. Leave
    /// those out while it is away. With any mass, the scene is renewed when it has run down.
    pub fn attract(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] y: &JsValue,
    ) -> Result<()> {
        let at = (!x.is_undefined()).then(|| pixel(x, y)).transpose()?;
        (self.0.player.scene_mut()).attract(number("mass", mass)?, at)
    }

    /// Adds an orb; a `fixed` one never moves. Returns its id, or `undefined` when the Toy is full.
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

    /// Gives the orb with this id any CSS colour. Without one it goes back to the palette's.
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
