//! Tells a mistyped key from one that is the writer's own.

/// People annotate with these, however like one of our keys they look.
const REMARKS: [&str; 3] = ["note", "notes", "source"];
/// What other programs call our keys, and which of ours is meant.
const SYNONYMS: [[&str; 2]; 7] = [
    ["position", "x"],
    ["pos", "x"],
    ["velocity", "vx"],
    ["vel", "vx"],
    ["m", "mass"],
    ["weight", "mass"],
    ["diameter", "radius"],
];
/// Shorter words are all within a letter of each other.
const SHORTEST_WORD: usize = 4;

/// Whether `given` is a synonym of `key`, or `key` in another case or with one letter added, left out, changed or swapped.
pub fn is_slip_of(given: &str, key: &str) -> bool {
    if given.eq_ignore_ascii_case(key) || SYNONYMS.contains(&[given, key]) {
        return true;
    }
    if given.len().max(key.len()) < SHORTEST_WORD || REMARKS.contains(&given) {
        return false;
    }
    let (mut given, mut key) = (given.as_bytes(), key.as_bytes());
    while let ([a, given_rest @ ..], [b, key_rest @ ..]) = (given, key)
        && a.eq_ignore_ascii_case(b)
    {
        (given, key) = (given_rest, key_rest);
    }
    while let ([given_rest @ .., a], [key_rest @ .., b]) = (given, key)
        && a.eq_ignore_ascii_case(b)
    {
        (given, key) = (given_rest, key_rest);
    }
    match (given, key) {
        ([a, b], [c, d]) => a == d && b == c,
        _ => given.len() <= 1 && key.len() <= 1,
    }
}
