//! The bodies as CSV.

use super::import::{Column, heading, julian_day};
use crate::runtime::{Csv, Result};
use crate::scenes::orbits::model::{NamedWorld, row_of};
use crate::view::{Colour, CssColour};

/// A row for each body, with every digit and all that it takes to open them again. For a
/// spreadsheet set to a `language`, the header is in that language and has units.
pub fn csv(world: NamedWorld, language: Option<&str>) -> Result<String> {
    use Column::*;
    let mut csv = Csv::new(language.unwrap_or("en"))?;
    let system = world.system();
    let day = world.scales().is_dated.then(|| julian_day(system.time()));
    let columns = [Name, X, Y, Vx, Vy, Mass, Radius, Z, Vz, Colour, G];
    for column in columns.into_iter().chain(day.map(|_| Date)) {
        let are_units = language.is_some() && world.is_si();
        csv.text(&heading(column, language == Some("nl"), are_units));
    }
    csv.end_row();
    for body in system.landed() {
        let label = world.label(body.id);
        csv.text(&label.name);
        let numbers = row_of(&body)
            .into_iter()
            .chain([body.position.z, body.velocity.z]);
        numbers.for_each(|number| csv.number(number));
        csv.text(CssColour::from(self::Colour::rgb(label.colour)).text());
        [system.g()]
            .into_iter()
            .chain(day)
            .for_each(|number| csv.number(number));
        csv.end_row();
    }
    Ok(csv.finish())
}
