//! The plot of T² against a³.

use super::figure::Figure;
use crate::scenes::orbits::model::{ThirdLaw, centre_of_interest};
use crate::view::kit::{Area, Axis, Placer, Plot, Precision, write};
use crate::view::{Align, Colour, Font, Painter};
use glam::DVec2;
use std::f64::consts::TAU;

/// More points than this would only overlap, and each takes a look at every massive body.
const MOST_POINTS: usize = 400;
const MOST_LOOKS: usize = 40_000;
/// The axes are logarithmic once the largest a³ is this many times the smallest.
const WIDE_RANGE: f64 = 200.0;
const MOST_STEPS: f64 = 4.0;
/// The room that the margins take, and that a step needs, across and up.
const MARGINS: DVec2 = DVec2::new(50.0, 63.0);
const STEP_PIXELS: DVec2 = DVec2::new(30.0, 20.0);
/// A linear axis runs on this far past its last point, to leave room for the mark.
const BEYOND: f64 = 1.05;

pub fn draw(figure: &Figure, painter: &mut dyn Painter, area: Area) {
    let (picture, theme, notation) = (figure.picture, figure.theme, figure.notation);
    let (corner, size) = (area.min(), area.size());
    let type_size = if theme.is_light && size.x > 300.0 {
        14
    } else {
        11
    };
    let (font, line) = (
        |align| Font::new(type_size, align),
        f64::from(type_size) + 4.0,
    );
    painter.rect(corner - 1.0, size + 2.0, theme.muted.faded(0.3));
    painter.rect(corner, size, theme.ground.with_alpha(0.97));
    let (massive, g) = (&picture.massive, picture.system.g());
    let limit = MOST_POINTS.min(MOST_LOOKS / massive.len().max(1));
    let law = centre_of_interest(picture.chosen, massive, g).map(|primary| {
        ThirdLaw::of(primary, &picture.particles, massive, g, limit, |id| {
            picture.featured.contains(id)
        })
    });
    let Some(law) = law.filter(|law| !law.orbits.is_empty()) else {
        let text = figure.word("mark.noOrbits", "No steady orbits");
        return painter.text(text, area.middle, font(Align::Centre), theme.muted);
    };
    let units = law.units(&picture.world);
    let [length, time] = units.map_or([1.0; 2], |units| units.map(|unit| unit.size));
    let point = |a: f64, t: f64| DVec2::new(a * a * a, t * t);
    let points =
        (law.orbits.iter()).map(|orbit| point(orbit.semi_major_axis / length, orbit.period / time));
    let points: Vec<DVec2> = points.collect();
    let (least, most) = (points.iter()).fold((DVec2::INFINITY, DVec2::ZERO), |(a, b), &p| {
        (a.min(p), b.max(p))
    });
    if !(most.is_finite() && least.min_element() > 0.0) {
        return;
    }
    let is_wide = most.x > WIDE_RANGE * least.x;
    let steps = ((size - MARGINS) / STEP_PIXELS).max(DVec2::ONE);
    let [across, up] = [0, 1].map(|axis| match is_wide {
        true => Axis::logarithmic([least[axis], most[axis]], steps[axis].min(MOST_STEPS + 1.0)),
        false => Axis::covering([0.0, BEYOND * most[axis]], steps[axis].min(MOST_STEPS)),
    });
    let labels = [across, up].map(|axis| {
        let label = |tick| notation.number(tick, axis.precision());
        axis.ticks().map(label).collect::<Vec<_>>()
    });
    let left = 6.0 + Plot::room_for(painter, &labels[1], font(Align::Right));
    let within = Area::between(
        corner + DVec2::new(left, line + 14.0),
        area.max() - DVec2::new(18.0, 2.0 * line + 4.0),
    );
    let plot = Plot {
        area: within,
        across,
        up,
    };
    plot.draw_grid(
        painter,
        [&labels[0], &labels[1]],
        font(Align::Centre),
        theme.muted,
    );
    let symbols = units.map(|units| units.map(|unit| notation.symbol(unit)));
    let title = |name: &str, axis: usize, power: &str| {
        symbols.as_ref().map_or([name, power].concat(), |symbols| {
            [name, power, " (", &symbols[axis], power, ")"].concat()
        })
    };
    let heading = title("T", 1, "²");
    painter.text(
        &heading,
        corner + DVec2::new(8.0, line + 2.0),
        font(Align::Left),
        theme.ink,
    );
    let foot = within.middle.with_y(within.max().y + 2.0 * line - 2.0);
    painter.text(&title("a", 0, "³"), foot, font(Align::Centre), theme.ink);

    // The line is that of bodies without mass, so a heavy one is seen to lie below it.
    let slope = TAU * TAU / (g * law.primary.mass) * (length * length * length) / (time * time);
    let start = across.value(0.0).max(up.value(0.0) / slope);
    let end = across.value(1.0).min(up.value(1.0) / slope);
    if end > start {
        painter.path(
            &[start, end].map(|x| plot.pixel(DVec2::new(x, slope * x))),
            figure.pen(theme.accent.faded(0.7), 1.25),
        );
    }
    let text = [
        "T² = ",
        &notation.number(slope, Precision::Figures(3)),
        " a³",
    ]
    .concat();
    let mut placer = Placer::new(Area::between(corner.with_x(within.min().x), area.max()));
    let [first, second] = [&heading, &text].map(|text| painter.text_width(text, font(Align::Left)));
    // Without room beside the heading, it takes the corner that the line leaves free.
    let start = match first + second + 26.0 < size.x {
        true => corner + DVec2::new(size.x - 10.0 - second, line + 2.0),
        false => within.min() + DVec2::new(3.0, line - 2.0),
    };
    painter.text(&text, start, font(Align::Left), theme.accent);
    placer.take(Area::between(
        start - DVec2::Y * line,
        start + DVec2::X * second,
    ));
    let mut marks: Vec<_> = law.orbits.iter().zip(points).collect();
    if let Some(index) = marks
        .iter()
        .position(|(orbit, _)| picture.chosen.is_some_and(|body| body.id == orbit.id))
    {
        marks.swap(0, index);
    }
    for (orbit, at) in marks {
        let (label, at) = (picture.world.label(orbit.id), plot.pixel(at));
        let colour = theme.legible(Colour::rgb(label.colour));
        let is_featured = picture.featured.contains(orbit.id);
        painter.disc(at, if is_featured { 4.0 } else { 1.5 }, colour);
        if picture.chosen.is_some_and(|body| body.id == orbit.id) {
            painter.ring(at, 7.5, figure.pen(theme.accent, 1.25));
        }
        if is_featured {
            let (name, font) = (label.shown(notation.strings), font(Align::Centre));
            let half = 0.5 * DVec2::new(painter.text_width(&name, font), font.size.into());
            if let Some(area) = placer.place_beside(half, at, 10.0, &Placer::SIDES[..2]) {
                write(
                    painter,
                    &name,
                    area.middle,
                    font,
                    theme.ink.with_alpha(0.85),
                );
            }
        }
    }
}
