//! The JavaScript class of Gravity Dots.

mod state;

use super::{Host, boolean, number, text, vector};
use crate::limits;
use crate::runtime::Result;
use crate::scenes::dots::Dots;
use crate::scenes::dots::flight::fly;
use crate::scenes::dots::game::Game;
use crate::scenes::dots::levels::{LEVELS, Level};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Gravity Dots, on a field of 1200 by 800 pixels from the top left, in pixels and seconds.
#[wasm_bindgen]
pub struct DotsGame(Host<Dots>);

crate::scene_methods!(DotsGame);

#[wasm_bindgen]
impl DotsGame {
    /// A game at the level select.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "CommonOptions")] options: &JsValue,
    ) -> Result<Self> {
        Host::new(canvas, options, &[], |screen, seed, _| {
            Ok(Dots::new(screen, seed))
        })
        .map(Self)
    }

    /// Starts level `n`, from 1 to 7.
    #[wasm_bindgen(js_name = loadLevel)]
    pub fn load_level(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Result<()> {
        let level = level(n)?;
        self.game_mut().load_level(level);
        Ok(())
    }

    /// Goes back to the level select.
    #[wasm_bindgen(js_name = showLevels)]
    pub fn show_levels(&mut self) {
        self.game_mut().show_levels();
    }

    /// Places the level's next well. Returns its id, or `undefined` when the place is off the
    /// field, no well is left, or the dot has been launched.
    #[wasm_bindgen(js_name = placeWell)]
    pub fn place_well(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<Option<String>> {
        let position = vector(["x", "y"], x, y)?;
        Ok(self.game_mut().place_well(position).map(state::well_name))
    }

    /// Moves a well to the nearest place on the field. Returns whether that was allowed.
    #[wasm_bindgen(js_name = moveWell)]
    pub fn move_well(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<bool> {
        let (id, position) = (self.well_id(id)?, vector(["x", "y"], x, y)?);
        Ok(id.is_some_and(|id| self.game_mut().move_well(id, position)))
    }

    /// Takes a well off the field. Returns whether that was allowed.
    #[wasm_bindgen(js_name = removeWell)]
    pub fn remove_well(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
    ) -> Result<bool> {
        let id = self.well_id(id)?;
        Ok(id.is_some_and(|id| self.game_mut().remove_well(id)))
    }

    /// Sends the dot on its way. Returns whether that was allowed.
    #[wasm_bindgen(js_name = launchParticle)]
    pub fn launch_particle(&mut self) -> bool {
        self.game_mut().launch_particle()
    }

    /// Clears the wells and the dot, and starts the next attempt.
    #[wasm_bindgen(js_name = resetLevel)]
    pub fn reset_level(&mut self) {
        self.game_mut().reset_level(false);
    }

    /// Like `resetLevel`, but keeps the wells.
    pub fn retry(&mut self) {
        self.game_mut().reset_level(true);
    }

    /// Marks one more well of the stored solution. Returns whether a hint was on offer.
    #[wasm_bindgen(js_name = showHint)]
    pub fn show_hint(&mut self) -> bool {
        self.game_mut().show_hint()
    }

    /// A copy of the whole state.
    #[wasm_bindgen(unchecked_return_type = "GameState")]
    pub fn state(&self) -> JsValue {
        state::game(self.game())
    }

    /// The state without the dot and the sparks: cheap enough to read on every frame.
    #[wasm_bindgen(unchecked_return_type = "GameStatus")]
    pub fn status(&self) -> JsValue {
        super::object(state::status(self.game()))
    }

    /// The level's stored solution, in the order in which to place it; empty at the level select.
    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn solution(&self) -> Array {
        let places = self
            .game()
            .round()
            .map_or(&[][..], |round| round.level().solution);
        places.iter().copied().map(state::point).collect()
    }

    /// How a launch with the present wells would end. It changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Outcome | undefined")]
    pub fn predict(&self) -> Option<String> {
        let layout = &self.game().round()?.layout;
        Some(fly(layout.level, &layout.wells(), |_| ()).name().into())
    }

    /// The seven levels.
    #[wasm_bindgen(unchecked_return_type = "Level[]")]
    pub fn levels(&self) -> Array {
        LEVELS.iter().map(state::level).collect()
    }

    /// Raises the best result on level `n` to `stars`, from 0 to 3. It never lowers one.
    #[wasm_bindgen(js_name = recordStars)]
    pub fn record_stars(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] stars: &JsValue,
    ) -> Result<()> {
        let level = level(n)?;
        let stars = limits!(0, 3).check_whole("stars", number("stars", stars)?)?;
        self.game_mut().stars.record(level, stars as u8);
        Ok(())
    }

    /// Whether the page and the element keep quiet.
    #[wasm_bindgen(getter = audioMuted)]
    pub fn audio_muted(&self) -> bool {
        self.game().muted
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter = audioMuted)]
    pub fn set_audio_muted(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] muted: &JsValue,
    ) -> Result<()> {
        self.game_mut().muted = boolean("audioMuted", muted)?;
        Ok(())
    }

    /// Whether the press in progress took hold of a well that was already there.
    #[wasm_bindgen(getter)]
    pub fn dragging(&self) -> bool {
        self.0.player.scene().is_dragging()
    }

    /// Where a point of the field is on the canvas, in CSS pixels.
    #[wasm_bindgen(js_name = toScreen, unchecked_return_type = "Point")]
    pub fn to_screen(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<JsValue> {
        let board = self.0.player.scene().board();
        Ok(state::point(board.to_screen(vector(["x", "y"], x, y)?)))
    }
}

impl DotsGame {
    fn game(&self) -> &Game {
        &self.0.player.scene().game
    }

    fn game_mut(&mut self) -> &mut Game {
        &mut self.0.player.scene_mut().game
    }

    /// The well that the argument `id` names, if it is on the field.
    fn well_id(&self, id: &JsValue) -> Result<Option<u32>> {
        let name = text("id", id)?;
        let placed = self
            .game()
            .round()
            .into_iter()
            .flat_map(|round| round.layout.placed());
        Ok(placed
            .map(|well| well.id)
            .find(|&id| state::well_name(id) == name))
    }
}

fn level(n: &JsValue) -> Result<&'static Level> {
    Level::get(number("level", n)?)
}
