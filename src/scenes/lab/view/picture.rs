use glam::DVec2;

use super::display::{Display, View};
use super::scales::Scales;
use super::stage::Stage;
use crate::physics::Body;
use crate::physics::mechanics::{Link, Ramp};
use crate::runtime::run::{Playback, Run};
use crate::scenes::lab::model::{Label, Labels, Measurements, World};
use crate::view::Viewport;
use crate::view::kit::Area;

/// How far beside a ball a press still takes it, in CSS pixels.
pub const SLACK: f64 = 6.0;
/// Room for the clock and the labels of the metre grid, in CSS pixels: left and top, then right and bottom.
const AXIS_MARGINS: [DVec2; 2] = [DVec2::new(38.0, 26.0), DVec2::new(22.0, 26.0)];
/// How far above its ball an arrow on a track lies, and a handle that has no arrow.
const RAISED: f64 = 18.0;
/// With more balls than this, only the named ones and the selected one have a handle.
const ALL_HANDLES: usize = 12;
/// Strobe dots are a tenth of a second apart.
const STROBE_STEPS: u64 = 6;
/// The most dots of one ball, and of all together.
const MAX_STROBE_DOTS: [usize; 2] = [100, 800];

/// The arrow of the largest push is this many CSS pixels long.
const PUSH_PIXELS: f64 = 56.0;
/// The share of the width, or of the height, that the free-body diagram takes; and its least and most.
const PANEL_SHARE: DVec2 = DVec2::new(0.32, 0.42);
const PANEL_PIXELS: [DVec2; 2] = [DVec2::new(170.0, 110.0), DVec2::new(320.0, 230.0)];

/// What can be taken by its handle.
#[derive(Clone, Copy, Debug)]
pub enum Grip {
    /// The arrow of the ball with this id.
    Velocity(u32),
    /// That of its push.
    Push(u32),
    /// One of the two ends of the ramp at this place.
    RampEnd(usize, usize),
    /// The fixed point of the spring or rope at this place.
    Anchor(usize),
}

/// The moment shown, as it lies on screen. Drawing and the tools both go by it, so what is seen is
/// what a press takes, also where nothing is ever drawn.
#[allow(missing_docs)]
pub struct Picture<'a> {
    pub world: &'a World,
    pub labels: &'a Labels,
    pub view: &'a View,
    pub display: &'a Display,
    pub viewport: Viewport,
    /// Where the free-body diagram goes, if it is on.
    pub free_body: Option<Area>,
    pub is_paused: bool,
    pub step: u64,
    pub stage: &'a Stage,
    run: &'a Run<World>,
    /// The top of the room that the box has.
    top: f64,
}

impl<'a> Picture<'a> {
    /// `run` on `stage`, with the box as large as it fits.
    pub fn new(run: &'a Run<World>, stage: &'a Stage) -> Self {
        let (world, screen) = (run.model(), stage.screen.size);
        let is_si = world.units().is_si;
        let [mut before, mut after] = AXIS_MARGINS.map(|margin| margin * f64::from(is_si));
        let free_body = (is_si && run.view.display.free_body).then(|| {
            // It goes on top or to the right, whichever leaves the box larger.
            let panel = (screen * PANEL_SHARE)
                .max(PANEL_PIXELS[0])
                .min(PANEL_PIXELS[1]);
            let scale =
                |taken: DVec2| ((screen - before - after - taken) / world.size()).min_element();
            if scale(panel * DVec2::Y) >= scale(panel * DVec2::X) {
                // The clock then stands in it.
                before.y = panel.y + 10.0;
                Area::between(DVec2::ZERO, screen.with_y(panel.y))
            } else {
                after.x += panel.x;
                Area::between(DVec2::X * (screen.x - panel.x), screen)
            }
        });
        let mut viewport = Viewport::new((screen - before - after).max(DVec2::ONE));
        viewport.fit(world.size() * 0.5, world.size());
        (viewport.size, viewport.y_up) = (screen, is_si);
        viewport.pan(0.5 * (before - after));
        Self {
            world,
            labels: &run.notes().labels,
            view: &run.view,
            display: &run.view.display,
            viewport,
            free_body,
            top: before.y,
            is_paused: run.is_paused(),
            step: run.step_shown(),
            stage,
            run,
        }
    }

    /// The scales of arrows and hues.
    pub fn scales(&self) -> Scales {
        self.stage.scales(self.run)
    }

    /// The balls that are measured one by one.
    pub fn named(&self) -> impl Iterator<Item = (u32, &'a Label)> + use<'a> {
        Measurements(self.run).named()
    }

    /// What was measured of the run.
    pub fn measurements(&self) -> Measurements<'a> {
        Measurements(self.run)
    }

