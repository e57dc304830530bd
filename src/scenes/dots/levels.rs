//! The seven puzzles.

use super::wall::Wall;
use super::well::Well;
use crate::runtime::Result;
use glam::DVec2;

/// The size of the field in px. The origin is top left.
pub const FIELD: DVec2 = DVec2::new(1200.0, 800.0);
/// The radius of the target's hitbox.
pub const TARGET_RADIUS: f64 = 32.0;
/// No level offers more wells than this.
pub const MAX_WELLS: usize = 3;

/// One puzzle.
#[derive(Debug, PartialEq)]
pub struct Level {
    /// Counted from 1.
    pub number: u8,
    /// `Tutorial`, `Intermediate` or `Expert`.
    pub difficulty: &'static str,
    /// The centre of the target.
    pub target: DVec2,
    /// A wall that meets an edge runs on 100 px past it, or the dot could slip round outside.
    pub walls: &'static [Wall],
    /// The wells on offer, in the order in which they are handed out.
    pub masses: &'static [f64],
    /// A forgiving place for each of the first wells. Their number is the par.
    pub solution: &'static [DVec2],
}

impl Level {
    /// The level with this number, or an error that gives the range.
    pub fn get(number: f64) -> Result<&'static Self> {
        let number = crate::limits!(1, 7).check_whole("level", number)?;
        Ok(&LEVELS[number as usize - 1])
    }

    /// The most wells that still earn three stars.
    pub fn par(&self) -> usize {
        self.solution.len()
    }

    /// The stored solution, with its masses.
    pub fn solution_wells(&self) -> Vec<Well> {
        let well = |(&position, &mass)| Well { position, mass };
        self.solution.iter().zip(self.masses).map(well).collect()
    }
}

const fn at(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}

/// The whole game. Each level adds one idea.
pub static LEVELS: [Level; 7] = [
    // The controls. The straight shot wins, so nobody is stuck here.
    Level {
        number: 1,
        difficulty: "Tutorial",
        target: at(1100.0, 400.0),
        walls: &[],
        masses: &[0.5],
        solution: &[at(960.0, 400.0)],
    },
    // The path bends towards a well, and more so when the well is close.
    Level {
        number: 2,
        difficulty: "Tutorial",
        target: at(1000.0, 180.0),
        walls: &[],
        masses: &[1.0, 0.5, 0.5],
        solution: &[at(689.0, 309.0)],
    },
    // A light well turns the dot 36° at most, so it has to act early.
    Level {
        number: 3,
        difficulty: "Intermediate",
        target: at(680.0, 720.0),
        walls: &[],
        masses: &[0.5, 1.0],
        solution: &[at(179.0, 449.0)],
    },
    // One well to swerve, one to come back.
    Level {
        number: 4,
        difficulty: "Intermediate",
        target: at(880.0, 340.0),
        walls: &[
            Wall::new(600.0, 250.0, 100.0, 300.0),
            Wall::new(600.0, 640.0, 100.0, 260.0),
        ],
        masses: &[0.5, 1.0, 1.0],
        solution: &[at(142.0, 325.0), at(653.0, 255.0)],
    },
    // Turns add up: two heavy wells send the dot back.
    Level {
        number: 5,
        difficulty: "Intermediate",
        target: at(340.0, 660.0),
        walls: &[Wall::new(-100.0, 490.0, 700.0, 40.0)],
        masses: &[2.0, 2.0, 1.0],
        solution: &[at(567.0, 472.0), at(541.0, 630.0)],
    },
    // Left, right, left, each with another mass.
    Level {
        number: 6,
        difficulty: "Expert",
        target: at(1040.0, 220.0),
        walls: &[
            Wall::new(430.0, 330.0, 50.0, 570.0),
            Wall::new(760.0, -100.0, 50.0, 380.0),
        ],
        masses: &[0.5, 1.0, 2.0],
        solution: &[at(269.0, 352.0), at(551.0, 279.0), at(910.0, 302.0)],
    },
    // Three turns the same way, into a pocket, with wells that pull through the walls.
    Level {
        number: 7,
        difficulty: "Expert",
        target: at(480.0, 240.0),
        walls: &[
            Wall::new(320.0, 330.0, 520.0, 36.0),
            Wall::new(804.0, 220.0, 36.0, 110.0),
            Wall::new(590.0, 180.0, 36.0, 150.0),
            Wall::new(320.0, -100.0, 36.0, 430.0),
            Wall::new(320.0, 470.0, 520.0, 36.0),
            Wall::new(320.0, 506.0, 36.0, 394.0),
        ],
        masses: &[2.0, 2.0, 1.0],
        solution: &[at(855.0, 328.0), at(820.0, 140.0), at(597.0, 163.0)],
    },
];
