/// Where the energy in the box came from, and where it went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Books {
    /// What the scene started with.
    pub initial: f64,
    /// What the user and the pushes have put in since, less what they took out.
    pub added: f64,
    /// What collisions, friction and drag have taken. It never falls.
    pub lost: f64,
}

impl Books {
    /// Those of a scene that starts with the energy `initial`.
    pub fn opening(initial: f64) -> Self {
        Self {
            initial,
            ..Self::default()
        }
    }

    /// Whether they tell the same story. Released saves summed the initial energy in another order.
    pub(super) fn agree_with(&self, other: &Self) -> bool {
        (self.added, self.lost) == (other.added, other.lost)
            && (self.initial - other.initial).abs() <= 1e-12 * self.initial.abs()
    }
}
