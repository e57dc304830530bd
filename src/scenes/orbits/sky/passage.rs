//! One disc passing over another, as it is seen from one place: an eclipse or a transit.

use super::earth::{HORIZON, Observer};
use super::eclipse::{Eclipse, Extent, MOON_LIMB, MOON_VALLEYS, SUN_LIMB, greatest, shadow_among};
use super::roles::Sky;
use super::scout::{Scout, drifted, with_rate};
use super::sighting::{apparent, bearing};
use crate::physics::orbital::{Particle, System, find};
use glam::DVec3;
use std::f64::consts::PI;

/// Each half of a passage is searched for a moment above the horizon in this many looks.
const HORIZON_LOOKS: u8 = 6;

/// An eclipse or a transit, from one place. Its contacts count even if they are under the horizon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passage {
    /// How much is hidden at its greatest.
    pub extent: Extent,
    /// First contact: with the umbra, unless the Moon misses that.
    pub begins: f64,
    /// When the two discs are nearest.
    pub greatest: f64,
    /// Last contact.
    pub ends: f64,
    /// When one disc comes wholly inside the other, and leaves it again.
    pub central: Option<[f64; 2]>,
    /// The part of the disc that is covered at its greatest.
    pub obscuration: f64,
    /// How many degrees high it stands then.
    pub altitude: f64,
    /// If that is under the horizon: the nearest time when it is on it, and the obscuration then.
    pub horizon: Option<[f64; 2]>,
}

/// A disc and its cover, in any one measure.
#[derive(Clone, Copy)]
pub struct Discs {
    /// From the one's centre to the other's.
    offset: DVec3,
    radius: f64,
    /// The cover's radius for first and last contact, and for the two in between.
    outer: f64,
    inner: f64,
}

/// What passes over what.
#[derive(Clone, Copy)]
pub enum Cover {
    /// This body over the Sun.
    OfSun(u32),
    /// Earth's umbra over the Moon.
    Umbra,
    /// Its penumbra.
    Penumbra,
}

impl Discs {
    /// The Sun and a `body` in front of it, in radians as `eye` sees them.
    pub fn of_sun(eye: &Particle, sun: &Particle, body: &Particle) -> Self {
        let (to_sun, far) = apparent(eye, sun).normalize_and_length();
        let (to_body, near) = apparent(eye, body).normalize_and_length();
        let size = if near < far { body.radius / near } else { 0.0 };
        Self {
            offset: to_body - to_sun,
            radius: SUN_LIMB * sun.radius / far,
            outer: MOON_LIMB * size,
            inner: MOON_VALLEYS * size,
        }
    }

    /// The part of the disc's area that is covered.
    pub fn obscuration(&self) -> f64 {
        let (apart, cover) = (self.offset.length() / self.radius, self.inner / self.radius);
        if apart <= (1.0 - cover).abs() {
            return (cover * cover).min(1.0);
        }
        // The overlap is a segment of each.
        let segment = |own: f64, other: f64| {
            let cosine = (apart * apart + own * own - other * other) / (2.0 * apart * own);
            let angle = libm::acos(cosine.clamp(-1.0, 1.0));
            own * own * (angle - 0.5 * libm::sin(2.0 * angle))
        };
        (segment(1.0, cover) + segment(cover, 1.0)) / PI
    }

    fn outer_gap(&self) -> f64 {
        self.offset.length() - self.radius - self.outer
    }

    fn inner_gap(&self) -> f64 {
        self.offset.length() - (self.radius - self.inner).abs()
    }
}

impl Cover {
    pub fn of(sky: Sky, eclipse: &Eclipse) -> Option<Self> {
        Some(match eclipse.extent {
            _ if eclipse.is_solar => Self::OfSun(sky.moon?),
            Extent::Penumbral => Self::Penumbra,
            _ => Self::Umbra,
        })
    }

    /// The discs for `eye`, once it and `bodies` have drifted for some `seconds`.
    fn discs(self, sky: Sky, bodies: &[Particle], eye: &Particle, seconds: f64) -> Option<Discs> {
        if let Self::OfSun(id) = self {
            let [eye, sun, body] =
                [eye, find(bodies, sky.sun)?, find(bodies, id)?].map(|body| drifted(body, seconds));
            return Some(Discs::of_sun(&eye, &sun, &body));
        }
        let (shadow, moon) = shadow_among(sky, bodies, seconds)?;
        let size = if matches!(self, Self::Umbra) {
            shadow.umbra
        } else {
            shadow.penumbra
        };
        Some(Discs {
            offset: shadow.miss,
            radius: moon.radius,
            outer: size,
            inner: size,
        })
    }
}

