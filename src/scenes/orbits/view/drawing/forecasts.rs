//! A launch that is being aimed, and a burn that is planned: where each will lead.

use super::figure::Figure;
use super::laws;
use crate::physics::direction;
use crate::physics::orbital::{Particle, find};
use crate::runtime::Drag;
use crate::scenes::orbits::model::Orbit;
use crate::scenes::orbits::tools::aim::{Aim, CIRCULAR_DRAG};
use crate::scenes::orbits::tools::forecast::Forecast;
use crate::scenes::orbits::tools::plan::Plan;
use crate::view::kit::Dimension;
use crate::view::{Painter, Pen, arrow};
use glam::DVec2;
use std::f64::consts::TAU;

pub fn aim(figure: &mut Figure, aim: &Aim) {
    path(figure, &aim.forecast);
    if let Some(orbit) = &aim.orbit {
        apsides(figure, &aim.particle, orbit);
    }
}

/// While time runs, or until the true path is known, the two-body orbit stands in for it.
pub fn burn(figure: &mut Figure, plan: &Plan) -> Option<()> {
    let (body, orbit) = plan.outcome(figure.picture.system)?;
    match plan
        .forecast(figure.picture.system)
        .filter(|forecast| forecast.path.len() > 1)
    {
        Some(forecast) => path(figure, forecast),
        None => laws::outline(figure, &body, &orbit?.conic, pen(figure).dashed(6.0)),
    }
    apsides(figure, &body, &orbit?);
    Some(())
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

fn apsides(figure: &mut Figure, body: &Particle, orbit: &Orbit) {
    if orbit.is_meaningful() {
        laws::apsides(figure, body, &orbit.conic, figure.theme.accent);
    }
}

fn path(figure: &mut Figure, forecast: &Forecast) {
    let particles = &figure.picture.particles;
    let Some(basis) = forecast.reference.basis(|id| find(particles, id).copied()) else {
        return;
    };
    figure.line(forecast.path.iter().map(|&at| basis.place(at)), pen(figure));
    for &crash in &forecast.crashes {
        figure.cross(basis.place(crash), figure.pen(figure.theme.refusal, 2.5));
    }
}
