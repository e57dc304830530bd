use glam::DVec2;

use super::action::Action;
use super::balls::Balls;
use super::books::Books;
use super::edit::{Edit, Figures};
use super::encounter::Encounter;
use super::engine::with_solver;
use super::explosion;
use super::laws::Laws;
use super::notes::Notes;
use super::play_area::PlayArea;
use super::quantity::{Reading, Row, Sample};
use super::units::Units;
use crate::physics::Body;
use crate::physics::circles::Collision;
use crate::runtime::document::Fields;
use crate::runtime::run::Model;
use crate::runtime::{Deadline, Error, Events, Result, STEPS_PER_SECOND, Table};
use crate::scenes::lab::view::View;

/// The share of the way to the hand that a held ball covers each frame.
const GRIP: f64 = 0.4;
/// The nanoseconds of a step: in any case, for each ball, and for each unit of the solver's work.
const STEP_COSTS: [u64; 3] = [1500, 250, 5];

/// One moment of the Lab. A copy continues bit for bit.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    area: PlayArea,
    balls: Balls,
    /// Kept from the first step on. Until then, all that is changed is what the scene starts with.
    books: Books,
    frame: f64,
    encounter: Option<Encounter>,
    solver_work: u64,
}

impl World {
    /// An empty `area`.
    pub fn new(area: PlayArea) -> Self {
        Self {
            area,
            balls: Balls::default(),
            books: Books::default(),
            frame: 0.0,
            encounter: None,
            solver_work: 0,
        }
    }

    /// The same balls at a later `frame` of their run.
    pub fn at_frame(self, frame: f64, books: Books) -> Self {
        Self {
            frame,
            books,
            ..self
        }
    }

    /// The same moment with all that a document leaves out.
    pub fn resume(&mut self, balls: Balls, encounter: Option<Encounter>) {
        debug_assert!(balls.bodies() == self.bodies());
        (self.balls, self.encounter) = (balls, encounter);
    }

    /// The box and its laws.
    pub fn area(&self) -> PlayArea {
        self.area
    }

