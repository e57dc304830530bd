//! Where bodies go: ellipses for steady orbits, and trails for the rest.

use super::ellipse::Ellipse;
use super::figure::FAR_OUT;
use super::flights;
use super::spots::Spot;
use super::strokes::{Stroke, weight};
use crate::physics::orbital::{Particle, find};
use crate::runtime::STEPS_PER_SECOND;
use crate::scenes::orbits::model::Orbit;
use crate::scenes::orbits::view::{Basis, Footprints, Picture, ReferenceFrame, Trails};
use crate::view::{Pen, Theme};
use glam::DVec3;
use std::cell::LazyCell;
use std::f64::consts::TAU;

/// A path fades in this many stretches.
const SHADES: usize = 12;
/// Past this size in pixels, rounding leaves nothing of an ellipse's shape.
const LARGEST: f64 = 1e13;
/// The part of an orbit below the plane is dashed if the sine of its inclination is this much: seen
/// from above, and seen from the side.
const STEEP: f64 = 0.15;
const SLANTED: f64 = 0.008;
/// The view counts as from the side once the sine of its tilt is this much.
const FROM_THE_SIDE: f64 = 0.1;
/// In a frame of its own, a body that goes round in fewer steps than this would leave a scribble.
const FEWEST_STEPS: f64 = 16.0;

/// The recent moments, in the frame that paths are drawn in.
struct Past<'a> {
    now: Option<Basis>,
    moments: Vec<Footprints<'a>>,
    /// How many there are once a trail is whole.
    reach: usize,
}

pub fn orbits_and_trails(
    picture: &Picture,
    spots: &[Spot],
    trails: Option<Trails>,
    theme: &Theme,
) -> Vec<Stroke> {
    // The more paths there are, the fainter each must be to leave the bodies readable.
    let faintness = (16.0 / picture.featured_count() as f64).min(1.0);
    let follows_steady =
        (picture.followed.and_then(|body| picture.orbit_of(&body))).is_some_and(|o| o.is_steady());
    let is_still = picture.frame == ReferenceFrame::Still;
    let reference = picture
        .frame
        .reference(picture.followed.map(|body| body.id));
    let reach = if is_still {
        Trails::LENGTH
    } else {
        Trails::LONGEST
    };
    let past = LazyCell::new(|| Past {
        now: reference.basis(|id| find(&picture.particles, id).copied()),
        moments: trails.map_or(Vec::new(), |trails| trails.behind(reference, reach)),
        reach,
    });
    let is_ellipse = |orbit: &Orbit| {
        let shortest = FEWEST_STEPS * picture.world.warp().abs() / STEPS_PER_SECOND;
        let is_too_quick = orbit.conic.period().is_some_and(|period| period < shortest);
        orbit.is_steady()
            && (is_still || is_too_quick || picture.frame == ReferenceFrame::From(orbit.primary.id))
    };
    let mut strokes = Vec::new();
    for spot in spots.iter().filter(|spot| spot.is_featured) {
        let body = &spot.particle;
        // Close up, a body's own orbit would only be a line through the picture.
        let alpha = match (picture.is_followed(body), picture.is_chosen(body)) {
            (true, _) => 1.0 - picture.closeness(),
            (_, true) => 1.0,
            _ if picture.chosen.is_none()
                || (is_still && !picture.study.overlays.mark_one_orbit()) =>
            {
                faintness
            }
            _ => 0.5 * faintness,
        };
        if alpha == 0.0 || (!is_still && reference.origin == Some(body.id)) {
            continue;
        }
        let pen = Pen::new(spot.colour.with_alpha(alpha), weight(theme));
        let own = picture.orbit_of(body);
        let is_on_flight = flights::draw(&mut strokes, picture, body, pen) == Some(true);
        match (own.filter(is_ellipse))
            .and_then(|orbit| Ellipse::new(&orbit.conic, spot.centre, &picture.view))
        {
            _ if is_on_flight => {}
            Some(ellipse) => orbit(&mut strokes, picture, &ellipse, pen, theme),
            // Beside a planet's ellipse, the Sun's trail as seen from it would only confuse.
            None if is_still
                && (picture.is_followed(body) || (follows_steady && own.is_none())) => {}
            None => trail(&mut strokes, picture, body, &past, pen),
        }
        strokes.extend(own.and_then(|orbit| plumb_line(picture, spot, &orbit.primary, pen)));
    }
    strokes
}

