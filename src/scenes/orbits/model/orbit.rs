//! Who circles whom. Gravity does not care, but a reader of the scene does.

use crate::physics::orbital::{Conic, Particle, find};
use glam::DVec3;

/// A body with this part of another's mass is its partner: the two visibly circle each other.
const PARTNER: f64 = 0.02;
/// A body with this part of a pair's mass can pull it apart.
const RIVAL: f64 = 0.1;
/// Partners that are closer than this part of a body's distance may be circled as one.
const TIGHT: f64 = 0.6;
/// That orbit lasts if it stays this many of the partners' semi-major axes away.
const CLEARANCE: f64 = 2.0;
/// The disturbance up to which a conic means something, and up to which it is seen to be traced.
const MEANINGFUL: f64 = 0.3;
const STEADY: f64 = 0.05;
/// Between rivals that are not bound, this much already makes it a three-body dance.
const UNBOUND_RIVALS: f64 = 0.01;

/// A body's present orbit.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// The body that it circles. For the heaviest body that is its partner, if it has one.
    pub primary: Particle,
    /// For a massive body, the orbit of it with its moons, about the primary with all that lies in
    /// between. Taken that way, the Moon does not rock Earth's year, nor Jupiter Neptune's. For a
    /// light one it is about the primary and its partners alone, as catalogues give it.
    pub conic: Conic,
    /// The other bodies' tide on the pair, as a part of the pair's own attraction.
    disturbance: f64,
    /// How much the primary itself moves for the bodies inside the orbit that `conic` leaves out.
    reflex: f64,
    /// Whether other bodies will break the orbit up within a turn or so.
    is_doomed: bool,
    /// The body's share of the pair's mass.
    share: f64,
}

/// The body among `candidates` whose tide is strongest at the `place` that is given for it.
pub fn strongest_tide<'a>(
    candidates: impl IntoIterator<Item = &'a Particle>,
    place: impl Fn(&Particle) -> DVec3,
) -> Option<Particle> {
    let tides = (candidates.into_iter()).map(|body| (tide(body, place(body)), body));
    let felt = tides.filter(|(tide, _)| *tide > 0.0 && tide.is_finite());
    felt.max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, body)| *body)
}

/// Whether `other` keeps to `body`, rather than to that body's `primary`.
fn is_moon(other: &Particle, body: &Particle, primary: &Particle) -> bool {
    let at = other.position;
    other.mass < body.mass.min(primary.mass) && tide(body, at) > tide(primary, at)
}

/// `body`, and then those of `particles` that keep to it rather than to its `primary`.
pub fn with_moons(
    body: &Particle,
    primary: Option<&Particle>,
    particles: &[Particle],
) -> Vec<Particle> {
    let keeps_to_it = |other: &&Particle| {
        other.id != body.id && primary.is_some_and(|primary| is_moon(other, body, primary))
    };
    [body]
        .into_iter()
        .chain(particles.iter().filter(keeps_to_it))
        .copied()
        .collect()
}

/// What the `chosen` body circles, or that body if it circles nothing heavier, or the heaviest.
pub fn centre_of_interest(
    chosen: Option<Particle>,
    massive: &[Particle],
    g: f64,
) -> Option<Particle> {
    let Some(body) = chosen else {
        return (massive.iter().copied()).reduce(|a, b| if b.outweighs(&a) { b } else { a });
    };
    Some(heavier_primary(&body, massive, g).unwrap_or(body))
}

/// What `body` circles, unless that is the lighter of a pair.
pub fn heavier_primary(body: &Particle, massive: &[Particle], g: f64) -> Option<Particle> {
    Some(Orbit::of(body, massive, g)?.primary).filter(|primary| primary.outweighs(body))
}

/// How far from `body` it can hold a moon against its primary, if it has one.
pub fn hill_radius(body: &Particle, massive: &[Particle], g: f64) -> Option<f64> {
    let Orbit { primary, conic, .. } = Orbit::of(body, massive, g)?;
    Some(conic.offset.length() * libm::cbrt(body.mass / (3.0 * primary.mass)))
}

/// The two-body orbit of `body` about `centre`.
pub fn conic_about(body: &Particle, centre: &Particle, g: f64) -> Conic {
    Conic {
        offset: body.position - centre.position,
        velocity: body.velocity - centre.velocity,
        mu: g * (body.mass + centre.mass),
    }
}

