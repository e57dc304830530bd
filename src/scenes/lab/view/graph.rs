//! Graphs against time: their lines, and the stretch of the run that they show.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::display::GraphName;
use super::free_body::force_colour;
use crate::physics::mechanics::Forces;
use crate::runtime::STEPS_PER_SECOND;
use crate::runtime::run::Playback;
use crate::scenes::lab::model::{Measurements, Quantity, Reading, Row, Sample, World};
use crate::view::kit::{Dimension, Stretch};
use crate::view::{Colour, Theme};

/// The most steps on show, and the fewer that a young graph has room for.
const WINDOWS: [u64; 3] = [120, 300, 600];

/// What a line of a graph follows.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// A quantity of the ball with this id.
    Ball(u32, &'static Quantity<Sample>),
    /// That of the graphed balls together: for position and velocity, of their centre of mass.
    Sum(&'static Quantity<Sample>),
    /// That of all balls together.
    All(&'static Quantity<Sample>),
    /// One of the totals.
    Total(&'static Quantity<Reading>),
    /// The size of the force at this place in a diagram, on the ball with this id.
    Force(u32, usize),
}

/// One line of a graph.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    /// What it follows.
    pub subject: Subject,
    /// Its colour.
    pub colour: Colour,
    /// Whether it is dashed.
    pub is_dashed: bool,
    /// Whether it is a sum, which is drawn wide so that it shows under an equal part.
    pub is_wide: bool,
    /// Whether the user has left it off the graph.
    pub is_hidden: bool,
}

impl Series {
    fn plain(subject: Subject, colour: Colour) -> Self {
        Self {
            subject,
            colour,
            is_dashed: false,
            is_wide: false,
            is_hidden: false,
        }
    }
}

/// A graph of a run as it is.
pub struct Graph<'a> {
    /// What it is drawn from.
    pub measurements: Measurements<'a>,
    /// What its vertical axis measures.
    pub dimension: Dimension,
    /// Its lines.
    pub series: Vec<Series>,
    /// The balls that make up the sum.
    graphed: Vec<u32>,
}

impl<'a> Graph<'a> {
    /// The graph `name`, in the colours of `theme`.
    pub fn new(measurements: Measurements<'a>, name: GraphName, theme: &Theme) -> Self {
        let graphed = measurements.named().filter(|(_, label)| !label.is_hidden);
        let graphed: Vec<_> = graphed.map(|(id, _)| id).collect();
        let dimension = match name.quantity() {
            Some(quantity) => quantity.dimension,
            None if name == GraphName::ENERGY => Dimension::Energy,
            None if name == GraphName::FORCES => Dimension::Force,
            None => Dimension::Momentum,
        };
        let series = match name.quantity() {
            Some(quantity) => series_of_balls(measurements, quantity, graphed.len() > 1, theme),
            None if name == GraphName::FORCES => series_of_forces(measurements, theme),
            None => series_of_totals(dimension, measurements.0.model(), theme),
        };
        Self {
            measurements,
            dimension,
            series,
            graphed,
        }
    }

    /// The value of `series` in `row`, if its ball was there and that is known.
    pub fn value(&self, series: &Series, row: &Row) -> Option<f64> {
        let value = match series.subject {
            Subject::Force(id, kind) => row.force(id, kind),
            Subject::Ball(id, quantity) => row.sample(id).map(|sample| (quantity.of)(&sample)),
            Subject::Sum(quantity) => {
                let sum = Sample::sum(self.graphed.iter().filter_map(|&id| row.sample(id)));
                (sum.mass > 0.0).then(|| (quantity.of)(&sum))
            }
            Subject::All(quantity) => Some((quantity.of)(&row.reading.all)),
            Subject::Total(quantity) => Some((quantity.of)(&row.reading)),
        };
        value.filter(|value| !value.is_nan())
    }

    /// The seconds and the value of `series` in each of `rows`.
    pub fn points(&self, series: &Series, rows: &[Cow<Row>]) -> Vec<DVec2> {
        let point = |row: &Cow<Row>| Some(DVec2::new(row.seconds(), self.value(series, row)?));
        rows.iter().filter_map(point).collect()
    }

    /// The seconds over which slopes and means are read, if they are.
    pub fn stretch(&self) -> Option<Stretch> {
        let is_on = self.measurements.0.view.display.stretch;
        is_on.then(|| Stretch(self.measurements.stretch_ends()))
    }

    /// The steps that the time axis spans. Moving the cursor within them does not change them.
    pub(super) fn window(&self) -> RangeInclusive<u64> {
        let run = self.measurements.0;
        let (newest, position) = (*run.span().end(), run.position());
        let duration = (run.notes().timing.duration * STEPS_PER_SECOND).round() as u64;
        let mut lengths = Some(duration)
            .filter(|&steps| steps > 0)
            .into_iter()
            .chain(WINDOWS);
        if let Some(length) = lengths.find(|&length| length >= newest) {
            return 0..=length;
        }
        let length = WINDOWS[2];
        let pages_back = (newest - position).saturating_sub(1) / length;
        let end = (newest - pages_back * length).max(length);
        end - length..=end
    }
}

/// A line for each named ball, for their sum, and for all balls where those are more.
fn series_of_balls(
    measurements: Measurements,
    quantity: &'static Quantity<Sample>,
    has_sum: bool,
    theme: &Theme,
) -> Vec<Series> {
    let mut series = Vec::new();
    for (id, label) in measurements.named() {
        series.push(Series {
            is_hidden: label.is_hidden,
            ..Series::plain(Subject::Ball(id, quantity), label.ink_in(theme, id))
        });
    }
    let adds_up = matches!(quantity.dimension, Dimension::Momentum | Dimension::Energy);
    // Balls that are tied down or rubbed have no centre of mass worth following.
    let has_sum = has_sum && (adds_up || !is_held(measurements.0.model()));
    let has_others = series.len() < measurements.0.model().bodies().len();
    if has_sum {
        series.push(Series {
            is_dashed: !adds_up,
            is_wide: adds_up,
            ..Series::plain(Subject::Sum(quantity), theme.ink)
        });
    }
    if series.is_empty() && !quantity.is_of_forces() || (adds_up && has_others) {
        let colour = if has_sum { theme.muted } else { theme.ink };
        series.push(Series {
            is_wide: true,
            ..Series::plain(Subject::All(quantity), colour)
        });
    }
    series
}

/// Whether something outside acts on the balls, beside gravity and the walls.
fn is_held(world: &World) -> bool {
    !world.is_plain()
        && world
            .apparatus()
            .links
            .iter()
            .all(|link| link.other().is_none())
}

/// A line for each force that the chosen ball can have.
fn series_of_forces(measurements: Measurements, theme: &Theme) -> Vec<Series> {
    let (world, mut series) = (measurements.0.model(), Vec::new());
    let Some(id) = measurements.chosen() else {
        return series;
    };
    let (laws, load, links) = (world.laws(), world.load(id), world.parts().links);
    let has_link = |is_spring| {
        let mut own = links
            .iter()
            .filter(|link| link.body == id || link.other() == Some(id));
        own.any(|link| link.stiffness.is_some() == is_spring)
    };
    let is_pushed = load.push != DVec2::ZERO;
    let (has_weight, is_rubbed) = (laws.gravity > 0.0, laws.friction_at_rest() > 0.0);
    let may_act = [
        has_weight,
        has_weight || is_pushed,
        is_rubbed,
        load.drag > 0.0,
        is_pushed,
        has_link(true),
        has_link(false),
        true,
    ];
    for kind in (0..may_act.len()).filter(|&kind| may_act[kind]) {
        series.push(Series {
            is_wide: kind == Forces::NET,
            ..Series::plain(Subject::Force(id, kind), force_colour(kind, theme))
        });
    }
    series
}

/// With springs, their energy and that of height each have a line.
fn series_of_totals(dimension: Dimension, world: &World, theme: &Theme) -> Vec<Series> {
    let [orange, blue, green, _, violet, yellow, teal, red] = theme.series;
    let has_springs = world
        .apparatus()
        .links
        .iter()
        .any(|link| link.stiffness.is_some());
    let line = |quantity: &'static Quantity<Reading>| {
        let (colour, is_dashed) = match quantity.name {
            "kinetic" => (orange, false),
            "potential" if !has_springs => (blue, false),
            "height" if has_springs && world.area().arena().gravity > 0.0 => (blue, false),
            "spring" if has_springs => (yellow, false),
            "total" => (theme.ink, false),
            "lost" => (red, true),
            "added" => (green, true),
            "error" => (theme.muted, true),
            "momentumX" => (teal, false),
            "momentumY" => (violet, true),
            _ => return None,
        };
        Some(Series {
            is_dashed,
            is_wide: quantity.name == "total",
            ..Series::plain(Subject::Total(quantity), colour)
        })
    };
    let (kinetic, others) = Quantity::TOTALS.split_at(1);
    let totals = [kinetic, Quantity::OF_POTENTIAL, others]
        .into_iter()
        .flatten();
    let totals = totals.filter(|quantity| quantity.dimension == dimension);
    totals.filter_map(line).collect()
}
