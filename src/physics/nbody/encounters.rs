//! Shorter steps for close encounters with heavy bodies, which a whole step would overshoot.
//!
//! For the bodies within reach of a heavy one, the step's own kick by that body is taken back, and
//! given again in substeps, as is its reaction. Who is within reach is judged at the middle of the
//! step. That is the same forwards and backwards in time, so the energy does not drift.
//!
//! Here time counts in steps from the middle of the step, and length in softening lengths.

use std::array::from_fn;
use std::hint::black_box;
use std::ops::Range;

use glam::DVec2;
use wide::{f32x4, f64x2};

use super::block::{SPARE, sum};
use super::input::{Input, PARCEL, stiffness};
use super::job::{Pace, SLICE};
use super::particle::{EDGE, Particle, lanes};
use crate::SoftenedGravity;

/// How far, in radians, the tightest orbit around all heavy bodies together may turn in a substep.
const SUBSTEP_ANGLE: f64 = 0.2;
/// The same for a circular orbit at the edge of the reach, in a step.
const REACH_ANGLE: f64 = 0.1;
/// A step that needs more is far too long for its scene, and is left as it is.
const MAX_SUBSTEPS: f64 = 1024.0;
const LAW: SoftenedGravity = SoftenedGravity {
    g: 1.0,
    softening: 1.0,
};

/// Consecutive bodies, and the box that they lie in at the middle of the step, in the scene's units.
pub struct Parcel {
    pub bodies: Range<usize>,
    pub low: f64x2,
    pub high: f64x2,
}

/// A heavy body, with the light ones within its reach.
#[derive(Default)]
struct Host {
    index: usize,
    /// Its path as the step left it. Its guests are measured from there.
    frame: Path<DVec2>,
    /// What the substeps have changed about that path.
    deflection: Path<DVec2>,
    mass: f64,
    reach: f64,
    guests: Vec<Guests>,
}

/// A straight path.
#[derive(Clone, Copy, Default)]
struct Path<T> {
    /// At time zero.
    place: T,
    velocity: T,
}

/// Four light bodies. Spare lanes have no mass.
struct Guests {
    path: Path<[f32x4; 2]>,
    mass: f32x4,
    indices: [u32; 4],
}

/// The factors from the scene's units to those used here.
#[derive(Clone, Copy)]
struct Units {
    length: f64,
    velocity: f64,
    mass: f64,
}

/// The most that all heavy bodies together may weigh, for encounters with them to get substeps.
pub fn max_heavy_mass(law: SoftenedGravity, dt: f64) -> f64 {
    let angle = MAX_SUBSTEPS * SUBSTEP_ANGLE;
    angle * angle / stiffness(1.0, law, dt)
}

/// Corrects `particles`, which have just taken the step of `input`, for encounters with the `heavy` ones.
pub async fn refine(
    particles: &mut [Particle],
    heavy: &[usize],
    parcels: &[Parcel],
    input: Input<'_>,
) {
    let length = 1.0 / input.law.softening.sqrt();
    let units = Units {
        length,
        velocity: length * input.dt,
        mass: stiffness(1.0, input.law, input.dt),
    };
    let mass: f64 = heavy.iter().map(|&index| particles[index].mass).sum();
    let substeps = ((mass * units.mass).sqrt() / SUBSTEP_ANGLE).ceil();
    if !(2.0..=MAX_SUBSTEPS).contains(&substeps) {
        return;
    }
    let (pace, hosts) = (
        &mut Pace::default(),
        &mut hosts(particles, heavy, units)[..],
    );
    for parcel in parcels {
        let scanned = find_guests(hosts, particles, parcel, units, input);
        pace.spend(hosts.len() + scanned).await;
    }
    if matches!(hosts, [only] if only.guests.is_empty()) {
        return;
    }
    kick(hosts, 0.0, -1.0, pace).await;
    for substep in 0..substeps as u32 {
        let time = (f64::from(substep) + 0.5) / substeps - 0.5;
        kick(hosts, time, 1.0 / substeps, pace).await;
    }
    for host in hosts {
        units.put(host.frame.plus(host.deflection), &mut particles[host.index]);
        for slice in host.guests.chunks(SLICE / 4) {
            release(slice, host.frame, particles, units);
            pace.spend(4 * slice.len()).await;
        }
    }
}

