//! The members of `DotsGame` that make a level.

use super::{DotsGame, state};
use crate::runtime::{Error, Result, SEED};
use crate::scenes::dots::format;
use crate::scenes::dots::model::moves::{Destination, Move};
use crate::web::{boolean, number};
use js_sys::JSON;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl DotsGame {
    /// Opens the editor on an empty level. That becomes the player's own under `id`, which is
    /// random by default.
    #[wasm_bindgen(js_name = newLevel)]
    pub fn new_level(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] id: &JsValue,
    ) -> Result<()> {
        self.go(Destination::New(level_id(id)?));
        Ok(())
    }

    /// Opens the editor on the level in play, and returns whether there was one. A level that is
    /// not the player's own is copied under `id`, which is random by default.
    #[wasm_bindgen(js_name = editLevel)]
    pub fn edit_level(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] id: &JsValue,
    ) -> Result<bool> {
        let id = level_id(id)?;
        self.start_playing();
        Ok(self.apply(Move::Edit(id)))
    }

    /// Leaves the editor to play the level. Returns whether it was open.
    #[wasm_bindgen(js_name = tryLevel)]
    pub fn try_level(&mut self) -> bool {
        self.start_playing();
        self.apply(Move::Try)
    }

    /// Gives the level in the editor these keys of a document. A flaw throws and changes nothing.
    /// Returns whether the editor was open.
    #[wasm_bindgen(js_name = changeLevel)]
    pub fn change_level(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "LevelChanges")] changes: &JsValue,
    ) -> Result<bool> {
        let json = JSON::stringify(changes)
            .ok()
            .and_then(|json| json.as_string());
        let json = json.filter(|_| changes.is_object());
        let json = json.ok_or_else(|| Error::argument("changes", "an object"))?;
        match self.game().draft() {
            Some(draft) => Ok(self.apply(Move::Change(format::level::changed(draft, &json)?))),
            None => Ok(false),
        }
    }

    /// Lets the solver finish now, instead of in the frames to come, and returns its verdict. That
    /// can take a few seconds.
    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn solve(&mut self) -> JsValue {
        self.apply(Move::Solve);
        state::verdict(self.game())
    }

    /// Whether the editor shows the best win that is known.
    #[wasm_bindgen(getter = showsSolution)]
    pub fn shows_solution(&self) -> bool {
        self.0.player.scene().shows_solution
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter = showsSolution)]
    pub fn set_shows_solution(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] shows: &JsValue,
    ) -> Result<()> {
        self.dots().shows_solution = boolean("showsSolution", shows)?;
        Ok(())
    }
}

fn level_id(id: &JsValue) -> Result<u32> {
    if id.is_undefined() {
        return Ok((js_sys::Math::random() * SEED.max) as u32);
    }
    SEED.check_whole("id", number("id", id)?)
}
