//! The arrows for velocity and force.

use super::figure::Figure;
use crate::physics::orbital::Particle;
use crate::scenes::orbits::view::Overlay;
use crate::view::kit::{Dimension, solid_arrow};
use crate::view::{Colour, Painter};
use glam::DVec3;

/// The ring that shows where to take hold.
const HANDLE: f64 = 11.0;
/// A force's arrow ends at this part of the way to the primary at the most, and is then dashed.
const MOST_OF_THE_WAY: f64 = 0.85;

/// Draws over the bodies. A reader who `may_drag` gets a handle on the velocity.
pub fn draw(figure: &mut Figure, painter: &mut dyn Painter, may_drag: bool) {
    let (picture, theme) = (figure.picture, figure.theme);
    let overlays = picture.study.overlays;
    for (body, arrows) in picture.arrows() {
        let is_chosen = picture.is_chosen(&body);
        if overlays.has(Overlay::Force) {
            let colour = theme.series[1];
            let room =
                |primary: Particle| MOST_OF_THE_WAY * primary.position.distance(body.position);
            let room = arrows.primary.map_or(picture.radius, room);
            let (force, is_cut) = (
                arrows.force.clamp_length_max(room),
                arrows.force.length() > room,
            );
            let tip = arrow(figure, painter, body.position, force, colour, is_cut);
            if is_chosen {
                figure.caption(tip, body.position, "F".into(), colour);
            }
            if let Some(primary) = arrows.primary.filter(|_| is_chosen) {
                // On a globe that turns, the line's foot shows what the body is above.
                let surface = primary.position - force.normalize_or_zero() * primary.radius;
                let ends = [tip, surface].map(|end| figure.pixel(end));
                if ends
                    .iter()
                    .all(|&end| picture.view.viewport.shows(end, 1e4))
                {
                    painter.path(&ends, figure.pen(colour.faded(0.45), 1.0).dashed(3.0));
                }
                arrow(figure, painter, surface, -force, colour.faded(0.6), is_cut);
            }
        }
        if overlays.has(Overlay::Velocity) {
            let colour = theme.series[2];
            let tip = arrow(
                figure,
                painter,
                body.position,
                arrows.velocity,
                colour,
                false,
            );
            let at = figure.pixel(tip);
            if may_drag && picture.view.viewport.shows(at, HANDLE) {
                painter.disc(at, HANDLE, colour.with_alpha(0.14));
                painter.ring(at, HANDLE, figure.pen(colour.faded(0.7), 1.0));
            }
            if is_chosen && arrows.per_speed > 0.0 {
                let speed = figure.quantity(
                    arrows.velocity.length() / arrows.per_speed,
                    Dimension::Velocity,
                );
                let count = figure.captions.len();
                figure.caption(tip, body.position, speed, colour);
                figure.captions[count..]
                    .iter_mut()
                    .for_each(|caption| caption.gap = HANDLE + 3.0);
            }
        }
    }
}

/// Returns where its tip is.
fn arrow(
    figure: &mut Figure,
    painter: &mut dyn Painter,
    from: DVec3,
    way: DVec3,
    colour: Colour,
    is_cut: bool,
) -> DVec3 {
    let (start, viewport) = (figure.pixel(from), &figure.picture.view.viewport);
    let pixels = (figure.pixel(from + way) - start).clamp_length_max(viewport.size.length());
    if viewport.shows(start, pixels.length()) && pixels.length() > 1.0 {
        let (ends, pen) = ([start, start + pixels], figure.pen(colour, 2.25));
        solid_arrow(painter, ends, if is_cut { pen.dashed(4.0) } else { pen });
        figure.arrows.push(ends);
    }
    from + way
}
