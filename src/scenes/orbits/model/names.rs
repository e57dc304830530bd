//! What bodies are called in Dutch, and when they are made.

use crate::runtime::Strings;

/// English, in which scenes hold them, and Dutch. A name may have a number after it.
const DUTCH: [(&str, &str); 13] = [
    ("Sun", "Zon"),
    ("Mercury", "Mercurius"),
    ("Earth", "Aarde"),
    ("Moon", "Maan"),
    ("Saturn", "Saturnus"),
    ("Neptune", "Neptunus"),
    ("Ganymede", "Ganymedes"),
    ("Probe", "Sonde"),
    ("Comet", "Komeet"),
    ("Planet", "Planeet"),
    ("Star", "Ster"),
    ("Body", "Lichaam"),
    ("Satellite", "Satelliet"),
];
pub const LIGHTEST_STAR: f64 = 2.5e28;
pub const LIGHTEST_PLANET: f64 = 1e23;
/// From this many kilograms on a body is called so.
const KINDS: [(f64, &str); 4] = [
    (LIGHTEST_STAR, "Star"),
    (LIGHTEST_PLANET, "Planet"),
    (1e20, "Moon"),
    (1e9, "Comet"),
];

/// The English for `name` if it is one of these, in either language and any case.
pub fn english(name: &str) -> &str {
    let is_meant = |known: &str| known.eq_ignore_ascii_case(name);
    let found = DUTCH.iter().find(|(en, nl)| is_meant(en) || is_meant(nl));
    found.map_or(name, |(english, _)| english)
}

/// What people call a body that catalogues call `433 Eros (A898 PA)` or `1P/Halley`. Other comets keep
/// their numbers, since many share their finder's name.
pub fn short(name: &str) -> &str {
    let rest = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // Not the "YR4" of "2024 YR4".
    let is_word = |word: &&str| word.chars().nth(1).is_some_and(char::is_lowercase);
    match rest.strip_prefix(' ').filter(is_word) {
        Some(word) => word.split(" (").next().unwrap_or(word),
        None if name == "1P/Halley" => "Halley",
        None => name,
    }
}

/// Whether two names are the same in one language or the other, or in a catalogue.
pub fn are_same(a: &str, b: &str) -> bool {
    let [(a, a_number), (b, b_number)] = [a, b].map(|name| split_number(short(name)));
    a_number == b_number && english(a) == english(b)
}

/// `name` for a reader of `strings`, whose `name.Earth` outranks our own word.
pub fn shown(name: &str, strings: &Strings) -> String {
    let (stem, number) = split_number(name);
    let is_dutch = strings.language() == "nl";
    let dutch = DUTCH.iter().find(|(en, _)| is_dutch && *en == stem);
    let usual = [dutch.map_or(stem, |(_, nl)| nl), number].concat();
    strings.get(&["name.", name].concat(), &usual).into()
}

/// A name for a body of so many `kilograms`, if the scene has those, that none of `taken` has.
pub fn fresh<'a>(kilograms: Option<f64>, taken: impl Iterator<Item = &'a str>) -> String {
    let kind = |mass| {
        KINDS
            .iter()
            .find(|(least, _)| mass >= *least)
            .map_or("Probe", |kind| kind.1)
    };
    let kind = kilograms.map_or("Body", kind);
    let numbers = taken.filter_map(|name| {
        name.strip_prefix(kind)?
            .strip_prefix(' ')?
            .parse::<u32>()
            .ok()
    });
    [
        kind,
        " ",
        &numbers.max().unwrap_or(0).saturating_add(1).to_string(),
    ]
    .concat()
}

/// "Probe" and " 2" for "Probe 2".
fn split_number(name: &str) -> (&str, &str) {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    name.split_at(stem.strip_suffix(' ').map_or(name.len(), str::len))
}
