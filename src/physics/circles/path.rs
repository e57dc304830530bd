use glam::DVec2;
use wide::f64x2;

use super::arena::{Arena, Wall};
use super::inner_loop::lanes;
use super::thresholds::THRESHOLDS;
use crate::apparatus::Ramp;
use crate::first_contact;

/// Conservative advancement gains digits as Newton's method does, except on a graze.
const ADVANCEMENTS: usize = 24;

/// A circle's course since its last impact: a parabola, or a line while something carries it.
#[derive(Clone, Copy)]
pub struct Path {
    pub origin: DVec2,
    pub launch: DVec2,
    /// The time within the step at which it has that position and velocity.
    pub start: f64,
    /// Downward acceleration.
    pub fall: f64,
    pub radius: f64,
    /// Changes with the course, which voids the events that were predicted for it.
    pub version: u32,
    /// Its impacts in this step that closely followed another.
    pub rattles: u8,
    /// Whether the contact solver has it.
    pub in_contact: bool,
}

impl Path {
    #[inline]
    pub fn velocity(&self, time: f64) -> DVec2 {
        self.launch + DVec2::new(0.0, self.fall * (time - self.start))
    }

    #[inline]
    pub fn position(&self, time: f64) -> DVec2 {
        let elapsed = time - self.start;
        self.origin + (self.launch + DVec2::new(0.0, 0.5 * self.fall * elapsed)) * elapsed
    }

    /// Its position and velocity at `time`, in SIMD lanes.
    #[inline(always)]
    pub fn state(&self, time: f64) -> [f64x2; 2] {
        let elapsed = f64x2::splat(time - self.start);
        let (launch, gained) = (
            lanes(self.launch),
            f64x2::from_array([0.0, self.fall]) * elapsed,
        );
        [
            lanes(self.origin) + (launch + gained * 0.5) * elapsed,
            launch + gained,
        ]
    }

    /// Takes another course from `now` on. Returns the energy per unit of mass that went to what
    /// carried it on the last: it gave up height without gaining speed.
    #[inline]
    pub fn redirect(&mut self, now: f64, state: (DVec2, DVec2), fall: f64, gravity: f64) -> f64 {
        let carried = (gravity - self.fall) * self.launch.y * (now - self.start);
        (self.origin, self.launch) = state;
        (self.start, self.fall) = (now, fall);
        self.version += 1;
        carried
    }

    /// The corners of a rectangle that holds the circle from `start` to `end`.
    #[inline]
    pub fn bounds(&self, start: f64, end: f64) -> [DVec2; 2] {
        let (from, to) = (self.position(start), self.position(end));
        let arch = DVec2::new(0.0, 0.125 * self.fall * (end - start) * (end - start));
        [
            from.min(to) - arch - self.radius,
            from.max(to) + self.radius,
        ]
    }

    /// When after `now` it reaches `wall`, or infinity.
    pub fn reaches(&self, wall: Wall, now: f64, arena: &Arena) -> f64 {
        let normal = wall.normal();
        let stop = wall.corner(arena) - normal * self.radius;
        let distance = (stop - self.position(now)).dot(normal);
        now + time_to_cover(
            distance,
            self.velocity(now).dot(normal),
            self.fall * normal.y,
        )
    }

    /// When between `time` and `end` it reaches `ramp`, and how fast it then closes in. This is found
    /// as in [`advance_to`](Self::advance_to).
    pub fn reaches_ramp(&self, ramp: &Ramp, mut time: f64, end: f64) -> Option<(f64, f64)> {
        for _ in 0..ADVANCEMENTS {
            let (away, distance) = ramp.towards(self.position(time));
            let approach = -self.velocity(time).dot(away);
            let wait = time_to_cover(distance - self.radius, approach, -self.fall * away.y);
            time += wait;
            if time >= end {
                break;
            } else if wait * approach.abs() <= THRESHOLDS.touching * self.radius {
                return Some((time, approach));
            }
        }
        None
    }

    /// A quick test that is only false if the two stay apart from `start` to `end`.
    #[inline]
    pub fn may_meet(&self, other: &Path, start: f64, end: f64) -> bool {
        let offset = other.position(start) - self.position(start);
        let closing = offset.dot(self.velocity(start) - other.velocity(start)) * (end - start);
        let sag = 0.5 * (other.fall - self.fall).abs() * (end - start) * (end - start);
        let reach = self.radius + other.radius + sag;
        offset.length_squared() - (closing + closing.abs()) <= reach * reach
    }

    /// The time of impact with `other`, if they close in and touch between `start` and `end`.
    #[inline]
    pub fn meets(&self, other: &Path, start: f64, end: f64) -> Option<f64> {
        let offset = other.position(start) - self.position(start);
        let motion = (other.velocity(start) - self.velocity(start)) * (end - start);
        let reach = self.radius + other.radius;
        if !self.may_meet(other, start, end) {
            None
        } else if self.fall != other.fall {
            self.advance_to(other, start, end)
        } else if offset.dot(motion) < 0.0 {
            // Circles that fall alike move straight as seen from each other.
            first_contact(offset, motion, reach).map(|share| start + share * (end - start))
        } else {
            None
        }
    }

    /// Conservative advancement: two circles cannot touch before the gap along their present normal
    /// has closed, so it is safe to skip to that moment and look again.
    fn advance_to(&self, other: &Path, mut time: f64, end: f64) -> Option<f64> {
        let reach = self.radius + other.radius;
        for _ in 0..ADVANCEMENTS {
            let offset = other.position(time) - self.position(time);
            let distance = offset.length();
            let normal = offset / distance;
            let approach = (self.velocity(time) - other.velocity(time)).dot(normal);
            let wait = time_to_cover(
                distance - reach,
                approach,
                (self.fall - other.fall) * normal.y,
            );
            time += wait;
            if time >= end {
                return None;
            }
            if wait * approach.abs() <= THRESHOLDS.rounding * reach {
                return Some(time);
            }
        }
        Some(time)
    }
}

/// The time to cover `distance`, or infinity.
fn time_to_cover(distance: f64, speed: f64, acceleration: f64) -> f64 {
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
