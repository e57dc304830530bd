//! What is read out: totals, the last collision and CSV.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::class::LabSimulation;
use crate::runtime::{Result, STEPS_PER_SECOND, Scene};
use crate::scenes::lab::{Quantity, Sample, csv};
use crate::web::{object, text};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `total + lost` equals `initial + added + error`. */
export interface Totals {
  frame: number;
  seconds: number;
  kinetic: number;
  potential: number;
  total: number;
  lost: number;
  added: number;
  initial: number;
  error: number;
  momentumX: number;
  momentumY: number;
}
export type Motion = Record<"vx" | "vy" | "speed" | "px" | "py" | "kinetic", number>;
/** `before` and `after` are of all its circles together. */
export interface Collision {
  seconds: number;
  circles: { id: number; mass: number; before: Motion; after: Motion }[];
  before: Motion;
  after: Motion;
}
"#;

#[wasm_bindgen]
impl LabSimulation {
    /// Energy and momentum now.
    #[wasm_bindgen(unchecked_return_type = "Totals")]
    pub fn totals(&self) -> JsValue {
        let (frame, reading) = (self.lab().world().frame(), self.lab().world().reading());
        let time = [("frame", frame), ("seconds", frame / STEPS_PER_SECOND)];
        let totals = Quantity::TOTALS
            .iter()
            .map(|quantity| (quantity.name, (quantity.of)(&reading)));
        object(
            time.into_iter()
                .chain(totals)
                .map(|(name, value)| (name, value.into())),
        )
    }

    /// The last collision between circles up to the moment shown, if there was one.
    #[wasm_bindgen(js_name = lastCollision, unchecked_return_type = "Collision | undefined")]
    pub fn last_collision(&self) -> JsValue {
        let Some(encounter) = self.lab().world().encounter() else {
            return JsValue::UNDEFINED;
        };
        let circles = encounter.sides.iter().map(|side| {
            let own = [("id", side.id.into()), ("mass", side.mass.into())];
            object(own.into_iter().chain(before_and_after(side.samples())))
        });
        let seconds = encounter.frame / STEPS_PER_SECOND;
        let own = [
            ("seconds", seconds.into()),
            ("circles", circles.collect::<Array>().into()),
        ];
        object(own.into_iter().chain(before_and_after(encounter.sums())))
    }

    /// The totals and the named circles for each frame of up to ten minutes of the run, with a header
    /// line. With a language it is for a spreadsheet set to that. It finishes what has `progress`.
    pub fn csv(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "'en' | 'nl'")] language: &JsValue,
    ) -> Result<String> {
        let language = (!language.is_undefined())
            .then(|| text("language", language))
            .transpose()?;
        self.lab_mut().finish();
        csv(
            self.lab().measurements(),
            language.as_deref(),
            self.0.player.strings(),
        )
    }
}

fn before_and_after([before, after]: [Sample; 2]) -> [(&'static str, JsValue); 2] {
    let motion = |sample: Sample| {
        let quantities = Quantity::OF_A_BALL
            .iter()
            .filter(|quantity| !matches!(quantity.name, "x" | "y" | "potential" | "total"));
        object(quantities.map(|quantity| (quantity.name, (quantity.of)(&sample).into())))
    };
    [("before", motion(before)), ("after", motion(after))]
}
