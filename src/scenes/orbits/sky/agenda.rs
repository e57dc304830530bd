//! Which bodies a search keeps an eye on, and for what.

use super::event::EventKind;
use super::query::Query;
use super::roles::Sky;
use super::watch::Watch;
use crate::physics::orbital::{Particle, System, sort_by};
use crate::scenes::orbits::model::solar::AU;
use crate::scenes::orbits::model::{heavier_primary, hill_radius};

/// The planets are the heaviest bodies of at least this mass, and at most this many.
const LIGHTEST_PLANET: f64 = 1e23;
const MAX_PLANETS: usize = 12;
/// Unless both bodies are named, a conjunction is listed within this many degrees, and an approach
/// within this distance of Earth or this many Hill radii of another planet.
const CLOSE_IN_SKY: f64 = 1.0;
const CLOSE_TO_EARTH: f64 = AU;
const HILL_RADII: f64 = 5.0;

pub fn watches(query: &Query, sky: Option<Sky>, system: &System) -> Vec<Watch> {
    use EventKind::*;
    let mut watches = Vec::new();
    let mut watch = |kind, ids: [u32; 2], within| {
        if query.kind.is_none_or(|wanted| wanted == kind) && ids[0] != ids[1] {
            watches.push(Watch { kind, ids, within });
        }
    };
    if let (Some(body), Some(other)) = (query.body, query.other) {
        watch(Approach, [body, other], f64::INFINITY);
        watch(Conjunction, [body, other], f64::INFINITY);
    }
    let Some(Sky { sun, earth, moon }) = sky else {
        return watches;
    };
    let (massive, g) = (system.massive(), system.g());
    let planets = planets(&massive, [sun, earth]);
    let chosen = query.body.filter(|id| ![sun, earth].contains(id));
    // In a list of every kind, the Moon would say the same each month.
    let chosen = chosen.filter(|_| query.kind.is_some() || chosen != moon);
    let mut subjects = Vec::from_iter(chosen);
    if query.kind.is_none() || query.body.is_none() {
        subjects.extend(
            planets
                .iter()
                .map(|planet| planet.id)
                .filter(|&id| Some(id) != chosen),
        );
    }
    watch(Eclipse, [moon.unwrap_or(earth), earth], 0.0);
    for (index, &id) in subjects.iter().enumerate() {
        watch(Opposition, [id, sun], 0.0);
        watch(Transit, [id, sun], 0.0);
        let is_paired = query.other.is_none()
            && (query.kind.is_some() || planets.iter().any(|planet| planet.id == id));
        let is_unpaired = |other: &&Particle| !subjects[..index].contains(&other.id);
        for other in planets.iter().filter(is_unpaired).filter(|_| is_paired) {
            watch(Conjunction, [id, other.id], CLOSE_IN_SKY);
        }
    }
    if let Some(body) = query
        .body
        .and_then(|id| system.particle(id))
        .filter(|_| query.other.is_none())
    {
        let primary = heavier_primary(&body, &massive, g).map(|primary| primary.id);
        if primary == Some(sun) {
            watch(Approach, [body.id, sun], f64::INFINITY);
        }
        // A moon's near points would crowd out every other kind.
        let is_news = |id| query.kind.is_some() || Some(id) != primary;
        if body.id != sun && is_news(earth) {
            watch(Approach, [body.id, earth], CLOSE_TO_EARTH);
        }
        for planet in planets.iter().filter(|planet| is_news(planet.id)) {
            let sphere = hill_radius(planet, &massive, g).unwrap_or(0.0);
            watch(Approach, [body.id, planet.id], HILL_RADII * sphere);
        }
    }
    watches
}

fn planets(massive: &[Particle], left_out: [u32; 2]) -> Vec<Particle> {
    let mut planets = massive.to_vec();
    planets.retain(|body| body.mass >= LIGHTEST_PLANET && !left_out.contains(&body.id));
    sort_by(&mut planets, |body| -body.mass);
    planets.truncate(MAX_PLANETS);
    sort_by(&mut planets, |body| body.id.into());
    planets
}
