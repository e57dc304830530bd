//! The passes over the mesh: pairs, mass up the levels, and the field back down to the bodies.

use std::ops::Range;

use super::census::Census;
use super::convolution::Convolution;
use super::kernel::SOFTENING_NODES;
use super::pairs::{Member, Pairs, in_range};
use super::patch::{EMPTY, Field, Patch, TILE};
use super::spline::{Assignment, interpolate};
use super::tiles::{self, Tile};
use super::transfer::{prolong, restrict};
use crate::nbody::input::{Answer, Input, Receiver};
use crate::nbody::job::{Pace, SLICE};

/// A tile of the finest level costs what this many bodies cost the tree. Any more in it lie densely.
pub const TILE_BREAK_EVEN: usize = 100;
/// Roughly how many bodies a tile stands for, to pace the passes over tiles.
const TILE_WORK: usize = 512;

/// What makes the mesh worth using.
#[derive(Clone, Copy)]
pub struct Demands {
    /// The most tiles of the finest level that may hold a body.
    pub max_cells: usize,
    /// The fewest bodies that must lie densely.
    pub dense_bodies: usize,
}

impl Demands {
    pub const NONE: Self = Self {
        max_cells: usize::MAX,
        dense_bodies: 0,
    };
}

#[derive(Default)]
pub struct Mesh {
    census: Census,
    /// Parents come before their children.
    tiles: Vec<Tile>,
    /// The mass within each tile.
    densities: Vec<Patch>,
    /// For each level, the field of the tile on the current path.
    fields: Vec<Field>,
    pairs: Pairs,
    /// What pairs add to each body, by rank and in the units of the finest level. It is zero again
    /// once it has been read.
    short_range: Vec<[f32; 2]>,
    /// For each cell, whether pairs add anything there.
    paired: Vec<bool>,
}

impl Mesh {
    /// How far apart the finest nodes are.
    pub fn spacing(input: Input) -> f64 {
        input.softening.sqrt() / SOFTENING_NODES
    }

    /// How wide the finest tiles are.
    pub fn tile_width(input: Input) -> f64 {
        TILE as f64 * Self::spacing(input)
    }

    /// Counts the bodies, and says whether they all lie within reach and meet the `demands`. Only
    /// then can [`solve`](Self::solve) follow.
    pub async fn survey(&mut self, input: Input<'_>, demands: Demands, pace: &mut Pace) -> bool {
        let width = Self::tile_width(input);
        let surplus = |count: usize| count.saturating_sub(TILE_BREAK_EVEN);
        self.census
            .count(input, width, demands.max_cells, pace)
            .await
            && self.census.counts().map(surplus).sum::<usize>() >= demands.dense_bodies
    }

    pub async fn solve(&mut self, input: Input<'_>, receiver: &mut impl Receiver, pace: &mut Pace) {
        let spacing = Self::spacing(input);
        self.census.sort(input, pace).await;
        tiles::plan(&self.census, &mut self.tiles);
        input.fit(&mut self.short_range);
        self.sum_pairs(pace).await;
        self.assign_mass(pace).await;
        self.hand_down(pace).await;

        let (points, unit) = (
            &self.census.points[..],
            input.total_mass / (spacing * spacing),
        );
        let slices = input
            .particles
            .chunks(SLICE)
            .zip(self.census.ranks.chunks(SLICE));
        for (slice, (particles, ranks)) in slices.enumerate() {
            let bodies = particles.iter().zip(ranks).enumerate();
            let answers = bodies.map(move |(offset, (particle, &rank))| Answer {
                particle,
                index: slice * SLICE + offset,
                rank: rank as usize,
                acceleration: points[rank as usize].acceleration(),
            });
            receiver.receive::<false>(unit, answers);
            pace.spend(SLICE).await;
        }
    }

    async fn sum_pairs(&mut self, pace: &mut Pace) {
        self.paired.clear();
        self.paired.resize(self.census.cells().len(), false);
        for index in 0..self.tiles.len() {
            let level = self.tiles[index].level;
            if level > 0 && self.tiles[index].is_leaf() {
                self.find_members(index);
                let (count, unit) = (self.pairs.own.members.len(), 1.0 / area(level));
                let work = (self.pairs).interact(level, unit, &mut self.short_range);
                pace.spend(4 * count + work).await;
            }
        }
    }

    /// A pair belongs to the coarser of its leaves, or to the earlier of two on one level.
    #[inline(never)]
    fn find_members(&mut self, leaf: usize) {
        let (census, tile) = (&self.census, &self.tiles[leaf]);
        let cell_size = TILE as f64 / tile.width();
        for index in tile.neighbourhood() {
            let neighbour = &self.tiles[index];
            if index < leaf && neighbour.is_leaf() {
                continue;
            }
            for cell in neighbour.cells.clone() {
                let low = (census.cells()[cell].place - tile.corner) * cell_size;
                if !in_range(low, low + cell_size) {
                    continue;
                }
                self.paired[cell] = true;
                let ranks = census.bodies(&(cell..cell + 1));
                let members =
                    census.points[ranks.clone()]
                        .iter()
                        .zip(ranks)
                        .map(|(point, rank)| Member {
                            position: low + point.place() * cell_size,
                            mass: point.mass(),
                            rank: rank as u32,
                        });
                if index == leaf {
                    self.pairs.own.members.extend(members);
                } else {
                    let near = members.filter(|body| in_range(body.position, body.position));
                    self.pairs.halo.members.extend(near);
                }
            }
        }
    }

