//! Where a body goes when the user does not say: on a circle, where its primary can hold it.

use crate::physics::orbital::{Particle, System, find};
use crate::physics::{GOLDEN_ANGLE, clamp, direction};
use crate::scenes::orbits::model::names::{LIGHTEST_PLANET, LIGHTEST_STAR};
use crate::scenes::orbits::model::{Orbit, centre_of_interest, heavier_primary, hill_radius};
use crate::scenes::orbits::view::Sight;
use std::iter::successors;

/// A body is circled by one that it outweighs this many times.
const OUTWEIGHS: f64 = 30.0;
/// A new body starts at this part of the way to the edge of the view, where there is room for that.
const PART_OF_VIEW: f64 = 0.7;
/// There is room from this many radii of its primary, up to this part of that one's Hill sphere.
const CLEAR_OF_SURFACE: f64 = 1.5;
const ROOM_IN_HILL_SPHERE: f64 = 0.3;
/// A body that gets another primary starts this many radii out, or at this part of the Hill sphere.
const RADII_OUT: f64 = 4.0;
const PART_OF_HILL_SPHERE: f64 = 0.1;
/// Gaps between orbits are logarithms of their ratio. A free circle keeps the first from any other
/// orbit, or for a planet the second, and this many of their mutual Hill radii more, up to the last.
const LEAST_GAP: f64 = 0.1;
const PLANETS_GAP: f64 = 0.3;
const HILL_RADII: f64 = 5.0;
const WIDEST_GAP: f64 = 1.5;
/// So many circles are tried on either side of the one that is wanted, this gap apart.
const TRIES: i32 = 60;
const TRIAL_GAP: f64 = 0.05;
/// Straying outwards by a gap of one is worth this part of the room that is needed. Inwards, where
/// a system is crowded already, it is the second.
const COST_OUTWARDS: f64 = 0.25;
const COST_INWARDS: f64 = 0.3;
/// A circle of less than this part of the view is too small to be seen well.
const SMALLEST_IN_VIEW: f64 = 0.15;

/// What a new body of `mass` circles: the chosen body, or else the first of its primaries that can
/// hold it. A planet only circles a star.
pub fn host_for(mass: f64, sight: Sight) -> Option<Particle> {
    let (massive, g) = (sight.system.massive(), sight.system.g());
    let is_planet = sight.world.is_si() && mass >= LIGHTEST_PLANET;
    let least = (OUTWEIGHS * mass).max(if is_planet { LIGHTEST_STAR } else { 0.0 });
    successors(sight.chosen(), |body| heavier_primary(body, &massive, g))
        .find(|host| host.mass > least && find(&massive, host.id).is_some())
        .or_else(|| centre_of_interest(None, &massive, g))
}

/// A body of `mass` on a free circle about `host`, from which its state is measured. Without a host
/// it rests in the middle of the view.
pub fn new_body(mass: f64, host: Option<Particle>, sight: Sight) -> Particle {
    let mut body = Particle {
        id: sight.world.next_id(),
        position: sight.projection().focus,
        mass,
        radius: sight.world.natural_radius(mass),
        ..Particle::default()
    };
    let Some(host) = host else {
        return body;
    };
    let (mut massive, g) = (sight.system.massive(), sight.system.g());
    let distance = free_distance(&body, &host, sight);
    let outward = direction(GOLDEN_ANGLE * f64::from(body.id));
    let velocity = |mu: f64| (outward.perp() * (mu / distance).max(0.0).sqrt()).extend(0.0);
    body.position = (outward * distance).extend(0.0);
    body.velocity = velocity(g * (host.mass + mass));
    // It circles the host together with whatever lies inside its orbit.
    let placed = body.placed_about(&host);
    massive.push(placed);
    let orbit = Orbit::of(&placed, &massive, g).filter(|orbit| orbit.primary.id == host.id);
    if let Some(Orbit { conic, .. }) = orbit.filter(|_| host.mass >= mass) {
        body.position += body.position - conic.offset;
        body.velocity += velocity(conic.mu) - conic.velocity;
    }
    body
}

/// Whether the view shows all of the circle of a `body` that is measured from `host`, and will go
/// on to. A heavy newcomer sets its host adrift.
pub fn stays_in_view(body: &Particle, host: &Particle, sight: Sight) -> bool {
    let seen = SMALLEST_IN_VIEW * sight.radius()..room_in_view(host, sight);
    seen.contains(&body.position.length()) && host.mass > OUTWEIGHS * body.mass
}

/// How far the view reaches from `host`, on its nearest side.
fn room_in_view(host: &Particle, sight: Sight) -> f64 {
    sight.radius() - host.position.distance(sight.projection().focus)
}

/// The circle nearest to one that suits the view, among those that keep clear of other orbits.
fn free_distance(body: &Particle, host: &Particle, sight: Sight) -> f64 {
    let (massive, g) = (sight.system.massive(), sight.system.g());
    let hill = hill_radius(host, &massive, g).filter(|hill| *hill > 0.0);
    let is_satellite = body.mass < LIGHTEST_PLANET;
    let least = (host.radius + body.radius)
        * if is_satellite {
            CLEAR_OF_SURFACE
        } else {
            RADII_OUT
        };
    let most = hill.map_or(f64::INFINITY, |hill| least.max(ROOM_IN_HILL_SPHERE * hill));
    let wanted = match PART_OF_VIEW * room_in_view(host, sight) {
        distance if distance > least && distance < most => distance,
        distance if distance > 0.0 && distance < least && is_satellite => least,
        _ => PART_OF_VIEW * hill.map_or(sight.world.scales().view_radius, |_| most),
    };
    let least_gap = if is_satellite { LEAST_GAP } else { PLANETS_GAP };
    let neighbour = |other: &Particle| {
        let orbit = Orbit::of(other, &massive, g).filter(|orbit| orbit.primary.id == host.id)?;
        let sphere = libm::cbrt((other.mass + body.mass).abs() / (3.0 * host.mass));
        let ends = [orbit.conic.periapsis(), orbit.conic.apoapsis()?].map(libm::log);
        Some((ends, WIDEST_GAP.min(least_gap + HILL_RADII * sphere)))
    };
    let featured = sight.featured().among(sight.system);
    let others = featured.iter().filter(|other| other.id != host.id);
    let neighbours: Vec<_> = others.filter_map(neighbour).collect();
    let (mut best, mut best_score) = (wanted, f64::NEG_INFINITY);
    for trial in -TRIES..=TRIES {
        let distance = clamp(
            wanted * libm::exp(TRIAL_GAP * f64::from(trial)),
            least,
            most,
        );
        let at = libm::log(distance);
        let rooms = (neighbours.iter()).map(|([near, far], gap)| (near - at).max(at - far) / gap);
        let room = rooms.fold(1.0, f64::min).max(0.0);
        let strayed = at - libm::log(wanted);
        let score = room - (COST_OUTWARDS * strayed).max(-COST_INWARDS * strayed);
        if score > best_score {
            (best, best_score) = (distance, score);
        }
    }
    best
}

/// The radius of the circle that `body` gets when it is moved to `host`.
pub fn distance_from(host: &Particle, body: &Particle, system: &System) -> f64 {
    let hill = hill_radius(host, &system.massive(), system.g());
    let apart = host.position.distance(body.position);
    let distance = hill.map_or(apart, |hill| PART_OF_HILL_SPHERE * hill);
    distance.max(RADII_OUT * (host.radius + body.radius))
}
