//! Sorts the circles into islands, which cannot reach each other within a step, and heaps.

use glam::DVec2;

use super::island::Members;
use super::setup::Setup;
use crate::circles::{Clumps, Grid, THRESHOLDS, refill};
use crate::{Body, sort_by};

/// More circles than this above one stretch of the floor are a heap, without a closer look.
const THRONG: usize = 200;
/// For that, the floor is cut into this many strips.
const STRIPS: usize = 1024;
/// A row or a column may have this many circles beside it.
const STRAYS: usize = 8;

/// Where an island lies in the lists of a [`Partition`].
#[derive(Clone, Copy, Default)]
pub struct Group {
    indices: [usize; 2],
    pairs: [usize; 2],
    /// Whether it is a long row or column.
    pub is_line: bool,
}

/// The islands of a box.
#[derive(Default)]
pub struct Partition {
    /// Per circle: how far it is expected to get.
    pub reaches: Vec<f64>,
    /// Per circle: whether it is left to the contact solver.
    pub is_heaped: Vec<bool>,
    pub groups: Vec<Group>,
    /// The circles of all groups, and the pairs that may meet, in the order of their first circle.
    indices: Vec<u32>,
    pairs: Vec<[u32; 2]>,
    /// Per circle: its place in `indices`.
    ranks: Vec<u32>,
    grid: Grid,
    clumps: Clumps,
}

impl Partition {
    /// Expects each circle to go on much as it does, for `span`.
    #[inline(never)]
    pub fn expect(&mut self, bodies: &[Body], setup: &Setup, span: f64) {
        let fall = setup.arena.gravity * span;
        self.reaches.clear();
        self.reaches.extend(bodies.iter().map(|body| {
            (1.5 * body.velocity.length() + fall) * span + THRESHOLDS.slop * body.radius
        }));
        refill(&mut self.is_heaped, bodies.len(), false);
    }

