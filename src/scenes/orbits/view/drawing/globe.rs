//! Patches on a sphere: land, bands, night and shadows.

use super::strokes::TOLERANCE;
use crate::physics::direction;
use crate::view::{Colour, Painter, thin};
use glam::{DMat3, DVec2, DVec3};
use std::f64::consts::TAU;

/// A circle has at most this many corners, and at least this many.
const CORNERS: std::ops::RangeInclusive<f64> = 24.0..=360.0;

/// A sphere on screen. Points on it are unit vectors of the scene.
#[derive(Clone, Copy)]
pub struct Globe {
    pub at: DVec2,
    /// In pixels.
    pub radius: f64,
    /// Turns the scene into right, up and nearer.
    pub rotation: DMat3,
}

impl Globe {
    /// The pixel of a point that is given in radii, to the right and up.
    pub fn pixel(&self, point: DVec2) -> DVec2 {
        self.at + DVec2::new(point.x, -point.y) * self.radius
    }

    /// The corners of a unit circle about `axis`, anticlockwise as seen from there.
    pub fn circle(&self, axis: DVec3) -> impl Iterator<Item = DVec3> + use<> {
        let corners = (6.0 * self.radius.sqrt())
            .clamp(*CORNERS.start(), *CORNERS.end())
            .round();
        let first = axis.any_orthonormal_vector();
        let (second, turn) = (axis.cross(first), direction(TAU / corners));
        let ways = std::iter::successors(Some(DVec2::X), move |way| Some(turn.rotate(*way)));
        (ways.take(corners as usize)).map(move |way| first * way.x + second * way.y)
    }

    /// Fills the points whose cosine with `axis` is more than `cosine`, which is not far below zero.
    pub fn cap(&self, painter: &mut dyn Painter, axis: DVec3, cosine: f64, colour: Colour) {
        let sine = (1.0 - cosine * cosine).sqrt();
        self.patch(
            painter,
            self.circle(axis).map(|way| axis * cosine + way * sine),
            colour,
        );
    }

    /// Fills the side towards `light` where a beam meets it. The beam's axis passes the centre at
    /// `miss`; that and its `radius` are in radii of the globe.
    pub fn beam(
        &self,
        painter: &mut dyn Painter,
        light: DVec3,
        miss: DVec3,
        radius: f64,
        colour: Colour,
    ) {
        let landing = |way: DVec3| {
            let across = (miss + way * radius).clamp_length_max(1.0);
            across + light * (1.0 - across.length_squared()).max(0.0).sqrt()
        };
        // Towards the edge of day a beam is drawn out, so it needs more corners than its size says.
        let beam = Self {
            radius: self.radius * 4.0 * radius * radius,
            ..*self
        };
        if miss.length() < 1.0 + radius {
            self.patch(painter, beam.circle(light).map(landing), colour);
        }
    }

    /// Fills what shows of the patch inside `boundary`, which runs anticlockwise. What lies behind
    /// the limb is drawn on it.
    pub fn patch(
        &self,
        painter: &mut dyn Painter,
        boundary: impl Iterator<Item = DVec3>,
        colour: Colour,
    ) {
        let points: Vec<DVec3> = boundary.map(|point| self.rotation * point).collect();
        let mut outline = Vec::with_capacity(points.len());
        for (index, &from) in points.iter().enumerate() {
            self.trace(from, points[(index + 1) % points.len()], 0, &mut outline);
        }
        let corners = outline.iter().zip(outline.iter().cycle().skip(1));
        let area: f64 = corners.map(|(a, b)| 0.5 * a.perp_dot(*b)).sum();
        if points.iter().all(|point| point.z < 0.0) && area < 1.0 {
            return;
        }
        // A patch that holds the point opposite the viewer comes out inside out. A turn along the
        // limb puts that right.
        if area < -0.05 {
            let limb: Vec<DVec2> = self.circle(DVec3::Z).map(DVec3::truncate).collect();
            outline.extend(
                [outline[0]]
                    .iter()
                    .chain(&limb)
                    .chain(&limb[..1])
                    .copied()
                    .collect::<Vec<_>>(),
            );
        }
        outline
            .iter_mut()
            .for_each(|point| *point = self.pixel(*point));
        let mut kept = Vec::new();
        thin(&outline, TOLERANCE, &mut kept);
        painter.polygon(&kept, colour);
    }

    /// Adds the edge from `from` up to `to`, in pieces that are short enough to follow the sphere.
    fn trace(&self, from: DVec3, to: DVec3, depth: u8, outline: &mut Vec<DVec2>) {
        let shown = |point: DVec3| match point.z < 0.0 {
            true => point.truncate().normalize_or(DVec2::X),
            false => point.truncate(),
        };
        let bulge = shown(from).distance_squared(shown(to)) / 8.0 * self.radius.min(600.0);
        if bulge > TOLERANCE && depth < 8 {
            let middle = (from + to).normalize_or(from);
            self.trace(from, middle, depth + 1, outline);
            self.trace(middle, to, depth + 1, outline);
        } else {
            outline.push(shown(from));
        }
    }
}
