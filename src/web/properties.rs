//! The property table as JavaScript sees it. The build makes the accessors, the attributes and the
//! types from what [`described`] gives.

use super::{Options, object, text};
use crate::runtime::document::Value;
use crate::runtime::run::Running;
use crate::runtime::{Error, Kind, Property, Result, Setting, Table};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("properties.d.ts");

/// Every property of `scene`.
pub fn described(scene: &impl Running) -> Array {
    let describe = |property: Property| {
        let (kind, limits) = (property.kind, property.kind.limits());
        let script_type = match kind {
            Kind::Flag => "boolean",
            Kind::Choice(_) => "string",
            _ => "number",
        };
        let names: Array = kind.names().into_iter().map(JsValue::from).collect();
        object([
            ("key", property.key.into()),
            ("table", property.table.into()),
            ("about", property.about.into()),
            ("type", script_type.into()),
            ("min", limits.map(|limits| limits.min).into()),
            ("max", limits.map(|limits| limits.max).into()),
            ("whole", matches!(kind, Kind::Whole(_)).into()),
            ("names", names.into()),
            ("optional", property.is_optional.into()),
            ("value", to_script(&property.value)),
            ("usual", to_script(&property.usual)),
        ])
    };
    scene.properties().into_iter().map(describe).collect()
}

/// The value of the property `key`.
pub fn property_value(scene: &impl Running, key: &JsValue) -> Result<JsValue> {
    Ok(to_script(&find(scene, &text("key", key)?)?.value))
}

/// What a script asks by setting the property `key` to `value`.
pub fn setting(scene: &impl Running, key: &str, value: &JsValue) -> Result<Setting> {
    Ok(Setting::new(find(scene, key)?.key, from_script(value)))
}

/// A table whose settings are only given as `options`, and have no accessors.
pub fn table_of<T: Table<Context = ()>>(options: &Options) -> Result<T> {
    let mut table = T::usual(());
    for key in T::KEYS {
        if let Some(value) = options.get(key, |_, value| Ok(from_script(value)))? {
            table = table.with(&Setting::new(key, value), ())?;
        }
    }
    Ok(table)
}

/// `scene`, with those of the constructor's `options` that are properties.
pub fn apply_options<S: Running>(mut scene: S, options: &Options) -> Result<S> {
    for Property { key, .. } in scene.properties() {
        if let Some(value) = options.get(key, |_, value| Ok(value.clone()))? {
            scene.set_option(setting(&scene, key, &value)?)?;
        }
    }
    scene.run_mut().clear_undo();
    Ok(scene)
}

fn find(scene: &impl Running, key: &str) -> Result<Property> {
    let mut all = scene.properties();
    match all.iter().position(|property| property.key == key) {
        Some(index) => Ok(all.swap_remove(index)),
        None => {
            let keys: Vec<_> = all.iter().map(|property| property.key).collect();
            Err(Error::unknown("property", key, &keys))
        }
    }
}

fn from_script(value: &JsValue) -> Value {
    match (value.as_f64(), value.as_bool(), value.as_string()) {
        (Some(number), ..) => number.into(),
        (_, Some(flag), _) => flag.into(),
        (.., Some(text)) => text.into(),
        _ if value.is_null() => Value::Null,
        // No kind takes a list, so each refuses it in its own words.
        _ => Value::List(Vec::new()),
    }
}

/// A property's value for a script.
pub fn to_script(value: &Value) -> JsValue {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        _ => JsValue::NULL,
    }
}
