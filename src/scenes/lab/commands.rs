//! What scripts and controls can ask of the Lab. Everything is checked before anything changes.

use glam::DVec2;

use super::action::Action;
use super::document::MAX_QUESTION;
use super::labels::Label;
use super::laws::{Choices, Pinned};
use super::state::Lab;
use super::tools::Tools;
use super::units::Units;
use crate::physics::Body;
use crate::runtime::document::{MAX_NAME, MAX_TITLE, printable};
use crate::runtime::{Deadline, Error, History, Launch, Limits, Result, Undo};
use crate::view::CssColour;
use crate::view::kit::Round;

const PLACE: Limits = crate::limits!(-1e9, 1e9);

/// New values for some of what a circle has.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Edit {
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub vx: Option<f64>,
    pub vy: Option<f64>,
    pub mass: Option<f64>,
    /// Only in SI.
    pub radius: Option<f64>,
    pub name: Option<String>,
    pub colour: Option<Option<CssColour>>,
}

impl Edit {
    fn of_body(&self, body: Body, units: &Units) -> Result<Body> {
        if self.radius.is_some() && !units.is_si {
            return Err(Error::argument(
                "radius",
                "left out: in pixels it is the square root of the mass",
            ));
        }
        let given = |name, value: Option<f64>, limits: Limits, old| {
            value.map_or(Ok(old), |value| limits.check(name, value))
        };
        let mass = given("mass", self.mass, units.mass, body.mass)?;
        let radius = given("radius", self.radius, units.radius, body.radius)?;
        Ok(Body {
            position: DVec2::new(
                given("x", self.x, PLACE, body.position.x)?,
                given("y", self.y, PLACE, body.position.y)?,
            ),
            velocity: DVec2::new(
                given("vx", self.vx, units.velocity, body.velocity.x)?,
                given("vy", self.vy, units.velocity, body.velocity.y)?,
            ),
            mass,
            radius: if units.is_si { radius } else { mass.sqrt() },
        })
    }

    fn of_label(&self, label: Label) -> Label {
        Label {
            name: self
                .name
                .as_ref()
                .map_or(label.name, |name| printable(name, MAX_NAME)),
            colour: self.colour.clone().unwrap_or(label.colour),
            hidden: label.hidden,
        }
    }
}

fn no_room(message: &str) -> Error {
    Error::new("no-room", message)
}

impl Lab {
    /// Adds a circle, moved inside the walls if need be. Returns its id, or `None` for lack of room.
    pub fn spawn(&mut self, position: DVec2, velocity: DVec2, mass: f64) -> Result<Option<u32>> {
        let units = self.world().units();
        Launch {
            position,
            velocity,
            mass,
        }
        .check(PLACE, units.velocity, units.mass)?;
        let radius = if units.is_si {
            self.tools().size
        } else {
            mass.sqrt()
        };
        Ok(self.launch(
            Body {
                position,
                velocity,
                mass,
                radius,
            },
            Label::default(),
        ))
    }

    /// Adds a circle with the next free letter for a name. What `edit` leaves out is usual, and its
    /// place is then the free one nearest to the middle of the box.
    pub fn add(&mut self, edit: &Edit) -> Result<u32> {
        self.catch_up();
        let (world, tools) = (self.world(), self.tools());
        let usual = Body {
            position: DVec2::ZERO,
            velocity: DVec2::ZERO,
            mass: tools.mass(world.units()),
            radius: world.bodies().last().map_or(tools.size, |last| last.radius),
        };
        let position = self.free_place(edit.of_body(usual, world.units())?.radius);
        let body = edit.of_body(Body { position, ..usual }, world.units())?;
        let id = self.launch(body, edit.of_label(self.next_label()));
        id.ok_or_else(|| no_room("the box has no room for another circle"))
    }

