//! What is drawn for the hand: the selection, the handles, the ruler, and the ball to come.

use glam::DVec2;

use super::discs::{Disc, hue};
use super::display::Mode;
use super::picture::{Grip, Picture};
use super::sheet::Sheet;
use crate::runtime::{Drag, Frame};
use crate::scenes::lab::model::angle_of;
use crate::scenes::lab::tools::{Tool, aimed_ball, ruler_ends};
use crate::view::kit::Precision::Usual;
use crate::view::kit::{Area, Dimension, Precision, Round};
use crate::view::{Align, Colour, Font};

const HANDLE_RADIUS: f64 = 8.0;
/// The marks of the ruler are at least this many CSS pixels apart.
const MARK_PIXELS: f64 = 7.0;

pub fn paint_guides(
    picture: &Picture,
    sheet: &mut Sheet,
    frame: &Frame,
    tool: Option<Tool>,
    discs: &[Disc],
) {
    if !frame.locked {
        paint_handles(picture, sheet);
    }
    if picture.display.ruler {
        paint_ruler(picture, sheet);
    }
    let selected = (picture.view.selected).and_then(|id| Disc::of(picture, discs, id));
    if let Some(disc) = selected.filter(|disc| disc.is_in_sight(picture)) {
        paint_selection(picture, sheet, tool, disc);
    }
    if let (Some(Tool::Aim), Some(drag)) = (tool, frame.drag) {
        paint_aim(picture, sheet, &drag);
    } else if discs.is_empty() && picture.display.mode != Mode::Move && !frame.locked {
        let hint = frame.strings.get("hint", "Click or drag to add a circle.");
        let (middle, font) = (frame.screen.size * 0.5, Font::new(15, Align::Centre));
        sheet.painter.text(hint, middle, font, frame.theme.muted);
    }
}

fn paint_handles(picture: &Picture, sheet: &mut Sheet) {
    let accent = sheet.style.theme.accent;
    let (fill, pen) = (accent.with_alpha(0.25), sheet.style.pen(accent, 1.5));
    for (_, handle) in picture.handles() {
        if picture.viewport.shows(handle, 0.0) {
            sheet.painter.disc(handle, HANDLE_RADIUS, fill);
            sheet.painter.ring(handle, HANDLE_RADIUS, pen);
            sheet.placer.take(Area::around(handle, HANDLE_RADIUS));
        }
    }
}

/// A ring; the place or velocity that is being dragged; and the speed of a ball without a name.
fn paint_selection(picture: &Picture, sheet: &mut Sheet, tool: Option<Tool>, disc: &Disc) {
    let (body, ink) = (disc.body, sheet.style.theme.ink);
    let pen = sheet.style.pen(ink, 2.0);
    sheet.painter.ring(disc.centre, disc.radius + 3.0, pen);
    let mut parts = |names: [&str; 2], vector: DVec2, dimension, above: DVec2| {
        let [x, y] = [0, 1].map(|axis| sheet.equation(names[axis], vector[axis], dimension, Usual));
        let is_on_track = picture.world.laws().track;
        let text = if is_on_track { x } else { x + "   " + &y };
        sheet.tag(&text, above - DVec2::Y * 42.0, ink);
    };
    match tool {
        Some(Tool::Carry { target, .. }) if target.is_some() && picture.is_paused => {
            let top = disc.centre - DVec2::Y * disc.radius;
            parts(["x", "y"], body.position, Dimension::Length, top);
        }
        Some(Tool::Adjust(Grip::Velocity(_))) if picture.display.polar => {
            let ([_, tip], notation) = (picture.arrow_of(disc.id, &body), sheet.style.notation);
            let speed = notation.quantity(body.velocity.length(), Dimension::Velocity, Usual);
            let angle = notation.quantity(angle_of(body.velocity), Dimension::Angle, Usual);
            sheet.tag(&(speed + "   " + &angle), tip - DVec2::Y * 42.0, ink);
        }
        Some(Tool::Adjust(Grip::Velocity(_))) => {
            let [_, tip] = picture.arrow_of(disc.id, &body);
            parts(["vx", "vy"], body.velocity, Dimension::Velocity, tip);
        }
        _ if picture.named().any(|(id, _)| id == disc.id) => {}
        _ => paint_speed(picture, sheet, disc, ink),
    }
}

/// The ball to come, red if there is no room for it, and in Fling mode the band and speed.
fn paint_aim(picture: &Picture, sheet: &mut Sheet, drag: &Drag) {
    let style = sheet.style;
    let (viewport, theme, body) = (picture.viewport, style.theme, aimed_ball(picture, drag));
    let disc = Disc {
        id: picture.world.balls().next_id(),
        body,
        centre: viewport.to_screen(body.position),
        radius: body.radius * viewport.scale,
        colour: hue(&picture.scales(), body.velocity, theme),
    };
    let colour = if picture.world.has_room(body.radius) {
        theme.highlight
    } else {
        theme.refusal
    };
    let (fill, rim) = (disc.colour.with_alpha(0.45), style.pen(colour, 1.5));
    sheet.painter.disc(disc.centre, disc.radius, fill);
    sheet.painter.ring(disc.centre, disc.radius, rim);
    if picture.display.mode == Mode::Fling {
        let band = style.pen(colour, 2.0).dashed(6.0);
        sheet.painter.path(&[drag.from, drag.to], band);
        paint_speed(picture, sheet, &disc, colour);
    }
}

fn paint_speed(picture: &Picture, sheet: &mut Sheet, disc: &Disc, colour: Colour) {
    let (units, speed) = (picture.world.units(), disc.body.velocity.length());
    let precision = if units.is_si && speed > 0.001 {
        Usual
    } else {
        Precision::Place(-1)
    };
    let text = sheet.equation("v", speed, Dimension::Velocity, precision);
    let gap = disc.radius + 9.0;
    if !sheet.tag_beside(&text, disc.centre, &[gap], DVec2::NEG_Y, colour) {
        let above = disc.centre - DVec2::Y * (gap + sheet.tag_half(&text).y);
        sheet.tag(&text, above, colour);
    }
}

fn paint_ruler(picture: &Picture, sheet: &mut Sheet) {
    let style = sheet.style;
    let (viewport, colour) = (picture.viewport, style.theme.highlight);
    let ends = ruler_ends(picture);
    let [from, to] = ends.map(|end| viewport.to_screen(end));
    if !viewport.shows(from, style.size.x) || !viewport.shows(to, style.size.x) {
        return;
    }
    let length = ends[0].distance(ends[1]);
    let along = (to - from).normalize_or(DVec2::X);
    let spacing = Round::at_least(MARK_PIXELS / viewport.scale).size();
    let mut lines = vec![[from, to]];
    for mark in 0..=(length / spacing + 1e-9) as u32 {
        let place = from + along * (f64::from(mark) * spacing * viewport.scale);
        let height = if mark.is_multiple_of(5) { 10.0 } else { 5.0 };
        lines.push([place, place + along.perp() * height]);
    }
    sheet.painter.lines(&lines, style.pen(colour, 1.5));
    for end in [from, to] {
        (sheet.painter).ring(end, HANDLE_RADIUS, style.pen(colour, 2.0));
    }
    let text = style.notation.quantity(length, Dimension::Length, Usual);
    let clear = sheet.tag_half(&text) + 8.0;
    let middle = from.midpoint(to) - along.perp() * clear;
    sheet.tag(&text, middle, colour);
    sheet.placer.avoid([from, to]);
}
