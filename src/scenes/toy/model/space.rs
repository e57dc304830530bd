use super::action::Action;
use super::attractor::Attractor;
use super::bounds::Bounds;
use super::effects::Cause;
use super::notes::{MAX_ORBS, Notes};
use super::orb::{COORDINATE, MASS, Orb, Role, TRAIL_LENGTH};
use super::presets::Layout;
use super::renewal::Renewal;
use super::world::World;
use crate::physics::Random;
use crate::runtime::document::Fields;
use crate::runtime::run::Model;
use crate::runtime::{Deadline, Events, Launch, Result};
use glam::DVec2;
use std::rc::Rc;

/// What a scene began as, which is what a backdrop begins as again.
#[derive(Clone, Debug)]
enum Source {
    Preset(Layout),
    Orbs(Rc<World>),
}

/// One moment of the Toy.
#[derive(Clone, Debug)]
pub struct Space {
    world: World,
    bounds: Bounds,
    /// Whether its frame is a document's, which is fitted to the stage, and not the stage itself.
    is_framed: bool,
    source: Source,
    renewal: Renewal,
    attractor: Attractor,
}

impl Space {
    pub(in crate::scenes::toy) fn laid_out(layout: Layout) -> Self {
        Self::new(layout.world(), Source::Preset(layout))
    }

    /// The orbs of a document, whose frame has its top left at the origin.
    pub(in crate::scenes::toy) fn framed(world: World) -> Self {
        Self::new(world.clone(), Source::Orbs(Rc::new(world)))
    }

    fn new(world: World, source: Source) -> Self {
        Self {
            bounds: Bounds::of(world.centre * 2.0),
            is_framed: matches!(source, Source::Orbs(_)),
            renewal: Renewal::of(&world, None),
            attractor: Attractor::default(),
            world,
            source,
        }
    }

    pub(in crate::scenes::toy) fn world(&self) -> &World {
        &self.world
    }

    pub(in crate::scenes::toy) fn bounds(&self) -> &Bounds {
        &self.bounds
    }

    /// The reader's pointer.
    pub fn attractor(&self) -> Attractor {
        self.attractor
    }

    /// The size of the document that it came from.
    pub fn frame(&self) -> Option<DVec2> {
        self.is_framed.then_some(self.bounds.frame)
    }

    /// The layout that it came from, if it is no document.
    pub(in crate::scenes::toy) fn layout(&self) -> Option<Layout> {
        match self.source {
            Source::Preset(layout) => Some(layout),
            Source::Orbs(_) => None,
        }
    }

    /// The top left of the view, or of a document's frame.
    pub fn origin(&self) -> DVec2 {
        self.world.centre - self.bounds.frame * 0.5
    }

    /// The scene that a backdrop is fading out, and how far this one has faded in.
    pub(in crate::scenes::toy) fn fading(&self) -> Option<(&World, f64)> {
        self.renewal.fading().filter(|_| self.bounds.is_backdrop())
    }

    /// The orbs as a document of this moment opens.
    pub(in crate::scenes::toy) fn as_written(&self) -> World {
        let mut written = World::new(self.bounds.frame);
        for Orb {
            body, role, look, ..
        } in &self.world.orbs
        {
            let (position, range) = (body.position - self.origin(), written.centre);
            (written.add(position, body.velocity, body.mass, *role, range)).look = look.clone();
        }
        written
    }

    fn launch(&mut self, launch: Launch, role: Role, events: &mut Events) -> Result<()> {
        launch.check(COORDINATE, COORDINATE, MASS)?;
        MAX_ORBS.check("bodyCount", (self.world.orbs.len() + 1) as f64)?;
        let position = launch.position + self.origin();
        let (world, range) = (&mut self.world, self.bounds.range);
        let &mut Orb { id, body, .. } =
            world.add(position, launch.velocity, launch.mass, role, range);
        world.ripple(Cause::Launch, &body);
        launch.report(events, id);
        Ok(())
    }

    fn loop_from_here(&mut self) {
        self.source = Source::Orbs(Rc::new(self.as_written()));
        self.renewal = Renewal::of(&self.world, None);
    }

    fn renew(&mut self) {
        let next = match &mut self.source {
            Source::Preset(layout) => {
                (layout.seed, layout.size) = (Random::new(layout.seed).seed(), self.bounds.frame);
                layout.world()
            }
            Source::Orbs(world) => World::clone(world),
        };
        let outgoing = std::mem::replace(&mut self.world, next);
        self.renewal = Renewal::of(&self.world, Some(outgoing));
        self.world.widen_ranges(self.bounds.range);
    }
}

impl Model for Space {
    type Action = Action;
    type Notes = Notes;
    type View = ();
    type Row = ();

    // Steps are cheap, and a backdrop runs for hours on somebody else's page.
    const MEMORY: usize = 16 << 20;
    const KEYFRAMES: usize = 32;
    const IS_SURVEYED: bool = false;

    fn step(&mut self, _: &Deadline, events: &mut Events) -> bool {
        let origin = self.origin();
        self.attractor.pull(&mut self.world.orbs, origin);
        self.world.step(events, origin);
        if self.bounds.is_backdrop() && self.renewal.step(&self.world, &self.bounds) {
            self.renew();
        }
        true
    }

    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<()> {
        match action {
            Action::Launch(launch, role) => self.launch(*launch, *role, events)?,
            Action::Colour(index, colour) => {
                if let Some(orb) = self.world.orbs.get_mut(*index as usize) {
                    orb.look.colour = colour.clone();
                }
            }
            Action::Clear => {
                self.world.clear();
                self.renewal = Renewal::default();
            }
            Action::Loop => self.loop_from_here(),
            Action::Attract(attractor) => {
                // What a script built is otherwise never renewed, and the pointer could empty it.
                if !self.renewal.is_watching() {
                    self.loop_from_here();
                }
                self.attractor = *attractor;
            }
            Action::Fit(bounds) => {
                self.bounds = *bounds;
                self.world.widen_ranges(bounds.range);
            }
        }
        Ok(())
    }

    fn read_action(&self, entry: &Fields) -> Result<Action> {
        Action::read(entry)
    }

    fn measure(&self, _: &Notes) {}

    fn as_start(&self) -> Self {
        Self::framed(self.as_written())
    }

    fn bytes(&self) -> usize {
        self.world.orbs.len() * (size_of::<Orb>() + size_of::<[DVec2; TRAIL_LENGTH]>())
    }

    fn step_cost(&self) -> u64 {
        let count = self.world.orbs.len() as u64;
        count * (50 + count)
    }
}
