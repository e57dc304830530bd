//! A launch that is being aimed, and a burn that is planned: where each will lead.

use super::figure::Figure;
use super::laws;
use super::strokes::Stroke;
use crate::physics::direction;
use crate::physics::orbital::{Particle, find};
use crate::runtime::Drag;
use crate::scenes::orbits::model::Orbit;
use crate::scenes::orbits::tools::aim::{Aim, CIRCULAR_DRAG};
use crate::scenes::orbits::tools::forecast::{Forecast, Passing, Place};
use crate::scenes::orbits::tools::plan::Plan;
use crate::view::kit::Dimension;
use crate::view::{Colour, Painter, Pen, arrow};
use glam::{DVec2, DVec3};
use std::f64::consts::TAU;

/// A view of this many Hill radii round a primary shows an escape as it is seen from there.
const CLOSE_TO_PRIMARY: f64 = 3.0;

pub fn aim(figure: &mut Figure, aim: &Aim) {
    path(figure, &aim.forecast, &aim.particle, aim.orbit);
}

/// While time runs, or until the true path is known, the two-body orbit stands in for it.
pub fn burn(figure: &mut Figure, plan: &Plan) -> Option<()> {
    let (body, orbit) = plan.outcome(figure.picture.system)?;
    if let Some(forecast) = (plan.forecast(figure.picture.system)).filter(|it| it.path.len() > 1) {
        return path(figure, forecast, &body, orbit);
    }
    let (conic, accent) = (orbit?.conic, figure.theme.accent);
    laws::outline(figure, &body, &conic, pen(figure).dashed(6.0));
    (orbit?.is_meaningful())
        .then(|| laws::apsides(figure, &body, &conic, accent, &|_, own| Some(own)))
}

/// The drag itself, over the bodies.
pub fn drag(figure: &mut Figure, painter: &mut dyn Painter, aim: &Aim, drag: &Drag) {
    let (view, theme) = (&figure.picture.view, figure.theme);
    // The ring lies in the plane of the launch, so it is foreshortened as that is.
    let on_ring = |corner: u8| {
        let way = direction(TAU * f64::from(corner) / 64.0);
        let length = view.unproject_vector(way).length() * view.viewport.scale;
        drag.from + way * (CIRCULAR_DRAG / length)
    };
    let ring = (0..64)
        .step_by(2)
        .map(|corner| [on_ring(corner), on_ring(corner + 1)]);
    let ring: Vec<[DVec2; 2]> = ring.collect();
    painter.lines(&ring, figure.pen(theme.ink.faded(0.3), 1.0));
    painter.lines(&arrow(drag.from, drag.to, 9.0), Pen::new(theme.ink, 1.5));
    figure.arrows.push([drag.from, drag.to]);
    let radius = aim.particle.radius * view.viewport.scale;
    painter.disc(drag.from, radius.clamp(3.5, 1e5), theme.accent);
    // At the far end, where no finger covers it.
    let (from, speed) = (
        aim.particle.position,
        figure.quantity(aim.speed, Dimension::Velocity),
    );
    figure.caption(from, view.unproject(drag.to, from), speed, theme.ink);
}

fn pen(figure: &Figure) -> Pen {
    figure.pen(figure.theme.accent.with_alpha(0.85), 1.5)
}

/// The path of `body`, which sets out on `orbit`, and what happens on it.
fn path(
    figure: &mut Figure,
    forecast: &Forecast,
    body: &Particle,
    orbit: Option<Orbit>,
) -> Option<()> {
    let (picture, theme, outlook) = (figure.picture, figure.theme, &forecast.outlook);
    let is_close = |(orbit, hill): (Orbit, f64)| {
        picture
            .radius
            .max(picture.view.focus.distance(orbit.primary.position))
            < CLOSE_TO_PRIMARY * hill
    };
    let is_beyond =
        outlook.onward.is_some() && !orbit.zip(forecast.subject.hill).is_some_and(is_close);
    let frame = usize::from(is_beyond);
    let basis =
        forecast.subject.references[frame].basis(|id| find(&picture.particles, id).copied())?;
    let at = |place: Place| basis.place(place[frame]);
    let shown = (outlook.points_to_freedom.filter(|_| !is_beyond)).unwrap_or(usize::MAX);
    figure.line(
        forecast.path.iter().take(shown).map(|&place| at(place)),
        pen(figure),
    );
    for &crash in &outlook.crashes {
        figure.cross(at(crash), figure.pen(theme.refusal, 2.5));
    }
    if let Some(closest) = outlook.closest {
        approach(figure, &closest, closest.places.map(at), basis.origin);
    }
    let orbit = orbit.filter(|orbit| orbit.is_meaningful() && !is_beyond)?;
    // A primary that is pulled about takes the true near and far point with it.
    let mark = |is_far: bool, own| match outlook.apsides[usize::from(is_far)] {
        Some(apsis) => Some((at(apsis.places[0]), apsis.distance())),
        None => orbit.is_steady().then_some(own),
    };
    laws::apsides(figure, body, &orbit.conic, theme.accent, &mark);
    Some(())
}

/// A ring where each of the two will be at their closest, in its own colour.
fn approach(figure: &mut Figure, closest: &Passing, places: [DVec3; 2], middle: DVec3) {
    let (picture, theme) = (figure.picture, figure.theme);
    figure.line(places, figure.pen(theme.muted, 1.0).dashed(3.0));
    for (index, radius) in [4.0, 7.0].into_iter().enumerate() {
        let (centre, id) = (
            picture.view.project(places[index]),
            closest.bodies[index].id,
        );
        let corner =
            |corner: u8| centre + (direction(TAU * f64::from(corner) / 20.0) * radius).extend(0.0);
        let pen = figure.pen(
            theme.legible(Colour::rgb(picture.world.label(id).colour)),
            1.5,
        );
        if picture.view.viewport.shows(centre.truncate(), radius) {
            figure.strokes.push(Stroke {
                points: (0..=20).map(corner).collect(),
                pen,
            });
        }
    }
    let name = (picture.world.label(closest.bodies[1].id)).shown(figure.notation.strings);
    let words = [&name, " ", figure.word("mark.then", "then")].concat();
    figure.caption(places[1], middle, words, theme.accent);
}
