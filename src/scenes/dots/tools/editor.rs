//! What a drag means in the editor. There are no tools to choose: it depends on where it begins.
//!
//! | Begins on  | A tap                | A drag       |
//! |------------|----------------------|--------------|
//! | the target |                      | moves it     |
//! | a wall     | removes it           | moves it     |
//! | the field  | puts the target there | draws a wall |

use super::hand::{GRAB_RADIUS, is_removal};
use crate::physics::wells::field::{FIELD, OVERSHOOT, TARGET_RADIUS, nearest_on_field};
use crate::physics::wells::wall::Wall;
use crate::runtime::Drag;
use crate::scenes::dots::model::level::Level;
use crate::scenes::dots::view::board::Board;
use glam::DVec2;

/// Edits keep to multiples of this, in px of the field, so that walls line up and links are short.
const GRID: f64 = 10.0;
/// A drawn wall is at least this thick, in px of the field.
const THINNEST_WALL: f64 = 20.0;
/// A thinner wall is still this wide to a finger, in CSS pixels.
const WALL_GRIP: f64 = 28.0;
/// A pointer has to go this far to draw a wall, in CSS pixels, or a slow tap would leave a speck.
const SHORTEST_STROKE: f64 = 10.0;

/// A piece of a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Target,
    Wall(usize),
}

/// The level as it would be if a drag ended now. It may have a flaw.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub level: Level,
    /// What is being placed, if anything.
    pub part: Option<Part>,
}

/// What a press at `pixel` takes hold of.
fn part_at(level: &Level, board: &Board, pixel: DVec2) -> Option<Part> {
    let point = board.to_field(pixel);
    let target_within = |radius| (level.target.distance(point) <= radius).then_some(Part::Target);
    let wall_within = |width: f64| {
        let margin = |wall: &Wall| ((width - wall.size) / 2.0).max(DVec2::ZERO);
        let is_hit = |wall: &Wall| wall.gap(point).cmple(margin(wall)).all();
        level.walls.iter().rposition(is_hit).map(Part::Wall)
    };
    // What is under the finger goes before what is only near it.
    (target_within(TARGET_RADIUS).or(wall_within(0.0)))
        .or(target_within(GRAB_RADIUS / board.scale()))
        .or(wall_within(WALL_GRIP / board.scale()))
}

/// What `drag` makes of `level`. Until it `is_over`, it is not known to be a tap.
pub fn propose(level: &Level, board: &Board, drag: Drag, is_over: bool) -> Proposal {
    let (from, to) = (board.to_field(drag.from), board.to_field(drag.to));
    let shift = on_grid(to - from);
    let stroke = if drag.keyboard { 0.0 } else { SHORTEST_STROKE };
    let (mut level, mut part) = (level.clone(), part_at(level, board, drag.from));
    match part {
        Some(Part::Wall(index)) if is_over && is_removal(drag) => {
            level.walls.remove(index);
            part = None;
        }
        Some(_) if shift == DVec2::ZERO || drag.is_tap() => {}
        Some(Part::Wall(index)) => level.walls[index] = moved(level.walls[index], shift),
        Some(Part::Target) => level.target = target_at(level.target + shift),
        None if drag.vector().length() > stroke => {
            part = Some(Part::Wall(level.walls.len()));
            level.walls.push(drawn(from, to));
        }
        None if is_over && drag.strayed <= stroke => {
            part = Some(Part::Target);
            level.target = target_at(on_grid(from));
        }
        None => {}
    }
    Proposal { level, part }
}

fn on_grid(point: DVec2) -> DVec2 {
    (point / GRID + 0.5).floor() * GRID
}

/// All of the target stays in view.
fn target_at(wanted: DVec2) -> DVec2 {
    let inset = on_grid(DVec2::splat(TARGET_RADIUS + GRID / 2.0));
    wanted.max(inset).min(FIELD - inset)
}

fn drawn(from: DVec2, to: DVec2) -> Wall {
    let [from, to] = [from, to].map(|corner| on_grid(nearest_on_field(corner)));
    let size = (to - from).abs().max(DVec2::splat(THINNEST_WALL));
    wall_at(on_grid((from + to - size) / 2.0), size)
}

/// Only the part on the field moves, so a wall that leaves an edge is as long as it looked.
fn moved(wall: Wall, shift: DVec2) -> Wall {
    let [min, max] = [wall.min, wall.max()].map(nearest_on_field);
    wall_at(min + shift, (max - min).max(DVec2::ONE))
}

/// A wall on the field. Where it meets an edge it runs on, so that the dot cannot slip round it.
fn wall_at(wanted: DVec2, size: DVec2) -> Wall {
    let min = wanted.min(FIELD - size).max(DVec2::ZERO);
    let overshoot = |meets| DVec2::select(meets, DVec2::splat(OVERSHOOT), DVec2::ZERO);
    let (before, after) = (
        overshoot(min.cmple(DVec2::ZERO)),
        overshoot(min.cmpge(FIELD - size)),
    );
    Wall {
        min: min - before,
        size: before + size + after,
    }
}
