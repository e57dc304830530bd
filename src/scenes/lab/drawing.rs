//! The box and its circles.

use glam::DVec2;

use super::Lab;
use super::guides::paint_hint;
use crate::physics::Body;
use crate::runtime::Frame;
use crate::view::{Colour, Falloff, Painter, Pen, Viewport, arrow};

/// The speed in px/frame at which the hue has gone all the way from blue to orange-red.
const HOTTEST: f64 = 15.0;
const HUES: [f64; 2] = [220.0, 12.0];
/// Up to this many circles are drawn by Canvas calls, and get a highlight.
const FEW: usize = 250;
/// An arrow shows where its circle would be after this many frames.
const ARROW_FRAMES: f64 = 10.0;
/// More arrows than this hide the circles, so an even sample gets them.
const MAX_ARROWS: usize = 400;
static HIGHLIGHT: Falloff = Falloff(&[(0.0, 1.0), (1.0, 0.0)]);

/// A circle as it is shown, in CSS pixels.
pub struct Disc {
    pub centre: DVec2,
    pub radius: f64,
    pub velocity: DVec2,
}

impl Disc {
    pub fn colour(&self) -> Colour {
        let heat = (self.velocity.length() / HOTTEST).min(1.0);
        // Whole degrees, so that the painter can reuse its colours.
        Colour::hsl((HUES[0] + (HUES[1] - HUES[0]) * heat).round(), 88.0, 58.0)
    }
}

impl Lab {
    pub(super) fn paint(&self, painter: &mut dyn Painter, frame: &Frame) {
        let viewport = self.viewport();
        let discs = self.discs(&viewport, frame.blend);
        self.paint_discs(painter, frame, &discs);
        self.paint_walls(painter, &viewport);
        if self.tools.arrows {
            paint_arrows(painter, &discs, viewport.scale);
        }
        if let Some(index) = self.selected.and_then(|id| self.world().index_of(id)) {
            self.paint_selection(painter, frame, &discs[index]);
        }
        match frame.drag {
            Some(drag) if self.grab.is_none() => self.paint_aim(painter, frame, &drag),
            None if discs.is_empty() => paint_hint(painter, frame),
            _ => {}
        }
    }

    fn discs(&self, viewport: &Viewport, blend: f64) -> Vec<Disc> {
        let (frame, before) = &self.previous;
        let follows = blend < 1.0 && frame.checked_add(1) == Some(self.world().frame());
        let disc = |(index, body): (usize, &Body)| {
            let before = before
                .get(index)
                .filter(|before| follows && before.mass == body.mass);
            let (position, velocity) = before.map_or((body.position, body.velocity), |before| {
                between(before, body, blend)
            });
            Disc {
                centre: viewport.to_screen(position),
                radius: body.radius * viewport.scale,
                velocity,
            }
        };
        self.world().bodies().iter().enumerate().map(disc).collect()
    }

    fn paint_discs(&self, painter: &mut dyn Painter, frame: &Frame, discs: &[Disc]) {
        let fade = (self.tools.trails && !frame.reduced_motion).then_some(self.tools.fade);
        if fade.is_some() || discs.len() > FEW {
            let mut raster = self.raster.borrow_mut();
            raster.begin(
                frame.screen.device_size(),
                self.world().frame(),
                frame.steps,
                fade,
            );
            let ratio = frame.screen.pixel_ratio;
            for disc in discs {
                raster.disc(disc.centre * ratio, disc.radius * ratio, disc.colour());
            }
            let (rgba, width) = raster.picture();
            painter.pixels(rgba, width);
        } else {
            painter.clear();
            for disc in discs {
                painter.disc(disc.centre, disc.radius, disc.colour());
            }
        }
        for disc in discs
            .iter()
            .filter(|disc| discs.len() <= FEW && disc.radius >= 8.0)
        {
            let light = Colour::WHITE.with_alpha(0.5);
            painter.glow(
                disc.centre - 0.25 * disc.radius,
                0.64 * disc.radius,
                light,
                &HIGHLIGHT,
            );
        }
    }

    /// Only a box that does not fill the view needs showing.
    fn paint_walls(&self, painter: &mut dyn Painter, viewport: &Viewport) {
        let corner = viewport.to_screen(DVec2::ZERO);
        if corner.max_element() < 1.0 {
            return;
        }
        let outside = if corner.x > corner.y {
            DVec2::new(corner.x, viewport.size.y)
        } else {
            DVec2::new(viewport.size.x, corner.y)
        };
        for start in [DVec2::ZERO, viewport.size - outside] {
            painter.rect(start, outside, Colour::hex(0x8ea2d8).with_alpha(0.14));
        }
    }
}

/// Position and velocity part of the way through a step. The circle keeps its old velocity up to
/// where the two courses cross, so that in slow motion it is seen to touch what it bounces off.
fn between(before: &Body, after: &Body, blend: f64) -> (DVec2, DVec2) {
    let change = before.velocity - after.velocity;
    let surplus = after.position - after.velocity - before.position;
    let turn = surplus.dot(change) / change.length_squared();
    if !(0.0..=1.0).contains(&turn) {
        (before.position.lerp(after.position, blend), after.velocity)
    } else if blend < turn {
        (before.position + before.velocity * blend, before.velocity)
    } else {
        (
            after.position - after.velocity * (1.0 - blend),
            after.velocity,
        )
    }
}

fn paint_arrows(painter: &mut dyn Painter, discs: &[Disc], scale: f64) {
    let mut lines = Vec::new();
    for disc in discs
        .iter()
        .step_by(discs.len().div_ceil(MAX_ARROWS).max(1))
    {
        let way = disc.velocity * ARROW_FRAMES * scale;
        if way.length() >= 2.0 {
            lines.extend(arrow(
                disc.centre,
                disc.centre + way,
                (0.4 * way.length()).min(9.0),
            ));
        }
    }
    let width = if discs.len() <= 50 { 2.0 } else { 1.0 };
    painter.lines(&lines, Pen::new(Colour::WHITE.with_alpha(0.9), width));
}
