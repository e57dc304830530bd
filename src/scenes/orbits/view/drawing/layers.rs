//! The order of things: specks and paths first, then the bodies from the furthest to the nearest. A
//! globe is followed by whatever of those two passes in front of it.

use super::figure::Figure;
use super::spots::{self, Sorted};
use super::{
    backdrop, bodies, forecasts, frames, labels, laws, paths, plot, scale_bar, shadows, specks,
    strokes, vectors,
};
use crate::runtime::{Drag, Frame};
use crate::scenes::orbits::model::RECENT_STEPS;
use crate::scenes::orbits::tools::aim::Aim;
use crate::scenes::orbits::tools::plan::Plan;
use crate::scenes::orbits::view::{Overlay, Picture, Trails, plot_and_scene_areas};
use crate::view::Painter;
use crate::view::kit::Area;

/// What the tools add to a picture.
pub struct Workings<'a> {
    pub aim: Option<(&'a Aim, Drag)>,
    pub plan: Option<&'a Plan>,
    /// Whether a drag would move a body or its arrow.
    pub has_handles: bool,
}

/// Returns where each body's name was written.
pub fn draw(
    painter: &mut dyn Painter,
    frame: &Frame,
    picture: &Picture,
    trails: Trails,
    workings: Workings,
) -> Vec<(Area, u32)> {
    let (aim, theme, marks) = (workings.aim, frame.theme, picture.study.marks);
    let Sorted { spots, specks } = spots::sort(picture, theme);
    // In a frame of their own, trails are no ornament.
    let has_trails = !frame.reduced_motion || !picture.frame.ids().is_empty();
    let trails = has_trails.then_some(trails);
    specks::draw_on_clear(painter, &specks, frame.screen);
    backdrop::draw(painter, picture, &spots, theme);

    let mut figure = Figure::new(picture, frame);
    if marks.paths {
        figure.strokes = paths::orbits_and_trails(picture, &spots, trails, theme);
    }
    figure.strokes.extend(shadows::outlines(picture, theme));
    aim.inspect(|(aim, _)| forecasts::aim(&mut figure, aim));
    (workings.plan).and_then(|plan| forecasts::burn(&mut figure, plan));
    laws::draw(&mut figure, painter);
    frames::draw(&mut figure);
    let lines = std::mem::take(&mut figure.strokes);
    lines.iter().for_each(|line| line.draw(painter));
    for spot in spots::back_to_front(&spots, picture) {
        bodies::draw(painter, picture, spot, theme);
        if spot.is_true_size {
            strokes::draw_in_front(painter, &lines, spot.centre, spot.radius);
            specks::draw_in_front(painter, &specks, spot.centre, spot.radius);
        }
    }
    let mergers = picture.world.recent_mergers().iter();
    for (id, steps) in mergers.filter(|_| !frame.reduced_motion) {
        if let Some(spot) = spots.iter().find(|spot| spot.particle.id == *id) {
            let age = f64::from(*steps) / f64::from(RECENT_STEPS);
            bodies::flash(painter, spot, age, theme);
        }
    }
    vectors::draw(&mut figure, painter, workings.has_handles);
    aim.inspect(|(aim, drag)| forecasts::drag(&mut figure, painter, aim, drag));
    if frame.shows(marks.scale_bar) {
        scale_bar::draw(painter, &figure);
    }
    let names = labels::draw(painter, &figure, &spots, frame.shows(marks.signposts));
    if picture.study.overlays.has(Overlay::Periods) {
        plot::draw(
            &figure,
            painter,
            plot_and_scene_areas(picture.view.viewport.size)[0],
        );
    }
    names
}
