//! The layout of version 1 saves. It is frozen: people's links depend on it.
//!
//! It is read value by value, which is a kilobyte less to download than a derived reader.

use crate::runtime::document::{Record, Value};

const PRESETS: [&str; 4] = ["solar", "chaos", "binary", "playground"];
const FIXED: u32 = 1;
const PLANET: u32 = 2;

/// The bytes that are still to be read, in the encoding of the `postcard` crate.
struct Rest<'a>(&'a [u8]);

impl Rest<'_> {
    /// A flag, a count, an id or the number of a variant.
    fn whole(&mut self) -> Option<u32> {
        let whole;
        (whole, self.0) = postcard::take_from_bytes(self.0).ok()?;
        Some(whole)
    }

    fn number(&mut self) -> Option<f64> {
        let bytes;
        (bytes, self.0) = self.0.split_first_chunk()?;
        Some(f64::from_le_bytes(*bytes))
    }

    fn skip_numbers(&mut self, count: u32) -> Option<()> {
        self.0 = self.0.get(count.checked_mul(8)? as usize..)?;
        Some(())
    }
}

pub fn upgrade(bytes: &[u8]) -> Option<Record> {
    let mut rest = Rest(bytes);
    let (paused, owed) = (rest.whole()? == 1, rest.number()?);
    let (max_orbs, literal_presets) = (rest.whole()?, rest.whole()? == 1);
    let (preset, _seed, _steps) = (rest.whole()?, rest.whole()?, rest.whole()?);
    let mut bodies = Vec::new();
    for _ in 0..rest.whole()? {
        bodies.push(orb(&mut rest)?.into());
    }
    for _ripple in 0..rest.whole()? {
        let (_cause, _circle, _age) = (rest.whole()?, rest.skip_numbers(3)?, rest.whole()?);
    }
    let (half_width, half_height, _last_id) = (rest.number()?, rest.number()?, rest.whole()?);
    let moment = Record::default()
        .with("width", 2.0 * half_width)
        .with("height", 2.0 * half_height)
        .with("basedOn", *PRESETS.get(preset as usize)?)
        .with("maxOrbs", max_orbs)
        .with("literalPresets", literal_presets)
        .with("bodies", Value::List(bodies));
    let save = Record::default().with("moment", moment);
    (rest.0.is_empty()).then_some(save.with("paused", paused).with("owed", owed))
}

fn orb(rest: &mut Rest) -> Option<Record> {
    let (_id, mut orb) = (rest.whole()?, Record::default());
    for key in ["x", "y", "vx", "vy", "mass"] {
        orb = orb.with(key, rest.number()?);
    }
    let (_radius, role) = (rest.number()?, rest.whole()?);
    let (_previous_place_and_range, _flash) = (rest.skip_numbers(4)?, rest.whole()?);
    let trail_length = rest.whole()?;
    rest.skip_numbers(trail_length.checked_mul(2)?)?;
    Some(
        orb.with("fixed", role == FIXED)
            .with("planet", role == PLANET),
    )
}
