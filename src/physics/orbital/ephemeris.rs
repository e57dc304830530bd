//! A table of where a body is at many times, and what follows from it.

use super::geometry::conic::Conic;
use super::particle::Particle;
use glam::DVec3;
use std::rc::Rc;

/// A body's state at one time, measured from the centre of its table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Row {
    pub time: f64,
    pub position: DVec3,
    pub velocity: DVec3,
}

/// A body's states at rising times. Copies share the rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Ephemeris {
    /// The id of the body that the rows are measured from; without one, it is the origin.
    pub centre: Option<u32>,
    /// There is one at least.
    pub rows: Rc<[Row]>,
}

/// A body that a [`System`](super::System) takes through every row of its ephemeris.
#[derive(Clone, Debug, PartialEq)]
pub struct Follower {
    /// Its id, mass and radius, with which it returns if it has struck something between two rows.
    pub body: Particle,
    /// Its table.
    pub ephemeris: Ephemeris,
}

impl Row {
    /// `body` in this state.
    pub fn of(&self, body: Particle) -> Particle {
        Particle {
            position: self.position,
            velocity: self.velocity,
            ..body
        }
    }

    /// The two-body orbit through it, about a centre whose GM is `mu`.
    pub fn conic(&self, mu: f64) -> Conic {
        Conic {
            offset: self.position,
            velocity: self.velocity,
            mu,
        }
    }

    /// Where that orbit has the body at `time`.
    pub fn place_at(&self, time: f64, mu: f64) -> DVec3 {
        self.conic(mu).after(time - self.time).offset
    }
}

impl Ephemeris {
    /// The times of its first row and its last.
    pub fn span(&self) -> [f64; 2] {
        [self.rows[0].time, self.rows[self.rows.len() - 1].time]
    }

    /// Whether `time` lies within those.
    pub fn covers(&self, time: f64) -> bool {
        let [first, last] = self.span();
        (first..=last).contains(&time)
    }

    /// The row that is nearest to `time`.
    pub fn nearest(&self, time: f64) -> &Row {
        let later = (self.rows.partition_point(|row| row.time < time)).min(self.rows.len() - 1);
        let [before, after] = [later.saturating_sub(1), later].map(|index| &self.rows[index]);
        match time - before.time < after.time - time {
            true => before,
            false => after,
        }
    }

    /// The time of the first row that comes after `time`, in the `direction` of time.
    pub(super) fn next_time(&self, time: f64, direction: f64) -> Option<f64> {
        let index = match direction > 0.0 {
            true => self.rows.partition_point(|row| row.time <= time),
            false => (self.rows.partition_point(|row| row.time < time)).checked_sub(1)?,
        };
        Some(self.rows.get(index)?.time)
    }
}
