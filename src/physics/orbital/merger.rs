use super::particle::Particle;
use super::plain::plain;

/// Two bodies became one. It holds all that is needed to part them again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Merger {
    /// When they touched.
    pub time: f64,
    /// The body whose id lives on, just before.
    pub survivor: Particle,
    /// The body that is gone, just before.
    pub absorbed: Particle,
    /// The two as one.
    pub merged: Particle,
}

plain!(Merger {
    time,
    survivor,
    absorbed,
    merged
});

impl Merger {
    /// Joins two bodies, keeping mass, momentum, centre of mass and volume.
    pub(super) fn of(a: Particle, b: Particle, time: f64) -> Self {
        debug_assert_ne!(a.id, b.id, "a body merges with itself");
        let (survivor, absorbed) = if a.outweighs(&b) { (a, b) } else { (b, a) };
        // Masses that cancel have no centre of mass; the survivor then keeps its course.
        let share = absorbed.mass_share(&survivor).unwrap_or(0.0);
        let relative = absorbed.relative_to(&survivor);
        let volume = |body: Particle| body.radius * body.radius * body.radius;
        let merged = Particle {
            id: survivor.id,
            position: survivor.position + relative.position * share,
            velocity: survivor.velocity + relative.velocity * share,
            mass: survivor.mass + absorbed.mass,
            radius: libm::cbrt(volume(survivor) + volume(absorbed)),
        };
        Self {
            time,
            survivor,
            absorbed,
            merged,
        }
    }

    /// A light body strikes `host`, which does not notice.
    pub(super) fn impact(host: Particle, light: Particle, time: f64) -> Self {
        Self {
            time,
            survivor: host,
            absorbed: light,
            merged: host,
        }
    }

    /// Whether the survivor went on as if nothing had happened.
    pub fn is_impact(&self) -> bool {
        self.merged == self.survivor
    }

    /// The survivor and the absorbed body again, given the merged one as it is now.
    pub(super) fn undo(&self, merged: &Particle) -> [Particle; 2] {
        let [mut survivor, absorbed] = [self.survivor, self.absorbed]
            .map(|part| part.relative_to(&self.merged).placed_about(merged));
        survivor.mass += merged.mass - self.merged.mass;
        [survivor, absorbed]
    }

    pub(super) fn is_sound(&self) -> bool {
        let bodies = [self.survivor, self.absorbed, self.merged];
        self.time.is_finite() && bodies.iter().all(Particle::is_sound)
    }
}
