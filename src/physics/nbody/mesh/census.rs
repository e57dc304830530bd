//! Finds the cell of each body, and puts its mass on the nodes there.

use std::hint::black_box;

use glam::DVec2;
use wide::bytemuck::cast;
use wide::{f64x2, u64x2};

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
        let homes = census.homes.clone();
        let held = || cells.iter().zip(&homes).filter(|(cell, _)| cell.count > 0);
        for (cell, &home) in held() {
            let count = cell.count as usize;
            census.points[home].reserve_exact(count + count / 8 + 16);
        }
        let (mut run, mut first) = (Box::<Run>::default(), 0);
        for (cell, &home) in held() {
            let (end, mut leads) = (first + cell.count as usize, Leads::from(home));
            let sieve = Sieve::new(cell.square, input);
            for bodies in input.particles[first..end].chunks(RUN) {
                let (stayers, strays) = run.sift(bodies, first, &sieve);
                census.points[home].extend_from_slice(stayers);
                census.settle(strays, &mut leads, &input, &mut levels.densities)?;
                first += bodies.len();
                pace.spend(bodies.len() + 4 * strays.len()).await;
            }
            run.assignment.empty_into(&mut levels.densities[home]);
        }
        let mut leads = Leads::from(LEVELS_ABOVE as usize + 1);
        for index in first..input.particles.len() {
            census.settle(&[index as u32], &mut leads, &input, &mut levels.densities)?;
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

    /// Puts the bodies at `indices` in their cells.
    #[inline(never)]
    fn settle(
        &mut self,
        indices: &[u32],
        leads: &mut Leads,
        input: &Input,
        densities: &mut [Patch],
    ) -> Option<()> {
        let (scale, origin) = (black_box(Scale::of(*input)), self.tiles[leads.home].square);
        for &index in indices {
            let body = &input.particles[index as usize];
            let position = scale.position(body);
            let lead = &mut leads.by_side[origin.side(position)];
            let tile = &self.tiles[*lead];
            if !(tile.square.contains(position) && tile.children[0].is_none()) {
                *lead = self.cell_at(position, *lead)?;
            }
            let (at, square) = (*lead, self.tiles[*lead].square);
            if body.mass >= input.heavy_mass && self.heavy.len() < MAX_HEAVY {
                self.heavy.push((index as usize, at));
            } else {
                let place = square.place(position);
                self.points[at].push(Point { place, index });
                Spline::of(square.level).assign(place, scale.share(body), &mut densities[at]);
            }
        }
        Some(())
    }

    /// The cell that holds `position`, which is looked for from the tile `near`.
    fn cell_at(&self, position: DVec2, near: usize) -> Option<usize> {
        let mut at = near;
        while !self.tiles[at].square.contains(position) {
            at = self
                .parent(at)
                .filter(|&parent| parent > LEVELS_ABOVE as usize)?;
        }
        while let Some(child) = self.tiles[at].children[self.tiles[at].square.which(position)] {
            at = child as usize;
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

    /// The light bodies of the cell at `index` that lie in `area`, each with its place in that cell's
    /// list. `found` is a buffer.
    pub fn points_in<'a>(
        &'a self,
        index: usize,
        area: Area,
        found: &'a mut Vec<u32>,
    ) -> impl ExactSizeIterator<Item = (usize, Point)> {
        let (square, points) = (self.tiles[index].square, &self.points[index]);
        found.resize(found.len().max(points.len()), 0);
        let count = select(
            points,
            square.place(area.low),
            square.place(area.high),
            found,
        );
        (found[..count].iter()).map(|&offset| (offset as usize, points[offset as usize]))
    }
}

/// Lists those of `points` that lie from `low` to `high` in `found`, and returns how many they are.
#[inline(never)]
fn select(points: &[Point], low: Place, high: Place, found: &mut [u32]) -> usize {
    let ([left, top], [right, bottom], mut count) = (low.axes(), high.axes(), 0);
    for (point, offset) in points.iter().zip(0..) {
        let [x, y] = point.place.axes();
        // Without a branch, which could not be predicted.
        found[count] = offset;
        count += usize::from(
            (x.wrapping_sub(left) <= right - left) & (y.wrapping_sub(top) <= bottom - top),
        );
    }
    count
}

/// Where to look first for a body that has left the tile `home`: where the last one on that side went.
struct Leads {
    home: usize,
    by_side: [usize; 16],
}

impl From<usize> for Leads {
    fn from(home: usize) -> Self {
        Self {
            home,
            by_side: [home; 16],
        }
    }
}

/// What finds the place of a body in one cell.
struct Sieve {
    lead: f64x2,
    factor: f64x2,
    offset: f64x2,
    rounder: u64x2,
    per_mass: f64,
    heavy_mass: f64,
    spline: &'static Spline,
}

impl Sieve {
    fn new(square: Square, input: Input) -> Self {
        let scale = Scale::of(input);
        let steps = f64::from(1 << PLACE_BITS) / square.width();
        // Hidden from the optimiser, because V8 would work out each of these anew at each use.
        black_box(Self {
            lead: scale.lead.into(),
            factor: (scale.length * steps).into(),
            offset: lanes(DVec2::splat(ROUNDER) - square.corner * steps),
            rounder: ROUNDER.to_bits().into(),
            per_mass: scale.mass,
            heavy_mass: input.heavy_mass,
            spline: Spline::of(square.level),
        })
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
    /// Parts the light `bodies` that pass the `sieve` from the others. Their indices count from `first`.
    #[inline(never)]
    fn sift(&mut self, bodies: &[Particle], first: usize, sieve: &Sieve) -> (&[Point], &[u32]) {
        // The strays are not counted apart, which leaves the loop enough registers.
        let mut stayers = 0;
        for (body, index) in bodies.iter().zip(first as u32..) {
            let bits: u64x2 = cast(body.after(sieve.lead) * sieve.factor + sieve.offset);
            let [x, y] = (bits ^ sieve.rounder).to_array();
            if (x | y) >> PLACE_BITS == 0 && body.mass < sieve.heavy_mass {
                let place = Place(x as u32 | (y as u32) << PLACE_BITS);
                let share = (body.mass * sieve.per_mass) as f32;
                self.assignment.add(sieve.spline, place, share);
                self.stayers[stayers % RUN] = Point { place, index };
                stayers += 1;
            } else {
                self.strays[(index as usize - first - stayers) % RUN] = index;
            }
        }
        (
            &self.stayers[..stayers],
            &self.strays[..bodies.len() - stayers],
        )
    }
}
