//! What a pointer or a key is doing: the player's `hand` on the wells, or a drag in the `editor`.

pub mod editor;
mod hand;

use super::model::game::Game;
use super::model::level::Flaw;
use super::model::moves::Move;
use super::model::play::Play;
use super::view::board::Board;
use crate::runtime::{Drag, Input};
use editor::{Proposal, propose};
pub use hand::Held;

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Idle,
    /// The next press places a well of this mass, whatever is there already.
    Chosen(f64),
    Carrying(Held, Drag),
    /// A drag in the editor, which changes nothing until it ends.
    Editing(Drag),
    /// The latest edit was dropped for this flaw.
    Refused(Flaw),
}

impl Tool {
    /// Makes the moves that `input` stands for, and gives the tool that is then in use.
    pub fn after(self, input: Input, play: &mut Play, board: &Board) -> Self {
        match (input, self) {
            (Input::Press(drag), _) if play.game().draft().is_some() => Self::Editing(drag),
            (Input::Press(drag), _) => {
                let held = Held::take_or_place(play, board, drag, self.chosen_mass());
                held.map_or(Self::Idle, |held| Self::Carrying(held, drag))
            }
            (Input::Move(drag), Self::Carrying(held, _)) => {
                held.carry(play, board, drag);
                Self::Carrying(held, drag)
            }
            (Input::Release(drag), Self::Carrying(held, _)) => {
                held.release(play, board, drag);
                Self::Idle
            }
            (Input::Move(drag), Self::Editing(_)) => Self::Editing(drag),
            (Input::Release(drag), Self::Editing(_)) => {
                let draft = play.game().draft();
                Self::carry_out(draft.map(|draft| propose(draft, board, drag, true)), play)
            }
            // Tabbing to a button cancels too, and must not undo the player's work.
            (Input::Cancel, _) if self.drag().is_some_and(|drag| drag.keyboard) => {
                Self::carry_out(self.proposal(play.game(), board), play)
            }
            (Input::Cancel, _) => self.abandoned(play),
            _ => self,
        }
    }

    /// Takes back what the drag in progress has done.
    pub fn abandoned(self, play: &mut Play) -> Self {
        if let Self::Carrying(held, _) = self {
            held.put_back(play);
        }
        self.drag().map_or(self, |_| Self::Idle)
    }

    fn carry_out(proposal: Option<Proposal>, play: &mut Play) -> Self {
        let Some(Proposal { level, .. }) = proposal else {
            return Self::Idle;
        };
        let flaw = level.flaw();
        play.apply(Move::Change(level));
        flaw.map_or(Self::Idle, Self::Refused)
    }

    pub fn forget_refusal(&mut self) {
        if let Self::Refused(_) = self {
            *self = Self::Idle;
        }
    }

    /// What the edit in progress would make of the level.
    pub fn proposal(self, game: &Game, board: &Board) -> Option<Proposal> {
        match self {
            Self::Editing(drag) => Some(propose(game.draft()?, board, drag, false)),
            _ => None,
        }
    }

    /// What is wrong with that edit, or was with the latest.
    pub fn flaw(self, game: &Game, board: &Board) -> Option<Flaw> {
        match self {
            Self::Refused(flaw) => Some(flaw),
            _ => self.proposal(game, board)?.level.flaw(),
        }
    }

    /// The id of the well being carried.
    pub fn held_well(self) -> Option<u32> {
        match self {
            Self::Carrying(held, _) => Some(held.id),
            _ => None,
        }
    }

    /// Whether it holds a well that was there before the press, or is in the editor.
    pub fn is_dragging(self) -> bool {
        match self {
            Self::Carrying(held, _) => !held.is_fresh,
            _ => self.drag().is_some(),
        }
    }

    /// Whether a finger or a button is down, and wants every frame for itself.
    pub fn is_pressed(self) -> bool {
        self.drag().is_some_and(|drag| !drag.keyboard)
    }

    fn drag(self) -> Option<Drag> {
        match self {
            Self::Carrying(_, drag) | Self::Editing(drag) => Some(drag),
            _ => None,
        }
    }

    fn chosen_mass(self) -> Option<f64> {
        match self {
            Self::Chosen(mass) => Some(mass),
            _ => None,
        }
    }
}
