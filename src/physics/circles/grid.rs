use std::ops::Range;

use glam::DVec2;

const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    body: u32,
    next: u32,
}

/// Finds the circles near a rectangle. A circle is listed in every cell that it has claimed since
/// the last reset, so one grid serves all sizes and speeds. The cells wrap around, so their number
/// follows from the number of circles, however large the box.
#[derive(Default)]
pub struct Grid {
    cells_per_unit: f64,
    /// The cells along each axis: a power of two.
    side: u32,
    heads: Vec<u32>,
    entries: Vec<Entry>,
    /// Per body: the columns and rows of its last claim.
    claimed: Vec<[Range<u32>; 2]>,
    /// Per body: the last search that reported it.
    reported: Vec<u32>,
    searches: u32,
    found: Vec<u32>,
    /// The cells visited and circles reported since the last reset.
    pub work: usize,
}

impl Grid {
    /// Empties the grid for `count` circles that typically claim a square of side `extent`.
    pub fn reset(&mut self, count: usize, extent: f64) {
        // Smaller cells cost more in visits than they save in circles to test.
        self.cells_per_unit = 1.0 / (1.8 * extent);
        self.side = (3 * count as u32).isqrt().next_power_of_two();
        refill(&mut self.heads, (self.side * self.side) as usize, END);
        refill(&mut self.claimed, count, [0..0, 0..0]);
        refill(&mut self.reported, count, 0);
        self.entries.clear();
        self.found.resize(count + 1, 0);
        (self.searches, self.work) = (0, 0);
    }

    /// The side of a cell.
    pub fn spacing(&self) -> f64 {
        1.0 / self.cells_per_unit
    }

    /// Lists `body` from `min` to `max`, and returns the `wanted` others listed there, once each.
    #[inline]
    pub fn claim(
        &mut self,
        body: usize,
        min: DVec2,
        max: DVec2,
        wanted: impl Fn(usize) -> bool,
    ) -> &[u32] {
        let mut kept = 0;
        for index in 0..self.visit::<true>(body, min, max) {
            let other = self.found[index];
            self.found[kept] = other;
            kept += usize::from(wanted(other as usize));
        }
        &self.found[..kept]
    }

    /// Lists `body` from `min` to `max`, for others to find.
    pub fn occupy(&mut self, body: usize, min: DVec2, max: DVec2) {
        self.visit::<false>(body, min, max);
    }

    #[inline]
    fn visit<const SEARCH: bool>(&mut self, body: usize, min: DVec2, max: DVec2) -> usize {
        let side = self.side;
        let span = |min: f64, max: f64| {
            // WebAssembly converts to a signed number much faster.
            let cell = |place: f64| ((place * self.cells_per_unit) as i32).max(0) as u32;
            let (first, last) = (cell(min), cell(max));
            first..(last + 1).min(first + side)
        };
        let (columns, rows) = (span(min.x, max.x), span(min.y, max.y));
        let earlier = std::mem::replace(&mut self.claimed[body], [columns.clone(), rows.clone()]);
        self.work += columns.len() * rows.len();
        self.searches += 1;
        self.reported[body] = self.searches;
        let mut count = 0;
        for y in rows {
            for x in columns.clone() {
                let head = &mut self.heads[((y & (side - 1)) * side + (x & (side - 1))) as usize];
                let mut cursor = *head;
                while SEARCH && let Some(entry) = self.entries.get(cursor as usize) {
                    // Writing first and counting after avoids a branch that cannot be predicted.
                    let reported = &mut self.reported[entry.body as usize];
                    self.found[count] = entry.body;
                    count += usize::from(*reported != self.searches);
                    *reported = self.searches;
                    cursor = entry.next;
                }
                if !(earlier[0].contains(&x) && earlier[1].contains(&y)) {
                    let next = std::mem::replace(head, self.entries.len() as u32);
                    let body = body as u32;
                    self.entries.push(Entry { body, next });
                }
            }
        }
        self.work += count;
        count
    }
}

/// Makes `vector` hold `count` copies of `value`, in the memory it already has.
pub fn refill<T: Clone>(vector: &mut Vec<T>, count: usize, value: T) {
    vector.clear();
    vector.resize(count, value);
}