impl Path<DVec2> {
    fn at(self, time: f64) -> DVec2 {
        self.place + self.velocity * time
    }

    fn plus(self, other: Self) -> Self {
        Self {
            place: self.place + other.place,
            velocity: self.velocity + other.velocity,
        }
    }

    /// The same path as seen from `frame`.
    fn minus(self, frame: Self) -> Self {
        Self {
            place: self.place - frame.place,
            velocity: self.velocity - frame.velocity,
        }
    }
}

impl Units {
    /// Of a particle that is at the end of the step.
    #[inline]
    fn path(self, particle: &Particle) -> Path<DVec2> {
        let velocity = particle.velocity * self.velocity;
        Path {
            place: particle.position * self.length - 0.5 * velocity,
            velocity,
        }
    }

    /// Puts `particle` at the end of `path`.
    #[inline]
    fn put(self, path: Path<DVec2>, particle: &mut Particle) {
        let position = lanes(path.at(0.5)) / self.length;
        particle.position = position
            .fast_max((-EDGE).into())
            .fast_min(EDGE.into())
            .to_array()
            .into();
        particle.velocity = (lanes(path.velocity) / self.velocity).to_array().into();
    }
}

fn hosts(particles: &[Particle], heavy: &[usize], units: Units) -> Vec<Host> {
    let reach = |mass: f64| libm::cbrt(mass / (REACH_ANGLE * REACH_ANGLE));
    let place = |index: usize| units.path(&particles[index]).place;
    let host = |&index: &usize| {
        // Heavy bodies that are close together reach as far as one of their joint mass.
        let mass = particles[index].mass * units.mass;
        let alone = reach(mass);
        let close = heavy
            .iter()
            .filter(|&&other| place(other).distance(place(index)) < alone);
        let joint: f64 = close.map(|&other| particles[other].mass).sum();
        Host {
            index,
            frame: units.path(&particles[index]),
            mass,
            reach: reach(joint * units.mass),
            ..Host::default()
        }
    };
    heavy.iter().map(host).collect()
}

/// Gives each light body of `parcel` to the first host that has it within reach. Returns how many
/// times a body was looked at.
#[inline(never)]
fn find_guests(
    hosts: &mut [Host],
    particles: &[Particle],
    parcel: &Parcel,
    units: Units,
    input: Input,
) -> usize {
    let mut near = hosts
        .iter_mut()
        .filter(|host| {
            let centre = lanes(host.frame.place);
            let gap =
                (parcel.low * units.length - centre).fast_max(centre - parcel.high * units.length);
            DVec2::from(gap.fast_max(f64x2::ZERO).to_array()).length_squared()
                < host.reach * host.reach
        })
        .peekable();
    if near.peek().is_none() {
        return 0;
    }
    let (mut left, mut found) = ([0; PARCEL], [0; PARCEL]);
    let (mut left_count, mut scanned) = (parcel.bodies.len(), 0);
    for (entry, index) in left.iter_mut().zip(parcel.bodies.clone()) {
        *entry = index as u32;
    }
    let back = (-0.5 * input.dt).into();
    for host in near {
        let (centre, reach) = (
            lanes(host.frame.place / units.length),
            host.reach / units.length,
        );
        let (candidates, mut found_count) = (std::mem::take(&mut left_count), 0);
        for turn in 0..candidates {
            let index = left[turn % PARCEL];
            let body = &particles[index as usize];
            let squared = DVec2::from((body.after(back) - centre).to_array()).length_squared();
            let is_guest = (squared < reach * reach) & (body.mass < input.heavy_mass);
            // Without a branch, which could not be predicted.
            (found[found_count % PARCEL], left[left_count % PARCEL]) = (index, index);
            found_count += usize::from(is_guest);
            left_count += usize::from(!is_guest);
        }
        let admit = |indices| admit(indices, particles, host.frame, units);
        host.guests
            .extend(found[..found_count].chunks(4).map(admit));
        scanned += candidates;
    }
    scanned
}

