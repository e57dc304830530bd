//! Reads a spreadsheet: a header, then a row for each body, with its state or its elements.
//!
//! | File | Job |
//! |---|---|
//! | `header` | Finding the header and the rows |
//! | `layout` | The columns, their units, and the notes on them |
//! | `row`, `orbit` | The values in a row, and its elements |
//! | `guesses` | What a sheet leaves unsaid: its units, its centre, and whether it is a scene |

mod guesses;
mod header;
mod layout;
mod orbit;
mod row;

pub use header::Header;

use super::cells::Cells;
use super::columns::Column::{self, *};
use super::contents::{Centre, Entry, Import};
use super::faults::*;
use crate::runtime::Result;
use crate::runtime::document::css_colour;
use crate::scenes::orbits::model::names::english;
use crate::scenes::orbits::model::{Placement, solar};
use crate::view::kit::units::plain;
use glam::DVec3;
use header::is_quantity;
use layout::Layout;
use row::Row;
use std::collections::HashMap;

const SUMS: [&str; 6] = ["total", "totaal", "sum", "som", "average", "gemiddelde"];
const BARYCENTRE: [&str; 4] = ["barycentre", "barycenter", "ssb", "zwaartepunt"];

pub fn read(mut header: Header) -> Result<Import> {
    let (mut table, mut import) = (header.take_rows(), Import::default());
    let prose = Vec::from_iter(table.iter().filter(|row| !is_body(row)).map(|row| row.0));
    if let [line, ..] = prose[..] {
        import.note(TEXT_ROWS.at(line, &[&prose.len().to_string()]));
        table.retain(is_body);
    }
    let mut layout = Layout::new(header, &table)?;
    if table.is_empty() {
        return Err(NO_ROWS.at(layout.line, &[]));
    }
    guesses::assume_units(&mut layout, &table);
    guesses::add_star(&layout, &table, &mut import)?;
    let mut indices = HashMap::new();
    for cells in &table {
        if (cells.1.iter().skip(layout.width())).any(|cell| !cell.trim().is_empty()) {
            return Err(CELLS.at(cells.0, &[]));
        }
        let row = Row {
            layout: &layout,
            cells,
        };
        let g = row.read(G)?.map(|g| g.value).or(import.g);
        if import.g.is_some_and(|before| Some(before) != g)
            || (layout.has_units && g.is_some_and(|g| !solar::is_natural(g)))
        {
            return Err(CONSTANT.at(cells.0, &[]));
        }
        import.g = g;
        let entry = entry(row, &import, &indices)?;
        let name = english(&entry.name);
        if layout.has(Orbits) || name == "Earth" {
            indices.entry(name.into()).or_insert(import.entries.len());
        }
        import.push(entry)?;
    }
    guesses::settle(&layout, &mut import)?;
    import.notes.extend(layout.notes());
    Ok(import)
}

fn is_body((_, cells): &Cells) -> bool {
    let first = cells.iter().find(|cell| !cell.is_empty());
    let is_sum = |sum: &&str| sum.eq_ignore_ascii_case(first.unwrap_or_default().trim());
    cells.iter().any(is_quantity) && !SUMS.iter().any(is_sum)
}

