//! The graph of energy against time: of the chosen body about its primary, or else of all bodies.

use super::sight::Sight;
use crate::physics::orbital::{Particle, find};
use crate::runtime::run::{Model, Playback, Run};
use crate::runtime::{STEPS_PER_SECOND, Strings};
use crate::scenes::orbits::model::{Energy, Leap, Orbit, Places, World};
use crate::view::kit::{Area, Chart, Dimension, Line, Notation, Style};
use crate::view::{Colour, Painter, Theme};
use glam::DVec2;

/// It shows this many steps.
const WINDOW: u64 = 600;
/// Steps are left out so that a drawing takes no more than this many pairs of bodies.
const MOST_PAIRS: usize = 100_000;

/// The energies of the last ten seconds of play.
pub struct EnergyGraph<'a> {
    run: &'a Run<World>,
    /// The ids of the body and its primary, unless it is about all bodies.
    pair: Option<[u32; 2]>,
}

impl<'a> EnergyGraph<'a> {
    /// The names of its lines, in the order of [`Energy::parts`].
    pub const LINES: [&'static str; 3] = ["kineticEnergy", "potentialEnergy", "totalEnergy"];

    pub(crate) fn of(run: &'a Run<World>, sight: Sight) -> Self {
        let pair = |body: Particle| {
            let orbit = Orbit::of(&body, &sight.system.massive(), sight.system.g())?;
            (orbit.is_about_one() || orbit.is_meaningful()).then_some([body.id, orbit.primary.id])
        };
        let pair = sight.chosen().and_then(pair);
        Self { run, pair }
    }

    /// The colours of its lines.
    pub fn colours(theme: &Theme) -> [Colour; 3] {
        [theme.series[0], theme.series[1], theme.ink]
    }

    /// The ids of the body and the primary that it is about, unless it is about all bodies.
    pub fn pair(&self) -> Option<[u32; 2]> {
        self.pair
    }

    /// The energy at the moment shown, unless it is that of a crowd, whose past is not kept.
    pub fn now(&self) -> Option<Energy> {
        let (world, row) = (self.run.model(), self.present());
        let is_recorded = |body: &Particle| find(&row.bodies, body.id).is_some();
        let is_whole = self.pair.is_some() || world.system().massive().iter().all(is_recorded);
        self.energy(&row).filter(|_| is_whole)
    }

    /// Draws it on a surface of `size`, and returns how far from the left each step lies.
    pub fn draw(
        &self,
        painter: &mut dyn Painter,
        size: DVec2,
        theme: &Theme,
        strings: &Strings,
    ) -> Vec<(f64, u64)> {
        let (world, samples) = (self.run.model(), self.samples());
        let notation = Notation::new(strings, world.unit_system());
        let style = Style {
            theme,
            notation,
            size,
        };
        let now = self.since_start(world.system().time());
        let times = samples.iter().map(|sample| sample.time);
        let [from, to] = times.fold([now; 2], |[from, to], time| [from.min(time), to.max(time)]);
        // A young graph grows into its room, the way that time runs.
        let room = (WINDOW as f64 / STEPS_PER_SECOND * world.warp().abs()).max(to - from);
        let from = if world.warp() < 0.0 { to - room } else { from };
        let unit = notation.units.unit_for(Dimension::Duration, 0.25 * room);
        let line = |part: usize| {
            let point =
                |sample: &Sample| DVec2::new(sample.time / unit.size, sample.energy.parts()[part]);
            let colour = Self::colours(theme)[part];
            Line {
                points: samples.iter().map(point).collect(),
                pen: match part {
                    2 => style.pen(colour.with_alpha(0.6), 3.5),
                    _ => style.pen(colour, 1.8),
                },
            }
        };
        let chart = Chart {
            lines: (0..3).rev().map(line).collect(),
            span: [from, from + room.max(f64::MIN_POSITIVE)].map(|time| time / unit.size),
            unit,
            cursor: Some(now / unit.size),
            noise: 0.0,
        };
        painter.clear();
        let plot = chart.draw(painter, &style, Area::between(DVec2::ZERO, size));
        let place = |sample: &Sample| {
            (
                plot.pixel(DVec2::X * (sample.time / unit.size)).x,
                sample.step,
            )
        };
        samples.iter().map(place).collect()
    }

    fn present(&self) -> Places {
        self.run.model().measure(self.run.notes())
    }

    /// Dates would make long labels, so in a dated scene time counts from the start.
    fn since_start(&self, time: f64) -> f64 {
        let start = self.run.set_up();
        time - if start.scales().is_dated {
            start.destination()
        } else {
            0.0
        }
    }

    fn energy(&self, row: &Places) -> Option<Energy> {
        let g = self.run.model().system().g();
        let energy = match self.pair {
            Some([body, primary]) => {
                Energy::about(find(&row.bodies, body)?, find(&row.bodies, primary)?, g)
            }
            None => Energy::among(&row.bodies, g),
        };
        Some(energy).filter(|energy| energy.parts()[2].is_finite())
    }

    /// The steps round the moment shown, between the journeys before and after it. Moving the cursor
    /// among them does not change them.
    fn samples(&self) -> Vec<Sample> {
        let (shown, newest, present) = (
            self.run.step_shown(),
            *self.run.span().end(),
            self.present(),
        );
        let last = newest - newest.saturating_sub(shown + 1) / WINDOW * WINDOW;
        let count = self.pair.map_or(present.bodies.len(), |_| 2);
        let stride = (1 + count * count / 2 * WINDOW as usize / MOST_PAIRS) as u64;
        let (mut samples, is_known) = (Vec::new(), self.now().is_some());
        for step in (last.saturating_sub(WINDOW)..=last).filter(|_| is_known) {
            let Some(row) = (step == shown)
                .then_some(&present)
                .or(self.run.rows().get(step))
            else {
                continue;
            };
            match row.leap {
                Leap::All if step > shown => break,
                Leap::All => samples.clear(),
                Leap::Of(_) => {}
            }
            if step % stride == 0 || step == shown {
                let time = self.since_start(row.time);
                samples.extend(self.energy(row).map(|energy| Sample { step, time, energy }));
            }
        }
        samples
    }
}

struct Sample {
    step: u64,
    time: f64,
    energy: Energy,
}
