//! How many stars a device can move in time.

use glam::DVec2;

use crate::physics::Random;
use crate::physics::nbody::{Particle, Swarm};
use crate::scenes::galaxy::model::Settings;

/// What a frame at 60 Hz has for a step, and for a step and its picture together.
pub const STEP_MS: f64 = 10.0;
const FRAME_MS: f64 = 14.0;
/// A page starts with no fewer stars or more.
const FEWEST: u32 = 5000;
const MOST: u32 = 400_000;
/// More than this add little to the picture, so a device gets them only if it keeps its pace once
/// throws have made a step so many times as slow.
const PLENTY: u32 = 300_000;
const SLOWING: f64 = 1.7;
/// A small stage gains nothing from more than one star to this many CSS pixels.
const AREA_PER_STAR: f64 = 0.7;

/// The spiral's costs on the machine of the benchmarks, in milliseconds: of a star in the tree, of
/// the mesh and a star on it, of drawing a star and a pixel, and of a step of the probe.
const TREE_STAR: f64 = 95e-6;
const MESH: f64 = 1.9;
const MESH_STAR: f64 = 13e-6;
const DRAWN_STAR: f64 = 3.2e-6;
const DRAWN_PIXEL: f64 = 1.6e-6;
const PROBE_STEP: f64 = 0.0142;

/// The probe is a direct sum. Browsers optimise its one loop at once, and the mesh only after a while.
const PROBE_BODIES: usize = 200;

/// Browsers start on unoptimised code, and need about this long to replace it.
const PROBE_MS: f64 = 60.0;
/// Steps are timed this long together: a tick of the coarsest clock, and too short for other
/// programs to get in the way each time.
const WINDOW_MS: f64 = 1.0;
/// Ends the probe where the clock stands still.
const MAX_PROBE_STEPS: u32 = 400;

/// A replay that takes longer is worth fewer stars.
const PATIENCE_SECONDS: f64 = 6.0;

fn step_ms(count: u32) -> f64 {
    (TREE_STAR * f64::from(count)).min(MESH + MESH_STAR * f64::from(count))
}

/// Round counts, downwards from `most`: multiples of 5 in their second digit.
fn counts(most: u32) -> impl Iterator<Item = u32> {
    let decades = [100_000, 10_000, 1000].into_iter();
    let counts = decades.flat_map(|decade| (2..20).rev().map(move |halves| halves * decade / 2));
    counts.filter(move |count| (FEWEST..=most).contains(count))
}

/// What a stage asks of a device.
#[derive(Clone, Copy)]
pub struct Load {
    /// In CSS pixels.
    pub area: f64,
    /// Of the picture.
    pub pixels: f64,
    /// The time that there is for a step.
    pub step_ms: f64,
}

impl Load {
    /// The most stars that run smoothly on a device that takes `slowness` times as long as ours.
    fn count(self, slowness: f64) -> u32 {
        let drawing = |count| DRAWN_STAR * f64::from(count) + DRAWN_PIXEL * self.pixels;
        let fits = |&count: &u32| {
            let step = step_ms(count) * if count > PLENTY { SLOWING } else { 1.0 };
            slowness * step <= self.step_ms && slowness * (step + drawing(count)) <= FRAME_MS
        };
        counts(MOST.min((self.area / AREA_PER_STAR) as u32))
            .find(fits)
            .unwrap_or(FEWEST)
    }
}

/// The best that a device was seen to manage.
#[derive(Clone, Copy, Default)]
pub struct Device {
    slowness: Option<f64>,
    is_settled: bool,
}

impl Device {
    /// The most stars that it runs smoothly under `load`. Unless it is known to be fast enough for
    /// all that could show, it is first timed on a few bodies.
    pub fn smooth_count(&mut self, load: Load, now_ms: impl Fn() -> f64) -> u32 {
        let (settings, mut random) = (Settings::default(), Random::new(1));
        let body = |_| Particle::new(random.offset(300.0), DVec2::ZERO, 1e-3, 0);
        let mut probe = Swarm::from((0..PROBE_BODIES).map(body).collect::<Vec<_>>());
        let (end_ms, mut is_first) = (now_ms() + PROBE_MS, true);
        let count = |device: &Self| load.count(device.slowness.unwrap_or(f64::INFINITY));
        while !self.is_settled && count(self) < load.count(0.0) {
            let (started_ms, mut steps) = (now_ms(), 0);
            while steps == 0 || (now_ms() - started_ms < WINDOW_MS && steps < MAX_PROBE_STEPS) {
                probe.step(settings.law(), settings.dt);
                steps += 1;
            }
            let slowness = (now_ms() - started_ms) / f64::from(steps) / PROBE_STEP;
            // The first window may have begun late in a tick.
            if !std::mem::take(&mut is_first) {
                self.slowness = Some(self.slowness.map_or(slowness, |best| best.min(slowness)));
                self.is_settled = now_ms() > end_ms;
            }
        }
        count(self)
    }
}

/// A lower count than `count` with which a whole replay would take far less than the `seconds_left`
/// of this one, if those are many. With `count` the whole takes `seconds_in_all`.
pub fn quicker_count(count: u32, seconds_left: f64, seconds_in_all: f64) -> Option<u32> {
    let seconds = |fewer| seconds_in_all * step_ms(fewer) / step_ms(count);
    let wanted = PATIENCE_SECONDS
        .max(seconds_left / 4.0)
        .min(seconds_left / 2.0);
    let fewer = counts(count).find(|&fewer| seconds(fewer) <= wanted);
    fewer.filter(|_| seconds_left > PATIENCE_SECONDS)
}
