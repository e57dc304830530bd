use super::effects::FLASH_LIFE;
use super::orb::{Orb, Role, radius_of};
use crate::physics::{Body, first_contact};
use glam::DVec2;

/// A pair that closes faster than this, in px a frame, or by more than its radii, is also tested
/// along its path. A slower one can at most graze between two steps, and the specified test lets
/// that pass.
const SWEEP_SPEED: f64 = 10.0;

/// One orb took in another.
pub struct Merge {
    pub survivor: u32,
    pub absorbed: u32,
    /// The survivor, just after.
    pub body: Body,
}

/// Merges the orbs that met during the latest step.
pub fn merge_touching(orbs: &mut Vec<Orb>) -> Vec<Merge> {
    let mut merges = Vec::new();
    for index in 0..orbs.len() {
        while let Some(other) = first_passed_through(orbs, index) {
            merges.push(merge(orbs, index.min(other), index.max(other)));
        }
    }
    for older in 0..orbs.len() {
        let mut unchecked = older + 1;
        while let Some(younger) = next_overlapping(orbs, older, unchecked) {
            merges.push(merge(orbs, older, younger));
            unchecked = younger + 1;
        }
    }
    orbs.retain(|orb| !is_absorbed(orb));
    merges
}

/// An absorbed orb stays in the list without mass until the step ends, so that indices hold.
fn is_absorbed(orb: &Orb) -> bool {
    orb.body.mass == 0.0
}

fn overlap(a: &Body, b: &Body) -> bool {
    let reach = a.radius + b.radius;
    a.position.distance_squared(b.position) < reach * reach
}

fn next_overlapping(orbs: &[Orb], index: usize, from: usize) -> Option<usize> {
    let orb = Some(&orbs[index]).filter(|orb| !is_absorbed(orb))?;
    let touches = |other: &Orb| overlap(&orb.body, &other.body) && !is_absorbed(other);
    Some(from + orbs[from..].iter().position(touches)?)
}

/// The first orb that a fast one hit and left behind within the step.
fn first_passed_through(orbs: &[Orb], index: usize) -> Option<usize> {
    let orb = &orbs[index];
    let travel = |orb: &Orb| orb.body.position - orb.previous;
    // Of a pair fast enough to sweep, at least one is fast by this measure.
    if is_absorbed(orb) || travel(orb).length() <= orb.body.radius.min(SWEEP_SPEED / 2.0) {
        return None;
    }
    let mut first = None;
    let mut soonest = 1.0;
    for (other_index, other) in orbs.iter().enumerate() {
        let motion = travel(other) - travel(orb);
        let reach = orb.body.radius + other.body.radius;
        if let Some(when) = first_contact(other.previous - orb.previous, motion, reach)
            && when < soonest
            && motion.length() > reach.min(SWEEP_SPEED)
            && !overlap(&orb.body, &other.body)
            && !is_absorbed(other)
        {
            (first, soonest) = (Some(other_index), when);
        }
    }
    first
}

/// A fixed orb outlasts a free one; then the heavier survives; then the older.
fn merge(orbs: &mut [Orb], older: usize, younger: usize) -> Merge {
    let rank = |index: usize| (orbs[index].role == Role::Fixed, orbs[index].body.mass);
    let (kept, lost) = if rank(older) >= rank(younger) {
        (older, younger)
    } else {
        (younger, older)
    };
    let (absorbed, taken) = (orbs[lost].id, orbs[lost].body);
    orbs[lost].body.mass = 0.0;
    let orb = &mut orbs[kept];
    orb.body.absorb(&taken);
    orb.body.radius = radius_of(orb.body.mass);
    orb.flash = FLASH_LIFE;
    if orb.role == Role::Fixed {
        orb.body.velocity = DVec2::ZERO;
    }
    Merge {
        survivor: orb.id,
        absorbed,
        body: orb.body,
    }
}
