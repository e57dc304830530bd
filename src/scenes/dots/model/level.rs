//! A puzzle, and the rules that every puzzle keeps.

use super::daily::Day;
use crate::physics::wells::field::{HIT_DISTANCE, LAUNCH};
use crate::physics::wells::flight::Course;
use crate::physics::wells::wall::Wall;
use crate::physics::wells::well::Well;
use crate::runtime::document::Words;
use glam::DVec2;

/// No level offers more wells than this.
pub const MAX_WELLS: usize = 3;
/// Five times what the busiest stock level has, and few enough for a short link.
pub const MAX_WALLS: usize = 32;

/// One puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// 1 to 7 for a stock level, and 0 for any other.
    pub number: u8,
    /// The day whose daily level it is.
    pub day: Option<Day>,
    /// The id under which the player keeps it, if they made it. Only then can it be edited.
    pub own: Option<u32>,
    /// What its maker called it, or nothing.
    pub title: Words,
    /// `Tutorial`, `Intermediate`, `Expert` or nothing.
    pub difficulty: &'static str,
    /// The centre of the target.
    pub target: DVec2,
    /// A wall that meets an edge should run on 100 px past it, or the dot can slip round outside.
    pub walls: Vec<Wall>,
    /// The wells on offer, in the order in which they are handed out.
    pub masses: Vec<f64>,
    /// Places of wells that win, in the order in which hints give them. Empty if none are known.
    pub solution: Vec<DVec2>,
    pub(in crate::scenes::dots) solution_masses: Vec<f64>,
    pub(in crate::scenes::dots) par: usize,
}

/// Why a level cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The target's centre is inside the wall with this index.
    TargetInWall(usize),
    /// The dot touches the target before it is launched.
    TargetOnStart,
    /// The dot touches the wall with this index before it is launched.
    WallOnStart(usize),
    /// It has more than [`MAX_WALLS`].
    TooManyWalls,
}

impl Default for Level {
    /// What a maker starts from.
    fn default() -> Self {
        Self {
            number: 0,
            day: None,
            own: None,
            title: Words::default(),
            difficulty: "",
            target: DVec2::new(1000.0, 200.0),
            walls: Vec::new(),
            masses: vec![1.0; MAX_WELLS],
            solution: Vec::new(),
            solution_masses: Vec::new(),
            par: MAX_WELLS,
        }
    }
}

impl<'a> From<&'a Level> for Course<'a> {
    fn from(level: &'a Level) -> Self {
        let (target, walls) = (level.target, &level.walls);
        Self { target, walls }
    }
}

impl Level {
    /// The most wells that still earn three stars.
    pub fn par(&self) -> usize {
        self.par
    }

    /// Whether it is one of the seven.
    pub fn is_stock(&self) -> bool {
        self.number > 0
    }

    /// Whether a player made it. The others come with the game, and so do their solutions.
    pub fn is_custom(&self) -> bool {
        !self.is_stock() && self.day.is_none()
    }

    /// The known solution, with its masses.
    pub fn solution_wells(&self) -> Vec<Well> {
        let pairs = self.solution.iter().zip(&self.solution_masses);
        let well = |(&position, &mass)| Well { position, mass };
        pairs.map(well).collect()
    }

    pub(in crate::scenes::dots) fn set_solution(&mut self, wells: &[Well]) {
        self.solution = wells.iter().map(|well| well.position).collect();
        self.solution_masses = wells.iter().map(|well| well.mass).collect();
    }

    /// Forgets what was known about winning it. Until more is, par allows every well.
    pub(in crate::scenes::dots) fn unrated(mut self) -> Self {
        self.set_solution(&[]);
        (self.number, self.difficulty, self.par) = (0, "", self.masses.len());
        self.day = None;
        self
    }

    /// Whether the same wells win both.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.target == other.target && self.walls == other.walls && self.masses == other.masses
    }

    /// Whether a player would call them one level. Their own stays itself through any edit.
    pub fn is(&self, other: &Self) -> bool {
        let is_alike = || self.plays_like(other) && self.title == other.title;
        (self.number, self.day, self.own) == (other.number, other.day, other.own)
            && (self.own.is_some() || is_alike())
    }

    /// `wells` in the order of the level's masses, which is the order in which play adds up their
    /// pulls; or `None` if the level does not offer them.
    pub fn in_hand_order(&self, wells: &[Well]) -> Option<Vec<Well>> {
        let mut left = wells.to_vec();
        let take = |mass: &f64| Some(left.remove(left.iter().position(|well| well.mass == *mass)?));
        let ordered = self.masses.iter().filter_map(take).collect();
        left.is_empty().then_some(ordered)
    }

    /// The first rule that it breaks.
    pub fn flaw(&self) -> Option<Flaw> {
        let wall_within = |distance: f64, point: DVec2| {
            let is_near = |wall: &Wall| wall.distance(point) <= distance;
            self.walls.iter().position(is_near)
        };
        if self.walls.len() > MAX_WALLS {
            return Some(Flaw::TooManyWalls);
        }
        if self.target.distance(LAUNCH.position) <= HIT_DISTANCE {
            return Some(Flaw::TargetOnStart);
        }
        let on_start = wall_within(LAUNCH.radius, LAUNCH.position).map(Flaw::WallOnStart);
        on_start.or(wall_within(0.0, self.target).map(Flaw::TargetInWall))
    }
}
