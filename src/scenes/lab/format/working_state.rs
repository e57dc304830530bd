//! What a document leaves out, and resuming bit for bit needs.

use glam::DVec2;

use crate::physics::circles::Memory;
use crate::runtime::run::Document;
use crate::runtime::save::{from_bytes, to_bytes};
use crate::scenes::lab::model::{Encounter, Side, World};

const TAG: u8 = 2;
/// The tag, the layout's seed, the next id, the last collision and the solver's memory.
type Working = (u8, u32, u32, Option<PlainEncounter>, Memory);
/// The frame, and for each ball its id, its mass and its velocity before and after.
type PlainEncounter = (f64, Vec<(u32, f64, [[f64; 2]; 2])>);

/// That of `world`, with the seed of the latest `layout`.
pub fn write(world: &World, layout: u32) -> Vec<u8> {
    let plain = |side: &Side| (side.id, side.mass, side.velocities.map(Into::into));
    let encounter =
        (world.encounter()).map(|last| (last.frame, last.sides.iter().map(plain).collect()));
    let balls = world.balls();
    let working: Working = (TAG, layout, balls.next_id(), encounter, balls.memory());
    to_bytes(&working)
}

/// Adds it to `document`, if it is this build's and safe to run.
pub fn resume(document: &mut Document<World>, bytes: &[u8]) {
    let Some::<Working>((TAG, layout, next_id, encounter, memory)) = from_bytes(bytes) else {
        return;
    };
    let side = |(id, mass, velocities): (u32, f64, [[f64; 2]; 2])| Side {
        id,
        mass,
        velocities: velocities.map(DVec2::from),
    };
    let encounter = encounter.map(|(frame, sides)| Encounter {
        frame,
        sides: sides.into_iter().map(side).collect(),
    });
    if let Some(balls) = document.model.balls().remembering(memory, next_id) {
        document.model.resume(balls, encounter);
        document.notes.origin.layout = layout;
    }
}
