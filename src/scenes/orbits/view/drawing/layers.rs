//! The order of things: specks and paths first, then the bodies from the furthest to the nearest. A
//! globe is followed by whatever of those two passes in front of it.

use super::figure::Figure;
use super::spots::{self, Sorted};
use super::{
    backdrop, bodies, forecasts, frames, labels, laws, paths, plot, scale_bar, shadows, specks,
    strokes, vectors,
};
use crate::runtime::{Frame, History};
use crate::scenes::orbits::motion::FLASH_STEPS;
use crate::scenes::orbits::state::Orbits;
use crate::scenes::orbits::view::picture::Picture;
use crate::scenes::orbits::view::signposts::plot_and_scene_areas;
use crate::scenes::orbits::view::study::Overlay;
use crate::view::Painter;

pub fn draw(scene: &Orbits, painter: &mut dyn Painter, frame: &Frame) {
    // A launch is aimed, and a body dragged, in the true present.
    let blended = scene.blended(if scene.is_in_hand() { 1.0 } else { frame.blend });
    let system = blended.as_ref().unwrap_or(scene.world.system());
    let picture = Picture::of(scene, system, !frame.reduced_motion);
    let (step, theme) = (scene.world.position(), frame.theme);
    let Sorted { spots, specks } = spots::sort(&picture, theme);
    // In a frame of their own, trails are no ornament.
    let has_trails = !frame.reduced_motion || !picture.frame.ids().is_empty();
    let trails = has_trails.then_some((&scene.trails, step));
    specks::draw_on_clear(painter, &specks, frame.screen);
    backdrop::draw(painter, &picture, &spots, theme);

    let mut figure = Figure::new(&picture, frame);
    figure.strokes = paths::orbits_and_trails(&picture, &spots, trails, theme);
    figure.strokes.extend(shadows::outlines(&picture, theme));
    let aim = scene.aim.as_ref().zip(frame.drag);
    aim.inspect(|(aim, _)| forecasts::aim(&mut figure, aim));
    (scene.plan.as_ref()).and_then(|plan| forecasts::burn(&mut figure, plan));
    laws::draw(&mut figure, painter);
    frames::draw(&mut figure);
    let lines = std::mem::take(&mut figure.strokes);
    lines.iter().for_each(|line| line.draw(painter));
    for spot in spots::back_to_front(&spots, &picture) {
        bodies::draw(painter, &picture, spot, theme);
        if spot.is_true_size {
            strokes::draw_in_front(painter, &lines, spot.centre, spot.radius);
            specks::draw_in_front(painter, &specks, spot.centre, spot.radius);
        }
    }
    for (at, id) in scene.flashes.iter().filter(|_| !frame.reduced_motion) {
        if let Some(spot) = spots.iter().find(|spot| spot.particle.id == *id) {
            let age = step.wrapping_sub(*at) as f64 / FLASH_STEPS as f64;
            bodies::flash(painter, spot, age, theme);
        }
    }
    vectors::draw(
        &mut figure,
        painter,
        !frame.locked && scene.launch_mass.is_none(),
    );
    aim.inspect(|(aim, drag)| forecasts::drag(&mut figure, painter, aim, drag));
    scale_bar::draw(painter, &figure);
    scene.names.replace(labels::draw(painter, &figure, &spots));
    if picture.study.overlays.has(Overlay::Periods) {
        plot::draw(&figure, painter, plot_and_scene_areas(scene.size)[0]);
    }
}