    /// A round place that keeps a radius clear of the other circles, if a quick search finds one.
    fn free_place(&self, radius: f64) -> DVec2 {
        const TRIED: [f64; 9] = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.1];
        let (world, size) = (self.world(), self.world().size());
        let round = Round::at_least(size.x / 100.0);
        let rows = if world.laws().track {
            &TRIED[..1]
        } else {
            &TRIED
        };
        let shares = rows.iter().flat_map(|&y| TRIED.map(|x| DVec2::new(x, y)));
        let mut places = shares.map(|share| (size * share).map(|place| round.nearest(place)));
        places
            .find(|&place| world.circle_at(place, 1.5 * radius).is_none())
            .unwrap_or(size * 0.5)
    }

    pub(super) fn next_label(&self) -> Label {
        Label {
            name: self.experiment.labels.free_name(self.world()),
            ..Label::default()
        }
    }

    pub(super) fn launch(&mut self, body: Body, label: Label) -> Option<u32> {
        self.catch_up();
        if !self.world().has_room(body.radius) {
            self.events.push(
                "refused",
                &[
                    ("limit", self.world().ids().len() as f64),
                    ("mass", body.mass),
                ],
            );
            return None;
        }
        let id = self.world().next_id;
        self.checkpoint();
        self.experiment.labels.set(id, label);
        self.act(Action::Spawn(body));
        // The box may have moved it inside.
        let &Body {
            position,
            velocity,
            mass,
            ..
        } = self.world().body(id)?;
        Launch {
            position,
            velocity,
            mass,
        }
        .report(&mut self.events, id);
        Some(id)
    }

    /// Changes the circle with `id`. A name or a colour is no change to the experiment.
    pub fn edit(&mut self, id: u32, edit: &Edit) -> Result<()> {
        let old = self.find(id)?;
        let body = edit.of_body(old, self.world().units())?;
        if !self.world().has_room_to_grow(&old, body.radius) {
            return Err(no_room("the box has no room for so large a circle"));
        }
        let old_label = self.label(id).cloned().unwrap_or_default();
        let label = edit.of_label(old_label.clone());
        match (
            body != old,
            label.name != old_label.name,
            label.colour != old_label.colour,
        ) {
            (false, false, false) => return Ok(()),
            (false, false, true) => self.checkpoint_adjusting("colour"),
            _ => self.checkpoint(),
        }
        self.experiment.labels.set(id, label);
        if body != old {
            self.act(Action::Edit(id, body));
        }
        Ok(())
    }

    /// Puts the circle with `id` on the graphs, or leaves it off.
    pub fn set_graphed(&mut self, id: u32, graphed: bool) -> Result<()> {
        self.find(id)?;
        let label = self.label(id).cloned().unwrap_or_default();
        self.experiment.labels.set(
            id,
            Label {
                hidden: !graphed,
                ..label
            },
        );
        Ok(())
    }

    /// Takes out the circle with `id`.
    pub fn remove(&mut self, id: u32) -> Result<()> {
        self.find(id)?;
        self.checkpoint();
        self.act(Action::Remove(id));
        Ok(())
    }

    /// Marks the circle with `id`, or none.
    pub fn select(&mut self, id: Option<u32>) -> Result<()> {
        id.map(|id| self.find(id)).transpose()?;
        self.experiment.selected = id;
        Ok(())
    }

    /// Gives the box another size, which it keeps whatever the window does.
    pub fn set_box(&mut self, size: DVec2) -> Result<()> {
        self.catch_up();
        let world = self.world();
        world.units().side.check("width", size.x)?;
        world.units().side.check("height", size.y)?;
        if !world.would_fit(size, &world.laws()) {
            return Err(no_room("a box of that size has no room for the circles"));
        }
        self.checkpoint();
        self.experiment.origin.is_opened = true;
        self.act(Action::Walls(size));
        Ok(())
    }

    /// What the reader is asked to predict, if the document asks anything.
    pub fn question(&self) -> &str {
        &self.experiment.origin.question
    }

    /// Gives the scene a title and a question.
    pub fn set_wording(&mut self, title: &str, question: &str) {
        self.checkpoint();
        let origin = &mut self.experiment.origin;
        (origin.title, origin.question) = (
            printable(title, MAX_TITLE),
            printable(question, MAX_QUESTION),
        );
    }

    /// The laws that outrank those of every later preset, as far as they suit the present units.
    pub fn pinned(&self) -> Choices {
        self.pinned.in_units(self.world().units())
    }

    /// Makes `choices` those laws. The present ones do not change.
    pub fn pin(&mut self, choices: Choices) -> Result<()> {
        choices
            .over(self.world().laws())
            .checked(self.world().units())?;
        self.pinned = Pinned {
            choices,
            units: self.world().units(),
        };
        Ok(())
    }

    /// Changes the laws from this moment on.
    pub fn set_laws(&mut self, choices: Choices) -> Result<()> {
        self.catch_up();
        let (world, old) = (self.world(), self.world().laws());
        let laws = choices.over(old).checked(world.units())?;
        if !world.would_fit(world.size(), &laws) {
            return Err(no_room("the circles would not fit between the walls"));
        }
        let sliders = [
            ("gravity", laws.gravity != old.gravity),
            ("restitution", laws.restitution != old.restitution),
            (
                "wallRestitution",
                laws.wall_restitution != old.wall_restitution,
            ),
        ];
        match sliders.into_iter().find(|(_, has_moved)| *has_moved) {
            Some((name, _)) => self.checkpoint_adjusting(name),
            None if laws == old => return Ok(()),
            None => self.checkpoint(),
        }
        // A preset that has not begun is still laid out anew for another window.
        let untouched = self.experiment.untouched;
        self.act(Action::Laws(laws));
        self.experiment.untouched = untouched;
        Ok(())
    }

    /// Replaces the [`tools`](Self::tools).
    pub fn set_tools(&mut self, tools: Tools) -> Result<()> {
        self.experiment.tools = tools.checked(self.world().units())?;
        Ok(())
    }

    pub(super) fn catch_up(&mut self) {
        self.experiment.timeline.catch_up(&Deadline::NONE);
    }

    fn find(&mut self, id: u32) -> Result<Body> {
        self.catch_up();
        let body = self.world().body(id).copied();
        body.ok_or_else(|| Error::argument("id", "the id of a circle in the box"))
    }
}
