//! The methods of the class that make bodies, change them and tell about them.

use super::class::{OrbitsSimulation, optional_number};
use super::facts::facts;
use crate::physics::orbital::Particle;
use crate::runtime::Result;
use crate::runtime::document::{Record, Value};
use crate::scenes::orbits::{CATALOGUE, CHANGE_KEYS, COLUMNS, Orbit};
use crate::web::{Options, number, object, text};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What `edit` can change. */
export type BodyChanges = Omit<DocumentBody, "id" | "name" | "plane" | "epoch" | "catalogue"> & { name?: string };
"#;

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Adds a body, a point mass unless it has a `radius`. Without `z` and `vz` it is level with the
    /// body that it would circle. Returns its id, or `undefined` when full.
    #[allow(clippy::too_many_arguments)]
    pub fn spawn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vx: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vy: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] radius: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] z: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] vz: JsValue,
    ) -> Result<Option<u32>> {
        let mut row = [0.0; 6];
        for (column, value) in [x, y, vx, vy, mass].iter().enumerate() {
            row[column] = number(COLUMNS[column].0, value)?;
        }
        row[5] = optional_number("radius", &radius)?.unwrap_or(0.0);
        match [optional_number("z", &z)?, optional_number("vz", &vz)?] {
            [None, None] => self.scene_mut().edit().spawn(row),
            [z, vz] => {
                self.scene_mut()
                    .edit()
                    .spawn_in_space(row, z.unwrap_or(0.0), vz.unwrap_or(0.0))
            }
        }
    }

    /// Returns the names that `addFromCatalogue` knows.
    pub fn catalogue(&self) -> Vec<String> {
        CATALOGUE.map(String::from).into()
    }

    /// Adds a body to the solar system as it is at the scene's date, unless it is there. Returns its
    /// id, or `undefined` when full.
    #[wasm_bindgen(js_name = addFromCatalogue)]
    pub fn add_from_catalogue(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<Option<u32>> {
        self.scene_mut()
            .edit()
            .add_from_catalogue(&text("name", &name)?)
    }

    /// Returns the id of the body called `name`, if there is one.
    #[wasm_bindgen(js_name = idOf)]
    pub fn id_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<Option<u32>> {
        Ok(self.world().id_of(&text("name", &name)?))
    }

    /// Returns the ids of the bodies that are shown with a path and a name. In a crowd, those are
    /// only a few.
    pub fn featured(&self) -> Vec<u32> {
        self.scene().sight().featured_ids()
    }

    /// Returns the ids of the bodies, in the order of `bodies()`.
    pub fn ids(&self) -> Vec<u32> {
        self.world()
            .system()
            .particles()
            .iter()
            .map(|p| p.id)
            .collect()
    }

    /// Returns the names of the bodies, in the order of `bodies()`. A body without a name has an
    /// empty text.
    pub fn names(&self) -> Vec<String> {
        let name = |particle: &Particle| self.world().label(particle.id).name.clone();
        self.world().system().particles().iter().map(name).collect()
    }

    /// Returns a body with its present orbit. This has `z` and `vz` too, which `bodies()` leaves
    /// out.
    #[wasm_bindgen(unchecked_return_type = "BodyFacts")]
    pub fn describe(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<JsValue> {
        let (body, system) = (self.particle(&body)?, self.world().system());
        let orbit = Orbit::of(&body, &system.massive(), system.g());
        Ok(object(facts(self.world(), &body, orbit)))
    }

    /// Returns a body's name as the canvas writes it, in the language of the strings. A body
    /// without a name gets `#` and its id. The id may be that of a body which has merged.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<String> {
        let mut absorbed = (self.world().system().mergers()).map(|merger| merger.absorbed);
        let id = (self.particle(&body))
            .or_else(|error| absorbed.find(|gone| body == gone.id).ok_or(error))?
            .id;
        Ok(
            match self.world().label(id).shown(self.player().strings()) {
                name if name.is_empty() => ["#", &id.to_string()].concat(),
                name => name,
            },
        )
    }

    /// Adds a named body on a free circle about `primary`, and brings that circle into view. By default
    /// it circles the selected body if that can hold it, and a planet circles a star. Returns its id,
    /// or `undefined` when full.
    pub fn create(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "BodyKey | null")] primary: JsValue,
    ) -> Result<Option<u32>> {
        let primary = self.optional_id(&primary)?;
        self.scene_mut().create(number("mass", &mass)?, primary)
    }

    /// Changes a body. It takes the same keys as a body in a document, such as `{ mass: 6e24 }` or
    /// `{ a: 2e11, e: 0.1 }`. What you leave out stays as it is.
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
        #[wasm_bindgen(unchecked_param_type = "BodyChanges")] changes: JsValue,
    ) -> Result<()> {
        let (id, given) = (self.particle(&body)?.id, Options::new("changes", &changes)?);
        given.allow(&CHANGE_KEYS)?;
        let plain = |key: &str, value: &JsValue| match value.as_string() {
            Some(text) => Ok(Value::Text(text)),
            None => number(key, value).map(Value::Number),
        };
        let mut changes = Record::default();
        for key in CHANGE_KEYS.iter() {
            changes = changes.with(key, given.get(key, plain)?);
        }
        self.scene_mut().edit().change(id, &changes.into())
    }

    /// Puts a body on a circle about another, at a distance where that can hold it.
    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] primary: JsValue,
    ) -> Result<()> {
        let (id, primary) = (self.particle(&body)?.id, self.particle(&primary)?.id);
        self.scene_mut().edit().move_to(id, primary)
    }

    /// Removes a body.
    pub fn remove(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<()> {
        let id = self.particle(&body)?.id;
        self.scene_mut().remove(id)
    }
}
