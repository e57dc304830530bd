//! The bodies of a crowd, as small squares.

use crate::raster::specks::{self, Speck};
use crate::runtime::Screen;
use crate::view::{Colour, Painter};
use glam::{DVec2, DVec3};

const ALPHA: f64 = 0.85;
/// From this many on, filling a buffer of pixels is quicker than a Canvas call for each.
const MANY: usize = 2500;
/// That buffer has at most this many pixels, and is stretched if the screen has more.
const MAX_PIXELS: f64 = 2.2e6;
/// So many specks would hide the planets, unless they are this much smaller and fainter.
const SMALLER: f64 = 0.72;
const FAINTER: f64 = 0.7;

/// Clears the surface, and draws `specks`.
pub fn draw_on_clear(painter: &mut dyn Painter, specks: &[Speck], screen: Screen) {
    if specks.len() < MANY {
        painter.clear();
        return specks.iter().for_each(|speck| draw(painter, speck));
    }
    let device = DVec2::from(screen.device_size().map(f64::from));
    let size = (device * (MAX_PIXELS / device.element_product()).sqrt().min(1.0)).ceil();
    let rgba = specks::paint(specks, screen.size, size, SMALLER, ALPHA * FAINTER);
    painter.pixels(&rgba, size.x as u32);
}

/// Draws again those that are in front of a globe.
pub fn draw_in_front(painter: &mut dyn Painter, specks: &[Speck], centre: DVec3, radius: f64) {
    let is_in_front = |speck: &&Speck| {
        let offset = speck.centre - centre;
        offset.z > 0.0 && offset.truncate().length_squared() < radius * radius
    };
    specks
        .iter()
        .filter(is_in_front)
        .for_each(|speck| draw(painter, speck));
}

fn draw(painter: &mut dyn Painter, speck: &Speck) {
    let (radius, colour) = (
        f64::from(speck.radius),
        Colour::rgb(speck.rgb).with_alpha(ALPHA),
    );
    painter.rect(
        speck.centre.truncate() - radius,
        DVec2::splat(2.0 * radius),
        colour,
    );
}
