//! What a user or a script can change: the bodies and the speed. Each change can be undone.

use super::model::arrivals::{Arrivals, Newcomer};
use super::model::catalogue::{self, CATALOGUE, ENTRIES};
use super::model::names;
use super::model::scales::WARP_LIMITS;
use super::model::setup::{COLUMNS, MAX_BODIES, checked_body, row_of};
use super::model::world::World;
use super::state::Orbits;
use super::view::speedometer::Speedometer;
use crate::physics::orbital::Particle;
use crate::runtime::{Deadline, Error, History, Result, Undo, joined};

impl Orbits {
    /// Adds a body from its `x, y, vx, vy, mass, radius`, level with the body that it would circle.
    /// Returns its id, or `None` when full.
    pub fn spawn(&mut self, row: [f64; 6]) -> Result<Option<u32>> {
        Ok(self.launch(checked_body(row)?, true, None))
    }

    /// Like [`spawn`](Self::spawn), at its own `z` and `vz`.
    pub fn spawn_in_space(&mut self, row: [f64; 6], z: f64, vz: f64) -> Result<Option<u32>> {
        let mut body = checked_body(row)?;
        body.position.z = COLUMNS[0].1.check("z", z)?;
        body.velocity.z = COLUMNS[2].1.check("vz", vz)?;
        Ok(self.launch(body, false, None))
    }

    /// Adds the bodies that `newcomers` gives for the world as it is, in one action. Their ids rise
    /// from the world's next. Those from another epoch are there at once unless the way is long, and
    /// then with `progress`. Returns the ids, of which there are none if they do not all fit.
    pub fn add(
        &mut self,
        newcomers: impl FnOnce(&World) -> Result<Vec<Newcomer>>,
    ) -> Result<Vec<u32>> {
        self.complete_present();
        let newcomers = newcomers(&self.world)?;
        let ids: Vec<u32> = newcomers.iter().map(|newcomer| newcomer.id).collect();
        if ids.is_empty() || !self.has_room_for(ids.len()) {
            return Ok(Vec::new());
        }
        // They join a scene that is on its way to a date when it gets there.
        let to = (self.journey.as_ref()).map_or(self.world.system().time(), |journey| journey.to);
        self.begin_action();
        self.set_off(to, Arrivals::of(newcomers));
        self.continue_journey(&Deadline::NONE);
        Ok(ids)
    }

    /// Adds a body from the catalogue, unless it is there. Returns its id, or `None` when full.
    pub fn add_from_catalogue(&mut self, name: &str) -> Result<Option<u32>> {
        let index = CATALOGUE
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name));
        let index = index.ok_or_else(|| Error::unknown("name", name, &CATALOGUE))?;
        self.complete_present();
        if let Some(id) = self.world.id_of(CATALOGUE[index]) {
            return Ok(Some(id));
        }
        let ids = self.add(|world| {
            let refusal = |code, cause| {
                Error::new(code, joined(&[CATALOGUE[index], " ", cause])).with(CATALOGUE[index])
            };
            let sun = world.id_of("Sun").filter(|_| world.scales().is_dated);
            let sun = sun.ok_or_else(|| refusal("catalogue-sky", catalogue::NEEDS_SKY))?;
            if world.system().time() < ENTRIES[index].valid_from {
                return Err(refusal("catalogue-early", catalogue::TOO_EARLY));
            }
            Ok(vec![catalogue::newcomer(index, world.next_id(), sun)])
        })?;
        Ok(ids.first().copied())
    }

    /// Sets the simulated time per second; negative runs backwards.
    pub fn set_warp(&mut self, warp: f64) -> Result<()> {
        let was_backwards = self.world.warp().is_sign_negative();
        if WARP_LIMITS.check("warp", warp)? == self.world.warp() {
            return Ok(());
        }
        self.checkpoint_adjusting("warp");
        self.world.act(move |world| world.set_warp(warp))?;
        self.speedometer = Speedometer::default();
        // A forecast holds at any speed, but only in the direction that it was made for.
        (self.aim).take_if(|_| was_backwards != warp.is_sign_negative());
        Ok(())
    }

    /// Adds a body that someone made by hand, with a name that says what it is.
    pub(super) fn launch_named(&mut self, body: Particle) -> Option<u32> {
        let taken = self
            .world
            .labels()
            .all()
            .iter()
            .map(|(_, label)| label.name.as_str());
        let name = names::fresh(self.world.is_si().then_some(body.mass), taken);
        self.launch(body, false, Some(name))
    }

    fn launch(&mut self, body: Particle, lacks_depth: bool, name: Option<String>) -> Option<u32> {
        self.complete_present();
        if !self.has_room_for(1) {
            return None;
        }
        self.begin_action();
        let spawned = self
            .world
            .act(move |world| Ok(world.spawn(body, lacks_depth, name.as_deref())));
        let (body, primary) = spawned.ok()?;
        self.kin.note_launch(body.id, primary);
        let mut fields = vec![
            ("id", body.id.into()),
            ("z", body.position.z),
            ("vz", body.velocity.z),
        ];
        fields.extend(COLUMNS.iter().map(|(name, _)| *name).zip(row_of(&body)));
        self.events.push("launch", &fields);
        Some(body.id)
    }

    /// Says whether so many more bodies fit, and tells the page if not.
    pub(super) fn has_room_for(&mut self, count: usize) -> bool {
        let has_room = self.world.has_room_for(count);
        if !has_room {
            self.events.push("refused", &[("limit", MAX_BODIES as f64)]);
        }
        has_room
    }

    /// Call it before a change to the bodies that the user asked for.
    pub(super) fn begin_action(&mut self) {
        self.checkpoint();
        self.note_change();
    }

    /// The same for each move of one drag, which is one action in all.
    pub(super) fn begin_adjusting(&mut self) {
        self.checkpoint_adjusting("drag");
        self.note_change();
    }

    fn note_change(&mut self) {
        self.is_setup |= self.paused || self.world.position() == 0;
        self.interrupt();
    }
}
