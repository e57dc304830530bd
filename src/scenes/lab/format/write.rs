//! Writes the document that `read` opens.

use glam::DVec2;

use super::keys;
use crate::physics::Body;
use crate::physics::mechanics::Load;
use crate::runtime::document::{Record, Value};
use crate::runtime::run::Run;
use crate::runtime::{Purpose, Table};
use crate::scenes::lab::model::{Label, Labels, Laws, PlayArea, Timing, Units, World, point};
use crate::scenes::lab::view::Display;

/// The keys of `world`, which is a moment of `run`.
pub fn write(world: &World, run: &Run<World>, purpose: Purpose) -> Record {
    let (notes, view, units, books) = (run.notes(), run.view, world.units(), world.books());
    let energy = Record::of_numbers(keys::BOOKS, &[books.initial, books.added, books.lost]);
    let ends = |[a, b]: [DVec2; 2]| Record::of_numbers(keys::RULER, &[a.x, a.y, b.x, b.y]);
    let selected = view.selected.filter(|&id| world.balls().get(id).is_some());
    Record::default()
        .unless("basedOn", notes.origin.name, "")
        .unless("units", units.name, Units::PIXELS.name)
        .and(write_area(world.area(), purpose))
        .and(notes.timing.write(Some(Timing::usual(())), ()))
        .and(view.display.write(Some(Display::usual(units)), units))
        .with("rulerEnds", view.ruler_ends.map(ends))
        .with(
            "stretchEnds",
            view.stretch_ends
                .map(|ends| Record::of_numbers(&keys::STRETCH, &ends)),
        )
        .with("selected", selected)
        .unless("frame", world.frame(), 0.0)
        .with("energy", (world.frame() > 0.0).then_some(energy))
        .and(write_balls(world, &notes.labels, purpose))
        .and(world.parts().write(false))
}

/// The labels of the balls that are only there at other moments than `world`.
pub fn write_absent(world: &World, labels: &Labels) -> Record {
    let entry = |(id, label)| Record::default().with("id", id).and(write_label(label));
    let absent: Value = labels.absent_from(world.balls()).map(entry).collect();
    Record::default().unless("absent", absent, Value::List(Vec::new()))
}

/// With every law, so that those which a reader has pinned do not change the scene. A link has only
/// room for the two that pages often pin, and for those that are unusual.
pub(super) fn write_area(area: PlayArea, purpose: Purpose) -> Record {
    let assumed = (purpose == Purpose::Link).then(|| Laws {
        gravity: f64::NAN,
        restitution: f64::NAN,
        ..Laws::usual(area.units)
    });
    Record::default()
        .with("box", Record::default().with_vector(keys::SIDES, area.size))
        .and(area.laws.write(assumed, area.units))
}

/// In a link, the plain balls of a playground are rows of numbers.
fn write_balls(world: &World, labels: &Labels, purpose: Purpose) -> Record {
    let (balls, is_si) = (world.balls(), world.units().is_si);
    let is_plain = |(index, &id): (usize, &u32)| id as usize == index && labels.get(id).is_none();
    if purpose == Purpose::Link && !is_si && balls.ids().iter().enumerate().all(is_plain) {
        let row = |(_, body): (u32, Body)| -> Value {
            body.to_row().into_iter().take(keys::ROW.len()).collect()
        };
        return Record::default().with("rows", balls.off_track().map(row).collect::<Value>());
    }
    let mut next_id = 0;
    let bodies = balls.off_track().map(|(id, body)| {
        Record::default()
            .unless("id", id, std::mem::replace(&mut next_id, id + 1))
            .and(labels.get(id).map(write_label).unwrap_or_default())
            .with("mass", body.mass)
            .with("radius", is_si.then_some(body.radius))
            .with_vector(["x", "y"], body.position)
            .unless("vx", body.velocity.x, 0.0)
            .unless("vy", body.velocity.y, 0.0)
            .and(write_load(world.load(id)))
    });
    Record::default().with("bodies", bodies.collect::<Value>())
}

/// The keys of a ball that has `load`.
fn write_load(Load { push, drag }: Load) -> Record {
    (Record::default().with("push", (push != DVec2::ZERO).then(|| point(push))))
        .unless("drag", drag, 0.0)
}

fn write_label(label: &Label) -> Record {
    Record::default()
        .with("name", (!label.name.is_empty()).then_some(&label.name))
        .with("colour", label.colour.as_ref())
        .unless("graphed", !label.is_hidden, true)
}
