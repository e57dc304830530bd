use std::rc::Rc;

use glam::DVec2;

use super::action::Action;
use super::balls::Balls;
use super::books::Books;
use super::diary::{Diary, MAX_WATCHED};
use super::edit::{Edit, Figures, needs_si};
use super::encounter::Encounter;
use super::engine::with_solver;
use super::explosion;
use super::happening::Happening;
use super::laws::Laws;
use super::notes::{Notes, Timing, Until};
use super::parts::Parts;
use super::play_area::PlayArea;
use super::quantity::{Measured, Reading, Row, Sample};
use super::seating;
use super::units::Units;
use crate::physics::Body;
use crate::physics::circles::{Arena, Collision};
use crate::physics::mechanics::{Apparatus, Forces, Load, Setup};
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
    apparatus: Rc<Apparatus>,
    /// Kept from the first step on. Until then, all that is changed is what the scene starts with.
    books: Books,
    frame: f64,
    encounter: Option<Encounter>,
    diary: Diary,
    solver_work: u64,
}

impl World {
    /// An empty `area`.
    pub fn new(area: PlayArea) -> Self {
        Self {
            area,
            balls: Balls::default(),
            apparatus: Rc::default(),
            diary: Diary::default(),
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

    /// The ramps, springs, ropes, pushes and drag. They name a ball by its place among the bodies.
    pub fn apparatus(&self) -> &Apparatus {
        &self.apparatus
    }

    /// The ramps, springs and ropes, with balls named by id.
    pub fn parts(&self) -> Parts {
        let id_of = |index: u32| Some(self.balls.ids()[index as usize]);
        Parts {
            ramps: self.apparatus.ramps.clone(),
            links: (self
                .apparatus
                .links
                .iter()
                .filter_map(|link| link.renumbered(&id_of)))
            .collect(),
        }
    }

    /// The push and the drag of the ball with `id`.
    pub fn load(&self, id: u32) -> Load {
        (self.balls.index_of(id)).map_or(Load::default(), |index| self.apparatus.load(index))
    }

    /// Whether nothing acts but gravity and contact without friction.
    pub fn is_plain(&self) -> bool {
        self.setup().is_plain()
    }

    /// The forces on the ball with `id`, in SI and outside a heap.
    pub fn forces(&self, id: u32) -> Option<Forces> {
        self.forces_on(&[self.balls.index_of(id)?])[0]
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

    /// What happened in the step that led here, if anything did.
    pub(super) fn happenings(&self) -> Option<&Vec<Happening>> {
        self.diary.recent().map(|recent| &**recent)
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
        let force = self.forces(id).map_or(DVec2::NAN, |forces| forces.net());
        Some(
            self.measured(self.balls.index_of(id)?, &self.area.arena())
                .sample(force),
        )
    }

    /// The totals now.
    pub fn reading(&self) -> Reading {
        let mut all = Sample::of_all(self.bodies(), &self.area.arena());
        let spring = self.apparatus.energy(self.bodies(), self.area.laws.track);
        all.potential += spring;
        Reading {
            all,
            spring,
            books: self.books(),
        }
    }

    /// How many of the two endings hold: that of its `timing`, and that all balls have left the box.
    /// So one who plays on after the first is stopped by the other.
    pub fn endings(&self, timing: Timing) -> u8 {
        let is_late = match timing.until {
            Until::Time => timing.duration > 0.0,
            _ if self.frame == 0.0 => false,
            Until::Landing => self.diary.have_all_landed(),
            Until::Stop => (self.bodies().iter()).all(|body| body.velocity == DVec2::ZERO),
        } && self.frame >= (timing.duration * STEPS_PER_SECOND).round();
        let has_left =
            |body: &Body| body.position.distance(self.area.nearest(body.position)) > body.radius;
        // What is tied to a point comes back.
        let is_tied = self
            .apparatus
            .links
            .iter()
            .any(|link| link.other().is_none());
        let may_leave = !self.area.laws.walls && !self.bodies().is_empty() && !is_tied;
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

    /// Gives the newest ball a `load`.
    pub fn load_last(&mut self, load: Load) {
        self.set_load(self.bodies().len() - 1, load);
    }

    /// Takes on `parts`, and leaves the balls where they are.
    pub fn set_parts(&mut self, Parts { ramps, links }: &Parts) -> Result<()> {
        if !self.units().is_si && ramps.len() + links.len() > 0 {
            return Err(needs_si());
        }
        let apparatus = Rc::make_mut(&mut self.apparatus);
        apparatus.ramps.clone_from(ramps);
        apparatus.links.clear();
        for link in links {
            let link = link.renumbered(&|id| Some(self.balls.index_of(id)? as u32));
            apparatus
                .links
                .push(link.ok_or_else(|| Error::argument("body", "a ball in the box"))?);
        }
        Ok(())
    }

    /// Moves the balls out of the ramps, and to within reach of their ropes.
    pub fn seat(&mut self) -> Result<()> {
        if self.has_parts()
            && let Some(seated) = seating::seat(self.bodies(), &self.apparatus, &self.area)?
        {
            self.move_to(&seated);
        }
        Ok(())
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
        self.book(&|world| {
            world.area = area;
            if !area.admits_as(&old) {
                world.balls = world.balls.placed_anew(&area, &place);
                return world.seat();
            } else if area.laws.gravity < old.laws.gravity {
                (world.balls.in_motion()).scale_warm_start(area.laws.gravity / old.laws.gravity);
            }
            Ok(())
        })
    }

    fn add(&mut self, id: u32, figures: &Figures) -> Result<()> {
        let mut body = figures.over(UNIT_BALL, self.units())?;
        if !self.has_room(body.radius) || self.balls.ids().last() >= Some(&id) {
            return Err(no_room("the box has no room for another ball"));
        }
        if !self.apparatus.ramps.is_empty() {
            body = self.area.admitted(body);
            seating::lift_off(&mut body, &self.apparatus.ramps, &self.area);
        }
        self.place(id, body);
        self.load_last(figures.over_load(Load::default()));
        Ok(())
    }

    fn edit(&mut self, id: u32, figures: &Figures) -> Result<()> {
        let index = self.balls.find(id)?;
        let body = figures.over(self.bodies()[index], self.units())?;
        if !self.balls.have_room_to_grow(&self.area, index, body.radius) {
            return Err(no_room("the box has no room for so large a ball"));
        }
        self.book(&|world| {
            world.balls.replace(&world.area, index, body);
            world.set_load(index, figures.over_load(world.apparatus.load(index)));
            world.seat()
        })
    }

    fn rig(&mut self, parts: &Parts) -> Result<()> {
        let old = Rc::clone(&self.apparatus);
        self.set_parts(parts)?;
        self.move_to(&seating::carry(
            self.bodies(),
            &old,
            &self.apparatus,
            &self.area,
        ));
        self.seat()
    }

    fn remove(&mut self, index: usize) {
        let gone = index as u32;
        let renumber = |index: u32| (index != gone).then(|| index - u32::from(index > gone));
        self.apparatus = Rc::new(self.apparatus.renumbered(&renumber));
        self.balls.remove(index);
        self.diary.remove(index);
    }

    fn set_load(&mut self, index: usize, load: Load) {
        if load != self.apparatus.load(index) {
            Rc::make_mut(&mut self.apparatus).set_load(index, load);
        }
    }

    fn move_to(&mut self, bodies: &[Body]) {
        for (index, &body) in bodies.iter().enumerate() {
            self.balls.replace(&self.area, index, body);
        }
    }

    fn has_parts(&self) -> bool {
        !self.apparatus.ramps.is_empty() || !self.apparatus.links.is_empty()
    }

    fn setup(&self) -> Setup<'_> {
        self.area.setup(&self.apparatus, false)
    }

    fn forces_on(&self, indices: &[usize]) -> Vec<Option<Forces>> {
        let mut forces = vec![None; indices.len()];
        if self.units().is_si {
            with_solver(&mut |solver| {
                solver.forces(self.balls.circles(), &self.setup(), indices, &mut forces)
            });
        }
        forces
    }

    #[inline(always)]
    fn measured(&self, index: usize, arena: &Arena) -> Measured {
        let (bodies, id) = (self.bodies(), self.balls.ids()[index]);
        let Body {
            position,
            velocity,
            mass,
            ..
        } = bodies[index];
        let mut potential = arena.gravity * arena.raised_mass(&bodies[index]);
        for link in &self.apparatus.links {
            if link.body as usize == index || link.other() == Some(index as u32) {
                let share = if link.other().is_some() { 0.5 } else { 1.0 };
                potential += share * link.energy(bodies, arena.track);
            }
        }
        Measured {
            id,
            mass,
            position,
            velocity,
            potential,
        }
    }

    fn pull(&mut self, id: u32, target: DVec2) -> Result<()> {
        let (index, area) = (self.balls.find(id)?, self.area);
        let body = self.bodies()[index];
        let way = area.arena().confine(target, body.radius) - body.position;
        let velocity = (way * GRIP / area.units.step).clamp_length_max(area.hand_speed());
        self.book(&|world| {
            world.balls.replace(&area, index, Body { velocity, ..body });
            Ok(())
        })
    }

    /// Makes a change, and books the energy that it adds or removes as the user's. Only an apparatus
    /// can refuse it half way, and then all is as it was.
    fn book(&mut self, change: &dyn Fn(&mut Self) -> Result<()>) -> Result<()> {
        let spare = self.has_parts().then(|| self.clone());
        let before = (self.frame > 0.0).then(|| self.energy());
        let outcome = change(self);
        match (spare.filter(|_| outcome.is_err()), before) {
            (Some(spare), _) => *self = spare,
            (None, Some(before)) => self.books.added += self.energy() - before,
            (None, None) => {}
        }
        outcome
    }

    fn energy(&self) -> f64 {
        self.setup().energy(self.bodies())
    }

    fn explode(&mut self) {
        let all = self.reading().all;
        if let Some(parties) = explosion::explode(&mut self.balls, &self.area, all) {
            self.books.added += self.area.laws.explosion;
            if parties.len() <= Collision::MAX_PARTIES {
                self.encounter = Some(Encounter::new(self.frame, &parties, &self.balls));
            }
            self.diary.add_collision(self.frame, &parties, &self.balls);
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

    /// Ten minutes of a dozen balls, with their forces.
    const ROW_MEMORY: usize = 56 << 20;
    /// An action may take a pass over all balls. This is well over a minute of dragging while paused.
    const DENSEST_LOG: u64 = 6000;

    /// Advances one frame, or the part of it that the solver can afford.
    fn step(&mut self, _: &Deadline, _: &mut Events) -> bool {
        let is_watched = self.units().is_si && self.bodies().len() <= MAX_WATCHED;
        let (setup, start) = (self.area.setup(&self.apparatus, is_watched), self.frame);
        self.books = self.books();
        (self.diary).open(start / STEPS_PER_SECOND, self.balls.bodies(), &setup);
        with_solver(&mut |solver| {
            let outcome = solver.step(self.balls.in_motion(), &setup);
            self.books.lost += outcome.account.lost;
            self.books.added += outcome.account.added;
            self.frame += outcome.account.elapsed;
            if let Some(Collision { time, parties }) = outcome.collision {
                let frame = start + time / setup.arena.step;
                self.encounter = Some(Encounter::new(frame, parties, &self.balls));
            }
            let span = [start, self.frame].map(|frame| frame / STEPS_PER_SECOND);
            self.diary.close(span, outcome.signs, &self.balls, &setup);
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
            Action::Rig(parts) | Action::Shift(parts) => {
                let mut rigged = self.clone();
                rigged.book(&|world| world.rig(parts))?;
                *self = rigged;
            }
            Action::Remove(id) => {
                self.book(&|world| world.balls.find(*id).map(|index| world.remove(index)))?
            }
            Action::Clear => self.book(&|world| {
                (world.balls, world.encounter) = (world.balls.emptied(), None);
                (world.apparatus, world.diary) = Default::default();
                Ok(())
            })?,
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
        let (setup, most) = (self.setup(), notes.labels.most_measured());
        // In pixels they are unknown, which is not zero.
        let has_forces = self.area.laws.gravity > 0.0 || !setup.is_plain() || !self.units().is_si;
        let (mut balls, mut indices) = (Vec::with_capacity(most), Vec::new());
        for (id, label) in notes.labels.iter() {
            if let Some(index) = self.balls.index_of(id)
                && !label.name.is_empty()
                && balls.len() < most
            {
                balls.push(self.measured(index, &setup.arena));
                indices.extend(has_forces.then_some(index));
            }
        }
        let pulls = |forces: Forces| (forces.net(), forces.0.map(|force| force.length() as f32));
        let forces = (!indices.is_empty()).then(|| self.forces_on(&indices));
        Row {
            frame: self.frame,
            reading: self.reading(),
            balls,
            pulls: (forces.iter().flatten().map(|forces| forces.map(pulls))).collect(),
            happenings: self.diary.recent().cloned(),
        }
    }

    fn as_start(&self) -> Self {
        let mut start = Self {
            balls: self.balls.placed_anew(&self.area, &|position| position),
            apparatus: Rc::clone(&self.apparatus),
            ..Self::new(self.area)
        };
        // What a crowd has pressed into a ramp may have no other place.
        let _ = start.seat();
        start
    }

    fn arrives_at(&self, saved: &Self) -> bool {
        (self.area, self.frame) == (saved.area, saved.frame)
            && self.apparatus == saved.apparatus
            && self.balls.is_like(&saved.balls)
            && self.books().agree_with(&saved.books())
    }

    fn steps_since(&self, start: &Self) -> Option<u64> {
        let may_follow = self.area == start.area && self.balls.ids() == start.balls.ids();
        may_follow.then_some((self.frame - start.frame) as u64)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.balls.bytes() + self.diary.bytes()
    }

    fn row_bytes(row: &Row) -> usize {
        row.bytes()
    }

    fn step_cost(&self) -> u64 {
        let [always, each_ball, each_unit] = STEP_COSTS;
        always + each_ball * self.bodies().len() as u64 + each_unit * self.solver_work
    }
}
