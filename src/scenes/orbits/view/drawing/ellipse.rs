use super::strokes::{TOLERANCE, extend};
use crate::physics::direction;
use crate::physics::orbital::Conic;
use crate::scenes::orbits::view::Projection;
use crate::view::Viewport;
use glam::{DVec2, DVec3};
use std::f64::consts::TAU;

/// An orbit on screen. Its points are worked out from the body, not from the far-off centre, so it
/// passes through the body however large it is drawn. Angles are of eccentric anomaly, from the body.
pub struct Ellipse {
    body: DVec3,
    /// From the centre to the body, and to the point a quarter turn on.
    axes: [DVec3; 2],
    /// Half the long axis, in pixels.
    pub size: f64,
    /// The height over the primary's plane: of the centre, and what each of the axes adds.
    heights: (f64, DVec2),
    viewport: Viewport,
}

impl Ellipse {
    /// The ellipse of a body at the pixel `body`, if its orbit is closed.
    pub fn new(conic: &Conic, body: DVec3, view: &Projection) -> Option<Self> {
        let (axes, scale) = (conic.conjugate_axes()?, view.viewport.scale);
        Some(Self {
            body,
            axes: axes.map(|axis| view.project_vector(axis)),
            size: conic.semi_major_axis()? * scale,
            heights: (
                (conic.offset.z - axes[0].z) * scale,
                DVec2::new(axes[0].z, axes[1].z) * scale,
            ),
            viewport: view.viewport,
        })
    }

    /// The descending node, from 0 to a turn, and the ascending one after it. An orbit that rises
    /// less than `least` of its size has none.
    pub fn below_plane(&self, least: f64) -> Option<[f64; 2]> {
        let (middle, swing) = self.heights;
        let above = libm::acos(-middle / swing.length());
        let descends = (libm::atan2(swing.y, swing.x) + above + TAU) % TAU;
        (swing.length() > least * self.size && above.is_finite())
            .then_some([descends, descends + TAU - 2.0 * above])
    }

    /// The runs of points that show, between two angles.
    pub fn visible(&self, from: f64, to: f64) -> Vec<Vec<DVec3>> {
        let mut runs = Vec::new();
        self.divide((from, self.point(from)), (to, self.point(to)), &mut runs);
        runs
    }

    fn point(&self, angle: f64) -> DVec3 {
        let half = direction(0.5 * angle);
        self.body + (self.axes[1] * half.x - self.axes[0] * half.y) * (2.0 * half.y)
    }

    fn divide(&self, from: (f64, DVec3), to: (f64, DVec3), runs: &mut Vec<Vec<DVec3>>) {
        let span = (to.0 - from.0).abs();
        let bulge = self.size * span * span / 8.0;
        let [start, end] = [from.1.truncate(), to.1.truncate()];
        let length = start.distance(end);
        if !(self.viewport).shows(start.midpoint(end), 0.5 * length + bulge + 2.0) {
            return;
        }
        if (bulge > TOLERANCE || length > 1e4) && span > 1e-12 {
            let middle = 0.5 * (from.0 + to.0);
            let middle = (middle, self.point(middle));
            self.divide(from, middle, runs);
            self.divide(middle, to, runs);
        } else {
            extend(runs, [from.1, to.1]);
        }
    }
}
