//! Adding bodies, changing them and removing them. Each is one action, which can be undone.

use super::making::make;
use super::placing::distance_from;
use super::traveller::Traveller;
use crate::physics::orbital::Particle;
use crate::runtime::document::{Field, Record, Value};
use crate::runtime::run::{Change, Intent, Playback, Run};
use crate::runtime::{Deadline, Error, Result, joined};
use crate::scenes::orbits::model::body_keys::{CHANGE_KEYS, ID, LABEL_KEYS};
use crate::scenes::orbits::model::{
    Action, Burn, COLUMNS, Ending, Label, MAX_BODIES, NamedWorld, Newcomer, World, catalogue,
    changed, checked_body, names,
};

/// The scene's bodies, to change.
pub struct Editor<'a> {
    run: &'a mut Run<World>,
    intent: Option<Intent>,
}

impl<'a> Editor<'a> {
    /// For a script, or for a page that has said what it means.
    pub(crate) fn new(run: &'a mut Run<World>) -> Self {
        let intent = run.intent;
        Self { run, intent }
    }

    /// For a pointer, which is making until time has moved, and in a sky that begins empty.
    pub(crate) fn by_hand(run: &'a mut Run<World>) -> Self {
        let (time, start) = (run.present().system().time(), run.set_up());
        let is_making = start.destination() == time || start.system().count() == 0;
        let intent = Some(if is_making { Intent::Make } else { Intent::Do });
        Self { run, intent }
    }

    /// Adds a body from its `x, y, vx, vy, mass, radius`, level with the body that it would circle.
    /// Returns its id, or `None` when full.
    pub fn spawn(&mut self, row: [f64; 6]) -> Result<Option<u32>> {
        self.put_in(checked_body(row)?, None, None, true)
    }

    /// Like [`spawn`](Self::spawn), at its own `z` and `vz`.
    pub fn spawn_in_space(&mut self, row: [f64; 6], z: f64, vz: f64) -> Result<Option<u32>> {
        let mut body = checked_body(row)?;
        body.position.z = COLUMNS[0].1.check("z", z)?;
        body.velocity.z = COLUMNS[2].1.check("vz", vz)?;
        self.put_in(body, None, None, false)
    }

    /// Adds a body from the catalogue, unless it is there. Returns its id, or `None` when full.
    pub fn add_from_catalogue(&mut self, name: &str) -> Result<Option<u32>> {
        let index = catalogue::index_of(name)?;
        let (name, world) = (catalogue::CATALOGUE[index], self.present()?);
        if let Some(id) = world.id_of(name) {
            return Ok(Some(id));
        }
        let (sun, id) = (
            world.id_of("Sun").filter(|_| world.is_sky()),
            world.next_id(),
        );
        if let Some((code, cause)) = catalogue::obstacle(index, sun, world.destination()) {
            return Err(Error::new(code, joined(&[name, " ", cause])).with(name));
        }
        let is_start = self.intent == Some(Intent::Make)
            && catalogue::obstacle(index, sun, self.run.set_up().destination()).is_some();
        let ids = self.add(vec![catalogue::newcomer(index, id, sun)], is_start)?;
        Ok(ids.first().copied())
    }

    /// Changes the body `id` by the keys of a body in a document. What they leave out stays.
    pub fn change(&mut self, id: u32, changes: &Value) -> Result<()> {
        let (world, root) = (self.present()?, Field::root(changes));
        let (body, fields) = (world.body(id)?, root.fields(&CHANGE_KEYS)?);
        let label = world.label(id).clone().changed(&fields)?;
        let centre = fields.get("orbits").map(|centre| match centre.value() {
            Value::Text(name) => world.id_of(name),
            _ => centre.whole(ID).ok(),
        });
        // An action knows bodies only by their ids.
        let mut keys = Record::default().with("orbits", centre.map(|id| id.unwrap_or(u32::MAX)));
        for &key in CHANGE_KEYS
            .iter()
            .filter(|key| **key != "orbits" && !LABEL_KEYS.contains(key))
        {
            keys = keys.with(key, fields.get(key).map(|field| field.value().clone()));
        }
        let needs = Vec::from_iter([Some(id), centre.flatten()].into_iter().flatten());
        let keys = Value::from(keys);
        let is_moved = !changed(body, &keys, world.system())?.is_empty();
        let relabel = (label != *world.label(id)).then_some(Action::Relabel(id, label));
        if !is_moved {
            return relabel.map_or(Ok(()), |relabel| self.commit(relabel, &[id]));
        }
        self.commit(Action::Edit(id, keys.into()), &needs)?;
        relabel.map_or(Ok(()), |relabel| self.run.amend(Change::Make(relabel)))
    }

