//! From a document to its keys.

use super::checked::Document;
use crate::physics::orbital::{Gravity, Particle};
use crate::runtime::document::{Record, Value};
use crate::scenes::orbits::model::arrivals::{Arrivals, Newcomer};
use crate::scenes::orbits::model::label::Label;
use crate::scenes::orbits::model::presets::preset;
use crate::scenes::orbits::model::scales::Scales;
use crate::scenes::orbits::model::world::World;
use crate::scenes::orbits::view::study::Study;
use crate::view::{Colour, CssColour};
use glam::DVec3;
use std::collections::HashSet;

impl Document {
    pub(crate) fn write(&self) -> Record {
        if let Some(source) = &self.source {
            return Record::clone(source);
        }
        let (world, camera) = (&self.world, self.camera);
        let (system, scales) = (world.system(), world.scales());
        let usual_offset = camera.follows.map_or(scales.centre, |_| DVec3::ZERO);
        let scale_keys = point(scales.centre)
            .with("radius", scales.view_radius)
            .with("warp", scales.warp)
            .with("mass", scales.mass);
        let inherited = (self.is_brief.then(|| preset(self.based_on).ok()).flatten())
            .filter(|preset| preset.gravity == *system.gravity() && Scales::of(preset) == *scales);
        let basis = match inherited {
            Some(_) => Record::default().with("inherit", true),
            None => law(system.gravity())
                .unless("dated", scales.is_dated, false)
                .with("scales", scale_keys),
        };
        Record::default()
            .unless("title", self.title.as_str(), "")
            .unless("question", self.question.as_str(), "")
            .unless("basedOn", self.based_on, "")
            .and(basis)
            .unless("time", system.time(), 0.0)
            .with("goTo", self.destination)
            .unless("warp", world.warp(), scales.warp)
            .with("follow", camera.follows)
            .with(
                "centre",
                (camera.offset != usual_offset).then(|| point(camera.offset)),
            )
            .unless("viewRadius", camera.radius, scales.view_radius)
            .unless("tilt", camera.tilt.tilt, 0.0)
            .unless("turn", camera.tilt.turn, 0.0)
            .and(study(&camera.study))
            .with(
                "bodies",
                bodies(
                    world,
                    self.arrivals.as_ref().map_or(&[], Arrivals::newcomers),
                    inherited.as_ref().map_or(&[], |preset| &preset.bodies),
                ),
            )
    }
}

fn study(study: &Study) -> Record {
    let usual = Study::default();
    let shown =
        (study.overlays != usual.overlays).then(|| study.overlays.names().collect::<Value>());
    let frame = match study.frame.ids() {
        [] => Value::Null,
        [id] => (*id).into(),
        pair => pair.iter().copied().collect(),
    };
    Record::default()
        .with("select", study.selected)
        .with("show", shown)
        .unless("sectors", u32::from(study.sectors), usual.sectors.into())
        .with("frame", frame)
}

fn law(gravity: &Gravity) -> Record {
    let of = |body: u32| Record::default().with("body", body);
    let oblateness = gravity.oblateness.map(|law| {
        (of(law.body).with("j2", law.j2).with("radius", law.radius)).with("pole", point(law.pole))
    });
    Record::default()
        .with("G", gravity.g)
        .with(
            "relativity",
            gravity.relativity.map(|law| of(law.body).with("c", law.c)),
        )
        .with("oblateness", oblateness)
}

/// Newcomers are written as they were given, and set out again when this is opened.
fn bodies(world: &World, newcomers: &[Newcomer], inherited: &[(Particle, Label)]) -> Value {
    let mut next_id = 0;
    let mut keys = |id: u32, label: &Label, mass: f64, radius: f64, placement: Record| {
        let is_own_colour = label.colour != Label::new(&label.name, id as usize).colour;
        let colour = is_own_colour.then(|| CssColour::from(Colour::rgb(label.colour)));
        let usual = inherited.get(id as usize);
        Record::default()
            .unless("id", id, std::mem::replace(&mut next_id, id + 1))
            .unless(
                "name",
                label.name.as_str(),
                usual.map_or("", |(_, label)| &label.name),
            )
            .unless("mass", Some(mass), usual.map(|(body, _)| body.mass))
            .unless("radius", radius, usual.map_or(0.0, |(body, _)| body.radius))
            .and(placement)
            .with("colour", colour.as_ref())
    };
    let centres: HashSet<_> = newcomers.iter().filter_map(|new| new.centre).collect();
    let replaced: HashSet<_> = newcomers.iter().filter_map(|new| new.replaces).collect();
    let mut bodies = Vec::new();
    for body in world.system().particles() {
        if centres.contains(&body.id) || !replaced.contains(&body.id) {
            let state = point(body.position).and(vector(["vx", "vy", "vz"], body.velocity));
            bodies.push(keys(
                body.id,
                world.label(body.id),
                body.mass,
                body.radius,
                state,
            ));
        }
    }
    for new in newcomers {
        let placement = (new.placement.keys().with("orbits", new.centre)).with("epoch", new.epoch);
        bodies.push(keys(new.id, &new.label, new.mass, new.radius, placement));
    }
    bodies.into_iter().collect()
}

fn point(point: DVec3) -> Record {
    vector(["x", "y", "z"], point)
}

/// A flat scene is written without its third key. Adding zero turns -0 into 0.
fn vector([x, y, z]: [&'static str; 3], vector: DVec3) -> Record {
    (Record::default().with_vector([x, y], vector.truncate() + 0.0)).unless(z, vector.z, 0.0)
}
