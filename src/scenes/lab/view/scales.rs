//! The scales of arrows and hues, chosen to suit a scene.

use crate::physics::clamp;
use crate::scenes::lab::model::World;
use crate::view::kit::Round;

/// In the playground, an arrow is this many frames of travel, and the hue is hottest at this speed.
const ARROW_FRAMES: f64 = 10.0;
const HOTTEST_PIXELS: f64 = 15.0;
/// In SI, the arrow of the fastest ball spans at most this share of the box's long side.
const LONGEST_ARROW: f64 = 0.22;

/// How motion is drawn. It is chosen for a start, and holds while that runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scales {
    /// An arrow shows where its ball would be after this time.
    pub arrow_time: f64,
    /// The speed at which the hue has gone all the way from blue to orange-red.
    pub hottest: f64,
    /// The summed size of the momenta that the diagram of them has room for.
    pub momentum: f64,
    /// The largest push, which gets the longest arrow.
    pub push: f64,
}

impl Scales {
    /// Those that leave room for all that can happen in `world`.
    pub fn for_world(world: &World) -> Self {
        let (bodies, gravity) = (world.bodies(), world.area().arena().gravity);
        let (mut fastest, mut momentum) = (0.0_f64, 0.0);
        let (mut push, stored) = (0.0_f64, world.laws().explosion + world.reading().spring);
        for (index, body) in bodies.iter().enumerate() {
            let own = world.apparatus().load(index).push.length();
            push = push.max(own);
            let falling = 2.0 * gravity * clamp(body.position.y, 0.0, world.size().y);
            let speed = (body.velocity.length_squared()
                + falling
                + 2.0 * (stored + own * world.size().x) / body.mass)
                .sqrt();
            fastest = fastest.max(speed);
            momentum += body.momentum().length();
        }
        let push = if push > 0.0 { push } else { 1.0 };
        if !world.units().is_si {
            return Self {
                arrow_time: ARROW_FRAMES,
                hottest: HOTTEST_PIXELS,
                momentum,
                push,
            };
        }
        let side = world.size().max_element();
        // A scene at rest is given room for speeds that cross it in a few seconds.
        let hottest = if fastest > 1e-9 * side {
            fastest
        } else {
            0.3 * side
        };
        let arrow_time = 1.0 / Round::at_least(hottest / (LONGEST_ARROW * side)).size();
        Self {
            arrow_time,
            hottest,
            momentum,
            push,
        }
    }
}
