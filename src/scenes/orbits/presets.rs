use super::setup::Setup;
use super::solar;
use crate::runtime::{Error, Result};

/// The presets' names.
pub const PRESETS: [&str; 4] = ["solar-system", "figure-eight", "lagrange", "pythagorean"];

const DAY: f64 = 86_400.0;

/// The preset called `name`.
pub fn preset(name: &str) -> Result<Setup> {
    match name {
        "solar-system" => Ok(solar_system()),
        "figure-eight" => Ok(figure_eight()),
        "lagrange" | "lagrange-triangle" => Ok(lagrange_triangle()),
        "pythagorean" => Ok(pythagorean()),
        _ => Err(Error::unknown("preset", name, &PRESETS)),
    }
}

pub(super) fn solar_system() -> Setup {
    let mut setup = Setup {
        view_radius: Some(2.65e11),
        warp: Some(DAY),
        is_dated: true,
        ..Setup::new(solar::G)
    };
    for (name, row) in solar::BODIES {
        setup.push(name, row);
    }
    setup
}

/// Chenciner and Montgomery (2000), with Simó's initial conditions.
fn figure_eight() -> Setup {
    let (x, y, vx, vy) = (0.97000436, -0.24308753, 0.466203685, 0.43236573);
    let rows = [
        [x, y, vx, vy, 1.0],
        [-x, -y, vx, vy, 1.0],
        [0.0, 0.0, -2.0 * vx, -2.0 * vy, 1.0],
    ];
    three_bodies(rows, 1.3, 1.0)
}

/// Lagrange (1772). Equal masses make it unstable: rounding errors break it up in a few turns.
fn lagrange_triangle() -> Setup {
    let speed = 1.0 / 3f64.sqrt().sqrt();
    let corner = |x: f64, y: f64| [x, y, -y * speed, x * speed, 1.0];
    let height = 0.75f64.sqrt();
    let rows = [
        corner(1.0, 0.0),
        corner(-0.5, height),
        corner(-0.5, -height),
    ];
    three_bodies(rows, 1.9, 1.5)
}

/// Burrau (1913): masses 3, 4 and 5 at rest, each opposite the side of that length.
fn pythagorean() -> Setup {
    let rows = [
        [1.0, 3.0, 0.0, 0.0, 3.0],
        [-2.0, -1.0, 0.0, 0.0, 4.0],
        [1.0, -1.0, 0.0, 0.0, 5.0],
    ];
    three_bodies(rows, 3.9, 1.0)
}

fn three_bodies(rows: [[f64; 5]; 3], view_radius: f64, warp: f64) -> Setup {
    let mut setup = Setup {
        view_radius: Some(view_radius),
        warp: Some(warp),
        ..Setup::new(1.0)
    };
    for (name, [x, y, vx, vy, mass]) in ["A", "B", "C"].into_iter().zip(rows) {
        setup.push(name, [x, y, vx, vy, mass, 0.0]);
    }
    setup
}
