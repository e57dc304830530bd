//! Where a body goes when the user does not say: on a circle, where its primary can hold it.

use crate::physics::orbital::{Particle, System};
use crate::physics::{GOLDEN_ANGLE, direction};
use crate::scenes::orbits::model::{centre_of_interest, hill_radius};
use crate::scenes::orbits::view::Sight;

/// A new body starts at this part of the way to the edge of the view, where there is room for that.
const PART_OF_VIEW: f64 = 0.7;
/// There is room from this many radii of its primary, up to this part of that one's Hill sphere.
const CLEAR_OF_SURFACE: f64 = 1.5;
const ROOM_IN_HILL_SPHERE: f64 = 0.3;
/// A body that gets another primary starts this many radii out, or at this part of the Hill sphere.
const RADII_OUT: f64 = 4.0;
const PART_OF_HILL_SPHERE: f64 = 0.1;

/// A body of `mass` on a circular orbit that is in view: about the followed body if the view is close
/// enough to that, or else about its primary. Its state is measured from the body whose id comes with it.
pub fn in_view(mass: f64, sight: Sight) -> (Particle, Option<u32>) {
    let (massive, g) = (sight.system.massive(), sight.system.g());
    let distance = PART_OF_VIEW * sight.radius();
    let holds = |host: &Particle| {
        let hill = hill_radius(host, &massive, g);
        host.mass > mass && hill.is_none_or(|hill| distance < ROOM_IN_HILL_SPHERE * hill)
    };
    let followed = sight.followed();
    let primary = (followed.filter(holds)).or_else(|| centre_of_interest(followed, &massive, g));
    let mut body = Particle {
        position: sight.projection().focus,
        mass,
        radius: sight.world.natural_radius(mass),
        ..Particle::default()
    };
    if let Some(primary) = primary {
        let distance = distance.max(CLEAR_OF_SURFACE * (primary.radius + body.radius));
        let outward = direction(GOLDEN_ANGLE * f64::from(sight.world.next_id()));
        let speed = (g * (primary.mass + mass) / distance).max(0.0).sqrt();
        body.position = (outward * distance).extend(0.0);
        body.velocity = (outward.perp() * speed).extend(0.0);
    }
    (body, primary.map(|primary| primary.id))
}

/// The radius of the circle that `body` gets when it is moved to `host`.
pub fn distance_from(host: &Particle, body: &Particle, system: &System) -> f64 {
    let hill = hill_radius(host, &system.massive(), system.g());
    let apart = host.position.distance(body.position);
    let distance = hill.map_or(apart, |hill| PART_OF_HILL_SPHERE * hill);
    distance.max(RADII_OUT * (host.radius + body.radius))
}
