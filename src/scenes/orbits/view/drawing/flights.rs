//! The whole flight of a body that follows a table, as seen from that table's centre.

use super::figure::FAR_OUT;
use super::strokes::Stroke;
use crate::physics::orbital::{Ephemeris, Particle, Row, find};
use crate::scenes::orbits::view::{Picture, ReferenceFrame};
use crate::view::Pen;
use glam::DVec3;

/// With more followers than this, only the chosen one's flight is drawn.
const FEW: usize = 3;
/// A flight is drawn through this many rows at most, with a point for every so many radians between.
const MOST_ROWS: usize = 1200;
const TURN: f64 = 0.05;
/// One that takes more points than this winds round so often that its ellipse shows it better.
const MOST_POINTS: usize = 3000;
/// From closer by than this part of its size, the line would be seen to miss the body.
const CLOSEST: f64 = 5e-3;

/// Draws the flight of `body`, brighter where it has been. Says whether the body is on that line.
pub fn draw(
    strokes: &mut Vec<Stroke>,
    picture: &Picture,
    body: &Particle,
    pen: Pen,
) -> Option<bool> {
    let (system, time) = (picture.system, picture.system.time());
    let table = &system.follower(body.id)?.ephemeris;
    let centre = match table.centre {
        Some(id) => *find(&picture.particles, id)?,
        None => Particle {
            mass: picture.world.scales().mass,
            ..Particle::default()
        },
    };
    let is_wanted = (system.followers().len() <= FEW || picture.is_chosen(body))
        && (picture.frame == ReferenceFrame::Still
            || picture.frame.ids() == table.centre.as_slice())
        && picture.radius > CLOSEST * table.nearest(time).position.length();
    let path = is_wanted.then(|| outline(table, system.g() * centre.mass))??;
    let pixel = |(_, place): &(f64, DVec3)| picture.view.project(centre.position + *place);
    let mut pixels: Vec<DVec3> = path.iter().map(pixel).collect();
    let passed = path.partition_point(|(then, _)| *then <= time);
    let is_on_it = table.covers(time);
    if is_on_it {
        pixels.insert(passed, picture.view.project(body.position));
    }
    let is_far = |pixel: &DVec3| !picture.view.viewport.shows(pixel.truncate(), FAR_OUT);
    for (part, alpha) in [
        (&pixels[..passed + usize::from(is_on_it)], 0.9),
        (&pixels[passed..], 0.45),
    ] {
        let runs = part.split(is_far).filter(|run| run.len() > 1);
        strokes.extend(runs.map(|run| Stroke {
            points: run.into(),
            pen: Pen::new(pen.colour.faded(alpha), 1.2 * pen.width),
        }));
    }
    Some(is_on_it)
}

/// Times and places along it. Between two rows it passes from the two-body orbit of the one to that of
/// the other.
fn outline(table: &Ephemeris, mu: f64) -> Option<Vec<(f64, DVec3)>> {
    let (rows, last) = (&table.rows, table.rows.len() - 1);
    let stride = 1 + last / MOST_ROWS;
    let pairs = (0..last)
        .step_by(stride)
        .map(|at| [&rows[at], &rows[last.min(at + stride)]]);
    let parts = |[from, to]: [&Row; 2]| {
        let rate = |row: &Row| row.velocity.length() / row.position.length();
        ((to.time - from.time) * rate(from).max(rate(to)) / TURN).min(MOST_POINTS as f64) as usize
            + 1
    };
    (pairs.clone().map(parts).sum::<usize>() <= MOST_POINTS).then_some(())?;
    let mut path = vec![(rows[0].time, rows[0].position)];
    for [from, to] in pairs {
        let count = parts([from, to]);
        for part in (1..count).map(|index| index as f64 / count as f64) {
            let time = from.time + part * (to.time - from.time);
            let weight = part * part * (3.0 - 2.0 * part);
            path.push((
                time,
                from.place_at(time, mu).lerp(to.place_at(time, mu), weight),
            ));
        }
        path.push((to.time, to.position));
    }
    Some(path)
}
