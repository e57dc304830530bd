//! The ground, and the points of the compass on its edge.

use super::air::Air;
use crate::physics::direction;
use crate::runtime::Strings;
use crate::scenes::orbits::sky::HORIZON;
use crate::scenes::orbits::view::{Dome, way};
use crate::view::kit::{Area, Placer, write};
use crate::view::{Align, Colour, Font, Painter, Pen};
use glam::DVec2;
use std::f64::consts::PI;

const GROUND: [Colour; 2] = [Colour::hex(0x0a1210), Colour::hex(0x1d3a2c)];
const EDGE: Colour = Colour::hex(0x8fc7ab);
const COLUMNS: u8 = 64;

pub fn draw(
    painter: &mut dyn Painter,
    dome: &Dome,
    air: &Air,
    is_see_through: bool,
    strings: &Strings,
    placer: &mut Placer,
) {
    let (middle, up) = (
        0.5 * dome.size,
        direction((dome.gaze.altitude - HORIZON).to_radians()),
    );
    // The horizon is a circle on screen, often a vast one. These are its two halves, within the view.
    let reach = (middle + 10.0) / dome.scale;
    let width = reach.x.min(1.0 / up.y.abs());
    let column = |index: u8, is_far: bool| {
        let x = width * direction(PI * f64::from(index) / f64::from(COLUMNS)).x;
        let root = up.x + (1.0 - x * x * up.y * up.y).max(0.0).sqrt();
        let y = if is_far {
            root / up.y
        } else {
            up.y * (x * x - 1.0) / root.max(1e-9)
        };
        middle + DVec2::new(x, -y.max(-reach.y).min(reach.y)) * dome.scale
    };
    let near = (0..=COLUMNS).map(|index| column(index, false));
    let mut outline: Vec<DVec2> = near
        .chain((0..=COLUMNS).rev().map(|index| column(index, true)))
        .collect();
    outline.push(outline[0]);
    let edge = outline.len();
    // Above the horizon, that circle holds the sky. A turn the other way round the view leaves the rest.
    if up.y >= 0.0 {
        let corners = [
            (1.0, 1.0),
            (1.0, -1.0),
            (-1.0, -1.0),
            (-1.0, 1.0),
            (1.0, 1.0),
        ];
        outline.extend(corners.map(|corner| middle + DVec2::from(corner) * (middle + 10.0)));
    }
    let ground = air.between(GROUND[0], GROUND[1]);
    painter.polygon(
        &outline,
        ground.with_alpha(if is_see_through { 0.55 } else { 1.0 }),
    );
    painter.path(&outline[..edge], Pen::new(EDGE.with_alpha(0.5), 1.0));

    let points: Vec<&str> = strings
        .get("compass", "N NE E SE S SW W NW")
        .split(' ')
        .collect();
    let mut is_any_shown = false;
    for (index, point) in points.iter().enumerate() {
        let place = |altitude| {
            Some(
                dome.project(way(&dome.site, 45.0 * index as f64, altitude))?
                    .truncate(),
            )
        };
        let Some((at, under)) = place(HORIZON)
            .zip(place(HORIZON - 0.01))
            .filter(|(at, _)| dome.shows(*at, 0.0))
        else {
            continue;
        };
        let (down, bold) = ((under - at).normalize_or_zero(), index % 2 == 0);
        painter.lines(&[[at, at + down * 6.0]], Pen::new(EDGE, 1.5));
        let font = Font {
            bold,
            ..Font::new(if bold { 15 } else { 12 }, Align::Centre)
        };
        write(painter, point, at + down * 17.0, font, EDGE);
        placer.take(Area::around(at + down * 17.0, 11.0));
        is_any_shown = true;
    }
    if !is_any_shown {
        let point = points[((dome.gaze.azimuth + 382.5) / 45.0) as usize % points.len()];
        let degrees = dome.gaze.altitude.round() as i32;
        let sign = if degrees < 0 { " ↓ " } else { " ↑ " };
        let text = [point, sign, &degrees.abs().to_string(), "°"].concat();
        write(
            painter,
            &text,
            DVec2::new(16.0, dome.size.y - 24.0),
            Font::new(13, Align::Left),
            Colour::WHITE.with_alpha(0.8),
        );
    }
}
