//! Graphs against time: their lines, and the stretch of the log that they show.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::log::Row;
use super::quantity::{Quantity, Reading, Sample};
use super::state::Lab;
use super::tools::{ENERGY_GRAPH, Tools};
use crate::runtime::{History, Result, STEPS_PER_SECOND};
use crate::view::kit::Dimension;
use crate::view::{Colour, Theme};

/// The most steps on show, and the fewer that a young graph has room for.
const WINDOWS: [u64; 3] = [120, 300, 600];
/// Strobe dots are a tenth of a second apart.
const STROBE_STEPS: u64 = 6;
/// The most dots of one circle, and of all together.
const MAX_STROBE_DOTS: [usize; 2] = [100, 800];

/// What a line of a graph follows.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// A quantity of the circle with this id.
    Circle(u32, &'static Quantity<Sample>),
    /// That of the graphed circles together: for position and velocity, of their centre of mass.
    Sum(&'static Quantity<Sample>),
    /// That of all circles together.
    All(&'static Quantity<Sample>),
    /// One of the totals.
    Total(&'static Quantity<Reading>),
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

/// A graph of the Lab as it is.
pub struct Graph<'a> {
    pub(super) lab: &'a Lab,
    /// What its vertical axis measures.
    pub dimension: Dimension,
    /// Its lines.
    pub series: Vec<Series>,
    /// The circles that make up the sum.
    graphed: Vec<u32>,
}

impl<'a> Graph<'a> {
    /// The graph called `name`, in the colours of `theme`.
    pub fn new(lab: &'a Lab, name: &str, theme: &Theme) -> Result<Self> {
        let name = Tools::graph_named(name)?;
        let graphed: Vec<_> = lab
            .named()
            .filter(|(_, label)| !label.hidden)
            .map(|(id, _)| id)
            .collect();
        let line = |subject, colour, is_dashed, is_wide| Series {
            subject,
            colour,
            is_dashed,
            is_wide,
            is_hidden: false,
        };
        let Some(quantity) = Quantity::OF_A_CIRCLE
            .iter()
            .find(|quantity| quantity.name == name)
        else {
            let [orange, blue, green, _, violet, _, teal, red] = theme.series;
            let (dimension, looks) = if name == ENERGY_GRAPH {
                let (ink, grey) = (theme.ink, theme.muted);
                (
                    Dimension::Energy,
                    vec![
                        (0, orange),
                        (1, blue),
                        (2, ink),
                        (3, red),
                        (4, green),
                        (8, grey),
                    ],
                )
            } else {
                (Dimension::Momentum, vec![(5, teal), (6, violet)])
            };
            let total = |(index, colour): (usize, Colour)| {
                let quantity = &Quantity::TOTALS[index];
                let is_dashed = matches!(quantity.name, "lost" | "added" | "error" | "momentumY");
                line(
                    Subject::Total(quantity),
                    colour,
                    is_dashed,
                    quantity.name == "total",
                )
            };
            let series = looks.into_iter().map(total).collect();
            return Ok(Self {
                lab,
                dimension,
                series,
                graphed,
            });
        };
        let mut series = Vec::new();
        for (id, label) in lab.named() {
            let colour = theme.legible(label.colour_in(theme, id).unwrap_or(theme.ink));
            series.push(Series {
                is_hidden: label.hidden,
                ..line(Subject::Circle(id, quantity), colour, false, false)
            });
        }
        let adds_up = matches!(quantity.dimension, Dimension::Momentum | Dimension::Energy);
        if graphed.len() > 1 {
            series.push(line(Subject::Sum(quantity), theme.ink, !adds_up, adds_up));
        }
        if series.is_empty() || (adds_up && lab.named().count() < lab.world().ids().len()) {
            let colour = if graphed.len() > 1 {
                theme.muted
            } else {
                theme.ink
            };
            series.push(line(Subject::All(quantity), colour, false, true));
        }
        Ok(Self {
            lab,
            dimension: quantity.dimension,
            series,
            graphed,
        })
    }

    /// The value of `series` in `row`, if its circle was there.
    pub fn value(&self, series: &Series, row: &Row) -> Option<f64> {
        match series.subject {
            Subject::Circle(id, quantity) => row.sample(id).map(|sample| (quantity.of)(&sample)),
            Subject::Sum(quantity) => {
                let sum = Sample::sum(self.graphed.iter().filter_map(|&id| row.sample(id)));
                (sum.mass > 0.0).then(|| (quantity.of)(&sum))
            }
            Subject::All(quantity) => Some((quantity.of)(&row.reading.all)),
            Subject::Total(quantity) => Some((quantity.of)(&row.reading)),
        }
    }

    /// The steps that the time axis spans. Moving the cursor within them does not change them.
    pub(super) fn window(&self) -> RangeInclusive<u64> {
        let (newest, position) = (
            *self.lab.experiment.timeline.span().end(),
            self.lab.position(),
        );
        let duration = (self.lab.tools().duration * STEPS_PER_SECOND).round() as u64;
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

impl Lab {
    /// What was measured at `step` of the timeline, if that is known.
    pub fn row(&self, step: u64) -> Option<Cow<'_, Row>> {
        let logged = self.experiment.log.get(step).map(Cow::Borrowed);
        logged.or_else(|| (step == self.position()).then(|| Cow::Owned(self.measure())))
    }

    /// What was measured in up to ten minutes before the moment shown and at it, oldest first.
    pub fn rows(&self) -> impl Iterator<Item = Cow<'_, Row>> {
        let first = self.experiment.log.steps().start.min(self.position());
        (first..=self.position()).filter_map(|step| self.row(step))
    }

    /// Where the circle with `id` was at each flash of the strobe, if that is on.
    pub(super) fn strobe_dots(&self, id: u32) -> impl Iterator<Item = glam::DVec2> {
        let flashes = (0..=self.position() / STROBE_STEPS).rev();
        let most = || MAX_STROBE_DOTS[0].min(MAX_STROBE_DOTS[1] / self.named().count().max(1));
        let shown = flashes.take(if self.tools().strobe { most() } else { 0 });
        shown.filter_map(move |flash| Some(self.row(flash * STROBE_STEPS)?.sample(id)?.position))
    }
}
