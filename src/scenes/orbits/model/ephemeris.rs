//! The table that a body follows, as keys of that body in a document or a log.

use super::calendar::DATE_LIMITS;
use crate::physics::orbital::{Ephemeris, Particle, Row};
use crate::runtime::Result;
use crate::runtime::document::{Field, Fields, Record};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use glam::DVec3;

/// The rows, and the body that they are measured from.
pub const EPHEMERIS_KEYS: [&str; 2] = ["ephemeris", "ephemerisCentre"];
/// All the tables of a scene hold this many rows, so that its save can be opened. One answer from
/// Horizons has up to 90,024.
pub const MAX_ROWS: usize = 100_000;
/// A time, a position and a velocity.
const ROW_BYTES: usize = 7 * size_of::<f64>();

/// The rows are in base64, since a long table as a list would pass what a document may hold.
pub fn write_ephemeris(ephemeris: Option<&Ephemeris>) -> Record {
    let Some(Ephemeris { centre, rows }) = ephemeris else {
        return Record::default();
    };
    let mut bytes = Vec::with_capacity(rows.len() * ROW_BYTES);
    for row in rows.iter() {
        let (p, v) = (row.position, row.velocity);
        for number in [row.time, p.x, p.y, p.z, v.x, v.y, v.z] {
            bytes.extend_from_slice(&number.to_le_bytes());
        }
    }
    (Record::default().with(EPHEMERIS_KEYS[1], *centre))
        .with(EPHEMERIS_KEYS[0], Base64::encode_string(&bytes))
}

/// Undoes [`write_ephemeris`]. `id_of` reads the centre.
pub fn read_ephemeris(
    body: &Fields,
    id_of: &dyn Fn(&Field) -> Result<u32>,
) -> Result<Option<Ephemeris>> {
    let [Some(text), centre] = EPHEMERIS_KEYS.map(|key| body.get(key)) else {
        return Ok(None);
    };
    let bytes = Base64::decode_vec(text.text()?).unwrap_or_default();
    let rows: Vec<Row> = bytes.chunks_exact(ROW_BYTES).map(row_in).collect();
    let is_sound =
        |row: &Row| DATE_LIMITS.contains(row.time) && row.of(Particle::default()).is_sound();
    let is_whole = !rows.is_empty() && bytes.len() == rows.len() * ROW_BYTES;
    if !(is_whole && rows.iter().all(is_sound) && rows.is_sorted_by(|a, b| a.time < b.time)) {
        return Err(text.refuse("document-ephemeris", &["is not a whole table"]));
    }
    Ok(Some(Ephemeris {
        centre: centre.map(|centre| id_of(&centre)).transpose()?,
        rows: rows.into(),
    }))
}

fn row_in(bytes: &[u8]) -> Row {
    let number = |index: usize| f64::from_le_bytes(bytes.as_chunks().0[index]);
    let vector = |first| DVec3::new(number(first), number(first + 1), number(first + 2));
    Row {
        time: number(0),
        position: vector(1),
        velocity: vector(4),
    }
}
