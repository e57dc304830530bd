//! What a drag would throw, and how that is shown.

use std::array::from_fn;
use std::f64::consts::TAU;

use glam::DVec2;

use super::model::{Addition, Form, Missile, SHARE, Story, USUAL_SHARE, visitor_radius};
use super::view::Camera;
use crate::physics::direction;
use crate::runtime::{Drag, Launch};
use crate::view::{Painter, Pen, Theme, arrow};

const SPEED_PER_LENGTH: f64 = 0.012;
/// The mass grows for this long while a drag is held.
const WEIGHING_MS: f64 = 2000.0;

/// What a drag would throw if it ended now. The speed goes by the camera's home scale, so that a
/// drag feels the same at any zoom. Digits that no hand can aim would only lengthen a link.
pub fn aimed(drag: &Drag, camera: &Camera, story: &Story) -> Addition {
    let (look, pixels) = (camera.look(), camera.untilted(drag.vector()));
    let velocity = pixels / camera.home_scale() * SPEED_PER_LENGTH;
    // Each further galaxy gets fewer stars, so that the steps stay quick.
    let share = (100.0 * USUAL_SHARE / f64::from(story.galaxies().count + 1)).floor() / 100.0;
    Addition {
        launch: Launch {
            position: camera.rounded(camera.to_world(drag.from)),
            velocity: (velocity * 1000.0).round() / 1000.0,
            mass: (mass(drag, look.throws) * 10.0).round() / 10.0,
        },
        form: Form::of(look.throws, look.spin, share.max(SHARE.min)),
        is_thrown: true,
    }
}

/// The spiral weighs 241.
fn mass(drag: &Drag, missile: Missile) -> f64 {
    let (least, most) = match missile {
        Missile::Body => (20.0, 120.0),
        Missile::BlackHole => (300.0, 900.0),
        Missile::Galaxy => (80.0, 240.0),
    };
    least + (most - least) * (drag.held_ms / WEIGHING_MS).min(1.0)
}

/// Shows the size and the velocity of a throw. The dark edge keeps them visible over a core.
pub fn preview(painter: &mut dyn Painter, drag: &Drag, camera: &Camera) {
    let missile = camera.look().throws;
    let mass = mass(drag, missile);
    let radius = match missile {
        Missile::Body => 1.8 * mass.sqrt(),
        Missile::BlackHole => 0.8 * mass.sqrt(),
        Missile::Galaxy => 10.0,
    };
    for pen in [
        Pen::new(Theme::DARK.ground.with_alpha(0.6), 4.0),
        Pen::new(Theme::DARK.accent, 1.5),
    ] {
        painter.ring(drag.from, radius, pen);
        if missile == Missile::Galaxy {
            outline_disc(painter, drag.from, visitor_radius(mass), camera, pen);
        }
        if drag.vector().length() > radius {
            painter.lines(&arrow(drag.from, drag.to, 10.0), pen);
        }
    }
}

/// Two arrows that chase each other around the rim of a disc, the way that it will turn.
fn outline_disc(painter: &mut dyn Painter, centre: DVec2, radius: f64, camera: &Camera, pen: Pen) {
    const POINTS: usize = 24;
    let tilted = DVec2::new(1.0, camera.lean().x);
    let axes = radius * camera.viewport.scale * tilted * camera.look().spin.mirror();
    for side in [-1.0, 1.0] {
        let arc: [_; POINTS] = from_fn(|point| {
            centre + side * axes * direction(0.45 * TAU * point as f64 / POINTS as f64)
        });
        painter.path(&arc, pen);
        painter.lines(&arrow(arc[POINTS - 2], arc[POINTS - 1], 10.0), pen);
    }
}