    /// What all its numbers are in.
    pub fn units(&self) -> &'static Units {
        self.area.units
    }

    /// The width and height of the box.
    pub fn size(&self) -> DVec2 {
        self.area.size
    }

    /// The settings in force.
    pub fn laws(&self) -> Laws {
        self.area.laws
    }

    /// The balls, with their ids.
    pub fn balls(&self) -> &Balls {
        &self.balls
    }

    /// The balls, oldest first.
    pub fn bodies(&self) -> &[Body] {
        self.balls.bodies()
    }

    /// The time that was simulated since the start, in frames. It is whole, unless a step was too
    /// costly to finish.
    pub fn frame(&self) -> f64 {
        self.frame
    }

    /// The last collision between balls.
    pub fn encounter(&self) -> Option<&Encounter> {
        self.encounter.as_ref()
    }

    /// Where the energy came from and went.
    pub fn books(&self) -> Books {
        match self.frame > 0.0 {
            true => self.books,
            false => Books::opening(self.energy()),
        }
    }

    /// What can be measured of the ball with `id`.
    pub fn sample(&self, id: u32) -> Option<Sample> {
        (self.balls.get(id)).map(|body| Sample::of(body, &self.area.arena()))
    }

    /// The totals now.
    pub fn reading(&self) -> Reading {
        Reading {
            all: Sample::of_all(self.bodies(), &self.area.arena()),
            books: self.books(),
        }
    }

    /// How many of the two endings hold: the `duration` has passed, and all balls have left the box.
    /// So one who plays on after the first is stopped by the other.
    pub fn endings(&self, duration: f64) -> u8 {
        let is_late = duration > 0.0 && self.frame >= (duration * STEPS_PER_SECOND).round();
        let has_left =
            |body: &Body| body.position.distance(self.area.nearest(body.position)) > body.radius;
        let may_leave = !self.area.laws.walls && !self.bodies().is_empty();
        let is_deserted = may_leave && self.bodies().iter().all(has_left);
        u8::from(is_late) + u8::from(is_deserted)
    }

    /// Whether one more ball of `radius` fits.
    pub fn has_room(&self, radius: f64) -> bool {
        self.balls.have_room(&self.area, radius)
    }

    /// The smallest box with the shape of `size`, and no smaller, that holds these balls.
    pub fn box_for(&self, size: DVec2) -> DVec2 {
        let mut area = self.area.resized(size);
        while !self.balls.would_fit(&area, &self.area) {
            area = area.resized((area.size * 1.02).ceil());
        }
        area.size
    }

    /// Adds a ball that is known to fit, with an `id` above the others'.
    pub fn place(&mut self, id: u32, body: Body) {
        self.balls.push(&self.area, id, body);
        if self.frame > 0.0 {
            self.books.added += self.area.arena().energy(&[self.area.admitted(body)]);
        }
    }

    /// Gives the box another size or other laws. The balls stay where they are if they can, and
    /// those that never left the line of a track move with it.
    pub fn set_area(&mut self, area: PlayArea) -> Result<()> {
        let (old_track, middle) = (self.area.track_height(), 0.5 * area.size.y);
        self.rearrange(area, |position| match Some(position.y) == old_track {
            true => position.with_y(middle),
            false => position,
        })
    }

    /// A box that grows leaves the balls as they lie. One that narrows spreads them upwards by as
    /// much, if it can, so that a pile keeps its area.
    fn resize(&mut self, area: PlayArea) -> Result<()> {
        let anchor = DVec2::new(0.5, if area.arena().gravity > 0.0 { 1.0 } else { 0.5 });
        let (old, new) = (anchor * self.area.size, anchor * area.size);
        let extent = |body: &Body| (body.position - old).abs() + body.radius;
        let most = new / (self.bodies().iter().map(extent)).fold(DVec2::ONE, DVec2::max);
        let width = (1.0 / most.y).max(1.0).min(most.x);
        let scale = DVec2::new(width, (1.0 / width).min(most.y));
        self.rearrange(area, |position| new + (position - old) * scale)
    }

    fn rearrange(&mut self, area: PlayArea, place: impl Fn(DVec2) -> DVec2) -> Result<()> {
        let old = self.area;
        if !self.balls.would_fit(&area, &old) {
            return Err(no_room("the balls would not fit in that box"));
        }
        self.book(|world| {
            world.area = area;
            if !area.admits_as(&old) {
                world.balls = world.balls.placed_anew(&area, place);
            } else if area.laws.gravity < old.laws.gravity {
                (world.balls.in_motion()).scale_warm_start(area.laws.gravity / old.laws.gravity);
            }
        });
        Ok(())
    }

    fn add(&mut self, id: u32, figures: &Figures) -> Result<()> {
        let body = figures.over(UNIT_BALL, self.units())?;
        if !self.has_room(body.radius) || self.balls.ids().last() >= Some(&id) {
            return Err(no_room("the box has no room for another ball"));
        }
        self.place(id, body);
        Ok(())
    }

    fn edit(&mut self, id: u32, figures: &Figures) -> Result<()> {
        let index = self.balls.find(id)?;
        let body = figures.over(self.bodies()[index], self.units())?;
        if !self.balls.have_room_to_grow(&self.area, index, body.radius) {
            return Err(no_room("the box has no room for so large a ball"));
        }
        self.book(|world| world.balls.replace(&world.area, index, body));
        Ok(())
    }

    fn pull(&mut self, id: u32, target: DVec2) -> Result<()> {
        let (index, area) = (self.balls.find(id)?, self.area);
        let body = self.bodies()[index];
        let way = area.arena().confine(target, body.radius) - body.position;
        let velocity = (way * GRIP / area.units.step).clamp_length_max(area.hand_speed());
        self.book(|world| world.balls.replace(&area, index, Body { velocity, ..body }));
        Ok(())
    }

    /// Makes a change, and books the energy that it adds or removes as the user's.
    fn book(&mut self, change: impl FnOnce(&mut Self)) {
        let before = (self.frame > 0.0).then(|| self.energy());
        change(self);
        if let Some(before) = before {
            self.books.added += self.energy() - before;
        }
    }

    fn energy(&self) -> f64 {
        self.area.arena().energy(self.bodies())
    }

    fn explode(&mut self) {
        let all = self.reading().all;
        if let Some(parties) = explosion::explode(&mut self.balls, &self.area, all) {
            self.books.added += self.area.laws.explosion;
            if parties.len() <= Collision::MAX_PARTIES {
                self.encounter = Some(Encounter::new(self.frame, &parties, &self.balls));
            }
        }
    }
}

