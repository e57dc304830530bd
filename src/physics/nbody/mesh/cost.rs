//! What the mesh's work costs, in nanoseconds of a desktop computer. Only the ratios matter, and a
//! wrong guess loses only time.

/// The passes over one tile.
const TILE: f64 = 11_000.0;
/// The pairs of a leaf, over the square of its count.
const PAIRS: f64 = 0.05;
/// The part of the neighbours' bodies that are as likely to be in range as a leaf's own.
const NEIGHBOUR_SHARE: f64 = 1.0 / 32.0;
/// Taking a body into a short range.
const MEMBER: f64 = 15.0;
/// The same for a body of the halo, with its share of the sum, and looking whether it is in range.
const HALO_MEMBER: f64 = 25.0;
const SEARCHED: f64 = 1.0;
/// The short range of a body that lies sparsely, at the best mix of tiles and pairs.
const SPARSE_BODY: f64 = 60.0;
/// Dividing a cell is worth it if its short range takes this much of each step.
const DIVISION: f64 = 5.0 * TILE;
/// To keep the steps even, the short range of one cell takes no more than this, and this for each
/// body in the scene.
const BURST: f64 = 400_000.0;
const BURST_PER_BODY: f64 = 1.5;

/// The short range of one cell.
#[derive(Clone, Copy)]
pub struct Burden {
    level: u32,
    count: f64,
    /// That of summing it once.
    pub cost: f64,
    /// The most steps between two of its impulses.
    pub period: u32,
}

impl Burden {
    /// For a cell on `level` with `count` bodies, none around it, and no hurry.
    pub fn alone(level: u32, count: f64) -> Self {
        let finest_tiles = libm::scalbn(2.0 * TILE, 2 * level as i32);
        let sum = finest_tiles.min(count * SPARSE_BODY.min(PAIRS * count));
        Self {
            level,
            count,
            cost: if level == 0 {
                0.0
            } else {
                MEMBER * count + sum
            },
            period: u32::MAX,
        }
    }

    /// Books a neighbouring cell of `count` bodies, a `share` of which is within range.
    pub fn add_neighbour(&mut self, count: f64, share: f64) {
        self.cost += count * (SEARCHED + share * HALO_MEMBER);
    }

    /// Above 1, the cell is too large for a scene of `all` bodies.
    pub fn oversize(self, all: usize) -> f64 {
        if self.level == 0 {
            return 0.0;
        }
        let bearable = (DIVISION * f64::from(self.period)).min(BURST + BURST_PER_BODY * all as f64);
        // A small scene would otherwise be lost in a corner of one vast cell.
        (self.cost / bearable).max(1.5 * self.count / all as f64)
    }
}

/// Whether the pairs of a tile cost more than its quarters would. They hold `counts` bodies, and
/// its neighbours hold `around`.
pub fn is_worth_dividing(counts: [usize; 4], around: usize) -> bool {
    let (counts, around) = (counts.map(|count| count as f64), around as f64);
    let own: f64 = counts.iter().sum();
    // The square of the count if the bodies are spread evenly, and more if they are not.
    let crowding: f64 = counts.iter().map(|count| 4.0 * count * count).sum();
    let children = counts.iter().filter(|&&count| count > 0.0).count();
    PAIRS * (crowding + own * around * NEIGHBOUR_SHARE) > TILE * children as f64
}
