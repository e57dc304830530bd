//! Reads JPL Horizons' tables of vectors and of osculating elements, as text or as CSV. Each table
//! gives one body, with all its rows.

use super::cells::{Cells, cells, rows};
use super::contents::{Entry, Import, put_in_order};
use super::epochs::{from_universal, readings, time_of_julian_day};
use super::faults::*;
use super::horizons_header::{Header, PLUTO_ID};
use super::lines::{line_of, lines, opening};
use super::numerals::{Notation, is_number};
use super::velocities;
use crate::limits;
use crate::physics::orbital::{Elements, Phase, Row};
use crate::runtime::{Limits, Result};
use crate::scenes::orbits::model::{DATE_LIMITS, Placement, solar};
use csv::StringRecord;
use glam::DVec3;

const START: &str = "$$SOE";
const END: &str = "$$EOE";
const VECTOR: [&str; 6] = ["X", "Y", "Z", "VX", "VY", "VZ"];
const ELEMENTS: [&str; 6] = ["QR", "EC", "IN", "OM", "W", "TA"];
const DELTA_T: &str = "delta-T";
/// A spacecraft's history fills a good part of this many bytes above its table.
const LONGEST_PREAMBLE: usize = 200_000;
/// Horizons writes a Julian day with this many characters.
const WHOLE_DAY: usize = "2451545.000000000".len();
const ANY: Limits = limits!(-1e20, 1e20);

/// Whether `text` is an answer from Horizons, with a table or not.
pub fn is_in(text: &str) -> bool {
    let marks = [
        START,
        "JPL/HORIZONS",
        "JPL Horizons API",
        "Target body name",
    ];
    let opening = opening(text, LONGEST_PREAMBLE);
    marks.iter().any(|mark| opening.contains(mark))
}

pub fn read(file: &str) -> Result<Import> {
    let mut import = Import::of_sky();
    let (mut rest, mut line) = (file, 0);
    while let Some((text, below)) = rest.split_once(START) {
        let (table, after) = below.split_once(END).unwrap_or_else(|| {
            import.note(CUT_OFF.at(line + line_of(rest, &rest[rest.len()..]), &[]));
            // Its last line may have lost digits.
            (&below[..below.rfind('\n').unwrap_or(0)], "")
        });
        let header = Header::new(file, text)?;
        let entry = body(&header, table, line + line_of(rest, table), &mut import)?;
        import.push(entry)?;
        line += line_of(rest, &rest[rest.len() - after.len()..]) - 1;
        rest = after;
    }
    import.gather_tables();
    match import.entries.is_empty() {
        true => Err(NO_TABLE.of_file(&[])),
        false => Ok(import),
    }
}

/// The body of a `table` that starts on `line`. The notes on it go to `import`.
fn body(header: &Header, table: &str, line: usize, import: &mut Import) -> Result<Entry> {
    let (name, centre) = (header.name()?, header.centre()?);
    let (names, mut table) = split(header.column_names(), table, line);
    let columns = Columns::new(header, &names)?;
    let width = table.iter().map(|(_, cells)| cells.len()).max();
    let is_short = |(_, cells): &Cells| Some(cells.len()) < width;
    if import.notes.iter().any(|note| note.code == "note-cut") {
        table.pop_if(|last| is_short(last));
    }
    let mut rows = Vec::with_capacity(table.len());
    for row in &table {
        // With a value less, the others may have moved up.
        if let Some(name) = names.get(row.1.len()).filter(|_| is_short(row)) {
            return Err(ABSENT.at(row.0, &[if name.is_empty() { "X" } else { name }]));
        }
        rows.push(columns.read(row)?);
    }
    put_in_order(&mut rows);
    let line = table.first().ok_or_else(|| NO_TABLE.of_file(&[]))?.0;
    let [mass, radius] = header.mass_and_radius();
    let mu = solar::G * centre.in_sky().unwrap_or_default().mass;
    if columns.places[3].is_none() {
        let rough =
            velocities::work_out(&mut rows, mu).ok_or_else(|| NO_VELOCITY.of_file(&["VX"]))?;
        import.note(WORKED_OUT.of_file(&[]));
        (import.notes).extend(rough.first().map(|&index| SPARSE.at(table[index].0, &[])));
    } else if header.target_id() == Some(PLUTO_ID) {
        velocities::steady_pluto(&mut rows);
        import.note(STEADY_PLUTO.of_file(&[]));
    }
    let planet = header.planet();
    if let Some(planet) = planet {
        velocities::keep_period(&mut rows, mu);
        import.note(OWN_MOON.of_file(&[&name, planet]));
    }
    Ok(Entry {
        name,
        mass,
        radius,
        epoch: Some(rows[0].time),
        part_of: planet,
        rows,
        ..Entry::new(line, centre, Placement::State(DVec3::ZERO, DVec3::ZERO))
    })
}