impl Passage {
    /// The eclipse that is under way in `system` and its passage, if `observer` sees any of that.
    pub fn under_way(sky: Sky, observer: Observer, system: &System) -> Option<(Eclipse, Self)> {
        let scout = greatest(sky, system)?;
        let eclipse = Eclipse::at(sky, &scout)?;
        let passage = Self::of(sky, Some(observer), &scout, Cover::of(sky, &eclipse)?)?;
        Some((eclipse, passage))
    }

    /// The best moment to see it.
    pub fn time(&self) -> f64 {
        self.horizon.map_or(self.greatest, |[time, _]| time)
    }

    /// The passage that is greatest for the centre of Earth where `scout` is, if any of it is above
    /// the horizon of `observer`. Without one, it is seen from that centre.
    pub(super) fn of(
        sky: Sky,
        observer: Option<Observer>,
        scout: &Scout,
        cover: Cover,
    ) -> Option<Self> {
        let site = |scout: &Scout| sky.site(observer, &scout.bodies, scout.time());
        let discs = |scout: &Scout| cover.discs(sky, &scout.bodies, &site(scout)?.eye, 0.0);
        let motion = |scout: &Scout, eye: &Particle| {
            with_rate(&|seconds| Some(cover.discs(sky, &scout.bodies, eye, seconds)?.offset))
        };
        let earth = scout.body(sky.earth)?;
        let (watched, passer, parallax) = match cover {
            Cover::OfSun(id) => (
                sky.sun,
                id,
                earth.radius / apparent(earth, scout.body(id)?).length(),
            ),
            _ => (sky.moon?, sky.moon?, 0.0),
        };
        let Discs { radius, outer, .. } = cover.discs(sky, &scout.bodies, earth, 0.0)?;
        let half = 1.3 * (radius + outer + parallax) / motion(scout, earth)?[1].length();
        let [first, last] = Scout::among(&scout.system, &sky.with(passer)).around(half)?;
        let peak = first.crossing(&last, &|scout| {
            motion(scout, &site(scout)?.eye).map(|[offset, rate]| offset.dot(rate))
        })?;
        let contacts = |gap: fn(&Discs) -> f64| {
            let signal = |scout: &Scout| Some(gap(&discs(scout)?));
            Some([
                first.crossing(&peak, &signal)?.time(),
                peak.crossing(&last, &signal)?.time(),
            ])
        };
        let [begins, ends] = contacts(Discs::outer_gap)?;

        let height = |scout: &Scout| {
            let site = site(scout)?;
            Some(bearing(&site, apparent(&site.eye, scout.body(watched)?))[1] - HORIZON)
        };
        let covered = |scout: &Scout| match cover {
            Cover::Penumbra => Some(0.0),
            _ => Some(discs(scout)?.obscuration()),
        };
        let on_horizon = |look: u8| {
            let edge = [begins, ends][usize::from(look % 2)];
            let part = f64::from(look / 2 + 1) / f64::from(HORIZON_LOOKS);
            let other = first.at(peak.time() + (edge - peak.time()) * part)?;
            let moment = peak.crossing(&other, &height)?;
            Some([moment.time(), covered(&moment)?])
        };
        let horizon = match observer.is_some() && height(&peak)? < 0.0 {
            true => Some((0..2 * HORIZON_LOOKS).find_map(on_horizon)?),
            false => None,
        };
        let central = contacts(Discs::inner_gap).filter(|_| !matches!(cover, Cover::Penumbra));
        let Discs { radius, inner, .. } = discs(&peak)?;
        Some(Self {
            extent: match (cover, central) {
                (Cover::Penumbra, _) => Extent::Penumbral,
                (_, None) => Extent::Partial,
                _ if inner > radius => Extent::Total,
                _ => Extent::Annular,
            },
            begins,
            greatest: peak.time(),
            ends,
            central,
            obscuration: covered(&peak)?,
            altitude: height(&peak)? + HORIZON,
            horizon,
        })
    }
}
