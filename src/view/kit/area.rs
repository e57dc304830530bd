use glam::DVec2;

/// An upright rectangle on screen, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// Its middle.
    pub middle: DVec2,
    /// Half its width and height.
    pub half: DVec2,
}

impl Area {
    /// From its top left corner to its bottom right. It is at least a pixel each way.
    pub fn between(min: DVec2, max: DVec2) -> Self {
        Self {
            middle: min.midpoint(max),
            half: (0.5 * (max - min)).max(DVec2::splat(0.5)),
        }
    }

    /// The square that holds a circle.
    pub fn around(middle: DVec2, radius: f64) -> Self {
        let half = DVec2::splat(radius);
        Self { middle, half }
    }

    /// Its top left corner.
    pub fn min(&self) -> DVec2 {
        self.middle - self.half
    }

    /// Its bottom right corner.
    pub fn max(&self) -> DVec2 {
        self.middle + self.half
    }

    /// Its width and height.
    pub fn size(&self) -> DVec2 {
        2.0 * self.half
    }

    /// Whether they share more than an edge.
    pub fn overlaps(&self, other: &Self) -> bool {
        let gap = (self.middle - other.middle).abs() - (self.half + other.half);
        gap.max_element() < -ROUNDING
    }

    /// Whether all of `other` lies in it.
    pub fn holds(&self, other: &Self) -> bool {
        let beyond = (self.middle - other.middle).abs() + other.half - self.half;
        beyond.max_element() <= ROUNDING
    }

    /// Whether a straight line comes within `reach` of it.
    pub fn is_near(&self, [from, to]: [DVec2; 2], reach: f64) -> bool {
        let bounds = Self {
            middle: from.midpoint(to),
            half: 0.5 * (to - from).abs() + reach,
        };
        let across = (to - from).perp();
        self.overlaps(&bounds)
            && across.dot(self.middle - from).abs() <= across.abs().dot(self.half + reach)
    }
}

/// Areas that were laid edge to edge may overlap by this many pixels.
const ROUNDING: f64 = 1e-6;
