use glam::DVec2;

use crate::physics::Body;
use crate::physics::mechanics::End;
use crate::runtime::document::{Fields, Words};
use crate::runtime::run::{Action as _, Change, Intent, Playback, Run};
use crate::runtime::{Error, Events, Launch, Result, Setting, Table};
use crate::scenes::lab::model::{Action, Cast, DRAG, Edit, Figures, World};
use crate::scenes::lab::view::{Picture, Stage, View};
use crate::view::kit::Round;

/// Turns what scripts, controls and the hand ask into actions, and leaves out those that would
/// change nothing. A refusal changes nothing either.
pub struct Editor<'a> {
    run: &'a mut Run<World>,
    stage: &'a mut Stage,
}

impl<'a> Editor<'a> {
    pub(crate) fn new(run: &'a mut Run<World>, stage: &'a mut Stage) -> Self {
        Self { run, stage }
    }

    /// Adds a ball without a name, moved inside the walls if need be. Returns its id, or `None` for
    /// lack of room.
    pub fn spawn(&mut self, position: DVec2, velocity: DVec2, mass: f64) -> Result<Option<u32>> {
        let figures = Figures {
            mass: Some(mass),
            radius: (self.run.model().units().is_si).then_some(self.run.view.display.size),
            ..Figures::at(position).moving(velocity)
        };
        self.launch(Action::Add, figures.into(), self.run.intent)
    }

    /// Adds a ball with the next free letter for a name. What `edit` leaves out is usual, and its
    /// place is then the free one nearest to the middle of the box.
    pub fn add(&mut self, mut edit: Edit) -> Result<u32> {
        let display = self.run.view.display;
        let world = self.run.present();
        let (units, last) = (world.units(), world.bodies().last());
        let mut usual = Body {
            position: DVec2::ZERO,
            velocity: DVec2::ZERO,
            mass: display.mass(units),
            radius: last.map_or(display.size, |last| last.radius),
        };
        usual.position = free_place(self.affected(), edit.figures.over(usual, units)?.radius);
        let Figures {
            drag,
            push_x,
            push_y,
            ..
        } = edit.figures;
        edit.figures = Figures {
            drag,
            push_x,
            push_y,
            ..Figures::of(&edit.figures.over(usual, units)?, units)
        };
        edit.name.get_or_insert_with(|| self.free_name());
        let id = self.launch(Action::Add, edit, self.run.intent)?;
        id.ok_or_else(|| Error::new("no-room", "the box has no room for another ball"))
    }

    /// Changes the ball with `id`. A name or a colour is no change to the experiment.
    pub fn edit(&mut self, id: u32, mut edit: Edit) -> Result<()> {
        self.run.present().balls().find(id)?;
        let Figures { x, y, radius, .. } = edit.figures;
        let radius = radius.or(self.run.model().balls().get(id).map(|ball| ball.radius));
        let corner = DVec2::new(x.unwrap_or(0.0), y.unwrap_or(0.0)) + radius.unwrap_or(0.0);
        if !would_change(self.affected(), id, edit.figures) && self.box_round(corner).is_none() {
            edit.figures = Figures::default();
        }
        let label = self.run.notes().labels.get_or_blank(id);
        edit.name.take_if(|name| *name == label.name);
        edit.colour.take_if(|colour| *colour == label.colour);
        match edit == Edit::default() {
            true => Ok(()),
            false => self.submit_within(Action::Edit(id, edit), corner),
        }
    }

    /// Replaces the lists of ramps, springs and ropes that `fields` give.
    pub fn set_parts(&mut self, fields: &Fields) -> Result<()> {
        self.run.present();
        let ([shown, start], labels) = (self.affected(), &self.run.notes().labels);
        let read = |world: &World| {
            let (area, balls) = (world.area(), world.balls());
            shown.parts().read(
                fields,
                Some(Cast {
                    area,
                    balls,
                    labels,
                }),
                false,
            )
        };
        // A ball that was thrown in is not in the start.
        let parts = read(start).or_else(|_| read(shown))?;
        let mut corner = DVec2::ZERO;
        for ramp in &parts.ramps {
            corner = corner.max(ramp.0[0]).max(ramp.0[1]);
        }
        for link in &parts.links {
            if let End::Point(point) = link.to {
                corner = corner.max(point);
            }
        }
        match parts == shown.parts() && parts == start.parts() {
            true => Ok(()),
            false => self.submit_within(Action::Rig(parts), corner),
        }
    }

    /// Puts the ball with `id` on the graphs, or leaves it off. That is no step for undo.
    pub fn set_graphed(&mut self, id: u32, is_graphed: bool) -> Result<()> {
        self.run.model().balls().find(id)?;
        let edit = Edit {
            is_hidden: Some(!is_graphed),
            ..Edit::default()
        };
        self.run.amend(Change::Make(Action::Edit(id, edit)))
    }

