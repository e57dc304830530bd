//! What a drag points at.

use glam::DVec2;

use super::snap::{snapped_point, snapped_vector, snapped_velocity};
use crate::physics::Body;
use crate::physics::mechanics::End;
use crate::runtime::Drag;
use crate::scenes::lab::model::{Action, Figures};
use crate::scenes::lab::view::{Grip, Mode, Picture};

/// How far from its middle a handle or a small ball can be taken, in CSS pixels.
pub const REACH: f64 = 18.0;
/// In pixels: the launch speed for each pixel that the band is pulled back.
const FLING_SCALE: f64 = 0.15;

/// The ball that `drag` adds.
pub fn aimed_ball(picture: &Picture, drag: &Drag) -> Body {
    let (viewport, area) = (picture.viewport, picture.world.area());
    let (mut pixel, mut velocity) = (drag.to, DVec2::ZERO);
    if picture.display.mode == Mode::Fling {
        let scale = match area.units.is_si {
            true => 1.0 / picture.scales().arrow_time,
            false => FLING_SCALE,
        };
        let wanted = viewport.vector_to_world(drag.from - drag.to) * scale;
        velocity = snapped_velocity(picture, wanted).clamp_length_max(area.hand_speed());
        pixel = drag.from;
    }
    Body {
        position: snapped_point(picture, viewport.to_world(pixel)),
        velocity,
        mass: picture.display.mass(area.units),
        radius: picture.display.size,
    }
}

/// What dragging `grip` to `pixel` does, unless a script has taken that away from under the hand.
pub fn adjustment(picture: &Picture, grip: Grip, pixel: DVec2) -> Option<Action> {
    let (world, viewport, mut parts) = (picture.world, picture.viewport, picture.world.parts());
    let point = snapped_point(picture, world.area().nearest(viewport.to_world(pixel)));
    match grip {
        Grip::Velocity(id) => {
            let velocity = aimed_velocity(picture, id, world.balls().get(id)?, pixel);
            return Some(Action::Drag(id, Figures::default().moving(velocity)));
        }
        Grip::Push(id) => {
            let (body, pixels) = (world.balls().get(id)?, picture.push_pixels());
            let way = pixel - viewport.to_screen(body.position);
            let way = way.move_towards(DVec2::ZERO, body.radius * viewport.scale);
            let push = snapped_vector(
                picture,
                way * pixels / (pixels.x * pixels.x),
                1.0 / pixels.x,
            );
            return Some(Action::Drag(id, Figures::default().pushed(push)));
        }
        Grip::RampEnd(place, end) => {
            let ends = &mut parts.ramps.get_mut(place)?.0;
            ends[end] = point;
            (ends[0].distance(ends[1]) * viewport.scale > REACH).then_some(())?;
        }
        Grip::Anchor(place) => parts.links.get_mut(place)?.to = End::Point(point),
    }
    Some(Action::Shift(parts))
}

/// The velocity that gives ball `id`, which is `body`, an arrow that ends at the pixel `tip`.
fn aimed_velocity(picture: &Picture, id: u32, body: &Body, tip: DVec2) -> DVec2 {
    let tail = picture.arrow_of(id, body)[0];
    let wanted = picture.viewport.vector_to_world(tip - tail) / picture.scales().arrow_time;
    let limit = DVec2::splat(picture.world.units().velocity.max);
    snapped_velocity(picture, wanted).clamp(-limit, limit)
}

/// The ends of the ruler.
pub fn ruler_ends(picture: &Picture) -> [DVec2; 2] {
    let usual = |share: f64| snapped_point(picture, picture.world.size() * DVec2::new(share, 0.2));
    (picture.view.ruler_ends).unwrap_or_else(|| [0.25, 0.5].map(usual))
}

/// The ruler takes the centre of a ball or a strobe dot that is near `pixel`, or else round numbers.
pub fn ruler_point(picture: &Picture, pixel: DVec2) -> DVec2 {
    let (balls, point) = (picture.world.balls(), picture.viewport.to_world(pixel));
    let ball = balls.at(point, 0.0).and_then(|id| balls.get(id));
    let dots = picture.named().flat_map(|(id, _)| picture.strobe_dots(id));
    let nearest = dots
        .chain(ball.map(|body| body.position))
        .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
    let is_near = |mark: &DVec2| {
        picture.display.snap && mark.distance(point) * picture.viewport.scale < 0.5 * REACH
    };
    (nearest.filter(is_near)).unwrap_or_else(|| snapped_point(picture, point))
}
