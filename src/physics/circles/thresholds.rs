//! The numbers that decide between an impact and a resting contact. Lengths are in radii and times
//! in steps, so that they serve any units.

use super::arena::Arena;

/// What counts as touching, resting, rattling and a crowd, and how finely a step is divided.
pub struct Thresholds {
    /// Relative differences below this are rounding.
    pub rounding: f64,
    /// Impacts less than this share of a step apart are simultaneous.
    pub simultaneous: f64,
    /// Circles less than this many radii apart touch.
    pub touching: f64,
    /// How far a circle in contact may move, in radii, before it looks for neighbours again.
    pub skin: f64,
    /// The overlap that a crowd is allowed, in radii, so that its contacts do not flicker.
    pub slop: f64,
    /// An overlap of this many radii is more than a pile's own weight explains.
    pub deep: f64,
    /// Up to this many circles in contact are solved exactly. More are a crowd.
    pub few: usize,
    /// In a crowd, a circle is heavy if it has this many times the mass of the lightest.
    pub heavy: f64,
    /// In SI, such a circle presses the lightest in by about this many radii in a substep.
    pub give: f64,
    /// An impact within this many radii of travel from the last one is a rattle.
    pub rattle: f64,
    /// In a crowd, this many rattles in a step hand a circle to the contact solver.
    pub crowd_rattles: u8,
    /// Few circles rest when a bounce would be over within this share of a step.
    pub shortest_hop: f64,
    /// The same for a crowd, which cannot afford so many bounces.
    pub shortest_crowd_hop: f64,
    /// A crowd also rests below this many radii a step, which matters without gravity.
    pub crowd_creep: f64,
    /// Bounces that lose little die out slowly, so above this restitution the thresholds shrink.
    pub lively: f64,
    /// Few circles in contact get this many substeps, or more under strong gravity.
    pub exact_substeps: f64,
    /// They need only the fewest once all of them move less than this many radii a step.
    pub still: f64,
    /// The fewest substeps in a step.
    pub min_substeps: f64,
    /// The most, before any are halved.
    pub max_substeps: f64,
    /// A crowd gets so many substeps that its mean load presses a circle in by this many radii in each.
    pub strain: f64,
    /// Bounces count this many times in that load, because a blow grows from one step to the next.
    pub blow: f64,
    /// A crowd gets at least this many, and as many again for each bounce that a circle has in a step.
    pub substeps_a_bounce: f64,
    /// In a crowd, an approach of up to this many skins a substep is left to the contact solver.
    pub contact_skins: f64,
    /// A substep is halved when the impacts too fast for it exceed this, plus a quarter of the crowd.
    pub hard_impacts: usize,
    /// The most times that it is halved.
    pub max_halvings: u32,
}

pub const THRESHOLDS: Thresholds = Thresholds {
    rounding: 1e-12,
    simultaneous: 1e-10,
    touching: 1e-7,
    skin: 0.45,
    slop: 0.04,
    deep: 0.1,
    few: 32,
    heavy: 20.0,
    give: 0.1,
    rattle: 0.5,
    crowd_rattles: 3,
    shortest_hop: 1.0 / 8.0,
    shortest_crowd_hop: 4.0,
    crowd_creep: 0.1,
    lively: 0.9,
    exact_substeps: 16.0,
    still: 1e-6,
    min_substeps: 4.0,
    max_substeps: 64.0,
    strain: 0.035,
    blow: 5.0,
    substeps_a_bounce: 3.5,
    contact_skins: 1.2,
    hard_impacts: 100,
    max_halvings: 30,
};

/// The work that a step of `count` circles may do, in units of about 5 ns. One that needs more covers
/// less time. Many circles get less, because they miss the cache and take longer to draw.
pub fn budget(count: usize) -> usize {
    7_500_000_usize.saturating_sub(150 * count).max(4_500_000)
}

/// The rattles in a step after which `count` circles without a crowd have jammed. Ten tonnes that
/// press a gram against a wall turn round in 9,934 lossless impacts, which must fit.
pub fn rattle_allowance(count: usize) -> usize {
    300 + 120_000 / (count + 2)
}

/// The speed of approach below which a contact rests instead of bouncing.
pub fn resting_speed(arena: &Arena, restitution: f64, crowd_radius: Option<f64>) -> f64 {
    let gained = 0.5 * arena.gravity * arena.step;
    let loss = ((1.0 - restitution) / (1.0 - THRESHOLDS.lively)).min(1.0);
    match crowd_radius {
        Some(radius) => {
            (THRESHOLDS.shortest_crowd_hop * gained + THRESHOLDS.crowd_creep * radius / arena.step)
                * loss.max(0.1)
        }
        None => THRESHOLDS.shortest_hop * gained * loss.max(0.1),
    }
}

/// The most contacts between `count` circles. They average three each unless they are on top of
/// each other, and then the cap keeps them from costing the square of their number.
pub fn contact_limit(count: usize) -> usize {
    (6 * count + 2000).min(count * count / 2)
}
