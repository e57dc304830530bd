//! The looks of the levels. Each covers the field with walls, which are cut where the route passes.

use super::site::Site;
use crate::physics::wells::wall::Wall;
use glam::DVec2;

/// Eight, against seven days, so that each look comes round on every day of the week.
pub const PATTERNS: [fn(&mut Site); 8] =
    [gates, boulders, keep, cave, maze, shelves, tiles, crosses];

/// Upright walls from edge to edge.
fn gates(site: &mut Site) {
    let (mut x, width) = (site.tens(180, 320), site.tens(30, 50));
    while x < 1120 {
        site.bar(x, 0, width, 800);
        x += site.tens(170, 320);
    }
}

/// Level walls from edge to edge.
fn shelves(site: &mut Site) {
    let (mut y, height) = (site.tens(80, 180), site.tens(20, 40));
    while y < 730 {
        site.bar(0, y, 1200, height);
        y += site.tens(130, 210);
    }
}

/// Squares of many sizes, the large ones first.
fn boulders(site: &mut Site) {
    for attempt in 0..150 {
        let side = 200 - attempt / 10 * 10;
        let (x, y) = (site.tens(20, 1180 - side), site.tens(20, 780 - side));
        let centre = DVec2::new((x + side / 2).into(), (y + side / 2).into());
        let is_apart = |wall: &Wall| wall.gap(centre).max_element() >= f64::from(side / 2 + 30);
        if site.walls.len() < 18 && site.walls.iter().all(is_apart) {
            site.block(x, y, side);
        }
    }
}

/// Square walls round the target, one inside the other.
fn keep(site: &mut Site) {
    let (x, y) = (site.target.x as i32, site.target.y as i32);
    let (mut half, step) = (site.tens(100, 140), site.tens(150, 230));
    for _ in 0..4 {
        for across in [-half, half - 30] {
            site.bar(x - half, y + across, 2 * half, 30);
            site.bar(x + across, y - half + 30, 30, 2 * half - 60);
        }
        half += step;
    }
}

/// Broad columns of rock from the floor and the roof.
fn cave(site: &mut Site) {
    let width = site.tens(80, 120);
    for x in (site.tens(100, 200)..1140).step_by(width as usize + 20) {
        let (top, bottom) = (site.tens(0, 60), site.tens(0, 60));
        site.bar(x, -top, width, 800 + top + bottom);
    }
}

/// Some of the sides of a lattice of rooms.
fn maze(site: &mut Site) {
    let (left, top) = (site.tens(-100, 0), site.tens(-150, -50));
    for (x, y) in lattice(left, top, 220) {
        if site.dice.chance(60) {
            site.bar(x, y, 240, 20);
        }
        if site.dice.chance(60) {
            site.bar(x, y, 20, 240);
        }
    }
}

/// The dark squares of a chessboard.
fn tiles(site: &mut Site) {
    let (left, top, side) = (site.tens(-60, 0), site.tens(-60, 0), site.tens(110, 140));
    for (x, y) in lattice(left, top, side) {
        if ((x - left) / side + (y - top) / side) % 2 == 0 {
            site.block(x + 10, y + 10, side - 20);
        }
    }
}

/// Plus signs, in rows that are set off against each other.
fn crosses(site: &mut Site) {
    let (left, top) = (site.tens(0, 200), site.tens(60, 160));
    for (x, y) in lattice(left, top, 280) {
        let x = x + (y - top) / 280 % 2 * 140;
        site.bar(x - 100, y - 10, 230, 30);
        site.bar(x, y - 110, 30, 230);
    }
}

fn lattice(left: i32, top: i32, step: i32) -> impl Iterator<Item = (i32, i32)> {
    let row = move |y| (left..1200).step_by(step as usize).map(move |x| (x, y));
    (top..800).step_by(step as usize).flat_map(row)
}
