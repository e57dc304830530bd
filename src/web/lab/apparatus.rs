//! Ramps, springs and ropes, and the forces on a circle.

use js_sys::JSON;
use wasm_bindgen::prelude::*;

use super::balls::{circle_id, vector_of};
use super::class::LabSimulation;
use crate::physics::mechanics::Forces;
use crate::runtime::document::{Field, compact, parse};
use crate::runtime::{Error, Result};
use crate::scenes::lab::Parts;
use crate::web::{Options, object};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("apparatus.d.ts");

#[wasm_bindgen]
impl LabSimulation {
    /// Returns the ramps, springs and ropes, as a document has them.
    #[wasm_bindgen(unchecked_return_type = "Apparatus")]
    pub fn apparatus(&self) -> JsValue {
        JSON::parse(&compact(&self.lab().world().parts().write(true).into())).unwrap_or_default()
    }

    /// Replaces each list of ramps, springs or ropes that is given. A circle that lay on a ramp moves with it, and a
    /// rope that was taut stays so.
    #[wasm_bindgen(js_name = setApparatus)]
    pub fn set_apparatus(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GivenApparatus")] lists: &JsValue,
    ) -> Result<()> {
        Options::new("lists", lists)?.allow(&Parts::KEYS)?;
        let text = JSON::stringify(lists)
            .ok()
            .and_then(|text| text.as_string());
        let lists = parse(&text.ok_or_else(|| Error::argument("lists", "plain data"))?)?;
        self.editor().set_parts(&Field::root(&lists).fields(&[])?)
    }

    /// The forces on a circle at the moment shown, in newtons. They are `undefined` in pixels, for a
    /// circle that is not there, and for one in a heap of more than 32.
    #[wasm_bindgen(unchecked_return_type = "Forces | undefined")]
    pub fn forces(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
    ) -> Result<JsValue> {
        let Some(forces) = self.lab().world().forces(circle_id(id)?) else {
            return Ok(JsValue::UNDEFINED);
        };
        Ok(object(
            Forces::NAMES.into_iter().zip(forces.0.map(vector_of)),
        ))
    }
}
