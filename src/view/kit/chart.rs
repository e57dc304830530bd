//! A line chart. It knows nothing of what its points are.

use super::area::Area;
use super::axis::Axis;
use super::lettering::Style;
use super::plot::Plot;
use super::units::Unit;
use crate::view::{Align, Painter, Pen, thin};
use glam::DVec2;

/// Room for the labels: left and top, then right and bottom. The left is the same for most values,
/// so that charts line up and stand still.
const MARGINS: [DVec2; 2] = [DVec2::new(52.0, 10.0), DVec2::new(18.0, 22.0)];
/// Grid lines are at least this many CSS pixels apart, across and up.
const GRID_PIXELS: DVec2 = DVec2::new(56.0, 26.0);
/// A dot marks the point of a line that is within this many CSS pixels of the cursor.
const ON_CURSOR: f64 = 0.01;

/// One series.
#[derive(Clone, Debug)]
pub struct Line {
    /// From left to right.
    pub points: Vec<DVec2>,
    /// How it is drawn.
    pub pen: Pen,
}

/// Series of points against one axis, which is usually time.
#[derive(Clone, Debug)]
pub struct Chart {
    /// From the back to the front.
    pub lines: Vec<Line>,
    /// The ends of the horizontal axis. The vertical one holds zero and every point.
    pub span: [f64; 2],
    /// The unit that the span and the points' x are counted in.
    pub unit: Unit,
    /// The x that is marked, if any.
    pub cursor: Option<f64>,
    /// Values that all lie closer to zero than this are rounding, and must not fill the chart.
    pub noise: f64,
}

impl Chart {
    /// Draws it, labels included, in `area`. The result tells what lies under a pointer.
    pub fn draw(&self, painter: &mut dyn Painter, style: &Style, area: Area) -> Plot {
        let plot = self.draw_axes(painter, style, area);
        let cursor = (self.cursor).map(|x| plot.pixel(DVec2::new(x, 0.0)).x);
        if let Some(x) = cursor {
            let ends = [plot.area.min(), plot.area.max()].map(|end| end.with_x(x));
            painter.path(&ends, style.pen(style.theme.accent, 1.5));
        }
        let (mut thinned, mut dots) = (Vec::new(), Vec::new());
        for Line { points, pen } in &self.lines {
            let pixels: Vec<_> = points.iter().map(|&point| plot.pixel(point)).collect();
            thin(&pixels, 0.25, &mut thinned);
            painter.path(&thinned, *pen);
            let dot = cursor.and_then(|x| pixels.iter().find(|at| (at.x - x).abs() < ON_CURSOR));
            dots.extend(dot.map(|&dot| (dot, pen)));
        }
        for (dot, pen) in dots {
            painter.disc(dot, 2.5 + 0.6 * pen.width, pen.colour);
        }
        plot
    }

    fn draw_axes(&self, painter: &mut dyn Painter, style: &Style, area: Area) -> Plot {
        let (notation, font) = (style.notation, style.font(11, Align::Right));
        let (mut min, max) = (area.min() + MARGINS[0], area.max() - MARGINS[1]);
        let rows = ((max.y - min.y) / GRID_PIXELS.y - 0.5).clamp(1.5, 6.0);
        let up = Axis::covering(self.range(), rows);
        let value = |tick| notation.abbreviated(tick, up.precision());
        let values: Vec<_> = up.ticks().map(value).collect();
        min.x = (min.x).max(area.min().x + Plot::room_for(painter, &values, font));

        let area = Area::between(min, max);
        let across = Axis::between(self.span, area.size().x / GRID_PIXELS.x);
        let time = |tick| notation.measure(tick * self.unit.size, self.unit, across.precision());
        let times: Vec<_> = across.ticks().map(time).collect();
        let plot = Plot { area, across, up };
        plot.draw_grid(painter, [&times, &values], font, style.theme.muted);
        let zero = plot.pixel(DVec2::new(self.span[0], 0.0)).round();
        painter.rect(zero, area.size().with_y(1.0), style.theme.muted.faded(0.6));
        plot
    }

    fn range(&self) -> [f64; 2] {
        let points = self.lines.iter().flat_map(|line| &line.points);
        let [low, high] = points.fold([0.0; 2], |[low, high], at| [at.y.min(low), at.y.max(high)]);
        if high - low < self.noise {
            [0.0; 2]
        } else {
            [low, high]
        }
    }
}
