//! What a sheet leaves unsaid. The user is told of each guess.

use super::layout::Layout;
use super::orbit::{ELEMENTS, axis_of};
use super::row::{Row, TOLERANCE};
use crate::runtime::Result;
use crate::scenes::orbits::format::import::cells::Cells;
use crate::scenes::orbits::format::import::columns::Column::{self, *};
use crate::scenes::orbits::format::import::contents::{Centre, Entry, Import};
use crate::scenes::orbits::format::import::faults::*;
use crate::scenes::orbits::format::import::units::Dimension;
use crate::scenes::orbits::model::names::english;
use crate::scenes::orbits::model::{Placement, solar};
use glam::DVec3;

/// A bare distance below this would lie inside the Sun in metres or kilometres, and so is in au.
const MOST_AU: f64 = 5e5;
/// Nothing that circles the Sun has this many au a day, or this few a year.
const MOST_AU_A_DAY: f64 = 0.3;
/// Dated bodies that all weigh less than this, and are all outside the Sun, are the Sun's.
const LIGHTEST_PLANET: f64 = 1e23;
const OUTSIDE_SUN: f64 = 1e9;
const AT_REST: Placement = Placement::State(DVec3::ZERO, DVec3::ZERO);

/// The number in the first of `columns` that has one, as it is written, and whether it lacks a unit.
fn written(row: Row, columns: &[Column]) -> Option<(f64, bool)> {
    let mut places = columns.iter().flat_map(|&column| row.layout.all(column));
    places.find_map(|place| {
        let number = row
            .layout
            .notation
            .read(0, "", place.cell(row.cells)?)
            .ok()?;
        (number != 0.0).then_some((number.abs(), place.is_bare()))
    })
}

/// Whether `row` has a mass and no orbit, as the star above its planets does.
pub fn is_star(row: Row) -> bool {
    let is_none = |cell: &str| cell.trim_matches(['0', '.', ',']).is_empty();
    !row.layout.has(X)
        && row.text(Mass).or(row.text(Gm)).is_some()
        && (Column::SIZES.iter())
            .all(|&column| row.layout.cell(row.cells, column).is_none_or(is_none))
}

/// JPL's Small-Body Database, astroquery and many a teacher write no units. Bodies about the Sun give
/// theirs away in the first row, or in the one below the Sun's.
pub fn assume_units(layout: &mut Layout, table: &[Cells]) {
    let top = Row {
        layout,
        cells: &table[0],
    };
    let is_sun = is_star(top) && top.text(Name).map(english) == Some(solar::SUN);
    let first = table.get(usize::from(is_sun)).unwrap_or(&table[0]);
    let row = Row {
        layout,
        cells: first,
    };
    let has_masses = layout.has(Mass) || layout.has(Gm);
    let is_about_sun = !layout.has(Orbits) && (!layout.has(X) || (layout.has(Date) && !has_masses));
    let distance = written(
        row,
        if layout.has(X) {
            &Column::STATE[..3]
        } else {
            &Column::SIZES[..3]
        },
    );
    let is_slow = written(row, &Column::STATE[3..]).is_some_and(|(speed, _)| speed < MOST_AU_A_DAY);
    if is_about_sun && distance.is_some_and(|(size, is_bare)| is_bare && size < MOST_AU) {
        for &column in Column::STATE[..3].iter().chain(&Column::SIZES[..3]) {
            layout.assume_unit(column, "au");
        }
        for &column in Column::STATE[3..].iter().filter(|_| is_slow) {
            layout.assume_unit(column, "au/d");
        }
        layout.assume_unit(Diameter, "km");
        layout.assume_unit(Gm, "km^3/s^2");
    }
    let row = Row {
        layout,
        cells: first,
    };
    let unit = match written(row, &[Period]) {
        // The Small-Body Database's `per`, which an open orbit lacks.
        _ if layout.title(Period) == "per" => Some("d"),
        Some((period, true)) if is_about_sun && !layout.has(X) => {
            let fits = |unit: &&str| {
                let period = period * Dimension::Duration.size_of(unit).unwrap_or(1.0);
                (0.5..2.0).contains(&weight_in_suns(row, period).unwrap_or(0.0))
            };
            ["yr", "d", "s"].into_iter().find(fits)
        }
        _ => None,
    };
    unit.inspect(|unit| layout.assume_unit(Period, unit));
}

