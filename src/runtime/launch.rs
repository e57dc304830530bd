use super::{Events, Limits, Result};
use crate::physics::Body;
use glam::DVec2;

/// A body that a drag or a script is about to add, in the units of its scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    /// Where it starts.
    pub position: DVec2,
    /// How it moves.
    pub velocity: DVec2,
    /// Its mass.
    pub mass: f64,
}

impl Launch {
    /// That of `body`.
    pub fn of(body: &Body) -> Self {
        Self {
            position: body.position,
            velocity: body.velocity,
            mass: body.mass,
        }
    }

    fn fields(&self) -> [(&'static str, f64); 5] {
        let (DVec2 { x, y }, DVec2 { x: vx, y: vy }) = (self.position, self.velocity);
        [
            ("x", x),
            ("y", y),
            ("vx", vx),
            ("vy", vy),
            ("mass", self.mass),
        ]
    }

    /// Refuses, by name, the first number that is outside its limits.
    pub fn check(&self, place: Limits, speed: Limits, mass: Limits) -> Result<()> {
        let limits = [place, place, speed, speed, mass];
        for ((name, value), limits) in self.fields().into_iter().zip(limits) {
            limits.check(name, value)?;
        }
        Ok(())
    }

    /// Queues the `aim` event, by which a screen reader follows the keys.
    pub fn report_aim(&self, events: &mut Events) {
        events.push("aim", &self.fields());
    }

    /// Queues the `launch` event of the body that got `id`.
    pub fn report(&self, events: &mut Events, id: u32) {
        let [x, y, vx, vy, mass] = self.fields();
        events.push("launch", &[("id", id.into()), x, y, vx, vy, mass]);
    }
}
