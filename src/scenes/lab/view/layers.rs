//! The whole picture, layer by layer.

use glam::DVec2;

use super::picture::Picture;
use super::{discs, guides, momenta, names, surroundings};
use crate::runtime::Frame;
use crate::scenes::lab::tools::Tool;
use crate::view::Painter;
use crate::view::kit::{Area, Notation, Placer, Style};

/// Each layer tells the placer what it covers, and the captions come last, in the room that is left.
pub fn paint(picture: &Picture, tool: Option<Tool>, painter: &mut dyn Painter, frame: &Frame) {
    let style = &Style {
        theme: frame.theme,
        notation: Notation::new(frame.strings, picture.world.units().system),
        size: frame.screen.size,
    };
    let placer = &mut Placer::new(Area::between(DVec2::ZERO, style.size));
    let discs = &discs::discs(picture, frame);
    // A picture in pixels replaces all that is under it, so the grid goes on top of that.
    let is_raster = discs::paint_raster(picture, painter, frame, discs);
    surroundings::paint_surroundings(picture, painter, style, placer);
    momenta::paint_momenta(picture, painter, style, placer, discs);
    surroundings::paint_strobe(picture, painter, style);
    discs::paint_discs(picture, painter, placer, discs, is_raster);
    discs::paint_arrows(picture, painter, style, placer, discs);
    let captions = names::paint_names(picture, painter, style, frame.strings.language(), discs);
    momenta::paint_centre_of_mass(picture, painter, style, placer, discs);
    surroundings::paint_clock(picture, painter, style, placer);
    guides::paint_guides(picture, tool, painter, frame, style, placer, discs);
    names::paint_captions(picture, painter, style, placer, &captions);
}
