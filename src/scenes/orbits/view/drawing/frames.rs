//! What belongs to a frame of reference: a line of sight, or a pair's Lagrange points.

use super::figure::Figure;
use crate::physics::orbital::{find, lagrange_points};
use crate::scenes::orbits::view::ReferenceFrame;

pub fn draw(figure: &mut Figure) -> Option<()> {
    let (picture, theme) = (figure.picture, figure.theme);
    let body = |id| find(&picture.particles, id);
    let faint = figure.pen(theme.muted.faded(0.45), 1.0).dashed(4.0);
    match picture.frame {
        ReferenceFrame::Still => {}
        ReferenceFrame::From(id) => {
            let (from, to) = (body(id)?.position, picture.chosen?.position);
            let sight =
                (to - from).try_normalize()? * (4.0 * picture.radius).max(to.distance(from));
            figure.line(
                [from, from + sight],
                figure.pen(theme.muted, 1.0).dashed(4.0),
            );
        }
        ReferenceFrame::Turning([primary, other]) => {
            let (primary, other) = (body(primary)?, body(other)?);
            let points = lagrange_points(primary, other)?;
            figure.line(
                [
                    primary.position,
                    points[3],
                    other.position,
                    points[4],
                    primary.position,
                ],
                faint,
            );
            figure.line([points[2], points[1]], faint);
            for (index, (at, name)) in points
                .into_iter()
                .zip(["L1", "L2", "L3", "L4", "L5"])
                .enumerate()
            {
                figure.cross(at, figure.pen(theme.highlight, 1.5));
                let from = if index < 2 { other } else { primary };
                figure.caption(at, from.position, name.into(), theme.highlight);
            }
        }
    }
    Some(())
}
