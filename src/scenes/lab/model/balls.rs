use std::f64::consts::PI;

use glam::DVec2;

use super::play_area::PlayArea;
use crate::physics::Body;
use crate::physics::circles::{Circles, Memory};
use crate::runtime::{Error, Result};

/// The most balls that any box holds.
pub const MAX_BALLS: usize = 20_000;
const MAX_ID: u32 = 4_000_000_000;

/// The share of the box that balls may cover. Poured circles jam at about 0.82.
const FULL: f64 = 0.72;
/// The largest radius, as a share of the short side, at which two balls still fit.
const LARGEST: f64 = 0.29;
/// The share of a track between walls that balls may cover.
const FULL_TRACK: f64 = 0.95;

/// How much room some balls take.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Bulk {
    radii: f64,
    squared_radii: f64,
}

impl Bulk {
    fn of<'a>(bodies: impl IntoIterator<Item = &'a Body>) -> Self {
        (bodies.into_iter()).fold(Self::default(), |bulk, body| bulk.with(body.radius))
    }

    fn with(self, radius: f64) -> Self {
        Self {
            radii: self.radii + radius,
            squared_radii: self.squared_radii + radius * radius,
        }
    }

    /// Whether `area` holds it, given that one of its balls has `radius`. Along the walls a strip of
    /// about half a radius stays empty.
    fn fits(self, area: &PlayArea, radius: f64) -> bool {
        let size = area.size;
        match (area.laws.walls, area.laws.track) {
            (false, _) => true,
            (true, true) => 2.0 * radius <= size.y && 2.0 * self.radii <= FULL_TRACK * size.x,
            (true, false) => {
                radius <= LARGEST * size.min_element()
                    && PI * self.squared_radii <= FULL * (size - radius).element_product()
            }
        }
    }
}

/// The balls in a [`PlayArea`], oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Balls {
    circles: Circles,
    /// Per ball, ascending.
    ids: Vec<u32>,
    /// Per ball on a track: the `y` and `vy` that it gets back when it leaves that.
    off_track: Vec<[f64; 2]>,
    next_id: u32,
    /// Kept so that adding a ball takes no pass over the others.
    bulk: Bulk,
}

impl Balls {
    /// Their places, velocities and sizes.
    pub fn bodies(&self) -> &[Body] {
        self.circles.bodies()
    }

    /// Their ids, in the same order.
    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    /// An id above that of any ball that is or was here.
    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    /// The place in that order of the ball with `id`.
    pub fn index_of(&self, id: u32) -> Option<usize> {
        // Until one is removed, that is its id.
        match self.ids.get(id as usize) == Some(&id) {
            true => Some(id as usize),
            false => self.ids.binary_search(&id).ok(),
        }
    }

    /// The same for a ball that must be here.
    pub fn find(&self, id: u32) -> Result<usize> {
        (self.index_of(id)).ok_or_else(|| Error::argument("id", "the id of a ball in the box"))
    }

    /// The ball with `id`, if it is here.
    pub fn get(&self, id: u32) -> Option<&Body> {
        self.index_of(id).map(|index| &self.bodies()[index])
    }

    /// The id of the ball that `point` is deepest in, or else nearest to within `slack`.
    pub fn at(&self, point: DVec2, slack: f64) -> Option<u32> {
        let gaps = (self.bodies().iter()).map(|body| body.position.distance(point) - body.radius);
        let (gap, id) = gaps.zip(&self.ids).min_by(|a, b| a.0.total_cmp(&b.0))?;
        (gap <= slack).then_some(*id)
    }

    /// Each with its id, as it would be without a track.
    pub fn off_track(&self) -> impl Iterator<Item = (u32, Body)> {
        self.bodies().iter().enumerate().map(|(index, body)| {
            let mut body = *body;
            if let Some(&[y, vy]) = self.off_track.get(index) {
                (body.position.y, body.velocity.y) = (y, vy);
            }
            (self.ids[index], body)
        })
    }

    /// Whether a document would say the same of them as of `other`.
    pub fn is_like(&self, other: &Self) -> bool {
        self.off_track().eq(other.off_track())
    }