/// The names of the columns and the rows, as CSV has them: a Julian day, a date, and the values.
fn split(names: &str, table: &str, line: usize) -> (Vec<String>, Vec<Cells>) {
    let (first_line, other_lines) = names.trim().split_once('\n').unwrap_or((names.trim(), ""));
    let mut names = vec![String::new(); 2];
    for delimiter in [b';', b'\t', b','] {
        let cells = cells(first_line, delimiter);
        if cells.iter().any(|cell| ["X", "EC"].contains(&cell.trim())) {
            // With uncertainties, Horizons leaves out the comma between the first two.
            let own = cells.iter().skip_while(|cell| !cell.contains("Date"));
            names.extend(own.skip(1).map(|cell| cell.trim().into()));
            return (names, rows(table, line, delimiter).collect());
        }
    }
    names.extend(table.contains("del_T=").then(|| DELTA_T.into()));
    names.extend(words(other_lines).map(String::from));
    let mut rows: Vec<Cells> = Vec::new();
    for (number, mut text) in lines(table) {
        let is_date = |(_, date): &(&str, &str)| date.contains("A.D.") || date.contains("B.C.");
        if let Some((day, date)) = text.split_once('=').filter(is_date) {
            let day = words(day).next().unwrap_or_default();
            rows.push((line + number - 1, StringRecord::from_iter([day, ""])));
            text = date.split_once("del_T").unwrap_or_default().1;
        }
        let is_label = |word: &&str| word.starts_with(|letter: char| letter.is_ascii_uppercase());
        if let Some((_, cells)) = rows.last_mut() {
            cells.extend(words(text).filter(|word| !is_label(word)));
        }
    }
    (names, rows)
}

/// Of the form without delimiters, in which a spreadsheet may yet have left some.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '=' | ',' | ';' | '"');
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// How the rows of one table are read.
struct Columns {
    names: [&'static str; 6],
    /// Where each of those stands. A table of positions lacks the last three.
    places: [Option<usize>; 6],
    /// Of length and of time.
    units: [f64; 2],
    /// If the rows hold elements, the GM that they are reckoned with.
    gm: Option<f64>,
    is_equatorial: bool,
    is_universal: bool,
    delta_t: Option<usize>,
}

impl Columns {
    fn new(header: &Header, listed: &[String]) -> Result<Self> {
        let place = |name: &str| listed.iter().position(|listed| listed == name);
        let gm = place("EC").map(|_| header.keplerian_gm()).transpose()?;
        let names = gm.map_or(VECTOR, |_| ELEMENTS);
        let is_whole = gm.is_some() || place("VX").is_some();
        let needed = &names[..if is_whole { 6 } else { 3 }];
        if needed.iter().any(|name| place(name).is_none()) {
            return Err(NO_HEADER.of_file(&[&needed.join(", ")]));
        }
        Ok(Self {
            names,
            places: names.map(place),
            units: header.units()?,
            gm,
            is_equatorial: header.is_equatorial()?,
            is_universal: header.column_names().contains("JDUT"),
            delta_t: place(DELTA_T),
        })
    }

    fn read(&self, row: &Cells) -> Result<Row> {
        let [length, duration] = self.units;
        let mut values = [0.0; 6];
        for (index, value) in values.iter_mut().enumerate() {
            let (limits, unit) = match (self.gm, index) {
                (None, 0..3) => (ANY, length),
                (None, _) => (ANY, length / duration),
                (_, 0) => (limits!(1e-3, 1e20), length),
                (_, 1) => (limits!(0, 1e9), 1.0),
                _ => (ANY, 1.0),
            };
            if let Some(place) = self.places[index] {
                *value = number(row, place, (self.names[index], limits), unit)?;
            }
        }
        let mut state = [&values[..3], &values[3..]].map(DVec3::from_slice);
        // Elements become a state here, as they hold only with the table's own GM.
        if let Some(gm) = self.gm {
            let elements = Elements {
                periapsis_distance: values[0],
                eccentricity: values[1],
                inclination: values[2],
                node: values[3],
                argument_of_periapsis: values[4],
                phase: Phase::TrueAnomaly(values[5]),
            };
            if !elements.is_placed() {
                return Err(NO_ORBIT.at(row.0, &["EC", "TA"]));
            }
            let conic = elements.to_conic(gm);
            state = [conic.offset, conic.velocity];
        }
        if self.is_equatorial {
            state = state.map(solar::from_equatorial);
        }
        Ok(Row {
            time: self.time(row)?,
            position: state[0],
            velocity: state[1],
        })
    }

    fn time(&self, row: &Cells) -> Result<f64> {
        let (line, [day, date]) = (row.0, [0, 1].map(|at| row.1.get(at).unwrap_or("").trim()));
        if !is_number(day) {
            return Err(DATE.at(line, &["JD", day]));
        }
        let time = time_of_julian_day(number(row, 0, ("JD", ANY), 1.0)?);
        let date = date.strip_prefix("A.D.").filter(|_| day.len() < WHOLE_DAY);
        let stated = date.and_then(|date| readings(date, true)[0]?.historical());
        if stated.is_some_and(|stated| (stated - time).abs() > 1.0) {
            return Err(ROUNDED.at(line, &[day]));
        }
        let time = match self.delta_t {
            _ if !self.is_universal => time,
            Some(place) => time + number(row, place, (DELTA_T, ANY), 1.0)?,
            None => from_universal(time),
        };
        (DATE_LIMITS.contains(time).then_some(time)).ok_or_else(|| DATE.at(line, &["JD", day]))
    }
}

fn number((line, cells): &Cells, place: usize, range: (&str, Limits), unit: f64) -> Result<f64> {
    let cell = cells
        .get(place)
        .ok_or_else(|| ABSENT.at(*line, &[range.0]))?;
    Notation::POINT.measure(*line, range, cell.trim(), unit)
}
