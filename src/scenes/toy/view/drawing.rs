//! The render passes of the orbs and their effects, back to front.

use super::colouring::colour_of;
use super::crowd::Picture;
use crate::runtime::Frame;
use crate::scenes::toy::model::{
    Cause, Class, FLASH_LIFE, Lanes, Orb, Ripple, Space, TRAIL_LENGTH, World,
};
use crate::view::{Colour, Falloff, Painter, Pen, Theme, Viewport, thin};
use glam::DVec2;

static FIELD: Falloff = Falloff(&[(0.0, 0.1), (1.0, 0.0)]);
static GLOW: Falloff = Falloff(&[(0.0, 0.4), (0.5, 0.1), (1.0, 0.0)]);
/// A small orb's core hides nearly all of the steep part of `GLOW`, and two stops fill faster.
static SMALL_GLOW: Falloff = Falloff(&[(0.0, 0.21), (1.0, 0.0)]);
static FLASH: Falloff = Falloff(&[(0.0, 1.0), (1.0, 0.0)]);

const FIELD_REACH: f64 = 7.0;
const FORCE_LINE_REACH: f64 = 9.0;
/// From the tail to the head.
const TRAIL_ALPHAS: [f64; 3] = [0.05, 0.13, 0.3];
const TRAIL_ALPHAS_ON_LIGHT: [f64; 3] = [0.12, 0.3, 0.55];
/// How far each third may stray when it is thinned, in CSS pixels. The fainter, the less that shows.
const TRAIL_TOLERANCES: [f64; 3] = [0.6, 0.45, 0.3];

/// From this many orbs on, the small ones and all thin lines are drawn in memory.
const CROWD: usize = 400;
const SMALL_GLOW_REACH: f64 = 2.5;

/// An orb as this frame shows it, in CSS pixels.
struct Shown<'a> {
    orb: &'a Orb,
    at: DVec2,
    radius: f64,
    colour: Colour,
}

impl Shown<'_> {
    /// How far from its centre its core hides a line.
    fn hides(&self) -> f64 {
        if self.colour.alpha == 1.0 && self.radius > 1.0 {
            self.radius - 1.0
        } else {
            0.0
        }
    }

    /// Its colour for faint marks, in 16 levels a channel. It seldom changes with the orb's speed,
    /// so the painter can use again what it has made for it.
    fn tint(&self) -> Colour {
        Colour::hex(self.colour.to_hex() & 0xf0f0f0 | 0x080808).with_alpha(self.colour.alpha)
    }
}

pub fn draw_space(
    painter: &mut dyn Painter,
    space: &Space,
    viewport: &Viewport,
    frame: &Frame,
    palette: &[Colour],
) {
    painter.clear();
    let mut show = |shown, opacity| world(painter, shown, viewport, frame, palette, opacity);
    // Each stays whole for half of the fade, so that a star in both never dims.
    match space.fading() {
        Some((outgoing, part)) => {
            show(outgoing, (2.0 - 2.0 * part).min(1.0));
            show(space.world(), (2.0 * part).min(1.0));
        }
        None => show(space.world(), 1.0),
    }
}

