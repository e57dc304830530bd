//! The solar system at noon TT on 1 January 2000, from JPL DE440 (Park et al. 2021): about its
//! barycentre, against the ecliptic and equinox of J2000. Mars to Neptune include their moons.
//!
//! Three numbers are fitted to DE440 over 1900 to 2100: the two of the tide, and the Moon's speed
//! about Earth, which is raised by 3.8265e-5 m/s.

use super::names::{LIGHTEST_STAR, english};
use super::setup::Setup;
use crate::physics::orbital::{Gravity, Oblateness, Particle, Relativity, Tide};
use glam::DVec3;

pub use crate::view::kit::units::{AU, DAY, G};

/// Two values of G that differ by less than this part stand for the same units.
pub const G_TOLERANCE: f64 = 0.01;
pub const SPEED_OF_LIGHT: f64 = 299_792_458.0;
pub const SUN: &str = "Sun";
pub const SUN_MASS: f64 = BODIES[0].1;
const SUN_RADIUS: f64 = BODIES[0].2;

const EARTH_POLE: DVec3 = DVec3::new(0.0, 0.3977771559319137, 0.9174820620691818);

const GRAVITY: Gravity = Gravity {
    g: G,
    relativity: Some(Relativity {
        body: 0,
        c: SPEED_OF_LIGHT,
    }),
    oblateness: Some(Oblateness {
        body: 3,
        j2: 0.00108262539,
        radius: 6_378_136.6,
        pole: EARTH_POLE,
    }),
    tide: Some(Tide {
        body: 3,
        moon: 4,
        lead: 5.84e-13,
        level: 2.013e-8,
    }),
};

/// A name, a mass, a radius, a position and a velocity.
type Row = (&'static str, f64, f64, [f64; 3], [f64; 3]);

#[rustfmt::skip]
const BODIES: [Row; 10] = [
    ("Sun", 1.988409871316534e30, 695700000.0,
        [-1067706805.3809534, -418275271.81944734, 30861817.254768208],
        [9.312571926520471, -12.824755707941627, -0.16335071863504133]),
    ("Mercury", 3.301000636920726e23, 2439400.0,
        [-20529433161.234676, -67331550535.34345, -3648992526.4947724],
        [37004.30442920571, -11177.24068132644, -4307.791469376854]),
    ("Venus", 4.867305814842006e24, 6051800.0,
        [-108524200857.57153, -5303290247.691983, 6166496116.97317],
        [1391.218601189967, -35153.11993215464, -560.2056890007133]),
    ("Earth", 5.972168399787245e24, 6371008.4,
        [-27566740482.80604, 144279021520.7237, 30250667.82871392],
        [-29784.947498803253, -5482.119695114708, 0.0184329634496863]),
    ("Moon", 7.345789248310685e22, 1737400.0,
        [-27858348867.43948, 144004041779.55466, 66521864.46242672],
        [-29141.416085751545, -6213.103707746267, -11.488032071845499]),
    ("Mars", 6.41690901158174e23, 3389500.0,
        [206980433836.45142, -2425327900.0432577, -5125427142.01868],
        [1171.985008531777, 26283.239783976365, 522.1336559764603]),
    ("Jupiter", 1.8985176587806962e27, 69911000.0,
        [597499876792.548, 439186453220.2049, -15195998835.763813],
        [-7900.525116640771, 11143.308341636386, 130.6993263541205]),
    ("Saturn", 5.684578883448452e26, 58232000.0,
        [957317417414.3425, 982438181939.4076, -55182185674.54086],
        [-7422.709426014511, 6723.088956951871, 178.08640695765862]),
    ("Uranus", 8.68189383156286e25, 25362000.0,
        [2157907312953.8445, -2055043522509.252, -35594627602.41721],
        [4646.336807878125, 4614.8328256259365, -43.055109522810014]),
    ("Neptune", 1.0243062344485564e26, 24622000.0,
        [2513978721723.721, -3739132788548.089, 19063133757.645596],
        [4475.214621751308, 3063.802317434378, -166.22670930138807]),
];

/// The Sun, the planets and the Moon, with the Sun's relativity, and Earth's flattening and tide.
pub fn solar_system() -> Setup {
    let mut setup = Setup {
        gravity: GRAVITY,
        view_radius: Some(2.65e11),
        warp: Some(DAY),
        is_dated: true,
        ..Setup::new(G)
    };
    for (name, mass, radius, position, velocity) in BODIES {
        setup.push_in_space(name, mass, radius, position.into(), velocity.into());
    }
    setup
}

/// Whether `g` is nature's, so that the units are metres, kilograms and seconds.
pub fn is_natural(g: f64) -> bool {
    (g / G - 1.0).abs() < G_TOLERANCE
}

/// The id in that setup of the body called `name`, in either language.
pub fn id_of(name: &str) -> Option<u32> {
    (0..)
        .zip(BODIES)
        .find(|(_, row)| row.0.eq_ignore_ascii_case(english(name)))
        .map(|(id, _)| id)
}

/// The body called `name`, as it is at J2000.
pub fn body_of(name: &str) -> Option<Particle> {
    let id = id_of(name)?;
    let (_, mass, radius, position, velocity) = BODIES[id as usize];
    Some(Particle {
        id,
        position: position.into(),
        velocity: velocity.into(),
        mass,
        radius,
    })
}

/// The true radius of the body called `name`.
pub fn radius_of(name: &str) -> Option<f64> {
    Some(BODIES[id_of(name)? as usize].2)
}

/// The radius of this much rock, from ten Earths up of gas, or of a star on the main sequence.
pub fn usual_radius(mass: f64) -> f64 {
    let ball = |density: f64| libm::cbrt(mass / (density * 4.0 / 3.0 * std::f64::consts::PI));
    let suns = mass / SUN_MASS;
    match mass {
        ..6e25 => ball(5000.0),
        ..LIGHTEST_STAR => ball(1400.0),
        _ => SUN_RADIUS * suns.min(suns.sqrt()).max(0.1),
    }
}

/// A vector against Earth's equator of J2000, turned into one against the ecliptic.
pub fn from_equatorial(vector: DVec3) -> DVec3 {
    DVec3::X * vector.x + EARTH_POLE.cross(DVec3::X) * vector.y + EARTH_POLE * vector.z
}

/// Undoes [`from_equatorial`].
pub fn to_equatorial(vector: DVec3) -> DVec3 {
    DVec3::new(
        vector.x,
        vector.dot(EARTH_POLE.cross(DVec3::X)),
        vector.dot(EARTH_POLE),
    )
}
