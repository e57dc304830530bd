//! The JavaScript class of Gravity Dots. `editor` has its members for making a level, and `state` gives
//! the game as plain objects.

mod editor;
mod state;

use super::{Host, boolean, number, text, vector};
use crate::limits;
use crate::runtime::{Error, Gesture, Result};
use crate::scenes::dots::Dots;
use crate::scenes::dots::flight::predict;
use crate::scenes::dots::format::level::write_solution;
use crate::scenes::dots::format::saves::{daily_document, kept_document, level_in};
use crate::scenes::dots::game::Game;
use crate::scenes::dots::levels::{LEVELS, Level};
use crate::scenes::dots::model::moves::{Destination, Move};
use crate::scenes::dots::round::Round;
use crate::scenes::dots::well::MASSES;
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// The class of Dots is `DotsGame` in `gravity-toy/dots`. It draws only the field, which is 1200 ×
/// 800 pixels from the top left. The level select, the buttons, the sound and the storage come with
/// the page, the element and `mount`. The seed affects only the sparks.
///
/// ```js
/// import init, { DotsGame } from "gravity-toy/dots";
///
/// await init();
/// const game = new DotsGame(null);
/// game.loadLevel(4);
/// for (const { x, y, mass } of game.solution()) game.placeWell(x, y, mass);
/// game.launchParticle();
/// game.step(300);
/// console.log(game.state().rating); // 3
///
/// game.newLevel();
/// game.changeLevel({ walls: [{ x: 600, y: 0, width: 40, height: 500 }] });
/// console.log(game.solve().wells); // 2
/// ```
#[wasm_bindgen]
pub struct DotsGame(Host<Dots>);

crate::scene_methods!(DotsGame);
crate::undo_methods!(DotsGame);