fn world(
    painter: &mut dyn Painter,
    world: &World,
    viewport: &Viewport,
    frame: &Frame,
    palette: &[Colour],
    opacity: f64,
) {
    let theme = frame.theme;
    let show = |orb| Shown {
        orb,
        at: viewport.to_screen(orb.previous.lerp(orb.body.position, frame.blend)),
        radius: orb.body.radius * viewport.scale,
        colour: colour_of(orb, palette, theme).faded(opacity),
    };
    let mut orbs: Vec<Shown> = world.orbs.iter().map(show).collect();
    let moving = !frame.reduced_motion;
    // The picture is this many steps behind the state.
    let lag = 1.0 - frame.blend;
    let accent = theme.accent.faded(opacity);

    // A picture in memory replaces the canvas, so it cannot fade into another scene.
    if orbs.len() >= CROWD && opacity == 1.0 {
        let mut picture = Picture::new(frame.screen, theme);
        let mut stroke = |points: &[DVec2], pen: Pen| {
            for ends in points.windows(2) {
                picture.line(ends[0], ends[1], pen.width, pen.colour);
            }
        };
        lines(&mut stroke, &orbs, viewport, frame, accent, 1);
        orbs.retain(|shown| {
            let is_plain = shown.orb.class() == Class::Small && shown.orb.flash == 0;
            if is_plain {
                let glow_radius = shown.radius * SMALL_GLOW_REACH;
                picture.orb(
                    shown.at,
                    shown.radius,
                    shown.colour,
                    glow_radius,
                    SMALL_GLOW.0[0].1,
                );
            }
            !is_plain
        });
        picture.show(painter);
        fields(painter, &orbs);
    } else {
        fields(painter, &orbs);
        let mut stroke = |points: &[DVec2], pen| painter.path(points, pen);
        // A canvas draws two lines of one device pixel twice as fast as one line of two.
        let strands = frame.screen.pixel_ratio.ceil() as u32;
        lines(&mut stroke, &orbs, viewport, frame, accent, strands);
    }
    glows(painter, &orbs, viewport);
    cores(painter, &orbs, viewport, theme, moving.then_some(lag));
    if moving {
        for cause in [Cause::Merge, Cause::Launch] {
            for ripple in world.ripples.iter().filter(|ripple| ripple.cause == cause) {
                rings(painter, ripple, viewport, lag, theme, opacity);
            }
        }
    }
}

fn fields(painter: &mut dyn Painter, orbs: &[Shown]) {
    for star in orbs.iter().filter(|shown| shown.orb.class() == Class::Star) {
        painter.halo(star.at, star.radius * FIELD_REACH, star.colour, &FIELD);
    }
}

type Stroke<'a> = &'a mut dyn FnMut(&[DVec2], Pen);

fn lines(
    stroke: Stroke,
    orbs: &[Shown],
    viewport: &Viewport,
    frame: &Frame,
    accent: Colour,
    strands: u32,
) {
    force_lines(stroke, orbs, accent, strands);
    if !frame.reduced_motion {
        trails(stroke, orbs, viewport, frame.theme);
    }
}

/// Each is one CSS pixel wide, and made of `strands` side by side.
fn force_lines(stroke: Stroke, orbs: &[Shown], colour: Colour, strands: u32) {
    let width = 1.0 / f64::from(strands);
    let mut reaches = Lanes::default();
    for shown in orbs {
        reaches.push(shown.at, FORCE_LINE_REACH * shown.radius);
    }
    for (index, a) in orbs.iter().enumerate() {
        let mut unchecked = index + 1;
        while let Some(other) = reaches.next_overlapping(index, unchecked) {
            let b = &orbs[other];
            let (reach, distance) = (
                FORCE_LINE_REACH * a.radius.max(b.radius),
                a.at.distance(b.at),
            );
            if distance < reach {
                let pen = Pen::new(colour.faded(0.2 * (1.0 - distance / reach)), width);
                let along = (b.at - a.at).normalize_or_zero();
                let (from, to) = (a.at + along * a.hides(), b.at - along * b.hides());
                for strand in 0..strands {
                    let aside = along.perp() * ((f64::from(strand) + 0.5) * width - 0.5);
                    stroke(&[from + aside, to + aside], pen);
                }
            }
            unchecked = other + 1;
        }
    }
}

fn trails(stroke: Stroke, orbs: &[Shown], viewport: &Viewport, theme: &Theme) {
    let alphas = if theme.is_light {
        TRAIL_ALPHAS_ON_LIGHT
    } else {
        TRAIL_ALPHAS
    };
    let mut points = [DVec2::ZERO; TRAIL_LENGTH];
    let mut thinned = Vec::with_capacity(TRAIL_LENGTH);
    for shown in orbs {
        let Some(last) = shown.orb.trail.points().len().checked_sub(1) else {
            continue;
        };
        for (point, place) in points.iter_mut().zip(shown.orb.trail.points()) {
            *point = viewport.to_screen(place);
        }
        points[last] = shown.at;
        let width = (shown.radius * 0.5).max(1.0);
        let covered = shown.radius * shown.radius - width * width;
        for (third, alpha) in alphas.into_iter().enumerate() {
            thin(
                &points[last * third / 3..last * (third + 1) / 3 + 1],
                TRAIL_TOLERANCES[third],
                &mut thinned,
            );
            let peeks_out = |point: &DVec2| point.distance_squared(shown.at) > covered;
            if thinned.len() > 1 && thinned.iter().any(peeks_out) {
                stroke(&thinned, Pen::new(shown.tint().faded(alpha), width));
            }
        }
    }
}

