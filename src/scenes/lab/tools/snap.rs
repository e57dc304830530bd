//! Keeps what is dragged to round numbers, and lines balls up.

use glam::DVec2;

use crate::physics::Body;
use crate::scenes::lab::model::{angle_of, way_of};
use crate::scenes::lab::view::Picture;
use crate::view::kit::Round;

/// Round numbers are at least this many CSS pixels apart, so that a hand can hit each.
const STEP_PIXELS: f64 = 6.0;
/// A ball is drawn into line with another, or against it, from this many CSS pixels.
const PULL_PIXELS: f64 = 7.0;
/// More balls than this are a crowd, in which there is nothing to line up with.
const MAX_NEIGHBOURS: usize = 100;

fn rounded(picture: &Picture, vector: DVec2, per_pixel: f64) -> DVec2 {
    let round = Round::at_least(STEP_PIXELS * per_pixel);
    if picture.display.snap {
        vector.map(|part| round.nearest(part))
    } else {
        vector
    }
}

pub fn snapped_point(picture: &Picture, point: DVec2) -> DVec2 {
    rounded(picture, point, 1.0 / picture.viewport.scale)
}

/// A velocity or a push gets a round size and angle, where those are what the user types.
pub fn snapped_vector(picture: &Picture, vector: DVec2, per_pixel: f64) -> DVec2 {
    match picture.display.polar && picture.display.snap {
        true => {
            rounded_way(vector, per_pixel)
                * Round::at_least(STEP_PIXELS * per_pixel).nearest(vector.length())
        }
        false => rounded(picture, vector, per_pixel),
    }
}

/// The direction of `vector`, at a round number of degrees.
fn rounded_way(vector: DVec2, per_pixel: f64) -> DVec2 {
    let step = (STEP_PIXELS * per_pixel / vector.length()).to_degrees();
    way_of(Round::at_least(step.clamp(1.0, 5.0)).nearest(angle_of(vector)))
}

pub fn snapped_velocity(picture: &Picture, velocity: DVec2) -> DVec2 {
    snapped_vector(
        picture,
        velocity,
        1.0 / (picture.viewport.scale * picture.scales().arrow_time),
    )
}

/// Where the ball with `id` goes when it is dragged to `wanted`: level with a ball that is
/// nearly so, against one or a ramp that it nearly touches, at the end of a rope that is nearly taut,
/// and otherwise on round numbers.
pub fn snapped_place(picture: &Picture, id: u32, body: Body, wanted: DVec2) -> DVec2 {
    let world = picture.world;
    let allowed = |position| world.area().admitted(Body { position, ..body }).position;
    let (wanted, mut place) = (allowed(wanted), allowed(snapped_point(picture, wanted)));
    if !picture.display.snap || world.balls().ids().len() > MAX_NEIGHBOURS {
        return place;
    }
    let pull = PULL_PIXELS / picture.viewport.scale;
    for rope in world
        .apparatus()
        .links
        .iter()
        .filter(|link| link.stiffness.is_none())
    {
        let ([_, far], index) = (
            rope.ends(world.bodies(), world.laws().track),
            rope.body as usize,
        );
        if world.balls().ids()[index] == id && wanted.distance(far) > rope.length - 2.0 * pull {
            return allowed(
                far + rounded_way(wanted - far, 1.0 / picture.viewport.scale) * rope.length,
            );
        }
    }
    for ramp in picture.ramps() {
        let (away, distance) = ramp.towards(wanted);
        if distance < body.radius + pull && (0.0..=1.0).contains(&ramp.share(place)) {
            let away = if distance < body.radius {
                ramp.upwards()
            } else {
                away
            };
            return allowed(ramp.nearest(place) + away * body.radius);
        }
    }
    let others = || {
        world
            .bodies()
            .iter()
            .zip(world.balls().ids())
            .filter(|entry| *entry.1 != id)
            .map(|entry| entry.0)
    };
    for other in others() {
        let is_level = (other.position - wanted)
            .abs()
            .cmplt(DVec2::splat(0.5 * pull));
        place = DVec2::select(is_level, other.position, place);
    }
    let gap =
        |other: &Body, place: DVec2| other.position.distance(place) - other.radius - body.radius;
    let nearest = others().min_by(|a, b| gap(a, wanted).total_cmp(&gap(b, wanted)));
    if let Some(other) =
        nearest.filter(|other| gap(other, wanted) < pull || gap(other, place) < 0.0)
    {
        let way = (place - other.position).try_normalize().unwrap_or(DVec2::X);
        // Behind the last of a row, if the row is in the way.
        place = other.position + way * (other.radius + body.radius);
        for _ in 0..MAX_NEIGHBOURS {
            let Some(next) = others().find(|next| gap(next, place) < -1e-9 * body.radius) else {
                break;
            };
            place = next.position + way * (next.radius + body.radius);
        }
    }
    allowed(place)
}
