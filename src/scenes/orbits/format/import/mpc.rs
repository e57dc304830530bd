//! Reads the Minor Planet Center's one-line orbits, as in MPCORB.DAT and CometEls.txt. They are
//! about the Sun, against the ecliptic of J2000.
//!
//! The formats have fixed columns, but lines that were pasted have often lost spaces. So the fields
//! are found by their order.

use super::contents::{Centre, Entry, Import};
use super::epochs::Day;
use super::faults::ORBIT_LINE;
use super::lines::{lines, offset_of};
use crate::physics::orbital::{Elements, Phase};
use crate::runtime::Result;
use crate::scenes::orbits::model::Placement;
use crate::scenes::orbits::model::solar::AU;

/// MPCORB.DAT starts with some forty lines of prose.
const MAX_PREAMBLE_LINES: usize = 100;
/// The mean motion at 1 au, in degrees a day.
const GAUSS_DEGREES: f64 = 0.985_607_668_6;
/// A semi-major axis that misses the mean motion by more than this part is not what was written.
const MOTION_TOLERANCE: f64 = 1e-3;
/// From the start of an asteroid's epoch to the start and the end of its readable name.
const NAME_COLUMNS: [usize; 2] = [146, 174];
/// A line with this many decimal numbers is meant as an orbit.
const ORBIT_NUMBERS: usize = 3;

/// A name, an epoch, and the elements then.
type Orbit<'a> = (&'a str, f64, Elements);

/// Whether `text` holds such lines, whole or not.
pub fn is_in(text: &str) -> bool {
    lines(text).take(MAX_PREAMBLE_LINES).any(|(_, line)| {
        let words = words(line);
        // A comma in its reference, at the end, does not make it a row of CSV.
        let is_comet = perihelion_at(&words).is_some() && !words[..4].concat().contains(',');
        decimals(&words) >= ORBIT_NUMBERS && (epoch_at(&words).is_some() || is_comet)
    })
}

pub fn read(text: &str) -> Result<Import> {
    let mut import = Import::of_sky();
    let sun = Centre::sun();
    for (number, line) in lines(text).filter(|(_, line)| !line.starts_with('#')) {
        let words = words(line);
        let Some((name, epoch, elements)) = asteroid(line, &words).or_else(|| comet(line, &words))
        else {
            let is_meant = decimals(&words) >= ORBIT_NUMBERS
                || epoch_at(&words).or(perihelion_at(&words)).is_some();
            match is_meant {
                true => return Err(ORBIT_LINE.at(number, &[line])),
                false => continue,
            }
        };
        import.push(Entry {
            name: name.into(),
            epoch: Some(epoch),
            ..Entry::new(number, sun.clone(), Placement::Elements(elements))
        })?;
    }
    Ok(import)
}

/// As many as any field that is read can be from the start.
fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().take(16).collect()
}

fn decimal(word: &str) -> Option<f64> {
    let is_plain = word.contains('.') && !word.contains(['e', 'E']);
    word.parse().ok().filter(|_| is_plain)
}

fn decimals(words: &[&str]) -> usize {
    words.iter().filter_map(|word| decimal(word)).count()
}

/// The first `N` of `words` as numbers.
fn numbers<const N: usize>(words: &[&str]) -> Option<[f64; N]> {
    let mut numbers = [0.0; N];
    for (number, word) in numbers.iter_mut().zip(words.get(..N)?) {
        *number = decimal(word).filter(|number| (0.0..1e7).contains(number))?;
    }
    Some(numbers)
}

fn time_of_day(year: i32, month: u8, day: f64) -> Option<f64> {
    Day { year, month, day }.historical()
}

/// `line` from `word` on.
fn from<'a>(line: &'a str, word: &str) -> &'a str {
    &line[offset_of(line, word)..]
}

/// The index and time of a packed date such as `K205V`, which follows the designation, H and G.
fn epoch_at(words: &[&str]) -> Option<(usize, f64)> {
    let unpacked = |word: &str| {
        let [century @ b'I'..=b'L', tens, units, month, day] = *word.as_bytes() else {
            return None;
        };
        let digit = |byte: u8, radix| char::from(byte).to_digit(radix);
        let year = 100 * digit(century, 36)? + 10 * digit(tens, 10)? + digit(units, 10)?;
        time_of_day(year as i32, digit(month, 13)? as u8, digit(day, 32)?.into())
    };
    (1..4).find_map(|index| Some((index, unpacked(words.get(index)?)?)))
}

