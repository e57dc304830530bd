use glam::DVec2;
use gravity_toy::physics::orbital::{Merger, Particle, System};
use gravity_toy::physics::{Body, Random, direction, kinetic_energy};
use gravity_toy::scenes::orbits::{Setup, checked_body, preset};
use serde_json::Value;

pub use super::seeded::seeded;

pub const YEAR: f64 = 365.25 * 86_400.0;

pub fn reference(name: &str) -> Value {
    let path = format!("tests/orbits/reference/{name}.json");
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The `x, y, vx, vy, mass, radius` of each JSON body; what is absent is zero.
pub fn rows(bodies: &Value) -> Vec<[f64; 6]> {
    let keys = ["x", "y", "vx", "vy", "mass", "radius"];
    let row = |body: &Value| keys.map(|key| body[key].as_f64().unwrap_or(0.0));
    list(bodies).iter().map(row).collect()
}

pub fn system(g: f64, rows: &[[f64; 6]]) -> System {
    let particle = |(id, &row)| Particle {
        id,
        body: checked_body(row).unwrap(),
    };
    System::new(g, 0.0, (0..).zip(rows).map(particle).collect())
}

pub fn system_of(setup: &Setup) -> System {
    let rows: Vec<_> = setup.bodies.iter().map(|(body, _)| body.to_row()).collect();
    system(setup.g, &rows)
}

pub fn solar_system() -> System {
    system_of(&preset("solar-system").unwrap())
}

/// Runs to `time`, and fails if that takes far more work than any test here should.
pub fn run(system: &mut System, time: f64) -> Vec<Merger> {
    let mut mergers = Vec::new();
    assert!(
        run_within(system, time, 500_000_000, &mut mergers),
        "stalled"
    );
    mergers
}

pub fn run_within(system: &mut System, time: f64, work: u64, mergers: &mut Vec<Merger>) -> bool {
    let limit = system.work() + work;
    while system.work() < limit {
        if system.approach(time, mergers) {
            return true;
        }
    }
    false
}

pub fn bodies(system: &System) -> Vec<Body> {
    system.particles().iter().map(|p| p.body).collect()
}

pub fn energy(system: &System) -> f64 {
    let bodies = bodies(system);
    let mut energy = kinetic_energy(&bodies);
    for (index, a) in bodies.iter().enumerate() {
        for b in &bodies[..index] {
            energy -= system.g() * a.mass * b.mass / a.position.distance(b.position);
        }
    }
    energy
}

/// The largest difference in any position or velocity component.
pub fn worst_error(system: &System, expected: &[[f64; 6]]) -> f64 {
    let bodies = bodies(system);
    assert_eq!(bodies.len(), expected.len());
    let errors = bodies.iter().zip(expected).flat_map(|(body, row)| {
        let actual = body.to_row();
        (0..4).map(move |column| (actual[column] - row[column]).abs())
    });
    errors.fold(0.0, f64::max)
}

/// A unit mass with `count` bodies on circular orbits from radius 1 to 3, for G = 1.
pub fn disc(count: usize, mass: f64, radius: f64) -> Vec<[f64; 6]> {
    let mut random = Random::new(7);
    let mut rows = vec![[0.0, 0.0, 0.0, 0.0, 1.0, radius]];
    rows.extend((0..count).map(|_| {
        let (distance, outward) = (
            random.between(1.0, 3.0),
            direction(random.between(0.0, 6.3)),
        );
        let (p, v): (DVec2, DVec2) = (outward * distance, outward.perp() / distance.sqrt());
        [p.x, p.y, v.x, v.y, mass, radius]
    }));
    rows
}
