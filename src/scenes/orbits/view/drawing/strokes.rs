//! Lines through space, and the parts of them that pass in front of a globe.

use crate::view::{Painter, Pen, Theme, thin};
use glam::{DVec2, DVec3};

/// How far in pixels a drawn line may stray from the true one.
pub const TOLERANCE: f64 = 0.2;

/// A line through pixels, each with its nearness as z.
pub struct Stroke {
    pub points: Vec<DVec3>,
    pub pen: Pen,
}

/// How much heavier lines and type are: the light theme is for a projector.
pub fn weight(theme: &Theme) -> f64 {
    if theme.is_light { 1.5 } else { 1.0 }
}

impl Stroke {
    pub fn draw(&self, painter: &mut dyn Painter) {
        let flat: Vec<DVec2> = self.points.iter().map(|point| point.truncate()).collect();
        let mut kept = Vec::new();
        thin(&flat, 0.5 * TOLERANCE, &mut kept);
        if kept
            .iter()
            .any(|point| point.distance_squared(kept[0]) > 0.25)
        {
            painter.path(&kept, self.pen);
        }
    }
}

/// Draws again the parts of `strokes` that are seen against a globe, and are in front of it.
pub fn draw_in_front(painter: &mut dyn Painter, strokes: &[Stroke], centre: DVec3, radius: f64) {
    for Stroke { points, pen } in strokes {
        let mut runs = Vec::new();
        for ends in points.windows(2) {
            let (start, way) = (ends[0] - centre, ends[1] - ends[0]);
            let Some(limb) = crossings(start.with_z(0.0), way.with_z(0.0), radius) else {
                continue;
            };
            // Against the globe, a line changes sides only where it goes through the surface.
            let [enters, leaves] = crossings(start, way, radius).unwrap_or([limb[1]; 2]);
            for [from, to] in [[limb[0], enters], [leaves, limb[1]]] {
                let [from, to] = [from.max(0.0), to.min(1.0)];
                if to > from && (start + way * from.midpoint(to)).z > 0.0 {
                    extend(
                        &mut runs,
                        [from, to].map(|part| ends[0].lerp(ends[1], part)),
                    );
                }
            }
        }
        (runs.into_iter()).for_each(|points| Stroke { points, pen: *pen }.draw(painter));
    }
}

/// Adds a piece to the last of `runs` if it goes on from there, and otherwise starts another.
pub fn extend(runs: &mut Vec<Vec<DVec3>>, [from, to]: [DVec3; 2]) {
    match runs.last_mut() {
        Some(run) if run.last() == Some(&from) => run.push(to),
        _ => runs.push(vec![from, to]),
    }
}

/// After what parts of `way` a line from `start` is at this distance from the origin.
fn crossings(start: DVec3, way: DVec3, radius: f64) -> Option<[f64; 2]> {
    let nearest = -start.dot(way) / way.length_squared();
    let square =
        (radius * radius - (start + way * nearest).length_squared()) / way.length_squared();
    (square > 0.0).then(|| [nearest - square.sqrt(), nearest + square.sqrt()])
}
