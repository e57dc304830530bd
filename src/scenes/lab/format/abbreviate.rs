use super::read::read;
use super::write::write_area;
use crate::runtime::Purpose;
use crate::runtime::document::{Field, Record, Value};
use crate::runtime::run::{Model, Run};
use crate::scenes::lab::model::World;
use crate::scenes::lab::settings::Pins;

/// The name of the preset or lesson of `run`, with the box and the laws, if that opens as `start`.
pub fn abbreviate(start: &World, run: &Run<World>) -> Option<Record> {
    let notes = Some(run.notes()).filter(|_| start.frame() == 0.0)?;
    let short = Record::default()
        .with("preset", notes.origin.name)
        .with(
            "seed",
            (!start.units().is_si).then_some(notes.origin.layout),
        )
        .and(write_area(start.area(), Purpose::Link));
    let document = Value::from(short.clone());
    let stock = read(
        &Field::root(&document).fields(&[]).ok()?,
        &Pins::default(),
        0,
    )
    .ok()?;
    let has_its_label = |&id: &u32| stock.notes.labels.get(id) == notes.labels.get(id);
    let ids = start.balls().ids().iter();
    // The moment shown brings the labels of its own balls.
    let mut absent = ids.filter(|&&id| run.model().balls().get(id).is_none());
    (stock.model.arrives_at(start) && absent.all(has_its_label)).then_some(short)
}