#[inline(always)]
fn admit(indices: &[u32], particles: &[Particle], frame: Path<DVec2>, units: Units) -> Guests {
    let (mut rows, mut masses, mut all) = ([f32x4::ZERO; 4], [0.0; 4], [SPARE; 4]);
    for (lane, &index) in indices.iter().take(4).enumerate() {
        let body = &particles[index as usize];
        let Path { place, velocity } = units.path(body).minus(frame);
        rows[lane] = [place.x, place.y, velocity.x, velocity.y]
            .map(|value| value as f32)
            .into();
        (masses[lane], all[lane]) = ((body.mass * units.mass) as f32, index);
    }
    let [x, y, vx, vy] = f32x4::transpose(rows);
    Guests {
        path: Path {
            place: [x, y],
            velocity: [vx, vy],
        },
        mass: masses.into(),
        indices: all,
    }
}

#[inline(never)]
fn release(guests: &[Guests], frame: Path<DVec2>, particles: &mut [Particle], units: Units) {
    for Guests { path, indices, .. } in guests {
        let ([x, y], [vx, vy]) = (path.place, path.velocity);
        for (row, &index) in f32x4::transpose([x, y, vx, vy]).iter().zip(indices) {
            if let Some(particle) = particles.get_mut(index as usize) {
                let [x, y, vx, vy] = row.to_array().map(f64::from);
                let (place, velocity) = (DVec2::new(x, y), DVec2::new(vx, vy));
                units.put(frame.plus(Path { place, velocity }), particle);
            }
        }
    }
}

/// Applies the forces among the hosts, and between them and the guests near them, at `time` for `duration`.
async fn kick(hosts: &mut [Host], time: f64, duration: f64, pace: &mut Pace) {
    let (mut pulls, mut sources) = (vec![DVec2::ZERO; hosts.len()], Vec::new());
    for own in 0..hosts.len() {
        let host = &hosts[own];
        sources.clear();
        for (index, other) in hosts.iter().enumerate() {
            let path = other.frame.minus(host.frame);
            let place = path.plus(other.deflection).at(time);
            pulls[own] += LAW.pull(place - host.deflection.at(time)) * other.mass;
            if path.place.length() < host.reach + other.reach {
                sources.push(Source::new(index, place, other.mass * duration));
            }
        }
        for guests in hosts[own].guests.chunks_mut(SLICE / 4) {
            kick_guests(guests, &mut sources, time as f32);
            pace.spend(guests.len() * sources.len()).await;
        }
        for source in &sources {
            pulls[source.host] -= DVec2::from(source.reaction.map(|axis| f64::from(sum(axis))));
        }
        pace.spend(hosts.len()).await;
    }
    for (host, pull) in hosts.iter_mut().zip(pulls) {
        host.deflection.place -= pull * duration * time;
        host.deflection.velocity += pull * duration;
    }
}

/// A heavy body as the guests of one host see it.
struct Source {
    host: usize,
    place: [f32x4; 2],
    /// Its mass times the duration of the kick.
    weight: f32x4,
    /// The acceleration that the guests give it, reversed.
    reaction: [f32x4; 2],
}

impl Source {
    fn new(host: usize, place: DVec2, weight: f64) -> Self {
        Self {
            host,
            place: place.as_vec2().to_array().map(f32x4::splat),
            weight: (weight as f32).into(),
            reaction: Default::default(),
        }
    }
}

#[inline(never)]
fn kick_guests(guests: &mut [Guests], sources: &mut [Source], time: f32) {
    // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
    let [time, one] = black_box([time, 1.0].map(f32x4::splat));
    for Guests { path, mass, .. } in guests {
        let [x, y] = from_fn(|axis| path.place[axis] + path.velocity[axis] * time);
        let mut impulse = [f32x4::ZERO; 2];
        for source in sources.iter_mut() {
            let offset = [source.place[0] - x, source.place[1] - y];
            let softened = offset[0] * offset[0] + one + offset[1] * offset[1];
            let strength = one / (softened * softened.sqrt());
            for axis in 0..2 {
                let pull = offset[axis] * strength;
                impulse[axis] += pull * source.weight;
                source.reaction[axis] += pull * *mass;
            }
        }
        for (axis, impulse) in impulse.into_iter().enumerate() {
            path.place[axis] -= impulse * time;
            path.velocity[axis] += impulse;
        }
    }
}
