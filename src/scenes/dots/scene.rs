use super::board::Board;
use super::draw;
use super::game::Game;
use super::hand::Hand;
use super::layout::is_on_field;
use super::levels::{Level, MAX_WELLS};
use crate::runtime::save::require;
use crate::runtime::{Events, Frame, Input, Persist, Result, Scene, Screen};
use crate::view::Painter;
use glam::DVec2;

/// The game on a screen, in a player's hands.
#[derive(Clone, Debug)]
pub struct Dots {
    /// The rules and their state.
    pub game: Game,
    board: Board,
    hand: Hand,
}

impl Dots {
    /// A game at the level select.
    pub fn new(screen: Screen, seed: u32) -> Self {
        Self {
            game: Game::new(seed),
            board: Board::new(screen.size),
            hand: Hand::default(),
        }
    }

    /// Where the field is on the screen.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the press in progress took hold of a well that was already there.
    pub fn is_dragging(&self) -> bool {
        self.hand.is_dragging()
    }
}

impl Scene for Dots {
    fn step(&mut self) {
        self.game.step();
    }

    fn at_rest(&self) -> bool {
        !draw::is_animated(&self.game)
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        draw::draw(painter, frame, &self.board, &self.game, self.hand.holding());
    }

    fn resize(&mut self, screen: Screen) {
        let board = Board::new(screen.size);
        // A drag is measured in pixels, which now mean another place.
        if board != self.board {
            self.hand = Hand::default();
        }
        self.board = board;
    }

    fn input(&mut self, input: Input) {
        self.hand.act(input, &mut self.game, &self.board);
    }

    fn events(&mut self) -> &mut Events {
        &mut self.game.events
    }
}

/// A save is a solution, ready to launch. Stars and attempts stay with their player.
impl Persist for Dots {
    const KIND: &'static str = "dots";

    /// The level's number, or 0 for the level select, and the place of each of its wells.
    type State = (u8, [Option<DVec2>; MAX_WELLS]);

    fn snapshot(&self) -> Self::State {
        let Some(round) = self.game.round() else {
            return Self::State::default();
        };
        let place = |slot| Some(round.layout.in_slot(slot)?.well.position);
        (round.level().number, std::array::from_fn(place))
    }

    fn adopt(&mut self, (number, places): Self::State) -> Result<()> {
        let level = Level::get(number.into()).ok();
        let slots = level.map_or(0, |level| level.masses.len());
        let wells = || (0..).zip(places).filter_map(|(slot, at)| Some((slot, at?)));
        require(level.is_some() || number == 0)?;
        require(wells().all(|(slot, at)| slot < slots && is_on_field(at)))?;
        self.game.enter(level);
        for (slot, at) in wells() {
            self.game.place_in_slot(slot, at);
        }
        Ok(())
    }
}