    /// The ramps, which a track does without.
    pub fn ramps(&self) -> &'a [Ramp] {
        match self.world.laws().track {
            true => &[],
            false => &self.world.apparatus().ramps,
        }
    }

    /// Where the far end of `link` is.
    pub fn anchor_of(&self, link: &Link) -> DVec2 {
        (self.viewport).to_screen(link.ends(self.world.bodies(), self.world.laws().track)[1])
    }

    /// Where the arrow of the push on ball `id`, which is `body`, begins and ends, if it has one.
    pub fn push_arrow(&self, id: u32, body: &Body) -> Option<[DVec2; 2]> {
        let way = self.world.load(id).push * self.push_pixels();
        let rim = way.try_normalize()? * body.radius * self.viewport.scale;
        let tail = self.viewport.to_screen(body.position) + rim;
        Some([
            tail,
            tail + way.clamp_length_max(self.viewport.size.length()),
        ])
    }

    /// The pixels that such an arrow has for each newton, across and down.
    pub fn push_pixels(&self) -> DVec2 {
        DVec2::new(1.0, -f64::from(!self.world.laws().track)) * (PUSH_PIXELS / self.scales().push)
    }

    /// The id of the marked ball, while that is in the box.
    pub fn selected(&self) -> Option<u32> {
        (self.view.selected).filter(|&id| self.world.balls().get(id).is_some())
    }

    /// The top left and bottom right of the box. A track has no height to speak of, so in SI it gets
    /// all there is.
    pub fn box_corners(&self) -> [DVec2; 2] {
        let (world, viewport) = (self.world, self.viewport);
        let [first, second] = [DVec2::ZERO, world.size()].map(|corner| viewport.to_screen(corner));
        let (min, max) = (first.min(second), first.max(second));
        match world.laws().track && world.units().is_si {
            true => [
                min.with_y(self.top),
                max.with_y(viewport.size.y - AXIS_MARGINS[1].y),
            ],
            false => [min, max],
        }
    }

    /// Where the arrow of ball `id`, which is `body`, begins and ends.
    pub fn arrow_of(&self, id: u32, body: &Body) -> [DVec2; 2] {
        let viewport = self.viewport;
        let mut tail = viewport.to_screen(body.position);
        if self.world.laws().track {
            // Neighbours take turns in two lanes.
            tail.y -= body.radius * viewport.scale + RAISED * f64::from(1 + id % 2);
        }
        let way = viewport.vector_to_screen(body.velocity * self.scales().arrow_time);
        [tail, tail + way.clamp_length_max(viewport.size.length())]
    }

    /// What can be dragged by a handle, and where that is.
    pub fn handles(&self) -> Vec<(Grip, DVec2)> {
        let (balls, mut handles) = (self.world.balls(), Vec::new());
        if !self.is_paused || self.display.ruler {
            return handles;
        }
        let mut ids = Vec::new();
        if balls.ids().len() <= ALL_HANDLES {
            ids.extend(balls.ids());
        } else {
            ids.extend(self.named().map(|(id, _)| id));
            ids.extend(self.selected().filter(|id| !ids.contains(id)));
        }
        for (id, body) in ids.into_iter().filter_map(|id| Some((id, balls.get(id)?))) {
            if self.display.arrows {
                handles.push((Grip::Velocity(id), self.handle_of(id, body)));
            }
            if let Some([_, tip]) = self
                .push_arrow(id, body)
                .filter(|_| balls.ids().len() <= ALL_HANDLES)
            {
                handles.push((Grip::Push(id), tip));
            }
        }
        for (place, ramp) in self.ramps().iter().enumerate() {
            for end in 0..2 {
                handles.push((
                    Grip::RampEnd(place, end),
                    self.viewport.to_screen(ramp.0[end]),
                ));
            }
        }
        for (place, link) in self.world.apparatus().links.iter().enumerate() {
            if link.other().is_none() {
                handles.push((Grip::Anchor(place), self.anchor_of(link)));
            }
        }
        handles
    }

    /// On the ball it would be in the way of dragging that.
    fn handle_of(&self, id: u32, body: &Body) -> DVec2 {
        let ([tail, tip], radius) = (self.arrow_of(id, body), body.radius * self.viewport.scale);
        if self.world.laws().track || tail.distance(tip) > radius + SLACK {
            tip
        } else {
            tail - DVec2::Y * (radius + RAISED)
        }
    }

    /// Where in the box the ball with `id` was at each flash of the strobe, if that is on.
    pub fn strobe_dots(&self, id: u32) -> impl Iterator<Item = DVec2> {
        let flashes = (0..=self.step / STROBE_STEPS).rev();
        let most = || MAX_STROBE_DOTS[0].min(MAX_STROBE_DOTS[1] / self.named().count().max(1));
        let shown = flashes.take(if self.display.strobe { most() } else { 0 });
        let rows = shown.filter_map(|flash| Measurements(self.run).at(flash * STROBE_STEPS));
        rows.filter_map(move |row| Some(row.sample(id)?.position))
    }
}
