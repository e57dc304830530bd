//! The Toy's document: orbs in a frame.

use crate::runtime::document::{Field, Fields, MAX_NAME, Record, Value, Words};
use crate::runtime::run::Document;
use crate::runtime::{Result, SEED, Screen, Table};
use crate::scenes::toy::model::{
    COORDINATE, GRAVITY, Layout, Look, MASS, MAX_ORBS, Notes, Preset, Role, SIDE, Settings, Space,
    World,
};
use glam::DVec2;

/// Besides those of the settings.
pub const KEYS: &[&str] = &["width", "height", "preset", "seed", "basedOn", "bodies"];
const BODY_KEYS: &[&str] = &[
    "name", "x", "y", "vx", "vy", "mass", "fixed", "planet", "orbits", "colour",
];

/// That of an orb launched by a click.
const USUAL_MASS: f64 = 30.0;

/// The `settings` stay as they are where it is silent.
pub fn read(fields: &Fields, settings: Settings) -> Result<Document<Space>> {
    let size = fields.vector(["width", "height"], SIDE, Screen::default().size)?;
    let preset = |key| Ok(fields.choice(key, &Preset::NAMES)?.map(Preset::numbered));
    let mut world = World::new(size);
    if let Some(preset) = preset("preset")? {
        let layout = Layout {
            preset,
            seed: fields.whole("seed", SEED)?.unwrap_or(0),
            is_literal: fields.flag("literalPresets")? == Some(true),
            size,
        };
        world = layout.world();
    }
    let room = MAX_ORBS.max as usize - world.orbs.len();
    fields.each("bodies", room, |body| add_orb(&mut world, body))?;
    let notes = Notes {
        settings: settings.read(fields, ())?,
        based_on: preset("basedOn")?.or(preset("preset")?),
    };
    Ok(Document::new(Space::framed(world), notes, ()))
}

pub fn write(space: &Space, notes: &Notes) -> Record {
    let bodies = space.world().orbs.iter().map(|orb| {
        Record::default()
            .with("name", Some(&orb.look.name).filter(|name| !name.is_empty()))
            .with_vector(["x", "y"], orb.body.position - space.origin())
            .unless("vx", orb.body.velocity.x, 0.0)
            .unless("vy", orb.body.velocity.y, 0.0)
            .with("mass", orb.body.mass)
            .unless("fixed", orb.role == Role::Fixed, false)
            .unless("planet", orb.role == Role::Planet, false)
            .with("colour", orb.look.colour.as_ref())
    });
    Record::default()
        .with("basedOn", notes.based_on.map(Preset::name))
        .with_vector(["width", "height"], space.bounds().frame)
        .and(notes.settings.write(Some(Settings::default()), ()))
        .with("bodies", bodies.collect::<Value>())
}

fn add_orb(world: &mut World, body: &Field) -> Result<()> {
    let body = body.fields(BODY_KEYS)?;
    let position = body.vector(["x", "y"], COORDINATE, world.centre)?;
    let mut velocity = body.vector(["vx", "vy"], COORDINATE, DVec2::ZERO)?;
    let mass = body.number("mass", MASS)?.unwrap_or(USUAL_MASS);
    let role = match (body.flag("fixed")?, body.flag("planet")?) {
        (Some(true), _) => Role::Fixed,
        (_, Some(true)) => Role::Planet,
        _ => Role::Free,
    };
    if let Some(primary) = body.get("orbits") {
        velocity += circular_velocity(world, &primary, position, mass)?;
    }
    let name = body.get("name").map(|name| Words::read(&name, MAX_NAME));
    let look = Look {
        name: name.transpose()?.unwrap_or_default(),
        colour: body.colour("colour")?,
    };
    world.add(position, velocity, mass, role, world.centre).look = look;
    Ok(())
}

/// What takes an orb clockwise round the one that `primary` names, under the softened law.
fn circular_velocity(world: &World, primary: &Field, position: DVec2, mass: f64) -> Result<DVec2> {
    let name = primary.text()?;
    let named = world
        .orbs
        .iter()
        .find(|orb| orb.look.name.all().any(|own| own == name));
    let cause = ["must be the name of a body listed before it"];
    let primary = named.ok_or_else(|| primary.refuse("document-body", &cause))?;
    let own_mass = if primary.role == Role::Fixed {
        0.0
    } else {
        mass
    };
    let outward = position - primary.body.position;
    let acceleration = GRAVITY.pull(outward).length() * (primary.body.mass + own_mass);
    let speed = (acceleration * outward.length()).sqrt();
    Ok(primary.body.velocity + outward.perp().normalize_or_zero() * speed)
}
