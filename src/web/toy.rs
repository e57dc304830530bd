//! The JavaScript class of the Toy.

use super::{Host, boolean, number, vector};
use crate::runtime::Result;
use crate::scenes::toy::{MAX_ORBS, Settings, Toy};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface ToyOptions extends CommonOptions {
  /** Launches are refused at this many orbs: 1 to 2,000. Default: 60. */
  maxOrbs?: number;
  /** Use the design specification's own numbers for the presets. Default: false. */
  literalPresets?: boolean;
}
"#;

/// The Gravity Toy, in pixels and frames from the top left.
#[wasm_bindgen]
pub struct ToySimulation(Host<Toy>);

crate::scene_methods!(ToySimulation);
crate::body_methods!(ToySimulation);

#[wasm_bindgen]
impl ToySimulation {
    /// A Toy showing the `solar` preset.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ToyOptions")] options: &JsValue,
    ) -> Result<Self> {
        let host = Host::new(
            canvas,
            options,
            &["maxOrbs", "literalPresets"],
            |screen, seed, options| {
                let mut settings = Settings::default();
                if let Some(max_orbs) = options.get("maxOrbs", number)? {
                    settings.max_orbs = MAX_ORBS.check_whole("maxOrbs", max_orbs)?;
                }
                settings.literal_presets = options.get("literalPresets", boolean)?.unwrap_or(false);
                Ok(Toy::new(screen, seed, settings))
            },
        );
        host.map(Self)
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
        self.0
            .player
            .scene_mut()
            .spawn(position, velocity, mass, fixed)
    }
}
