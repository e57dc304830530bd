//! Numbers and units for the panels, so that they write and read them as the canvas does.

use super::{Options, boolean, number, object, text};
use crate::limits;
use crate::runtime::{Error, Result, joined};
use crate::view::kit::{Dimension, Misread, Notation, Precision, Unit, read_typed};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("notation.d.ts");

/// `format`, `unitFor` and `readNumber`: for a class, and the way to its scene's units.
#[macro_export]
#[doc(hidden)]
macro_rules! notation_methods {
    ($class:ident, |$scene:ident| $units:expr) => {
        const _: () = {
            use wasm_bindgen::prelude::*;
            use $crate::runtime::Result;
            use $crate::view::kit::Notation;
            use $crate::web::notation;

            fn notation_of(class: &$class) -> Notation<'_> {
                let $scene = class.0.player.scene();
                Notation::new(class.0.player.strings(), $units)
            }

            #[wasm_bindgen]
            impl $class {
                /// Writes a number as the canvas does, in the language of the strings. In Orbits,
                /// `format(2430, { dimension: "velocity" })` gives `2.43 km/s`. Thousands are parted by
                /// a thin space.
                pub fn format(
                    &self,
                    #[wasm_bindgen(unchecked_param_type = "number")] value: &JsValue,
                    #[wasm_bindgen(unchecked_optional_param_type = "NumberFormat")]
                    options: &JsValue,
                ) -> Result<String> {
                    notation::format(&notation_of(self), value, options)
                }

                /// Returns the unit that suits `value`.
                #[wasm_bindgen(js_name = unitFor, unchecked_return_type = "Unit")]
                pub fn unit_for(
                    &self,
                    #[wasm_bindgen(unchecked_param_type = "Dimension")] dimension: &JsValue,
                    #[wasm_bindgen(unchecked_optional_param_type = "number")] value: &JsValue,
                ) -> Result<JsValue> {
                    notation::unit_for(&notation_of(self), dimension, value)
                }

                /// Reads what a person typed, such as `1,5 au` or `2×10³ m/s`, and returns it in the
                /// scene's units. A number alone is in the unit that suits the value `like`. Either a
                /// point or a comma may be the decimal mark. A number that could mean two things, such
                /// as `2.426` in Dutch or `2,426` in English, is refused with both meanings.
                #[wasm_bindgen(js_name = readNumber)]
                pub fn read_number(
                    &self,
                    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
                    #[wasm_bindgen(unchecked_optional_param_type = "Dimension")]
                    dimension: &JsValue,
                    #[wasm_bindgen(unchecked_optional_param_type = "number")] like: &JsValue,
                ) -> Result<f64> {
                    notation::read_number(&notation_of(self), text, dimension, like)
                }
            }
        };
    };
}

pub fn format(notation: &Notation, value: &JsValue, options: &JsValue) -> Result<String> {
    // What is not finite is written as a dash.
    let value = (value.as_f64()).ok_or_else(|| Error::argument("value", "a number"))?;
    let options = Options::new("options", options)?;
    options.allow(&["dimension", "figures", "zeros", "decimals", "abbreviated"])?;
    let count = |name: &str, value: &JsValue| {
        Ok(limits!(0, 14).check_whole(name, number(name, value)?)? as i32)
    };
    let is_on = |name| Ok::<_, Error>(options.get(name, boolean)? == Some(true));
    let precision = match (
        options.get("figures", count)?,
        options.get("decimals", count)?,
    ) {
        (Some(figures), _) if is_on("zeros")? => Precision::Figures(figures),
        (Some(figures), _) => Precision::AtMost(figures),
        (_, Some(decimals)) => Precision::Decimals(decimals),
        _ => Precision::Usual,
    };
    Ok(match options.get("dimension", dimension)? {
        Some(dimension) => notation.quantity(value, dimension, precision),
        None if is_on("abbreviated")? => notation.abbreviated(value, precision),
        None => notation.number(value, precision),
    })
}

pub fn unit_for(notation: &Notation, name: &JsValue, value: &JsValue) -> Result<JsValue> {
    let unit = suited(notation, dimension("dimension", name)?, value)?;
    Ok(object([
        ("size", unit.size.into()),
        ("symbol", notation.symbol(unit).into()),
        ("key", unit.key.into()),
    ]))
}

pub fn read_number(
    notation: &Notation,
    typed: &JsValue,
    name: &JsValue,
    like: &JsValue,
) -> Result<f64> {
    let typed = text("text", typed)?;
    let dimension = (!name.is_undefined())
        .then(|| dimension("dimension", name))
        .transpose()?;
    let unit = dimension.map_or(Ok(Unit::NONE), |dimension| {
        suited(notation, dimension, like)
    })?;
    let refusal =
        |code, cause| Error::new(code, joined(&["\"", &typed, "\" ", cause])).with(&typed);
    let parse = |text: &str| Some(JsValue::from(text).unchecked_into_f64()).filter(|n| !n.is_nan());
    read_typed(&typed, dimension, unit, notation, parse).map_err(|misread| match misread {
        Misread::NoNumber => refusal("typed-number", "is not a number"),
        Misread::Ambiguous(values) => {
            let [small, large] = values.map(|value| notation.number(value, Precision::AtMost(14)));
            refusal("typed-ambiguous", "can be read in two ways")
                .with(small)
                .with(large)
        }
        Misread::Unit(_) if unit == Unit::NONE => refusal("typed-no-unit", "must have no unit"),
        Misread::Unit(word) => refusal("typed-unit", "has a unit that does not fit")
            .with(word)
            .with(notation.symbol(unit)),
    })
}

fn dimension(name: &str, value: &JsValue) -> Result<Dimension> {
    let given = text(name, value)?;
    let found = Dimension::all().find(|(_, known)| *known == given);
    found.map(|(dimension, _)| dimension).ok_or_else(|| {
        let known: Vec<_> = Dimension::all().map(|(_, known)| known).collect();
        Error::unknown(name, &given, &known)
    })
}

fn suited(notation: &Notation, dimension: Dimension, value: &JsValue) -> Result<Unit> {
    let value = if value.is_undefined() {
        0.0
    } else {
        number("value", value)?
    };
    Ok(notation.units.unit_for(dimension, value))
}
