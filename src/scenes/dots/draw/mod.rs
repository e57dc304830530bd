//! The picture, back to front.

mod dot;
mod field;
mod grid;
mod wells;

use super::board::Board;
use super::flight::DT;
use super::game::Game;
use super::round::{Phase, Round};
use crate::runtime::{Frame, Screen};
use crate::view::{Colour, Falloff, Painter, Pen, thin};
use glam::DVec2;

/// How long a ring takes to spread from a new well or the end of a flight, in seconds.
const RIPPLE_SECONDS: f64 = 0.6;

const CYAN: Colour = Colour::hex(0x00ddff);
const GOLD: Colour = Colour::hex(0xf8d877);
const SLATE: Colour = Colour::hex(0x8fa3d0);
const NIGHT: Colour = Colour::hex(0x070b18);

static SOFT: Falloff = Falloff(&[(0.0, 1.0), (0.35, 0.35), (0.7, 0.08), (1.0, 0.0)]);

pub fn draw(
    painter: &mut dyn Painter,
    frame: &Frame,
    board: &Board,
    game: &Game,
    held: Option<u32>,
) {
    painter.clear();
    let Some(round) = game.round() else { return };
    let mut sheet = Sheet {
        painter,
        board,
        screen: frame.screen,
        now: game.time() - (1.0 - frame.blend) * DT,
        effects: !frame.reduced_motion,
    };
    wells::reaches(&mut sheet, round, held);
    grid::grid(&mut sheet, round);
    field::walls(&mut sheet, round.level());
    field::target(&mut sheet, round);
    field::launcher(&mut sheet);
    dot::ghost(&mut sheet, round);
    dot::wake(&mut sheet, round);
    dot::preview(&mut sheet, round);
    wells::hints(&mut sheet, round);
    wells::bodies(&mut sheet, round, held);
    dot::sparks(&mut sheet, &game.sparks);
    dot::body(&mut sheet, round, frame.blend);
}

/// Whether the next step would change the picture.
pub fn is_animated(game: &Game) -> bool {
    let Some(round) = game.round() else {
        return false;
    };
    let ripples = |since: f64| game.time() - since < RIPPLE_SECONDS + 2.0 * DT;
    round.is_flying()
        || !game.sparks.is_empty()
        || ended_at(round).is_some_and(ripples)
        || round
            .layout
            .placed()
            .iter()
            .any(|well| ripples(well.created))
}

fn ended_at(round: &Round) -> Option<f64> {
    match round.phase {
        Phase::Ended { time, .. } => Some(time),
        _ => None,
    }
}

/// A painter that takes places and radii in pixels of the field. Pens stay in CSS pixels.
struct Sheet<'a> {
    painter: &'a mut dyn Painter,
    board: &'a Board,
    screen: Screen,
    /// The game time being shown.
    now: f64,
    /// Whether decoration may move.
    effects: bool,
}

impl Sheet<'_> {
    fn circle(&self, centre: DVec2, radius: f64) -> (DVec2, f64) {
        (self.board.to_screen(centre), radius * self.board.scale())
    }

    fn disc(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        let (centre, radius) = self.circle(centre, radius);
        self.painter.disc(centre, radius, colour);
    }

    fn ring(&mut self, centre: DVec2, radius: f64, pen: Pen) {
        let (centre, radius) = self.circle(centre, radius);
        self.painter.ring(centre, radius, pen);
    }

    fn halo(&mut self, centre: DVec2, radius: f64, colour: Colour, falloff: &'static Falloff) {
        let (centre, radius) = self.circle(centre, radius);
        self.painter.halo(centre, radius, colour, falloff);
    }

    fn path(&mut self, points: &[DVec2], pen: Pen) {
        let pixels: Vec<_> = points.iter().map(|&at| self.board.to_screen(at)).collect();
        let mut kept = Vec::new();
        thin(&pixels, 0.2, &mut kept);
        self.painter.path(&kept, pen);
    }

    /// A ring that has been spreading from `centre` towards `radius` since the game time `since`.
    fn ripple(&mut self, centre: DVec2, radius: f64, since: f64, colour: Colour) {
        let left = 1.0 - (self.now - since) / RIPPLE_SECONDS;
        if self.effects && (0.0..1.0).contains(&left) {
            let pen = Pen::new(colour.with_alpha(left * 0.8), 2.0);
            self.ring(centre, radius * (1.0 - left * left * left), pen);
        }
    }

    /// One device pixel wide, which the raster is quickest at. A finer line has to be brighter.
    fn hairline(&self, colour: Colour, strength: f64) -> Pen {
        let ratio = self.screen.pixel_ratio;
        let alpha = (strength * (1.0 + ratio.min(3.0)) / 2.0).min(1.0);
        Pen::new(colour.with_alpha(alpha), 1.0 / ratio)
    }

    /// `size` on the field, but enough to show as `least` CSS pixels on a small screen.
    fn at_least(&self, size: f64, least: f64) -> f64 {
        size.max(least / self.board.scale())
    }
}
