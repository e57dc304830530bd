//! The velocities with which gravity carries a body from one row of a table to the next, where the
//! table's own are missing or would not.

use crate::physics::orbital::Row;
use crate::scenes::orbits::model::solar::{self, DAY};
use glam::DVec3;
use std::f64::consts::TAU;

/// Between two rows, a circular orbit turns by so many radians: too little to bend a polynomial, and
/// too much to tell the way that it went.
const SLIGHT_TURN: f64 = 0.01;
const WIDE_TURN: f64 = 1.5;
const REFINEMENTS: usize = 12;
/// A moon's period is kept if its orbit is this round, and that changes no speed by more than this part.
const ROUND: f64 = 0.05;
const SMALL_CHANGE: f64 = 0.02;

/// Works the velocities out from the positions, about a centre whose GM is `mu`. Each is that of the
/// two-body orbit from which the neighbouring rows depart with no slope. Gives the indices of the rows
/// where that is rough, or nothing if most are.
pub fn work_out(rows: &mut [Row], mu: f64) -> Option<Vec<usize>> {
    let (count, mut rough) = (rows.len(), Vec::new());
    for index in 0..count {
        let mut row = rows[index];
        let neighbour = rows.get(index + 1).or(rows.get(index.wrapping_sub(1)))?;
        let distance = row.position.length();
        let turn = (neighbour.time - row.time).abs() * (mu / distance).sqrt() / distance;
        let width = count.min(if turn < 0.5 { 5 } else { 3 });
        let first = index.saturating_sub(width / 2).min(count - width);
        let near = &rows[first..first + width];
        let plain = slope(near, row, &|_| row.position);
        row.velocity = plain;
        let mut is_settled = turn < SLIGHT_TURN;
        for _ in 0..REFINEMENTS {
            if !is_settled && turn < WIDE_TURN {
                let change = slope(near, row, &|time| row.place_at(time, mu));
                row.velocity += change;
                is_settled = change.length() < 1e-6 * plain.length();
            }
        }
        if !is_settled {
            // The orbit of the row before is then the best guess.
            let carried = |from: &Row| from.conic(mu).after(row.time - from.time).velocity;
            let carried = rows[..index].last().map(carried);
            row.velocity = carried.filter(|guess| guess.is_finite()).unwrap_or(plain);
            rough.push(index);
        }
        rows[index] = row;
    }
    (2 * rough.len() <= count).then_some(rough)
}

/// At the time of `row`, the slope of Lagrange's polynomial through how far the rows `near` it lie
/// from `path`, which goes through `row`.
fn slope(near: &[Row], row: Row, path: &dyn Fn(f64) -> DVec3) -> DVec3 {
    let others = || near.iter().filter(|other| other.time != row.time);
    let term = |one: &Row| {
        let rest = others().filter(|other| other.time != one.time);
        let weight = rest.map(|other| (row.time - other.time) / (one.time - other.time));
        (one.position - path(one.time)) * (weight.product::<f64>() / (one.time - row.time))
    };
    others().map(term).sum()
}

/// Gives a close moon in each row the speed at which it has its table's own period. Its planet is
/// flattened and ours is not, so with the true speed Io would fall behind by 1.7° in ten days.
pub fn keep_period(rows: &mut [Row], mu: f64) -> Option<()> {
    let mut turned = 0.0;
    for pair in rows.windows(2) {
        let (conic, to) = (pair[0].conic(mu), pair[1].position);
        let pole = conic.angular_momentum().normalize();
        let angle = libm::atan2(conic.offset.cross(to).dot(pole), conic.offset.dot(to));
        let expected = TAU * (pair[1].time - pair[0].time) / conic.period()?;
        turned += angle + TAU * ((expected - angle) / TAU).round();
        (conic.eccentricity().length() < ROUND).then_some(())?;
    }
    // How far it is ahead of where an even pace would have it.
    let lead = |row: &Row| {
        2.0 * row.position.dot(row.velocity) / row.position.cross(row.velocity).length()
    };
    let (first, last) = (rows.first()?, rows.last().filter(|_| turned > TAU)?);
    let rate = (turned + lead(first) - lead(last)) / (last.time - first.time);
    let axis = libm::cbrt(mu / (rate * rate));
    for row in rows {
        let change =
            (mu * (2.0 / row.position.length() - 1.0 / axis)).sqrt() / row.velocity.length();
        if (change - 1.0).abs() < SMALL_CHANGE {
            row.velocity *= change;
        }
    }
    Some(())
}

/// Takes Pluto's motion about its barycentre with Charon out of its velocities: 24 m/s, which would
/// make its year four of ours too short or too long. Its prime meridian faces Charon, so that motion
/// follows from the IAU's pole and rotation (Archinal et al. 2018).
pub fn steady_pluto(rows: &mut [Row]) {
    const POLE: DVec3 = DVec3::new(-0.677_968, 0.727_210, -0.107_357);
    const DEGREES_A_DAY: f64 = 56.362_522_5;
    const SPEED: f64 = 24.27;
    let node = DVec3::Z.cross(POLE).normalize();
    for row in rows {
        let meridian = (302.695 + DEGREES_A_DAY * row.time / DAY).to_radians();
        let (sin, cos) = libm::sincos(meridian);
        row.velocity += solar::from_equatorial(POLE.cross(node) * cos - node * sin) * SPEED;
    }
}
