//! The whole picture, layer by layer.

use glam::DVec2;

use super::picture::Picture;
use super::sheet::Sheet;
use super::{apparatus, discs, free_body, guides, momenta, names, surroundings};
use crate::runtime::Frame;
use crate::scenes::lab::tools::Tool;
use crate::view::Painter;
use crate::view::kit::{Area, Notation, Placer, Style};

/// Each layer tells the placer what it covers, and the captions come last, in the room that is left.
pub fn paint(picture: &Picture, tool: Option<Tool>, painter: &mut dyn Painter, frame: &Frame) {
    let sheet = &mut Sheet {
        painter,
        style: Style {
            theme: frame.theme,
            notation: Notation::new(frame.strings, picture.world.units().system),
            size: frame.screen.size,
        },
        placer: Placer::new(Area::between(DVec2::ZERO, frame.screen.size)),
    };
    let discs = &discs::discs(picture, frame);
    // A picture in pixels replaces all that is under it, so the grid goes on top of that.
    let is_raster = discs::paint_raster(picture, sheet, frame, discs);
    surroundings::paint_surroundings(picture, sheet, frame);
    apparatus::paint_apparatus(picture, sheet, discs);
    momenta::paint_momenta(picture, sheet, discs);
    surroundings::paint_strobe(picture, sheet);
    discs::paint_discs(picture, sheet, discs, is_raster);
    discs::paint_arrows(picture, sheet, discs);
    let captions = names::paint_names(picture, sheet, frame.strings.language(), discs);
    momenta::paint_centre_of_mass(picture, sheet, discs);
    guides::paint_guides(picture, sheet, frame, tool, discs);
    free_body::paint_free_body(picture, sheet, discs);
    surroundings::paint_clock(picture, sheet, frame);
    apparatus::paint_figures(picture, sheet, discs);
    names::paint_captions(picture, sheet, &captions);
}
