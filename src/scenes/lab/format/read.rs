//! Reads a document: balls in a box, its laws, and how they are shown. Anyone can write one.

use glam::DVec2;

use super::keys::{self, LESSONS, preset_names};
use crate::limits;
use crate::physics::Body;
use crate::physics::mechanics::Load;
use crate::runtime::document::{Field, Fields, MAX_NAME, Record, Value, Words};
use crate::runtime::run::Document;
use crate::runtime::{Brief, Error, Lesson, Limits, Result, SEED, Screen, Table};
use crate::scenes::lab::model::{
    Books, Cast, DRAG_FACTOR, Figures, Label, Labels, Laws, MAX_BALLS, Notes, Origin, PUSH,
    PlayArea, Preset, Units, World, needs_si, read_point,
};
use crate::scenes::lab::settings::Pins;
use crate::scenes::lab::view::{Display, View};

/// Far wider than what can be typed: a heavy ball can hit a light one much faster than it goes
/// itself, and without walls a ball falls for ever.
const VELOCITY: Limits = limits!(-1e12, 1e12);
const PLACE: Limits = limits!(-1e18, 1e18);
const ENERGY: Limits = limits!(-1e40, 1e40);
const FRAME: Limits = limits!(0, 1e15);
const SI_BOX: DVec2 = DVec2::new(6.0, 3.0);

/// What `fields` hold, less the brief. The `pins` hold where they are silent, and so does the `layout`.
pub fn read(fields: &Fields, pins: &Pins, layout: u32) -> Result<Document<World>> {
    let names = preset_names();
    let named = |key| Ok(fields.choice(key, &names)?.map(|index| names[index]));
    let (preset, seed) = (named("preset")?, fields.whole("seed", SEED)?);
    let mut document = match preset.and_then(|name| Lesson::named(LESSONS, name)) {
        Some(lesson) => begin_with_lesson(fields, read_lesson(lesson, pins, layout)?)?,
        None => begin_with_preset(fields, preset.and_then(Preset::named), seed, pins)?,
    };
    let (units, notes) = (document.model.units(), &mut document.notes);
    notes.origin.name = named("basedOn")?.or(preset).unwrap_or("");
    notes.origin.layout = seed.unwrap_or(layout);
    notes.timing = notes.timing.read(fields, ())?;
    let room = MAX_BALLS - document.model.bodies().len();
    fields.each("rows", room, |row| add_row(&mut document, row))?;
    let room = MAX_BALLS - document.model.bodies().len();
    fields.each("bodies", room, |body| add_ball(&mut document, body))?;
    document.view = View {
        display: document.view.display.read(fields, units)?,
        ruler_ends: fields.get("rulerEnds").map(read_ruler).transpose()?,
        stretch_ends: fields.get("stretchEnds").map(read_stretch).transpose()?,
        selected: fields.whole("selected", SEED)?.or(document.view.selected),
    };
    let (world, labels) = (&mut document.model, &document.notes.labels);
    let cast = Cast {
        area: world.area(),
        balls: world.balls(),
        labels,
    };
    world.set_parts(&world.parts().read(fields, Some(cast), true)?)?;
    let frame = fields.number("frame", FRAME)?.unwrap_or(0.0);
    // A later moment is as the solver left it.
    if frame == 0.0 {
        world.seat()?;
    }
    let books = read_books(fields, document.model.books())?;
    document.model = document.model.at_frame(frame, books);
    Ok(document)
}

/// What `lesson` starts with, under the `pins` if its balls leave room for those.
pub fn read_lesson(lesson: Lesson, pins: &Pins, layout: u32) -> Result<Document<World>> {
    let text = lesson.parsed()?;
    let root = Field::root(&text);
    let fields = root.fields(&[])?;
    let mut document = read(&fields, &Pins::default(), layout)?;
    document.brief = Brief::read(&fields, Brief::default())?;
    let area = document.model.area();
    let laws = pins.over(area.laws, area.units);
    let _ = document.model.set_area(PlayArea { laws, ..area });
    Ok(document)
}

/// The labels that [`write_absent`](super::write_absent) wrote.
pub fn read_absent(past: &Fields) -> Result<Labels> {
    let (mut labels, mut next_id) = (Labels::default(), 0);
    past.each("absent", usize::MAX, |entry| {
        let fields = entry.fields(keys::BODY)?;
        labels.set(fields.id(&mut next_id)?, read_label(&fields)?);
        Ok(())
    })?;
    Ok(labels)
}

fn begin_with_lesson(fields: &Fields, mut lesson: Document<World>) -> Result<Document<World>> {
    let usual = lesson.model.area();
    let area = read_area(
        fields,
        read_units(fields, Some(usual.units))?,
        usual.size,
        usual.laws,
    )?;
    (lesson.model.set_area(area))
        .map_err(|_| fields.refuse("preset", "document-room", &["does not fit in the box"]))?;
    Ok(lesson)
}

fn begin_with_preset(
    fields: &Fields,
    preset: Option<Preset>,
    seed: Option<u32>,
    pins: &Pins,
) -> Result<Document<World>> {
    let preset = preset.unwrap_or(Preset::EMPTY);
    let needs_pixels = preset.name != Preset::EMPTY.name;
    let units = read_units(fields, needs_pixels.then_some(Units::PIXELS))?;
    let (size, laws) = match units.is_si {
        true => (SI_BOX, Laws::usual(units)),
        false => (Screen::default().size, preset.laws()),
    };
    let area = read_area(fields, units, size, pins.over(laws, units))?;
    let origin = Origin {
        name: "",
        layout: 0,
        owns_box: true,
    };
    let world = preset.build(area, seed.unwrap_or(0));
    Ok(Document::new(world, Notes::new(origin), View::usual(units)))
}

