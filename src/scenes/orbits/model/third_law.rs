//! Kepler's third law: the periods and semi-major axes of whatever circles one primary.

use super::named::NamedWorld;
use super::orbit::Orbit;
use super::world::World;
use crate::physics::orbital::{Particle, sort_by};
use crate::runtime::{Csv, Result};
use crate::view::kit::Unit;

/// From which semi-major axis on each pair of units is used.
const UNITS: [(f64, [Unit; 2]); 3] = [
    (1.5e10, [Unit::AU, Unit::YEAR]),
    (5e8, [Unit::GIGAMETRE, Unit::DAY]),
    (0.0, [Unit::KILOMETRE, Unit::HOUR]),
];

/// Each orbit takes a look at every massive body. Beyond this many looks in all, which is about a
/// second, only the heaviest are looked at.
const MOST_LOOKS: usize = 30_000_000;

/// One closed orbit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Revolution {
    /// Of the body.
    pub id: u32,
    /// a.
    pub semi_major_axis: f64,
    /// T.
    pub period: f64,
}

/// The closed orbits about one body.
#[derive(Clone, Debug, Default)]
pub struct ThirdLaw {
    /// That body.
    pub primary: Particle,
    /// From the inside out.
    pub orbits: Vec<Revolution>,
}

impl ThirdLaw {
    /// Of those `particles` that are featured, and of others evenly picked, up to `limit` in all.
    pub(crate) fn of(
        primary: Particle,
        particles: &[Particle],
        massive: &[Particle],
        g: f64,
        limit: usize,
        is_featured: impl Fn(u32) -> bool,
    ) -> Self {
        let massive = &heaviest(massive, MOST_LOOKS / limit.min(particles.len()).max(1));
        let revolution = |body: &Particle| {
            let orbit = Orbit::of(body, massive, g).filter(Orbit::is_meaningful)?;
            (orbit.primary.id == primary.id).then_some(Revolution {
                id: body.id,
                semi_major_axis: orbit.conic.semi_major_axis()?,
                period: orbit.conic.period()?,
            })
        };
        let featured = particles.iter().filter(|body| is_featured(body.id));
        let others = particles
            .iter()
            .step_by(particles.len().div_ceil(limit.max(1)).max(1));
        let all = featured.chain(others.filter(|body| !is_featured(body.id)));
        let mut orbits: Vec<_> = all.filter_map(revolution).take(limit).collect();
        sort_by(&mut orbits, |orbit| orbit.semi_major_axis);
        Self { primary, orbits }
    }

    /// The units of length and time that suit these orbits, if the scene is in SI.
    pub fn units(&self, world: &World) -> Option<[Unit; 2]> {
        let middle = self.orbits.get(self.orbits.len() / 2)?.semi_major_axis;
        let found = UNITS
            .iter()
            .find(|(from, _)| middle >= *from && world.is_si());
        found.map(|(_, units)| *units)
    }

    /// A row for each orbit, for a spreadsheet set to `language`.
    pub fn csv(&self, world: NamedWorld, language: &str) -> Result<String> {
        let (mut csv, is_dutch) = (Csv::new(language)?, language == "nl");
        let units = self.units(&world);
        let symbol = |unit: Unit| match unit.symbol {
            "au" if is_dutch => "AE",
            "yr" if is_dutch => "jaar",
            symbol => symbol,
        };
        let [a, t] = units.map_or([""; 2], |units| units.map(symbol));
        csv.text(if is_dutch { "naam" } else { "name" });
        let headings: [(&str, &[&str]); 5] = [
            ("a", &[a]),
            ("T", &[t]),
            ("a³", &[a, "³"]),
            ("T²", &[t, "²"]),
            ("T²/a³", &[t, "²/", a, "³"]),
        ];
        for (name, unit) in headings {
            csv.text(&units.map_or(name.into(), |_| [name, " (", &unit.concat(), ")"].concat()));
        }
        csv.end_row();
        let [length, time] = units.map_or([1.0; 2], |units| units.map(|unit| unit.size));
        for orbit in &self.orbits {
            let (a, t) = (orbit.semi_major_axis / length, orbit.period / time);
            csv.text(&world.label(orbit.id).name);
            for number in [a, t, a * a * a, t * t, t * t / (a * a * a)] {
                csv.number(number);
            }
            csv.end_row();
        }
        Ok(csv.finish())
    }
}

/// At most `count` of `bodies`, in order of id.
fn heaviest(bodies: &[Particle], count: usize) -> Vec<Particle> {
    let mut bodies = bodies.to_vec();
    if bodies.len() > count {
        sort_by(&mut bodies, |body| -body.mass);
        bodies.truncate(count);
        sort_by(&mut bodies, |body| body.id.into());
    }
    bodies
}
