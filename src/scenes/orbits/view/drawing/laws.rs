//! Kepler's first two laws, on the orbit of the chosen body.

use super::figure::Figure;
use crate::physics::orbital::{Conic, Elements, Ellipse, Particle, Phase};
use crate::scenes::orbits::model::Orbit;
use crate::scenes::orbits::view::Overlay;
use crate::view::kit::Dimension;
use crate::view::{Colour, Painter, Pen};
use glam::DVec3;
use std::f64::consts::TAU;

/// An orbit with a semi-major axis of fewer pixels than this has no room for marks.
const SMALLEST: f64 = 24.0;
/// Foci and apsides are told apart from this eccentricity on.
const ROUND: f64 = 0.002;
/// The inclination is marked from this many degrees on.
const FLAT: f64 = 0.05;
/// A whole ellipse is drawn in this many straight pieces.
const PIECES: f64 = 240.0;

pub fn draw(figure: &mut Figure, painter: &mut dyn Painter) {
    let picture = figure.picture;
    let overlays = picture.study.overlays;
    let Some(body) = picture.chosen.filter(|_| overlays.mark_one_orbit()) else {
        return;
    };
    let Some(orbit) = picture.orbit_of(&body).filter(Orbit::is_meaningful) else {
        return;
    };
    let (conic, theme) = (&orbit.conic, figure.theme);
    let focus = body.position - conic.offset;
    let ellipse = Ellipse::of(conic);
    let size = ellipse.map_or(conic.offset.length(), |ellipse| ellipse.major.length());
    if size * picture.view.viewport.scale < SMALLEST {
        return;
    }
    // An orbit that the body will not be seen to trace is dashed.
    let pen = figure.pen(theme.muted.faded(0.6), 1.0);
    let is_traced = orbit.is_steady() && picture.frame.ids().is_empty();
    outline(
        figure,
        &body,
        conic,
        if is_traced { pen } else { pen.dashed(4.0) },
    );
    if let Some(ellipse) = ellipse.filter(|_| overlays.has(Overlay::Areas)) {
        sectors(figure, painter, &ellipse, focus, conic.offset);
    }
    if overlays.has(Overlay::Ellipse) {
        apsides(figure, &body, conic, theme.highlight, &|_, own| Some(own));
        ellipse.inspect(|ellipse| axes_and_foci(figure, ellipse, focus, body.position));
        inclination(figure, conic, focus);
    }
}

/// The whole of a conic, as far as it can be in view.
pub fn outline(figure: &mut Figure, body: &Particle, conic: &Conic, pen: Pen) {
    let focus = body.position - conic.offset;
    if let Some(ellipse) = Ellipse::of(conic) {
        return figure.line(arc(&ellipse, [0.0, TAU]).map(|at| focus + at), pen);
    }
    let elements = Elements::of(conic);
    let end = 0.995 * libm::acos(-1.0 / elements.eccentricity.max(1.0)).to_degrees();
    for side in [-end, end]
        .into_iter()
        .filter(|_| elements.periapsis_distance > 0.0)
    {
        let at = |step: u8| Elements {
            phase: Phase::TrueAnomaly(side * f64::from(step) / 120.0),
            ..elements
        };
        figure.line(
            (0..=120).map(|step| focus + at(step).to_conic(conic.mu).offset),
            pen,
        );
    }
}

/// A point that is marked, and its distance from the primary.
type Apsis = (DVec3, f64);

/// The near point and the far point, with their distances. A circle has one radius for both. `mark`
/// is told whether it is the far one and where `conic` has it, and has the last word.
pub fn apsides(
    figure: &mut Figure,
    body: &Particle,
    conic: &Conic,
    colour: Colour,
    mark: &dyn Fn(bool, Apsis) -> Option<Apsis>,
) {
    let (focus, eccentricity) = (body.position - conic.offset, conic.eccentricity());
    let label = |figure: &mut Figure, word: &str, (at, distance): Apsis| {
        let length = figure.quantity(distance, Dimension::Length);
        figure.caption(at, focus, [word, " ", &length].concat(), colour);
    };
    if eccentricity.length() < ROUND {
        let radius = 0.5 * (conic.periapsis() + conic.apoapsis().unwrap_or(0.0));
        let opposite = focus - conic.offset.normalize_or_zero() * radius;
        return label(
            figure,
            figure.word("mark.circle", "circle"),
            (opposite, radius),
        );
    }
    let ends = [
        (figure.word("mark.near", "near"), Some(conic.periapsis())),
        (
            figure.word("mark.far", "far"),
            conic.apoapsis().map(|far| -far),
        ),
    ];
    for (word, along) in ends {
        let own = |along: f64| {
            (
                focus + eccentricity.normalize_or_zero() * along,
                along.abs(),
            )
        };
        if let Some(apsis) = along.and_then(|along| mark(along < 0.0, own(along))) {
            figure.cross(apsis.0, figure.pen(colour, 1.5));
            label(figure, word, apsis);
        }
    }
}

fn arc(ellipse: &Ellipse, [from, to]: [f64; 2]) -> impl Iterator<Item = DVec3> {
    let pieces = ((to - from) / TAU * PIECES).ceil().max(1.0);
    (0..=pieces as u32).map(move |step| ellipse.at(from + (to - from) * f64::from(step) / pieces))
}

