//! The methods of the class that show Kepler's laws, and give their figures.

use super::class::{OrbitsSimulation, optional_number};
use super::files::optional_language;
use crate::limits;
use crate::physics::orbital::{Ellipse, Sector, lagrange_points};
use crate::runtime::{Error, Result};
use crate::scenes::orbits::{MAX_BODIES, NameSet, Orbit, ReferenceFrame, Revolution, Study};
use crate::web::{object, text};
use glam::DVec3;
use js_sys::{Array, Float64Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("study.d.ts");

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Makes a body the one that overlays are about, and leaves the view where it is. With `null`,
    /// or once another is followed, that is the followed body.
    pub fn select(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey | null")] body: JsValue,
    ) -> Result<()> {
        let id = self.optional_id(&body)?;
        self.scene_mut().look().select(id);
        Ok(())
    }

    /// Selects a body, and glides to where its whole orbit is in view.
    #[wasm_bindgen(js_name = showOrbit)]
    pub fn show_orbit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<()> {
        let body = self.particle(&body)?;
        self.scene_mut().look().show_orbit(&body);
        Ok(())
    }

    /// The id of the body that overlays are about.
    #[wasm_bindgen(getter)]
    pub fn selected(&self) -> Option<u32> {
        self.scene().sight().selected()
    }

    /// Chooses a second body, or with `null` none. The card gives the distance to it, and the forecast
    /// of a burn finds the closest approach to it.
    #[wasm_bindgen(js_name = setTarget)]
    pub fn set_target(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey | null")] body: JsValue,
    ) -> Result<()> {
        let id = self.optional_id(&body)?;
        self.scene_mut().look().set_target(id);
        Ok(())
    }

    /// The id of the second body, which `setTarget` chooses.
    #[wasm_bindgen(getter)]
    pub fn target(&self) -> Option<u32> {
        self.scene().sight().study().target
    }

    /// The overlays that are shown with the scene.
    #[wasm_bindgen(getter, unchecked_return_type = "Overlay[]")]
    pub fn show(&self) -> Array {
        listed(self.scene().sight().study().overlays)
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter)]
    pub fn set_show(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Overlay[]")] names: JsValue,
    ) -> Result<()> {
        let overlays = read_names(Study::default().overlays, ["show", "overlay"], &names)?;
        self.scene_mut().look().show_overlays(overlays);
        Ok(())
    }

    /// The figures that the card gives of the selected body. An empty list hides the card, and `null`
    /// brings back the usual ones.
    #[wasm_bindgen(getter, unchecked_return_type = "Figure[]")]
    pub fn card(&self) -> Array {
        listed(self.scene().sight().study().card)
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter)]
    pub fn set_card(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Figure[] | null")] names: JsValue,
    ) -> Result<()> {
        let usual = Study::default().card;
        let card = match names.is_null() {
            true => usual,
            false => read_names(usual, ["card", "figure"], &names)?,
        };
        self.scene_mut().look().show_figures(card);
        Ok(())
    }

    /// Returns the sectors of a body's orbit, from its periapsis on. An orbit that is not closed
    /// has none.
    #[wasm_bindgen(js_name = sweptAreas, unchecked_return_type = "{ duration: number, area: number }[]")]
    pub fn swept_areas(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<Vec<JsValue>> {
        let (body, system) = (self.particle(&body)?, self.world().system());
        let orbit = Orbit::of(&body, &system.massive(), system.g()).filter(Orbit::is_meaningful);
        let ellipse = orbit.and_then(|orbit| Ellipse::of(&orbit.conic));
        let described = |sector: Sector| {
            object([
                ("duration", sector.duration.into()),
                ("area", sector.area.into()),
            ])
        };
        let count = self.scene().sight().study().marks.sectors as u8;
        let sectors = ellipse.iter().flat_map(|ellipse| ellipse.sectors(count));
        Ok(sectors.map(described).collect())
    }

    /// Returns the orbits of whatever circles `primary`. By default that is the chosen body's
    /// primary, or else the heaviest body. With a `limit`, no more than that many are picked.
    #[wasm_bindgen(js_name = thirdLaw, unchecked_return_type = "ThirdLaw | undefined")]
    pub fn third_law(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "BodyKey | null")] primary: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] limit: JsValue,
    ) -> Result<JsValue> {
        let limit = optional_number("limit", &limit)?.unwrap_or(MAX_BODIES as f64);
        let limit = limits!(1, 1e9).check_whole("limit", limit)? as usize;
        let described = self
            .scene()
            .sight()
            .third_law(self.optional_id(&primary)?, limit)
            .map(|law| {
                let ids: Vec<u32> = law.orbits.iter().map(|orbit| orbit.id).collect();
                let column = |of: fn(&Revolution) -> f64| {
                    Float64Array::from(&law.orbits.iter().map(of).collect::<Vec<_>>()[..])
                };
                let unit = |index: usize| {
                    let (size, key) = law
                        .units(&self.world())
                        .map_or((1.0, ""), |units| (units[index].size, units[index].key));
                    Array::of2(&size.into(), &key.into())
                };
                object([
                    ("primary", law.primary.id.into()),
                    ("ids", Uint32Array::from(&ids[..]).into()),
                    (
                        "semiMajorAxes",
                        column(|orbit| orbit.semi_major_axis).into(),
                    ),
                    ("periods", column(|orbit| orbit.period).into()),
                    (
                        "units",
                        [0, 1].map(unit).into_iter().collect::<Array>().into(),
                    ),
                ])
            });
        Ok(described.into())
    }

    /// Returns the orbits of `thirdLaw` as CSV, with a³, T² and their ratio, for a spreadsheet that
    /// is set to `language`.
    #[wasm_bindgen(js_name = thirdLawCsv)]
    pub fn third_law_csv(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "\"en\" | \"nl\"")] language: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "BodyKey | null")] primary: JsValue,
    ) -> Result<String> {
        let language = optional_language(&language)?.unwrap_or("en".into());
        let law = self
            .scene()
            .sight()
            .third_law(self.optional_id(&primary)?, MAX_BODIES);
        law.unwrap_or_default().csv(self.world(), &language)
    }

    /// Draws paths as seen from one body, or turning with two: a primary and a body that circles it.
    /// The view follows the first. With none, the frame stands still again.
    #[wasm_bindgen(js_name = setFrame)]
    pub fn set_frame(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "BodyKey | null")] first: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "BodyKey | null")] second: JsValue,
    ) -> Result<()> {
        let ids = [self.optional_id(&first)?, self.optional_id(&second)?];
        let frame = ReferenceFrame::of(&ids.into_iter().flatten().collect::<Vec<_>>());
        let frame =
            frame.ok_or_else(|| Error::argument("frame", "one body, or two that differ"))?;
        self.scene_mut().look().set_frame(frame);
        Ok(())
    }

    /// The ids of the bodies that `setFrame` was given.
    #[wasm_bindgen(getter)]
    pub fn frame(&self) -> Vec<u32> {
        self.scene().sight().study().frame.ids().into()
    }

    /// Returns L1 to L5 of a pair as it is now. There are none unless both bodies have mass.
    #[wasm_bindgen(js_name = lagrangePoints, unchecked_return_type = "{ x: number, y: number, z: number }[]")]
    pub fn lagrange_points(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] primary: JsValue,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<Vec<JsValue>> {
        let points = lagrange_points(&self.particle(&primary)?, &self.particle(&body)?);
        Ok(points.into_iter().flatten().map(point).collect())
    }
}

pub(super) fn point(DVec3 { x, y, z }: DVec3) -> JsValue {
    object([("x", x.into()), ("y", y.into()), ("z", z.into())])
}

fn listed(set: NameSet) -> Array {
    set.names().map(JsValue::from).collect()
}

/// `set` with just the `names` that were given for the property `key`, each of which is a `what`.
fn read_names(set: NameSet, [key, what]: [&str; 2], names: &JsValue) -> Result<NameSet> {
    let names: &Array = (names.dyn_ref()).ok_or_else(|| Error::argument(key, "an array"))?;
    let names: Vec<String> = (names.iter().map(|name| text(key, &name))).collect::<Result<_>>()?;
    set.only(what, names.iter().map(String::as_str))
}