/// The document's units, which must be those that its preset `needs`.
fn read_units(fields: &Fields, needs: Option<&'static Units>) -> Result<&'static Units> {
    let allowed = needs.as_ref().map_or(&Units::ALL[..], std::slice::from_ref);
    let names: Vec<_> = allowed.iter().map(|units| units.name).collect();
    Ok(allowed[fields.choice("units", &names)?.unwrap_or(0)])
}

fn read_area(fields: &Fields, units: &'static Units, size: DVec2, laws: Laws) -> Result<PlayArea> {
    let read_box =
        |sides: Field| (sides.fields(&keys::SIDES)?).vector(keys::SIDES, units.side, size);
    let size = fields.get("box").map_or(Ok(size), read_box)?;
    Ok(PlayArea::new(units, size, laws.read(fields, units)?))
}

fn read_ruler(field: Field) -> Result<[DVec2; 2]> {
    let ends = field.fields(keys::RULER)?;
    let end = |keys| ends.vector(keys, PLACE, DVec2::ZERO);
    Ok([end(["x1", "y1"])?, end(["x2", "y2"])?])
}

fn read_stretch(field: Field) -> Result<[f64; 2]> {
    let ends = (field.fields(&keys::STRETCH)?).vector(keys::STRETCH, FRAME, DVec2::ZERO)?;
    Ok(ends.into())
}

fn read_books(fields: &Fields, usual: Books) -> Result<Books> {
    let Some(energy) = fields.get("energy") else {
        return Ok(usual);
    };
    let energy = energy.fields(keys::BOOKS)?;
    Ok(Books {
        initial: energy.number("initial", ENERGY)?.unwrap_or(usual.initial),
        added: energy.number("added", ENERGY)?.unwrap_or(usual.added),
        lost: energy.number("lost", ENERGY)?.unwrap_or(usual.lost),
    })
}

fn add_row(document: &mut Document<World>, row: &Field) -> Result<()> {
    let mut numbers = Vec::new();
    row.each(keys::ROW.len(), &mut |item| {
        item.number(PLACE).map(|number| numbers.push(number))
    })?;
    let body: Value = Record::of_numbers(keys::ROW, &numbers).into();
    add_ball(document, &Field::root(&body)).map_err(|_| no_room(row))
}

fn add_ball(document: &mut Document<World>, field: &Field) -> Result<()> {
    let (fields, world) = (field.fields(keys::BODY)?, &mut document.model);
    let (area, balls) = (world.area(), world.balls());
    let mut body = read_body(&fields, &area)?;
    let push = fields
        .get("push")
        .map(|push| read_point(&push, PUSH, DVec2::ZERO));
    let load = Load {
        push: push.transpose()?.unwrap_or_default(),
        drag: fields.number("drag", DRAG_FACTOR)?.unwrap_or_default(),
    };
    if load != Load::default() && !area.units.is_si {
        return Err(needs_si());
    }
    if let Some(polar) = fields.get("speed").or(fields.get("angle")) {
        let figures = Figures::default().read(&fields, area.units)?;
        let cause = ["takes the place of \"vx\" and \"vy\""];
        let velocity = figures.over_velocity(DVec2::ZERO, area.units);
        body.velocity = velocity.map_err(|_| polar.refuse("document-polar", &cause))?;
        document.view.display.polar = true;
    }
    if area.laws.walls && body.position != area.nearest(body.position) {
        return Err(field.refuse("document-outside", &["lies outside the box"]));
    }
    if !balls.could_hold(&area, body.radius) {
        return Err(no_room(field));
    }
    let id = fields.id(&mut balls.next_id())?;
    document.notes.labels.set(id, read_label(&fields)?);
    world.place(id, body);
    world.load_last(load);
    Ok(())
}

fn read_body(fields: &Fields, area: &PlayArea) -> Result<Body> {
    let (units, usual) = (area.units, Display::usual(area.units));
    let (given, mass) = (
        fields.number("radius", units.radius)?,
        fields.number("mass", units.mass)?,
    );
    let (mass, radius) = if units.is_si {
        (
            mass.unwrap_or(usual.mass(units)),
            given.unwrap_or(usual.size),
        )
    } else {
        let by_radius = given.map(|radius| (radius * radius).min(units.mass.max));
        let mass = mass.or(by_radius).unwrap_or(usual.mass(units));
        (mass, mass.sqrt())
    };
    if given.is_some_and(|given| (given - radius).abs() > 0.5) {
        let cause = ["is the square root of the mass, unless \"units\" is \"si\""];
        return Err(fields.refuse("radius", "document-radius", &cause));
    }
    Ok(Body {
        position: fields.vector(["x", "y"], PLACE, area.size * 0.5)?,
        velocity: fields.vector(["vx", "vy"], VELOCITY, DVec2::ZERO)?,
        mass,
        radius,
    })
}

fn read_label(fields: &Fields) -> Result<Label> {
    let name = fields.get("name").map(|name| Words::read(&name, MAX_NAME));
    Ok(Label {
        name: name.transpose()?.unwrap_or_default(),
        colour: fields.colour("colour")?,
        is_hidden: fields.flag("graphed")? == Some(false),
    })
}

fn no_room(field: &Field) -> Error {
    field.refuse("document-room", &["does not fit in the box"])
}
