use super::effects::FLASH_LIFE;
use super::lanes::Lanes;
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
    let mut circles = Lanes::default();
    for orb in orbs.iter() {
        let (centre, radius) = swept_circle(orb);
        circles.push(centre, radius);
    }
    for index in 0..orbs.len() {
        while let Some(other) = first_passed_through(orbs, &circles, index) {
            merges.push(merge(
                orbs,
                &mut circles,
                index.min(other),
                index.max(other),
            ));
        }
    }
    for older in 0..orbs.len() {
        let mut unchecked = older + 1;
        while let Some(younger) = circles.next_overlapping(older, unchecked) {
            let (a, b) = (&orbs[older], &orbs[younger]);
            if overlap(&a.body, &b.body) && !is_absorbed(a) && !is_absorbed(b) {
                merges.push(merge(orbs, &mut circles, older, younger));
            }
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

/// Holds all that an orb passed over in the step, so only pairs whose circles overlap need testing.
fn swept_circle(orb: &Orb) -> (DVec2, f64) {
    /// More than any rounding.
    const MARGIN: f64 = 1.0;
    let half_way = (orb.body.position - orb.previous) * 0.5;
    (
        orb.previous + half_way,
        orb.body.radius + half_way.length() + MARGIN,
    )
}

/// The first orb that a fast one hit and left behind within the step.
fn first_passed_through(orbs: &[Orb], circles: &Lanes, index: usize) -> Option<usize> {
    let orb = &orbs[index];
    let travel = |orb: &Orb| orb.body.position - orb.previous;
    // Of a pair fast enough to sweep, at least one is fast by this measure.
    if is_absorbed(orb) || travel(orb).length() <= orb.body.radius.min(SWEEP_SPEED / 2.0) {
        return None;
    }
    let mut first = None;
    let mut soonest = 1.0;
    let mut unchecked = 0;
    while let Some(other_index) = circles.next_overlapping(index, unchecked) {
        let other = &orbs[other_index];
        unchecked = other_index + 1;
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
fn merge(orbs: &mut [Orb], circles: &mut Lanes, older: usize, younger: usize) -> Merge {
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
    let (centre, radius) = swept_circle(orb);
    circles.set(kept, centre, radius);
    Merge {
        survivor: orb.id,
        absorbed,
        body: orb.body,
    }
}
