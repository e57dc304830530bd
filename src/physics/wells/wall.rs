//! Obstacles.

use crate::first_contact;
use glam::DVec2;

/// An upright rectangle that stops the dot. Gravity passes through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    /// The top left corner.
    pub min: DVec2,
    /// Its width and height.
    pub size: DVec2,
}

impl Wall {
    /// The wall whose top left corner is at `x`, `y`.
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self {
            min: DVec2::new(x, y),
            size: DVec2::new(width, height),
        }
    }

    /// The bottom right corner.
    #[inline]
    pub fn max(&self) -> DVec2 {
        self.min + self.size
    }

    /// How far `point` lies outside it along each axis; negative between its sides.
    #[inline]
    pub fn gap(&self, point: DVec2) -> DVec2 {
        (self.min - point).max(point - self.max())
    }

    /// How far `point` is from it; zero inside.
    pub fn distance(&self, point: DVec2) -> f64 {
        self.gap(point).max(DVec2::ZERO).length()
    }

    /// When a circle that travels `motion` from `start` first touches the wall, as a fraction of
    /// that travel.
    #[inline]
    pub fn first_contact(&self, start: DVec2, motion: DVec2, radius: f64) -> Option<f64> {
        if self.gap(start).cmpgt(motion.abs() + radius).any() {
            return None;
        }
        // The circle's centre meets the wall grown by the radius: two boxes and four round corners.
        let boxes = [DVec2::X, DVec2::Y].map(|axis| self.entry(start, motion, axis * radius));
        let corners = self
            .corners()
            .map(|corner| first_contact(start - corner, motion, radius));
        boxes.into_iter().chain(corners).flatten().reduce(f64::min)
    }

    /// When a point that travels `motion` from `start` is first inside the wall grown by `margin`,
    /// by the slab method.
    #[inline]
    pub fn entry(&self, start: DVec2, motion: DVec2, margin: DVec2) -> Option<f64> {
        let (min, max) = (self.min - margin - start, self.max() + margin - start);
        let (mut enter, mut leave) = (0.0, 1.0);
        for (min, max, motion) in [(min.x, max.x, motion.x), (min.y, max.y, motion.y)] {
            if motion != 0.0 {
                let (near, far) = if motion > 0.0 { (min, max) } else { (max, min) };
                enter = f64::max(enter, near / motion);
                leave = f64::min(leave, far / motion);
            } else if min >= 0.0 || max <= 0.0 {
                return None;
            }
        }
        (enter < leave).then_some(enter)
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [DVec2; 4] {
        let (min, max) = (self.min, self.max());
        [min, min.with_x(max.x), max, max.with_x(min.x)]
    }
}
