//! Eclipses, found from the bodies' own motion. The measures are the almanacs': greatest eclipse is
//! when the axis of the shadow passes nearest to the centre of the body that it falls on.

use super::geometry::shadow::Shadow;
use super::particle::{Particle, find};
use super::system::System;
use crate::order::clamp;
use glam::DVec3;

/// The search looks once for each of these radians of the Moon's orbit.
const STRIDE: f64 = 0.7;
/// It gives up after this many looks, some forty years, or this much work, about a second.
const MAX_STRIDES: usize = 5000;
const MAX_WORK: u64 = 150_000_000;
/// The shadow's speed is measured over this many radians of the Moon's orbit.
const MOMENT: f64 = 1e-6;
/// Greatest eclipse is refined this often; each round gains two digits or more.
const REFINEMENTS: usize = 4;
/// An eclipse this many seconds from now is the present one.
const SAME_MOMENT: f64 = 60.0;
/// Earth's air widens its shadow as if its radius were this much greater (Danjon's rule).
const ATMOSPHERE: f64 = 1.01;

/// How much is hidden, and of what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EclipseKind {
    /// Somewhere on Earth the Moon hides all of the Sun.
    TotalSolar,
    /// Somewhere it leaves a ring.
    AnnularSolar,
    /// Only its penumbra falls on Earth.
    PartialSolar,
    /// All of the Moon is in Earth's umbra.
    TotalLunar,
    /// Part of it is.
    PartialLunar,
    /// It passes through the penumbra only.
    PenumbralLunar,
}

impl EclipseKind {
    /// Whether it is the Sun that is eclipsed.
    pub fn is_solar(self) -> bool {
        matches!(
            self,
            Self::TotalSolar | Self::AnnularSolar | Self::PartialSolar
        )
    }
}

/// An eclipse at its greatest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eclipse {
    /// When that is.
    pub time: f64,
    /// What is seen.
    pub kind: EclipseKind,
    /// How far the shadow's axis passes from the centre of Earth, or of the Moon, in Earth's
    /// equatorial radii.
    pub gamma: f64,
    /// The shadow then.
    pub shadow: Shadow,
}

/// Which bodies play the three parts.
#[derive(Clone, Copy, Debug)]
pub struct EclipseSearch {
    /// The id of the Sun.
    pub sun: u32,
    /// The id of Earth.
    pub earth: u32,
    /// The id of the Moon.
    pub moon: u32,
}

impl EclipseSearch {
    /// The eclipses from the time of `system` on, or back if `direction` is negative. One that is at
    /// its greatest now is not among them.
    pub fn eclipses(
        self,
        system: &System,
        direction: f64,
    ) -> impl Iterator<Item = Eclipse> + use<> {
        let (start, mut sky) = (system.time(), system.without_light(&[]));
        let found = std::iter::from_fn(move || self.next(&mut sky, direction));
        found.filter(move |eclipse| (eclipse.time - start) * direction.signum() > SAME_MOMENT)
    }

    /// The eclipse that is under way, if there is one.
    pub fn present(&self, system: &System) -> Option<Eclipse> {
        let bodies = system.particles_where(&|id| [self.sun, self.earth, self.moon].contains(&id));
        let (shadow, is_solar) = self.shadow(&bodies, system)?;
        let target = find(&bodies, if is_solar { self.earth } else { self.moon })?;
        let is_touched = shadow.miss.length() < shadow.penumbra + target.radius;
        // For the few hours that it lasts, the three bodies alone will do.
        let sky = is_touched.then(|| System::new(*system.gravity(), system.time(), bodies))?;
        self.refine(sky, 0.0, MAX_WORK)
    }

    /// The shadow at the present of `bodies`: the Moon's on Earth if it is nearer to the Sun, and
    /// otherwise Earth's on the Moon. Also returns whether it is the first.
    pub fn shadow(&self, bodies: &[Particle], system: &System) -> Option<(Shadow, bool)> {
        let [sun, earth, moon] = [self.sun, self.earth, self.moon].map(|id| find(bodies, id));
        let (sun, earth, moon) = (sun?, earth?, moon?);
        let c = (system.gravity().relativity).map_or(f64::INFINITY, |law| law.c);
        let is_solar = (moon.position - earth.position).dot(sun.position - earth.position) > 0.0;
        let wrapped = Particle {
            radius: ATMOSPHERE * equatorial_radius(system, earth),
            ..*earth
        };
        let shadow = match is_solar {
            true => Shadow::of(sun, moon, earth, c),
            false => Shadow::of(sun, &wrapped, moon, c),
        };
        Some((shadow, is_solar))
    }

