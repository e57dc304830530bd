//! Adding, reading and changing circles.

use glam::DVec2;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::class::LabSimulation;
use crate::limits;
use crate::runtime::document::{MAX_NAME, Words, css_colour};
use crate::runtime::{Error, Result, Table};
use crate::scenes::lab::{Edit, Figures, Units};
use crate::view::{Colour, CssColour};
use crate::web::{Options, boolean, number, object, text, vector};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Circle {
  x: number; y: number; vx: number; vy: number; mass: number; radius: number;
  /** A constant force in newtons, if it has one. */
  push?: Vector;
  /** The k in F = −k · speed · velocity, if it has air drag. */
  drag?: number;
}
/** `radius`, `push` and `drag` can only be given in SI. An empty `name` or `colour` is none. */
export interface CircleChanges extends Partial<Omit<Circle, "push">> {
  name?: string;
  colour?: string;
  /** A constant force in newtons. A part that is left out stays as it is. */
  push?: Partial<Vector>;
  /** The size of its velocity. With `angle`, it takes the place of `vx` and `vy`. */
  speed?: number;
  /** The direction of its velocity, in degrees up from the x axis. */
  angle?: number;
}
/** `colour` is how it is drawn, as `#rrggbb`. */
export interface NamedCircle { id: number; name: string; colour: string; graphed: boolean }
"#;

#[wasm_bindgen]
impl LabSimulation {
    /// Adds a circle of radius √mass, or in SI of radius `size`. Returns its id, or `undefined` when
    /// there is no room for it.
    pub fn spawn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vx: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] vy: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: &JsValue,
    ) -> Result<Option<u32>> {
        let (position, velocity) = (vector(["x", "y"], x, y)?, vector(["vx", "vy"], vx, vy)?);
        self.editor()
            .spawn(position, velocity, number("mass", mass)?)
    }

    /// Adds a named circle, and returns its id. By default it has the next free letter and a free place.
    #[wasm_bindgen(js_name = addCircle)]
    pub fn add_circle(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "CircleChanges")] circle: &JsValue,
    ) -> Result<u32> {
        self.editor().add(edit_in("circle", circle)?)
    }

    /// The circles' ids, in the order of `bodies()`.
    pub fn ids(&self) -> Vec<u32> {
        self.lab().world().balls().ids().into()
    }

    /// The circle with this id, or `undefined` when it is not in the box.
    #[wasm_bindgen(unchecked_return_type = "Circle | undefined")]
    pub fn circle(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
    ) -> Result<JsValue> {
        let names = ["x", "y", "vx", "vy", "mass", "radius"];
        let (world, id) = (self.lab().world(), circle_id(id)?);
        let circle = world.balls().get(id).map(|body| {
            let load = world.load(id);
            let push = (load.push != DVec2::ZERO).then(|| ("push", vector_of(load.push)));
            let drag = (load.drag > 0.0).then(|| ("drag", load.drag.into()));
            object(
                names
                    .into_iter()
                    .zip(body.to_row().map(JsValue::from))
                    .chain(push)
                    .chain(drag),
            )
        });
        Ok(circle.into())
    }

    /// The circles that have a name, and so are graphed and exported: the first 64.
    #[wasm_bindgen(unchecked_return_type = "NamedCircle[]")]
    pub fn named(&self) -> Array {
        let (theme, language) = (self.0.player.theme(), self.0.player.strings().language());
        let circles = self.lab().measurements().named().map(|(id, label)| {
            object([
                ("id", id.into()),
                ("name", label.name.get(language).into()),
                ("colour", label.colour_in(theme, id).map(css).into()),
                ("graphed", (!label.is_hidden).into()),
            ])
        });
        circles.collect()
    }

    /// Changes some of a circle's numbers, its name or its colour.
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "CircleChanges")] changes: &JsValue,
    ) -> Result<()> {
        self.editor()
            .edit(circle_id(id)?, edit_in("changes", changes)?)
    }

    /// Puts a named circle on the graphs, or leaves it off.
    #[wasm_bindgen(js_name = setGraphed)]
    pub fn set_graphed(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] graphed: &JsValue,
    ) -> Result<()> {
        self.editor()
            .set_graphed(circle_id(id)?, boolean("graphed", graphed)?)
    }

    /// Takes out a circle.
    pub fn remove(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
    ) -> Result<()> {
        self.editor().remove(circle_id(id)?)
    }

    /// The id of the marked circle.
    #[wasm_bindgen(getter)]
    pub fn selected(&self) -> Option<u32> {
        self.lab().picture().selected()
    }

    /// Marks a circle, or none.
    pub fn select(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] id: &JsValue,
    ) -> Result<()> {
        let id = (!id.is_undefined()).then(|| circle_id(id)).transpose()?;
        self.editor().select(id)
    }
}

/// `vector` as `{ x, y }`.
pub fn vector_of(vector: DVec2) -> JsValue {
    object([
        ("x", (vector.x + 0.0).into()),
        ("y", (vector.y + 0.0).into()),
    ])
}

/// `colour` as `#rrggbb`.
pub fn css(colour: Colour) -> JsValue {
    CssColour::from(colour).text().into()
}

pub fn circle_id(value: &JsValue) -> Result<u32> {
    limits!(0, 4294967295.0).check_whole("id", number("id", value)?)
}

fn edit_in(name: &str, value: &JsValue) -> Result<Edit> {
    let given = Options::new(name, value)?;
    let flat = Figures::KEYS
        .iter()
        .take_while(|key| !key.starts_with("push"));
    given.allow(&[&Figures::KEYS[..flat.count()], &["push", "name", "colour"]].concat())?;
    let mut figures = Figures::default();
    if let Some(push) = given.get("push", Options::new)? {
        push.allow(&["x", "y"])?;
        (figures.push_x, figures.push_y) = (push.get("x", number)?, push.get("y", number)?);
    }
    // The scene checks them against the limits of its own units.
    for row in figures.rows(Units::SI) {
        if let Some(number) = given.get(row.key, number)? {
            row.slot.put(number);
        }
    }
    Ok(Edit {
        figures,
        name: (given.get("name", text)?).map(|name| Words::plain(&name, MAX_NAME)),
        colour: given.get("colour", colour)?,
        is_hidden: None,
    })
}

fn colour(name: &str, value: &JsValue) -> Result<Option<CssColour>> {
    match text(name, value)?.as_str() {
        "" => Ok(None),
        given => css_colour(given)
            .map(Some)
            .ok_or_else(|| Error::argument(name, "a CSS colour")),
    }
}
