/// The lines of `text` that are not blank, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim_start().is_empty())
}

/// The byte at which `part`, a slice of `text`, starts.
pub fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// The number of the line in which `part`, a slice of `text`, starts.
pub fn line_of(text: &str, part: &str) -> usize {
    let start = offset_of(text, part);
    1 + text[..start].bytes().filter(|&byte| byte == b'\n').count()
}

/// As much of `text` as fits in so many `bytes`.
pub fn opening(text: &str, bytes: usize) -> &str {
    let mut ends = (0..=bytes.min(text.len())).rev();
    ends.find_map(|end| text.get(..end)).unwrap_or_default()
}
