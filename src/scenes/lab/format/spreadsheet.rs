//! The measurements as CSV.

use crate::runtime::{Csv, Result, Strings, joined};
use crate::scenes::lab::model::{MAX_MEASURED, Measurements, Quantity, Row};

/// For people, numbers are cut to this many figures, and to no more decimals than that.
const FIGURES: f64 = 12.0;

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
    for quantity in Quantity::TOTALS {
        heading("", quantity.name, units.symbol(quantity.dimension));
    }
    for &id in &ids {
        let label = run.notes().labels.get_or_blank(id);
        let name = label.name.get(language.unwrap_or(strings.language()));
        for quantity in Quantity::OF_A_BALL {
            heading(name, quantity.name, units.symbol(quantity.dimension));
        }
    }
    csv.end_row();
    for row in measurements.all() {
        for value in cells(&row, &ids) {
            csv.number(if is_for_people { tidy(value) } else { value });
        }
        csv.end_row();
    }
    Ok(csv.finish())
}

/// The first of the balls that were measured at any moment, in order.
fn measured_ids(measurements: Measurements) -> Vec<u32> {
    let mut ids = Vec::new();
    for row in measurements.all() {
        for (id, _) in &row.samples {
            if let Err(place) = ids.binary_search(id) {
                ids.insert(place, *id);
                ids.truncate(MAX_MEASURED);
            }
        }
    }
    ids
}

/// A ball that was not there gets empty cells.
fn cells(row: &Row, ids: &[u32]) -> impl Iterator<Item = f64> {
    let totals = (Quantity::TOTALS.iter()).map(|quantity| (quantity.of)(&row.reading));
    let balls = ids.iter().map(|&id| row.sample(id)).flat_map(|sample| {
        let quantities = Quantity::OF_A_BALL.iter();
        quantities.map(move |quantity| sample.as_ref().map_or(f64::NAN, quantity.of))
    });
    ([row.frame, row.seconds()].into_iter())
        .chain(totals)
        .chain(balls)
}

/// 36000 for 35999.99999999999, and 0 for 1e-15.
fn tidy(value: f64) -> f64 {
    let whole_figures = libm::log10(value.abs()).ceil().clamp(0.0, FIGURES);
    let scale = libm::exp10(FIGURES - whole_figures);
    (value * scale).round() / scale
}
