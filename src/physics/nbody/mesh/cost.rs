//! What the mesh's work costs, in nanoseconds of a desktop computer. Only the ratios matter, and a
//! wrong guess loses only time.

/// The passes over one tile.
const TILE: f64 = 9000.0;
/// The pairs of a leaf, over the square of its count.
const PAIRS: f64 = 0.055;
/// The part of the neighbours' bodies that are as likely to be in range as a leaf's own.
const NEIGHBOUR_SHARE: f64 = 1.0 / 32.0;
/// Taking a body into a short range.
const MEMBER: f64 = 15.0;
/// The short range of a body that lies sparsely, at the best mix of tiles and pairs.
const SPARSE_BODY: f64 = 60.0;
/// Dividing a cell is worth it if its short range takes this much of each step.
const DIVISION: f64 = 6.0 * TILE;
/// To keep the steps even, the short range of one cell takes no more than this, and this for each
/// body in the scene.
const BURST: f64 = 200_000.0;
const BURST_PER_BODY: f64 = 1.2;

/// That of summing the short range of a cell on `level` with `count` bodies.
pub fn short_range(level: u32, count: f64) -> f64 {
    if level == 0 {
        return 0.0;
    }
    let finest_tiles = libm::scalbn(2.0 * TILE, 2 * level as i32);
    let sum = finest_tiles.min(count * SPARSE_BODY.min(PAIRS * count));
    MEMBER * count + sum
}

/// Above 1, a cell with `count` of `all` bodies is too large, if its short range is due every `period` steps.
pub fn oversize(level: u32, count: f64, period: u32, all: usize) -> f64 {
    if level == 0 {
        return 0.0;
    }
    let bearable = (DIVISION * f64::from(period)).min(BURST + BURST_PER_BODY * all as f64);
    // A small scene would otherwise be lost in a corner of one vast cell.
    (short_range(level, count) / bearable).max(1.5 * count / all as f64)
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
