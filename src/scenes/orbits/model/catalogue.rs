//! Bodies that can be added to the solar system by name. A mass or radius that is not known is zero.

use super::label::Label;
use super::newcomer::{Newcomer, Placement};
use super::solar;
use crate::runtime::{Error, Result};

/// The names in the catalogue.
pub const CATALOGUE: [&str; 5] = ["Pluto", "Ceres", "Halley", "Apophis", "Voyager 1"];

/// Why a body cannot be added, after its name.
pub const NEEDS_SKY: &str = "needs the solar system: a scene with dates and a Sun";
const TOO_EARLY: &str = "is known only from December 1980, after its last flyby";

/// A body as it is at its `epoch`, from the Sun, against the ecliptic and equinox of J2000.
struct Entry {
    gm: f64,
    radius: f64,
    epoch: f64,
    /// Before this time, gravity alone does not give its path.
    valid_from: f64,
    position: [f64; 3],
    velocity: [f64; 3],
}

/// In the order of [`CATALOGUE`].
const ENTRIES: [Entry; 5] = [
    // Pluto with its moons, from JPL DE440.
    Entry {
        gm: 9.755e11,
        radius: 1_188_300.0,
        epoch: 0.0,
        valid_from: f64::NEG_INFINITY,
        position: [-1477331666009.0645, -4182576442612.421, 875214251751.896],
        velocity: [5244.15135931201, -2662.6103729180086, -1233.148148822542],
    },
    // Ceres, from JPL Horizons.
    Entry {
        gm: 6.26284e10,
        radius: 469_700.0,
        epoch: 708091200.0,
        valid_from: f64::NEG_INFINITY,
        position: [-124984930721.67162, 367282588230.6705, 34629845583.43645],
        velocity: [-17315.01893096008, -7223.055919292689, 2961.591645377984],
    },
    // Halley, from the Minor Planet Center's elements of 16 October 2021.
    Entry {
        gm: 0.0,
        radius: 0.0,
        epoch: 687614400.0,
        valid_from: f64::NEG_INFINITY,
        position: [-3011634950949.0127, 4028857407987.2754, -1493135893477.95],
        velocity: [541.5280181779177, 810.7072211883622, 14.028652765595222],
    },
    // Apophis, from JPL Horizons, solution 220.
    Entry {
        gm: 0.0,
        radius: 170.0,
        epoch: 820497600.0,
        valid_from: f64::NEG_INFINITY,
        position: [94809545975.70201, -58668778637.23618, 5373502080.297977],
        velocity: [19629.181596114828, 32081.364991662005, -1248.0059533293156],
    },
    // Voyager 1, from JPL Horizons. It holds from 1 December 1980, after it had passed Saturn.
    Entry {
        gm: 0.0,
        radius: 0.0,
        epoch: 549013439.9999902,
        valid_from: -602_294_400.0,
        position: [-4202547896119.278, -19824539081458.656, 4378406169163.3086],
        velocity: [-2067.668772292067, -16475.15322873362, 3618.49334888937],
    },
];

/// The place in the catalogue of the body called `name`, in any case.
pub fn index_of(name: &str) -> Result<usize> {
    let index = (CATALOGUE.iter()).position(|known| known.eq_ignore_ascii_case(name));
    index.ok_or_else(|| Error::unknown("name", name, &CATALOGUE))
}

/// Why the body at `index` cannot join a scene at `time`, as a code and a cause. `sun` is the id of
/// that scene's Sun, if it has one and has dates.
pub fn obstacle(index: usize, sun: Option<u32>, time: f64) -> Option<(&'static str, &'static str)> {
    match sun {
        None => Some(("catalogue-sky", NEEDS_SKY)),
        _ => (time < ENTRIES[index].valid_from).then_some(("catalogue-early", TOO_EARLY)),
    }
}

/// The body at `index`, under the `id` that it gets.
pub fn newcomer(index: usize, id: u32, sun: Option<u32>) -> Newcomer {
    let entry = &ENTRIES[index];
    Newcomer {
        id,
        label: Label::new(CATALOGUE[index], id as usize),
        mass: entry.gm / solar::G,
        radius: entry.radius,
        centre: sun,
        placement: Placement::State(entry.position.into(), entry.velocity.into()),
        epoch: Some(entry.epoch),
        true_centre: solar::id_of(solar::SUN),
        replaces: None,
        part_of: None,
        ephemeris: None,
    }
}