    /// Takes out the ball with `id`.
    pub fn remove(&mut self, id: u32) -> Result<()> {
        self.submit(Action::Remove(id), self.run.intent)
    }

    /// Takes out every ball. To a script an emptied box is no set-up, so the start stays.
    pub fn clear(&mut self) -> Result<()> {
        self.submit(Action::Clear, self.run.intent.or(Some(Intent::Do)))
    }

    /// Gives the box another size, which it keeps whatever the window does.
    pub fn set_box(&mut self, size: DVec2) -> Result<()> {
        let has_it = self.affected().iter().all(|world| world.size() == size);
        match has_it && self.run.notes().origin.owns_box {
            true => Ok(()),
            false => self.submit(Action::Walls(size), self.run.intent),
        }
    }

    /// Changes a law or the timing, for the start and from this moment on.
    pub fn set(&mut self, setting: Setting) -> Result<()> {
        let timing = self.run.notes().timing;
        let mut is_new = timing.with(&setting, ())? != timing;
        self.run.present();
        for world in [self.run.model(), self.run.set_up()] {
            is_new |= world.laws().with(&setting, world.units())? != world.laws();
        }
        match is_new {
            true => self.submit(Action::Set(setting), Some(Intent::Make)),
            false => Ok(()),
        }
    }

    /// Marks the ball with `id`, or none.
    pub fn select(&mut self, id: Option<u32>) -> Result<()> {
        id.map(|id| self.run.model().balls().find(id)).transpose()?;
        self.run.view.selected = id;
        Ok(())
    }

