//! An eclipse as a whole. The measures are the almanacs': it is greatest when the axis of the shadow
//! passes nearest to the centre of the body that it falls on.

use super::earth::{BULGE, SQUASH, orientation, spin_velocity};
use super::roles::Sky;
use super::scout::{Scout, drifted, with_rate};
use crate::physics::direction;
use crate::physics::orbital::{Particle, Shadow, System, find};
use crate::scenes::orbits::model::solar::SPEED_OF_LIGHT;
use glam::DVec3;

/// The almanacs' radii, as parts of the mean ones. The Sun is hidden only once it no longer shines
/// through the Moon's valleys, so that takes a smaller Moon than first contact does.
pub const SUN_LIMB: f64 = 696_000.0 / 695_700.0;
pub const MOON_LIMB: f64 = 0.272_507_6 * 6_378.136_6 / 1_737.4;
pub const MOON_VALLEYS: f64 = 0.272_281 * 6_378.136_6 / 1_737.4;
/// Earth's air widens its shadow as if its radius were this much greater (Danjon's rule).
const ATMOSPHERE: f64 = 1.01;
/// What looks smaller than this part of the Sun makes a transit, and no eclipse.
const SMALLEST_COVER: f64 = 0.1;
/// The path of totality is drawn through this many moments.
const PATH_POINTS: u8 = 60;

crate::choices! {
    /// How much is hidden.
    pub enum Extent {
        /// All of it.
        Total = "total",
        /// The Moon leaves a ring of the Sun.
        Annular = "annular",
        /// It does so along part of its path, and hides all along the rest.
        Hybrid = "hybrid",
        /// Part of it.
        Partial = "partial",
        /// The Moon passes through the penumbra only.
        Penumbral = "penumbral",
    }
}

/// An eclipse at its greatest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eclipse {
    /// When that is.
    pub time: f64,
    /// Whether it is the Sun that is eclipsed.
    pub is_solar: bool,
    /// How much is hidden, where that is most.
    pub extent: Extent,
    /// How far north of Earth's centre the axis of the Moon's shadow passes, or the Moon of the axis
    /// of Earth's, in Earth's equatorial radii.
    pub gamma: f64,
    /// The shadow then.
    pub shadow: Shadow,
}

/// The Moon's shadow and Earth while the Moon is on the Sun's side, and otherwise Earth's shadow and
/// the Moon, once `bodies` have drifted for some `seconds`.
pub fn shadow_among(sky: Sky, bodies: &[Particle], seconds: f64) -> Option<(Shadow, Particle)> {
    let body = |id, size: f64| {
        let body = drifted(find(bodies, id)?, seconds);
        let radius = body.radius * size;
        Some(Particle { radius, ..body })
    };
    let (sun, earth) = (body(sky.sun, SUN_LIMB)?, body(sky.earth, 1.0)?);
    let moon = body(sky.moon?, 1.0)?;
    let (caster, target) =
        match (moon.position - earth.position).dot(sun.position - earth.position) > 0.0 {
            true => (body(moon.id, MOON_VALLEYS)?, earth),
            false => (body(earth.id, ATMOSPHERE * BULGE)?, moon),
        };
    Some((Shadow::of(&sun, &caster, &target, SPEED_OF_LIGHT), target))
}

/// From the centre of the body that the shadow falls on to its axis, and how fast that changes.
fn sweep(sky: Sky, scout: &Scout) -> Option<[DVec3; 2]> {
    with_rate(&|seconds| Some(shadow_among(sky, &scout.bodies, seconds)?.0.miss))
}

/// Turns positive when an eclipse would be greatest.
pub fn signal(sky: Sky, scout: &Scout) -> Option<f64> {
    sweep(sky, scout).map(|[miss, rate]| miss.dot(rate))
}

/// Whether the Sun is near enough to the plane of the Moon's orbit for an eclipse between two looks.
pub fn is_in_season(sky: Sky, looks: [&Scout; 2]) -> Option<bool> {
    let clearance = |scout: &Scout| {
        let (sun, earth) = (scout.body(sky.sun)?, scout.body(sky.earth)?);
        let (sun, moon) = (
            sun.relative_to(earth),
            scout.body(sky.moon?)?.relative_to(earth),
        );
        let (distance, pole) = (moon.position.length(), moon.position.cross(moon.velocity));
        let spread = distance / sun.position.length();
        let lift = spread * sun.position.dot(pole.normalize_or_zero());
        Some(lift / (earth.radius + moon.radius + spread * sun.radius))
    };
    let [before, after] = [clearance(looks[0])?, clearance(looks[1])?];
    Some(before * after < 0.0 || before.abs().min(after.abs()) < 1.3)
}

impl Eclipse {
    /// The one that is under way in `system`.
    pub fn under_way(sky: Sky, system: &System) -> Option<Self> {
        Self::at(sky, &greatest(sky, system)?)
    }

