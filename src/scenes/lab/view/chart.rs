//! A graph as a chart: its lines against seconds, on a surface of its own.

use glam::DVec2;

use super::graph::{Graph, Series, Subject};
use crate::runtime::Strings;
use crate::runtime::run::Playback;
use crate::view::kit::{Area, Chart, Line, Notation, Plot, Style, Unit};
use crate::view::{Painter, Pen, Theme};

/// Values that are all smaller than this are the rounding in a zero.
const NOISE: f64 = 1e-9;

/// Draws up to ten seconds, with a cursor at the moment shown, on a surface of `size`. Returns where
/// its axes lie.
pub fn draw_chart(
    graph: &Graph,
    painter: &mut dyn Painter,
    size: DVec2,
    theme: &Theme,
    strings: &Strings,
) -> Plot {
    let (measurements, run) = (graph.measurements, graph.measurements.0);
    let style = Style {
        theme,
        notation: Notation::new(strings, run.model().units().system),
        size,
    };
    let (first, last) = graph.window().into_inner();
    let chart = Chart {
        lines: lines(graph, &style),
        span: [first, last].map(|step| measurements.seconds_at(step)),
        unit: Unit::SECOND,
        cursor: Some(measurements.seconds_at(run.position())),
        noise: NOISE,
    };
    painter.clear();
    let plot = chart.draw(painter, &style, Area::between(DVec2::ZERO, size));
    if let Some(stretch) = graph.stretch() {
        stretch.draw(painter, &style, &chart, &plot);
    }
    plot
}

/// The step of the timeline that lies at `x` on a chart that was drawn as `plot`.
pub fn step_at(graph: &Graph, x: f64, plot: &Plot) -> u64 {
    let seconds = plot.point(DVec2::new(x, 0.0)).x;
    let miss = |step: &u64| (graph.measurements.seconds_at(*step) - seconds).abs();
    let nearest = graph.window().min_by(|a, b| miss(a).total_cmp(&miss(b)));
    nearest.unwrap_or_default()
}

/// The bands at the back, and the first ball in front.
fn lines(graph: &Graph, style: &Style) -> Vec<Line> {
    let rows = graph
        .window()
        .filter_map(|step| graph.measurements.at(step));
    let rows: Vec<_> = rows.collect();
    let shown = graph.series.iter().rev().filter(|series| !series.is_hidden);
    let bands = shown.clone().filter(|series| series.is_wide);
    let ordered: Vec<_> = bands
        .chain(shown.filter(|series| !series.is_wide))
        .collect();
    let line = |(index, series): (usize, &&Series)| Line {
        points: graph.points(series, &rows),
        pen: pen(series, index + 1 == ordered.len(), style),
    };
    ordered.iter().enumerate().map(line).collect()
}

/// Equal lines must not hide each other: a sum is a band, and the ball in front is the thinnest.
fn pen(series: &Series, is_in_front: bool, style: &Style) -> Pen {
    let pen = match series.subject {
        _ if series.is_wide => style.pen(series.colour.with_alpha(0.4), 8.0),
        Subject::Ball(..) if !is_in_front => style.pen(series.colour, 4.0),
        _ => style.pen(series.colour, 1.8),
    };
    pen.dashed(if series.is_dashed { 5.0 } else { 0.0 })
}
