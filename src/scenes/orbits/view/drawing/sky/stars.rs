//! The bright stars, and the lines of the best-known constellations.

use super::star_table::{FIGURES, NAMES, STARS};
use crate::physics::direction;
use crate::scenes::orbits::model::solar::from_equatorial;
use crate::scenes::orbits::view::Dome;
use crate::view::{Colour, Painter, Pen};
use glam::{DVec2, DVec3};

const STAR: Colour = Colour::hex(0xeef3ff);
const FIGURE: Colour = Colour::hex(0x7f9fdf);
/// In a view narrower than this many degrees, the lines lead nowhere.
const LEAST_FIELD: f64 = 8.0;

/// Returns the name, the pixel and the sine of the altitude of the named stars in view.
pub fn draw(
    painter: &mut dyn Painter,
    dome: &Dome,
    strength: f64,
) -> Vec<(&'static str, DVec2, f64)> {
    if strength <= 0.0 {
        return Vec::new();
    }
    let way = |&(east, north, _): &(u16, i16, i8)| {
        let [east, north] =
            [f64::from(east), north.into()].map(|part| direction((0.01 * part).to_radians()));
        from_equatorial((east * north.x).extend(north.y))
    };
    let ways: Vec<DVec3> = STARS.iter().map(way).collect();
    let pixel = |index: u8| Some(dome.project(ways[usize::from(index)])?.truncate());
    let line = |ends: &[u8]| {
        Some([pixel(ends[0])?, pixel(ends[1])?])
            .filter(|ends| ends.iter().any(|&end| dome.shows(end, 300.0)))
    };
    if dome.gaze.field > LEAST_FIELD {
        let lines: Vec<_> = FIGURES
            .iter()
            .flat_map(|figure| figure.windows(2))
            .filter_map(line)
            .collect();
        painter.lines(&lines, Pen::new(FIGURE.with_alpha(0.3 * strength), 1.0));
    }
    let mut names = Vec::new();
    for (index, &(_, _, tenths)) in (0..=u8::MAX).zip(STARS) {
        if let Some(at) = pixel(index).filter(|&at| dome.shows(at, 3.0)) {
            painter.disc(
                at,
                2.4 - 0.045 * f64::from(tenths),
                STAR.with_alpha(strength),
            );
            let name = NAMES.iter().find(|(named, _)| *named == index);
            names.extend(name.map(|(_, name)| {
                (
                    *name,
                    at,
                    ways[usize::from(index)].dot(dome.site.axes.z_axis),
                )
            }));
        }
    }
    names
}
