//! What pointers and keys do: a drag turns the view, aims a launch or moves a body, and a tap picks a body.

use super::model::orbit::Orbit;
use super::state::Orbits;
use super::tools::aim::Aim;
use super::view::camera::PanAndZoom;
use crate::limits;
use crate::runtime::{Drag, Input, Result};
use glam::DVec2;

/// From the keyboard, each press of + holds a drag this long, and weighs ten times as much.
const TENFOLD_MS: f64 = 500.0;

impl Orbits {
    /// The mass that a drag launches. Without one, a drag turns the view.
    pub fn launch_mass(&self) -> Option<f64> {
        self.launch_mass
    }

    /// Makes drags launch this mass, or turn the view again.
    pub fn set_launch_mass(&mut self, mass: Option<f64>) -> Result<()> {
        let check = |mass| limits!(0, 1e60).check("launchMass", mass);
        self.launch_mass = mass.map(check).transpose()?;
        self.aim = None;
        Ok(())
    }

    pub(super) fn act_on(&mut self, input: Input) {
        match input {
            Input::Press(drag) if self.launch_mass.is_some() => {
                self.settle();
                self.take_aim(&drag);
            }
            Input::Move(drag) if self.launch_mass.is_some() => self.take_aim(&drag),
            Input::Press(drag) => {
                self.grip = drag.from;
                self.take_hold(drag.from);
            }
            Input::Move(drag) if drag.is_tap() => {}
            Input::Move(drag) if self.hold.is_some() => self.move_hold(&drag),
            Input::Move(drag) => {
                let pixels = drag.to - std::mem::replace(&mut self.grip, drag.to);
                self.camera.tilt = self.camera.tilt.dragged(pixels);
            }
            Input::Release(drag) => self.release(&drag),
            Input::Cancel => {
                self.aim = None;
                self.end_hold(true);
            }
            Input::View {
                shift,
                about,
                factor,
            } => {
                let gesture = PanAndZoom {
                    shift,
                    about,
                    factor,
                };
                // Fingers hold the picture, so it must not lag; a wheel or a key moves it in jerks.
                match shift == DVec2::ZERO {
                    true => self.gliding(|scene| scene.pan_and_zoom(gesture)),
                    false => self.pan_and_zoom(gesture),
                }
            }
        }
    }

    fn take_aim(&mut self, drag: &Drag) {
        let tenfolds = if drag.keyboard {
            drag.held_ms / TENFOLD_MS
        } else {
            0.0
        };
        let mass = self.launch_mass.unwrap_or(0.0) * libm::exp10(tenfolds);
        self.complete_present();
        self.journey = None;
        let reference = self
            .frame_in(self.world.system())
            .reference(self.following());
        self.aim = Aim::new(&self.world, drag, &self.projection(), mass, reference);
        if let Some(Aim {
            particle,
            speed,
            orbit,
            ..
        }) = self.aim
        {
            let (at, velocity) = (particle.position, particle.velocity);
            let mut fields = vec![
                ("x", at.x),
                ("y", at.y),
                ("vx", velocity.x),
                ("vy", velocity.y),
                ("mass", mass),
                ("speed", speed),
            ];
            if let Some(Orbit { conic, .. }) = orbit.filter(Orbit::is_meaningful) {
                fields.push(("periapsisDistance", conic.periapsis()));
                fields.extend(conic.apoapsis().map(|far| ("apoapsisDistance", far)));
            }
            self.events.push("aim", &fields);
        }
    }

    fn release(&mut self, drag: &Drag) {
        let aim = self.aim.take();
        self.end_hold(false);
        if drag.is_tap() {
            self.tap(drag.to);
        } else if self.launch_mass.is_some() && self.has_room_for(1) {
            aim.and_then(|aim| self.launch_named(aim.particle));
        }
    }

    /// While an orbit is studied or steered the view holds still, and a miss changes nothing.
    fn tap(&mut self, pixel: DVec2) {
        let picked = self.pick(pixel);
        if self.study().is_under_way() || self.plan.is_some() {
            return self.select(picked.or(self.camera.study.selected));
        }
        self.select(None);
        self.gliding(|scene| match picked {
            Some(id) => scene.follow(id),
            None => scene.let_go(),
        });
    }

    /// Whether a launch is being aimed or a body dragged, for which time stands still.
    pub(super) fn is_in_hand(&self) -> bool {
        self.aim.is_some() || self.hold.is_some()
    }
}
