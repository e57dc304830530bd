//! Placing, dragging and removing wells, by pointer or keys.

use super::board::Board;
use super::game::Game;
use super::layout::nearest_on_field;
use crate::runtime::{Drag, Input};
use glam::DVec2;

/// A press this near a well takes it, in CSS pixels: a finger-sized target at any scale.
const GRAB_RADIUS: f64 = 24.0;
/// A well this near a hint for its mass jumps onto it, in CSS pixels.
const SNAP_RADIUS: f64 = 16.0;
/// A tap may wobble this far if it is this brief. A slower small move is an adjustment.
const TAP_WOBBLE: f64 = 5.0;
const TAP_MS: f64 = 300.0;

/// The well that the player is holding, if any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand(Option<Held>);

#[derive(Clone, Copy, Debug)]
struct Held {
    id: u32,
    mass: f64,
    origin: DVec2,
    /// This very press placed it.
    fresh: bool,
    keyboard: bool,
}

impl Hand {
    /// The id of the well being held.
    pub fn holding(&self) -> Option<u32> {
        self.0.map(|held| held.id)
    }

    /// Whether the well being held was there before the press.
    pub fn is_dragging(&self) -> bool {
        self.0.is_some_and(|held| !held.fresh)
    }

    /// Turns an input into a move in the game.
    pub fn act(&mut self, input: Input, game: &mut Game, board: &Board) {
        match (input, self.0) {
            (Input::Press(drag), _) => self.0 = take_or_place(game, board, drag),
            (Input::Move(drag), Some(held)) => carry(game, board, held, drag),
            (Input::Release(drag), Some(held)) => {
                self.0 = None;
                if !held.fresh && is_tap(drag) {
                    game.remove_well(held.id);
                } else {
                    carry(game, board, held, drag);
                }
            }
            // Tabbing to the Launch button cancels too, and must not undo the player's work.
            (Input::Cancel, Some(held)) if held.keyboard => self.0 = None,
            (Input::Cancel, Some(held)) => {
                self.0 = None;
                if held.fresh {
                    game.remove_well(held.id);
                } else {
                    game.move_well(held.id, held.origin);
                }
            }
            _ => {}
        }
    }
}

fn take_or_place(game: &mut Game, board: &Board, drag: Drag) -> Option<Held> {
    // The screen may show a margin beside the field, and a press there should not be lost.
    let point = nearest_on_field(board.to_field(drag.from));
    let layout = game.open_layout()?;
    let near = layout.nearest(point, GRAB_RADIUS / board.scale().min(1.0));
    let free_slot = layout.free_slots().next();
    let (placed, fresh) = match (near, free_slot) {
        (Some(&placed), _) => (placed, false),
        (None, Some(slot)) => {
            game.place_well(snap(game, board, point, layout.level.masses[slot]))?;
            (*game.open_layout()?.in_slot(slot)?, true)
        }
        (None, None) => {
            game.events.push("refused", &[]);
            return None;
        }
    };
    Some(Held {
        id: placed.id,
        mass: placed.well.mass,
        origin: placed.well.position,
        fresh,
        keyboard: drag.keyboard,
    })
}

/// The well moves as the pointer does rather than jumping under it, where a finger would hide it.
fn carry(game: &mut Game, board: &Board, held: Held, drag: Drag) {
    if drag.strayed > 0.0 {
        let point = held.origin + (board.to_field(drag.to) - board.to_field(drag.from));
        game.move_well(held.id, snap(game, board, point, held.mass));
    }
}

fn snap(game: &Game, board: &Board, point: DVec2, mass: f64) -> DVec2 {
    let mut hints = game.round().into_iter().flat_map(|round| round.hinted());
    let radius = SNAP_RADIUS / board.scale();
    hints
        .find(|hint| hint.mass == mass && hint.position.distance(point) <= radius)
        .map_or(point, |hint| hint.position)
}

fn is_tap(drag: Drag) -> bool {
    drag.strayed == 0.0 || (!drag.keyboard && drag.strayed <= TAP_WOBBLE && drag.held_ms < TAP_MS)
}