/// The mass about which the axis in `row` has this `period`, as a part of the Sun's.
fn weight_in_suns(row: Row, period: f64) -> Option<f64> {
    let mu = solar::G * Centre::sun().in_sky()?.mass;
    let ratio = row.read(SemiMajorAxis).ok()??.value / axis_of(period, mu);
    Some(ratio * ratio * ratio).filter(|weight| (1e-30..1e30).contains(weight))
}

/// A table of planets or of moons without a date is a scene of its own. This adds what they circle.
pub fn add_star(layout: &Layout, table: &[Cells], import: &mut Import) -> Result<()> {
    let mut rows = table.iter().map(|cells| Row { layout, cells });
    let first = Row {
        layout,
        cells: &table[0],
    };
    if [X, Orbits, Date, PeriapsisDate]
        .iter()
        .any(|&column| layout.has(column))
    {
        return Ok(());
    }
    let has_planets = rows.any(|row| row.text(Name).and_then(solar::id_of).is_some());
    let sun = Centre::sun().in_sky().unwrap_or_default();
    let mut star = Entry::new(layout.line, Centre::Origin, AT_REST);
    let period = first.read(Period).ok().flatten();
    match period.and_then(|period| weight_in_suns(first, period.value)) {
        _ if is_star(first) => return Ok(()),
        _ if has_planets => {
            (star.name, star.mass, star.radius) = (solar::SUN.into(), sun.mass, sun.radius);
            import.is_solar = true;
            import.note(ADDED_SUN.of_file(&[]));
        }
        Some(weight) if (weight - 1.0).abs() > 3.0 * TOLERANCE => {
            star.mass = weight * sun.mass;
            import.note(ADDED_CENTRE.of_file(&[]));
        }
        _ => return Ok(()),
    }
    import.push(star)
}

/// Decides whether the bodies are a scene by themselves, or belong in the solar system.
pub fn settle(layout: &Layout, import: &mut Import) -> Result<()> {
    let entries = &import.entries;
    let has_masses = layout.has(Mass) || layout.has(Gm) || entries[0].mass != 0.0;
    let is_about_others = entries
        .iter()
        .any(|entry| matches!(entry.centre, Centre::Named(_)));
    let is_dated = entries.iter().all(|entry| entry.epoch.is_some());
    let is_small_body = |entry: &Entry| match entry.placement {
        Placement::State(at, _) => entry.mass < LIGHTEST_PLANET && at.length() > OUTSIDE_SUN,
        _ => false,
    };
    let lacks_sun =
        is_dated && (!has_masses || (!layout.has(G) && entries.iter().all(is_small_body)));
    let sun = entries
        .iter()
        .find(|entry| english(&entry.name) == solar::SUN);
    let has_orbits = entries
        .iter()
        .any(|entry| matches!(entry.placement, Placement::Elements(_)));
    import.needs_sky = is_about_others || lacks_sun;
    if !has_masses && !import.needs_sky {
        return Err(COLUMN.at(layout.line, &[Mass.name(false)]));
    }
    let is_one_moment = !import.needs_sky || sun.is_some_and(|sun| sun.placement != AT_REST);
    if let Some(other) = entries
        .iter()
        .find(|entry| is_one_moment && entry.epoch != entries[0].epoch)
    {
        return Err(DATES.at(other.line, &[]));
    }
    let is_from_sun = lacks_sun && sun.is_none() && layout.has(X) && !layout.has(Orbits);
    let has_two_sizes = Column::SIZES[..3]
        .iter()
        .filter(|&&column| layout.has(column))
        .count()
        > 1;
    let unlisted = (ELEMENTS.iter().skip(has_two_sizes.into()))
        .filter(|columns| has_orbits && !columns.iter().any(|&column| layout.has(column)));
    let unlisted = Vec::from_iter(unlisted.map(|columns| columns[0].name(false))).join(", ");
    for (is_so, note) in [
        (import.g.is_none() && !layout.has_units, ASSUMED_SI),
        (is_from_sun, ASSUMED_SUN),
        (import.needs_sky && !is_dated, ASSUMED_NOW),
    ] {
        import.notes.extend(is_so.then(|| note.of_file(&[])));
    }
    (import.notes).extend((!unlisted.is_empty()).then(|| ASSUMED_ZERO.of_file(&[&unlisted])));
    import.g = import.g.or(layout.has_units.then_some(solar::G));
    if is_from_sun {
        let sun = Centre::sun();
        (import.entries.iter_mut()).for_each(|entry| entry.centre = sun.clone());
    }
    if (import.entries.iter()).all(|entry| matches!(entry.centre, Centre::Named(_))) {
        import.gather_tables();
    }
    Ok(())
}
