//! What pointers and keys do: a drag turns the view, aims a launch or moves a body, and a tap picks a body.

use super::aim::Aim;
use super::editor::Editor;
use super::forecast::Forecast;
use super::hold::Hold;
use super::plan::Plan;
use super::traveller::Traveller;
use crate::limits;
use crate::physics::orbital::{Particle, System};
use crate::runtime::{Deadline, Drag, Frame, Input, Result};
use crate::scenes::orbits::model::{Burn, Orbit};
use crate::scenes::orbits::view::drawing::Workings;
use crate::scenes::orbits::view::{Looking, Overlay, PanAndZoom, Picture, Sight, Stargazing, pick};
use glam::DVec2;

/// From the keyboard, each press of + holds a drag this long, and weighs ten times as much.
const TENFOLD_MS: f64 = 500.0;

/// What the drag in progress is doing.
#[derive(Clone, Default)]
enum Tool {
    #[default]
    Idle,
    /// Turning the view, with where the drag last was.
    Turn(DVec2),
    Aim(Box<Aim>),
    Hold(Hold),
}

/// What the user is in the middle of, which is no part of the run.
#[derive(Clone, Default)]
pub struct Tools {
    tool: Tool,
    launch_mass: Option<f64>,
    plan: Option<Plan>,
}

impl Tools {
    /// The mass that a drag launches. Without one, a drag turns the view.
    pub fn launch_mass(&self) -> Option<f64> {
        self.launch_mass
    }

    /// Makes drags launch this mass, or turn the view again.
    pub fn set_launch_mass(&mut self, mass: Option<f64>) -> Result<()> {
        let check = |mass| limits!(0, 1e60).check("launchMass", mass);
        self.launch_mass = mass.map(check).transpose()?;
        self.interrupt();
        Ok(())
    }

    /// Shows what a burn would do to the body with that id, or takes that forecast away.
    pub fn plan_burn(&mut self, burn: Option<(u32, Burn)>) {
        self.plan = burn.map(|(id, burn)| Plan::new(id, burn));
    }

    /// The planned burn, the body of `system` just after it, and its orbit then.
    pub fn planned_burn(&self, system: &System) -> Option<(Burn, Particle, Option<Orbit>)> {
        let plan = self.plan.as_ref()?;
        let (body, orbit) = plan.outcome(system)?;
        Some((plan.burn, body, orbit))
    }

    /// The forecast of that burn, as far as it has been worked out for `system`.
    pub fn planned_forecast(&self, system: &System) -> Option<&Forecast> {
        self.plan.as_ref()?.forecast(system)
    }

    /// Whether a launch is being aimed or a body dragged, for which time stands still.
    pub(crate) fn is_in_hand(&self) -> bool {
        matches!(self.tool, Tool::Aim(_) | Tool::Hold(_))
    }

    pub(crate) fn would_change(&self, sight: Sight) -> bool {
        (self.launch_mass.is_some() || sight.camera.study.overlays.has(Overlay::Velocity))
            && sight.dome().is_none()
    }

