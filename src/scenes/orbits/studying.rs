//! Choosing a body, overlays and a frame. Like all looking, none of it is an action.

use super::model::orbit::Orbit;
use super::model::third_law::ThirdLaw;
use super::state::Orbits;
use super::view::camera::{Camera, RADIUS_LIMITS};
use super::view::reference::ReferenceFrame;
use super::view::study::{Overlays, SECTOR_LIMITS, Study};
use crate::physics::orbital::{Ellipse, Particle, System};
use crate::runtime::Result;
use glam::DVec3;

/// The view of an orbit reaches this many semi-major axes, or so many near points of an open one.
const MARGIN: f64 = 1.25;
const OPEN_REACH: f64 = 4.0;

impl Orbits {
    /// What is singled out and marked, without bodies that are gone.
    pub fn study(&self) -> Study {
        let system = self.world.system();
        Study {
            selected: self.picked(system).map(|body| body.id),
            frame: self.frame_in(system),
            ..self.camera.study
        }
    }

    /// The body that the overlays are about: the selected one, or else the followed one.
    pub fn selected(&self) -> Option<u32> {
        Some(self.chosen(self.world.system())?.id)
    }

    /// Selects a body, and leaves the view where it is.
    pub fn select(&mut self, id: Option<u32>) {
        self.camera.study.selected = id;
    }

    /// Draws these over the scene.
    pub fn show_overlays(&mut self, overlays: Overlays) {
        self.camera.study.overlays = overlays;
    }

    /// Sets how many sectors there are to an orbit.
    pub fn set_sectors(&mut self, count: f64) -> Result<()> {
        self.camera.study.sectors = SECTOR_LIMITS.check_whole("sectors", count)? as u8;
        Ok(())
    }

    /// Draws paths in `frame`, and follows its first body. The selected body stays.
    pub fn set_frame(&mut self, frame: ReferenceFrame) {
        let selected = self.selected();
        self.camera.study.frame = frame;
        if let Some(&id) = frame.ids().first() {
            self.follow(id);
            self.select(selected);
        }
    }

    /// Selects `body` and glides to where its whole orbit is in view, unless a frame has the say.
    pub fn show_orbit(&mut self, body: &Particle) {
        let system = self.world.system();
        let orbit = Orbit::of(body, &system.massive(), system.g());
        if let Some(Orbit { primary, conic, .. }) =
            orbit.filter(|_| self.frame_in(system) == ReferenceFrame::Still)
        {
            let open = (
                DVec3::ZERO,
                conic.offset.length().max(OPEN_REACH * conic.periapsis()),
            );
            let (offset, reach) = Ellipse::of(&conic)
                .map_or(open, |ellipse| (ellipse.centre(), ellipse.major.length()));
            let radius = Some(MARGIN * reach)
                .filter(|&radius| RADIUS_LIMITS.contains(radius))
                .unwrap_or(self.camera.radius);
            let camera = Camera {
                follows: Some(primary.id),
                offset,
                radius,
                ..self.camera
            };
            self.gliding(|scene| scene.camera = camera);
            self.flight = None;
        }
        self.select(Some(body.id));
    }

    /// The axes and periods of whatever circles `primary`, of which at most `limit` are taken.
    /// By default that is the selected body's primary, or else the heaviest body.
    pub fn third_law(&self, primary: Option<u32>, limit: usize) -> Option<ThirdLaw> {
        let system = self.world.system();
        let massive = system.massive();
        let primary = match primary {
            Some(id) => system.particle(id)?,
            None => centre_of_interest(self.chosen(system), &massive, system.g())?,
        };
        let featured = self.featured_ids(system, &massive);
        let is_featured = |id| featured.contains(id);
        Some(ThirdLaw::of(
            primary,
            &system.particles(),
            &massive,
            system.g(),
            limit,
            is_featured,
        ))
    }

    pub(super) fn chosen(&self, system: &System) -> Option<Particle> {
        self.picked(system).or_else(|| self.subject(system))
    }

    /// A frame holds only while its bodies exist.
    pub(super) fn frame_in(&self, system: &System) -> ReferenceFrame {
        let frame = self.camera.study.frame;
        match frame.ids().iter().all(|&id| system.particle(id).is_some()) {
            true => frame,
            false => ReferenceFrame::Still,
        }
    }

    fn picked(&self, system: &System) -> Option<Particle> {
        (self.kin).stand_in(self.camera.study.selected, self.world.next_id(), system)
    }
}

/// What the `chosen` body circles, or that body if it circles nothing heavier, or the heaviest.
pub(super) fn centre_of_interest(
    chosen: Option<Particle>,
    massive: &[Particle],
    g: f64,
) -> Option<Particle> {
    let Some(body) = chosen else {
        return (massive.iter().copied()).reduce(|a, b| if b.outweighs(&a) { b } else { a });
    };
    let primary = Orbit::of(&body, massive, g).map(|orbit| orbit.primary);
    Some(
        primary
            .filter(|primary| primary.outweighs(&body))
            .unwrap_or(body),
    )
}
