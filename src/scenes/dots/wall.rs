//! Obstacles.

use crate::physics::first_contact;
use glam::DVec2;

/// An upright rectangle that stops the dot. Gravity passes through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    /// The top left corner.
    pub min: DVec2,
    /// The bottom right corner.
    pub max: DVec2,
}

impl Wall {
    /// The wall whose top left corner is at `x`, `y`.
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self {
            min: DVec2::new(x, y),
            max: DVec2::new(x + width, y + height),
        }
    }

    /// When a circle that travels `motion` from `start` first touches the wall, as a fraction of
    /// that travel.
    #[inline]
    pub fn first_contact(&self, start: DVec2, motion: DVec2, radius: f64) -> Option<f64> {
        let margin = motion.abs() + radius;
        let far = start.cmplt(self.min - margin) | start.cmpgt(self.max + margin);
        if far.any() {
            return None;
        }
        // The circle's centre meets the wall grown by the radius: two boxes and four round corners.
        let boxes = [DVec2::X * radius, DVec2::Y * radius]
            .map(|grow| enters_box(self.min - grow - start, self.max + grow - start, motion));
        let corners = self
            .corners()
            .map(|corner| first_contact(start - corner, motion, radius));
        boxes.into_iter().chain(corners).flatten().reduce(f64::min)
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [DVec2; 4] {
        let (min, max) = (self.min, self.max);
        [min, min.with_x(max.x), max, max.with_x(min.x)]
    }
}

/// When a point that travels `motion` from the origin is first inside the box.
fn enters_box(min: DVec2, max: DVec2, motion: DVec2) -> Option<f64> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        if motion[axis] != 0.0 {
            let (a, b) = (min[axis] / motion[axis], max[axis] / motion[axis]);
            enter = enter.max(a.min(b));
            leave = leave.min(a.max(b));
        } else if min[axis] >= 0.0 || max[axis] <= 0.0 {
            return None;
        }
    }
    (enter < leave).then_some(enter)
}
