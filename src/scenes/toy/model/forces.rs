use super::lanes::Lanes;
use super::orb::{Orb, Role};
use crate::physics::SoftenedGravity;
use glam::DVec2;
use wide::f64x2;

/// The Toy's law, in pixels and frames.
pub const GRAVITY: SoftenedGravity = SoftenedGravity {
    g: 0.2,
    softening: 50.0,
};

/// At full strength the Solar preset's planets throw each other out within seconds.
const PULL_BETWEEN_PLANETS: f64 = 0.002;

/// The pull on each orb from all the others, summed from the oldest to the youngest.
pub fn accelerations(orbs: &[Orb]) -> Vec<DVec2> {
    let (mut masses, mut sums) = (Lanes::default(), Lanes::default());
    for orb in orbs {
        masses.push(orb.body.position, orb.body.mass);
        let is_planet = orb.role == Role::Planet;
        sums.push(
            DVec2::ZERO,
            if is_planet { PULL_BETWEEN_PLANETS } else { 1.0 },
        );
    }
    let pull = |(index, orb): (usize, &Orb)| {
        pull_with_younger(index, orb.role == Role::Planet, &masses, &mut sums)
    };
    orbs.iter().enumerate().map(pull).collect()
}

/// Adds an orb's pull to the `sums` of the younger ones, and gives its own whole sum. Beside each
/// sum stands the share of that orb's pull that a planet feels.
fn pull_with_younger(index: usize, is_planet: bool, masses: &Lanes, sums: &mut Lanes) -> DVec2 {
    const G: f64x2 = f64x2::splat(GRAVITY.g);
    const SOFTENING: f64x2 = f64x2::splat(GRAVITY.softening);
    let [x, y, mass] = masses.splat(index);
    let [own_x, own_y, _] = sums.splat(index);
    let (mut own_x, mut own_y) = (own_x.as_array()[0], own_y.as_array()[0]);
    let (masses, sums) = (&masses.pairs[..], &mut sums.pairs[..]);
    // An orb's offset to itself is zero, so its own pair does no harm.
    let mut pair = index.div_ceil(2);
    while pair < masses.len() && pair < sums.len() {
        let ([other_x, other_y, other_mass], [sum_x, sum_y, share]) =
            (masses[pair], &mut sums[pair]);
        let (dx, dy) = (other_x - x, other_y - y);
        let squared = dx * dx + dy * dy + SOFTENING;
        let strength = G / (squared * squared.sqrt());
        let (mut pull_x, mut pull_y) = (dx * strength, dy * strength);
        if is_planet {
            (pull_x, pull_y) = (pull_x * *share, pull_y * *share);
        }
        (*sum_x, *sum_y) = (*sum_x - pull_x * mass, *sum_y - pull_y * mass);
        let (from_x, from_y) = (
            (pull_x * other_mass).to_array(),
            (pull_y * other_mass).to_array(),
        );
        (own_x, own_y) = (own_x + from_x[0] + from_x[1], own_y + from_y[0] + from_y[1]);
        pair += 1;
    }
    DVec2::new(own_x, own_y)
}
