//! From keys to a checked document.

use super::bodies::{BodyReader, read_date, read_point};
use super::view::read_camera;
use crate::limits;
use crate::physics::orbital::{Gravity, Oblateness, Particle, Relativity, Tide, find};
use crate::runtime::document::{Field, Fields, Record};
use crate::runtime::run::Document;
use crate::runtime::{Result, Table};
use crate::scenes::orbits::model::body_keys::{ANY, AXES, SIZE, exclude, vector};
use crate::scenes::orbits::model::{
    Bodies, DATE_LIMITS, Ending, G_LIMITS, Goal, Journey, Labels, MAX_BODIES, Newcomer, Notes,
    Outset, PRESETS, Pace, Placement, Scales, Setup, TIME_LIMITS, VIEW_LIMITS, World,
    inherited_from, origins, preset, read_all,
};
use crate::scenes::orbits::view::{Camera, Gaze, Lens, Marks};
use glam::DVec3;

/// The keys that decide the world, besides its pace.
#[rustfmt::skip]
const WORLD_KEYS: &[&str] = &[
    "preset", "basedOn", "inherit", "G", "relativity", "oblateness", "tide", "dated", "date", "time",
    "goTo", "scales", "goal", "without", "bodies", "struck", "arriving",
];
/// Those of the property tables.
pub const PROPERTY_KEYS: [&[&str]; 4] = [Pace::KEYS, Lens::KEYS, Marks::KEYS, Gaze::KEYS];
const VIEW_KEYS: &[&str] = &[
    "follow", "centre", "select", "target", "card", "show", "frame", "observer",
];
/// A preset with no more bodies added than this is remembered by its keys, which keeps a link short.
const FEW_ADDED: usize = 100;
/// The usual warp for looking up. At the solar system's own, the sky would turn once a second.
const SKY_WARP: f64 = 60.0;

/// The top-level keys of a document.
pub fn keys() -> Vec<&'static str> {
    [WORLD_KEYS, VIEW_KEYS, &PROPERTY_KEYS.concat()].concat()
}

/// `setup` at time zero, in its first view.
pub fn document_of(setup: &Setup) -> Document<World> {
    let scales = Scales::of(setup);
    let notes = Notes {
        labels: labels_of(setup),
        ..Notes::default()
    };
    let world = World::new(
        Bodies::at(0.0, setup.gravity, setup.particles()),
        scales,
        Outset::default(),
    );
    Document::new(world, notes, Camera::home(&scales))
}

/// A checked document. `time_of` reads a date.
pub fn read(fields: &Fields, time_of: impl Fn(&str) -> Result<f64>) -> Result<Document<World>> {
    let (mut setup, inherited) = read_basis(fields)?;
    // A dated preset is known at one time only, and has to go to any other.
    let travels = !setup.bodies.is_empty() && setup.is_dated;
    let time = read_time(fields, &mut setup, time_of)?;
    let mut reader = BodyReader {
        labels: labels_of(&setup),
        next_id: setup.bodies.len() as u32,
        date: setup.is_dated.then_some(time),
        inherited: inherited.as_ref().map_or(&[], |preset| &preset.bodies),
    };
    let mut newcomers = Vec::new();
    fields.each("bodies", MAX_BODIES - setup.bodies.len(), |body| {
        newcomers.push(reader.read(body)?);
        Ok(())
    })?;
    setup.gravity = read_gravity(fields, setup.gravity, &reader)?;
    check_orbits(fields, &setup.gravity, &setup.particles(), &newcomers)?;
    let is_short = fields.get("preset").is_some() && newcomers.len() <= FEW_ADDED;

    let date = Some(time).filter(|&time| travels && time != 0.0);
    let carried = newcomers.iter().position(|body| body.epoch.is_some());
    let mut later = newcomers.split_off(date.map(|_| 0).or(carried).unwrap_or(newcomers.len()));
    place(fields, &mut setup, &newcomers)?;
    newcomers.extend(read_struck(fields, &mut reader)?);
    later.extend(read_arriving(fields, &mut reader)?);
    let scales = match fields.get("scales") {
        Some(scales) => read_scales(&scales, setup.is_dated)?,
        None => Scales {
            is_dated: setup.is_dated,
            ..Scales::of(inherited.as_ref().unwrap_or(&setup))
        },
    };
    let now = if travels { 0.0 } else { time };
    let goal = (fields.get("goal")).map(|goal| Goal::read(&goal, |body| reader.body(body)));
    let mut leaving = Vec::new();
    fields.each("without", MAX_BODIES, |body| {
        reader.earlier_body(body).map(|id| leaving.push(id))
    })?;
    let mut pace = Pace::usual(scales);
    if scales.is_dated && fields.flag("lookUp")? == Some(true) {
        pace.warp = SKY_WARP;
    }
    let outset = Outset {
        pace: Some(pace.read(fields, scales)?),
        goal: goal.transpose()?,
        journey: read_journey(fields, now, date, later)?,
        leaving,
        source: is_short.then(|| source(fields, time)),
    };
    let mut bodies = Bodies::at(now, setup.gravity, setup.particles());
    bodies.follow(&Vec::from_iter(
        newcomers.iter().filter_map(Newcomer::follower),
    ));
    let world = World::new(bodies, scales, outset);
    let camera = read_camera(fields, &world, &reader)?;
    let origins = origins();
    let based_on = (fields.choice("basedOn", &origins)?).or(fields.choice("preset", &origins)?);
    let notes = Notes {
        labels: reader.labels,
        based_on: based_on.map_or("", |index| origins[index]),
        tracked: camera.ids().collect(),
        ..Notes::default()
    };
    Ok(Document::new(world, notes, camera))
}

