//! Gravity Dots: place wells so that a dot, always launched the same way, reaches the target.
//!
//! | Folder | Holds |
//! |---|---|
//! | `model` | The levels, the rules, the solver, and the [`Move`]s by which the game is changed |
//! | `tools` | What a pointer or a key is doing: carrying a well, or editing a level |
//! | `view` | Where the field is on the screen, and its picture |
//! | `format` | Documents and saves |

pub mod format;
pub mod model;
mod tools;
mod view;

pub use crate::physics::wells::{field, flight, wall, well};
pub use model::{game, levels, particles, round, stars};
pub use view::board::Board;

use crate::runtime::{Deadline, Events, Frame, Input, Scene, Screen, Undo, UndoStack};
use crate::view::Painter;
use model::advice::{advice, objection};
use model::game::Game;
use model::moves::Move;
use model::play::{Play, Setup};
use tools::Tool;

const _: () = assert!(flight::DT == 1.0 / crate::runtime::STEPS_PER_SECOND);

/// The game on a screen, in a player's hands.
#[derive(Clone)]
pub struct Dots {
    /// Whether the editor shows the best win that is known.
    pub shows_solution: bool,
    /// Whether the document and the link of a stock level hold the player's wells.
    pub shares_wells: bool,
    play: Play,
    tool: Tool,
    board: Board,
    /// Whether the coming frame has a change to draw, and so no time to spare.
    is_busy: bool,
}

impl Dots {
    /// `game`, with nothing to undo.
    pub fn new(game: Game, screen: Screen) -> Self {
        Self {
            shows_solution: false,
            shares_wells: true,
            play: Play::new(game),
            tool: Tool::Idle,
            board: Board::new(screen.size),
            is_busy: false,
        }
    }

    /// The rules and their state.
    pub fn game(&self) -> &Game {
        self.play.game()
    }

    /// Makes a move, and says whether the rules allow it.
    pub fn apply(&mut self, wanted: Move) -> bool {
        if wanted.leaves_level() {
            (self.tool, self.shows_solution) = (Tool::Idle, false);
        }
        self.tool.forget_refusal();
        self.is_busy = true;
        self.play.apply(wanted)
    }

    /// Where the field is on the screen.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the press in progress means to drag: it holds a well that was already there, or it
    /// is in the editor.
    pub fn is_dragging(&self) -> bool {
        self.tool.is_dragging()
    }

    /// Whether a press on `pixel` would be such a drag.
    pub fn would_drag(&self, pixel: glam::DVec2) -> bool {
        let game = self.game();
        game.draft().is_some() || tools::Held::under(game, self.board(), pixel).is_some()
    }

    /// Makes the next press place a well of this mass, if one is in hand.
    pub fn choose_well(&mut self, mass: f64) {
        self.tool = Tool::Chosen(mass);
    }

    /// The name of the one line of advice that fits the moment.
    pub fn advice(&self) -> Option<&'static str> {
        let flaw = self.tool.flaw(self.game(), &self.board);
        flaw.map(objection).or(self.game().round().map(advice))
    }
}

impl Scene for Dots {
    fn step(&mut self) {
        self.play.step();
    }

    /// The solver gets the frames in which nothing is drawn.
    fn update(&mut self, _elapsed_seconds: f64, deadline: &Deadline) -> bool {
        self.play.undo_stack().next_frame();
        let was_busy = std::mem::take(&mut self.is_busy);
        if !was_busy && !self.tool.is_pressed() && self.progress().is_some() {
            self.is_busy = self.play.search_briefly(deadline);
        }
        self.is_busy
    }

    fn at_rest(&self) -> bool {
        !view::is_animated(self.game())
    }

    fn progress(&self) -> Option<f64> {
        self.game().search_progress().filter(|_| self.at_rest())
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        let picture = view::Picture {
            game: self.game(),
            board: &self.board,
            held: self.tool.held_well(),
            proposal: self.tool.proposal(self.game(), &self.board),
            shows_solution: self.shows_solution,
        };
        view::draw(painter, frame, &picture);
    }

    fn resize(&mut self, screen: Screen) {
        let board = Board::new(screen.size);
        // A drag is measured in pixels, which now mean another place.
        if board != self.board {
            (self.board, self.tool) = (board, Tool::Idle);
        }
    }

    fn input(&mut self, input: Input) {
        self.tool = self.tool.after(input, &mut self.play, &self.board);
        self.is_busy = true;
    }

    fn escape(&mut self) {
        self.tool = self.tool.abandoned(&mut self.play);
    }

    fn events(&mut self) -> &mut Events {
        self.play.events()
    }
}

impl Undo for Dots {
    type Snapshot = Setup;

    fn snapshot(&mut self) -> Setup {
        self.play.snapshot()
    }

    fn return_to(&mut self, setup: Setup) {
        (self.tool, self.is_busy) = (Tool::Idle, true);
        self.play.return_to(setup);
    }

    fn undo_stack(&mut self) -> &mut UndoStack<Setup> {
        self.play.undo_stack()
    }
}
