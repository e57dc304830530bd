//! The levels below a cell's own, among its bodies and between those and the halo around it.
//!
//! The cell gets a tree of tiles of its own, divided wherever a tile costs less than its pairs would.
//! Tiles of the halo are no neighbours of each other: what happens among them is for their own cell.

use std::array::from_fn;
use std::hint::black_box;
use std::ops::Range;

use glam::DVec2;

use super::census::{Census, Point};
use super::cost;
use super::levels::{Levels, TILE_WORK};
use super::pairs::{Member, Pairs};
use super::patch::{Field, Patch, TILE};
use super::scale::Scale;
use super::spline::Spline;
use super::square::Square;
use super::tiles::{Tile, divide, each_leaf, link_children, owned_neighbours};
use crate::nbody::input::Input;
use crate::nbody::job::{Pace, SLICE};

/// The cell and the eight squares around it are the first tiles, in rows.
const TOP: usize = 9;
const CELL: usize = 4;

/// What short ranges add to the bodies' accelerations in this step, in the units of the finest level.
#[derive(Default)]
pub struct Extras {
    values: Vec<[f32; 2]>,
    /// For each tile of the census, where the values of its bodies begin, if they have any.
    firsts: Vec<Option<usize>>,
}

impl Extras {
    pub fn clear(&mut self, census: &Census) {
        self.values.clear();
        self.firsts.clear();
        self.firsts.resize(census.tiles.len(), None);
    }

    /// The slot of the first body of `cell`. Those of the others follow it.
    pub fn open(&mut self, cell: usize, census: &Census) -> usize {
        *self.firsts[cell].get_or_insert_with(|| {
            let first = self.values.len();
            self.values
                .resize(first + census.points[cell].len(), [0.0; 2]);
            first
        })
    }

    #[inline]
    pub fn add(&mut self, slot: usize, [x, y]: [f32; 2]) {
        let total = &mut self.values[slot];
        *total = [total[0] + x, total[1] + y];
    }

    /// The values from the body `offset` of `cell` on.
    pub fn from(&self, cell: usize, offset: usize) -> Option<&[[f32; 2]]> {
        Some(&self.values[self.firsts[cell]? + offset..])
    }
}

/// The buffers for one cell at a time.
#[derive(Default)]
pub struct ShortRange {
    /// Level by level. Their contents are members.
    tiles: Vec<Tile>,
    members: Vec<Member>,
    unsorted: Vec<Member>,
    found: Vec<u32>,
    levels: Levels,
    pairs: Pairs,
}

impl ShortRange {
    /// Adds the short range of `cell` to `extras`, times `steps`.
    pub async fn sum(
        &mut self,
        (cell, steps): (usize, u32),
        input: Input<'_>,
        census: &Census,
        extras: &mut Extras,
        pace: &mut Pace,
    ) {
        self.collect(cell, input, census, extras);
        pace.spend(2 * self.members.len()).await;
        self.plan(pace).await;
        for index in 0..self.tiles.len() {
            let tile = &self.tiles[index];
            if tile.is_leaf() && tile.square.level > 0 && !is_halo(tile) {
                let work = self.sum_pairs(index, steps, extras);
                pace.spend(work).await;
            }
        }
        if self.tiles.len() == TOP {
            return;
        }
        let Self {
            tiles,
            members,
            levels,
            ..
        } = self;
        levels.clear(tiles.len());
        for (index, tile) in tiles.iter().enumerate().skip(TOP).rev() {
            for slice in own_members(tile, members).chunks(SLICE) {
                assign_all(slice, tile.square, &mut levels.densities[index]);
                pace.spend(slice.len()).await;
            }
            match tile.is_leaf() {
                true => levels.close(tile, index),
                false => levels.gather(tiles, index),
            }
            pace.spend(TILE_WORK).await;
        }
        for top in &tiles[..TOP] {
            levels.descend_from(top);
            while let Some(tile) = levels.next(tiles).map(|index| &tiles[index]) {
                if tile.is_leaf() {
                    let field = levels.field(tile);
                    for slice in members[tile.contents.clone()].chunks(SLICE) {
                        read_field(slice, tile.square, field, steps, extras);
                        pace.spend(slice.len()).await;
                    }
                }
                pace.spend(2 * TILE_WORK).await;
            }
        }
    }

