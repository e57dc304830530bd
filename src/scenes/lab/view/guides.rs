//! What is drawn for the hand: the selection, the handles, the ruler, and the ball to come.

use glam::DVec2;

use super::discs::{Disc, hue};
use super::display::Mode;
use super::picture::Picture;
use crate::runtime::{Drag, Frame, joined};
use crate::scenes::lab::tools::{Tool, aimed_ball, ruler_ends};
use crate::view::kit::Precision::Usual;
use crate::view::kit::{Area, Dimension, Placer, Precision, Round, Style};
use crate::view::{Align, Colour, Font, Painter};

const HANDLE_RADIUS: f64 = 8.0;
/// The marks of the ruler are at least this many CSS pixels apart.
const MARK_PIXELS: f64 = 7.0;

pub fn paint_guides(
    picture: &Picture,
    tool: Option<Tool>,
    painter: &mut dyn Painter,
    frame: &Frame,
    style: &Style,
    placer: &mut Placer,
    discs: &[Disc],
) {
    let theme = style.theme;
    for (_, handle) in picture
        .handles()
        .into_iter()
        .filter(|(_, handle)| !frame.locked && picture.viewport.shows(*handle, 0.0))
    {
        painter.disc(handle, HANDLE_RADIUS, theme.accent.with_alpha(0.25));
        painter.ring(handle, HANDLE_RADIUS, style.pen(theme.accent, 1.5));
        placer.take(Area::around(handle, HANDLE_RADIUS));
    }
    if picture.display.ruler {
        paint_ruler(picture, painter, style, placer);
    }
    if let Some(index) = picture
        .selected()
        .and_then(|id| picture.world.balls().index_of(id))
    {
        paint_selection(picture, tool, painter, style, placer, &discs[index]);
    }
    match (tool, frame.drag) {
        (Some(Tool::Aim), Some(drag)) => paint_aim(picture, painter, style, placer, &drag),
        _ if discs.is_empty() && picture.display.mode != Mode::Move => {
            let hint = frame.strings.get("hint", "Click or drag to add a circle.");
            painter.text(
                hint,
                style.size * 0.5,
                Font::new(15, Align::Centre),
                theme.muted,
            );
        }
        _ => {}
    }
}

/// A ring; the place or velocity that is being dragged; and the speed of a ball without a name.
fn paint_selection(
    picture: &Picture,
    tool: Option<Tool>,
    painter: &mut dyn Painter,
    style: &Style,
    placer: &mut Placer,
    disc: &Disc,
) {
    if !picture.viewport.shows(disc.centre, disc.radius) {
        return;
    }
    let (world, ink) = (picture.world, style.theme.ink);
    painter.ring(disc.centre, disc.radius + 3.0, style.pen(ink, 2.0));
    let mut parts = |names: [&str; 2], vector: DVec2, dimension, above: DVec2| {
        let part = |axis: usize| {
            joined(&[
                names[axis],
                " = ",
                &style.notation.quantity(vector[axis], dimension, Usual),
            ])
        };
        let text = if world.laws().track {
            part(0)
        } else {
            joined(&[&part(0), "   ", &part(1)])
        };
        placer.take(style.tag(painter, &text, above - DVec2::Y * 42.0, ink));
    };
    match tool {
        Some(Tool::Carry {
            target: Some(_), ..
        }) if picture.is_paused => {
            parts(
                ["x", "y"],
                disc.body.position,
                Dimension::Length,
                disc.centre - DVec2::Y * disc.radius,
            );
        }
        Some(Tool::Steer { .. }) => parts(
            ["vx", "vy"],
            disc.body.velocity,
            Dimension::Velocity,
            picture.arrow_of(disc.id, &disc.body)[1],
        ),
        _ if picture
            .named()
            .all(|(id, _)| Some(id) != picture.selected()) =>
        {
            paint_speed(picture, painter, style, placer, disc, ink)
        }
        _ => {}
    }
}

/// The ball to come, red if there is no room for it, and in Fling mode the band and speed.
fn paint_aim(
    picture: &Picture,
    painter: &mut dyn Painter,
    style: &Style,
    placer: &mut Placer,
    drag: &Drag,
) {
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
    painter.disc(disc.centre, disc.radius, disc.colour.with_alpha(0.45));
    painter.ring(disc.centre, disc.radius, style.pen(colour, 1.5));
    if picture.display.mode == Mode::Fling {
        painter.path(&[drag.from, drag.to], style.pen(colour, 2.0).dashed(6.0));
        paint_speed(picture, painter, style, placer, &disc, colour);
    }
}

fn paint_speed(
    picture: &Picture,
    painter: &mut dyn Painter,
    style: &Style,
    placer: &mut Placer,
    disc: &Disc,
    colour: Colour,
) {
    let (units, speed) = (picture.world.units(), disc.body.velocity.length());
    let precision = if units.is_si && speed > 0.001 {
        Usual
    } else {
        Precision::Place(-1)
    };
    let text = joined(&[
        "v = ",
        &style
            .notation
            .quantity(speed, Dimension::Velocity, precision),
    ]);
    let (half, gap) = (style.tag_half(painter, &text), disc.radius + 9.0);
    let free = placer.place_beside(half, disc.centre, gap, &Placer::sides_towards(DVec2::NEG_Y));
    let above = disc.centre - DVec2::Y * (gap + half.y);
    style.tag(
        painter,
        &text,
        free.map_or(above, |area| area.middle),
        colour,
    );
}

fn paint_ruler(picture: &Picture, painter: &mut dyn Painter, style: &Style, placer: &mut Placer) {
    let (viewport, colour) = (picture.viewport, style.theme.highlight);
    let ends = ruler_ends(picture);
    let [from, to] = ends.map(|end| viewport.to_screen(end));
    if !viewport.shows(from, style.size.x) || !viewport.shows(to, style.size.x) {
        return;
    }
    let (length, along) = (
        ends[0].distance(ends[1]),
        (to - from).normalize_or(DVec2::X),
    );
    let spacing = Round::at_least(MARK_PIXELS / viewport.scale).size();
    let mut lines = vec![[from, to]];
    for mark in 0..=(length / spacing + 1e-9) as u32 {
        let place = from + along * (f64::from(mark) * spacing * viewport.scale);
        lines.push([
            place,
            place + along.perp() * if mark.is_multiple_of(5) { 10.0 } else { 5.0 },
        ]);
    }
    painter.lines(&lines, style.pen(colour, 1.5));
    for end in [from, to] {
        painter.ring(end, HANDLE_RADIUS, style.pen(colour, 2.0));
    }
    let text = style.notation.quantity(length, Dimension::Length, Usual);
    let clear = style.tag_half(painter, &text) + 8.0;
    let middle = from.midpoint(to) - along.perp() * clear;
    placer.take(style.tag(painter, &text, middle, colour));
    placer.avoid([from, to]);
}
