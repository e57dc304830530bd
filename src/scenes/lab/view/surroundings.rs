//! What lies behind the balls: the walls, the metre grid, the track and the strobe's dots; and the clock.

use glam::DVec2;

use super::picture::Picture;
use super::sheet::Sheet;
use crate::runtime::{Frame, STEPS_PER_SECOND, joined};
use crate::view::Align;
use crate::view::kit::{Area, Axis, Precision, Unit, write};

/// Numbered grid lines are at least this many CSS pixels apart.
const GRID_PIXELS: f64 = 38.0;
/// On a track, each ball's dots lie on a line of their own, this far below the one before.
const TAPE_PIXELS: f64 = 8.0;

pub fn paint_surroundings(picture: &Picture, sheet: &mut Sheet, frame: &Frame) {
    let (laws, is_si) = (picture.world.laws(), picture.world.units().is_si);
    let (style, corners @ [min, max]) = (sheet.style, picture.box_corners());
    if is_si && frame.shows(picture.display.grid) {
        paint_grid(picture, sheet, corners);
    }
    if laws.walls && is_si {
        let pen = style.pen(style.theme.muted, 3.0);
        let (min, max) = (min - 0.5 * pen.width, max + 0.5 * pen.width);
        let (right, left) = (min.with_x(max.x), max.with_x(min.x));
        (sheet.painter).path(&[min, right, max, left, min, right], pen);
    } else if laws.walls && min.max_element() >= 1.0 {
        // Only a box that does not fill the view needs showing.
        let outside = match min.x > min.y {
            true => style.size.with_x(min.x),
            false => style.size.with_y(min.y),
        };
        for start in [DVec2::ZERO, style.size - outside] {
            (sheet.painter).rect(start, outside, style.theme.muted.with_alpha(0.16));
        }
    }
    if laws.track {
        let ends = corners.map(|corner| corner.with_y(0.5 * (min.y + max.y)));
        (sheet.painter).path(&ends, style.pen(style.theme.muted.with_alpha(0.7), 3.0));
    }
}

fn paint_grid(picture: &Picture, sheet: &mut Sheet, [min, max]: [DVec2; 2]) {
    let style = sheet.style;
    let (world, viewport, muted) = (picture.world, picture.viewport, style.theme.muted);
    let mut lines = Vec::new();
    for axis in 0..if world.laws().track { 1 } else { 2 } {
        let side = world.size()[axis];
        let scale = Axis::between([0.0, side], side * viewport.scale / GRID_PIXELS);
        let count = scale.ticks().len();
        for (index, value) in scale.ticks().enumerate() {
            let place = viewport.to_screen(DVec2::splat(value)).round() + 0.5;
            let mut text = style.notation.number(value, scale.precision());
            if index + 1 == count && (axis == 0 || text.len() <= 2) {
                text = (style.notation).measure(value, Unit::METRE, scale.precision());
            }
            let font = style.font(11, Align::Centre);
            let half = 0.5 * DVec2::new(sheet.painter.text_width(&text, font), font.size.into());
            let middle = if axis == 0 {
                lines.push([place.with_y(min.y), place.with_y(max.y)]);
                place.with_y(max.y + 15.0)
            } else {
                lines.push([place.with_x(min.x), place.with_x(max.x)]);
                place.with_x(min.x - 7.0 - half.x)
            };
            write(sheet.painter, &text, middle, font, muted);
            sheet.placer.take(Area { middle, half });
        }
    }
    let pen = style.pen(muted.with_alpha(0.22), 1.0);
    sheet.painter.lines(&lines, pen);
}

pub fn paint_clock(picture: &Picture, sheet: &mut Sheet, frame: &Frame) {
    if picture.world.units().is_si && frame.shows(picture.display.clock) {
        let (text, area) = clock(picture, sheet);
        sheet.tag(&text, area.middle, sheet.style.theme.ink);
    }
}

/// Its text and its place: above the top right corner of the box, where no ball or arrow gets in its way.
pub fn clock(picture: &Picture, sheet: &mut Sheet) -> (String, Area) {
    let seconds = picture.world.frame() / STEPS_PER_SECOND;
    let time = (sheet.style.notation).measure(seconds, Unit::SECOND, Precision::Decimals(2));
    let (text, [min, max]) = (joined(&["t = ", &time]), picture.box_corners());
    let above = picture.free_body.filter(|panel| panel.max().y < min.y);
    let (bottom, half) = (
        above.map_or(min.y, |panel| panel.max().y),
        sheet.tag_half(&text),
    );
    let middle = max.with_y(bottom) - half - 3.0;
    (text, Area { middle, half })
}

pub fn paint_strobe(picture: &Picture, sheet: &mut Sheet) {
    let style = sheet.style;
    let (viewport, world) = (picture.viewport, picture.world);
    let top = picture.box_corners()[0].y;
    for (row, (id, label)) in picture.named().enumerate() {
        let colour = label.ink_in(style.theme, id);
        let radius = style.pen(colour, 3.0).width;
        for mut dot in picture.strobe_dots(id).map(|dot| viewport.to_screen(dot)) {
            if world.laws().track {
                dot.y = top + TAPE_PIXELS * (row % 8 + 1) as f64;
            }
            if viewport.shows(dot, 0.0) {
                sheet.painter.disc(dot, radius, colour);
            }
        }
    }
}
