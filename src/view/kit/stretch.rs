//! A stretch of a chart's horizontal axis, and what is read off its lines there.

use super::chart::Chart;
use super::lettering::Style;
use super::plot::Plot;
use crate::view::Painter;
use glam::DVec2;

/// From one x to another, in either order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch(pub [f64; 2]);

/// What a line does over a [`Stretch`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// Its first and last point there.
    pub ends: [DVec2; 2],
    /// That of the straight line through those.
    pub slope: f64,
    /// The area under it, over the width.
    pub mean: f64,
}

impl Stretch {
    /// The trend of `points`, which go from left to right, if two of them lie in it.
    pub fn trend(self, points: &[DVec2]) -> Option<Trend> {
        let [from, to] = self.0;
        let before = points.partition_point(|point| point.x < from.min(to));
        let within = points.get(before..points.partition_point(|point| point.x <= from.max(to)))?;
        let ends = [*within.first()?, *within.last()?];
        let change = Some(ends[1] - ends[0]).filter(|change| change.x > 0.0)?;
        let trapezium = |pair: &[DVec2]| 0.5 * (pair[0].y + pair[1].y) * (pair[1].x - pair[0].x);
        Some(Trend {
            ends,
            slope: change.y / change.x,
            mean: within.windows(2).map(trapezium).sum::<f64>() / change.x,
        })
    }

    /// Marks it on a `chart` that was drawn as `plot`, with the straight line of each slope.
    pub fn draw(self, painter: &mut dyn Painter, style: &Style, chart: &Chart, plot: &Plot) {
        let [left, right] = chart.span;
        let [from, to] = (self.0).map(|x| plot.pixel(DVec2::new(x.max(left).min(right), 0.0)).x);
        let (corner, size) = (plot.area.min(), plot.area.size());
        let shade = style.theme.accent.with_alpha(0.14);
        painter.rect(
            corner.with_x(from.min(to)),
            size.with_x((to - from).abs()),
            shade,
        );
        let is_all_shown = self.0.iter().all(|x| (left..=right).contains(x));
        for line in chart.lines.iter().filter(|_| is_all_shown) {
            if let Some(Trend { ends, .. }) = self.trend(&line.points) {
                let pen = style.pen(style.theme.ink, 1.0).dashed(4.0);
                painter.path(&ends.map(|end| plot.pixel(end)), pen);
            }
        }
    }
}
