//! The methods of the class that plan a burn and make it.

use super::class::OrbitsSimulation;
use super::facts::facts;
use crate::runtime::Result;
use crate::scenes::orbits::Burn;
use crate::web::{Options, number, object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A change of velocity, in three directions at right angles. Each is zero if left out. */
export interface Burn {
  /** Along the motion about the primary; negative is against it. */
  prograde?: number;
  /** Across it, away from the primary. */
  radial?: number;
  /** Out of the orbit's plane, to the side from which it runs anticlockwise. */
  normal?: number;
}
"#;

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Changes a body's velocity at once.
    pub fn burn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Burn")] burn: JsValue,
    ) -> Result<()> {
        let id = self.particle(&body)?.id;
        self.scene_mut().burn(id, read_burn(&burn)?)
    }

    /// Draws where that burn would lead, and changes nothing. `null` takes the forecast away.
    #[wasm_bindgen(js_name = planBurn)]
    pub fn plan_burn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey | null")] body: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Burn")] burn: JsValue,
    ) -> Result<()> {
        let plan = self
            .optional_id(&body)?
            .map(|id| read_burn(&burn).map(|burn| (id, burn)));
        self.scene_mut().tools_mut().plan_burn(plan.transpose()?);
        Ok(())
    }

    /// The planned burn, and the body as `describe` would give it if that were made now.
    #[wasm_bindgen(getter = plannedBurn, unchecked_return_type = "(BodyFacts & Required<Burn>) | undefined")]
    pub fn planned_burn(&self) -> JsValue {
        let planned = self.scene().tools().planned_burn(self.world().system());
        let described = planned.map(|(burn, body, orbit)| {
            let parts = burn.parts().map(JsValue::from);
            object(facts(self.world(), &body, orbit).chain(Burn::KEYS.into_iter().zip(parts)))
        });
        described.into()
    }
}

fn read_burn(burn: &JsValue) -> Result<Burn> {
    let given = Options::new("burn", burn)?;
    given.allow(&Burn::KEYS)?;
    Burn::by_key(|key| given.get(key, number))
}
