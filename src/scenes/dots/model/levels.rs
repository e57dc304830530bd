//! The seven stock levels. They are documents, read like anyone else's.

pub use super::level::Level;
use crate::runtime::Result;
use crate::runtime::document::{Field, parse};
use crate::scenes::dots::format;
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

impl Level {
    /// The stock level with this number, or an error that gives the range.
    pub fn get(number: f64) -> Result<&'static Self> {
        let number = crate::limits!(1, 7).check_whole("level", number)?;
        Ok(&LEVELS[number as usize - 1])
    }
}