#[wasm_bindgen]
impl DotsGame {
    /// Makes a game that stands at the level select.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "CommonOptions")] options: &JsValue,
    ) -> Result<Self> {
        Host::new(canvas, options, &[], |screen, seed, _| {
            Ok(Dots::new(Game::new(seed), screen))
        })
        .map(Self)
    }

    /// Starts level `n` afresh, from 1 to 7. Going to another level ends a pause, and empties the
    /// history of undo.
    #[wasm_bindgen(js_name = loadLevel)]
    pub fn load_level(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Result<()> {
        self.go(Destination::Afresh(level(n)?.clone()));
        Ok(())
    }

    /// Returns to a level as it was left, or else starts it. Give its number, or its document.
    #[wasm_bindgen(js_name = resumeLevel)]
    pub fn resume_level(
        &mut self,
        #[wasm_bindgen(js_name = level, unchecked_param_type = "number | string")] given: &JsValue,
    ) -> Result<()> {
        self.go(Destination::AsLeft(level_named(given)?));
        Ok(())
    }

    /// Goes back to the level select.
    #[wasm_bindgen(js_name = showLevels)]
    pub fn show_levels(&mut self) {
        self.go(Destination::Levels);
    }

    /// Places the level's next well, or the next with this `mass`. Returns its id, or `undefined`
    /// when the place is off the field, no such well is left, or the dot has been launched.
    #[wasm_bindgen(js_name = placeWell)]
    pub fn place_well(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] mass: &JsValue,
    ) -> Result<Option<String>> {
        let position = vector(["x", "y"], x, y)?;
        let mass = (!mass.is_undefined())
            .then(|| well_mass(mass))
            .transpose()?;
        let is_placed = self.apply(Move::Place(position, mass));
        Ok(is_placed.then(|| state::well_name(self.game().last_well_id())))
    }

    /// Makes the next press on the field place the well in hand that has this `mass`.
    #[wasm_bindgen(js_name = chooseWell)]
    pub fn choose_well(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] mass: &JsValue,
    ) -> Result<()> {
        self.dots().choose_well(well_mass(mass)?);
        Ok(())
    }

    /// Moves a well to the nearest place on the field. Returns whether that was allowed.
    #[wasm_bindgen(js_name = moveWell)]
    pub fn move_well(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<bool> {
        let (id, position) = (well_id(id)?, vector(["x", "y"], x, y)?);
        Ok(id.is_some_and(|id| self.apply(Move::Shift(id, position))))
    }

    /// Takes a well off the field. Returns whether that was allowed.
    #[wasm_bindgen(js_name = removeWell)]
    pub fn remove_well(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
    ) -> Result<bool> {
        let id = well_id(id)?;
        Ok(id.is_some_and(|id| self.apply(Move::Remove(id))))
    }

    /// Sends the dot on its way. Returns whether that was allowed.
    #[wasm_bindgen(js_name = launchParticle)]
    pub fn launch_particle(&mut self) -> bool {
        self.apply(Move::Launch)
    }

    /// Clears the wells and the dot, and starts the next attempt.
    #[wasm_bindgen(js_name = resetLevel)]
    pub fn reset_level(&mut self) {
        self.apply(Move::Reset);
    }

    /// Starts the next attempt, and keeps the wells.
    pub fn retry(&mut self) {
        self.apply(Move::Retry);
    }

    /// Marks one more well of the known solution. Returns whether a hint was on offer.
    #[wasm_bindgen(js_name = showHint)]
    pub fn show_hint(&mut self) -> bool {
        self.apply(Move::Hint)
    }

    /// Returns a copy of the whole state.
    #[wasm_bindgen(unchecked_return_type = "GameState")]
    pub fn state(&self) -> JsValue {
        state::game(self.0.player.scene())
    }

    /// Returns the state without the dot and the sparks, which is cheap enough to read on every
    /// frame.
    #[wasm_bindgen(unchecked_return_type = "GameStatus")]
    pub fn status(&self) -> JsValue {
        super::object(state::status(self.0.player.scene()))
    }

    /// Returns the wells of the level's known solution, in the order in which to place them, or an
    /// empty list. The wells have a `mass` if they are not used in the order of `wellMasses`.
    #[wasm_bindgen(unchecked_return_type = "(Point & { mass?: number })[]")]
    pub fn solution(&self) -> JsValue {
        let round = self.game().round();
        round.map_or(Array::new().into(), |round| {
            state::plain(&write_solution(round.level()))
        })
    }

    /// Returns how a launch with the present wells would end. It changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Outcome | undefined")]
    pub fn predict(&self) -> Option<String> {
        let layout = &self.game().round()?.layout;
        Some(predict(&*layout.level, &layout.wells()).name().into())
    }

    /// Returns the seven stock levels.
    #[wasm_bindgen(unchecked_return_type = "Level[]")]
    pub fn levels(&self) -> Array {
        LEVELS.iter().map(|level| self.describe(level)).collect()
    }

    /// The same as the function `dailyLevel`. Give its result to `load` or `resumeLevel` to play it.
    #[wasm_bindgen(js_name = dailyLevel)]
    pub fn daily_level(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue,
    ) -> Result<String> {
        daily_level(date)
    }

    /// Returns the level with this number or this document, once it is checked. By default it
    /// returns the level in play, if there is one.
    #[wasm_bindgen(unchecked_return_type = "AnyLevel | undefined")]
    pub fn level(
        &self,
        #[wasm_bindgen(js_name = level, unchecked_optional_param_type = "number | string")]
        given: &JsValue,
    ) -> Result<JsValue> {
        if !given.is_undefined() {
            return Ok(self.describe(&level_named(given)?));
        }
        Ok(self
            .game()
            .round()
            .map(|round| self.describe(round.level()))
            .into())
    }

    /// Returns the documents of the custom levels that have been played in this game, with the
    /// latest last. The player's own come with their id and their solution.
    #[wasm_bindgen(js_name = customLevels, unchecked_return_type = "string[]")]
    pub fn custom_levels(&self) -> Array {
        let custom = self.played().filter(|round| round.level().is_custom());
        let unplayed = custom.map(|round| Round::new(round.layout.level.clone()));
        unplayed
            .map(|round| JsValue::from(kept_document(&round)))
            .collect()
    }

    /// Returns a document for each level that has been played in this game, with its wells, hints
    /// and misses. The one in play is the last, and `load` goes on from there.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn rounds(&self) -> Array {
        let documents = self.played().map(kept_document);
        documents.map(JsValue::from).collect()
    }

    /// Tells whether there is something to keep. `scene` is another number for each level that is
    /// opened. `version` is zero until that level is played or edited, and is another number after
    /// each change.
    #[wasm_bindgen(unchecked_return_type = "{ scene: number, version: number }")]
    pub fn work(&self) -> JsValue {
        let work = self.game().work();
        super::object([
            ("scene", work.scene.into()),
            ("version", work.version.into()),
        ])
    }

    /// Whether `document()` and `save("link")` of a stock level hold the player's wells.
    #[wasm_bindgen(getter = sharesWells)]
    pub fn shares_wells(&self) -> bool {
        self.0.player.scene().shares_wells
    }

    #[doc(hidden)]
    #[wasm_bindgen(setter = sharesWells)]
    pub fn set_shares_wells(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] shares: &JsValue,
    ) -> Result<()> {
        self.dots().shares_wells = boolean("sharesWells", shares)?;
        Ok(())
    }

    /// Returns the sizes and limits that hold for every level.
    #[wasm_bindgen(unchecked_return_type = "Rules")]
    pub fn rules(&self) -> JsValue {
        state::rules()
    }

    /// The title that its maker gave the level in play, or an empty one.
    #[wasm_bindgen(getter)]
    pub fn title(&self) -> String {
        let title = self.game().round().map(|round| &round.level().title);
        title.map_or("", |title| title.get(self.language())).into()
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
        self.apply(Move::Award(level, stars as u8));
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
        self.apply(Move::Mute(boolean("audioMuted", muted)?));
        Ok(())
    }

    /// Whether the press in progress holds a well that was already there, or is in the editor.
    #[wasm_bindgen(getter)]
    pub fn dragging(&self) -> bool {
        self.0.player.scene().is_dragging()
    }

    /// Whether a press at `x, y`, in CSS pixels, would be `dragging`.
    #[wasm_bindgen(js_name = wouldDrag)]
    pub fn would_drag(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.player.scene().would_drag(super::pixel(x, y)?))
    }

    /// Returns where a point of the field is on the canvas, in CSS pixels.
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
    fn dots(&mut self) -> &mut Dots {
        self.0.player.scene_mut()
    }

    fn game(&self) -> &Game {
        self.0.player.scene().game()
    }

    fn apply(&mut self, wanted: Move) -> bool {
        self.dots().apply(wanted)
    }

    fn played(&self) -> impl Iterator<Item = &Round> {
        self.game().shelved().iter().chain(self.game().round())
    }

    fn language(&self) -> &str {
        self.0.player.strings().language()
    }

    fn describe(&self, level: &Level) -> JsValue {
        state::level(level, self.language())
    }

    /// Neither a drag nor a pause carries over into what comes next.
    fn start_playing(&mut self) {
        self.0.player.gesture(Gesture::cancel);
        self.0.player.set_paused(false);
    }

    fn go(&mut self, destination: Destination) {
        self.start_playing();
        self.apply(Move::Go(destination));
    }
}

/// The daily level of a day such as `"2027-03-14"`, as the text of its document, with `solution`.
/// A day has the same level on every machine and in every release. Call `init()` first.
#[wasm_bindgen(js_name = dailyLevel)]
pub fn daily_level(
    #[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue,
) -> Result<String> {
    daily_document(&text("date", date)?)
}

fn level_named(given: &JsValue) -> Result<Level> {
    match given.as_string() {
        Some(document) => level_in(&document),
        None => level(given).cloned(),
    }
}

fn level(n: &JsValue) -> Result<&'static Level> {
    Level::get(number("level", n)?)
}

/// The number in the argument `id`, if that is the name of a well.
fn well_id(id: &JsValue) -> Result<Option<u32>> {
    let name = text("id", id)?;
    Ok((name.strip_prefix(state::WELL_PREFIX)).and_then(|digits| digits.parse().ok()))
}

fn well_mass(mass: &JsValue) -> Result<f64> {
    let mass = mass.as_f64().filter(|mass| MASSES.contains(mass));
    mass.ok_or_else(|| Error::argument("mass", "0.5, 1 or 2"))
}
