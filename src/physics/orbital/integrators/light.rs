//! Which bodies are too light to matter. Those feel the massive ones, and nothing feels them.

use crate::orbital::particle::Particle;
use crate::order::sort_by;
use glam::DVec3;

/// A light body has at most this part of the heaviest mass: 2e18 kg beside the Sun.
const OF_HEAVIEST: f64 = 1e-12;
/// And at most this part of the mass of the body whose tide on it is strongest.
const OF_PRIMARY: f64 = 1e-7;
/// And it holds no other body: none in its Hill sphere moves at under this many escape speeds.
const ESCAPE_SPEEDS: f64 = 2.0;
/// Those are looked for among this many neighbours on either side, so that a clump costs no more
/// than a belt. A belt of the most bodies has some five of them in that sphere's reach.
const NEIGHBOURS: usize = 32;
/// All bodies together look at this many primaries, the heaviest first: hundreds for each of the most.
const MOST_LOOKS: usize = 20_000_000;

/// For each of `particles`, whether the others feel it.
pub fn find_massive(particles: &[Particle], g: f64) -> Vec<bool> {
    let heaviest = (particles.iter()).fold(0.0, |most: f64, body| most.max(body.mass.abs()));
    let is_heavy = |body: &Particle| body.mass.abs() > OF_HEAVIEST * heaviest;
    let mut massive: Vec<bool> = particles.iter().map(is_heavy).collect();
    let mut doubtful: Vec<Doubtful> = (0..particles.len())
        .filter(|&index| !massive[index] && particles[index].mass != 0.0)
        .map(Doubtful::new)
        .collect();
    let mut in_line: Vec<(f64, &Particle)> = Vec::new();
    if !doubtful.is_empty() {
        in_line.extend(particles.iter().map(|body| (along_sweep(body), body)));
        sort_by(&mut in_line, |&(along, _)| along);
    }
    // A body that turns out to be massive may be the primary of others.
    let mut newly_massive: Vec<usize> = (0..particles.len()).filter(|&i| massive[i]).collect();
    let mut looks = MOST_LOOKS;
    while !newly_massive.is_empty() && (1..=looks).contains(&doubtful.len()) {
        let mut primaries: Vec<_> = newly_massive.drain(..).map(|i| particles[i]).collect();
        sort_by(&mut primaries, |body| -body.mass.abs());
        primaries.truncate(looks / doubtful.len());
        looks -= primaries.len() * doubtful.len();
        doubtful.retain_mut(|doubt| {
            let body = &particles[doubt.index];
            if doubt.finds_new_primary(body, &primaries) && doubt.matters(body, &in_line, g) {
                massive[doubt.index] = true;
                newly_massive.push(doubt.index);
            }
            !massive[doubt.index]
        });
    }
    massive
}

/// Neighbours are looked for along one axis. It is askew, so that no row or grid lies across it.
fn along_sweep(body: &Particle) -> f64 {
    body.position.dot(DVec3::new(0.598_1, 0.713_3, 0.365_2))
}

/// A body that is light by its mass alone.
struct Doubtful {
    index: usize,
    primary_mass: f64,
    /// The primary's mass over its distance cubed.
    tide: f64,
}

impl Doubtful {
    fn new(index: usize) -> Self {
        Self {
            index,
            primary_mass: 0.0,
            tide: 0.0,
        }
    }

    fn finds_new_primary(&mut self, body: &Particle, candidates: &[Particle]) -> bool {
        let before = self.tide;
        for other in candidates {
            let square = body.position.distance_squared(other.position);
            let cube = square * square.sqrt();
            if other.mass.abs() > self.tide * cube {
                (self.primary_mass, self.tide) = (other.mass.abs(), other.mass.abs() / cube);
            }
        }
        self.tide > before
    }

    fn matters(&self, body: &Particle, in_line: &[(f64, &Particle)], g: f64) -> bool {
        let mass = body.mass.abs();
        let sphere = libm::cbrt(mass / self.tide);
        let holds = |(_, other): &(f64, &Particle)| {
            let distance = body.position.distance(other.position);
            let speed = body.velocity.distance(other.velocity) / ESCAPE_SPEEDS;
            (0.0 < distance && distance < sphere) && speed * speed * distance < 2.0 * g * mass
        };
        let own = along_sweep(body);
        let (before, after) = in_line.split_at(in_line.partition_point(|&(along, _)| along < own));
        let is_near = |(along, _): &&(f64, &Particle)| (along - own).abs() <= sphere;
        let before = before.iter().rev().take(NEIGHBOURS).take_while(is_near);
        let after = after.iter().take(NEIGHBOURS).take_while(is_near);
        mass > OF_PRIMARY * self.primary_mass || before.chain(after).any(holds)
    }
}