    fn next(&self, sky: &mut System, direction: f64) -> Option<Eclipse> {
        let last_work = sky.work() + MAX_WORK;
        let mut before = self.look(sky)?;
        for _ in 0..MAX_STRIDES {
            travel(
                sky,
                sky.time() + before.stride.copysign(direction),
                last_work,
            )?;
            let after = self.look(sky)?;
            let has_passed = before.wait * direction > 0.0 && after.wait * direction <= 0.0;
            if has_passed && let Some(eclipse) = self.refine(sky.clone(), after.wait, last_work) {
                return Some(eclipse);
            }
            before = after;
        }
        None
    }

    fn refine(&self, mut sky: System, mut wait: f64, last_work: u64) -> Option<Eclipse> {
        for _ in 0..REFINEMENTS {
            let time = sky.time() + wait;
            travel(&mut sky, time, last_work)?;
            wait = self.look(&sky)?.wait;
        }
        let bodies = sky.massive();
        let (shadow, is_solar) = self.shadow(&bodies, &sky)?;
        let (earth, moon) = (find(&bodies, self.earth)?, find(&bodies, self.moon)?);
        let (miss, equator) = (shadow.miss.length(), equatorial_radius(&sky, earth));
        let kind = match is_solar {
            true => solar_kind(&shadow, limb_radius(&sky, earth, shadow.miss)),
            false => lunar_kind(&shadow, moon.radius),
        };
        Some(Eclipse {
            time: sky.time() + wait,
            kind: kind?,
            gamma: miss / equator,
            shadow,
        })
    }

    fn look(&self, sky: &System) -> Option<Look> {
        let mut bodies = sky.massive();
        let moon = find(&bodies, self.moon)?.relative_to(find(&bodies, self.earth)?);
        let radian = moon.position.length() / moon.velocity.length();
        let (now, is_solar) = self.shadow(&bodies, sky)?;
        let moment = MOMENT * radian;
        (bodies.iter_mut()).for_each(|body| body.position += body.velocity * moment);
        let (soon, stays_solar) = self.shadow(&bodies, sky)?;
        let sweep = (soon.miss - now.miss) / moment;
        let wait = -now.miss.dot(sweep) / sweep.length_squared();
        let stride = STRIDE * radian;
        stride.is_normal().then_some(Look {
            wait: if is_solar == stays_solar {
                clamp(wait, -stride, stride)
            } else {
                0.0
            },
            stride,
        })
    }
}

struct Look {
    /// The time until the axis passes nearest, if it went on straight.
    wait: f64,
    stride: f64,
}

fn solar_kind(shadow: &Shadow, limb: f64) -> Option<EclipseKind> {
    let miss = shadow.miss.length();
    if miss > limb + shadow.umbra.abs() {
        return (miss < limb + shadow.penumbra).then_some(EclipseKind::PartialSolar);
    }
    // The ground under the axis is nearer to the Moon than Earth's centre is.
    let height = (limb * limb - miss * miss).max(0.0).sqrt();
    Some(match shadow.umbra + height * shadow.taper > 0.0 {
        true => EclipseKind::TotalSolar,
        false => EclipseKind::AnnularSolar,
    })
}

fn lunar_kind(shadow: &Shadow, moon_radius: f64) -> Option<EclipseKind> {
    let limits = [
        (shadow.umbra - moon_radius, EclipseKind::TotalLunar),
        (shadow.umbra + moon_radius, EclipseKind::PartialLunar),
        (shadow.penumbra + moon_radius, EclipseKind::PenumbralLunar),
    ];
    let reached = limits
        .into_iter()
        .find(|limit| shadow.miss.length() < limit.0);
    reached.map(|(_, kind)| kind)
}

fn equatorial_radius(system: &System, earth: &Particle) -> f64 {
    let law = (system.gravity().oblateness).filter(|law| law.body == earth.id);
    law.map_or(earth.radius, |law| law.radius)
}

/// The radius of Earth towards `way`. Its mean radius lies a third of the way to the polar one.
fn limb_radius(system: &System, earth: &Particle, way: DVec3) -> f64 {
    let equator = equatorial_radius(system, earth);
    let pole = (system.gravity().oblateness).map_or(DVec3::Z, |law| law.pole);
    let sine = way.normalize_or_zero().dot(pole);
    equator - 3.0 * (equator - earth.radius) * sine * sine
}

fn travel(sky: &mut System, time: f64, last_work: u64) -> Option<()> {
    while !sky.approach(time, &mut Vec::new()) {
        if sky.work() > last_work {
            return None;
        }
    }
    Some(())
}
