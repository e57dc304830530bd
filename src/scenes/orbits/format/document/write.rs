//! From a document to its keys.

use crate::physics::orbital::{Follower, Gravity, Particle, System};
use crate::runtime::document::{Record, Value};
use crate::runtime::{Purpose, Table};
use crate::scenes::orbits::model::body_keys::{AXES, SPEEDS};
use crate::scenes::orbits::model::{
    Journey, Label, Labels, Newcomer, Notes, Pace, Scales, World, inherited_from, write_all,
    write_ephemeris,
};
use crate::scenes::orbits::view::{Camera, Gaze, Lens, NameSet, Study};
use glam::DVec3;

/// `world` under these `notes`, as `camera` sees it. The few keys that it was opened from serve while
/// they still give it, unless it is to be `spelled_out` and has its bodies already.
pub fn write(
    world: &World,
    notes: &Notes,
    camera: &Camera,
    purpose: Purpose,
    spelled_out: bool,
) -> Record {
    let is_short = !notes.is_relabelled && (!spelled_out || world.journey().is_some());
    let scales = *world.scales();
    // Looking up has another usual pace, so none is left to be assumed there.
    let assumed = (!camera.gaze.is_up).then(|| Pace::usual(scales));
    let pace = world.pace().write(assumed, scales);
    let keys = match world.source().filter(|_| is_short) {
        Some(source) => source.clone().and(pace),
        None => in_full(world, notes, pace, purpose),
    };
    // The long lists read best at the end.
    let (lists, rest) =
        (keys.0.into_iter()).partition(|(_, value)| matches!(value, Value::List(_)));
    (Record(rest).and(view(camera, scales))).and(Record(lists))
}

/// A link leaves out what it shares with its preset.
fn in_full(world: &World, notes: &Notes, pace: Record, purpose: Purpose) -> Record {
    let (system, scales) = (world.system(), world.scales());
    let scale_keys = point(scales.centre)
        .with("radius", scales.view_radius)
        .with("warp", scales.warp)
        .with("mass", scales.mass);
    let inherited = ((purpose == Purpose::Link).then(|| inherited_from(notes.based_on).ok()))
        .flatten()
        .filter(|preset| preset.gravity == *system.gravity() && Scales::of(preset) == *scales);
    let basis = match inherited {
        Some(_) => Record::default().with("inherit", true),
        None => law(system.gravity())
            .unless("dated", scales.is_dated, false)
            .with("scales", scale_keys),
    };
    let arriving = world
        .journey()
        .map(Journey::newcomers)
        .filter(|all| !all.is_empty());
    let inherited = inherited.map_or(Vec::new(), |preset| preset.bodies);
    Record::default()
        .unless("basedOn", notes.based_on, "")
        .and(basis)
        .unless("time", system.time(), 0.0)
        .unless("goTo", world.destination(), system.time())
        .and(pace)
        .with("goal", world.goal().map(|goal| goal.write()))
        .with("bodies", bodies(system, &notes.labels, &inherited))
        .with("struck", struck(system, &notes.labels))
        .with(
            "without",
            (!world.leaving().is_empty())
                .then(|| world.leaving().iter().copied().collect::<Value>()),
        )
        .with("arriving", arriving.map(|newcomers| write_all(newcomers)))
}

fn view(camera: &Camera, scales: Scales) -> Record {
    let usual_offset = camera.follows.map_or(scales.centre, |_| DVec3::ZERO);
    Record::default()
        .with("follow", camera.follows)
        .with(
            "centre",
            (camera.offset != usual_offset).then(|| point(camera.offset)),
        )
        .and(camera.lens.write(Some(Lens::usual(scales)), scales))
        .and(study(&camera.study))
        .with("observer", camera.observer.map(|place| place.write()))
        .and(camera.gaze.write(Some(Gaze::usual(())), ()))
}

fn study(study: &Study) -> Record {
    let usual = Study::default();
    let listed = |set: NameSet, usual| (set != usual).then(|| set.names().collect::<Value>());
    let frame = match study.frame.ids() {
        [] => Value::Null,
        [id] => (*id).into(),
        pair => pair.iter().copied().collect(),
    };
    Record::default()
        .with("select", study.selected)
        .with("target", study.target)
        .with("card", listed(study.card, usual.card))
        .with("show", listed(study.overlays, usual.overlays))
        .and(study.marks.write(Some(usual.marks), ()))
        .with("frame", frame)
}

fn law(gravity: &Gravity) -> Record {
    let of = |body: u32| Record::default().with("body", body);
    let oblateness = gravity.oblateness.map(|law| {
        (of(law.body).with("j2", law.j2).with("radius", law.radius)).with("pole", point(law.pole))
    });
    let tide = gravity.tide.map(|law| {
        (of(law.body).with("moon", law.moon).with("lead", law.lead)).with("level", law.level)
    });
    Record::default()
        .with("G", gravity.g)
        .with(
            "relativity",
            gravity.relativity.map(|law| of(law.body).with("c", law.c)),
        )
        .with("oblateness", oblateness)
        .with("tide", tide)
}

/// The followers that are gone for now, if there are any.
fn struck(system: &System, labels: &Labels) -> Option<Value> {
    let gone = |Follower { body, ephemeris }: &Follower| {
        system.particle(body.id).is_none().then(|| Newcomer {
            ephemeris: Some(ephemeris.clone()),
            ..Newcomer::of(body, None, labels.get(body.id).clone())
        })
    };
    let struck = Vec::from_iter(system.followers().iter().filter_map(gone));
    (!struck.is_empty()).then(|| write_all(&struck))
}

fn bodies(system: &System, labels: &Labels, inherited: &[(Particle, Label)]) -> Value {
    let mut next_id = 0;
    let keys = |body: &Particle| {
        let usual = inherited.get(body.id as usize);
        Record::default()
            .unless("id", body.id, std::mem::replace(&mut next_id, body.id + 1))
            .and(
                labels
                    .get(body.id)
                    .write(body.id, usual.map(|(_, label)| label)),
            )
            .unless("mass", Some(body.mass), usual.map(|(body, _)| body.mass))
            .unless(
                "radius",
                body.radius,
                usual.map_or(0.0, |(body, _)| body.radius),
            )
            .and(point(body.position))
            .and(vector(SPEEDS, body.velocity))
            .and(write_ephemeris(
                system.follower(body.id).map(|one| &one.ephemeris),
            ))
    };
    system.landed().iter().map(keys).collect()
}

fn point(point: DVec3) -> Record {
    vector(AXES, point)
}

/// A flat scene is written without its third key. Adding zero turns -0 into 0.
fn vector([x, y, z]: [&'static str; 3], vector: DVec3) -> Record {
    (Record::default().with_vector([x, y], vector.truncate() + 0.0)).unless(z, vector.z, 0.0)
}
