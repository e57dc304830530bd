//! The layout of version 1 saves. It is frozen: people's links depend on it.

use crate::runtime::document::Record;
use crate::runtime::save::from_bytes;

/// Paused, the clock's fraction of a step, `[G, softening, dt]`, the count, the preset, its seed,
/// the stream of later seeds, and the colouring.
type Save = (bool, f64, [f64; 3], u32, u32, u32, [u64; 4], u32);

const PRESETS: [&str; 4] = ["spiral", "collision", "collapse", "ring"];
const COLOURINGS: [&str; 2] = ["origin", "speed"];

pub fn upgrade(bytes: &[u8]) -> Option<Record> {
    let (paused, owed, options, count, preset, seed, _, colouring): Save = from_bytes(bytes)?;
    let moment = Record::of_numbers(&["G", "softening", "dt"], &options)
        .with("preset", *PRESETS.get(preset as usize)?)
        .with("seed", seed)
        .with("count", count)
        .with("colour", *COLOURINGS.get(colouring as usize)?);
    let save = Record::default().with("moment", moment);
    Some(save.with("paused", paused).with("owed", owed))
}