/// Brightest just behind the body, which shows which way it goes even in a still picture.
fn orbit(strokes: &mut Vec<Stroke>, picture: &Picture, ellipse: &Ellipse, pen: Pen, theme: &Theme) {
    if !(5.0..LARGEST).contains(&ellipse.size) {
        return;
    }
    let colour = pen.colour.faded((ellipse.size / 20.0).min(1.0));
    let (least, most) = if theme.is_light {
        (0.55, 1.0)
    } else {
        (0.24, 0.8)
    };
    let mut draw = |from: f64, to: f64, pen: Pen| {
        // Angles near zero keep their digits, which an orbit far larger than the screen needs.
        let turns = TAU * (from.midpoint(to) / TAU).round();
        let runs = ellipse.visible(from - turns, to - turns);
        strokes.extend(runs.into_iter().map(|points| Stroke { points, pen }));
    };
    let below = ellipse.below_plane(if is_from_the_side(picture) {
        SLANTED
    } else {
        STEEP
    });
    let [descends, ascends] = below.unwrap_or([TAU; 2]);
    if below.is_some() {
        draw(
            descends,
            ascends,
            Pen::new(colour.faded(least + 0.16), pen.width).dashed(4.0),
        );
    }
    let stretch = TAU / SHADES as f64;
    for shade in 0..SHADES {
        let age = if picture.world.warp() < 0.0 {
            shade
        } else {
            SHADES - 1 - shade
        };
        let fresh = 1.0 - age as f64 / SHADES as f64;
        let pen = Pen::new(
            colour.faded(least + (most - least) * fresh * fresh),
            1.1 * pen.width,
        );
        for [from, to] in [[ascends - TAU, descends], [ascends, descends + TAU]] {
            let (from, to) = (
                from.max(shade as f64 * stretch),
                to.min((shade + 1) as f64 * stretch),
            );
            if to > from {
                draw(from, to, pen);
            }
        }
    }
}

/// Where `body` has been in the `past` moments.
fn trail(strokes: &mut Vec<Stroke>, picture: &Picture, body: &Particle, past: &Past, pen: Pen) {
    let Some(now) = past.now else {
        return;
    };
    let earlier = (past.moments.iter()).map_while(|moment| Some(now.place(moment.of(body.id)?)));
    let pixels = [body.position]
        .into_iter()
        .chain(earlier)
        .map(|at| picture.view.project(at));
    let is_near = |pixel: &DVec3| picture.view.viewport.shows(pixel.truncate(), FAR_OUT);
    let points: Vec<DVec3> = pixels.take_while(is_near).collect();
    let length = past.reach / SHADES + 1;
    for start in (0..points.len().saturating_sub(1)).step_by(length) {
        let fresh = 1.0 - start as f64 / past.reach as f64;
        strokes.push(Stroke {
            points: points[start..points.len().min(start + length + 1)].into(),
            pen: Pen::new(pen.colour.faded(0.8 * fresh), (0.8 + fresh) * pen.width),
        });
    }
}

/// From a body straight up or down to the plane of its primary, where that tells its height.
fn plumb_line(picture: &Picture, spot: &Spot, primary: &Particle, pen: Pen) -> Option<Stroke> {
    let foot = (picture.view).project(spot.particle.position.with_z(primary.position.z));
    let shows = |pixel: DVec3| picture.view.viewport.shows(pixel.truncate(), 0.0);
    let is_clear = !spot.is_true_size && spot.at().distance(foot.truncate()) > spot.radius + 3.0;
    (is_from_the_side(picture) && is_clear && shows(foot) && shows(spot.centre)).then(|| Stroke {
        points: vec![spot.centre, foot],
        pen: Pen::new(pen.colour.faded(0.45), pen.width),
    })
}

fn is_from_the_side(picture: &Picture) -> bool {
    picture.view.rotation.z_axis.y > FROM_THE_SIDE
}
