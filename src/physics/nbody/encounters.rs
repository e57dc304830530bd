//! Shorter steps for close encounters with heavy bodies, which a whole step would overshoot.
//!
//! Within some reach of a heavy body, its force is split into a smooth part and a stiff one. The
//! step's own kick by the stiff part is taken back, and given again in substeps: multiple time
//! stepping as by Tuckerman, Berne and Martyna (1992, J. Chem. Phys. 97, 1990). The reach and the
//! substeps depend on masses alone, so the step stays symplectic and the energy does not drift.
//!
//! Here time counts in steps from the middle of the step, and length in reaches.

use std::hint::black_box;

use glam::{DVec2, Vec2};
use wide::{f32x4, f64x2};

use super::block::{SPARE, sum};
use super::job::{Pace, SLICE};
use super::particle::{EDGE, Particle, lanes};
use crate::SoftenedGravity;

/// How far, in radians, the tightest orbit around one body may turn in a step without substeps.
const STIFF_ANGLE: f64 = 0.3;
/// The same around all heavy bodies together, in a substep.
const SUBSTEP_ANGLE: f64 = 0.2;
/// The same for a circular orbit at the edge of the reach, in a step.
const REACH_ANGLE: f64 = 0.1;
/// A step that needs more is far too long for its scene, and is left as it is.
const MAX_SUBSTEPS: f64 = 128.0;
/// Consecutive bodies lie close together, so this many are ruled out at once.
const RUN: usize = 64;

/// The mass from which a step of `dt` is too long to pass a body closely.
pub fn stiff_mass(law: SoftenedGravity, dt: f64) -> f64 {
    STIFF_ANGLE * STIFF_ANGLE * law.softening * law.softening.sqrt() / (law.g * dt * dt)
}

#[derive(Default)]
pub struct Encounters {
    hosts: Vec<Host>,
}

/// A heavy body, with the light ones that may come within its reach.
#[derive(Default)]
struct Host {
    index: usize,
    /// Its place and velocity at the middle of the step, before any substep.
    origin: DVec2,
    velocity: DVec2,
    /// The acceleration that it causes at the reach, without softening.
    mass: f64,
    deflection: Deflection<DVec2>,
    /// What the present substep adds to its velocity.
    impulse: DVec2,
    guests: Vec<Guests>,
    guest_count: usize,
    /// How far from the origin a guest can get.
    spread: f64,
}

/// What kicks have changed about a straight path.
#[derive(Clone, Copy, Default)]
struct Deflection<T> {
    /// Of the place at time zero.
    place: T,
    velocity: T,
}

/// Four light bodies, measured from the origin of their host. Spare lanes have no mass.
#[derive(Clone, Copy, Default)]
struct Guests {
    place: [f32x4; 2],
    velocity: [f32x4; 2],
    mass: f32x4,
    deflection: Deflection<[f32x4; 2]>,
    indices: [u32; 4],
}

/// The factors from the scene's units to those used here.
#[derive(Clone, Copy)]
struct Units {
    length: f64,
    velocity: f64,
    mass: f64,
    /// From the end of the step to its middle, in the scene's time.
    back: f64x2,
}

impl Units {
    fn place(&self, particle: &Particle) -> DVec2 {
        DVec2::from_array(particle.after(self.back).to_array()) * self.length
    }
}

