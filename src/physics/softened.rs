use glam::DVec2;

/// Newton's law with `softening` added to the squared distance, so that it stays finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoftenedGravity {
    /// The gravitational constant.
    pub g: f64,
    /// Added to d².
    pub softening: f64,
}

impl SoftenedGravity {
    /// The acceleration towards a unit mass at `offset`.
    #[inline]
    pub fn pull(&self, offset: DVec2) -> DVec2 {
        let distance_squared = offset.length_squared() + self.softening;
        offset * (self.g / (distance_squared * distance_squared.sqrt()))
    }

    /// The potential of a unit mass at `offset`.
    #[inline]
    pub fn potential(&self, offset: DVec2) -> f64 {
        -self.g / (offset.length_squared() + self.softening).sqrt()
    }
}
