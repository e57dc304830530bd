//! How the scene's time moves: by steps, or at once.

use super::model::world::travel;
use super::state::Orbits;
use super::view::trails::Trails;
use crate::physics::orbital::{Merger, System};
use crate::runtime::{Deadline, History, Result, Undo};

/// A step of this few bodies that took this little work is run again in part, to draw moments in
/// between.
const BLENDABLE_BODIES: usize = 2000;
const BLENDABLE_WORK: u64 = 300_000;
/// The ring that marks a merger lasts this many steps, and this many show at once.
pub(super) const FLASH_STEPS: u64 = 40;
const MAX_FLASHES: usize = 16;

impl Orbits {
    /// Moves time on by `seconds`, or back, before returning.
    pub fn advance(&mut self, seconds: f64) -> Result<()> {
        self.complete_present();
        let mut later = self.world().clone();
        let mergers = later.advance(seconds)?;
        self.checkpoint();
        self.keep_setup();
        self.edit(|world| *world = later);
        self.interrupt();
        self.trails = Trails::default();
        self.report(&mergers);
        Ok(())
    }

    /// The simulated time that really passes in a second: less than the warp if the work is too much.
    pub fn actual_warp(&self) -> f64 {
        self.world.warp() * self.speedometer.share()
    }

    pub(super) fn report(&mut self, mergers: &[Merger]) {
        let step = self.world.position();
        let is_recent = |(at, _): &(u64, u32)| (*at..at + FLASH_STEPS).contains(&step);
        self.flashes.retain(is_recent);
        for Merger {
            absorbed, merged, ..
        } in mergers
        {
            if self.flashes.len() < MAX_FLASHES {
                self.flashes.push((step, merged.id));
            }
            let fields = [
                ("id", merged.id.into()),
                ("absorbed", absorbed.id.into()),
                ("x", merged.position.x),
                ("y", merged.position.y),
                ("z", merged.position.z),
                ("mass", merged.mass),
            ];
            self.events.push("merge", &fields);
        }
    }

    pub(super) fn take_step(&mut self, deadline: &Deadline) -> bool {
        self.keep_setup();
        self.undo.next_frame();
        let (mut before, mut mergers, mut covered) = (None, Vec::new(), 0.0);
        let finished = self.world.step_with(|world| {
            let (system, time) = (world.system(), world.system().time());
            before = (system.count() <= BLENDABLE_BODIES).then(|| system.clone());
            let finished = world.step_until(deadline, &mut mergers);
            covered = (world.system().time() - time) / world.warp();
            finished
        });
        self.speedometer.cover(covered);
        let (step, system) = (self.world.position(), self.world.system());
        let is_light = |before: &System| system.work().abs_diff(before.work()) < BLENDABLE_WORK;
        self.before = before
            .filter(|before| finished && is_light(before))
            .map(|before| (step, before));
        if finished {
            let featured = self.featured_ids(system, &system.massive());
            let particles = system.particles_where(&|id| featured.contains(id));
            self.trails.record(step, particles);
        }
        self.report(&mergers);
        finished
    }

    /// The system a part `blend` of the way through the last step, if it can be had cheaply.
    pub(super) fn blended(&self, blend: f64) -> Option<System> {
        let (step, before) = self.before.as_ref()?;
        if blend >= 1.0 || *step != self.world.position() {
            return None;
        }
        let time = before.time() + (self.world.system().time() - before.time()) * blend;
        let (mut system, work) = (before.clone(), before.work() + BLENDABLE_WORK);
        travel(&mut system, time, work, &Deadline::NONE, &mut Vec::new()).then_some(system)
    }
}
