//! The measurements as CSV.

use crate::runtime::{Csv, Result, Strings, joined};
use crate::scenes::lab::model::{MAX_MEASURED, Measurements, Quantity};

/// For people, numbers are cut to twelve figures, and to no more decimals than that.
const SCALE: f64 = 1e12;

/// The time, the totals and each named ball, for up to ten minutes of the run. With a `language` it
/// is for a spreadsheet, with headings from `strings`. Without one it is for a program: the API's
/// names, and every digit.
pub fn csv(
    measurements: Measurements,
    language: Option<&str>,
    strings: &Strings,
) -> Result<String> {
    let mut csv = Csv::new(language.unwrap_or("en"))?;
    let (run, is_for_people) = (measurements.0, language.is_some());
    let (units, ids) = (run.model().units(), measured_ids(measurements));
    // A box of collisions has no use for the columns of forces and springs.
    let is_plain = run.model().is_plain();
    let totals: Vec<_> = (Quantity::TOTALS
        .iter()
        .chain(Quantity::OF_POTENTIAL.iter().filter(|_| !is_plain)))
    .collect();
    let of_a_ball = Quantity::OF_A_BALL
        .iter()
        .take_while(|own| !(is_plain && own.is_of_forces()));
    let of_a_ball = &Quantity::OF_A_BALL[..of_a_ball.count()];
    let mut heading = |ball: &str, name: &str, unit: &str| {
        let name = if is_for_people {
            strings.get(&joined(&["column.", name]), name)
        } else {
            name
        };
        let has_unit = !unit.is_empty() && (is_for_people || units.is_si);
        let unit = if has_unit {
            joined(&[" (", unit, ")"])
        } else {
            String::new()
        };
        csv.text(joined(&[ball, " ", name, &unit]).trim_start());
    };
    heading("", "frame", "");
    heading("", "seconds", "s");
    for quantity in &totals {
        heading("", quantity.name, units.symbol(quantity.dimension));
    }
    for &id in &ids {
        let label = run.notes().labels.get_or_blank(id);
        let name = label.name.get(language.unwrap_or(strings.language()));
        for quantity in of_a_ball {
            heading(name, quantity.name, units.symbol(quantity.dimension));
        }
    }
    csv.end_row();
    for row in measurements.all() {
        let mut cell = |value| csv.number(if is_for_people { tidy(value) } else { value });
        cell(row.frame);
        cell(row.seconds());
        totals
            .iter()
            .for_each(|total| cell((total.of)(&row.reading)));
        for &id in &ids {
            // A ball that was not there gets empty cells.
            let sample = row.sample(id);
            of_a_ball
                .iter()
                .for_each(|own| cell(sample.as_ref().map_or(f64::NAN, own.of)));
        }
        csv.end_row();
    }
    Ok(csv.finish())
}

/// The first of the balls that were measured at any moment, in order.
fn measured_ids(measurements: Measurements) -> Vec<u32> {
    let mut ids = Vec::new();
    for row in measurements.all() {
        for id in row.ids() {
            if let Err(place) = ids.binary_search(&id) {
                ids.insert(place, id);
                ids.truncate(MAX_MEASURED);
            }
        }
    }
    ids
}

/// 36000 for 35999.99999999999, and 0 for 1e-15.
fn tidy(value: f64) -> f64 {
    let (mut scale, mut bound) = (SCALE, 1.0);
    while value.abs() > bound && scale > 1.0 {
        (scale, bound) = (scale / 10.0, bound * 10.0);
    }
    (value * scale).round() / scale
}