/// The two lines from the body to the foci are together as long as the long axis.
fn axes_and_foci(figure: &mut Figure, ellipse: &Ellipse, focus: DVec3, body: DVec3) {
    let theme = figure.theme;
    let (centre, other) = (focus + ellipse.centre(), focus + 2.0 * ellipse.centre());
    let faint = figure.pen(theme.muted.faded(0.6), 1.0).dashed(3.0);
    figure.line([centre + ellipse.major, centre], faint);
    figure.line([centre - ellipse.minor, centre + ellipse.minor], faint);
    figure.line(
        [centre, centre - ellipse.major],
        figure.pen(theme.series[0], 2.0),
    );
    let axis = [
        "a = ",
        &figure.quantity(ellipse.major.length(), Dimension::Length),
    ]
    .concat();
    let middle = centre - 0.5 * ellipse.major;
    figure.caption(middle, middle + ellipse.minor, axis, theme.series[0]);
    if ellipse.eccentricity >= ROUND {
        let colour = theme.series[4];
        figure.cross(other, figure.pen(colour, 2.0));
        figure.caption(
            other,
            other - ellipse.minor,
            figure.word("mark.focus", "focus").into(),
            colour,
        );
        figure.line([focus, body, other], figure.pen(colour.faded(0.8), 1.0));
        for (end, opposite) in [(focus, other), (other, focus)] {
            let length = figure.quantity(end.distance(body), Dimension::Length);
            figure.caption(end.midpoint(body), opposite.midpoint(body), length, colour);
        }
    }
}

/// The line of nodes, and the angle between the two planes.
fn inclination(figure: &mut Figure, conic: &Conic, focus: DVec3) {
    let (degrees, normal) = (
        conic.inclination(),
        conic.angular_momentum().normalize_or_zero(),
    );
    if !(FLAT..180.0 - FLAT).contains(&degrees) {
        return;
    }
    let (colour, node) = (
        figure.theme.series[3],
        DVec3::Z.cross(normal).normalize_or_zero(),
    );
    let semi_latus_rectum = conic.angular_momentum().length_squared() / conic.mu;
    let reach =
        |way: DVec3| way * (semi_latus_rectum / (1.0 + conic.eccentricity().dot(way)).max(0.01));
    figure.line(
        [focus + reach(node), focus + reach(-node)],
        figure.pen(colour.faded(0.7), 1.0).dashed(6.0),
    );
    let (level, radius) = (
        DVec3::Z.cross(node),
        0.45 * conic.semi_major_axis().unwrap_or(conic.offset.length()),
    );
    let at = |part: f64| {
        let (sin, cos) = libm::sincos(part * degrees.to_radians());
        focus + (level * cos + DVec3::Z * sin) * radius
    };
    let wedge = (0..=24).map(|step| at(f64::from(step) / 24.0));
    figure.line(
        [focus].into_iter().chain(wedge).chain([focus]),
        figure.pen(colour, 1.25),
    );
    let text = ["i = ", &figure.quantity(degrees, Dimension::Angle)].concat();
    figure.caption(at(0.5), focus, text, colour);
}

/// Each sector fills as it is swept, and has its area written in it.
fn sectors(
    figure: &mut Figure,
    painter: &mut dyn Painter,
    ellipse: &Ellipse,
    focus: DVec3,
    offset: DVec3,
) {
    let (theme, now) = (figure.theme, ellipse.anomaly_of(offset));
    // Rounding must not put a body that starts at its periapsis at the end of its turn.
    let now = if TAU - now < 1e-9 { 0.0 } else { now };
    let count = figure.picture.study.marks.sectors as u8;
    for (index, sector) in ellipse.sectors(count).enumerate() {
        let [from, to] = sector.anomalies;
        let is_odd_one = index + 1 == usize::from(count) && count % 2 == 1;
        let colour = theme.series[if is_odd_one { 3 } else { index % 2 }];
        let mut fill = |anomalies, alpha| {
            let corners = [DVec3::ZERO].into_iter().chain(arc(ellipse, anomalies));
            let corners: Vec<DVec3> = corners.map(|corner| focus + corner).collect();
            figure.fill(painter, &corners, colour.with_alpha(alpha));
        };
        fill([from, to], 0.11);
        if now > from {
            fill([from, to.min(now)], 0.3);
        }
        figure.line(
            [focus, focus + ellipse.at(from)],
            figure.pen(colour.faded(0.7), 1.0),
        );
        let middle = ellipse.at(from.midpoint(to));
        let at = focus + 0.72 * middle;
        let pixels = (figure.pixel(focus + middle) - figure.pixel(focus)).length();
        // In a stubby sector the words would lie on the primary.
        let (at, away_from) = if pixels < 130.0 {
            (focus + middle, focus)
        } else {
            (at, at)
        };
        figure.caption(
            at,
            away_from,
            figure.quantity(sector.area, Dimension::Area),
            theme.ink,
        );
        if index == 0 {
            let each = figure.word("mark.each", "each sector: ");
            let text = [each, &figure.quantity(sector.duration, Dimension::Duration)].concat();
            figure.caption(
                focus + ellipse.at(0.75 * TAU),
                focus + ellipse.centre(),
                text,
                theme.muted,
            );
        }
    }
    figure.line([focus, focus + offset], figure.pen(theme.ink, 1.25));
}