fn labels_of(setup: &Setup) -> Labels {
    let bodies = setup.bodies.iter();
    bodies
        .map(|(body, label)| (body.id, label.clone()))
        .collect()
}

/// What the document adds its bodies to, and the preset that they inherit from.
fn read_basis(fields: &Fields) -> Result<(Setup, Option<Setup>)> {
    let inherited = match fields.flag("inherit")? {
        Some(true) => {
            let origins = origins();
            Some(inherited_from(
                origins[fields.need("basedOn")?.choice(&origins)?],
            )?)
        }
        _ => None,
    };
    let setup = match (fields.choice("preset", &PRESETS)?, &inherited) {
        (Some(index), _) => return Ok((preset(PRESETS[index])?, inherited)),
        (None, Some(preset)) => Setup {
            bodies: Vec::new(),
            ..preset.clone()
        },
        (None, None) => Setup::new(fields.need("G")?.number(G_LIMITS)?),
    };
    fields.need("bodies")?;
    Ok((setup, inherited))
}

/// The bodies that have struck something, and whose tables bring them back.
fn read_struck(fields: &Fields, reader: &mut BodyReader) -> Result<Vec<Newcomer>> {
    let mut struck = read_all(fields, "struck")?;
    struck.retain(|body| reader.labels.find(body.id).is_none());
    let labels = struck.iter().map(|body| (body.id, body.label.clone()));
    reader.labels.extend(&Vec::from_iter(labels));
    Ok(struck)
}

/// The bodies that were on their way when the document was written.
fn read_arriving(fields: &Fields, reader: &mut BodyReader) -> Result<Vec<Newcomer>> {
    let arriving = read_all(fields, "arriving")?;
    for Newcomer { id, label, .. } in &arriving {
        if *id < reader.labels.next_id() || reader.labels.all().len() == MAX_BODIES {
            let cause = ["must have ids above those of the other bodies, and fit beside them"];
            return Err(fields.refuse("arriving", "document-id", &cause));
        }
        reader.labels.push(*id, label.clone());
    }
    Ok(arriving)
}

/// What is left to do for a scene at the time `now`: going to its `date`, and taking in `newcomers`.
fn read_journey(
    fields: &Fields,
    now: f64,
    date: Option<f64>,
    newcomers: Vec<Newcomer>,
) -> Result<Option<Journey>> {
    if date.is_some() {
        exclude(fields, &["goTo"], "date")?;
    }
    let to = date.or(fields.number("goTo", TIME_LIMITS)?);
    let has_work = to.is_some() || !newcomers.is_empty() || fields.get("without").is_some();
    Ok(has_work.then(|| Journey::new(now, to.unwrap_or(now), newcomers.into(), Ending::Opening)))
}

/// The time at which the document's own bodies are given. A date makes `setup` dated.
fn read_time(
    fields: &Fields,
    setup: &mut Setup,
    time_of: impl Fn(&str) -> Result<f64>,
) -> Result<f64> {
    let has_preset = !setup.bodies.is_empty();
    let travels = has_preset && setup.is_dated;
    let date = fields.get("date");
    if fields.get("time").is_some() {
        exclude(fields, &["date"], "time")?;
    }
    if let Some(date) = date.filter(|_| has_preset && !travels) {
        return Err(date.refuse(
            "document-undated",
            &["does not apply: this preset has no dates"],
        ));
    }
    setup.is_dated = fields
        .flag("dated")?
        .unwrap_or(setup.is_dated || date.is_some());
    match date {
        Some(date) => read_date(&date, time_of),
        None => Ok(
            (fields.number("time", if travels { DATE_LIMITS } else { TIME_LIMITS })?)
                .unwrap_or(0.0),
        ),
    }
}

