//! Every reason for which a file is refused, and every note on one that is read. A page shows these
//! sentences as they are. Their Dutch is in `site/js/scenes/orbits/file-strings.js`.

use crate::runtime::document::{MAX_TITLE, printable};
use crate::runtime::{Error, joined};

/// A code, and the cause with a `{}` for each detail.
pub struct Fault(&'static str, &'static str);

impl Fault {
    /// About the file as a whole.
    pub fn of_file(&self, details: &[&str]) -> Error {
        self.worded(None, details)
    }

    /// About one line, whose number is the first detail.
    pub fn at(&self, line: usize, details: &[&str]) -> Error {
        self.worded(Some(line.to_string()), details)
    }

    fn worded(&self, line: Option<String>, details: &[&str]) -> Error {
        let mut message = (line.as_ref()).map_or(String::new(), |n| joined(&["Line ", n, ": "]));
        let shown = |detail: &&str| printable(detail, MAX_TITLE);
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

// One that starts in lower case follows the number of its line.
faults! {
    SIZE "file-size" "The file is larger than 32 MB."
    EMPTY "file-empty" "The file is empty."
    BINARY "file-binary" "This is not a text file: save a workbook as CSV, and unpack an archive."
    UNKNOWN "file-unknown" "This is not a scene, a universe file, a JPL Horizons table, orbits from the Minor Planet Center, or a spreadsheet with a header row such as name, x, y, vx, vy, mass."
    MANY "file-many" "a scene holds at most {} bodies."
    MANY_ROWS "file-many-rows" "The tables of a scene hold at most 100,000 rows together. Take a longer step between the rows."
    NUMBER "file-number" "{} must be a number such as -1.5e11, not “{}”."
    AMBIGUOUS "file-ambiguous" "{} can be read in two ways: write “{}” as {} or as {}."
    RANGE "file-range" "{} is out of range: “{}” is not from {} to {}."
    ABSENT "file-absent" "{} is missing."
    TOO_FAR "file-far" "these numbers are too large to compute with."

    COUNT "file-count" "the number of bodies must be a whole number up to 50,000, not “{}”."
    NO_RADIUS "file-no-radius" "the file ends before the view radius R."
    HEADER "file-header" "the number of bodies and the view radius R must come before the rows."
    ORDER "file-order" "the rows of a universe file are x y vx vy mass, in SI units. For other columns, remove the lines above this header."
    SHORT "file-short" "the file ends after {} of its {} bodies."
    MISSING "file-missing" "{} is missing. A row is x y vx vy mass."
    TAG "file-tag" "the mass must be followed by a name or by r g b."

    COLUMN "sheet-column" "the header needs a column {}."
    TWICE "sheet-twice" "the header has the column “{}” twice."
    UNIT "sheet-unit" "the unit of “{}” is not known. Use one of: {}."
    NO_UNIT "sheet-no-unit" "“{}” needs a unit. Use one of: {}."
    CELLS "sheet-cells" "this row has more cells than the header. With decimal commas, separate cells by semicolons."
    NO_ROWS "sheet-no-rows" "there are no bodies below this header."
    DATE "sheet-date" "{} must be a Julian day or a date such as 2030-05-01T18:30, not “{}”."
    DATES "sheet-dates" "all rows of a scene must have the same date."
    COLOUR "sheet-colour" "“{}” is not a colour such as hotpink or #4af."
    CONSTANT "sheet-constant" "G must be the same in every row, and nature’s if the columns have units."
    MASSLESS "sheet-massless" "this body needs a primary with mass to orbit."
    UNKNOWN_PRIMARY "sheet-primary" "“{}” is neither an earlier row nor a body of the scene."
    DATED_PRIMARY "sheet-dated-primary" "a body with a date must be measured from the Sun, a planet or the Moon."
    NO_ORBIT "sheet-no-orbit" "“{}” and “{}” give no orbit together."
    INSIDE "sheet-inside" "“{}” puts this body inside what it orbits. Check the units, and that the distance is from the centre."

    OBSERVER "horizons-observer" "This is a JPL Horizons observer table, with places on the sky. Ask Horizons for a Vector Table or for Osculating Orbital Elements."
    NO_TABLE "horizons-no-table" "This answer from JPL Horizons holds no vectors or elements. Choose one target, and ask for a Vector Table or for Osculating Orbital Elements."
    NO_HEADER "horizons-no-header" "This JPL Horizons table lacks its line “{}”. Copy the whole answer, from the top."
    NO_VELOCITY "horizons-no-velocity" "This JPL Horizons table has no {}, and its rows are too few or too far apart to work that out. Ask for output quantities 2, the state vector."
    ROUNDED "horizons-rounded" "the Julian day {} is not the date beside it, so a spreadsheet may have rounded this table. Open the answer as Horizons gave it."
    CORRECTED "horizons-corrected" "these vectors are corrected for light time. Ask Horizons for geometric states."
    CENTRE "horizons-centre" "the centre “{}” cannot be used. Ask Horizons for the centre of the Sun (@10), a planet or the Moon, or for the barycentre (@0)."
    FRAME "horizons-frame" "the frame “{}” cannot be used. Ask Horizons for the ICRF, with the ecliptic or its own x-y axes as the plane."
    UNITS "horizons-units" "the units “{}” are not known. Ask Horizons for km and seconds."

    ORBIT_LINE "mpc-line" "this is not a whole orbit in the Minor Planet Center’s format for comets or asteroids: “{}”."
    OBSERVATIONS "mpc-observations" "These are observations, not orbits. Ask the Minor Planet Center for orbital elements, as in MPCORB.DAT or CometEls.txt."
    ORBITS_JSON "file-orbits-json" "This is JSON from the Minor Planet Center or JPL’s Small-Body Database. Take the first’s text format or the second’s CSV."
    TWO_LINE "file-two-line" "These are two-line elements (TLE), which hold only in their own model. Ask JPL Horizons for a Vector Table of them, about Earth."

    NEEDS_SKY "file-sky" "These bodies belong in the solar system: open the file, or add it to that preset."
    OTHER_G "file-other-g" "These bodies are in other units than the scene: their G is {}, and its G is {}."
    KNOWN_ALL "file-known" "The solar system already has {}."

    KNOWN_SOME "note-known" "Left out, as the solar system already has them: {}."
    REPLACED "note-replaced" "Bodies of the same name were replaced: {}."
    EXTRA_ROWS "note-rows" "the count is {}, so the rows from here on were left out: {}."
    TEXT_ROWS "note-text" "rows that are no bodies were left out, from here on: {}."
    UNUSED "note-columns" "These columns were not used: {}."
    CLASH "note-clash" "“{}” was used, and “{}” contradicts it. Contradictions in all: {}."
    READ_AS "note-read-as" "Headings were read as: {}."
    ASSUMED_SI "note-si" "The header has no units, so they were taken to be m, kg and s."
    ASSUMED_SUN "note-sun" "Places were taken to be from the Sun, against the ecliptic of J2000."
    ASSUMED_ZERO "note-zero" "Taken to be zero, as there is no column for them: {}."
    ASSUMED_NOW "note-date" "There is no column for the date, so the bodies were put there at the scene’s date."
    ADDED_SUN "note-star" "The rows were taken to circle the Sun."
    ADDED_CENTRE "note-centre" "The periods do not fit the Sun, so the rows circle a body whose mass they do fit."
    PLAIN_GRAVITY "note-newton" "This is a scene of its own, without relativity or eclipses."
    NOT_UNICODE "note-unicode" "some letters were lost, as the file is not Unicode. Save it as UTF-8."
    CUT_OFF "note-cut" "the table is cut off here, so it ends with the last whole row."
    WORKED_OUT "note-velocity" "The table has only positions, so the velocities were worked out from them."
    SPARSE "note-sparse" "the rows are far apart here, so the path between them is rough."
    OWN_MOON "note-moon" "{}’s mass was taken out of {}’s. Beyond its table it slowly leaves its true path, as that planet’s flattening is not simulated."
    STEADY_PLUTO "note-pluto" "Pluto’s swing about Charon was taken out of its velocity."
}