    /// Whether one more ball of `radius` fits in `area`.
    pub fn have_room(&self, area: &PlayArea, radius: f64) -> bool {
        let has_id = self.next_id < MAX_ID && self.ids.len() < MAX_BALLS;
        has_id && self.bulk.with(radius).fits(area, radius)
    }

    /// Like [`have_room`](Self::have_room), in whatever order the balls were added.
    pub fn could_hold(&self, area: &PlayArea, radius: f64) -> bool {
        Bulk::default().fits(area, radius) && self.bulk.with(radius).fits(area, 0.0)
    }

    /// Whether the ball at `index` can be given `radius` in place of its own.
    pub(super) fn have_room_to_grow(&self, area: &PlayArea, index: usize, radius: f64) -> bool {
        let (earlier, rest) = self.bodies().split_at(index);
        let others = || Bulk::of(earlier.iter().chain(&rest[1..]));
        radius <= rest[0].radius || others().with(radius).fits(area, radius)
    }

    /// Whether they would fit in `area`, if they come from `old`.
    pub(super) fn would_fit(&self, area: &PlayArea, old: &PlayArea) -> bool {
        let is_no_tighter = area.size.cmpge(old.size).all()
            && (area.laws.walls, area.laws.track) == (old.laws.walls, old.laws.track);
        let largest = || self.bodies().iter().fold(0.0, |r, body| body.radius.max(r));
        is_no_tighter || self.bulk.fits(area, largest())
    }

    /// Adds a ball with an `id` above the others', moved to where `area` allows it.
    pub(super) fn push(&mut self, area: &PlayArea, id: u32, body: Body) {
        debug_assert!(self.ids.last() < Some(&id));
        if area.laws.track {
            let free = area.confined(body);
            self.off_track.push([free.position.y, free.velocity.y]);
        }
        self.circles.push(area.admitted(body));
        self.ids.push(id);
        self.reserve_ids(id + 1);
        self.bulk = self.bulk.with(body.radius);
    }

    pub(super) fn replace(&mut self, area: &PlayArea, index: usize, body: Body) {
        let is_resized = body.radius != self.bodies()[index].radius;
        self.circles.set(index, area.admitted(body));
        if let Some([y, _]) = self.off_track.get_mut(index) {
            *y = area.arena().confine(DVec2::splat(*y), body.radius).y;
        }
        if is_resized {
            self.bulk = Bulk::of(self.bodies());
        }
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.circles.remove(index);
        self.ids.remove(index);
        if !self.off_track.is_empty() {
            self.off_track.remove(index);
        }
        self.bulk = Bulk::of(self.bodies());
    }

    /// None of them. Their ids stay taken.
    pub(super) fn emptied(&self) -> Self {
        Self {
            next_id: self.next_id,
            ..Self::default()
        }
    }

    /// The same balls newly put in `area`, each where `place` sends it.
    pub(super) fn placed_anew(&self, area: &PlayArea, place: &dyn Fn(DVec2) -> DVec2) -> Self {
        let mut balls = self.emptied();
        for (id, body) in self.off_track() {
            let position = place(body.position);
            balls.push(area, id, Body { position, ..body });
        }
        balls
    }

    /// As the solver has them.
    pub(super) fn circles(&self) -> &Circles {
        &self.circles
    }

    /// For what moves them, and leaves their number and sizes as they are.
    pub(super) fn in_motion(&mut self) -> &mut Circles {
        &mut self.circles
    }

    /// What the solver remembers of them, to be saved.
    pub fn memory(&self) -> Memory {
        self.circles.memory()
    }

    /// These balls with a saved `memory` and `next_id`, if that is safe to run.
    pub fn remembering(&self, memory: Memory, next_id: u32) -> Option<Self> {
        let mut balls = Self {
            circles: self.circles.with_memory(memory)?,
            ..self.clone()
        };
        balls.reserve_ids(next_id);
        Some(balls)
    }

    fn reserve_ids(&mut self, next_id: u32) {
        self.next_id = self.next_id.max(next_id);
    }

    /// Roughly the memory that a copy takes.
    pub(super) fn bytes(&self) -> usize {
        self.circles.bytes() + size_of_val(self.ids()) + size_of_val(&*self.off_track)
    }
}