fn read_gravity(fields: &Fields, mut gravity: Gravity, reader: &BodyReader) -> Result<Gravity> {
    gravity.g = fields.number("G", G_LIMITS)?.unwrap_or(gravity.g);
    if let Some(law) = fields.get("relativity") {
        let law = law.fields(&["body", "c"])?;
        gravity.relativity = Some(Relativity {
            body: reader.body(&law.need("body")?)?,
            c: law.need("c")?.number(limits!(1e-30, 1e30))?,
        });
    }
    if let Some(law) = fields.get("oblateness") {
        let law = law.fields(&["body", "j2", "radius", "pole"])?;
        let pole = law.get("pole").map(|pole| read_point(&pole)).transpose()?;
        // Normalising twice would change the last digit.
        let unit = |pole: DVec3| match (pole.length_squared() - 1.0).abs() < 1e-14 {
            true => pole,
            false => pole.normalize_or(DVec3::Z),
        };
        gravity.oblateness = Some(Oblateness {
            body: reader.body(&law.need("body")?)?,
            j2: law.need("j2")?.number(limits!(-1, 1))?,
            radius: law.need("radius")?.number(limits!(0, 1e30))?,
            pole: pole.map_or(DVec3::Z, unit),
        });
    }
    if let Some(law) = fields.get("tide") {
        let law = law.fields(&["body", "moon", "lead", "level"])?;
        gravity.tide = Some(Tide {
            body: reader.body(&law.need("body")?)?,
            moon: reader.body(&law.need("moon")?)?,
            lead: law.need("lead")?.number(limits!(-1, 1))?,
            level: (law.number("level", limits!(-1, 1))?).unwrap_or(0.0),
        });
    }
    Ok(gravity)
}

/// Refuses elements that give no orbit, which only shows once all masses and the law are known.
pub fn check_orbits(
    fields: &Fields,
    gravity: &Gravity,
    present: &[Particle],
    newcomers: &[Newcomer],
) -> Result<()> {
    let mass_of = |id: u32| match newcomers.binary_search_by_key(&id, |body| body.id) {
        Ok(index) => newcomers[index].mass,
        Err(_) => find(present, id).map_or(0.0, |body| body.mass),
    };
    let mut newcomers = newcomers.iter();
    fields.each("bodies", MAX_BODIES, |body| {
        let Some(Newcomer {
            centre: Some(centre),
            placement,
            mass,
            ..
        }) = newcomers.next()
        else {
            return Ok(());
        };
        let is_oblate = gravity.oblateness.is_some_and(|law| law.body == *centre);
        let refuse = |key, code, cause| Err(body.fields(&[])?.refuse(key, code, &[cause]));
        match placement {
            Placement::State(..) => Ok(()),
            _ if gravity.g * (mass_of(*centre) + mass) <= 0.0 => refuse(
                "orbits",
                "document-massless",
                "must be a body that attracts it",
            ),
            Placement::EquatorialElements(_) if !is_oblate => refuse(
                "plane",
                "document-equator",
                "needs a primary whose equator is known",
            ),
            _ => Ok(()),
        }
    })
}

/// Adds `newcomers` as they are. A system that is given wholly by elements is brought to rest.
fn place(fields: &Fields, setup: &mut Setup, newcomers: &[Newcomer]) -> Result<()> {
    let (mut particles, has_preset) = (setup.particles(), !setup.bodies.is_empty());
    for newcomer in newcomers {
        let centre = newcomer.centre_by(|id| find(&particles, id).copied());
        let centre = centre.unwrap_or_default();
        let particle = newcomer
            .relative_to(&centre, &setup.gravity)
            .placed_about(&centre);
        particles.push(particle);
        setup.bodies.push((particle, newcomer.label.clone()));
    }
    if let ([first, rest @ ..], false) = (newcomers, has_preset)
        && first.placement == Placement::State(DVec3::ZERO, DVec3::ZERO)
        && !rest.is_empty()
        && !rest
            .iter()
            .any(|body| matches!(body.placement, Placement::State(..)))
    {
        setup.bring_to_rest();
    }
    match setup
        .bodies
        .iter()
        .all(|(body, _)| Particle::is_sound(body))
    {
        true => Ok(()),
        false => Err(fields.refuse(
            "bodies",
            "document-far",
            &["holds numbers too large to compute with"],
        )),
    }
}

/// The keys of the world as they were written, with `now` pinned to the `time` that it was.
fn source(fields: &Fields, time: f64) -> Record {
    WORLD_KEYS
        .iter()
        .fold(Record::default(), |record, &key| match fields.get(key) {
            Some(date) if key == "date" && date.text() == Ok("now") => record.with(key, time),
            field => record.with(key, field.map(|field| field.value().clone())),
        })
}

fn read_scales(scales: &Field, is_dated: bool) -> Result<Scales> {
    let scales = scales.fields(&["x", "y", "z", "radius", "warp", "mass"])?;
    Ok(Scales {
        centre: vector(&scales, AXES, ANY)?,
        view_radius: scales.need("radius")?.number(VIEW_LIMITS)?,
        warp: scales.need("warp")?.number(limits!(1e-18, 1e18))?,
        mass: scales.need("mass")?.number(SIZE)?,
        is_dated,
    })
}