fn glows(painter: &mut dyn Painter, orbs: &[Shown], viewport: &Viewport) {
    for shown in orbs {
        let (at, radius, colour) = (shown.at, shown.radius, shown.colour);
        match shown.orb.class() {
            _ if !viewport.shows(at, radius * 4.5) => {}
            Class::Star => painter.halo(at, radius * 4.5, colour, &GLOW),
            Class::Giant => painter.halo(at, radius * 3.5, colour, &GLOW),
            Class::Small => painter.glow(at, radius * SMALL_GLOW_REACH, shown.tint(), &SMALL_GLOW),
        }
    }
}

/// Flashes are left out when `flash_lag` is `None`.
fn cores(
    painter: &mut dyn Painter,
    orbs: &[Shown],
    viewport: &Viewport,
    theme: &Theme,
    flash_lag: Option<f64>,
) {
    for shown in orbs
        .iter()
        .filter(|shown| viewport.shows(shown.at, shown.radius * 2.0))
    {
        if theme.is_light {
            // A white centre would be a hole in it, so it gets the highlight of a marble.
            let highlight = Colour::WHITE.faded(0.75 * shown.colour.alpha);
            painter.disc(shown.at, shown.radius, shown.colour);
            painter.glow(
                shown.at - 0.25 * shown.radius,
                0.64 * shown.radius,
                highlight,
                &FLASH,
            );
        } else {
            painter.sphere(shown.at, shown.radius, shown.colour);
        }
        if let Some(lag) = flash_lag.filter(|_| shown.orb.flash > 0) {
            let alpha = ((f64::from(shown.orb.flash) + lag) / f64::from(FLASH_LIFE)).min(1.0);
            painter.glow(
                shown.at,
                shown.radius * 2.0,
                Colour::WHITE.faded(alpha * shown.colour.alpha),
                &FLASH,
            );
        }
    }
}

/// One ring of a ripple.
struct Ring {
    /// In px a frame.
    speed: f64,
    /// The part of the ripple's life that it lasts.
    lasts: f64,
    /// Whether it has the accent's colour, and not the ink's.
    is_accent: bool,
    /// As it starts.
    alpha: f64,
    width: f64,
}

const PULSE: [Ring; 2] = [
    Ring {
        speed: 7.0,
        lasts: 1.0,
        is_accent: true,
        alpha: 0.55,
        width: 1.5,
    },
    Ring {
        speed: 2.5,
        lasts: 0.5,
        is_accent: false,
        alpha: 0.45,
        width: 2.0,
    },
];
const BURST: [Ring; 1] = [Ring {
    speed: 4.0,
    lasts: 1.0,
    is_accent: true,
    alpha: 0.65,
    width: 1.5,
}];

fn rings(
    painter: &mut dyn Painter,
    ripple: &Ripple,
    viewport: &Viewport,
    lag: f64,
    theme: &Theme,
    opacity: f64,
) {
    let age = (f64::from(ripple.age) - lag).max(0.0);
    let rings: &[Ring] = match ripple.cause {
        Cause::Merge => &PULSE,
        Cause::Launch => &BURST,
    };
    for ring in rings {
        let left = 1.0 - age / (f64::from(ripple.cause.life()) * ring.lasts);
        if left > 0.0 {
            let radius = (ripple.radius + age * ring.speed) * viewport.scale;
            let colour = if ring.is_accent {
                theme.accent
            } else {
                theme.ink
            };
            let pen = Pen::new(colour.faded(ring.alpha * left * opacity), ring.width);
            painter.ring(viewport.to_screen(ripple.centre), radius, pen);
        }
    }
}
