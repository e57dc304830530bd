//! The Lab's read-and-write properties.

use wasm_bindgen::prelude::*;

use super::LabSimulation;
use crate::runtime::Result;
use crate::scenes::lab::{Choices, Mode, Tools};
use crate::web::{boolean, number, object, text};

/// A property for one of the laws or one of the tools, read by the function `$read`.
macro_rules! property {
    ($(#[$doc:meta])* law $name:ident, $setter:ident, $type:ty, $script_type:literal, $read:ident) => {
        property!($(#[$doc])* $name, $setter, $type, $script_type, $read,
            |lab| lab.world().laws().$name,
            |value| lab.set_laws(Choices { $name: Some(value), ..Choices::default() }));
    };
    ($(#[$doc:meta])* tool $name:ident, $setter:ident, $type:ty, $script_type:literal, $read:ident) => {
        property!($(#[$doc])* $name, $setter, $type, $script_type, $read,
            |lab| lab.tools().$name,
            |value| lab.set_tools(Tools { $name: value, ..lab.tools() }));
    };
    (
        $(#[$doc:meta])* $name:ident, $setter:ident, $type:ty, $script_type:literal, $read:ident,
        |$lab:ident| $get:expr, |$value:ident| $set:expr
    ) => {
        #[wasm_bindgen]
        impl LabSimulation {
            $(#[$doc])*
            #[wasm_bindgen(getter, unchecked_return_type = $script_type)]
            pub fn $name(&self) -> $type {
                let $lab = self.lab();
                $get
            }

            #[doc(hidden)]
            #[wasm_bindgen(setter)]
            pub fn $setter(&mut self, #[wasm_bindgen(unchecked_param_type = $script_type)] value: &JsValue) -> Result<()> {
                let ($value, $lab) = ($read(stringify!($name), value)?, self.lab_mut());
                $set
            }
        }
    };
}

property! {
    /// Downward acceleration in px/frame², from 0 to 5.
    law gravity, set_gravity, f64, "number", number
}
property! {
    /// Speed of parting over speed of approach, for circles and walls: from 0 to 1.
    law restitution, set_restitution, f64, "number", number
}
property! {
    /// Whether circles meet each other.
    law collisions, set_collisions, bool, "boolean", boolean
}
property! {
    /// The radius of the circles that the user adds, from 1 to 100 px.
    tool size, set_size, f64, "number", number
}
property! {
    /// Whether velocities are drawn.
    tool arrows, set_arrows, bool, "boolean", boolean
}
property! {
    /// Whether circles leave trails.
    tool trails, set_trails, bool, "boolean", boolean
}
property! {
    /// The share by which trails dim each frame, from 0.01 to 1.
    tool fade, set_fade, f64, "number", number
}
property! {
    /// The share of real time at which `tick` runs, from 0.01 to 1.
    tool speed, set_speed, f64, "number", number
}
property! {
    /// What a press on empty space does: `"drop"` or `"fling"`.
    mode, set_mode, String, "string", text,
    |lab| lab.tools().mode.name().into(),
    |name| lab.set_tools(Tools { mode: Mode::named(&name)?, ..lab.tools() })
}

#[wasm_bindgen]
impl LabSimulation {
    /// What the properties are until they are set. The laws are those of the present preset.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number | boolean | string>")]
    pub fn defaults(&self) -> JsValue {
        let (laws, tools) = (self.lab().default_laws(), Tools::default());
        object([
            ("gravity", laws.gravity.into()),
            ("restitution", laws.restitution.into()),
            ("collisions", laws.collisions.into()),
            ("mode", tools.mode.name().into()),
            ("size", tools.size.into()),
            ("arrows", tools.arrows.into()),
            ("trails", tools.trails.into()),
            ("fade", tools.fade.into()),
            ("speed", tools.speed.into()),
        ])
    }
}
