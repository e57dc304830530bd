//! The levels that come with the game. The seven stock ones are documents, read like anyone else's.

use super::daily::{Day, Puzzle};
pub use super::level::Level;
use crate::runtime::Result;
use crate::runtime::document::{Field, parse};
use crate::scenes::dots::format;
use std::cell::RefCell;
use std::sync::LazyLock;

/// How many there are.
pub const LEVEL_COUNT: usize = 7;

const DOCUMENTS: [&str; LEVEL_COUNT] = [
    include_str!("levels/1.json"),
    include_str!("levels/2.json"),
    include_str!("levels/3.json"),
    include_str!("levels/4.json"),
    include_str!("levels/5.json"),
    include_str!("levels/6.json"),
    include_str!("levels/7.json"),
];

/// The whole game. Each level adds one idea.
pub static LEVELS: LazyLock<[Level; LEVEL_COUNT]> = LazyLock::new(|| {
    let read = |text| format::level::read(&Field::root(&parse(text)?).fields(&[])?);
    std::array::from_fn(|index| match read(DOCUMENTS[index]) {
        Ok(level) => Level {
            number: index as u8 + 1,
            ..level
        },
        Err(error) => panic!("{error}"),
    })
});

/// More than a session holds, so that going Back and Forward makes none of them again.
const REMEMBERED_DAYS: usize = 40;

thread_local! {
    /// The daily levels that were made last. Reading a day's document needs its level.
    static RECENT_DAYS: RefCell<Vec<Level>> = const { RefCell::new(Vec::new()) };
}

impl Level {
    /// The daily level of `day`.
    pub fn of_day(day: Day) -> Self {
        RECENT_DAYS.with_borrow_mut(|recent| {
            if let Some(level) = recent.iter().find(|level| level.day == Some(day)) {
                return level.clone();
            }
            let puzzle = Puzzle::of(day.number());
            let mut level = Self {
                day: Some(day),
                target: puzzle.target,
                walls: puzzle.walls,
                masses: puzzle.hand,
                par: puzzle.solution.len(),
                ..Self::default()
            };
            level.set_solution(&puzzle.solution);
            recent.truncate(REMEMBERED_DAYS - 1);
            recent.insert(0, level.clone());
            level
        })
    }

    /// The stock level with this number, or an error that gives the range.
    pub fn get(number: f64) -> Result<&'static Self> {
        let number = crate::limits!(1, 7).check_whole("level", number)?;
        Ok(&LEVELS[number as usize - 1])
    }
}
