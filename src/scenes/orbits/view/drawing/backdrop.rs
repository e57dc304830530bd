//! What lies behind the bodies: far stars, and in a tilted view a grid on the plane.

use super::spots::Spot;
use crate::physics::Random;
use crate::scenes::orbits::view::Picture;
use crate::view::{Colour, Painter, Pen, Theme};
use glam::{DVec2, DVec3};

/// The grid reaches this many times the view's radius, and fades outwards in this many rings.
const GRID_REACH: f64 = 1.5;
const GRID_RINGS: u8 = 3;

pub fn draw(painter: &mut dyn Painter, picture: &Picture, spots: &[Spot], theme: &Theme) {
    if !theme.is_light {
        stars(painter, picture);
    }
    // Beside a large globe the plane says nothing, so it fades as that grows.
    let viewport = &picture.view.viewport;
    let shown = spots
        .iter()
        .filter(|spot| viewport.shows(spot.at(), spot.radius));
    let largest = shown.map(|spot| spot.radius).fold(0.0, f64::max) / viewport.size.min_element();
    let strength =
        (3.0 * picture.view.rotation.z_axis.y).min(1.0) * (1.5 - 12.0 * largest).min(1.0);
    if strength > 0.02 {
        grid(
            painter,
            picture,
            Pen::new(theme.muted.faded(0.06 * strength), 1.0),
        );
    }
}

/// Too far away to move with a pan or a zoom, they slide as the view turns.
fn stars(painter: &mut dyn Painter, picture: &Picture) {
    let (size, tilt) = (picture.view.viewport.size, picture.view.tilt);
    let slide = DVec2::new(tilt.turn / 120.0, tilt.tilt / 90.0);
    let mut random = Random::new(1977);
    let count = (size.element_product() / 9000.0).min(150.0) as usize;
    for alpha in [0.13, 0.26] {
        let mut star = |_| {
            let place = (DVec2::new(random.unit(), random.unit()) + slide).fract_gl();
            let at = (place * size).floor() + DVec2::Y * 0.5;
            [at, at + DVec2::X]
        };
        let stars: Vec<_> = (0..count).map(&mut star).collect();
        painter.lines(&stars, Pen::new(Colour::WHITE.with_alpha(alpha), 1.0));
    }
}

fn grid(painter: &mut dyn Painter, picture: &Picture, pen: Pen) {
    let view = &picture.view;
    let radius = 0.5 * view.viewport.world_size().min_element();
    let spacing = libm::exp2((libm::log2(radius / 4.0)).round());
    let from_anchor = view.focus - picture.anchor();
    let centre = view
        .project(view.focus - DVec3::Z * from_anchor.z)
        .truncate();
    if !view
        .viewport
        .shows(centre, view.viewport.size.max_element())
    {
        return;
    }
    for ring in 0..GRID_RINGS {
        let reach = radius * GRID_REACH * (1.0 - 0.2 * f64::from(ring));
        let mut lines = Vec::new();
        for (across, along) in [(DVec3::X, DVec3::Y), (DVec3::Y, DVec3::X)] {
            let phase = libm::remainder(from_anchor.dot(across), spacing);
            let offsets = (-9..=9).map(|line| f64::from(line) * spacing - phase);
            lines.extend(offsets.filter(|offset| offset.abs() < reach).map(|offset| {
                let half = (reach * reach - offset * offset).sqrt();
                [-half, half].map(|end| {
                    centre
                        + view
                            .project_vector(across * offset + along * end)
                            .truncate()
                })
            }));
        }
        painter.lines(&lines, pen);
    }
}
