use crate::physics::direction;
use crate::physics::orbital::Conic;
use crate::view::Viewport;
use glam::DVec2;

/// How far in pixels the drawn line may stray from the curve.
const TOLERANCE: f64 = 0.2;

/// An orbit on screen. Its points are worked out from the body, not from the far-off centre, so it
/// passes through the body however large it is drawn.
pub(super) struct Ellipse {
    body: DVec2,
    /// From the centre to the body, and to the point a quarter turn on.
    axes: [DVec2; 2],
    /// Half the long axis, in pixels.
    pub size: f64,
    viewport: Viewport,
}

impl Ellipse {
    /// The ellipse of a body at the pixel `body`, if its orbit is closed.
    pub fn new(conic: &Conic, body: DVec2, viewport: &Viewport) -> Option<Self> {
        Some(Self {
            body,
            axes: conic
                .conjugate_axes()?
                .map(|axis| viewport.vector_to_screen(axis)),
            size: conic.semi_major_axis()? * viewport.scale,
            viewport: *viewport,
        })
    }

    /// The runs of points that show, between two angles from the body.
    pub fn visible(&self, from: f64, to: f64) -> Vec<Vec<DVec2>> {
        let mut runs = Vec::new();
        self.divide((from, self.point(from)), (to, self.point(to)), &mut runs);
        runs
    }

    fn point(&self, angle: f64) -> DVec2 {
        let half = direction(0.5 * angle);
        self.body + (self.axes[1] * half.x - self.axes[0] * half.y) * (2.0 * half.y)
    }

    fn divide(&self, from: (f64, DVec2), to: (f64, DVec2), runs: &mut Vec<Vec<DVec2>>) {
        let span = (to.0 - from.0).abs();
        let bulge = self.size * span * span / 8.0;
        let length = from.1.distance(to.1);
        if !self
            .viewport
            .shows(from.1.midpoint(to.1), 0.5 * length + bulge + 2.0)
        {
            return;
        }
        if (bulge > TOLERANCE || length > 1e4) && span > 1e-12 {
            let middle = 0.5 * (from.0 + to.0);
            let middle = (middle, self.point(middle));
            self.divide(from, middle, runs);
            self.divide(middle, to, runs);
        } else if let Some(run) = runs.last_mut().filter(|run| run.last() == Some(&from.1)) {
            run.push(to.1);
        } else {
            runs.push(vec![from.1, to.1]);
        }
    }
}
