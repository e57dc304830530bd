//! The picture, back to front: the `grid`, the level's `field`, the `wells` and the `dot`, or a `draft`
//! in the editor. All draw on a `sheet` in the `palette`'s colours, and the `board` places it on the screen.

pub mod board;
mod dot;
mod draft;
mod field;
mod grid;
mod palette;
mod sheet;
mod wells;

use super::model::game::Game;
use super::model::round::Round;
use super::tools::editor::Proposal;
use crate::physics::wells::flight::DT;
use crate::runtime::Frame;
use crate::view::Painter;
use board::Board;
use palette::Palette;
use sheet::{RIPPLE_SECONDS, Sheet};

/// All that shows.
pub struct Picture<'a> {
    pub game: &'a Game,
    pub board: &'a Board,
    /// The id of the well being held.
    pub held: Option<u32>,
    /// The edit in progress.
    pub proposal: Option<Proposal>,
    pub shows_solution: bool,
}

pub fn draw(painter: &mut dyn Painter, frame: &Frame, picture: &Picture) {
    let Picture { game, board, .. } = *picture;
    painter.clear();
    let Some(round) = game.round() else { return };
    let sheet = &mut Sheet {
        painter,
        board,
        screen: frame.screen,
        palette: Palette::of(frame.theme),
        now: game.time() - (1.0 - frame.blend) * DT,
        effects: !frame.reduced_motion,
    };
    if round.is_editing() {
        let proposal = picture.proposal.as_ref();
        draft::draft(sheet, round.level(), proposal, picture.shows_solution);
    } else {
        play(sheet, round, picture.held);
        dot::sparks(sheet, &game.sparks);
    }
    dot::body(sheet, round, frame.blend);
}

fn play(sheet: &mut Sheet, round: &Round, held: Option<u32>) {
    wells::reaches(sheet, round, held);
    grid::grid(sheet, &round.layout.wells());
    field::field(sheet, round.level(), round.rating().and(round.ended_at()));
    dot::ghost(sheet, round);
    dot::wake(sheet, round);
    if round.is_open() {
        dot::preview(sheet, &round.layout.preview());
    }
    wells::rings(sheet, round.hinted());
    wells::bodies(sheet, round, held);
}

/// Whether the next step would change the picture.
pub fn is_animated(game: &Game) -> bool {
    let Some(round) = game.round().filter(|round| !round.is_editing()) else {
        return false;
    };
    let ripples = |since: f64| game.time() - since < RIPPLE_SECONDS + 2.0 * DT;
    round.is_flying()
        || !game.sparks.is_empty()
        || round.ended_at().is_some_and(ripples)
        || (round.layout.placed().iter()).any(|well| ripples(well.created))
}
