//! The presets that are made of a bulge and a disc.

use std::f64::consts::TAU;

use glam::DVec2;

use super::disc::{Component, Equilibrium, Support};
use super::population::{Course, Population};
use crate::physics::{Random, SoftenedGravity, direction};

/// The part of a galaxy's bodies that its bulge gets.
const BULGE_SHARE: f64 = 0.16;

/// A light, cold disc on oval orbits. Rotation winds them into two arms, and the disc's own gravity
/// feathers those.
pub fn spiral(law: SoftenedGravity, random: &mut Random) -> Vec<Population> {
    let profile =
        |r: f64| libm::exp(-r / 75.0) * (r * r + 40.0) / (r * r + 900.0) * fade(r / 250.0);
    let system = [
        bulge(230.0, |r| libm::exp(-r / 9.0)),
        disc(11.0, 340.0, profile, 0.6),
    ];
    galaxy(system, law, 1.0, ovals(random), |out| {
        0.08 + 0.52 * libm::pow(out, 0.75)
    })
    .into()
}

/// Makes circular orbits slightly oval, each turned a little further than the one inside it.
fn ovals(random: &mut Random) -> impl Fn(DVec2, DVec2) -> (DVec2, DVec2) + Copy + Send + use<> {
    let (turn, depth) = (random.between(0.0, TAU), random.between(0.11, 0.13));
    move |position: DVec2, velocity: DVec2| {
        let (radius, outward) = (position.length(), position.normalize_or(DVec2::X));
        let twist = direction(turn + 4.4 * libm::log(radius + 10.0));
        let eccentricity = depth * radius * radius / (radius * radius + 1200.0);
        // A Kepler epicycle: the star keeps its angular momentum.
        let epicycle = outward.rotate(outward).rotate(twist) * eccentricity;
        let along = outward.perp_dot(velocity);
        let stretch = 1.0 + epicycle.x;
        let local = DVec2::new(outward.dot(velocity) - along * epicycle.y, along / stretch);
        let outward = outward.rotate(direction(-2.0 * epicycle.y));
        (outward * radius * stretch, outward.rotate(local))
    }
}

/// A galaxy to collide with. Its wide bulge drags on another, so that the two merge.
pub const COLLIDER: [Component; 2] = [
    bulge(118.0, |r| libm::exp(-r / 14.0)),
    disc(
        40.0,
        185.0,
        |r| libm::exp(-r / 55.0) * fade(r / 135.0),
        0.75,
    ),
];
/// Two that can be told apart in a collision.
const BLUE: fn(f64) -> f64 = |out| 0.3 + 0.25 * out;
const RED: fn(f64) -> f64 = |out| 1.0 - 0.16 * out;

/// One such galaxy, with arms that show which way it turns.
pub fn collider(law: SoftenedGravity, is_red: bool, random: &mut Random) -> Vec<Population> {
    galaxy(
        COLLIDER,
        law,
        1.0,
        ovals(random),
        if is_red { RED } else { BLUE },
    )
    .into()
}

/// Two discs that spin the way they circle each other, which draws out the longest tails.
pub fn collision(law: SoftenedGravity, random: &mut Random) -> Vec<Population> {
    let (apart, eccentricity) = (370.0, 0.58);
    let closest = random.between(100.0, 108.0);
    // The two start falling in, on a Kepler ellipse.
    let attraction = law.g * 2.0 * (COLLIDER[0].mass + COLLIDER[1].mass);
    let speed_squared = attraction * (2.0 / apart - (1.0 - eccentricity) / closest);
    let across = (attraction * closest * (1.0 + eccentricity)).sqrt() / apart;
    let approach = DVec2::new(-(speed_squared - across * across).sqrt(), across);
    // At this slant the tails unfurl sideways, where a screen has room.
    let turn = direction(random.plus_minus(0.1) + 0.9);
    let member = |side: f64, hue| {
        let course = Course {
            position: turn * side * apart,
            velocity: turn.rotate(approach) * side,
        };
        galaxy(COLLIDER, law, 0.5, unchanged, hue).map(|part| Population { course, ..part })
    };
    member(0.5, BLUE)
        .into_iter()
        .chain(member(-0.5, RED))
        .collect()
}

/// A narrow ring, just heavy enough to twist itself into strands.
pub fn ring(law: SoftenedGravity) -> Vec<Population> {
    let profile = |r: f64| 1e-4 + libm::exp(-(r - 165.0) * (r - 165.0) / 242.0);
    let system = [
        bulge(280.0, |r| libm::exp(-r / 9.0)),
        disc(9.0, 230.0, profile, 0.7),
    ];
    galaxy(system, law, 1.0, unchanged, |out| 0.8 - 0.4 * out).into()
}

/// Near 1 up to `out` = 0.8, and near 0 from 1.3: it gives a disc a soft rim.
fn fade(out: f64) -> f64 {
    libm::exp(-libm::pow(out, 6.0))
}

/// In a plane, only mass further in can steady a disc, so a bulge does the work of a dark halo.
const fn bulge(mass: f64, profile: fn(f64) -> f64) -> Component {
    Component {
        mass,
        radius: 100.0,
        profile,
        support: Support::Pressure,
    }
}

const fn disc(mass: f64, radius: f64, profile: fn(f64) -> f64, q: f64) -> Component {
    Component {
        mass,
        radius,
        profile,
        support: Support::Rotation { q },
    }
}

fn unchanged(position: DVec2, velocity: DVec2) -> (DVec2, DVec2) {
    (position, velocity)
}

/// The stars of a bulge and a disc in balance, each then changed by `adjust`.
fn galaxy(
    system: [Component; 2],
    law: SoftenedGravity,
    share: f64,
    adjust: impl Fn(DVec2, DVec2) -> (DVec2, DVec2) + Copy + Send + 'static,
    disc_hue: fn(f64) -> f64,
) -> [Population; 2] {
    let population = |component: Component, part: f64, hue| {
        let equilibrium = Equilibrium::new(component, &system, law);
        let place = move |fraction, random: &mut Random| {
            let (position, velocity) = equilibrium.star(fraction, random);
            adjust(position, velocity)
        };
        Population {
            share: share * part,
            mass: component.mass,
            place: Box::new(place),
            course: Course::default(),
            thickness: match component.support {
                Support::Pressure => |radius| 2.5 + 0.42 * radius,
                Support::Rotation { .. } => |_| 2.0,
            },
            hue,
        }
    };
    [
        population(system[0], BULGE_SHARE, |out| 0.1 - 0.1 * out),
        population(system[1], 1.0 - BULGE_SHARE, disc_hue),
    ]
}
