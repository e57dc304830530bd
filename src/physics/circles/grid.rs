//! The broad phase: a uniform grid whose cells wrap around.

use std::hint::select_unpredictable;

use glam::DVec2;
use wide::f32x4;

use crate::Body;

const END: u32 = u32::MAX;
/// With its far corner negated, one comparison tells whether a rectangle meets another.
const NEGATE_MAX: f32x4 = f32x4::from_array([1.0, 1.0, -1.0, -1.0]);
/// The side of a cell in mean diameters. Smaller cells cost more in visits than they save in tests.
const CELL_DIAMETERS: f64 = 1.5;
/// A search stops after this many circles in one cell, plus a share of `SEARCHED_IN_ALL`. Only
/// circles on top of each other are so many, and they would cost the square of their number.
const SEARCHED_A_CELL: usize = 10;
const SEARCHED_IN_ALL: usize = 90_000;
/// The work of a claim, of looking into a cell, and of testing a circle that was found.
const CLAIM_WORK: usize = 4;
const CELL_WORK: usize = 1;
const FOUND_WORK: usize = 3;

#[derive(Clone, Copy)]
struct Entry {
    body: u32,
    /// The entry is void unless this is the body's latest claim.
    claim: u32,
    next: u32,
}

#[derive(Clone, Copy, Default)]
struct Tenant {
    /// The corners of its rectangle, times [`NEGATE_MAX`].
    bounds: f32x4,
    claim: u32,
    /// The last claim that was told of this body.
    reported_to: u32,
}

/// A rectangle, and the cells that it covers.
struct Area {
    /// The least x and y, and the greatest. Rounding keeps the order of any two.
    corners: f32x4,
    /// The first column and row, and how many follow.
    first: [u32; 2],
    more: [u32; 2],
}

/// A place in the list of a cell that is being searched.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The entry before the next to be read.
    previous: u32,
    /// The circles that were passed.
    depth: u32,
}

/// Finds the circles whose rectangles meet a given one: a loose grid. A circle is listed in the cells
/// of the rectangle that it last claimed, less a cell's width at the right and bottom, for which
/// a search makes up. So most are in one cell, and yet one grid serves all sizes and speeds. As the
/// cells wrap around, their number follows from the number of circles, however far those are apart.
#[derive(Default)]
pub struct Grid {
    cells_per_unit: f32,
    /// The cells along each axis: a power of two.
    side: u32,
    /// First a head for each cell, of which only `next` counts, then what they lead to.
    entries: Vec<Entry>,
    tenants: Vec<Tenant>,
    claims: u32,
    search_limit: u32,
    cursors: Vec<Cursor>,
    found: Vec<u32>,
    /// The work done since the last reset.
    pub work: usize,
}

impl Grid {
    /// Empties the grid, and sizes it for `bodies` that move for `duration`.
    pub fn reset(&mut self, bodies: &[Body], duration: f64) {
        let count = bodies.len().max(1);
        let (mut extents, mut squares, mut travels) = (0.0, 0.0, 0.0);
        let (mut min, mut max) = (DVec2::MAX, DVec2::MIN);
        for body in bodies {
            let travel = 0.25 * duration * body.velocity.abs().element_sum();
            extents += 2.0 * body.radius + travel.min(body.radius);
            squares += body.radius * body.radius;
            travels += travel;
            (min, max) = (min.min(body.position), max.max(body.position));
        }
        // The second bound keeps a few giants among specks from claiming every cell.
        let spacing =
            (CELL_DIAMETERS * extents / count as f64).max((squares / count as f64).sqrt());
        // Fast circles that are far apart need not look ahead in small steps.
        let apart = ((max - min).element_product() / count as f64).sqrt();
        self.cells_per_unit = (1.0 / spacing.max(apart.min(travels / count as f64))) as f32;
        self.side = (2 * count as u32).isqrt().next_power_of_two();
        let head = Entry {
            body: 0,
            claim: 0,
            next: END,
        };
        refill(&mut self.entries, (self.side * self.side) as usize, head);
        refill(&mut self.tenants, count, Tenant::default());
        self.search_limit = (SEARCHED_A_CELL + SEARCHED_IN_ALL / count) as u32;
        (self.claims, self.work) = (0, 0);
    }

    /// The side of a cell.
    pub fn spacing(&self) -> f64 {
        1.0 / f64::from(self.cells_per_unit)
    }

    /// Gives `body` this rectangle alone, and returns the others that meet it and are `wanted`.
    #[inline]
    pub fn claim(
        &mut self,
        body: usize,
        bounds: [DVec2; 2],
        wanted: impl Fn(usize) -> bool,
    ) -> &[u32] {
        // This voids its entries, which the search then unlinks.
        self.tenants[body].claim = 0;
        let area = self.area(bounds);
        let count = self.search(&area);
        self.enter(body, &area);
        let (found, mut kept) = (&mut self.found[..count], 0);
        for place in 0..count {
            let other = found[place];
            let reported_to = &mut self.tenants[other as usize].reported_to;
            let is_new = std::mem::replace(reported_to, self.claims) != self.claims;
            // Writing first and counting after avoids a branch that cannot be predicted.
            found[kept] = other;
            kept += usize::from(is_new & wanted(other as usize));
        }
        &self.found[..kept]
    }