/// `import` holds the rows above, and `indices` the first of each name.
fn entry(row: Row, import: &Import, indices: &HashMap<String, usize>) -> Result<Entry> {
    let (layout, line, g) = (row.layout, row.cells.0, import.g.unwrap_or(solar::G));
    let (name, cells) = (name_in(row), row.cells);
    let named = row
        .text(Orbits)
        .map(|name| match indices.get(english(name)) {
            Some(&index) => Centre::Entry(index),
            None if BARYCENTRE.contains(&plain(name).as_str()) => Centre::Origin,
            None => Centre::Named(name.into()),
        });
    let by_gm = row.read(Gm)?.map(|gm| gm.giving(gm.value / g));
    let mass = row.either(row.read(Mass)?, by_gm).map(|mass| mass.value);
    let half = row
        .read(Diameter)?
        .map(|width| width.giving(0.5 * width.value));
    let radius = row
        .either(row.read(Radius)?, half)
        .map_or(0.0, |radius| radius.value);
    let mut epoch = row.read(Date)?.map(|date| date.value);

    let has_state = Column::STATE
        .iter()
        .any(|&column| row.text(column).is_some());
    let is_star = import.entries.is_empty() && guesses::is_star(row);
    let centre =
        named.unwrap_or_else(
            || match import.entries.first().map(|first| first.placement) {
                _ if has_state || is_star => Centre::Origin,
                _ if english(name) == "Moon" && indices.contains_key("Earth") => {
                    Centre::Entry(indices["Earth"])
                }
                // Without a column for it, they orbit the first row if that is no orbit itself.
                Some(Placement::State(..)) => Centre::Entry(0),
                _ => Centre::sun(),
            },
        );
    let primary = match &centre {
        Centre::Origin => Some([0.0; 2]),
        Centre::Entry(index) => Some([import.entries[*index].mass, import.entries[*index].radius]),
        named => named.in_sky().map(|body| [body.mass, body.radius]),
    };
    let (placement, reach, columns) = if has_state || is_star {
        let [x, y, z, vx, vy, vz] = Column::STATE.map(|column| row.needed(column));
        let (position, velocity) = (DVec3::new(x?, y?, z?), DVec3::new(vx?, vy?, vz?));
        (
            Placement::State(position, velocity),
            position.length(),
            &Column::STATE[..],
        )
    } else if Column::SIZES
        .iter()
        .all(|&column| layout.cell(cells, column).is_none())
    {
        return Err(row.lacks(if layout.has(X) { &[X] } else { &Column::SIZES }));
    } else {
        let mu = primary.map(|[primary, _]| g * (primary + mass.unwrap_or(0.0)));
        if centre == Centre::Origin || mu.is_some_and(|mu| mu <= 0.0) {
            return Err(MASSLESS.at(line, &[]));
        }
        let orbit = orbit::read(row, mu, &mut epoch)?;
        // A comet may well fall into the Sun, but it does not stay there.
        let axis = Some(orbit.semi_major_axis()).filter(|&axis| axis > 0.0);
        (
            Placement::Elements(orbit),
            axis.unwrap_or(f64::INFINITY),
            &Column::SIZES[..],
        )
    };
    if centre != Centre::Origin && reach <= radius + primary.map_or(0.0, |[_, radius]| radius) {
        let column = columns.iter().find(|&&column| layout.has(column));
        return Err(INSIDE.at(line, &[layout.title(*column.unwrap_or(&X))]));
    }
    if epoch.is_none() && layout.has(Date) {
        return Err(row.lacks(&[Date]));
    }
    if mass.is_none() && centre == Centre::Origin && (layout.has(Mass) || layout.has(Gm)) {
        return Err(row.lacks(&[Mass, Gm]));
    }
    let colour = |cell| {
        let found = css_colour(cell).ok_or_else(|| COLOUR.at(line, &[cell]))?;
        Ok(found.colour().rgb)
    };
    Ok(Entry {
        name: name.into(),
        colour: row.text(Colour).map(colour).transpose()?,
        mass: mass.unwrap_or(0.0),
        radius,
        epoch,
        ..Entry::new(line, centre, placement)
    })
}

/// Without the apostrophe that keeps a spreadsheet from running it, or the brackets that JPL puts
/// round a designation.
fn name_in(row: Row<'_>) -> &str {
    let name = row.text(Name).unwrap_or_default();
    let formula = (name.strip_prefix('\''))
        .filter(|rest| rest.trim_start().starts_with(['=', '+', '-', '@']));
    let designation = (name
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')')))
    .filter(|inner| inner.starts_with(char::is_numeric) && !inner.contains(')'));
    formula.or(designation).unwrap_or(name)
}
