//! Puts balls where the apparatus allows them: outside the ramps, and within reach of their ropes.

use glam::DVec2;

use super::play_area::PlayArea;
use crate::physics::Body;
use crate::physics::mechanics::{Apparatus, Link, Ramp};
use crate::runtime::{Error, Result};

/// A ball is where it may be to within this share of its radius, or of its rope's length.
const TOLERANCE: f64 = 1e-9;
/// It lies on a ramp, or at the end of its rope, to within this share.
const NEAR: f64 = 1e-6;
/// What cannot be met to within this share is refused.
const IMPOSSIBLE: f64 = 0.05;
/// For this many passes only the ball of a rope gives way, and after that its far end too.
const ONE_SIDED_PASSES: usize = 110;
const PASSES: usize = 400;
/// The most stiffness that a spring may have for each kilogram on it. It then swings 1,600 times a second.
const STIFFEST: f64 = 1e8;

/// Seats `bodies`. If that cannot be done exactly they stay as they are, and if it cannot be done
/// nearly that is refused. So is a spring that is too stiff for its ball.
pub fn seat(bodies: &[Body], apparatus: &Apparatus, area: &PlayArea) -> Result<Option<Vec<Body>>> {
    for link in &apparatus.links {
        let mut ends = [link.body].into_iter().chain(link.other());
        if ends.any(|end| link.stiffness > Some(STIFFEST * bodies[end as usize].mass)) {
            let message = "a spring may have at most 1e8 N/m for each kilogram of its ball";
            return Err(Error::new("too-stiff", message));
        }
    }
    let (mut seated, mut worst) = (bodies.to_vec(), 0.0_f64);
    // Only a ball that has moved since it was last looked at can be in a ramp.
    let mut has_moved = vec![true; bodies.len()];
    for pass in 0..PASSES.min(PASSES * PASSES / (1 + bodies.len() / 10)).max(2) {
        worst = 0.0;
        for link in apparatus
            .links
            .iter()
            .filter(|link| link.stiffness.is_none())
        {
            let [near, far] = link.ends(&seated, area.laws.track);
            let excess = 1.0 - link.length / near.distance(far);
            if excess > TOLERANCE {
                let other = link.other().filter(|_| pass >= ONE_SIDED_PASSES);
                let shift = (far - near)
                    * if other.is_some() {
                        0.5 * excess
                    } else {
                        excess
                    };
                for (index, shift) in [(link.body, shift)]
                    .into_iter()
                    .chain(other.zip(Some(-shift)))
                {
                    shift_ball(&mut seated[index as usize], shift, area);
                    has_moved[index as usize] = true;
                }
                worst = worst.max(excess);
            }
        }
        for (body, has_moved) in seated.iter_mut().zip(&mut has_moved) {
            if *has_moved {
                let depth = lift_off(body, &apparatus.ramps, area);
                (worst, *has_moved) = (worst.max(depth), depth > 0.0);
            }
        }
        if worst == 0.0 {
            return Ok((pass > 0).then_some(seated));
        }
    }
    match worst > IMPOSSIBLE {
        true => Err(Error::new(
            "no-place",
            "the ropes and ramps leave a ball no place to be",
        )),
        false => Ok(None),
    }
}

/// Moves `body` out of the `ramps` that it is in. Returns how deep it was, in radii.
pub fn lift_off(body: &mut Body, ramps: &[Ramp], area: &PlayArea) -> f64 {
    let mut deepest = 0.0_f64;
    for ramp in ramps.iter().filter(|_| !area.laws.track) {
        let (mut away, mut distance) = ramp.towards(body.position);
        let is_beside = (0.0..=1.0).contains(&ramp.share(body.position));
        let is_by_floor = area.laws.walls && ramp.nearest(body.position).y < 2.0 * body.radius;
        // A centre on the line is meant to lie on top, and so is a ball that has no room underneath.
        let is_under = is_beside && away.y < 0.0 && (distance < 0.5 * body.radius || is_by_floor);
        if distance < (1.0 - TOLERANCE) * body.radius {
            if is_under {
                (away, distance) = (-away, -distance);
            }
            deepest = deepest.max(1.0 - distance / body.radius);
            shift_ball(body, away * (body.radius - distance), area);
        }
    }
    deepest
}

/// `bodies` after the apparatus has changed from `old` to `new`: one that lay on a ramp moves with
/// that, and a rope that was taut stays so, at the same angle.
pub fn carry(bodies: &[Body], old: &Apparatus, new: &Apparatus, area: &PlayArea) -> Vec<Body> {
    let (mut carried, is_on_track) = (bodies.to_vec(), area.laws.track);
    let are_alike = old.ramps.len() == new.ramps.len() && !is_on_track;
    for (from, to) in old
        .ramps
        .iter()
        .zip(&new.ramps)
        .filter(|(from, to)| are_alike && from != to)
    {
        let along = |ramp: &Ramp| (ramp.0[1] - ramp.0[0]).normalize();
        for body in &mut carried {
            let (away, distance) = from.towards(body.position);
            if distance < (1.0 + NEAR) * body.radius && away == from.upwards() {
                let place =
                    to.0[0].lerp(to.0[1], from.share(body.position)) + to.upwards() * body.radius;
                body.velocity = along(to) * body.velocity.dot(along(from));
                shift_ball(body, place - body.position, area);
            }
        }
    }
    let ties = |link: &Link| (link.body, link.other(), link.stiffness);
    let are_alike = old.links.len() == new.links.len();
    for (from, to) in old.links.iter().zip(&new.links).filter(|_| are_alike) {
        let ([near, far], [_, anchor]) = (
            from.ends(bodies, is_on_track),
            to.ends(&carried, is_on_track),
        );
        let is_taut = from.stiffness.is_none() && near.distance(far) > (1.0 - NEAR) * from.length;
        if is_taut && ties(from) == ties(to) && (from.length, far) != (to.length, anchor) {
            let body = &mut carried[to.body as usize];
            shift_ball(
                body,
                anchor + (near - far).normalize() * to.length - body.position,
                area,
            );
        }
    }
    carried
}

fn shift_ball(body: &mut Body, shift: DVec2, area: &PlayArea) {
    body.position += shift;
    *body = area.admitted(*body);
}