impl Encounters {
    /// Corrects `particles`, which have just taken a step, for encounters with the `heavy` ones.
    pub async fn refine(
        &mut self,
        particles: &mut [Particle],
        heavy: &[usize],
        law: SoftenedGravity,
        dt: f64,
    ) {
        let mass: f64 = heavy.iter().map(|&index| particles[index].mass).sum();
        let (volume, softening_length) = (law.g * mass * dt * dt, law.softening.sqrt());
        let substeps =
            ((volume / (law.softening * softening_length)).sqrt() / SUBSTEP_ANGLE).ceil();
        if !(2.0..=MAX_SUBSTEPS).contains(&substeps) {
            return self.hosts.clear();
        }
        let reach = libm::cbrt(volume / (REACH_ANGLE * REACH_ANGLE));
        let units = Units {
            length: 1.0 / reach,
            velocity: dt / reach,
            mass: REACH_ANGLE * REACH_ANGLE / mass,
            back: (-0.5 * dt).into(),
        };
        let (pace, stiff) = (
            &mut Pace::default(),
            Stiff::new(law.softening / (reach * reach)),
        );

        self.place_hosts(particles, heavy, units);
        for (run, bodies) in particles.chunks(RUN).enumerate() {
            self.find_guests(run * RUN, bodies, units);
            pace.spend(RUN).await;
        }
        self.kick(0.0, -1.0, &stiff, pace).await;
        for substep in 0..substeps as u32 {
            let time = (f64::from(substep) + 0.5) / substeps - 0.5;
            self.kick(time, 1.0 / substeps, &stiff, pace).await;
        }
        for host in &self.hosts {
            deflect(&mut particles[host.index], host.deflection, units);
            for slice in host.guests.chunks(SLICE / 4) {
                slice
                    .iter()
                    .for_each(|guests| guests.deflect(particles, units));
                pace.spend(4 * slice.len()).await;
            }
        }
    }

    fn place_hosts(&mut self, particles: &[Particle], heavy: &[usize], units: Units) {
        let host = |&index: &usize| Host {
            index,
            origin: units.place(&particles[index]),
            velocity: particles[index].velocity * units.velocity,
            mass: particles[index].mass * units.mass,
            ..Host::default()
        };
        self.hosts = heavy.iter().map(host).collect();
    }

    /// Gives each of `bodies` to the first host that it may come near. They begin at index `first`.
    #[inline(never)]
    fn find_guests(&mut self, first: usize, bodies: &[Particle], units: Units) {
        let (mut low, mut high) = (f64x2::INFINITY, f64x2::NEG_INFINITY);
        let whole_step = units.back + units.back;
        for body in bodies {
            let (start, end) = (body.after(whole_step), lanes(body.position));
            low = low.fast_min(start.fast_min(end));
            high = high.fast_max(start.fast_max(end));
        }
        let mut taken = 0u64;
        for host in &self.hosts {
            let offset = host.index.wrapping_sub(first);
            taken |= if offset < RUN { 1 << offset } else { 0 };
        }
        for host in &mut self.hosts {
            let (origin, margin) = (lanes(host.origin), lanes(1.0 + 0.5 * host.velocity.abs()));
            let gap = (low * units.length - origin).fast_max(origin - high * units.length);
            if gap.simd_gt(margin).any() {
                continue;
            }
            for (offset, body) in bodies.iter().enumerate() {
                let place = units.place(body) - host.origin;
                let velocity = body.velocity * units.velocity;
                let near = 1.0 + 0.5 * (velocity - host.velocity).length();
                if (place.length_squared() < near * near) & (taken >> offset & 1 == 0) {
                    taken |= 1 << offset;
                    host.admit(first + offset, place, velocity, body.mass * units.mass);
                }
            }
        }
    }

    /// Applies the stiff forces at `time` for `duration`.
    async fn kick(&mut self, time: f64, duration: f64, stiff: &Stiff, pace: &mut Pace) {
        let path = |host: &Host| (host.velocity + host.deflection.velocity) * time;
        let place = |host: &Host| (host.origin, host.deflection.place + path(host));
        let places: Vec<_> = self.hosts.iter().map(place).collect();
        let mut sources = Vec::new();
        for own in 0..self.hosts.len() {
            let (origin, moved) = places[own];
            sources.clear();
            for (index, (other_origin, other_moved)) in places.iter().enumerate() {
                let (place, mass) = (other_origin - origin + other_moved, self.hosts[index].mass);
                let host = &mut self.hosts[own];
                host.impulse += stiff.whole.pull(place - moved) * mass * duration;
                if place.length() < 1.0 + host.spread {
                    sources.push(Source::new(index, place.as_vec2(), mass * duration));
                }
            }
            for guests in self.hosts[own].guests.chunks_mut(SLICE / 4) {
                kick_guests(guests, &mut sources, time as f32, stiff);
                pace.spend(guests.len() * sources.len()).await;
            }
            for source in &sources {
                let [x, y] = source.reaction.map(|axis| f64::from(sum(axis)));
                self.hosts[source.host].impulse -= DVec2::new(x, y) * duration;
            }
            pace.spend(places.len()).await;
        }
        for host in &mut self.hosts {
            let impulse = std::mem::take(&mut host.impulse);
            host.deflection.place -= impulse * time;
            host.deflection.velocity += impulse;
        }
    }
}