/// What a new ball has where its figures are silent.
const UNIT_BALL: Body = Body {
    position: DVec2::ZERO,
    velocity: DVec2::ZERO,
    mass: 1.0,
    radius: 1.0,
};

fn no_room(message: &str) -> Error {
    Error::new("no-room", message)
}

impl Model for World {
    type Action = Action;
    type Notes = Notes;
    type View = View;
    type Row = Row;

    /// An action may take a pass over all balls. This is well over a minute of dragging while paused.
    const DENSEST_LOG: u64 = 6000;

    /// Advances one frame, or the part of it that the solver can afford.
    fn step(&mut self, _: &Deadline, _: &mut Events) -> bool {
        let (arena, start) = (self.area.arena(), self.frame);
        self.books = self.books();
        with_solver(|solver| {
            let outcome = solver.step(self.balls.in_motion(), &arena);
            self.books.lost += outcome.lost;
            self.books.added += outcome.lifted;
            self.frame += outcome.elapsed;
            if let Some(Collision { time, parties }) = outcome.collision {
                let frame = start + time / arena.step;
                self.encounter = Some(Encounter::new(frame, parties, &self.balls));
            }
            self.solver_work = solver.work() as u64;
        });
        let is_due = start < explosion::FRAME && self.frame >= explosion::FRAME;
        if is_due && self.area.laws.explosion > 0.0 {
            self.explode();
        }
        true
    }

    fn apply(&mut self, action: &Action, _: &mut Events) -> Result<()> {
        let area = self.area;
        match action {
            Action::Add(id, edit) | Action::Toss(id, edit) => self.add(*id, &edit.figures)?,
            Action::Edit(id, Edit { figures, .. }) | Action::Drag(id, figures) => {
                self.edit(*id, figures)?;
            }
            Action::Pull(id, target) => self.pull(*id, *target)?,
            Action::Remove(id) => {
                let index = self.balls.find(*id)?;
                self.book(|world| world.balls.remove(index));
            }
            Action::Clear => {
                self.book(|world| (world.balls, world.encounter) = (world.balls.emptied(), None));
            }
            Action::Set(setting) => {
                let laws = area.laws.with(setting, area.units)?;
                self.set_area(PlayArea { laws, ..area })?;
            }
            Action::Reseed(_) => {}
            Action::Walls(size) => self.set_area(area.with_sides(*size)?)?,
            Action::Resize(size) => self.resize(area.with_sides(*size)?)?,
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, action: &Action) -> Result<()> {
        notes.apply(action)
    }

    fn read_action(&self, entry: &Fields) -> Result<Action> {
        Action::read(entry, self.units())
    }

    fn measure(&self, notes: &Notes) -> Row {
        let arena = self.area.arena();
        let mut samples = Vec::with_capacity(notes.labels.most_measured());
        for (id, _) in notes.labels.measured(&self.balls) {
            samples.extend(
                self.balls
                    .get(id)
                    .map(|body| (id, Sample::of(body, &arena))),
            );
        }
        Row {
            frame: self.frame,
            reading: self.reading(),
            samples,
        }
    }

    fn as_start(&self) -> Self {
        Self {
            balls: self.balls.placed_anew(&self.area, |position| position),
            ..Self::new(self.area)
        }
    }

    fn arrives_at(&self, saved: &Self) -> bool {
        (self.area, self.frame) == (saved.area, saved.frame)
            && self.balls.is_like(&saved.balls)
            && self.books().agree_with(&saved.books())
    }

    fn steps_since(&self, start: &Self) -> Option<u64> {
        let may_follow = self.area == start.area && self.balls.ids() == start.balls.ids();
        may_follow.then_some((self.frame - start.frame) as u64)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.balls.bytes()
    }

    fn row_bytes(row: &Row) -> usize {
        size_of::<Row>() + row.samples.capacity() * size_of::<(u32, Sample)>()
    }

    fn step_cost(&self) -> u64 {
        let [always, each_ball, each_unit] = STEP_COSTS;
        always + each_ball * self.bodies().len() as u64 + each_unit * self.solver_work
    }
}
