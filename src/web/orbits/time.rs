//! The methods of the class that read and move time.

use super::class::OrbitsSimulation;
use crate::runtime::run::Model;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::{time_of_unix_ms, unix_ms};
use crate::web::{number, text};
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Finishes any journey, and then moves time on by `seconds`, or back, before it returns. It
    /// throws an error if that would take more than minutes.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seconds: JsValue,
    ) -> Result<()> {
        self.scene_mut()
            .travel()
            .advance(number("seconds", &seconds)?)
    }

    /// Sets off for `time`. The next ticks get there, with `progress` on the way and an `arrive`
    /// event at the end.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] time: JsValue,
    ) -> Result<()> {
        self.scene_mut().travel().go_to(number("time", &time)?)
    }

    /// Simulated seconds since the scene's start, which for the solar system is J2000.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> f64 {
        self.world().system().time()
    }

    /// The warp that is really delivered, which is less where the work is too much.
    #[wasm_bindgen(getter = actualWarp)]
    pub fn actual_warp(&self) -> f64 {
        self.scene().actual_warp()
    }

    /// The scene's moment, if it has dates.
    #[wasm_bindgen(getter)]
    pub fn date(&self) -> Option<Date> {
        let world = self.world();
        world
            .scales()
            .is_dated
            .then(|| date_of(world.system().time()))
    }

    /// Goes to a date, which is `"now"`, a text in ISO 8601 or a `Date`. It is there at once if
    /// that takes about a tenth of a second. Otherwise it travels as `goTo` does.
    #[wasm_bindgen(js_name = goToDate)]
    pub fn go_to_date(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | Date")] date: JsValue,
    ) -> Result<()> {
        let time = match date.dyn_ref::<Date>() {
            Some(date) => time_of_unix_ms(number("date", &date.get_time().into())?),
            None => self.scene().files().time_of(&text("date", &date)?)?,
        };
        if !self.world().scales().is_dated {
            return Err(Error::new("undated", "this scene has no dates"));
        }
        self.scene_mut().travel().jump_to(time)
    }

    /// The time that the scene is on its way to, while it is or bodies are being brought there.
    #[wasm_bindgen(getter)]
    pub fn destination(&self) -> Option<f64> {
        (self.world().progress()).map(|_| self.world().destination())
    }

    /// Ends whatever has `progress`, where it is.
    pub fn stop(&mut self) {
        self.scene_mut().stop();
    }
}

pub(super) fn date_of(time: f64) -> Date {
    Date::new(&unix_ms(time).into())
}
