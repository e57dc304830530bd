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
const TYPES: &str = include_str!("balls.d.ts");

#[wasm_bindgen]
impl LabSimulation {
    /// Adds a ball without a name, and returns its id, or `undefined` when there is no room for it.
    /// Its radius is the square root of its mass, or in SI the property `size`. A place outside the
    /// walls is moved inside.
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

    /// Adds a ball with a name, and returns its id. By default it gets the next free letter and a
    /// free place.
    #[wasm_bindgen(js_name = addCircle)]
    pub fn add_circle(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "CircleChanges")] circle: &JsValue,
    ) -> Result<u32> {
        self.editor().add(edit_in("circle", circle)?)
    }

    /// Returns the ids of the balls, in the order of `bodies()`.
    pub fn ids(&self) -> Vec<u32> {
        self.lab().world().balls().ids().into()
    }

    /// Returns the ball with this id, or `undefined` when it is not in the box.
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

    /// Returns the first 64 balls that have a name. Those are the ones that are graphed and
    /// exported.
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

    /// Changes some of the numbers of a ball, or its name or its colour. What you leave out stays
    /// as it is.
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "CircleChanges")] changes: &JsValue,
    ) -> Result<()> {
        self.editor()
            .edit(circle_id(id)?, edit_in("changes", changes)?)
    }

    /// Puts the lines of a named ball on the graphs, or leaves them off.
    #[wasm_bindgen(js_name = setGraphed)]
    pub fn set_graphed(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] graphed: &JsValue,
    ) -> Result<()> {
        self.editor()
            .set_graphed(circle_id(id)?, boolean("graphed", graphed)?)
    }

    /// Takes a ball out of the box.
    pub fn remove(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
    ) -> Result<()> {
        self.editor().remove(circle_id(id)?)
    }

    /// The id of the marked ball.
    #[wasm_bindgen(getter)]
    pub fn selected(&self) -> Option<u32> {
        self.lab().picture().selected()
    }

    /// Marks the ball with this id. Without an id, no ball is marked.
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
