//! Finds the cell of each body, and puts its mass on the nodes there.

use std::hint::black_box;

use glam::DVec2;
use wide::bytemuck::cast;
use wide::f64x2;

use super::cells::Cell;
use super::levels::Levels;
use super::patch::Patch;
use super::scale::Scale;
use super::spline::{Assignment, PLACE_BITS, Place, ROUNDER, Spline};
use super::square::{Area, Square};
use super::tiles::{Tile, divide, link_children};
use crate::nbody::input::{Input, MAX_HEAVY};
use crate::nbody::job::Pace;
use crate::nbody::particle::{Particle, lanes};

/// The levels above the one whose tile holds every body. Each adds an eighth of what the last did,
/// and these leave out less than 0.01% of the force between the bodies furthest apart.
const LEVELS_ABOVE: u32 = 9;
/// How many bodies are located at a time.
const RUN: usize = 256;

/// A body in a cell.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Point {
    pub place: Place,
    /// Among the particles.
    pub index: u32,
}

/// Where the bodies are. Its leaves are the cells.
#[derive(Default)]
pub struct Census {
    /// Level by level, from the top.
    pub tiles: Vec<Tile>,
    parents: Vec<u32>,
    /// The index of each cell's tile.
    pub homes: Vec<usize>,
    /// For each tile that is a cell, its light bodies.
    pub points: Vec<Vec<Point>>,
    /// The index of each heavy body, and of the tile that is its cell.
    pub heavy: Vec<(usize, usize)>,
}

impl Census {
    /// Counts the bodies in `cells`, and gives `levels` the mass of the light ones. Gives nothing if a
    /// body is beyond the world.
    pub async fn take(
        input: Input<'_>,
        cells: &[Cell],
        levels: &mut Levels,
        pace: &mut Pace,
    ) -> Option<Self> {
        let mut census = Self::default();
        census.plant(cells);
        census.points.resize(census.tiles.len(), Vec::new());
        levels.clear(census.tiles.len());
        let (mut run, mut first) = (Box::<Run>::default(), 0);
        for (cell, home) in cells
            .iter()
            .zip(census.homes.clone())
            .filter(|(cell, _)| cell.count > 0)
        {
            let count = cell.count as usize;
            census.points[home].reserve_exact(count + count / 16);
            for bodies in input.particles[first..first + count].chunks(RUN) {
                let (stayers, strays) = run.sift(bodies, first, cell.square, input);
                census.points[home].extend_from_slice(stayers);
                for &index in strays {
                    census.settle(index as usize, home, input, &mut levels.densities)?;
                }
                first += bodies.len();
                pace.spend(bodies.len() + 4 * strays.len()).await;
            }
            run.assignment.empty_into(&mut levels.densities[home]);
        }
        let mut last = LEVELS_ABOVE as usize + 1;
        for index in first..input.particles.len() {
            last = census.settle(index, last, input, &mut levels.densities)?;
            pace.spend(4).await;
        }
        Some(census)
    }

    /// Makes the tiles above `cells`.
    fn plant(&mut self, cells: &[Cell]) {
        let tiles = &mut self.tiles;
        self.homes = vec![0; cells.len()];
        tiles.push(Tile {
            square: Square {
                level: Square::WORLD.level + LEVELS_ABOVE + 1,
                ..Square::WORLD
            },
            contents: 0..cells.len(),
            neighbours: [[None; 3], [None, Some(0), None], [None; 3]],
            ..Tile::default()
        });
        self.parents.push(0);
        let mut index = 0;
        while let Some(Tile {
            square, contents, ..
        }) = tiles.get(index).cloned()
        {
            if cells[contents.start].square.level == square.level {
                self.homes[contents.start] = index;
            } else {
                let before = |which| {
                    cells[contents.clone()]
                        .partition_point(|cell| square.which(cell.square.corner) < which)
                };
                let [a, b, c] = [1, 2, 3].map(before);
                divide(tiles, index, [a, b - a, c - b, contents.len() - c]);
                self.parents.resize(tiles.len(), index as u32);
            }
            index += 1;
        }
    }

