//! Slow forces as impulses, against a run with every force at every step.

use gravity_toy::physics::direction;
use gravity_toy::physics::nbody::{Method, Swarm};

use super::*;

/// Few stars are quick, and the harder case: each is heavier, so its near passes count for more.
const COUNT: u32 = 12_500;
const THROWN: u32 = 1;

/// A preset, with `throws` heavy bodies on their way in from all sides.
fn swarm(name: &str, throws: u32) -> Swarm {
    let mut swarm = Swarm::from(stars(&preset(name, 1, with_count(COUNT))));
    for throw in 0..throws {
        let outward = direction(2.4 * f64::from(throw));
        let velocity = outward.rotate(DVec2::new(-0.8, 0.5));
        swarm.add_intruder(Particle::new(outward * 200.0, velocity, 80.0, THROWN));
    }
    swarm
}

/// Each with its name, and the share by which two runs may differ in it.
fn measures(bodies: &[Particle]) -> [(&'static str, f64, f64); 4] {
    let law = Settings::default().law();
    let energy = kinetic(bodies) + over_pairs(bodies, |offset| law.potential(offset));
    let spin = |body: &Particle| body.mass * body.position.perp_dot(body.velocity);
    let mut stars = bodies.to_vec();
    stars.retain(|body| body.tag != THROWN);
    [
        ("energy", energy, 0.01),
        ("angular momentum", bodies.iter().map(spin).sum(), 0.01),
        ("half-mass radius", mass_radius(&stars, 0.5), 0.03),
        ("nine-tenths radius", mass_radius(&stars, 0.9), 0.03),
    ]
}

/// After many more `steps`, chaos parts two runs of so few stars.
#[track_caller]
fn assert_agrees(name: &str, throws: u32, steps: u32) {
    let (mut deferring, settings) = (swarm(name, throws), Settings::default());
    let mut reference = deferring.clone();
    reference.never_defer();
    for _ in 0..steps {
        deferring.step(settings.law(), settings.dt);
        reference.step(settings.law(), settings.dt);
    }
    assert_eq!(deferring.accelerations(settings.law()).1, Method::Mesh);
    assert!(deferring.particles() != reference.particles());
    let [found, expected] = [deferring, reference].map(|run| measures(run.particles()));
    for ((what, found, tolerance), (_, expected, _)) in found.into_iter().zip(expected) {
        assert!(
            (found / expected - 1.0).abs() < tolerance,
            "{what} of {name} with {throws} throws: {found} for {expected}"
        );
    }
}

#[test]
fn every_preset_agrees_with_a_run_that_defers_nothing() {
    for name in PRESETS {
        assert_agrees(name, 0, 300);
    }
}

#[test]
fn so_does_the_spiral_after_three_throws_and_after_a_dozen() {
    assert_agrees("spiral", 3, 400);
    assert_agrees("spiral", 12, 200);
}
