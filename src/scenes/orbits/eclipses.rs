//! Finding eclipses, and going to see them.

use super::model::world::World;
use super::state::Orbits;
use super::view::camera::Camera;
use super::view::study::Study;
use crate::physics::orbital::{Eclipse, EclipseSearch};
use crate::runtime::Result;
use crate::view::Tilt;
use glam::DVec3;

/// At this warp a shadow takes some twenty seconds to pass.
const ECLIPSE_WARP: f64 = 600.0;
/// The eclipsed body is shown from this far beside the Sun, so that the other one does not hide it.
const ASIDE: f64 = 0.3;
/// The view reaches this many radii of Earth, or of the Moon, round which the shadow's edges show.
const EARTH_RADII: f64 = 1.35;
const MOON_RADII: f64 = 2.8;

impl World {
    /// The search for eclipses, if this is the true sky with its Sun, Earth and Moon.
    pub fn eclipse_search(&self) -> Option<EclipseSearch> {
        let gravity = self.system().gravity();
        let [sun, earth] = [gravity.relativity?.body, gravity.oblateness?.body];
        let moon = self.id_of("Moon").filter(|_| self.scales().is_dated)?;
        Some(EclipseSearch { sun, earth, moon })
    }
}

impl Orbits {
    /// The next eclipse that `is_wanted`, or the previous one if `direction` is negative.
    pub fn find_eclipse(
        &self,
        direction: f64,
        is_wanted: impl Fn(&Eclipse) -> bool,
    ) -> Option<Eclipse> {
        let search = self.world.eclipse_search()?;
        search
            .eclipses(self.world.system(), direction)
            .find(is_wanted)
    }

    /// Goes to that eclipse, slows down, and looks at the body that the shadow falls on.
    pub fn go_to_eclipse(
        &mut self,
        direction: f64,
        is_wanted: impl Fn(&Eclipse) -> bool,
    ) -> Result<Option<Eclipse>> {
        self.complete_present();
        let Some((eclipse, search)) =
            (self.find_eclipse(direction, is_wanted)).zip(self.world.eclipse_search())
        else {
            return Ok(None);
        };
        self.jump_to(eclipse.time)?;
        self.world.act(|world| world.set_warp(ECLIPSE_WARP))?;
        // Undo brings the view back as well.
        self.opening = self.opening.wrapping_add(1);
        let (id, radii) = match eclipse.kind.is_solar() {
            true => (search.earth, EARTH_RADII),
            false => (search.moon, MOON_RADII),
        };
        let radius = self
            .world
            .system()
            .particle(id)
            .map_or(0.0, |body| body.radius);
        let side = DVec3::Z * ASIDE.copysign(eclipse.shadow.miss.z) - eclipse.shadow.direction;
        let camera = Camera {
            follows: Some(id),
            offset: DVec3::ZERO,
            radius: (radii * radius).max(1.0),
            tilt: Tilt::from_side(side),
            study: Study::default(),
        };
        self.gliding(|scene| scene.camera = camera);
        self.flight = None;
        Ok(Some(eclipse))
    }
}