    async fn assign_mass(&mut self, pace: &mut Pace) {
        let (census, densities) = (&mut self.census, &mut self.densities);
        let room = self.tiles.len().next_multiple_of(64);
        densities.reserve_exact(room.saturating_sub(densities.len()));
        densities.resize(self.tiles.len(), EMPTY);
        let (mut assignment, mut finer) = (Box::<Assignment>::default(), Box::new(EMPTY));
        for (index, tile) in self.tiles.iter().enumerate().rev() {
            let (density, later) = densities[index..].split_first_mut().expect("one a tile");
            *density = EMPTY;
            for (which, child) in tile.children() {
                restrict(&later[child - index - 1], which, density);
            }
            if tile.level == 0 {
                assign(tile, census, &mut assignment, density, pace).await;
            } else if tile.is_leaf() {
                // By way of the next finer level, because restriction aliases less than the spline.
                for (which, quarter) in tile.quarters(census) {
                    *finer = EMPTY;
                    assign(&quarter, census, &mut assignment, &mut finer, pace).await;
                    restrict(&finer, which, density);
                }
            }
            pace.spend(TILE_WORK).await;
        }
    }

    /// Depth first, so that only one field a level is kept.
    async fn hand_down(&mut self, pace: &mut Pace) {
        let top = self.tiles[0].level as usize;
        self.fields.resize(top + 2, [EMPTY; 2]);
        self.fields[top + 1] = [EMPTY; 2];
        let (mut convolution, mut pending) = (Box::<Convolution>::default(), vec![(0, 0)]);
        while let Some((which, index)) = pending.pop() {
            let tile = self.tiles[index].clone();
            let field = inherit(&mut self.fields, tile.level, which);
            convolution.apply(&tile, &self.densities, field);
            pace.spend(2 * TILE_WORK).await;
            pending.extend(tile.children().rev());
            if tile.level == 0 {
                self.read_field(&tile, pace).await;
            } else if tile.is_leaf() {
                for (which, quarter) in tile.quarters(&self.census) {
                    inherit(&mut self.fields, quarter.level, which);
                    self.read_field(&quarter, pace).await;
                }
            }
        }
    }

    /// Replaces each body of `tile` by its acceleration.
    async fn read_field(&mut self, tile: &Tile, pace: &mut Pace) {
        let bodies = self.census.bodies(&tile.cells);
        for points in self.census.points[bodies.clone()].chunks_mut(SLICE) {
            interpolate(points, &self.fields[tile.level as usize]);
            pace.spend(points.len()).await;
        }
        if self.paired[tile.cells.clone()].contains(&true) {
            self.add_short_range(bodies, 1.0 / area(tile.level));
        }
    }

    fn add_short_range(&mut self, bodies: Range<usize>, mesh_unit: f32) {
        let points = &mut self.census.points[bodies.clone()];
        for (point, near) in points.iter_mut().zip(&mut self.short_range[bodies]) {
            let (far, near) = (point.acceleration(), std::mem::take(near));
            point.set_acceleration([0, 1].map(|axis| far[axis] * mesh_unit + near[axis]));
        }
    }
}

/// Adds the mass of the bodies in `tile` to `density`.
async fn assign(
    tile: &Tile,
    census: &mut Census,
    assignment: &mut Assignment,
    density: &mut Patch,
    pace: &mut Pace,
) {
    if tile.level > 0 {
        place_in_tile(tile, census);
    }
    for points in census.points[census.bodies(&tile.cells)].chunks(SLICE) {
        assignment.add(points);
        pace.spend(points.len()).await;
    }
    assignment.empty_into(density);
}

/// Starts the field on `level` as the quarter `which` of that on the level above.
fn inherit(fields: &mut [Field], level: u32, which: usize) -> &mut Field {
    let [field, parent] = fields[level as usize..]
        .first_chunk_mut()
        .expect("one a level");
    prolong(parent, which, field);
    field
}

/// The square of the node spacing on `level`, over that of the finest.
fn area(level: u32) -> f32 {
    libm::scalbnf(1.0, 2 * level as i32)
}

/// Measures the bodies of a coarse `tile` across that, and no longer across their cells.
fn place_in_tile(tile: &Tile, census: &mut Census) {
    let per_width = 1.0 / tile.width();
    for cell in tile.cells.clone() {
        let (low, ranks) = (
            census.cells()[cell].place - tile.corner,
            census.bodies(&(cell..cell + 1)),
        );
        for point in &mut census.points[ranks] {
            *point = point.at((low + point.place()) * per_width);
        }
    }
}
