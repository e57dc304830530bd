use super::run::Playback;
use super::{Deadline, Drag, Events, Input, Result};
use crate::limits;
use crate::view::{Painter, Strings, Theme};
use glam::DVec2;

/// Browsers refuse larger canvases: iOS by area, the others by side.
const MAX_DEVICE_AREA: f64 = 16e6;
const MAX_DEVICE_SIDE: f64 = 16384.0;

/// The size and sharpness of the surface that a scene is shown on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// In CSS pixels.
    pub size: DVec2,
    /// Device pixels per CSS pixel.
    pub pixel_ratio: f64,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            size: DVec2::new(1100.0, 620.0),
            pixel_ratio: 1.0,
        }
    }
}

impl Screen {
    /// Checks the three numbers, and lowers the ratio where the canvas would be too large to exist.
    pub fn new(width: f64, height: f64, pixel_ratio: f64) -> Result<Self> {
        let side = limits!(1, 100000);
        let size = DVec2::new(side.check("width", width)?, side.check("height", height)?);
        let pixel_ratio = limits!(0.1, 32)
            .check("pixelRatio", pixel_ratio)?
            .min((MAX_DEVICE_AREA / size.element_product()).sqrt())
            .min(MAX_DEVICE_SIDE / size.max_element());
        Ok(Self { size, pixel_ratio })
    }

    /// Width and height in device pixels.
    pub fn device_size(&self) -> [u32; 2] {
        let size = self.size * self.pixel_ratio;
        [size.x, size.y].map(|side| ((side + 0.5) as u32).max(1))
    }
}

/// What a scene needs to know to draw one picture.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The surface.
    pub screen: Screen,
    /// How far to show things between the previous step (0) and the latest (1).
    pub blend: f64,
    /// Steps taken since the previous picture.
    pub steps: u32,
    /// Whether to leave out trails, pulses and the like.
    pub reduced_motion: bool,
    /// Whether to leave out hints and handles, as for a reader who may only look.
    pub locked: bool,
    /// Whether it is only the picture, without the labels that nobody asked for.
    pub bare: bool,
    /// The drag in progress.
    pub drag: Option<Drag>,
    /// The colours to draw with.
    pub theme: &'static Theme,
    /// Words to write.
    pub strings: &'a Strings,
}

impl Frame<'_> {
    /// Whether to draw a label whose property is `chosen`, or is unset.
    pub fn shows(&self, chosen: Option<bool>) -> bool {
        chosen.unwrap_or(!self.bare)
    }
}

/// A simulation that a [`Player`](super::Player) can run.
pub trait Scene {
    /// Advances by 1/60 s.
    fn step(&mut self);

    /// Works on the next step until `deadline`, and says whether it is finished. A scene whose
    /// steps can be long pauses here, or declines to start; the outcome must equal that of `step`.
    fn step_until(&mut self, _deadline: &Deadline) -> bool {
        self.step();
        true
    }

    /// Runs once a frame, paused or not, for camera moves and long jobs. Returns whether the
    /// picture changed, which also asks for another frame.
    fn update(&mut self, _elapsed_seconds: f64, _deadline: &Deadline) -> bool {
        false
    }

    /// Whether nothing will move until the user acts. The clock then waits, and no frames are drawn.
    fn at_rest(&self) -> bool {
        false
    }

    /// How far a long job is, from 0 to 1. The clock waits while there is one.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// Finishes every long job.
    fn finish(&mut self) {
        if let Some(run) = self.playback() {
            run.finish();
        }
    }

    /// The share of real time that the clock passes on: below 1 for slow motion.
    fn pace(&self) -> f64 {
        1.0
    }

    /// Hears that the clock was stopped or started.
    fn set_paused(&mut self, _paused: bool) {}

    /// Draws the whole picture.
    fn draw(&self, painter: &mut dyn Painter, frame: &Frame);

    /// Adapts to another surface.
    fn resize(&mut self, screen: Screen);

    /// Whether a drag would change the scene, and not just the view. In a locked scene it then pans.
    fn is_changed_by_drag(&self) -> bool {
        true
    }

    /// Acts on the user's input.
    fn input(&mut self, input: Input);

    /// Hears that the coming [`Input::Cancel`] is the user's own wish, and not a loss of focus.
    fn escape(&mut self) {}

    /// The queue that the page drains.
    fn events(&mut self) -> &mut Events;

    /// The scene's run, if it has one.
    fn playback(&mut self) -> Option<&mut dyn Playback> {
        None
    }

    /// Hears that the moment shown is suddenly another: after a seek, an undo or an opening.
    fn jumped(&mut self) {}
}

/// A scene made of bodies, with presets.
pub trait BodyScene: Scene {
    /// Loads a preset. One that is random gets a new layout from the seed's stream.
    fn preset(&mut self, name: &str) -> Result<()>;

    /// The preset that the scene came from, or an empty name.
    fn preset_name(&self) -> &str;

    /// Returns to the start: the preset in the same layout, or what was opened or set up.
    fn reset(&mut self);

    /// Restarts the preset from the beginning of another seed's stream.
    fn reseed(&mut self, seed: u32);

    /// Removes every body.
    fn clear(&mut self);

    /// How many bodies there are.
    fn count(&self) -> usize;

    /// Six numbers a body: x, y, vx, vy, mass and radius.
    fn bodies(&self) -> Vec<f64>;
}