impl Host {
    #[inline]
    fn admit(&mut self, index: usize, place: DVec2, velocity: DVec2, mass: f64) {
        let lane = self.guest_count % 4;
        if lane == 0 {
            self.guests.push(Guests {
                indices: [SPARE; 4],
                ..Guests::default()
            });
        }
        let guests = self.guests.last_mut().expect("just made");
        for axis in 0..2 {
            guests.place[axis].as_mut_array()[lane] = place[axis] as f32;
            guests.velocity[axis].as_mut_array()[lane] = velocity[axis] as f32;
        }
        guests.mass.as_mut_array()[lane] = mass as f32;
        guests.indices[lane] = index as u32;
        self.guest_count += 1;
        let furthest = place.length() + velocity.length();
        if furthest > self.spread {
            self.spread = furthest;
        }
    }
}

impl Guests {
    fn deflect(&self, particles: &mut [Particle], units: Units) {
        for (lane, &index) in self.indices.iter().enumerate() {
            let read = |axes: [f32x4; 2]| axes.map(|axis| f64::from(axis.as_array()[lane])).into();
            if let Some(particle) = particles.get_mut(index as usize) {
                let Deflection { place, velocity } = self.deflection;
                let (place, velocity) = (read(place), read(velocity));
                deflect(particle, Deflection { place, velocity }, units);
            }
        }
    }
}

#[inline]
fn deflect(particle: &mut Particle, deflection: Deflection<DVec2>, units: Units) {
    let edge = DVec2::splat(EDGE);
    let shift = (deflection.place + 0.5 * deflection.velocity) / units.length;
    particle.position = (particle.position + shift).clamp(-edge, edge);
    particle.velocity += deflection.velocity / units.velocity;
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
    fn new(host: usize, place: Vec2, weight: f64) -> Self {
        Self {
            host,
            place: place.to_array().map(f32x4::splat),
            weight: (weight as f32).into(),
            reaction: Default::default(),
        }
    }
}

#[inline(never)]
fn kick_guests(guests: &mut [Guests], sources: &mut [Source], time: f32, stiff: &Stiff) {
    let time = f32x4::splat(time);
    for guests in guests {
        let Deflection { place, velocity } = &mut guests.deflection;
        let [x, y] = [0, 1].map(|axis| {
            guests.place[axis] + place[axis] + (guests.velocity[axis] + velocity[axis]) * time
        });
        let mut impulse = [f32x4::ZERO; 2];
        for source in sources.iter_mut() {
            let offset = [source.place[0] - x, source.place[1] - y];
            let strength = stiff.strength(offset[0] * offset[0] + offset[1] * offset[1]);
            for axis in 0..2 {
                let pull = offset[axis] * strength;
                impulse[axis] += pull * source.weight;
                source.reaction[axis] += pull * guests.mass;
            }
        }
        for axis in 0..2 {
            place[axis] -= impulse[axis] * time;
            velocity[axis] += impulse[axis];
        }
    }
}

/// The law less its Taylor series in d² about the reach, so that it fades out smoothly there.
struct Stiff {
    /// Between heavy bodies, which are few, all of the force counts as stiff.
    whole: SoftenedGravity,
    softening: f32x4,
    one: f32x4,
    series: [f32x4; 3],
}

impl Stiff {
    fn new(softening: f64) -> Self {
        let at_reach = 1.0 + softening;
        let value = 1.0 / (at_reach * at_reach.sqrt());
        let series = [1.0, -1.5 / at_reach, 1.875 / (at_reach * at_reach)];
        // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
        black_box(Self {
            whole: SoftenedGravity { g: 1.0, softening },
            softening: (softening as f32).into(),
            one: f32x4::ONE,
            series: series.map(|term| ((term * value) as f32).into()),
        })
    }

    #[inline(always)]
    fn strength(&self, squared: f32x4) -> f32x4 {
        let (softened, past) = (squared + self.softening, squared - self.one);
        let smooth = self.series[0] + past * (self.series[1] + past * self.series[2]);
        (self.one / (softened * softened.sqrt()) - smooth) & squared.simd_lt(self.one)
    }
}
