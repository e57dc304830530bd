use super::setup::Setup;
use super::solar::{self, AU, DAY, G};
use crate::physics::orbital::{Elements, Oblateness, Particle, Phase};
use crate::runtime::document::{Field, parse};
use crate::runtime::{Error, Lesson, Result};
use glam::DVec3;
use std::f64::consts::{FRAC_PI_2, TAU};

/// The presets' names.
#[rustfmt::skip]
pub const PRESETS: [&str; 7] = [
    "solar-system", "jupiter-moons", "trappist-1", "figure-eight", "lagrange", "pythagorean", "empty",
];

/// The lessons, which open by name as presets do.
pub const LESSONS: &[Lesson] = crate::lessons!("orbits");

/// What a scene may be based on: the presets and the lessons.
pub fn origins() -> Vec<&'static str> {
    PRESETS
        .into_iter()
        .chain(LESSONS.iter().map(|lesson| lesson.name))
        .collect()
}

/// The preset that a scene which is based on `origin` inherits from: that one, or a lesson's own.
pub fn inherited_from(origin: &str) -> Result<Setup> {
    let Some(lesson) = LESSONS.iter().find(|lesson| lesson.name == origin) else {
        return preset(origin);
    };
    let document = parse(lesson.text)?;
    preset(Field::root(&document).fields(&[])?.need("preset")?.text()?)
}

/// The preset called `name`.
pub fn preset(name: &str) -> Result<Setup> {
    match name {
        "solar-system" => Ok(solar::solar_system()),
        "jupiter-moons" => Ok(jupiter_moons()),
        "trappist-1" => Ok(trappist_1()),
        "figure-eight" => Ok(figure_eight()),
        "lagrange" => Ok(lagrange_triangle()),
        "pythagorean" => Ok(pythagorean()),
        "empty" => Ok(empty_sky()),
        _ => Err(Error::unknown("preset", name, &PRESETS)),
    }
}

/// The first planet gets Earth's orbit, at a speed that a moon can be watched at too.
fn empty_sky() -> Setup {
    Setup {
        view_radius: Some(AU / 0.7),
        warp: Some(14.0 * DAY),
        ..Setup::new(G)
    }
}

/// Against Jupiter's equator. The states at J2000 are from the L1.2 series of Duriez, Lainey and
/// Vienne, and with the radii as Astronomy Engine 2.1.19 gives them. GM is from NAIF's planetary
/// constants for DE440, and J₂ from Juno (Iess et al. 2018).
fn jupiter_moons() -> Setup {
    #[rustfmt::skip]
    let bodies = [
        ("Jupiter", 1.266865319003704e17, 69_911e3, [0.0; 3], [0.0; 3]),
        ("Io", 5.959915466180539e12, 1_821.6e3,
            [395663528.0, 141621952.0, 204195.0], [-5896.3979, 16370.0782, -8.8313]),
        ("Europa", 3.202712099607295e12, 1_560.8e3,
            [-550099629.0, -373331677.0, 2930481.0], [7817.0835, -11456.6202, 92.6559]),
        ("Ganymede", 9.887832752719638e12, 2_631.2e3,
            [-800038197.0, -710845009.0, 1978412.0], [7239.6433, -8123.6394, -32.9996]),
        ("Callisto", 7.179283402579837e12, 2_410.3e3,
            [268463726.0, 1862509926.0, -6157711.0], [-8114.9832, 1230.8441, 6.6447]),
    ];
    let mut setup = Setup::new(G);
    (setup.view_radius, setup.warp) = (Some(2.1e9), Some(0.5 * DAY));
    setup.gravity.oblateness = Some(Oblateness {
        body: 0,
        j2: 14_696.572e-6,
        radius: 71_492e3,
        pole: DVec3::Z,
    });
    for (name, gm, radius, position, velocity) in bodies {
        setup.push_in_space(name, gm / G, radius, position.into(), velocity.into());
    }
    setup.bring_to_rest();
    setup
}

/// The best fit to the transit times by Agol et al. (2021), in one plane. Each planet's elements are
/// about the centre of mass of all inside it, and it transits when it crosses the negative y axis.
fn trappist_1() -> Setup {
    const EPOCH: f64 = 7257.93115525;
    const EARTH_RADIUS: f64 = 6.3781e6;
    // Mass over the star's, period and transit in days, e cos ω, e sin ω, and radius over Earth's.
    #[rustfmt::skip]
    let planets = [
        ("b", [4.598791e-5, 1.51082134, 7257.550484, -0.00495015, 0.00467126, 1.116]),
        ("c", [4.405882e-5, 2.42195058, 7258.587230, -0.00118889, 0.00140517, 1.097]),
        ("d", [1.305146e-5, 4.04919337, 7257.068063, -0.00647082, 0.00352948, 0.788]),
        ("e", [2.355104e-5, 6.10102058, 7257.827699, 0.00321759, -0.00393583, 0.920]),
        ("f", [3.492531e-5, 9.20756140, 7257.073658, -0.00958197, -0.00016501, 1.045]),
        ("g", [4.417498e-5, 12.35240568, 7257.715103, 0.00288627, 0.00164343, 1.129]),
        ("h", [1.093105e-5, 18.77297704, 7249.605687, -0.00443991, 0.00027029, 0.755]),
    ];
    let (mut setup, star_mass) = (Setup::new(G), 0.0898 * 1.98841e30);
    (setup.view_radius, setup.warp) = (Some(1.03e10), Some(0.5 * DAY));
    setup.push(
        "TRAPPIST-1",
        [0.0, 0.0, 0.0, 0.0, star_mass, 0.1192 * 6.957e8],
    );
    for (name, [share, period, transit, e_cos, e_sin, radius]) in planets {
        let (inner, mass) = (
            Particle::centre_of_mass(&setup.particles()),
            share * star_mass,
        );
        let (mu, radian) = (G * (inner.mass + mass), period * DAY / TAU);
        let (e, periapsis) = (libm::hypot(e_cos, e_sin), libm::atan2(e_sin, e_cos));
        let (sin, cos) = libm::sincos(-FRAC_PI_2 - periapsis);
        let eccentric = libm::atan2((1.0 - e * e).sqrt() * sin, e + cos);
        let at_transit = (eccentric - e * libm::sin(eccentric)) * radian;
        let elements = Elements {
            periapsis_distance: libm::cbrt(mu * radian * radian) * (1.0 - e),
            eccentricity: e,
            inclination: 0.0,
            node: 0.0,
            argument_of_periapsis: periapsis.to_degrees(),
            phase: Phase::SincePeriapsis(at_transit + (EPOCH - transit) * DAY),
        };
        let orbit = elements.to_conic(mu);
        let (position, velocity) = (
            inner.position + orbit.offset,
            inner.velocity + orbit.velocity,
        );
        setup.push_in_space(name, mass, radius * EARTH_RADIUS, position, velocity);
    }
    setup.bring_to_rest();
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
