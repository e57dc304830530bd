use super::plain::plain;
use crate::order::sort_by;
use glam::DVec3;

/// A body that passes this in any of its numbers is dropped, before arithmetic on it overflows.
const LARGEST_NUMBER: f64 = 1e70;
/// Two masses all but cancel if one is this many times their sum.
const LARGEST_SHARE: f64 = 1e3;

/// A body with an identity that outlasts its place in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Particle {
    /// Rises with the order of arrival.
    pub id: u32,
    /// Its centre.
    pub position: DVec3,
    /// Distance per unit of time.
    pub velocity: DVec3,
    /// It may be zero or negative.
    pub mass: f64,
    /// Zero for a point mass.
    pub radius: f64,
}

plain!(Particle {
    id,
    position,
    velocity,
    mass,
    radius
});

/// A body and its acceleration.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub particle: Particle,
    pub acceleration: DVec3,
}

impl Particle {
    /// Whether its numbers are safe to compute with.
    pub fn is_sound(&self) -> bool {
        let sizes = self.position.abs() + self.velocity.abs();
        self.radius >= 0.0 && sizes.element_sum() + self.mass.abs() + self.radius <= LARGEST_NUMBER
    }

    /// The same body, with its place and motion measured from `centre`.
    pub fn relative_to(self, centre: &Self) -> Self {
        Self {
            position: self.position - centre.position,
            velocity: self.velocity - centre.velocity,
            ..self
        }
    }

    /// Undoes [`relative_to`](Self::relative_to).
    pub fn placed_about(self, centre: &Self) -> Self {
        Self {
            position: centre.position + self.position,
            velocity: centre.velocity + self.velocity,
            ..self
        }
    }

    /// One point with all the mass of `bodies`; the first of them, if they have no such centre.
    pub fn centre_of_mass(bodies: &[Self]) -> Self {
        let mass: f64 = bodies.iter().map(|body| body.mass).sum();
        if mass <= 0.0 {
            return bodies.first().copied().unwrap_or_default();
        }
        let mean = |of: fn(&Self) -> DVec3| {
            let moments = bodies.iter().map(|body| of(body) * body.mass);
            moments.sum::<DVec3>() / mass
        };
        Self {
            position: mean(|body| body.position),
            velocity: mean(|body| body.velocity),
            mass,
            ..Self::default()
        }
    }

    /// What is left of itself when `part` is taken out, and that part, whose state is measured from
    /// what is left. Their centre of mass stays where it was.
    pub fn split(self, part: Self) -> [Self; 2] {
        let share = part.mass / self.mass;
        let rest = Self {
            position: self.position - part.position * share,
            velocity: self.velocity - part.velocity * share,
            mass: self.mass - part.mass,
            ..self
        };
        [rest, part.placed_about(&rest)]
    }

    /// Itself with `part` in it, which undoes [`split`](Self::split).
    pub fn joined(self, part: Self) -> Self {
        Self {
            id: self.id,
            radius: self.radius,
            ..Self::centre_of_mass(&[self, part])
        }
    }

    /// Whether it weighs more than `other`, or as much and is older.
    pub fn outweighs(&self, other: &Self) -> bool {
        (self.mass.abs(), other.id) > (other.mass.abs(), self.id)
    }

    /// Its part in the mass of itself and `other`, unless the two all but cancel.
    pub(super) fn mass_share(&self, other: &Self) -> Option<f64> {
        let share = self.mass / (self.mass + other.mass);
        (share.abs() < LARGEST_SHARE).then_some(share)
    }
}

/// The particle with this `id`, in a list that is in order of id.
#[inline]
pub fn find(particles: &[Particle], id: u32) -> Option<&Particle> {
    // Ids mostly follow each other without a gap.
    let guess = id.wrapping_sub(particles.first()?.id) as usize;
    if let Some(particle) = particles.get(guess).filter(|particle| particle.id == id) {
        return Some(particle);
    }
    let index = particles.binary_search_by_key(&id, |particle| particle.id);
    index.ok().map(|index| &particles[index])
}

/// Puts `particles` in order of id.
pub(super) fn sort(particles: &mut [Particle]) {
    sort_by(particles, |particle| particle.id.into());
}
