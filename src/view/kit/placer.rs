//! Finds each label a place where it covers nothing. Who comes first is served first.

use super::area::Area;
use glam::DVec2;

/// A label keeps this many CSS pixels from the middle of an arrow, which clears its head.
const CLEAR_OF_ARROWS: f64 = 5.0;

/// What is taken of a picture.
#[derive(Clone, Debug)]
pub struct Placer {
    bounds: Area,
    taken: Vec<Area>,
    arrows: Vec<[DVec2; 2]>,
}

impl Placer {
    /// Right, left, above and below, and then the corners.
    pub const SIDES: [DVec2; 8] = [
        DVec2::X,
        DVec2::NEG_X,
        DVec2::NEG_Y,
        DVec2::Y,
        DVec2::new(0.7, -1.0),
        DVec2::new(-0.7, -1.0),
        DVec2::new(0.7, 1.0),
        DVec2::new(-0.7, 1.0),
    ];

    /// For labels that stay within `bounds`.
    pub fn new(bounds: Area) -> Self {
        Self {
            bounds,
            taken: Vec::new(),
            arrows: Vec::new(),
        }
    }

    /// [`SIDES`](Self::SIDES), beginning with those that lie most in this `direction`.
    pub fn sides_towards(direction: DVec2) -> [DVec2; 8] {
        let (mut sides, nearness) = (Self::SIDES, |side: DVec2| side.normalize().dot(direction));
        // By insertion, because the standard sort costs kilobytes of wasm.
        for next in 1..sides.len() {
            let is_ahead = |side: &DVec2| nearness(*side) >= nearness(sides[next]);
            let place = sides[..next].partition_point(is_ahead);
            sides[place..=next].rotate_right(1);
        }
        sides
    }

    /// Keeps labels off `area`.
    pub fn take(&mut self, area: Area) {
        self.taken.push(area);
    }

    /// Keeps labels off an arrow, unless they have nowhere else to go.
    pub fn avoid(&mut self, arrow: [DVec2; 2]) {
        self.arrows.push(arrow);
    }

    /// Whether any of `area` is taken.
    pub fn is_taken(&self, area: &Area) -> bool {
        self.taken.iter().any(|other| other.overlaps(area))
    }

    /// Takes the first free place for a label of `half` its size, around one of `middles`.
    pub fn place(&mut self, half: DVec2, middles: &[DVec2]) -> Option<Area> {
        let areas = middles.iter().map(|&middle| Area { middle, half });
        let mut free = areas.filter(|area| self.bounds.holds(area) && !self.is_taken(area));
        let is_clear =
            |area: &Area| !(self.arrows.iter()).any(|&arrow| area.is_near(arrow, CLEAR_OF_ARROWS));
        let first = free.next()?;
        let area = ([first].into_iter().chain(free).find(is_clear)).unwrap_or(first);
        self.take(area);
        Some(area)
    }

    /// Takes the first free one of the `sides` of a point, `gap` pixels away from it.
    pub fn place_beside(
        &mut self,
        half: DVec2,
        at: DVec2,
        gap: f64,
        sides: &[DVec2],
    ) -> Option<Area> {
        let middles: Vec<_> = sides.iter().map(|&side| at + side * (half + gap)).collect();
        self.place(half, &middles)
    }
}
