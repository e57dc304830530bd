//! The playground: presets in pixels that are laid out for the window, and whose box follows that.

use glam::DVec2;

use super::model::{Action, Laws, Notes, Origin, PlayArea, Preset, Units, World};
use super::view::View;
use crate::runtime::run::{Change, Document, Playback, Run};

/// `preset` in a `window` of that size, as the seed `layout` lays it out.
pub fn lay_out(preset: Preset, window: DVec2, laws: Laws, layout: u32) -> Document<World> {
    let origin = Origin {
        name: preset.name,
        layout,
        owns_box: false,
    };
    let world = preset.build(PlayArea::new(Units::PIXELS, window, laws), layout);
    Document::new(world, Notes::new(origin), View::usual(Units::PIXELS))
}

/// The preset of `run`, if that is a playground.
pub fn preset_of(run: &Run<World>) -> Option<Preset> {
    let origin = run.notes().origin;
    Preset::named(origin.name).filter(|_| !origin.owns_box)
}

/// What Run again does in this `window`: a playground is laid out to suit it.
pub fn again(run: &Run<World>, window: DVec2) -> Change<World> {
    match start_in(run, window) {
        Some(start) if !is_experiment_under_way(run) => Change::Restart(start),
        _ => Change::Again,
    }
}

/// What fits the box of `run` to another `window`, if it follows that.
pub fn fit(run: &Run<World>, window: DVec2) -> Option<Change<World>> {
    // Moving the walls while rewound would discard the future, so the view scales instead.
    let is_rewound = run.position() < *run.span().end();
    let world = run.model();
    let size = preset_of(run).map(|_| world.box_for(window))?;
    if size == world.size() || is_rewound || is_experiment_under_way(run) {
        return None;
    }
    match start_in(run, window) {
        // One that has not begun is laid out again, unless fewer balls would fit.
        Some(start) if !has_begun(run) && start.bodies().len() >= world.bodies().len() => {
            Some(Change::Restart(start))
        }
        None if !world.bodies().is_empty() => None,
        _ => Some(Change::Do(Action::Resize(size))),
    }
}

/// The start as it would be laid out in `window`, unless the user has set up another.
fn start_in(run: &Run<World>, window: DVec2) -> Option<World> {
    let (preset, start) = (preset_of(run)?, run.set_up());
    let build = |area| preset.build(area, run.notes().origin.layout);
    let is_as_laid_out = build(start.area()).balls().is_like(start.balls());
    is_as_laid_out.then(|| build(start.area().resized(window)))
}

/// An experiment must come out the same on any screen, so it keeps its box.
fn is_experiment_under_way(run: &Run<World>) -> bool {
    let is_experiment = preset_of(run).is_some_and(|preset| preset.is_ideal());
    is_experiment && has_begun(run) && !run.model().bodies().is_empty()
}

fn has_begun(run: &Run<World>) -> bool {
    *run.span().end() > 0 || run.log().next().is_some()
}