    pub(crate) fn workings(&self, frame: &Frame) -> Workings<'_> {
        Workings {
            aim: match &self.tool {
                Tool::Aim(aim) => Some(&**aim).zip(frame.drag),
                _ => None,
            },
            plan: self.plan.as_ref(),
            has_handles: !frame.locked && self.launch_mass.is_none(),
        }
    }

    /// Drops whatever was worked out from a state that no longer holds.
    pub(crate) fn interrupt(&mut self) {
        if self.is_in_hand() {
            self.tool = Tool::Idle;
        }
        self.plan.iter_mut().for_each(Plan::forget_forecast);
    }

    /// Drops the plan for a body that undo has taken away, since another will get its id.
    pub(crate) fn forget_undone(&mut self, next_id: u32) {
        self.plan.take_if(|plan| plan.id >= next_id);
    }

    /// Works on the forecasts: that of a burn only if time `is_still`. Says whether there was work.
    pub(crate) fn forecast(&mut self, sight: Sight, is_still: bool, deadline: &Deadline) -> bool {
        let aimed = match &mut self.tool {
            Tool::Aim(aim) => aim.forecast.lengthen(deadline),
            _ => false,
        };
        let plan = self.plan.as_mut().filter(|_| is_still);
        let planned = plan.and_then(|plan| plan.renew(sight));
        aimed | planned.is_some_and(|forecast| forecast.lengthen(deadline))
    }

    pub(crate) fn act_on(&mut self, input: Input, view: &mut Looking) {
        if view.sight().dome().is_some() {
            return self.look_round(input, &mut Stargazing::of(view));
        }
        match (input, self.launch_mass) {
            (Input::Press(drag), Some(mass)) => {
                view.lookout.settle();
                self.take_aim(&drag, mass, view);
            }
            (Input::Move(drag), Some(mass)) => self.take_aim(&drag, mass, view),
            (Input::Press(drag), None) => self.press(drag.from, view),
            (Input::Move(drag), None) => self.pull(&drag, view),
            (Input::Release(drag), _) => self.release(&drag, view),
            (Input::Cancel, _) => {
                if let Tool::Hold(hold) = std::mem::take(&mut self.tool) {
                    hold.put_back(view);
                }
            }
            (
                Input::View {
                    shift,
                    about,
                    factor,
                },
                _,
            ) => {
                let gesture = PanAndZoom {
                    shift,
                    about,
                    factor,
                };
                // Fingers hold the picture, so it must not lag; a wheel or a key moves it in jerks.
                match shift == DVec2::ZERO {
                    true => view.gliding(|view| view.pan_and_zoom(gesture)),
                    false => view.pan_and_zoom(gesture),
                }
            }
        }
        // What is in hand is shown in the true present.
        if self.is_in_hand() {
            view.lookout.forget_step();
        }
    }

    /// From the ground nothing can be launched or held.
    fn look_round(&mut self, input: Input, sky: &mut Stargazing) {
        match (input, &mut self.tool) {
            (Input::Press(drag), tool) => *tool = Tool::Turn(drag.from),
            (Input::Move(drag), Tool::Turn(grip)) if !drag.is_tap() => {
                sky.drag(drag.to - std::mem::replace(grip, drag.to))
            }
            (Input::Release(drag), _) if drag.is_tap() => sky.tap(drag.to),
            (
                Input::View {
                    shift,
                    about,
                    factor,
                },
                _,
            ) => sky.pan_and_zoom(PanAndZoom {
                shift,
                about,
                factor,
            }),
            _ => {}
        }
    }

    fn press(&mut self, pixel: DVec2, view: &mut Looking) {
        self.tool = Tool::Turn(pixel);
        if self.would_change(view.sight())
            && view.run.present().journey().is_none()
            && let Some(hold) = Hold::at(pixel, &Picture::of(view.sight(), true))
        {
            self.tool = Tool::Hold(hold);
        }
    }

    fn pull(&mut self, drag: &Drag, view: &mut Looking) {
        match &mut self.tool {
            _ if drag.is_tap() => {}
            Tool::Hold(hold) => hold.follow(drag, view),
            Tool::Turn(grip) => view.drag_round(drag.to - std::mem::replace(grip, drag.to)),
            Tool::Idle | Tool::Aim(_) => {}
        }
    }

    fn take_aim(&mut self, drag: &Drag, mass: f64, view: &mut Looking) {
        let tenfolds = if drag.keyboard {
            drag.held_ms / TENFOLD_MS
        } else {
            0.0
        };
        let mass = mass * libm::exp10(tenfolds);
        Traveller::new(view.run).give_way();
        let sight = view.sight();
        let reference = sight.frame().reference(sight.following());
        let aim = Aim::new(sight.world, drag, &sight.projection(), mass, reference);
        let aim = aim.filter(|_| sight.world.journey().is_none());
        let aim = aim.inspect(|aim| aim.report(&mut view.run.events));
        self.tool = aim.map_or(Tool::Idle, |aim| Tool::Aim(aim.into()));
    }

    fn release(&mut self, drag: &Drag, view: &mut Looking) {
        let tool = std::mem::take(&mut self.tool);
        if drag.is_tap() {
            return self.tap(drag.to, view);
        }
        match tool {
            // Aiming has checked it.
            Tool::Aim(aim) => _ = Editor::by_hand(view.run).launch(aim.particle, None),
            Tool::Hold(_) => {}
            Tool::Idle if self.launch_mass.is_some() => _ = Editor::new(view.run).has_room_for(1),
            Tool::Idle | Tool::Turn(_) => return,
        }
        self.interrupt();
    }

    /// While an orbit is studied or steered the view holds still, and a miss changes nothing.
    fn tap(&self, pixel: DVec2, view: &mut Looking) {
        if view.sight().is_picking_place() {
            Stargazing::of(view).pick_place_at(pixel);
            return;
        }
        let picked = pick(view.sight(), pixel);
        if view.sight().study().is_under_way() || self.plan.is_some() {
            return view.select(picked.or(view.run.view.study.selected));
        }
        view.select(None);
        view.gliding(|view| match picked {
            Some(id) => view.follow(id),
            None => view.let_go(),
        });
    }
}