impl Orbit {
    /// The orbit of `body` among the `massive` bodies, unless it is the heaviest by far.
    pub fn of(body: &Particle, massive: &[Particle], g: f64) -> Option<Self> {
        let strongest = |least: f64| {
            let others = massive.iter().filter(|other| other.mass >= least);
            strongest_tide(others, |_| body.position)
        };
        let mut primary = strongest(body.mass).or_else(|| strongest(PARTNER * body.mass))?;
        let host = primary;
        let distance_squared = body.position.distance_squared(host.position);
        let is_massive = find(massive, body.id).is_some();
        let (mut inner, mut outer) = (host, *body);
        // The pull of the others, that of the rivals among them, and the partners' widest orbit.
        let (mut pull, mut rivals_pull, mut width) = (0.0, 0.0, 0.0_f64);
        let mut reflex = 0.0;
        for other in massive
            .iter()
            .filter(|other| ![body.id, host.id].contains(&other.id))
        {
            let at = other.position;
            let apart_squared = at.distance_squared(host.position);
            let is_partner = other.mass >= PARTNER * host.mass;
            let middle = || Particle::centre_of_mass(&[host, *other]).position;
            if is_moon(other, body, &host) {
                outer = Particle::centre_of_mass(&[outer, *other]);
            } else if is_partner
                && apart_squared < TIGHT * TIGHT * body.position.distance_squared(middle())
            {
                let axis = conic_about(other, &host, g).semi_major_axis();
                width = width.max(axis.unwrap_or(f64::INFINITY));
                // The pair's quadrupole.
                let reduced_mass = host.mass * other.mass / (host.mass + other.mass);
                pull += 1.5 * reduced_mass * apart_squared / (distance_squared * distance_squared);
                inner = Particle::centre_of_mass(&[inner, *other]);
                primary = if other.outweighs(&primary) {
                    *other
                } else {
                    primary
                };
            } else if other.mass.abs() < PARTNER * host.mass && apart_squared < distance_squared {
                if is_massive {
                    inner = Particle::centre_of_mass(&[inner, *other]);
                } else {
                    reflex += other.mass.abs() / host.mass
                        * (distance_squared / apart_squared).sqrt().sqrt();
                }
            } else {
                let attraction = |on: DVec3| (at - on) * tide(other, on);
                let difference = attraction(body.position).distance(attraction(host.position));
                pull += difference;
                if other.mass.abs() >= RIVAL * (host.mass + body.mass) {
                    rivals_pull += difference;
                }
            }
        }
        let (conic, mass) = (conic_about(&outer, &inner, g), inner.mass + outer.mass);
        let [disturbance, by_rivals] =
            [pull, rivals_pull].map(|pull| pull * distance_squared / mass);
        let share = outer.mass / mass;
        let is_torn = match conic.apoapsis() {
            // A tide grows with the cube of the distance, against the pair's own attraction.
            Some(far) => {
                by_rivals * (far / conic.offset.length()) * far * far
                    > MEANINGFUL * distance_squared
            }
            None => share > RIVAL && disturbance > UNBOUND_RIVALS,
        };
        Some(Self {
            primary,
            conic,
            disturbance,
            reflex,
            is_doomed: is_torn || conic.periapsis() * (1.0 - share) < CLEARANCE * width,
            share,
        })
    }

    /// Whether the conic is near enough to the truth for its period and shape to mean something.
    pub fn is_meaningful(&self) -> bool {
        self.disturbance < MEANINGFUL && !self.is_doomed && self.conic.mu > 0.0
    }

    /// Whether the primary holds so still, and the others pull so little, that the body will be seen
    /// to trace the conic.
    pub fn is_steady(&self) -> bool {
        self.is_meaningful() && self.disturbance < STEADY && self.share < RIVAL
    }

    /// Whether it is the orbit of a lesser body about one primary, which all but stands still.
    pub fn is_about_one(&self) -> bool {
        self.disturbance < MEANINGFUL && self.share < RIVAL
    }

    /// Roughly by what part of themselves the period and the axis swing, as other bodies pull.
    pub fn wobble(&self) -> f64 {
        3.0 * (self.disturbance + self.reflex)
    }
}

fn tide(source: &Particle, at: DVec3) -> f64 {
    let distance = source.position.distance(at);
    source.mass / (distance * distance * distance)
}
