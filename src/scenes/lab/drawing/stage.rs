//! The whole picture, layer by layer.

use glam::DVec2;

use super::{circles, guides, momenta, names, surroundings};
use crate::runtime::Frame;
use crate::scenes::lab::state::Lab;
use crate::view::Painter;
use crate::view::kit::{Area, Notation, Placer, Style};

/// Each layer tells the placer what it covers, and the captions come last, in the room that is left.
pub fn paint(lab: &Lab, painter: &mut dyn Painter, frame: &Frame) {
    let style = &Style {
        theme: frame.theme,
        notation: Notation::new(frame.strings, lab.world().units().system),
        size: frame.screen.size,
    };
    let placer = &mut Placer::new(Area::between(DVec2::ZERO, style.size));
    let discs = &circles::discs(lab, frame);
    // A picture in pixels replaces all that is under it, so the grid goes on top of that.
    let is_raster = circles::paint_raster(lab, painter, frame, discs);
    surroundings::paint_surroundings(lab, painter, style, placer);
    momenta::paint_momenta(lab, painter, style, placer, discs);
    surroundings::paint_strobe(lab, painter, style);
    circles::paint_discs(lab, painter, placer, discs, is_raster);
    circles::paint_arrows(lab, painter, style, placer, discs);
    let captions = names::paint_names(lab, painter, style, discs);
    momenta::paint_centre_of_mass(lab, painter, style, placer, discs);
    surroundings::paint_clock(lab, painter, style, placer);
    guides::paint_guides(lab, painter, frame, style, placer, discs);
    names::paint_captions(lab, painter, style, placer, &captions);
}
