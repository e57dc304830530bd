//! The shortest digits that read back as a number.

/// Adds those of `number`.
#[cfg(any(not(target_arch = "wasm32"), feature = "exports"))]
pub fn write(json: &mut Vec<u8>, number: f64) {
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(&mut *json, &number);
    if json.ends_with(b".0") {
        json.truncate(json.len() - 2);
    }
}

/// Asks JavaScript for them, which is slower and takes no room.
#[cfg(not(any(not(target_arch = "wasm32"), feature = "exports")))]
pub fn write(json: &mut Vec<u8>, number: f64) {
    super::parsers::write(json, &number.into());
}
