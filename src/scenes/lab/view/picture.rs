use glam::DVec2;

use super::display::{Display, View};
use super::scales::Scales;
use super::stage::Stage;
use crate::physics::Body;
use crate::runtime::run::{Playback, Run};
use crate::scenes::lab::model::{Label, Labels, Measurements, World};
use crate::view::Viewport;

/// How far beside a ball a press still takes it, in CSS pixels.
pub const SLACK: f64 = 6.0;
/// Room for the labels of the metre grid, in CSS pixels: left and top, then right and bottom.
const AXIS_MARGINS: [DVec2; 2] = [DVec2::new(38.0, 12.0), DVec2::new(22.0, 26.0)];
/// How far above its ball an arrow on a track lies, and a handle that has no arrow.
const RAISED: f64 = 18.0;
/// With more balls than this, only the named ones and the selected one have a handle.
const ALL_HANDLES: usize = 12;
/// Strobe dots are a tenth of a second apart.
const STROBE_STEPS: u64 = 6;
/// The most dots of one ball, and of all together.
const MAX_STROBE_DOTS: [usize; 2] = [100, 800];

/// The moment shown, as it lies on screen. Drawing and the tools both go by it, so what is seen is
/// what a press takes, also where nothing is ever drawn.
#[allow(missing_docs)]
pub struct Picture<'a> {
    pub world: &'a World,
    pub labels: &'a Labels,
    pub view: &'a View,
    pub display: &'a Display,
    pub viewport: Viewport,
    pub is_paused: bool,
    pub step: u64,
    pub stage: &'a Stage,
    run: &'a Run<World>,
}

impl<'a> Picture<'a> {
    /// `run` on `stage`, with the box as large as it fits.
    pub fn new(run: &'a Run<World>, stage: &'a Stage) -> Self {
        let (world, screen) = (run.model(), stage.screen.size);
        let is_si = world.units().is_si;
        let [before, after] = AXIS_MARGINS.map(|margin| margin * f64::from(is_si));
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
                min.with_y(AXIS_MARGINS[0].y),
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

    /// The balls whose velocity can be dragged, and where their handles are.
    pub fn handles(&self) -> Vec<(u32, DVec2)> {
        if !self.is_paused || !self.display.arrows || self.display.ruler {
            return Vec::new();
        }
        let balls = self.world.balls();
        let mut ids = Vec::new();
        if balls.ids().len() <= ALL_HANDLES {
            ids.extend(balls.ids());
        } else {
            ids.extend(self.named().map(|(id, _)| id));
            ids.extend(self.selected().filter(|id| !ids.contains(id)));
        }
        let handle = |id| Some((id, self.handle_of(id, balls.get(id)?)));
        ids.into_iter().filter_map(handle).collect()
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
