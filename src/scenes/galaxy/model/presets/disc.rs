//! Round systems that are held up by their own gravity: rotating discs and hot bulges.
//!
//! Velocities come from the Jeans equations, with the pull summed under the law in force, so a
//! system starts near equilibrium for any G and softening.

use std::array::from_fn;
use std::f64::consts::{PI, TAU};

use glam::DVec2;

use crate::physics::{Random, SoftenedGravity, direction};

/// Profiles are tabulated on this many rings.
const RINGS: usize = 96;
/// Half a ring is summed in this many arcs.
const ARCS: usize = 24;

type Table = [f64; RINGS];

/// One population of stars.
#[derive(Clone, Copy)]
pub struct Component {
    pub mass: f64,
    /// Where it ends.
    pub radius: f64,
    /// Its surface density at a radius, to any scale. Never zero.
    pub profile: fn(f64) -> f64,
    pub support: Support,
}

/// What keeps a component from falling in.
#[derive(Clone, Copy)]
pub enum Support {
    /// Random motion in all directions.
    Pressure,
    /// Rotation, with random motion of Toomre's `q`. Near 1, a disc grows arms.
    Rotation { q: f64 },
}

impl Component {
    fn ring_width(&self) -> f64 {
        self.radius / RINGS as f64
    }

    fn ring_radius(&self, ring: usize) -> f64 {
        (ring as f64 + 0.5) * self.ring_width()
    }

    fn ring_masses(&self) -> Table {
        let weights: Table =
            from_fn(|ring| self.ring_radius(ring) * (self.profile)(self.ring_radius(ring)));
        let total: f64 = weights.iter().sum();
        weights.map(|weight| self.mass * weight / total)
    }

    /// Its inward pull at each ring of `other`.
    fn pull_on(&self, other: &Self, law: SoftenedGravity) -> Table {
        // Softened by at least the spacing of the rings, which would otherwise show as ripples.
        let softening = law.softening.max(self.ring_width() * self.ring_width());
        let law = SoftenedGravity { softening, ..law };
        // The arcs are shortest on the near side, where the pull changes fastest.
        let arcs: [_; ARCS] = from_fn(|arc| {
            let along = (arc as f64 + 0.5) / ARCS as f64;
            (direction(PI * along * along), 2.0 * along / ARCS as f64)
        });
        let masses = self.ring_masses();
        from_fn(|at| {
            let at = DVec2::X * other.ring_radius(at);
            let ring_pull = |ring| -> f64 {
                let pull = |&(towards, share): &(DVec2, f64)| {
                    law.pull(towards * self.ring_radius(ring) - at).x * share
                };
                -arcs.iter().map(pull).sum::<f64>() * masses[ring]
            };
            (0..RINGS).map(ring_pull).sum::<f64>().max(0.0)
        })
    }
}

/// A component with the motions that balance it.
pub struct Equilibrium {
    component: Component,
    /// The mass up to the outer edge of each ring.
    enclosed: Table,
    rotation: Table,
    radial_spread: Table,
    tangential_spread: Table,
}

impl Equilibrium {
    /// Balances `component` in the pull of `system`, of which it is a part.
    pub fn new(component: Component, system: &[Component], law: SoftenedGravity) -> Self {
        let pulls: Vec<Table> = system
            .iter()
            .map(|part| part.pull_on(&component, law))
            .collect();
        let pull: Table = from_fn(|ring| pulls.iter().map(|pull| pull[ring]).sum());
        let (masses, width) = (component.ring_masses(), component.ring_width());
        let radius = |ring| component.ring_radius(ring);
        let density: Table = from_fn(|ring| masses[ring] / (TAU * radius(ring) * width));

        let (rotation, radial_spread, tangential_spread) = match component.support {
            Support::Pressure => {
                let weight_above = |ring| {
                    (ring..RINGS)
                        .map(|outer| density[outer] * pull[outer] * width)
                        .sum::<f64>()
                };
                let spread = from_fn(|ring| (weight_above(ring) / density[ring]).sqrt());
                ([0.0; RINGS], spread, spread)
            }
            Support::Rotation { q } => {
                let circular: Table = from_fn(|ring| (pull[ring] * radius(ring)).sqrt());
                // κ / 2Ω, held between its values around a point mass and inside a uniform one.
                let epicycle: Table = from_fn(|ring| {
                    (0.75 + 0.25 * log_slope(&pull, ring))
                        .clamp(0.25, 1.0)
                        .sqrt()
                });
                let radial: Table = from_fn(|ring| {
                    let kappa = 2.0 * epicycle[ring] * circular[ring] / radius(ring);
                    // `min` also drops the NaN that G = 0 gives.
                    (q * 3.36 * law.g * density[ring] / kappa).min(0.4 * circular[ring])
                });
                let pressure: Table = from_fn(|ring| density[ring] * radial[ring] * radial[ring]);
                let rotation = from_fn(|ring| {
                    let lag = 1.0 - epicycle[ring] * epicycle[ring] + log_slope(&pressure, ring);
                    (circular[ring] * circular[ring] + radial[ring] * radial[ring] * lag)
                        .max(0.0)
                        .sqrt()
                });
                (
                    rotation,
                    radial,
                    from_fn(|ring| radial[ring] * epicycle[ring]),
                )
            }
        };
        let mut total = 0.0;
        let enclosed = masses.map(|mass| {
            total += mass;
            total
        });
        Self {
            component,
            enclosed,
            rotation,
            radial_spread,
            tangential_spread,
        }
    }

    /// The position and velocity of the star that has `fraction` of the mass inside it.
    pub fn star(&self, fraction: f64, random: &mut Random) -> (DVec2, DVec2) {
        let mass = fraction * self.component.mass;
        let ring = self.enclosed[..RINGS - 1].partition_point(|&enclosed| enclosed < mass);
        let inside = if ring == 0 {
            0.0
        } else {
            self.enclosed[ring - 1]
        };
        let rings_out = ring as f64 + (mass - inside) / (self.enclosed[ring] - inside);
        let between = (rings_out - 0.5).clamp(0.0, (RINGS - 1) as f64);
        let read = |table: &Table| {
            let inner = (between as usize).min(RINGS - 2);
            table[inner] + (table[inner + 1] - table[inner]) * (between - inner as f64)
        };
        let spread = DVec2::new(read(&self.radial_spread), read(&self.tangential_spread));
        let velocity = DVec2::Y * read(&self.rotation) + spread * gaussian(random);
        let outward = direction(random.between(0.0, TAU));
        (
            outward * rings_out * self.component.ring_width(),
            outward.rotate(velocity),
        )
    }
}

/// d ln value / d ln radius.
fn log_slope(table: &Table, ring: usize) -> f64 {
    let (inner, outer) = (ring.saturating_sub(1), (ring + 1).min(RINGS - 1));
    let mean = 0.5 * (table[outer] + table[inner]) + f64::MIN_POSITIVE;
    (table[outer] - table[inner]) / mean * (ring as f64 + 0.5) / (outer - inner) as f64
}

/// Two normal deviates, without the far tail that would escape.
fn gaussian(random: &mut Random) -> DVec2 {
    let length = (-2.0 * libm::log(random.between(0.01, 1.0))).sqrt();
    direction(random.between(0.0, TAU)) * length * 1.024
}
