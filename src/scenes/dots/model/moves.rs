//! All that can be done to the game, as plain data.

use super::game::Game;
use super::level::Level;
use super::round::Round;
use glam::DVec2;

/// One thing that a player or a script does.
#[derive(Clone, Debug)]
pub enum Move {
    /// Places the next well, or the next of this mass.
    Place(DVec2, Option<f64>),
    /// Moves the well with this id.
    Shift(u32, DVec2),
    /// Takes the well with this id off the field.
    Remove(u32),
    /// Sends the dot on its way.
    Launch,
    /// Starts the next attempt with the same wells.
    Retry,
    /// Starts the next attempt without wells.
    Reset,
    /// Marks one more well of the known solution.
    Hint,
    /// Opens the editor on the level in play. Somebody else's is copied under this id.
    Edit(u32),
    /// Replaces the level in the editor.
    Change(Level),
    /// Leaves the editor to play.
    Try,
    /// Opens the round of a document, or else the level select; and the rounds that it had left.
    Open(Option<Round>, Vec<Round>),
    /// Goes elsewhere, where undo starts afresh.
    Go(Destination),
    /// Lets the solver finish.
    Solve,
    /// Raises the best result on a stock level.
    Award(&'static Level, u8),
    /// Turns the sound off, or on.
    Mute(bool),
}

/// Where a player can go.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The level select.
    Levels,
    /// A level, from its beginning.
    Afresh(Level),
    /// A level, as it was left.
    AsLeft(Level),
    /// The editor, on an empty level with this id.
    New(u32),
}

impl Move {
    /// Whether another level may be in play afterwards.
    pub fn leaves_level(&self) -> bool {
        matches!(self, Self::Edit(_) | Self::Open(..) | Self::Go(_))
    }

    /// What it adjusts in `game`, if more of the same in a row are undone with it.
    pub(super) fn adjusts(&self, game: &Game) -> Option<&'static str> {
        match self {
            Self::Shift(..) => Some("wells"),
            Self::Change(level) if game.draft()?.plays_like(level) => Some("title"),
            _ => None,
        }
    }

    /// Makes it, and says whether the rules allow that.
    pub(super) fn make(self, game: &mut Game) -> bool {
        match self {
            Self::Place(position, None) => return game.place_well(position).is_some(),
            Self::Place(position, Some(mass)) => {
                return game.place_well_of(mass, position).is_some();
            }
            Self::Shift(id, position) => return game.move_well(id, position),
            Self::Remove(id) => return game.remove_well(id),
            Self::Launch => return game.launch_particle(),
            Self::Hint => return game.show_hint(),
            Self::Edit(id) => return game.edit_level(id),
            Self::Change(level) => return game.change_level(level),
            Self::Try => return game.try_level(),
            Self::Retry => game.reset_level(true),
            Self::Reset => game.reset_level(false),
            Self::Open(round, left) => game.open(round, left),
            Self::Go(Destination::Levels) => game.show_levels(),
            Self::Go(Destination::Afresh(level)) => game.load_level(&level),
            Self::Go(Destination::AsLeft(level)) => game.resume_level(&level),
            Self::Go(Destination::New(id)) => game.new_level(id),
            Self::Solve => game.finish_search(),
            Self::Award(level, stars) => game.stars.record(level, stars),
            Self::Mute(muted) => game.muted = muted,
        }
        true
    }
}
