//! The rules.

use super::layout::Layout;
use super::level::Level;
use super::levels::LEVEL_COUNT;
use super::particles::Sparks;
use super::referee::{Referee, Verdict};
use super::round::{Phase, Round};
use super::shelf::Shelf;
use super::stars::Stars;
use crate::physics::wells::field::{LAUNCH, is_on_field};
use crate::physics::wells::flight::{DT, Outcome};
use crate::runtime::Events;
use crate::runtime::run::Work;
use glam::DVec2;

/// What the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Choosing a level.
    Select,
    /// Placing wells or watching the dot.
    Playing,
    /// Looking at a win.
    Complete,
    /// Changing a level of their own.
    Editing,
}

impl Mode {
    /// Its name in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Playing => "playing",
            Self::Complete => "complete",
            Self::Editing => "editing",
        }
    }
}

/// The whole game. A move that the rules do not allow changes nothing and says so in its result.
///
/// ```
/// use gravity_toy::scenes::dots::{game::Game, game::Mode, levels::LEVELS};
///
/// let mut game = Game::new(1);
/// game.load_level(&LEVELS[1]);
/// game.place_well(LEVELS[1].solution[0]);
/// game.launch_particle();
/// (0..300).for_each(|_| game.step());
/// assert_eq!(game.mode(), Mode::Complete);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The best result on each stock level.
    pub stars: Stars,
    /// The sparks in the air.
    pub sparks: Sparks,
    /// What happened, for the page and its sounds.
    pub events: Events,
    /// Whether the page should keep quiet.
    pub muted: bool,
    shelf: Shelf,
    round: Option<Round>,
    referee: Referee,
    steps: u64,
    last_well_id: u32,
    rounds_begun: u32,
}

/// Getting from level to level.
impl Game {
    /// A game at the level select. Only the sparks depend on `seed`.
    pub fn new(seed: u32) -> Self {
        Self {
            stars: Stars::default(),
            sparks: Sparks::new(seed),
            events: Events::default(),
            muted: false,
            shelf: Shelf::default(),
            round: None,
            referee: Referee::default(),
            steps: 0,
            last_well_id: 0,
            rounds_begun: 0,
        }
    }

    /// Simulated seconds since the game began.
    pub fn time(&self) -> f64 {
        self.steps as f64 * DT
    }

    /// The level in play.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The levels that have been left, the latest last.
    pub fn shelved(&self) -> &[Round] {
        self.shelf.rounds()
    }

    /// Which round is in play and how far it was changed, so that a page can keep it.
    pub fn work(&self) -> Work {
        self.round().map_or_else(Work::default, |round| round.work)
    }

    /// What the player is doing.
    pub fn mode(&self) -> Mode {
        match self.round() {
            None => Mode::Select,
            Some(round) if round.is_editing() => Mode::Editing,
            Some(round) if round.rating().is_some() => Mode::Complete,
            Some(_) => Mode::Playing,
        }
    }

    /// Starts `level` afresh, which is a change to whatever was kept of it.
    pub fn load_level(&mut self, level: &Level) {
        let mut round = Round::new(level.clone().into());
        round.touch();
        self.enter(Some(round));
    }

    /// Returns to `level` as it was left, or else starts it.
    pub fn resume_level(&mut self, level: &Level) {
        self.leave();
        let round = self.shelf.take(level);
        let mut round = round.unwrap_or_else(|| Round::new(level.clone().into()));
        // The player's own level may have been changed elsewhere.
        if level.own.is_some() && level != round.level() {
            round.set_layout(round.layout.on(level.clone()), round.is_editing());
        }
        self.enter(Some(round));
    }

    /// Goes back to the level select.
    pub fn show_levels(&mut self) {
        self.enter(None);
    }

    /// Opens rounds that were read from a document: the one to play, and those that were `left`.
    pub(super) fn open(&mut self, round: Option<Round>, left: Vec<Round>) {
        let round = round.map(|round| self.adopt(round));
        for round in left {
            // What this game has of a level is later than what an earlier save has.
            if !self.shelf.has(round.level()) {
                let round = self.adopt(round);
                self.shelf.put(round);
            }
        }
        self.enter(round);
    }

    /// Takes a move back. Within one round the attempts, misses and hints stay as they are.
    pub(super) fn return_to(&mut self, earlier: Option<Round>) {
        match earlier {
            Some(earlier) if earlier.work.scene == self.work().scene => {
                let is_editing = earlier.is_editing();
                self.set_layout(earlier.layout, is_editing);
            }
            Some(mut earlier) => {
                earlier.touch();
                self.enter(Some(earlier.set_aside()));
            }
            None => self.enter(None),
        }
    }

    fn leave(&mut self) {
        if let Some(round) = self.round.take() {
            self.shelf.put(round);
        }
    }