    /// The members of `group`.
    pub fn members(&self, Group { indices, pairs, .. }: Group) -> Members<'_> {
        Members {
            indices: &self.indices[indices[0]..indices[1]],
            pairs: &self.pairs[pairs[0]..pairs[1]],
            reaches: &self.reaches,
        }
    }

    /// Finds the islands, and adds to the circles that are heaped.
    #[inline(never)]
    pub fn find(&mut self, bodies: &[Body], setup: &Setup) {
        let may_heap = setup.arena.collisions && !setup.arena.stick;
        self.groups.clear();
        if may_heap && bodies.len() > THRONG && self.mark_throngs(bodies, setup) {
            return;
        }
        self.find_pairs(bodies, setup);
        self.indices.clear();
        self.ranks.resize(bodies.len(), 0);
        for root in 0..bodies.len() {
            if self.clumps.root(root) == root {
                self.add_group(root, bodies);
            }
        }
        for pair in &mut self.pairs {
            if self.ranks[pair[0] as usize] < self.ranks[pair[1] as usize] {
                pair.swap(0, 1);
            }
        }
        sort_by(&mut self.pairs, |pair| self.ranks[pair[0] as usize].into());
        let mut groups = std::mem::take(&mut self.groups);
        let mut end = 0;
        groups.retain_mut(|group| {
            let is_own =
                |pair: &[u32; 2]| (self.ranks[pair[0] as usize] as usize) < group.indices[1];
            group.pairs = [end, end + self.pairs[end..].partition_point(is_own)];
            end = group.pairs[1];
            let is_heap = self.is_heap(*group, bodies, may_heap);
            if is_heap {
                self.heap(*group);
            }
            !is_heap
        });
        self.groups = groups;
    }

    /// Leaves `group` to the contact solver.
    pub fn heap(&mut self, group: Group) {
        for &index in &self.indices[group.indices[0]..group.indices[1]] {
            self.is_heaped[index as usize] = true;
        }
    }

    /// Marks the circles of each throng. That takes no search for neighbours, which a large crowd
    /// could not afford twice. Says whether that was all of them.
    #[inline(never)]
    fn mark_throngs(&mut self, bodies: &[Body], setup: &Setup) -> bool {
        let (arena, reaches) = (&setup.arena, &self.reaches);
        let scale = STRIPS as f64 / (arena.max.x - arena.min.x);
        let strip = |x: f64| (((x - arena.min.x) * scale) as usize).min(STRIPS - 1);
        // Per strip: the last one that something in it reaches.
        let mut lasts = vec![0; STRIPS];
        let mut cover = |from: f64, to: f64| lasts[strip(from)] = strip(to).max(lasts[strip(from)]);
        for (body, reach) in bodies.iter().zip(reaches) {
            cover(
                body.position.x - body.radius - reach,
                body.position.x + body.radius + reach,
            );
        }
        for link in &setup.apparatus.links {
            let [near, far] = link.ends(bodies, false);
            cover(near.x.min(far.x), near.x.max(far.x));
        }
        // From here on, per strip: the first of its stretch.
        let (mut first, mut last) = (0, 0);
        for (own, entry) in lasts.iter_mut().enumerate() {
            first = if own > last { own } else { first };
            last = last.max(std::mem::replace(entry, first));
        }
        let mut stretches = vec![Vec::new(); STRIPS];
        for (index, body) in (0..).zip(bodies) {
            stretches[lasts[strip(body.position.x)]].push(index);
        }
        let mut count = 0;
        for members in stretches.iter().filter(|members| members.len() > THRONG) {
            if line_of_members(members, bodies).is_none() {
                members
                    .iter()
                    .for_each(|&index| self.is_heaped[index as usize] = true);
                count += members.len();
            }
        }
        count == bodies.len()
    }

    #[inline(never)]
    fn find_pairs(&mut self, bodies: &[Body], setup: &Setup) {
        self.pairs.clear();
        self.clumps.reset(bodies.len());
        for link in &setup.apparatus.links {
            (self.clumps).unite(
                link.body as usize,
                link.other().unwrap_or(link.body) as usize,
            );
        }
        if !setup.arena.collisions || bodies.len() < 2 {
            return;
        }
        self.grid.reset(bodies, setup.arena.step);
        for (index, body) in bodies.iter().enumerate() {
            let reach = body.radius + self.reaches[index];
            let bounds = [body.position - reach, body.position + reach];
            if self.is_heaped[index] {
                // Their neighbours are heaped too.
                continue;
            }
            for &other in self.grid.claim_all(index, bounds) {
                let theirs = &bodies[other as usize];
                let within = reach + theirs.radius + self.reaches[other as usize];
                if body.position.distance_squared(theirs.position) <= within * within {
                    self.pairs.push([index as u32, other]);
                    self.clumps.unite(index, other as usize);
                }
            }
        }
    }

    /// Lists the circles that go with `root`: a line from end to end, and others as they were made.
    #[inline(never)]
    fn add_group(&mut self, root: usize, bodies: &[Body]) {
        let start = self.indices.len();
        (self.indices).extend(self.clumps.members(root).map(|index| index as u32));
        let members = &mut self.indices[start..];
        let line = (members.len() > THRESHOLDS.few)
            .then(|| line_of_members(members, bodies))
            .flatten();
        sort_by(members, |&index| match line {
            Some(along) => bodies[index as usize].position.dot(along),
            None => index.into(),
        });
        for (rank, &index) in (start as u32..).zip(&*members) {
            self.ranks[index as usize] = rank;
        }
        self.groups.push(Group {
            indices: [start, self.indices.len()],
            pairs: [0, 0],
            is_line: line.is_some(),
        });
    }

    /// Whether `group` has too many contacts to follow each, or circles that were put in each other.
    #[inline(never)]
    fn is_heap(&self, group: Group, bodies: &[Body], may_heap: bool) -> bool {
        let (Members { indices, pairs, .. }, mut near) = (self.members(group), 0);
        for pair in pairs.iter().filter(|_| may_heap) {
            let [first, second] = pair.map(|index| &bodies[index as usize]);
            let gap = first.position.distance(second.position) - first.radius - second.radius;
            let gap = gap / first.radius.min(second.radius);
            near += usize::from(gap < THRESHOLDS.skin);
            if gap < -2.0 * THRESHOLDS.deep {
                return true;
            }
        }
        let is_dense = indices.len() > THRESHOLDS.few && near > indices.len() && !group.is_line;
        is_dense || indices.iter().any(|&index| self.is_heaped[index as usize])
    }
}

fn line_of_members(members: &[u32], bodies: &[Body]) -> Option<DVec2> {
    line_of(members.len(), &|place| &bodies[members[place] as usize])
}

/// The direction of the straight line on which nearly all of `count` bodies lie, if there is one.
#[inline(never)]
pub fn line_of<'a>(count: usize, body: &dyn Fn(usize) -> &'a Body) -> Option<DVec2> {
    let [from, to] = [1, 2].map(|third| body(third * count / 3).position);
    let (along, mut strays) = ((to - from).try_normalize()?, 0);
    for place in 0..count {
        let aside = along.perp_dot(body(place).position - from).abs();
        strays += usize::from(aside > THRESHOLDS.slop * body(place).radius);
        if strays > STRAYS {
            return None;
        }
    }
    Some(along)
}
