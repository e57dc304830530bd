//! Placing, dragging and removing wells, by pointer or keys.

use crate::physics::wells::field::nearest_on_field;
use crate::physics::wells::well::Well;
use crate::runtime::{Drag, Undo};
use crate::scenes::dots::model::game::Game;
use crate::scenes::dots::model::moves::Move;
use crate::scenes::dots::model::play::Play;
use crate::scenes::dots::view::board::Board;
use glam::DVec2;

/// A press this near a well takes it, in CSS pixels: a finger-sized target at any scale.
pub const GRAB_RADIUS: f64 = 24.0;
/// A well this near a hint for its mass jumps onto it, in CSS pixels.
const SNAP_RADIUS: f64 = 16.0;
/// Even the smallest move is an adjustment if it takes this long.
const DELIBERATE_MS: f64 = 300.0;
/// The moves of one drag are undone as one.
const DRAG: &str = "drag";

/// The well that the player is holding.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub id: u32,
    /// This very press placed it.
    pub is_fresh: bool,
    /// Its mass, and where it was at the press.
    origin: Well,
}

impl Held {
    /// The well that a press on `pixel` would take.
    pub fn under(game: &Game, board: &Board, pixel: DVec2) -> Option<Self> {
        let point = nearest_on_field(board.to_field(pixel));
        let placed = (game.open_layout()?).nearest(point, GRAB_RADIUS / board.scale().min(1.0))?;
        Some(Self {
            id: placed.id,
            is_fresh: false,
            origin: placed.well,
        })
    }

    /// Takes the well under a press. Otherwise places one: the `chosen`, a hinted, or the next.
    pub fn take_or_place(
        play: &mut Play,
        board: &Board,
        drag: Drag,
        chosen: Option<f64>,
    ) -> Option<Self> {
        play.undo_stack().end_adjusting();
        // The screen may show a margin beside the field, and a press there should not be lost.
        let point = nearest_on_field(board.to_field(drag.from));
        let (game, layout) = (play.game(), play.game().open_layout()?);
        let is_in_hand = |mass: &f64| layout.free_slot_of(*mass).is_some();
        let chosen = chosen.filter(is_in_hand);
        if let Some(held) = Self::under(game, board, drag.from).filter(|_| chosen.is_none()) {
            return Some(held);
        }
        let hinted = (hints_near(game, board, point).map(|hint| hint.mass)).find(is_in_hand);
        let next = (layout.free_slots().next()).map(|slot| layout.level.masses[slot]);
        let Some(mass) = chosen.or(hinted).or(next) else {
            let limit = layout.level.masses.len() as f64;
            play.events().push("refused", &[("limit", limit)]);
            return None;
        };
        let position = snap(game, board, point, mass);
        let is_placed = play.adjust(Some(DRAG), Move::Place(position, Some(mass)));
        is_placed.then(|| Self {
            id: play.game().last_well_id(),
            is_fresh: true,
            origin: Well { position, mass },
        })
    }

    /// A well that was there moves as the pointer does rather than jumping under it, where a finger
    /// would hide it.
    pub fn carry(self, play: &mut Play, board: &Board, drag: Drag) {
        if drag.strayed > 0.0 {
            let (from, to) = (board.to_field(drag.from), board.to_field(drag.to));
            let point = match self.is_fresh {
                true => to,
                false => self.origin.position + (to - from),
            };
            let position = snap(play.game(), board, point, self.origin.mass);
            play.adjust(Some(DRAG), Move::Shift(self.id, position));
        }
    }

    pub fn release(self, play: &mut Play, board: &Board, drag: Drag) {
        if !self.is_fresh && is_removal(drag) {
            play.adjust(Some(DRAG), Move::Remove(self.id));
        } else {
            self.carry(play, board, drag);
        }
    }

    /// Leaves the wells as they were before the press, and nothing to undo.
    pub fn put_back(self, play: &mut Play) {
        let back = match self.is_fresh {
            true => Move::Remove(self.id),
            false => Move::Shift(self.id, self.origin.position),
        };
        if play.adjust(Some(DRAG), back) {
            play.undo_stack().retract(DRAG);
        }
    }
}

fn hints_near(game: &Game, board: &Board, point: DVec2) -> impl Iterator<Item = Well> {
    let hints = game.round().into_iter().flat_map(|round| round.hinted());
    let radius = SNAP_RADIUS / board.scale().min(1.0);
    hints.filter(move |hint| hint.position.distance(point) <= radius)
}

fn snap(game: &Game, board: &Board, point: DVec2, mass: f64) -> DVec2 {
    let hint = hints_near(game, board, point).find(|hint| hint.mass == mass);
    hint.map_or(point, |hint| hint.position)
}

/// Whether a drag that has ended asks to take away what it began on.
pub fn is_removal(drag: Drag) -> bool {
    drag.is_tap() && (drag.strayed == 0.0 || drag.held_ms < DELIBERATE_MS)
}
