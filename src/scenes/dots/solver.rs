//! Finds forgiving solutions, and so shows what a level's par is.
//!
//! A well that the dot never comes near does nothing, so every layout worth trying can be built
//! in flight order: each well goes within reach of the path that the wells before it give. The
//! solver draws such layouts at random, with the level's masses in any order, and then improves
//! the best winners by hill climbing.

use super::flight::{LAUNCH, fly, wins};
use super::levels::{FIELD, Level};
use super::well::{REACH, Well};
use crate::physics::Random;
use glam::DVec2;

/// How far a player's hand may be off, in px.
pub const SLIP: f64 = 3.0;
/// A solution is robust when it survives this share of slips.
pub const ROBUST: f64 = 0.8;

/// Tries of the last well for each draw of the wells before it, whose path they share.
const LAST_WELL_TRIES: u32 = 16;
const FINALISTS: usize = 12;
const CLIMB_MOVES: u32 = 150;
/// Slips tried to rank a winner, to climb, and for the figure that is reported.
const ROUGH: u32 = 12;
const FAIR: u32 = 60;
const FINE: u32 = 2000;

/// Wells that win.
#[derive(Clone, Debug)]
pub struct Solution {
    /// In the order in which the dot meets them.
    pub wells: Vec<Well>,
    /// The share of slips that still win.
    pub robustness: f64,
}

/// The share of `tries` that win with every well moved to a random point within `slip` px.
pub fn robustness(level: &Level, wells: &[Well], slip: f64, tries: u32) -> f64 {
    // Every layout faces the same slips, so that comparing two is not a matter of luck.
    let mut random = Random::new(tries);
    let mut moved = wells.to_vec();
    let survives = |_: &u32| {
        for (moved, well) in moved.iter_mut().zip(wells) {
            moved.position = well.position + within(slip, &mut random);
        }
        wins(level, &moved)
    };
    (0..tries).filter(survives).count() as f64 / f64::from(tries)
}

/// The most robust solution with `count` wells that `layouts` random layouts lead to.
pub fn solve(level: &Level, count: usize, layouts: u32, seed: u32) -> Option<Solution> {
    let mut random = Random::new(seed);
    let mut winners = draw_winners(level, count, layouts, &mut random);
    winners.sort_by(|a, b| b.robustness.total_cmp(&a.robustness));
    let finalists = winners.into_iter().take(FINALISTS);
    finalists
        .map(|winner| climb(level, winner.wells, &mut random))
        .max_by(|a, b| a.robustness.total_cmp(&b.robustness))
}

fn draw_winners(level: &Level, count: usize, layouts: u32, random: &mut Random) -> Vec<Solution> {
    let mut winners = Vec::new();
    let (mut wells, mut path) = (Vec::new(), Vec::new());
    let mut masses = level.masses.to_vec();
    for _ in 0..layouts.div_ceil(LAST_WELL_TRIES) {
        wells.clear();
        for index in 0..count {
            let pick = index + pick(masses.len() - index, random);
            masses.swap(index, pick);
            trace_from_last_well(level, &wells, &mut path);
            wells.push(Well {
                position: near(&path, random),
                mass: masses[index],
            });
        }
        for _ in 0..LAST_WELL_TRIES {
            if wins(level, &wells) {
                winners.push(rate(level, &wells, ROUGH));
            }
            if let Some(last) = wells.last_mut() {
                last.position = near(&path, random);
            }
        }
    }
    winners
}

/// Fills `path` with the flight from where the last of `wells` takes hold.
fn trace_from_last_well(level: &Level, wells: &[Well], path: &mut Vec<DVec2>) {
    path.clear();
    path.push(LAUNCH.position);
    fly(level, wells, |point| path.push(point));
    let reached = |last: &Well| path.iter().position(|&point| last.reaches(point));
    let start = wells.last().and_then(reached).unwrap_or(0);
    path.drain(..start);
}

fn climb(level: &Level, wells: Vec<Well>, random: &mut Random) -> Solution {
    let mut best = rate(level, &wells, FAIR);
    for _ in 0..CLIMB_MOVES {
        let stride = random.between(1.0, 16.0);
        let mut moved = best.wells.clone();
        for well in &mut moved {
            well.position = (well.position + within(stride, random)).clamp(DVec2::ZERO, FIELD);
        }
        if wins(level, &moved) {
            let rival = rate(level, &moved, FAIR);
            if rival.robustness >= best.robustness {
                best = rival;
            }
        }
    }
    rate(level, &best.wells, FINE)
}

fn rate(level: &Level, wells: &[Well], tries: u32) -> Solution {
    Solution {
        wells: wells.to_vec(),
        robustness: robustness(level, wells, SLIP, tries),
    }
}

/// A point of the field within reach of `path`.
fn near(path: &[DVec2], random: &mut Random) -> DVec2 {
    (path[pick(path.len(), random)] + within(REACH, random)).clamp(DVec2::ZERO, FIELD)
}

fn pick(choices: usize, random: &mut Random) -> usize {
    (random.unit() * choices as f64) as usize
}

/// Uniform in a disc.
fn within(radius: f64, random: &mut Random) -> DVec2 {
    loop {
        let offset = random.offset(1.0);
        if offset.length_squared() <= 1.0 {
            return offset * radius;
        }
    }
}