    /// The same where all are wanted.
    #[inline(never)]
    pub fn claim_all(&mut self, body: usize, bounds: [DVec2; 2]) -> &[u32] {
        self.claim(body, bounds, |_| true)
    }

    /// Gives `body` this rectangle alone, for others to find.
    #[inline]
    pub fn occupy(&mut self, body: usize, bounds: [DVec2; 2]) {
        self.enter(body, &self.area(bounds));
    }

    #[inline(always)]
    fn area(&self, [min, max]: [DVec2; 2]) -> Area {
        let corners = f32x4::from([min.x as f32, min.y as f32, max.x as f32, max.y as f32]);
        // The two cells around zero are one.
        let cells = (corners * self.cells_per_unit).trunc_int().to_array();
        let [left, top, right, bottom] = cells.map(i32::cast_unsigned);
        let more = |first: u32, last: u32| last.wrapping_sub(first).min(self.side);
        Area {
            corners,
            first: [left, top],
            more: [more(left, right), more(top, bottom)],
        }
    }

    #[inline(always)]
    fn enter(&mut self, body: usize, area: &Area) {
        self.claims += 1;
        let (claim, bounds) = (self.claims, area.corners * NEGATE_MAX);
        self.tenants[body] = Tenant {
            bounds,
            claim,
            reported_to: 0,
        };
        let (body, entries) = (body as u32, &mut self.entries);
        let size = area.more.map(|more| more.max(1));
        for_cells(self.side, area.first, size, |head| {
            let last = entries.len() as u32;
            let next = std::mem::replace(&mut entries[head].next, last);
            entries.push(Entry { body, claim, next });
        });
        self.work += CLAIM_WORK * (size[0] * size[1]) as usize;
    }

    /// Finds the circles that meet a rectangle, some more than once, and returns their number.
    /// It unlinks the void entries that it passes.
    #[inline(always)]
    fn search(&mut self, area: &Area) -> usize {
        if self.found.len() <= self.entries.len() {
            self.found.resize(2 * self.entries.len(), 0);
            self.cursors
                .resize(2 * self.entries.len(), Cursor::default());
        }
        let (entries, tenants) = (&mut self.entries[..], &self.tenants[..]);
        let (cursors, found) = (&mut self.cursors[..], &mut self.found[..]);
        let (mut queued, mut done, mut count) = (0, 0, 0);
        let first = area.first.map(|first| first.wrapping_sub(1));
        let size = area.more.map(|more| (more + 2).min(self.side));
        for_cells(self.side, first, size, |head| {
            let previous = head as u32;
            cursors[queued] = Cursor { previous, depth: 0 };
            queued += usize::from(entries[head].next != END);
        });
        let [left, top, right, bottom] = area.corners.to_array();
        let limits = f32x4::from([right, bottom, left, top]) * NEGATE_MAX;
        let search_limit = self.search_limit;
        // The lists take turns in one loop: they wait for memory together, and end in one branch.
        while done < queued {
            let Cursor { previous, depth } = cursors[done];
            let place = entries[previous as usize].next;
            let entry = entries[place as usize];
            let tenant = &tenants[entry.body as usize];
            let holds = tenant.claim == entry.claim;
            found[count] = entry.body;
            count += usize::from(holds & tenant.bounds.simd_le(limits).all());
            entries[previous as usize].next = select_unpredictable(holds, place, entry.next);
            cursors[queued] = Cursor {
                previous: select_unpredictable(holds, place, previous),
                depth: depth + u32::from(holds),
            };
            queued += usize::from((entry.next != END) & (depth < search_limit));
            done += 1;
        }
        self.work += CELL_WORK * (size[0] * size[1]) as usize + done + FOUND_WORK * count;
        count
    }
}

/// Visits the heads of a block of cells.
#[inline(always)]
fn for_cells(
    side: u32,
    [left, top]: [u32; 2],
    [columns, rows]: [u32; 2],
    mut visit: impl FnMut(usize),
) {
    let mask = side - 1;
    for row in 0..rows {
        let start = (top.wrapping_add(row) & mask) * side;
        for column in 0..columns {
            visit((start + (left.wrapping_add(column) & mask)) as usize);
        }
    }
}

/// Makes `vector` hold `count` copies of `value`, in the memory it already has.
pub fn refill<T: Clone>(vector: &mut Vec<T>, count: usize, value: T) {
    vector.clear();
    vector.resize(count, value);
}
