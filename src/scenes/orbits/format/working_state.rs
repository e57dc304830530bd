//! What a document leaves out: the integrators' state, and the bodies that running back restores.

use crate::physics::orbital::System;
use crate::runtime::run::Document;
use crate::runtime::save::{from_bytes, to_bytes};
use crate::scenes::orbits::model::{Bodies, Label, Labels, TIME_LIMITS, WORK_PER_STEP, World};

const TAG: u8 = 2;

/// The tag, the system, the name and colour of each absorbed body, the next id and the step's end.
type Stored = (
    u8,
    Vec<f64>,
    Vec<(String, [u8; 3])>,
    u32,
    Option<(f64, u64)>,
);

pub fn write(world: &World, labels: &Labels) -> Vec<u8> {
    if !world.is_saved_whole() {
        return Vec::new();
    }
    let absorbed = world.system().mergers().map(|merger| {
        let label = labels.get(merger.absorbed.id);
        (label.name.clone(), label.colour)
    });
    let (numbers, next_id) = (world.system().to_numbers(), world.bodies().next_id());
    let stored: Stored = (TAG, numbers, absorbed.collect(), next_id, world.step_end());
    to_bytes(&stored)
}

/// Gives `document` that state, if it fits.
pub fn resume(document: &mut Document<World>, working_state: &[u8]) -> Option<()> {
    let (tag, numbers, absorbed, next_id, step_end): Stored = from_bytes(working_state)?;
    let system = System::from_numbers(&numbers).filter(|_| tag == TAG)?;
    let (world, labels) = (&mut document.model, &mut document.notes.labels);
    let is_sound_end = |(time, work): (f64, u64)| {
        TIME_LIMITS.contains(time) && work <= system.work() + WORK_PER_STEP
    };
    let is_free = |id: u32| id >= next_id;
    let mut arriving = world
        .journey()
        .into_iter()
        .flat_map(|journey| journey.newcomers().iter());
    let fits = next_id >= world.bodies().next_id()
        && arriving.all(|newcomer| is_free(newcomer.id))
        && step_end.is_none_or(is_sound_end)
        && !system.mergers().any(|merger| is_free(merger.absorbed.id))
        && (system.gravity(), system.time()) == (world.system().gravity(), world.system().time())
        && system.has_bodies_of(world.system());
    fits.then_some(())?;
    let ids = system.mergers().map(|merger| merger.absorbed.id);
    let label =
        |(id, (name, colour)): (u32, (String, _))| (id, Label::new(&name, 0).coloured(colour));
    labels.extend(&Vec::from_iter(ids.zip(absorbed).map(label)));
    world.resume(Bodies::new(system, next_id), step_end);
    Some(())
}