    /// Makes the first tiles, with the bodies of `cell` and those within range that are its to meet.
    #[inline(never)]
    fn collect(&mut self, cell: usize, input: Input, census: &Census, extras: &mut Extras) {
        let (home, scale) = (&census.tiles[cell], black_box(Scale::of(input)));
        let (square, surroundings) = (home.square, home.square.surroundings());
        self.tiles.clear();
        self.members.clear();
        for (at, link) in home.neighbours.as_flattened().iter().enumerate() {
            let first = self.members.len();
            let is_owned = |&index: &usize| {
                index == cell || owned_neighbours(&census.tiles, cell).any(|owned| owned == index)
            };
            if let Some(index) = link.map(|index| index as usize).filter(is_owned) {
                each_leaf(
                    &census.tiles,
                    index,
                    &|square| surroundings.touches(square),
                    &mut |leaf| {
                        let first_slot = extras.open(leaf, census);
                        let member = |(offset, point): (usize, Point)| {
                            let body = &input.particles[point.index as usize];
                            Member {
                                position: scale.position(body),
                                mass: scale.share(body),
                                slot: (first_slot + offset) as u32,
                            }
                        };
                        self.members.extend(
                            census
                                .points_in(leaf, surroundings, &mut self.found)
                                .map(member),
                        );
                    },
                );
            }
            let (column, row) = (at % 3, at / 3);
            let link = |right: usize, down: usize| {
                let other = (3 * (row + down) + column + right).wrapping_sub(4);
                let is_cell = (column + right, row + down) == (2, 2);
                (at == CELL || is_cell).then_some(other as u32)
            };
            self.tiles.push(Tile {
                square: Square {
                    corner: square.corner
                        + (DVec2::new(column as f64, row as f64) - 1.0) * square.width(),
                    ..square
                },
                contents: first..self.members.len(),
                children: [None; 4],
                neighbours: from_fn(|down| from_fn(|right| link(right, down))),
            });
        }
    }

    /// Divides the tiles, level by level.
    async fn plan(&mut self, pace: &mut Pace) {
        let mut row = 0..TOP;
        while !row.is_empty() && self.tiles[row.start].square.level > 0 {
            // The halo follows the tiles that it borders on.
            for in_halo in [false, true] {
                for index in row.clone() {
                    if is_halo(&self.tiles[index]) == in_halo {
                        self.divide_if_worth_it(index);
                        pace.spend(self.tiles[index].contents.len() / 2).await;
                    }
                }
            }
            row.clone()
                .for_each(|index| link_children(&mut self.tiles, index));
            row = row.end..self.tiles.len();
        }
    }

    #[inline(never)]
    fn divide_if_worth_it(&mut self, index: usize) {
        let (tile, tiles) = (&self.tiles[index], &self.tiles);
        let members = &mut self.members[tile.contents.clone()];
        let mut counts = [0; 4];
        for member in &*members {
            counts[tile.square.which(member.position)] += 1;
        }
        let is_worth_it = if is_halo(tile) {
            tile.neighbourhood().any(|index| !tiles[index].is_leaf())
        } else {
            let around = tile
                .neighbourhood()
                .map(|index| tiles[index].contents.len());
            cost::is_worth_dividing(counts, around.sum::<usize>() - members.len())
        };
        if is_worth_it {
            self.unsorted.clear();
            self.unsorted.extend_from_slice(members);
            let mut next = [
                0,
                counts[0],
                counts[0] + counts[1],
                members.len() - counts[3],
            ];
            for member in &self.unsorted {
                let next = &mut next[tile.square.which(member.position)];
                members[*next] = *member;
                *next += 1;
            }
            divide(&mut self.tiles, index, counts);
        }
    }

    /// Sums the pairs of the leaf at `index`, and says how much work that was.
    #[inline(never)]
    fn sum_pairs(&mut self, index: usize, steps: u32, extras: &mut Extras) -> usize {
        let Self {
            tiles,
            members,
            pairs,
            ..
        } = self;
        let Tile {
            square, contents, ..
        } = &tiles[index];
        let (surroundings, members) = (square.surroundings(), |range: &Range<usize>| {
            members[range.clone()].iter()
        });
        let in_nodes = |member: &Member| Member {
            position: square.across(member.position) * TILE as f64,
            ..*member
        };
        pairs.own.members.extend(members(contents).map(in_nodes));
        let earlier_halo = tiles[index]
            .neighbourhood()
            .filter(|&other| other < index && is_halo(&tiles[other]) && tiles[other].is_leaf());
        for other in owned_neighbours(tiles, index).chain(earlier_halo) {
            let near = members(&tiles[other].contents)
                .filter(|member| surroundings.contains(member.position));
            pairs.halo.members.extend(near.map(in_nodes));
        }
        let unit = square.unit() as f32 * steps as f32;
        4 * contents.len() + pairs.interact(square.level, unit, &mut extras.values)
    }
}

/// A tile of the halo does not feel its own mass.
fn is_halo(tile: &Tile) -> bool {
    tile.neighbours[1][1].is_none()
}

/// Those that `tile` does not leave to its children.
fn own_members<'a>(tile: &Tile, members: &'a [Member]) -> &'a [Member] {
    if tile.is_leaf() {
        &members[tile.contents.clone()]
    } else {
        &[]
    }
}

#[inline(never)]
fn assign_all(members: &[Member], square: Square, density: &mut Patch) {
    let spline = Spline::of(square.level);
    for member in members {
        spline.assign(square.place(member.position), member.mass, density);
    }
}

#[inline(never)]
fn read_field(members: &[Member], square: Square, field: &Field, steps: u32, extras: &mut Extras) {
    let unit = square.unit() as f32 * steps as f32;
    let spline = Spline::of(square.level);
    for member in members {
        let [x, y, ..] =
            (spline.interpolate(square.place(member.position), field) * unit).to_array();
        extras.add(member.slot as usize, [x, y]);
    }
}