    /// Puts the body at `index` in its cell, which is looked for from the tile `near`, and is returned.
    #[inline(never)]
    fn settle(
        &mut self,
        index: usize,
        near: usize,
        input: Input,
        densities: &mut [Patch],
    ) -> Option<usize> {
        let (scale, body) = (Scale::of(input), &input.particles[index]);
        let (position, mut at) = (scale.position(body), near);
        while !self.tiles[at].square.contains(position) {
            at = self
                .parent(at)
                .filter(|&parent| parent > LEVELS_ABOVE as usize)?;
        }
        while let Some(child) = self.tiles[at].children[self.tiles[at].square.which(position)] {
            at = child as usize;
        }
        if body.mass >= input.heavy_mass && self.heavy.len() < MAX_HEAVY {
            self.heavy.push((index, at));
        } else {
            let place = self.tiles[at].square.place(position);
            self.points[at].push(Point {
                place,
                index: index as u32,
            });
            Spline::of(self.tiles[at].square.level).assign(
                place,
                scale.share(body),
                &mut densities[at],
            );
        }
        Some(at)
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        (index > 0).then(|| self.parents[index] as usize)
    }

    /// Links the tiles that hold bodies, and cuts off the others. Returns the tile to descend from.
    pub fn link(&mut self) -> usize {
        let mut is_held: Vec<_> = self
            .points
            .iter()
            .map(|points| !points.is_empty())
            .collect();
        for &(_, cell) in &self.heavy {
            is_held[cell] = true;
        }
        for (index, tile) in self.tiles.iter_mut().enumerate().rev() {
            tile.children = tile
                .children
                .map(|child| child.filter(|&child| is_held[child as usize]));
            is_held[index] |= !tile.is_leaf();
        }
        for index in 0..self.tiles.len() {
            link_children(&mut self.tiles, index);
        }
        let mut stem = vec![0];
        while let [(_, only)] = self.tiles[stem[stem.len() - 1]]
            .children()
            .collect::<Vec<_>>()[..]
        {
            stem.push(only);
        }
        stem[stem.len() - 2 - LEVELS_ABOVE as usize]
    }

    /// The light bodies of the cell at `index` that lie in `area`, each with its place in that cell's list.
    pub fn points_in(&self, index: usize, area: Area) -> impl Iterator<Item = (usize, &Point)> {
        let square = self.tiles[index].square;
        let area = Area {
            low: square.across(area.low),
            high: square.across(area.high),
        };
        let points = self.points[index].iter().enumerate();
        points.filter(move |(_, point)| area.contains(point.place.across()))
    }
}

/// Consecutive bodies that the last step left in one cell. Most are still there.
struct Run {
    /// The mass of those that are, since the cell's first run.
    assignment: Assignment,
    stayers: [Point; RUN],
    strays: [u32; RUN],
}

impl Default for Run {
    fn default() -> Self {
        Self {
            assignment: Assignment::default(),
            stayers: [Point::default(); RUN],
            strays: [0; RUN],
        }
    }
}

impl Run {
    /// Parts the light `bodies` within `square` from the others. Their indices count from `first`.
    #[inline(never)]
    fn sift(
        &mut self,
        bodies: &[Particle],
        first: usize,
        square: Square,
        input: Input,
    ) -> (&[Point], &[u32]) {
        let (scale, steps) = (
            Scale::of(input),
            f64::from(1 << PLACE_BITS) / square.width(),
        );
        // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
        let [lead, factor, offset]: [f64x2; 3] = black_box([
            scale.lead.into(),
            (scale.length * steps).into(),
            lanes(DVec2::splat(ROUNDER) - square.corner * steps),
        ]);
        let (spline, mut stayers, mut strays) = (Spline::of(square.level), 0, 0);
        for (body, index) in bodies.iter().zip(first as u32..) {
            let bits: [u64; 2] = cast(body.after(lead) * factor + offset);
            let [x, y] = bits.map(|bits| bits ^ ROUNDER.to_bits());
            if (x | y) >> PLACE_BITS == 0 && body.mass < input.heavy_mass {
                let place = Place((x | y << PLACE_BITS) as u32);
                self.assignment.add(spline, place, scale.share(body));
                self.stayers[stayers % RUN] = Point { place, index };
                stayers += 1;
            } else {
                self.strays[strays % RUN] = index;
                strays += 1;
            }
        }
        (&self.stayers[..stayers], &self.strays[..strays])
    }
}
