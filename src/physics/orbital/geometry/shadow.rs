use crate::orbital::particle::Particle;
use glam::DVec3;

/// The shadow that one body casts, where it passes another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    /// A unit vector along the axis, away from the light.
    pub direction: DVec3,
    /// From the other body's centre to the nearest point of the axis.
    pub miss: DVec3,
    /// How far the other body is behind the one that casts it. Negative if it is in front.
    pub depth: f64,
    /// The radius within which part of the light is hidden.
    pub penumbra: f64,
    /// The radius within which all of it is. Past the cone's tip it is negative, and a ring shows.
    pub umbra: f64,
    /// How much `umbra` grows for each unit of length towards the light.
    pub taper: f64,
}

impl Shadow {
    /// The shadow of `caster` in the light of `star`, as it arrives at `target` at the speed `c`.
    pub fn of(star: &Particle, caster: &Particle, target: &Particle, c: f64) -> Self {
        let earlier = |body: &Particle| {
            body.position - body.velocity * (body.position.distance(target.position) / c)
        };
        let (source, tip) = (earlier(star), earlier(caster));
        let (direction, distance) = (tip - source).normalize_and_length();
        let depth = (target.position - tip).dot(direction);
        let taper = (star.radius - caster.radius) / distance;
        Self {
            direction,
            miss: tip - target.position + direction * depth,
            depth,
            penumbra: caster.radius + depth * (star.radius + caster.radius) / distance,
            umbra: caster.radius - depth * taper,
            taper,
        }
    }
}