    pub(super) fn picture(&self) -> Picture<'_> {
        Picture::new(self.run, self.stage)
    }

    pub(super) fn view(&mut self) -> &mut View {
        &mut self.run.view
    }

    pub(super) fn events(&mut self) -> &mut Events {
        &mut self.run.events
    }

    pub(super) fn begin_drag(&mut self) {
        self.run.present();
        self.run.end_adjusting();
    }

    pub(super) fn retract_drag(&mut self) {
        self.run.retract(DRAG);
        self.stage.forget_motion();
    }

    /// A drag is making at time zero, and doing afterwards.
    pub(super) fn drag(&mut self, action: Action) {
        let intent = match self.is_at_start() {
            true => Intent::Make,
            false => Intent::Do,
        };
        let world = self.run.present();
        let is_new = match &action {
            Action::Drag(id, figures) => would_change([world; 2], *id, *figures),
            _ => action != Action::Shift(world.parts()),
        };
        if is_new {
            // What is refused stays where the hand last had it.
            let _ = self.submit(action, Some(intent));
        }
    }

    pub(super) fn pull(&mut self, id: u32, target: DVec2) {
        let _ = self.submit(Action::Pull(id, target), Some(Intent::Do));
    }

    /// A ball that the hand adds is made while time stands still, and only thrown in while it runs.
    pub(super) fn toss(&mut self, body: Body) {
        let units = self.run.model().units();
        let mut edit = Edit::from(Figures::of(&body, units));
        edit.name = units.is_si.then(|| self.free_name());
        let _ = match self.run.is_paused() || self.is_at_start() {
            true => self.launch(Action::Add, edit, Some(Intent::Make)),
            false => self.launch(Action::Toss, edit, Some(Intent::Do)),
        };
    }

    fn is_at_start(&self) -> bool {
        self.run.position() == self.run.start_step()
    }

    /// The moments that the caller's next change is for.
    fn affected(&self) -> [&World; 2] {
        match self.run.intent {
            Some(Intent::Make) => [self.run.model(), self.run.set_up()],
            _ => [self.run.model(); 2],
        }
    }

    /// The first letter that no ball is called; after Z, none.
    fn free_name(&self) -> Words {
        let labels = &self.run.notes().labels;
        let names = || {
            let named = self.affected().map(|world| labels.measured(world.balls()));
            (named.into_iter().flatten()).flat_map(|(_, label)| label.name.all())
        };
        let mut letters = ('A'..='Z').map(String::from);
        let free = letters.find(|letter| names().all(|name| name != letter));
        Words::plain(&free.unwrap_or_default(), 1)
    }

    fn launch(
        &mut self,
        action: fn(u32, Edit) -> Action,
        edit: Edit,
        intent: Option<Intent>,
    ) -> Result<Option<u32>> {
        let (next_id, mass) = (self.run.present().balls().next_id(), edit.figures.mass);
        let id = next_id.max(self.run.set_up().balls().next_id());
        match self.submit(action(id, edit), intent) {
            Err(refusal) if refusal.code == "no-room" => {
                let count = self.run.model().bodies().len() as f64;
                let fields = [("limit", count), ("mass", mass.unwrap_or_default())];
                self.run.events.push("refused", &fields);
                return Ok(None);
            }
            outcome => outcome?,
        }
        // The box may have moved it inside.
        if let Some(launch) = self.run.model().balls().get(id).map(Launch::of) {
            launch.report(&mut self.run.events, id);
        }
        Ok(Some(id))
    }

    /// In SI, the box grows round what a user types. This is its new size, if `corner` lies beyond it.
    fn box_round(&self, mut corner: DVec2) -> Option<DVec2> {
        let (world, is_typed) = (self.run.model(), self.run.intent == Some(Intent::Make));
        corner.y *= f64::from(!world.laws().track);
        let (size, longest) = (world.size(), world.units().side.max);
        let roomy = |side: f64| {
            Round::at_least(0.05 * side)
                .nearest(1.1 * side)
                .min(longest)
        };
        let grown = DVec2::select(corner.cmpgt(size), corner.max(size).map(roomy), size);
        (grown != size && is_typed && world.units().is_si).then_some(grown)
    }

    /// Submits an `action` that puts something as far out as `corner`.
    fn submit_within(&mut self, action: Action, corner: DVec2) -> Result<()> {
        let Some(walls) = self.box_round(corner).map(Action::Walls) else {
            return self.submit(action, self.run.intent);
        };
        let is_over = self.is_over();
        self.run.apply_with(Change::Make(walls), |run| {
            (run.amend(Change::Make(action.clone()))).or_else(|_| run.amend(Change::Do(action)))?;
            if is_over {
                run.amend(Change::Again)
            } else {
                Ok(())
            }
        })?;
        self.stage.forget_motion();
        self.stage.rescale();
        Ok(())
    }

    fn is_over(&mut self) -> bool {
        let timing = self.run.notes().timing;
        self.run.is_paused() && self.run.present().endings(timing) > 0
    }

    fn submit(&mut self, action: Action, intent: Option<Intent>) -> Result<()> {
        let moves_balls = action.moves() && !matches!(action, Action::Set(_));
        let is_jump = moves_balls
            && !matches!(
                action,
                Action::Add(..) | Action::Toss(..) | Action::Pull(..)
            );
        // A held arrow would jump under the hand.
        let rescales = action.adjusts() != Some(DRAG);
        match intent {
            Some(Intent::Make) => self.make(action, moves_balls)?,
            Some(Intent::Do) => self.run.apply(Change::Do(action))?,
            None => self.run.apply(self.run.scripted(action))?,
        }
        if is_jump {
            self.stage.forget_motion();
        }
        if rescales {
            self.stage.rescale();
        }
        Ok(())
    }

    /// What the start cannot take, such as a change to a ball that was thrown in, is only done. A
    /// change to the balls of an experiment that is over is meant for the next run, which is shown.
    fn make(&mut self, action: Action, moves_balls: bool) -> Result<()> {
        let is_over = self.is_over();
        if self.run.apply(Change::Make(action.clone())).is_err() {
            self.run.apply(Change::Do(action))
        } else if is_over && moves_balls {
            self.run.amend(Change::Again)
        } else {
            Ok(())
        }
    }
}

/// Whether `figures` would change the ball with `id` in one of `worlds`, or be refused.
fn would_change(worlds: [&World; 2], id: u32, figures: Figures) -> bool {
    worlds.iter().any(|world| {
        world.balls().get(id).is_some_and(|&old| {
            let new = figures.over(old, world.units());
            new.map(|new| world.area().admitted(new)) != Ok(old)
                || figures.over_load(world.load(id)) != world.load(id)
        })
    })
}

/// A round place that keeps a radius clear of the balls in `worlds`, if a quick search finds one.
fn free_place(worlds: [&World; 2], radius: f64) -> DVec2 {
    const TRIED: [f64; 9] = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.1];
    let (size, is_on_track) = (worlds[0].size(), worlds[0].laws().track);
    let round = Round::at_least(size.x / 100.0);
    let rows = if is_on_track { &TRIED[..1] } else { &TRIED };
    let shares = rows.iter().flat_map(|&y| TRIED.map(|x| DVec2::new(x, y)));
    let mut places = shares.map(|share| (size * share).map(|place| round.nearest(place)));
    let is_free = |&place: &DVec2| {
        (worlds.iter()).all(|world| world.balls().at(place, 1.5 * radius).is_none())
    };
    places.find(is_free).unwrap_or(size * 0.5)
}