    fn enter(&mut self, mut round: Option<Round>) {
        if let Some(round) = &mut round {
            self.round
                .take_if(|former| former.level().is(round.level()));
            self.shelf.take(round.level());
            if round.work.scene == 0 {
                self.rounds_begun = self.rounds_begun.wrapping_add(1).max(1);
                round.work.scene = self.rounds_begun;
            }
        }
        self.leave();
        self.round = round;
        self.sparks.clear();
        let number = self.round().map_or(0, |round| round.level().number);
        self.events.push("level", &[("level", number.into())]);
        self.judge_afresh();
    }

    /// Gives the wells of a round that was read from a document their ids.
    fn adopt(&mut self, mut round: Round) -> Round {
        let mut layout = Layout::new(round.layout.level.clone());
        for placed in round.layout.placed() {
            let (id, now) = (self.new_well_id(), self.time());
            layout.add(id, placed.slot, placed.well.position, now);
        }
        round.layout = layout;
        round
    }
}

/// Playing a level.
impl Game {
    /// Places the level's next well and gives its id.
    pub fn place_well(&mut self, position: DVec2) -> Option<u32> {
        let slot = self.open_layout()?.free_slots().next()?;
        self.place_in_slot(slot, position)
    }

    /// Places the next well in hand that has this mass, and gives its id.
    pub fn place_well_of(&mut self, mass: f64, position: DVec2) -> Option<u32> {
        let slot = self.open_layout()?.free_slot_of(mass)?;
        self.place_in_slot(slot, position)
    }

    fn place_in_slot(&mut self, slot: usize, position: DVec2) -> Option<u32> {
        if !is_on_field(position) {
            return None;
        }
        let (id, now) = (self.new_well_id(), self.time());
        self.next_attempt()?.layout.add(id, slot, position, now);
        let DVec2 { x, y } = position;
        self.events.push("place", &[("x", x), ("y", y)]);
        Some(id)
    }

    /// The id of the well that was placed last.
    pub fn last_well_id(&self) -> u32 {
        self.last_well_id
    }

    fn new_well_id(&mut self) -> u32 {
        self.last_well_id = self.last_well_id.wrapping_add(1);
        self.last_well_id
    }

    /// Moves a well to the point of the field nearest to `position`.
    pub fn move_well(&mut self, id: u32, position: DVec2) -> bool {
        self.change_well("move", id, |layout, index| layout.shift(index, position))
    }

    /// Takes a well off the field.
    pub fn remove_well(&mut self, id: u32) -> bool {
        self.change_well("remove", id, Layout::remove)
    }

    fn change_well(
        &mut self,
        event: &'static str,
        id: u32,
        change: impl FnOnce(&mut Layout, usize) -> DVec2,
    ) -> bool {
        if let Some(index) = self.open_layout().and_then(|layout| layout.index_of(id))
            && let Some(round) = self.next_attempt()
        {
            round.has_adjusted = true;
            let DVec2 { x, y } = change(&mut round.layout, index);
            self.events.push(event, &[("x", x), ("y", y)]);
            return true;
        }
        false
    }

    /// Sends the dot on its way.
    pub fn launch_particle(&mut self) -> bool {
        let now = self.time();
        let Some(round) = self.next_attempt() else {
            return false;
        };
        round.launch(now);
        let [x, y, vx, vy, mass, _] = LAUNCH.to_row();
        let (id, attempt) = (round.launches.into(), round.attempts.into());
        let names = ["id", "x", "y", "vx", "vy", "mass", "attempt"];
        let fields: Vec<_> = names
            .into_iter()
            .zip([id, x, y, vx, vy, mass, attempt])
            .collect();
        self.events.push("launch", &fields);
        true
    }

    /// Calls the dot back and starts the next attempt, with or without the wells.
    pub fn reset_level(&mut self, keep_wells: bool) {
        let Some(round) = self.round.as_mut().filter(|round| !round.is_editing()) else {
            return;
        };
        let is_called_off = round.is_flying();
        round.retry();
        if !keep_wells && !round.layout.placed().is_empty() {
            round.layout = Layout::new(round.layout.level.clone());
            round.touch();
        }
        self.sparks.clear();
        let attempt = round.attempts.into();
        self.events.push("reset", &[("attempt", attempt)]);
        if is_called_off {
            self.consult(Referee::witness_flight);
        }
    }

    /// Marks one more well of the known solution on the field, if a hint is on offer.
    pub fn show_hint(&mut self) -> bool {
        let Some(round) = self.round.as_mut().filter(|round| round.offers_hint()) else {
            return false;
        };
        round.hints += 1;
        round.touch();
        self.events.push("hint", &[("hints", round.hints as f64)]);
        true
    }

    /// The wells, while they may be changed.
    pub fn open_layout(&self) -> Option<&Layout> {
        let round = self.round().filter(|round| round.is_open());
        round.map(|round| &round.layout)
    }

    /// The round, ready for a change: an attempt that missed makes way for the next.
    fn next_attempt(&mut self) -> Option<&mut Round> {
        let round = self.round.as_mut().filter(|round| round.is_open())?;
        round.call_back();
        round.touch();
        Some(round)
    }

