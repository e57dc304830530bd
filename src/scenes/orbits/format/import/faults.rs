//! Every reason for which a file is refused, and every note on one that is read.

use crate::runtime::Error;
use crate::runtime::document::{MAX_TITLE, printable};

/// A code, and the cause with a `{}` for each detail.
pub struct Fault(&'static str, &'static str);

impl Fault {
    /// About the file as a whole.
    pub fn of_file(&self, details: &[&str]) -> Error {
        self.worded(String::new(), None, details)
    }

    /// About one line, whose number is the first detail.
    pub fn at(&self, line: usize, details: &[&str]) -> Error {
        let line = line.to_string();
        self.worded(["line ", &line, ": "].concat(), Some(line), details)
    }

    fn worded(&self, mut message: String, line: Option<String>, details: &[&str]) -> Error {
        let shown = |detail: &&str| printable(detail, MAX_TITLE / 2);
        let details: Vec<String> = details.iter().map(shown).collect();
        for (index, part) in self.1.split("{}").enumerate() {
            message += part;
            message += details.get(index).map_or("", String::as_str);
        }
        (line.into_iter().chain(details)).fold(Error::new(self.0, message), Error::with)
    }
}

macro_rules! faults {
    ($($name:ident $code:literal $cause:literal)*) => {
        $(pub const $name: Fault = Fault($code, $cause);)*
    };
}

faults! {
    SIZE "file-size" "the file is larger than 32 MB"
    EMPTY "file-empty" "the file is empty"
    BINARY "file-binary" "this is not a text file: save a workbook as CSV, and unpack an archive"
    UNKNOWN "file-unknown" "this is not a scene, a universe file, a JPL Horizons table, orbits from the Minor Planet Center, or a spreadsheet with a header row such as name, x, y, vx, vy, mass"
    MANY "file-many" "a scene holds at most {} bodies"
    NUMBER "file-number" "{} must be a number such as -1.5e11, not \"{}\""
    AMBIGUOUS "file-ambiguous" "{} can be read in two ways: write \"{}\" as {} or as {}"
    RANGE "file-range" "{} is out of range: \"{}\" is not from {} to {}"
    ABSENT "file-absent" "{} is missing"

    COUNT "file-count" "the number of bodies must be a whole number up to 50000, not \"{}\""
    NO_RADIUS "file-no-radius" "the file ends before the view radius R"
    HEADER "file-header" "the number of bodies and the view radius R must come before the rows"
    ORDER "file-order" "the rows of a universe file are x y vx vy mass, in SI units; for other columns, remove the lines above this header"
    SHORT "file-short" "the file ends after {} of its {} bodies"
    MISSING "file-missing" "{} is missing; a row is x y vx vy mass"
    TAG "file-tag" "the mass must be followed by a name or by r g b"

    COLUMN "sheet-column" "the header needs a column {}"
    TWICE "sheet-twice" "the header has the column \"{}\" twice"
    UNIT "sheet-unit" "the unit of \"{}\" is not known; use one of: {}"
    NO_UNIT "sheet-no-unit" "\"{}\" needs a unit, as other columns have one; use one of: {}"
    CELLS "sheet-cells" "this row has more cells than the header; with decimal commas, separate cells by semicolons"
    NO_ROWS "sheet-no-rows" "there are no bodies below this header"
    DATE "sheet-date" "{} must be a Julian day or a date such as 2030-05-01T18:30, not \"{}\""
    DATES "sheet-dates" "all rows of a scene must have the same date"
    COLOUR "sheet-colour" "\"{}\" is not a colour such as hotpink or #4af"
    CONSTANT "sheet-constant" "G must be the same in every row, and nature's if the columns have units"
    MASSLESS "sheet-massless" "this body needs a primary with mass to orbit"
    UNKNOWN_PRIMARY "sheet-primary" "\"{}\" is neither an earlier row nor a body of the scene"

    OBSERVER "horizons-observer" "this is a JPL Horizons observer table, with places on the sky; ask Horizons for a Vector Table or for Osculating Orbital Elements"
    NO_TABLE "horizons-no-table" "this answer from JPL Horizons holds no vectors or elements; choose one target, and ask for a Vector Table or for Osculating Orbital Elements"
    NO_HEADER "horizons-no-header" "this JPL Horizons table lacks its line \"{}\"; copy the whole answer, from the top"
    NO_VELOCITY "horizons-no-velocity" "this JPL Horizons table has no {}; ask for output quantities 2, the state vector"
    CORRECTED "horizons-corrected" "these vectors are corrected for light time; ask Horizons for geometric states"
    CENTRE "horizons-centre" "the centre \"{}\" cannot be used; ask Horizons for the centre of the Sun (@10), a planet or the Moon, or for the barycentre (@0)"
    FRAME "horizons-frame" "the frame \"{}\" cannot be used; ask Horizons for the ICRF, with the ecliptic or its own x-y axes as the plane"
    UNITS "horizons-units" "the units \"{}\" are not known; ask Horizons for km and seconds"
    TIME_SCALE "horizons-time" "a time in UT from before 2017 cannot be converted; ask Horizons for TDB"

    ORBIT_LINE "mpc-line" "this is not a whole orbit in the Minor Planet Center's format for comets or asteroids: \"{}\""
    OBSERVATIONS "mpc-observations" "these are observations, not orbits; ask the Minor Planet Center for orbital elements, as in MPCORB.DAT or CometEls.txt"
    ORBITS_JSON "file-orbits-json" "this is a JSON list from the Minor Planet Center or JPL's Small-Body Database; take the first's text format or the second's CSV"
    TWO_LINE "file-two-line" "these are two-line elements (TLE), which hold only in their own model; ask JPL Horizons for a Vector Table of them, about Earth"

    NEEDS_SKY "file-sky" "these bodies belong in the solar system: open the file, or add it to that preset"
    OTHER_G "file-other-g" "these bodies are in other units than the scene: their G is {}, and its G is {}"
    KNOWN_ALL "file-known" "the solar system already has {}"

    KNOWN_SOME "note-known" "left out, as the solar system already has them: {}"
    REPLACED "note-replaced" "bodies of the same name were replaced: {}"
    EXTRA_ROWS "note-rows" "the count is {}, so the rows from here on were left out: {}"
    TEXT_ROWS "note-text" "rows that are no bodies were left out, from here on: {}"
    UNUSED "note-columns" "these columns were not used: {}"
    ASSUMED_SI "note-si" "the header has no units, so they were taken to be m, kg and s"
    ASSUMED_SUN "note-sun" "places were taken to be from the Sun, against the ecliptic of J2000"
    NOT_UNICODE "note-unicode" "some letters were lost, as the file is not Unicode; save it as UTF-8"
}
