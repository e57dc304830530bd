//! One step on the mesh: the census, the short ranges that are due, and the field down to the bodies.

use wide::f32x4;

use super::cells::Cell;
use super::census::{Census, Point};
use super::heavy::Heavy;
use super::levels::{Levels, TILE_WORK};
use super::newcomers;
use super::patch::Field;
use super::scale::{Scale, spacing};
use super::schedule::Schedule;
use super::short_range::{Extras, ShortRange};
use super::spline::Spline;
use super::square::Square;
use crate::nbody::input::{Answer, Input, PARCEL, Receiver};
use crate::nbody::job::Pace;

#[derive(Default)]
pub struct Mesh {
    cells: Vec<Cell>,
    levels: Levels,
    short_range: ShortRange,
    extras: Extras,
}

impl Mesh {
    /// The cells for the next step. The last answers came in their order, and then the heavy bodies.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Gives `receiver` the accelerations, unless a body is out of reach. Says whether it has.
    pub async fn solve(
        &mut self,
        input: Input<'_>,
        receiver: &mut impl Receiver,
        pace: &mut Pace,
    ) -> bool {
        let Self {
            cells,
            levels,
            short_range,
            extras,
        } = self;
        *cells = newcomers::make_room(input);
        let Some(mut census) = Census::take(input, cells, levels, pace).await else {
            return false;
        };
        let (top, census) = (census.link(), &census);

        extras.clear(census);
        for due in Schedule::new(input, census, &levels.densities).advance(cells) {
            short_range.sum(due, input, census, extras, pace).await;
        }
        let assign = |&body| Heavy::assign(body, input, census, &mut levels.densities);
        let mut heavy: Vec<_> = census.heavy.iter().map(assign).collect();
        for first in 0..heavy.len() {
            let (body, later) = heavy[first..].split_first_mut().expect("within the list");
            body.meet_heavy(later);
            pace.spend(later.len() + body.meet_light(input, census, extras))
                .await;
        }

        let mut is_joined: Vec<_> = census
            .points
            .iter()
            .map(|points| !points.is_empty())
            .collect();
        heavy.iter().for_each(|body| is_joined[body.tile] = true);
        for index in (top + 1..census.tiles.len()).rev() {
            if is_joined[index] {
                levels.close(&census.tiles[index], index);
            }
            levels.gather(&census.tiles, index);
            pace.spend(TILE_WORK).await;
        }
        levels.descend_from(&census.tiles[top]);
        while let Some(index) = levels.next(&census.tiles) {
            pace.spend(2 * TILE_WORK).await;
            if !is_joined[index] {
                continue;
            }
            let tile = &census.tiles[index];
            let field = levels.field(tile);
            heavy
                .iter_mut()
                .filter(|body| body.tile == index)
                .for_each(|body| body.read(field));
            for (parcel, points) in census.points[index].chunks(PARCEL).enumerate() {
                let extras = extras.from(index, parcel * PARCEL);
                deliver(points, tile.square, field, extras, input, receiver);
                pace.spend(2 * points.len()).await;
            }
        }
        let answer = |body: &Heavy| answer(input, body.index, body.acceleration.as_vec2().into());
        receiver.receive::<false>(acceleration_unit(input), None, heavy.iter().map(answer));
        true
    }
}

/// What takes an acceleration on the finest level to the scene's units, but for G.
fn acceleration_unit(input: Input) -> f64 {
    input.total_mass / (spacing(input) * spacing(input))
}

/// Gives `receiver` the `field` at some `points` of the cell `square`, plus their `extras`.
fn deliver(
    points: &[Point],
    square: Square,
    field: &Field,
    extras: Option<&[[f32; 2]]>,
    input: Input,
    receiver: &mut impl Receiver,
) {
    let (unit, spline) = (acceleration_unit(input), Spline::of(square.level));
    let corners = [square.corner, square.corner + square.width()];
    let light = Some(corners.map(|corner| corner / Scale::of(input).length));
    let answer = move |point: &Point, total: f32x4| {
        let [x, y, ..] = total.to_array();
        answer(input, point.index as usize, [x, y])
    };
    // Most bodies of a dense scene have none, and their loop is a tenth shorter without.
    let Some(extras) = extras else {
        let plain = move |point| answer(point, spline.interpolate(point.place, field));
        return receiver.receive::<false>(unit * square.unit(), light, points.iter().map(plain));
    };
    let level_unit = f32x4::splat(square.unit() as f32);
    let with_extra = move |(point, &[x, y]): (&Point, &[f32; 2])| {
        let long_range = spline.interpolate(point.place, field) * level_unit;
        answer(point, long_range + f32x4::from_array([x, y, x, y]))
    };
    receiver.receive::<false>(unit, light, points.iter().zip(extras).map(with_extra));
}

#[inline(always)]
fn answer(input: Input<'_>, index: usize, acceleration: [f32; 2]) -> Answer<'_> {
    Answer {
        particle: &input.particles[index],
        index,
        acceleration,
    }
}
