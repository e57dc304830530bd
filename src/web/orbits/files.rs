//! The methods of the class that take bodies from a file, and write them to one.

use super::class::OrbitsSimulation;
use crate::physics::orbital::Follower;
use crate::runtime::document::unfenced;
use crate::runtime::save::envelope::is_save;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::csv;
use crate::web::host::file_text;
use crate::web::{object, text};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("files.d.ts");

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Adds the bodies of a document or an astronomer's file at the scene's time, and returns their
    /// ids: none if they do not fit. Where the way from their epoch is long, they arrive over the
    /// next ticks, with `progress`. An `add` event says when they have.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<Vec<u32>> {
        self.scene_mut().add_text(&unwrapped(&text)?)
    }

    /// Does what the page does with a file. Bodies that are no scene by themselves are added, if
    /// they belong in this one, and their ids are returned. Anything else is loaded. For a table
    /// that does not cover the scene's date, the scene goes to its first row.
    pub fn open(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<Option<Vec<u32>>> {
        let text = unwrapped(&text)?;
        if !is_save(&text)
            && let Some(ids) = self.scene_mut().add_if_they_belong(&text)?
        {
            return Ok(Some(ids));
        }
        self.player_mut().load(&text).map(|()| None)
    }

    /// Returns the table that a body follows, or `undefined` if it has none or has been freed from
    /// it.
    #[wasm_bindgen(unchecked_return_type = "Ephemeris | undefined")]
    pub fn ephemeris(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BodyKey")] body: JsValue,
    ) -> Result<JsValue> {
        let follower = self.world().system().follower(self.particle(&body)?.id);
        Ok(
            follower.map_or(JsValue::UNDEFINED, |Follower { ephemeris, .. }| {
                let [from, to] = ephemeris.span();
                object([
                    ("from", from.into()),
                    ("to", to.into()),
                    ("rows", (ephemeris.rows.len() as u32).into()),
                    ("centre", ephemeris.centre.into()),
                ])
            }),
        )
    }

    /// What was left out or assumed when a file was last loaded or added.
    #[wasm_bindgen(getter, unchecked_return_type = "FileNote[]")]
    pub fn notes(&self) -> Vec<JsValue> {
        let described = |note: &Error| {
            let details: Array = note.details.iter().map(JsValue::from).collect();
            object([
                ("code", note.code.into()),
                ("message", note.message.as_str().into()),
                ("details", details.into()),
            ])
        };
        self.scene().files().notes().iter().map(described).collect()
    }

    /// Returns the bodies as [CSV that opens again](../orbits-files.md#our-own-export). With a
    /// `language` it is for a spreadsheet that is set to that, and has units in its header.
    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "\"en\" | \"nl\"")] language: JsValue,
    ) -> Result<String> {
        csv(self.world(), optional_language(&language)?.as_deref())
    }
}

/// The argument `text`, or the block of code in it.
fn unwrapped(text: &JsValue) -> Result<String> {
    file_text(text).map(|text| unfenced(&text).unwrap_or(text))
}

pub(super) fn optional_language(language: &JsValue) -> Result<Option<String>> {
    (!language.is_undefined())
        .then(|| text("language", language))
        .transpose()
}