    /// Puts the body `id` on a circle about `host`, where that can hold it.
    pub fn move_to(&mut self, id: u32, host: u32) -> Result<()> {
        let world = self.present()?;
        let distance = distance_from(&world.body(host)?, &world.body(id)?, world.system());
        let circle = Record::of_numbers(
            &["orbits", "a", "e", "i"],
            &[host.into(), distance, 0.0, 0.0],
        );
        self.change(id, &circle.into())
    }

    /// The moment that an action would change. A script waits for bodies that are on their way
    /// there, but a page must go on answering its user.
    pub(crate) fn present(&mut self) -> Result<NamedWorld<'_>> {
        while (self.run.present().journey()).is_some_and(|journey| journey.must_finish()) {
            self.run.catch_up(&Deadline::NONE);
            if self.intent.is_some() && self.run.model().journey().is_some() {
                return Err(Error::new("busy", "the scene is still on its way"));
            }
        }
        Ok(NamedWorld::of(self.run))
    }

    /// Adds `newcomers` in one action, which with `is_start` makes that moment the start. Those from
    /// another epoch are there at once unless the way is long. Returns their ids, of which there are
    /// none if they do not all fit.
    pub(crate) fn add(&mut self, newcomers: Vec<Newcomer>, is_start: bool) -> Result<Vec<u32>> {
        let ids: Vec<u32> = newcomers.iter().map(|newcomer| newcomer.id).collect();
        if ids.is_empty() || !self.has_room_for(ids.len()) {
            return Ok(Vec::new());
        }
        // They join a scene that is on its way to a date when it gets there.
        let to = (self.run.model().journey()).map(|journey| journey.destination());
        let centres: Vec<u32> = newcomers
            .first()
            .and_then(|first| first.centre)
            .into_iter()
            .collect();
        let is_start = is_start || (to.is_some() && self.intent == Some(Intent::Make));
        let travel = Action::Travel {
            to,
            newcomers: newcomers.into(),
            ending: if is_start {
                Ending::Opening
            } else {
                Ending::Announced
            },
        };
        if is_start {
            Traveller::new(self.run).give_way();
            self.run.apply(Change::SetUp(travel))?;
        } else {
            self.commit(travel, &centres)?;
        }
        self.run.catch_up(&Deadline::NONE);
        Ok(ids)
    }

    /// Adds a body whose state is measured from `centre`, with a name that says what it is.
    pub(crate) fn launch(&mut self, body: Particle, centre: Option<u32>) -> Result<Option<u32>> {
        let world = self.present()?;
        let others = world.system().particles();
        let taken = others
            .iter()
            .map(|other| world.label(other.id).name.as_str());
        let name = names::fresh(world.is_si().then_some(body.mass), taken);
        self.put_in(body, centre, Some(name), false)
    }

    pub(crate) fn drag(&mut self, bodies: Vec<Particle>) -> Result<()> {
        let held = [bodies[0].id];
        self.commit(Action::Drag(bodies.into()), &held)
    }

    /// A burn happens on the way, so it is never part of the start.
    pub(crate) fn burn(&mut self, id: u32, burn: Burn) -> Result<()> {
        self.present()?.body(id)?;
        self.intent = Some(Intent::Do);
        self.commit(Action::Burn(id, burn), &[])
    }

    pub(crate) fn remove(&mut self, id: u32) -> Result<()> {
        self.present()?.body(id)?;
        self.commit(Action::Remove(id), &[])
    }

    /// To a script, an emptied sky is no set-up.
    pub(crate) fn clear(&mut self) -> Result<()> {
        self.present()?;
        self.intent.get_or_insert(Intent::Do);
        self.commit(Action::Clear, &[])
    }

    /// Says whether so many more bodies fit, and tells the page if not.
    pub(crate) fn has_room_for(&mut self, count: usize) -> bool {
        let has_room = NamedWorld::of(self.run).has_room_for(count);
        if !has_room {
            (self.run.events).push("refused", &[("limit", MAX_BODIES as f64)]);
        }
        has_room
    }

    fn put_in(
        &mut self,
        body: Particle,
        centre: Option<u32>,
        name: Option<String>,
        lacks_depth: bool,
    ) -> Result<Option<u32>> {
        let id = self.present()?.next_id();
        if !self.has_room_for(1) {
            return Ok(None);
        }
        let label = name.map_or_else(
            || Label::numbered(id),
            |name| Label::new(&name, id as usize),
        );
        let newcomer = Newcomer::of(&Particle { id, ..body }, centre, label);
        let spawn = Action::Spawn {
            newcomer: newcomer.into(),
            lacks_depth,
        };
        self.commit(spawn, centre.as_slice()).map(|()| Some(id))
    }

    /// `needs` has the bodies that `action` builds on.
    fn commit(&mut self, action: Action, needs: &[u32]) -> Result<()> {
        Traveller::new(self.run).give_way();
        match self.intent {
            Some(Intent::Make) => make(self.run, action, needs),
            Some(Intent::Do) => self.run.apply(Change::Do(action)),
            None => self.run.apply(self.run.scripted(action)),
        }
    }
}
