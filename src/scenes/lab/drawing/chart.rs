//! A graph as a chart: its lines against seconds, on a surface of its own.

use glam::DVec2;

use crate::runtime::{STEPS_PER_SECOND, Strings};
use crate::scenes::lab::graph::{Graph, Series, Subject};
use crate::view::kit::{Area, Chart, Line, Notation, Plot, Style, Unit};
use crate::view::{Painter, Pen, Theme};

/// Values that are all smaller than this are the rounding in a zero.
const NOISE: f64 = 1e-9;

impl Graph<'_> {
    /// Draws up to ten seconds, with a cursor at the moment shown, on a surface of `size`.
    pub fn draw(
        &self,
        painter: &mut dyn Painter,
        size: DVec2,
        theme: &Theme,
        strings: &Strings,
    ) -> Plot {
        let notation = Notation::new(strings, self.lab.world().units().system);
        let style = Style {
            theme,
            notation,
            size,
        };
        let (first, last) = self.window().into_inner();
        let chart = Chart {
            lines: self.lines(&style),
            span: [first, last].map(|step| self.seconds_at(step)),
            unit: Unit::SECOND,
            cursor: Some(self.seconds_at(self.lab.position())),
            noise: NOISE,
        };
        painter.clear();
        chart.draw(painter, &style, Area::between(DVec2::ZERO, size))
    }

    /// The step of the timeline that lies at `x` on a surface with this `plot`.
    pub fn step_at(&self, x: f64, plot: &Plot) -> u64 {
        let seconds = plot.point(DVec2::new(x, 0.0)).x;
        let miss = |step: &u64| (self.seconds_at(*step) - seconds).abs();
        let nearest = self.window().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.unwrap_or_default()
    }

    /// A step that is too much for the solver covers less than a frame, so the log is asked. Beyond
    /// the log, steps count as whole.
    fn seconds_at(&self, step: u64) -> f64 {
        let (logged, position) = (self.lab.experiment.log.steps(), self.lab.position());
        let first = logged.start.min(position);
        let known = step.clamp(first, logged.end.saturating_sub(1).max(position));
        let row = self.lab.experiment.log.get(known);
        let (known, frame) = row.map_or((position, self.lab.world().frame()), |row| {
            (known, row.frame)
        });
        (frame + step as f64 - known as f64) / STEPS_PER_SECOND
    }

    /// The bands at the back, and the first ball in front.
    fn lines(&self, style: &Style) -> Vec<Line> {
        let row = |step| Some((self.seconds_at(step), self.lab.row(step)?));
        let rows: Vec<_> = self.window().filter_map(row).collect();
        let shown = self.series.iter().rev().filter(|series| !series.is_hidden);
        let bands = shown.clone().filter(|series| series.is_wide);
        let ordered: Vec<_> = bands
            .chain(shown.filter(|series| !series.is_wide))
            .collect();
        let line = |(index, series): (usize, &&Series)| Line {
            points: (rows.iter())
                .filter_map(|(seconds, row)| Some(DVec2::new(*seconds, self.value(series, row)?)))
                .collect(),
            pen: pen(series, index + 1 == ordered.len(), style),
        };
        ordered.iter().enumerate().map(line).collect()
    }
}

/// Equal lines must not hide each other: a sum is a band, and the ball in front is the thinnest.
fn pen(series: &Series, is_in_front: bool, style: &Style) -> Pen {
    let pen = match series.subject {
        _ if series.is_wide => style.pen(series.colour.with_alpha(0.4), 8.0),
        Subject::Circle(..) if !is_in_front => style.pen(series.colour, 4.0),
        _ => style.pen(series.colour, 1.8),
    };
    pen.dashed(if series.is_dashed { 5.0 } else { 0.0 })
}
