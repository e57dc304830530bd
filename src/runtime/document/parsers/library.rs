//! JSON and CSS colours, read by Rust libraries.

use super::value::{Record, Value};
use crate::view::Colour;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// The value in `text`, if that is JSON.
pub fn json(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok()
}

pub fn write_text(json: &mut Vec<u8>, text: &str) {
    let _ = serde_json::to_writer(json, text);
}

pub fn colour(text: &str) -> Option<Colour> {
    let [red, green, blue, _] = csscolorparser::parse(text).ok()?.to_rgba8();
    Some(Colour::rgb([red, green, blue]))
}

/// By hand, because `serde_json::Value` would take a second, larger tree on the way.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element::<Value>().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        // Room for a body, so that a long list of them is not grown one by one.
        let mut record = Record(Vec::with_capacity(8));
        while let Some((key, value)) = entries.next_entry::<String, Value>()? {
            record.0.push((key.into(), value));
        }
        Ok(record.into())
    }
}