    /// The one that is greatest where `scout` is, if the shadow touches.
    pub(super) fn at(sky: Sky, scout: &Scout) -> Option<Self> {
        let (shadow, target) = shadow_among(sky, &scout.bodies, 0.0)?;
        let (is_solar, miss) = (target.id == sky.earth, shadow.miss.length());
        let equator = BULGE * scout.body(sky.earth)?.radius;
        let north = (shadow.miss.normalize_or_zero()).dot(orientation(scout.time()).z_axis);
        let radius = match is_solar {
            true => equator * (1.0 - (1.0 - SQUASH) * north * north),
            false => target.radius,
        };
        let extent = match is_solar {
            _ if !is_cast(&shadow) || miss > radius + shadow.penumbra => return None,
            true if miss > radius + shadow.umbra.abs() => Extent::Partial,
            true => central_extent(sky, scout, &shadow, radius)?,
            false if miss < shadow.umbra - radius => Extent::Total,
            false if miss < shadow.umbra + radius && shadow.umbra > 0.0 => Extent::Partial,
            false => Extent::Penumbral,
        };
        Some(Self {
            time: scout.time(),
            is_solar,
            extent,
            gamma: (miss / equator).copysign(if is_solar { north } else { -north }),
            shadow,
        })
    }
}

/// Whether the body that casts `shadow` is in front of the Sun, and large enough to darken it.
fn is_cast(shadow: &Shadow) -> bool {
    let caster = shadow.umbra + shadow.depth * shadow.taper;
    shadow.depth > 0.0 && caster > SMALLEST_COVER * (shadow.penumbra - caster)
}

/// The Sun, Earth and the Moon at the greatest of the eclipse that is under way.
pub fn greatest(sky: Sky, system: &System) -> Option<Scout> {
    let scout = Scout::among(system, &sky.with(sky.sun));
    let (shadow, target) = shadow_among(sky, &scout.bodies, 0.0)?;
    let reach = shadow.penumbra + BULGE * target.radius;
    if !is_cast(&shadow) || shadow.miss.length() > reach {
        return None;
    }
    let [first, last] = scout.around(1.3 * reach / sweep(sky, &scout)?[1].length())?;
    first.crossing(&last, &|scout| signal(sky, scout))
}

/// The ground under the axis is nearest to the Moon at greatest eclipse, and furthest at the ends of
/// the path. If the umbra's tip lies between the two, the eclipse is hybrid.
fn central_extent(sky: Sky, scout: &Scout, shadow: &Shadow, radius: f64) -> Option<Extent> {
    let height = (radius * radius - shadow.miss.length_squared())
        .max(0.0)
        .sqrt();
    if shadow.umbra + height * shadow.taper <= 0.0 {
        return Some(Extent::Annular);
    }
    let few = Scout::among(&scout.system, &sky.with(sky.sun));
    let ends = few.around(height / sweep(sky, scout)?[1].length())?;
    let is_ring =
        |end: &Scout| shadow_among(sky, &end.bodies, 0.0).is_some_and(|(at, _)| at.umbra < 0.0);
    Some(if ends.iter().any(is_ring) {
        Extent::Hybrid
    } else {
        Extent::Total
    })
}

/// The outline of the land that sees the eclipse under way as total or annular, anticlockwise. Each
/// point is the zenith there, against Earth's own axes.
pub fn central_path(sky: Sky, system: &System) -> Option<Vec<DVec3>> {
    let middle = greatest(sky, system)?;
    let (shadow, earth) = shadow_among(sky, &middle.bodies, 0.0)?;
    let (equator, stretch) = (BULGE * earth.radius, DVec3::new(1.0, 1.0, 1.0 / SQUASH));
    let reach = equator + shadow.umbra.abs();
    let chord = reach * reach - shadow.miss.length_squared();
    if earth.id != sky.earth || chord <= 0.0 {
        return None;
    }
    let half = chord.sqrt() / sweep(sky, &middle)?[1].length();
    let ([mut scout, _], mut outline) = (middle.around(half)?, Vec::new());
    for point in 0..=PATH_POINTS {
        // The shadow races over the ground at both ends.
        let angle = std::f64::consts::PI * f64::from(point) / f64::from(PATH_POINTS);
        scout = scout.at(middle.time() - half * direction(angle).x)?;
        let (shadow, turned) = (
            shadow_among(sky, &scout.bodies, 0.0)?.0,
            orientation(scout.time()),
        );
        // Stretched along its axis, Earth is a sphere.
        let light = (turned.transpose() * -shadow.direction * stretch).normalize();
        let landing = |miss: DVec3| {
            let miss = turned.transpose() * miss * stretch / equator;
            let across = miss.reject_from_normalized(light).clamp_length_max(1.0);
            across + light * (1.0 - across.length_squared()).max(0.0).sqrt()
        };
        let ground = landing(shadow.miss) * equator;
        let motion = sweep(sky, &scout)?[1] - spin_velocity(&turned, turned * ground);
        let radius = (shadow.umbra + ground.dot(light) * shadow.taper).abs();
        let right = shadow.direction.cross(motion).normalize_or_zero() * radius;
        let zenith = |edge: DVec3| (landing(shadow.miss + edge) * stretch).normalize();
        outline.push(zenith(right));
        outline.insert(0, zenith(-right));
    }
    Some(outline)
}
