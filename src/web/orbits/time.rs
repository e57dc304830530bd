//! The methods of the class that read and move time, and find eclipses.

use super::class::OrbitsSimulation;
use crate::physics::orbital::{Eclipse, EclipseKind};
use crate::runtime::run::Model;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::{time_of_unix_ms, unix_ms};
use crate::web::{Options, boolean, number, object, text};
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** An eclipse at its greatest. */
export interface Eclipse {
  of: "sun" | "moon";
  kind: "total" | "annular" | "partial" | "penumbral";
  time: number;
  date: Date;
  /** How far the shadow's axis passes from the centre of Earth or the Moon, in Earth's radii. */
  gamma: number;
}
/** Which eclipse is meant: by default the next, of either body. */
export interface EclipseQuery {
  of?: "sun" | "moon";
  previous?: boolean;
}
"#;

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Finishes any journey, and then moves time on by `seconds`, or back, before returning.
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

    /// Goes to a date: `"now"`, ISO 8601 or a `Date`. It is there at once unless the way is long, and
    /// then as by `goTo`.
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
        self.scene_mut().travel().stop();
    }

    /// Finds an eclipse from the bodies' own motion, and changes nothing.
    #[wasm_bindgen(js_name = findEclipse, unchecked_return_type = "Eclipse | undefined")]
    pub fn find_eclipse(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "EclipseQuery")] query: JsValue,
    ) -> Result<JsValue> {
        let (direction, is_wanted) = read_query(&query)?;
        Ok(described(self.world().find_eclipse(direction, is_wanted)))
    }

    /// Goes to that eclipse, slows down, and looks at the body that the shadow falls on.
    #[wasm_bindgen(js_name = goToEclipse, unchecked_return_type = "Eclipse | undefined")]
    pub fn go_to_eclipse(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "EclipseQuery")] query: JsValue,
    ) -> Result<JsValue> {
        let (direction, is_wanted) = read_query(&query)?;
        Ok(described(
            self.scene_mut().go_to_eclipse(direction, is_wanted)?,
        ))
    }

    /// The eclipse that is under way.
    #[wasm_bindgen(getter, unchecked_return_type = "Eclipse | undefined")]
    pub fn eclipse(&self) -> JsValue {
        let search = self.world().eclipse_search();
        described(search.and_then(|search| search.present(self.world().system())))
    }
}

fn date_of(time: f64) -> Date {
    Date::new(&unix_ms(time).into())
}

/// The direction of time, and a test of an eclipse.
fn read_query(query: &JsValue) -> Result<(f64, impl Fn(&Eclipse) -> bool + use<>)> {
    let query = Options::new("query", query)?;
    query.allow(&["of", "previous"])?;
    let is_solar = match query.get("of", text)?.as_deref() {
        None => None,
        Some(of @ ("sun" | "moon")) => Some(of == "sun"),
        Some(other) => return Err(Error::unknown("of", other, &["sun", "moon"])),
    };
    let direction = if query.get("previous", boolean)? == Some(true) {
        -1.0
    } else {
        1.0
    };
    Ok((direction, move |eclipse: &Eclipse| {
        is_solar.is_none_or(|is_solar| is_solar == eclipse.kind.is_solar())
    }))
}

fn described(eclipse: Option<Eclipse>) -> JsValue {
    let Some(Eclipse {
        time, kind, gamma, ..
    }) = eclipse
    else {
        return JsValue::UNDEFINED;
    };
    let extent = match kind {
        EclipseKind::TotalSolar | EclipseKind::TotalLunar => "total",
        EclipseKind::AnnularSolar => "annular",
        EclipseKind::PartialSolar | EclipseKind::PartialLunar => "partial",
        EclipseKind::PenumbralLunar => "penumbral",
    };
    object([
        ("of", if kind.is_solar() { "sun" } else { "moon" }.into()),
        ("kind", extent.into()),
        ("time", time.into()),
        ("date", date_of(time).into()),
        ("gamma", gamma.into()),
    ])
}
