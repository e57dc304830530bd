//! Planning a burn, and making it.

use super::model::burn::{Burn, Plan};
use super::model::orbit::Orbit;
use super::state::Orbits;
use crate::physics::orbital::Particle;
use crate::runtime::{Deadline, Result, Undo};

impl Orbits {
    /// Shows what `burn` would do to the body `id`, and changes nothing.
    pub fn plan_burn(&mut self, id: u32, burn: Burn) -> Result<()> {
        burn.check()?;
        self.plan = Some(Plan::new(id, burn));
        Ok(())
    }

    /// Takes that forecast away.
    pub fn cancel_burn(&mut self) {
        self.plan = None;
    }

    /// The planned burn, the body just after it, and its orbit then.
    pub fn planned_burn(&self) -> Option<(Burn, Particle, Option<Orbit>)> {
        let plan = self.plan.as_ref()?;
        let (body, orbit) = plan.outcome(self.world.system())?;
        Some((plan.burn, body, orbit))
    }

    /// Changes the velocity of the body `id`. A burn happens on the way, so it is never a set-up:
    /// Reset returns to before it.
    pub fn burn(&mut self, id: u32, burn: Burn) -> Result<()> {
        burn.check()?;
        self.complete_present();
        let body = burn.applied_to(&self.world.body(id)?, self.world.system());
        self.checkpoint();
        self.keep_setup();
        self.interrupt();
        self.plan = None;
        self.edit(|world| world.put(&[body]));
        Ok(())
    }

    /// Works on the planned burn's forecast while time stands still. Says whether there was work.
    pub(super) fn forecast_burn(&mut self, deadline: &Deadline) -> bool {
        let (system, warp) = (self.world.system(), self.world.warp());
        let frame = self.frame_in(system);
        let plan = self
            .plan
            .as_mut()
            .filter(|_| self.paused && self.journey.is_none());
        let forecast = plan.and_then(|plan| plan.renew(system, frame, warp));
        forecast.is_some_and(|forecast| forecast.lengthen(deadline))
    }
}
