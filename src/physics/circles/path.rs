use glam::DVec2;

use crate::physics::{Body, first_contact};

/// A circle's course through one frame, from time 0 to 1: a parabola, or a line while supported.
#[derive(Clone, Copy)]
pub struct Path {
    /// Where the course, traced back, is at time 0.
    origin: DVec2,
    /// Likewise for the velocity.
    launch: DVec2,
    /// Downward acceleration.
    pub fall: f64,
    pub radius: f64,
    /// The fastest approach that it takes without bouncing.
    pub tolerance: f64,
    /// How often it was redirected this frame.
    pub impacts: u32,
}

impl Path {
    pub fn new(body: &Body, fall: f64, tolerance: f64) -> Self {
        Self {
            origin: body.position,
            launch: body.velocity,
            fall,
            radius: body.radius,
            tolerance,
            impacts: 0,
        }
    }

    #[inline]
    pub fn velocity(&self, time: f64) -> DVec2 {
        self.launch + DVec2::new(0.0, self.fall * time)
    }

    /// Velocity before position: with half of the gain in speed applied first, free fall is exact.
    #[inline]
    pub fn position(&self, time: f64) -> DVec2 {
        self.origin + self.velocity(0.5 * time) * time
    }

    /// Whether it is supported, and too slow to bounce off another that is.
    pub fn is_calm(&self) -> bool {
        self.fall == 0.0 && 4.0 * self.launch.length_squared() < self.tolerance * self.tolerance
    }

    /// Makes this the course that has `position` and `velocity` at `time`.
    pub fn redirect(&mut self, time: f64, position: DVec2, velocity: DVec2, fall: f64) {
        self.fall = fall;
        self.launch = velocity - DVec2::new(0.0, fall * time);
        self.origin = position - self.velocity(0.5 * time) * time;
        self.impacts += 1;
    }

    /// The corners of a rectangle that holds the circle from `start` to `end`.
    pub fn bounds(&self, start: f64, end: f64) -> (DVec2, DVec2) {
        let (from, to) = (self.position(start), self.position(end));
        let arch = DVec2::new(0.0, 0.125 * self.fall);
        let (min, max) = (from.min(to) - arch, from.max(to));
        (min - self.radius, max + self.radius)
    }

    /// When after `now` it first reaches a wall of a box of `size`, and on which axis.
    pub fn next_wall(&self, now: f64, size: DVec2) -> (f64, usize) {
        let (position, velocity) = (self.position(now), self.velocity(now));
        let (near, far) = (position - self.radius, size - self.radius - position);
        let side = if velocity.x < 0.0 { near.x } else { far.x };
        let sideways = time_to_cover(side, velocity.x.abs(), 0.0);
        let floor = time_to_cover(far.y, velocity.y, self.fall);
        let upright = floor.min(time_to_cover(near.y, -velocity.y, -self.fall));
        if sideways < upright {
            (now + sideways, 0)
        } else {
            (now + upright, 1)
        }
    }

    /// When it touches `other` between `start` and `end`, with the line from its centre to the
    /// other's and its relative velocity then. Circles that fall alike move straight as seen from
    /// each other, so this is exact; if only one falls, it is within an eighth of `fall`.
    #[inline]
    pub fn meets(&self, other: &Path, start: f64, end: f64) -> Option<(f64, DVec2, DVec2)> {
        let offset = other.position(start) - self.position(start);
        let middle = 0.5 * (start + end);
        let motion = (other.velocity(middle) - self.velocity(middle)) * (end - start);
        let reach = self.radius + other.radius;
        // Most neighbours are out of range. One test for that is easier to predict than several.
        if offset.length_squared() + 2.0 * offset.dot(motion) > reach * reach {
            return None;
        }
        let fraction = first_contact(offset, motion, reach)?;
        let time = start + fraction * (end - start);
        let line = other.position(time) - self.position(time);
        Some((time, line, self.velocity(time) - other.velocity(time)))
    }
}

/// The time to cover `distance`, or infinity if that takes more than a frame.
fn time_to_cover(distance: f64, speed: f64, acceleration: f64) -> f64 {
    if distance > speed.abs() + acceleration.abs() {
        return f64::INFINITY;
    }
    let distance = distance.max(0.0);
    let arrival = (speed * speed + 2.0 * acceleration * distance).sqrt();
    if speed > 0.0 && arrival >= 0.0 {
        2.0 * distance / (speed + arrival)
    } else if acceleration > 0.0 {
        (arrival - speed) / acceleration
    } else {
        f64::INFINITY
    }
}