    /// Advances by 1/60 s.
    pub fn step(&mut self) {
        self.steps += 1;
        let now = self.time();
        self.sparks.prune(now);
        let Some(round) = &mut self.round else { return };
        let Some(dot) = round.step(now) else { return };
        self.sparks.emit(dot, now);
        let Some(outcome) = round.outcome() else {
            return;
        };
        if let Some(rating) = round.rating() {
            let (level, before) = (round.level(), self.stars.lowest());
            self.stars.record(level, rating);
            self.sparks.burst(level.target, 260.0, 110, now);
            let fields = [("level", level.number.into()), ("stars", rating.into())];
            self.events.push("complete", &fields);
            if let Some(day) = level.day {
                let fields = [
                    ("date", day.milliseconds()),
                    ("stars", rating.into()),
                    ("wells", round.layout.placed().len() as f64),
                    ("tries", f64::from(round.misses) + 1.0),
                ];
                self.events.push("daily", &fields);
            }
            let is_last = usize::from(level.number) == LEVEL_COUNT;
            round.is_ending = self.stars.lowest() > before || (is_last && before > 0);
        } else {
            if outcome != Outcome::Lost {
                self.sparks.burst(dot, 60.0, 24, now);
            }
            self.events.push("miss", &[("x", dot.x), ("y", dot.y)]);
        }
        self.consult(Referee::witness_flight);
    }
}

/// Making a level.
impl Game {
    /// Opens the editor on an empty level, which is the player's own under `id`.
    pub fn new_level(&mut self, id: u32) {
        self.edit_copy(&Level::default(), id);
    }

    /// Opens the editor on the level in play. Somebody else's is copied, to be kept under `id`.
    pub fn edit_level(&mut self, id: u32) -> bool {
        let Some(round) = &mut self.round else {
            return false;
        };
        if round.level().own.is_some() {
            round.call_back();
            // The editor shows the best win, which hints had held back.
            (round.phase, round.hints) = (Phase::Editing, 0);
            self.referee.record(round);
            self.sparks.clear();
        } else {
            let original = round.layout.level.clone();
            self.edit_copy(&original, id);
        }
        true
    }

    fn edit_copy(&mut self, original: &Level, id: u32) {
        let mut level = original.clone().unrated();
        level.set_solution(&original.solution_wells());
        level.own = Some(id);
        let mut round = Round::new(level.into());
        round.phase = Phase::Editing;
        self.enter(Some(round));
    }

    /// Leaves the editor to play the level, with the wells of the last try.
    pub fn try_level(&mut self) -> bool {
        let round = self.round.as_mut().filter(|round| round.is_editing());
        round.map(|round| round.phase = Phase::Aiming).is_some()
    }

    /// The level in the editor.
    pub fn draft(&self) -> Option<&Level> {
        let round = self.round().filter(|round| round.is_editing());
        round.map(Round::level)
    }

    /// Replaces the level in the editor by a changed copy of it, unless that has a flaw.
    pub fn change_level(&mut self, changed: Level) -> bool {
        let is_allowed = |round: &&Round| round.is_editing() && changed.flaw().is_none();
        let Some(round) = self.round().filter(is_allowed) else {
            return false;
        };
        self.set_layout(round.layout.on(changed.unrated()), true);
        true
    }

    /// Takes on the wells and the version of the level that `layout` has, with the dot in the launcher.
    fn set_layout(&mut self, mut layout: Layout, is_editing: bool) {
        let Some(round) = &mut self.round else { return };
        let is_changed = !round.level().plays_like(&layout.level);
        let is_edited = is_changed || round.level().title != layout.level.title;
        if !is_changed {
            // What has been found out about it since then still holds.
            let title = layout.level.title.clone();
            layout = layout.on(Level {
                title,
                ..round.level().clone()
            });
        }
        round.set_layout(layout, is_editing);
        self.sparks.clear();
        if is_changed {
            self.judge_afresh();
        }
        if is_edited {
            self.events.push("edit", &[]);
        }
    }
}

/// What the solver knows.
impl Game {
    /// What is known about winning the level in play.
    pub fn verdict(&self) -> Verdict {
        (self.round()).map_or_else(Verdict::default, |round| {
            self.referee.verdict(round.level())
        })
    }

    /// How far the solver is, from 0 to 1, while it has work to do.
    pub fn search_progress(&self) -> Option<f64> {
        self.referee.running().map(|search| search.progress())
    }

    /// Lets the solver make this many flights.
    pub fn search(&mut self, flights: u32) {
        self.consult(|referee, round| referee.search(round.level(), flights));
    }

    /// Lets the solver finish.
    pub fn finish_search(&mut self) {
        while self.search_progress().is_some() {
            self.search(1000);
        }
    }

    fn judge_afresh(&mut self) {
        self.referee = Referee::default();
        self.consult(|referee, round| *referee = Referee::of(round));
    }

    fn consult(&mut self, ask: impl FnOnce(&mut Referee, &Round)) {
        let Some(round) = &mut self.round else { return };
        let before = self.referee.verdict(round.level());
        ask(&mut self.referee, round);
        if self.referee.verdict(round.level()) != before {
            self.referee.record(round);
            self.events.push("verdict", &[]);
        }
    }
}