/// The index and time of a comet's year, month and day, which follow its designation.
fn perihelion_at(words: &[&str]) -> Option<(usize, f64)> {
    let is_designation = words.first()?.contains(['C', 'P', 'D', 'X', 'A', 'I']);
    (1..3).filter(|_| is_designation).find_map(|index| {
        let [year, month, day] = words.get(index..index + 3)? else {
            return None;
        };
        let month = Some(month).filter(|month| month.len() == 2)?.parse().ok()?;
        Some((
            index,
            time_of_day(year.parse().ok()?, month, decimal(day)?)?,
        ))
    })
}

fn asteroid<'a>(line: &'a str, words: &[&'a str]) -> Option<Orbit<'a>> {
    let (at, epoch) = epoch_at(words)?;
    let [
        anomaly,
        periapsis,
        node,
        inclination,
        eccentricity,
        motion,
        axis,
    ] = numbers(&words[at + 1..])?;
    let is_whole = words[at + 7].split_once('.')?.1.len() >= 7 || words.len() > at + 8;
    let miss = GAUSS_DEGREES / (axis * axis.sqrt()) - motion;
    let is_sound = is_whole && eccentricity < 1.0 && miss.abs() < MOTION_TOLERANCE * motion + 1e-8;
    let elements = Elements {
        periapsis_distance: axis * AU * (1.0 - eccentricity),
        eccentricity,
        inclination,
        node,
        argument_of_periapsis: periapsis,
        phase: Phase::MeanAnomaly(anomaly),
    };
    is_sound.then(|| {
        (
            asteroid_name(from(line, words[at])).unwrap_or(words[0]),
            epoch,
            elements,
        )
    })
}

/// "Ceres" for `(1) Ceres`, or a designation such as "2024 YR4". `rest` starts at the epoch.
fn asteroid_name(rest: &str) -> Option<&str> {
    let is_last_seen = |word: &str| word.len() == 8 && word.parse::<u32>().is_ok();
    let name = match (rest.split_once(") "), rest.get(NAME_COLUMNS[0]..)) {
        (Some((_, name)), _) => name,
        (None, Some(name)) => name
            .get(..NAME_COLUMNS[1] - NAME_COLUMNS[0])
            .unwrap_or(name),
        (None, None) => {
            let (before, _) = rest
                .trim_end()
                .rsplit_once(' ')
                .filter(|(_, last)| is_last_seen(last))?;
            let year = before.split_whitespace().nth_back(1)?;
            from(before, year)
        }
    };
    let name = name.trim().split("  ").next()?;
    let undated = name.rsplit_once(' ').filter(|(_, last)| is_last_seen(last));
    Some(undated.map_or(name, |(name, _)| name)).filter(|name| !name.is_empty())
}

fn comet<'a>(line: &'a str, words: &[&'a str]) -> Option<Orbit<'a>> {
    let (at, perihelion) = perihelion_at(words)?;
    let [distance, eccentricity, periapsis, node, inclination] = numbers(&words[at + 3..])?;
    let rest = &words[at + 8..];
    // An orbit without an epoch is unperturbed, and fits best at its perihelion.
    let epoch = match rest.first()?.parse::<u32>() {
        Ok(date) => Day::of_digits(date.into()).historical()?,
        Err(_) => perihelion,
    };
    let name = from(line, rest.iter().find(|word| word.parse::<f64>().is_err())?);
    let end = ["  ", "\t", " MPC", " MPEC"]
        .into_iter()
        .filter_map(|gap| name.find(gap))
        .min();
    let elements = Elements {
        periapsis_distance: distance * AU,
        eccentricity,
        inclination,
        node,
        argument_of_periapsis: periapsis,
        phase: Phase::SincePeriapsis(epoch - perihelion),
    };
    (distance > 0.0).then(|| {
        (
            name[..end.unwrap_or(name.len())].trim_end(),
            epoch,
            elements,
        )
    })
}
