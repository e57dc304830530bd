//! From keys to a checked document.

use super::bodies::{ANY, AXES, BodyReader, SIZE, read_date, read_point, vector};
use super::checked::Document;
use super::view::read_camera;
use crate::limits;
use crate::physics::orbital::{Gravity, Oblateness, Particle, Relativity, find};
use crate::runtime::Result;
use crate::runtime::document::{Field, Fields, MAX_TITLE, Record};
use crate::scenes::orbits::model::arrivals::{Arrivals, Newcomer, Placement};
use crate::scenes::orbits::model::calendar::DATE_LIMITS;
use crate::scenes::orbits::model::presets::{PRESETS, origins, preset};
use crate::scenes::orbits::model::scales::{Scales, WARP_LIMITS};
use crate::scenes::orbits::model::setup::{G_LIMITS, MAX_BODIES, Setup, VIEW_LIMITS};
use crate::scenes::orbits::model::world::{TIME_LIMITS, World};
use glam::DVec3;
use std::rc::Rc;

#[rustfmt::skip]
pub const KEYS: &[&str] = &[
    "title", "preset", "basedOn", "inherit", "G", "relativity", "oblateness", "dated", "date",
    "time", "goTo", "warp", "follow", "centre", "viewRadius", "tilt", "turn",
    "question", "select", "show", "sectors", "frame", "scales", "bodies",
];
const MAX_QUESTION: usize = 500;

impl Document {
    /// `time_of` reads a date.
    pub(crate) fn read(fields: &Fields, time_of: impl Fn(&str) -> Result<f64>) -> Result<Self> {
        let named = |key| Ok(fields.choice(key, &PRESETS)?.map(|index| PRESETS[index]));
        let inherited = match fields.flag("inherit")? {
            Some(true) => Some(preset(PRESETS[fields.need("basedOn")?.choice(&PRESETS)?])?),
            _ => None,
        };
        let mut setup = match (named("preset")?, &inherited) {
            (Some(name), _) => preset(name)?,
            (None, Some(preset)) => Setup {
                bodies: Vec::new(),
                ..preset.clone()
            },
            (None, None) => Setup::new(fields.need("G")?.number(G_LIMITS)?),
        };
        let has_preset = !setup.bodies.is_empty();
        if !has_preset {
            fields.need("bodies")?;
        }
        // A dated preset is known at one time only, and has to go to any other.
        let travels = has_preset && setup.is_dated;
        let time = read_time(fields, &mut setup, time_of)?;
        let mut reader = BodyReader {
            labels: (setup
                .bodies
                .iter()
                .map(|(body, label)| (body.id, label.clone())))
            .collect(),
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

        let date = Some(time).filter(|&time| travels && time != 0.0);
        let carried = newcomers.iter().position(|body| body.epoch.is_some());
        let later = newcomers.split_off(date.map(|_| 0).or(carried).unwrap_or(newcomers.len()));
        place(fields, &mut setup, &newcomers)?;
        let scales = match fields.get("scales") {
            Some(scales) => read_scales(&scales, setup.is_dated)?,
            None => Scales {
                is_dated: setup.is_dated,
                ..Scales::of(inherited.as_ref().unwrap_or(&setup))
            },
        };
        let mut world = World::new(&setup, if travels { 0.0 } else { time }, scales);
        world.set_warp(fields.number("warp", WARP_LIMITS)?.unwrap_or(scales.warp))?;
        date.inspect(|&date| world.take_short_cut(date));
        let origins = origins();
        let based_on = fields.choice("basedOn", &origins)?;
        let is_unfinished = date.is_some() || !later.is_empty();
        let go_to = fields.number("goTo", TIME_LIMITS)?;
        if date.is_some() && go_to.is_some() {
            let cause = ["does not go with ", "date"];
            return Err(fields
                .refuse("goTo", "document-both", &cause)
                .with(cause[1]));
        }
        Ok(Self {
            title: fields.label("title", MAX_TITLE)?,
            question: fields.label("question", MAX_QUESTION)?,
            based_on: based_on
                .map(|index| origins[index])
                .or(named("preset")?)
                .unwrap_or(""),
            camera: read_camera(fields, &scales, &reader)?,
            destination: date.or(go_to),
            arrivals: Arrivals::of(later),
            source: is_unfinished.then(|| Rc::new(source(fields, time))),
            is_stock: fields.get("bodies").is_none(),
            is_brief: false,
            world,
        })
    }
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
    if date.is_some() && fields.get("time").is_some() {
        return Err(
            (fields.refuse("date", "document-both", &["does not go with time"])).with("time"),
        );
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
        let centre = newcomer.centre_among(&particles).unwrap_or_default();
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

/// The keys as they were written, with `now` pinned to the `time` that it was.
fn source(fields: &Fields, time: f64) -> Record {
    KEYS.iter()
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
