//! The live charts of energy and momentum.

use glam::DVec2;

use super::{Lab, Reading};
use crate::runtime::{Error, Result, joined};
use crate::view::{Align, Colour, Font, Painter, Pen, thin};

/// The frames on show.
const WINDOW: u32 = 600;
const FRAMES_PER_TICK: u32 = 120;
/// Room for the labels: left and top, then right and bottom.
const MARGINS: [DVec2; 2] = [DVec2::new(44.0, 8.0), DVec2::new(2.0, 20.0)];
const INK: Colour = Colour::hex(0x9ca8c4);

/// One line of a chart.
pub struct Series {
    /// Its name in `totals()`.
    pub name: &'static str,
    /// How it is drawn.
    pub pen: Pen,
    /// Its value at a moment.
    pub value: fn(&Reading) -> f64,
}

const fn series(name: &'static str, colour: u32, dash: f64, value: fn(&Reading) -> f64) -> Series {
    let pen = Pen::new(Colour::hex(colour), 1.5).dashed(dash);
    Series { name, pen, value }
}

/// Lines that share an axis.
#[derive(Clone, Copy)]
pub struct Chart {
    /// Its name in the API.
    pub name: &'static str,
    /// Its lines. The first is drawn on top.
    pub series: &'static [Series],
}

impl Chart {
    /// Every chart.
    pub const ALL: [Self; 2] = [
        Self {
            name: "energy",
            series: &[
                series("kinetic", 0xfb923c, 0.0, |r| r.kinetic),
                series("potential", 0x60a5fa, 0.0, |r| r.potential),
                // Wide, so that it still shows when all the energy is of one kind.
                Series {
                    name: "total",
                    pen: Pen::new(Colour::hex(0xf1f5f9), 3.5),
                    value: |r| r.kinetic + r.potential,
                },
                series("lost", 0xfb7185, 4.0, |r| r.lost),
                series("added", 0x4ade80, 4.0, |r| r.added),
            ],
        },
        Self {
            name: "momentum",
            series: &[
                series("momentumX", 0x5eead4, 0.0, |r| r.momentum.x),
                series("momentumY", 0xc4a7fd, 4.0, |r| r.momentum.y),
            ],
        },
    ];

    /// The chart called `name`.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|chart| chart.name == name);
        found.ok_or_else(|| Error::unknown("chart", name, &Self::ALL.map(|chart| chart.name)))
    }

    /// Draws the ten seconds up to the moment that `lab` shows, on a surface of `size`.
    pub fn draw(&self, painter: &mut dyn Painter, size: DVec2, lab: &Lab) {
        let readings: Vec<_> = lab.readings(WINDOW).collect();
        let values = (readings.iter())
            .flat_map(|(_, reading)| self.series.iter().map(|s| (s.value)(reading)));
        let plot = Plot::new(size, readings[0].0, values);
        painter.clear();
        plot.draw_axes(painter);
        let mut line = Vec::new();
        for series in self.series.iter().rev() {
            let place =
                |(frame, reading): &(u32, Reading)| plot.place(*frame, (series.value)(reading));
            thin(
                &readings.iter().map(place).collect::<Vec<_>>(),
                0.25,
                &mut line,
            );
            painter.path(&line, series.pen);
        }
    }
}

/// Where frames and values go on the surface.
struct Plot {
    extent: DVec2,
    first_frame: u32,
    /// The value between two grid lines: 1, 2 or 5 times a power of ten.
    spacing: f64,
    /// The bottom and top grid lines, in spacings.
    lines: [i32; 2],
}

impl Plot {
    fn new(size: DVec2, first_frame: u32, values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values.fold((0.0, 1.0), |(low, high), v| (v.min(low), v.max(high)));
        let mut spacing = 1.0;
        for factor in [2.0, 2.5, 2.0].into_iter().cycle() {
            if high - low <= 3.5 * spacing {
                break;
            }
            spacing *= factor;
        }
        // A hair below zero is rounding, and gets no grid line of its own.
        let lines = [(low / spacing + 0.02).floor(), (high / spacing).ceil()];
        Self {
            extent: size - MARGINS[0] - MARGINS[1],
            first_frame,
            spacing,
            lines: lines.map(|line| line as i32),
        }
    }

    fn place(&self, frame: u32, value: f64) -> DVec2 {
        let [bottom, top] = self.lines.map(f64::from);
        let across = f64::from(frame - self.first_frame) / f64::from(WINDOW);
        let down = (top - value / self.spacing) / (top - bottom);
        MARGINS[0] + DVec2::new(across, down) * self.extent
    }

    fn draw_axes(&self, painter: &mut dyn Painter) {
        for line in self.lines[0]..=self.lines[1] {
            let value = f64::from(line) * self.spacing;
            let left = self.place(self.first_frame, value).round();
            let shade = INK.with_alpha(if line == 0 { 0.5 } else { 0.15 });
            painter.rect(left, DVec2::new(self.extent.x, 1.0), shade);
            let anchor = left + DVec2::new(-5.0, 4.0);
            painter.text(
                &abbreviated(line, self.spacing),
                anchor,
                Font::new(11, Align::Right),
                INK,
            );
        }
        let frames = self.first_frame..self.first_frame.saturating_add(WINDOW - 20);
        for frame in frames.filter(|frame| frame % FRAMES_PER_TICK == 0) {
            let anchor = DVec2::new(
                self.place(frame, 0.0).x,
                MARGINS[0].y + self.extent.y + 16.0,
            );
            let label = joined(&[&(frame / 60).to_string(), " s"]);
            painter.text(&label, anchor, Font::new(11, Align::Centre), INK);
        }
    }
}

/// A multiple of `spacing`, with the thousands that all such multiples have as a suffix: `250k`.
fn abbreviated(multiple: i32, mut spacing: f64) -> String {
    let mut suffix = "";
    for larger in ["k", "M", "G", "T", "P"] {
        if multiple != 0 && spacing >= 1000.0 {
            (spacing, suffix) = (spacing / 1000.0, larger);
        }
    }
    joined(&[
        &((f64::from(multiple) * spacing) as i32).to_string(),
        suffix,
    ])
}
