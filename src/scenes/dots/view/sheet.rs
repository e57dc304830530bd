//! Drawing in the field's own units.

use super::board::Board;
use super::palette::Palette;
use crate::runtime::Screen;
use crate::view::{Colour, Falloff, Painter, Pen, thin};
use glam::DVec2;

/// How long a ring takes to spread from a new well or the end of a flight, in seconds.
pub const RIPPLE_SECONDS: f64 = 0.6;

pub static SOFT: Falloff = Falloff(&[(0.0, 1.0), (0.35, 0.35), (0.7, 0.08), (1.0, 0.0)]);

/// A painter that takes places and radii in pixels of the field. Pens stay in CSS pixels.
pub struct Sheet<'a> {
    pub painter: &'a mut dyn Painter,
    pub board: &'a Board,
    pub screen: Screen,
    pub palette: Palette,
    /// The game time being shown.
    pub now: f64,
    /// Whether decoration may move.
    pub effects: bool,
}

impl Sheet<'_> {
    pub fn circle(&self, centre: DVec2, radius: f64) -> (DVec2, f64) {
        (self.board.to_screen(centre), radius * self.board.scale())
    }

    pub fn disc(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        let (centre, radius) = self.circle(centre, radius);
        self.painter.disc(centre, radius, colour);
    }

    pub fn ring(&mut self, centre: DVec2, radius: f64, pen: Pen) {
        let (centre, radius) = self.circle(centre, radius);
        self.painter.ring(centre, radius, pen);
    }

    pub fn halo(&mut self, centre: DVec2, radius: f64, colour: Colour, falloff: &'static Falloff) {
        let (centre, radius) = self.circle(centre, radius);
        self.painter.halo(centre, radius, colour, falloff);
    }

    pub fn path(&mut self, points: &[DVec2], pen: Pen) {
        let pixels: Vec<_> = points.iter().map(|&at| self.board.to_screen(at)).collect();
        let mut kept = Vec::new();
        thin(&pixels, 0.2, &mut kept);
        self.painter.path(&kept, pen);
    }

    /// A ring that has been spreading from `centre` towards `radius` since the game time `since`.
    pub fn ripple(&mut self, centre: DVec2, radius: f64, since: f64, colour: Colour) {
        let left = 1.0 - (self.now - since) / RIPPLE_SECONDS;
        if self.effects && (0.0..1.0).contains(&left) {
            let pen = Pen::new(colour.with_alpha(left * 0.8), 2.0);
            self.ring(centre, radius * (1.0 - left * left * left), pen);
        }
    }

    /// One device pixel wide, which the raster is quickest at. A finer line has to be stronger.
    pub fn hairline(&self, colour: Colour, strength: f64) -> Pen {
        let ratio = self.screen.pixel_ratio;
        let alpha = (strength * self.palette.weight * (1.0 + ratio.min(3.0)) / 2.0).min(1.0);
        Pen::new(colour.with_alpha(alpha), 1.0 / ratio)
    }

    /// A solid line, heavier on a light ground.
    pub fn pen(&self, colour: Colour, width: f64) -> Pen {
        Pen::new(colour, width * self.palette.weight)
    }

    /// `size` on the field, but enough to show as `least` CSS pixels on a small screen.
    pub fn at_least(&self, size: f64, least: f64) -> f64 {
        size.max(least / self.board.scale())
    }
}
