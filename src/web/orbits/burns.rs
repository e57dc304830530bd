//! The methods of the class that plan a burn and make it.

use super::class::OrbitsSimulation;
use super::facts::facts;
use super::study::point;
use super::time::date_of;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::Burn;
use crate::web::{Options, boolean, number, object, text};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("burns.d.ts");

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Changes a body's velocity at once. `reset` takes that back.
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

    /// Returns where the planned burn leads. With `wait` set to `false`, it returns `undefined`
    /// until the ticks of a paused scene have worked that out.
    #[wasm_bindgen(unchecked_return_type = "Forecast | undefined")]
    pub fn forecast(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] wait: JsValue,
    ) -> Result<JsValue> {
        if wait.is_undefined() || boolean("wait", &wait)? {
            self.scene_mut().finish_forecast();
        }
        let world = self.world();
        let forecast = self.scene().tools().planned_forecast(world.system());
        let described = forecast.filter(|it| it.is_complete()).map(|forecast| {
            let (outlook, (centre, reach)) = (&forecast.outlook, forecast.extent());
            let onward =
                (outlook.onward).map(|(body, orbit)| object(facts(world, &body, Some(orbit))));
            let closest = outlook.closest.map(|closest| {
                let [body, target] = closest.bodies;
                object([
                    ("time", closest.time.into()),
                    (
                        "date",
                        (world.scales().is_dated.then(|| date_of(closest.time))).into(),
                    ),
                    ("distance", closest.distance().into()),
                    ("speed", body.velocity.distance(target.velocity).into()),
                    ("body", point(body.position)),
                    ("target", point(target.position)),
                ])
            });
            object([
                ("onward", onward.into()),
                ("closest", closest.into()),
                ("strikes", outlook.strikes.into()),
                ("reachesGoal", outlook.reaches_goal.into()),
                ("centre", centre.into()),
                ("reach", reach.into()),
            ])
        });
        Ok(described.into())
    }

    /// Goes to the moment at which a body is at the near or the far point of its orbit. If the body
    /// has only just passed that point, it goes back there. On the way to a goal, it goes to the
    /// first one since the last burn.
    #[wasm_bindgen(js_name = goToApsis)]
    pub fn go_to_apsis(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
        #[wasm_bindgen(unchecked_param_type = "'near' | 'far'")] which: JsValue,
    ) -> Result<()> {
        let (id, which) = (self.particle(&body)?.id, text("which", &which)?);
        match which.as_str() {
            "near" | "far" => self.scene_mut().travel().go_to_apsis(id, which == "far"),
            other => Err(Error::unknown("apsis", other, &["near", "far"])),
        }
    }
}

fn read_burn(burn: &JsValue) -> Result<Burn> {
    let given = Options::new("burn", burn)?;
    given.allow(&Burn::KEYS)?;
    Burn::by_key(|key| given.get(key, number))
}
