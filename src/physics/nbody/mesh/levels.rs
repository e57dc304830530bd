//! The way over a tree of tiles: mass goes up the levels, and the field comes back down.

use super::convolution::Convolution;
use super::patch::{EMPTY, Field, Patch};
use super::spline::sharpen;
use super::tiles::Tile;
use super::transfer::{prolong, restrict};

/// Roughly how many bodies a tile stands for, to pace the passes over tiles.
pub const TILE_WORK: usize = 512;

#[derive(Default)]
pub struct Levels {
    /// The mass within each tile.
    pub densities: Vec<Patch>,
    /// For each level, the field of the tile on the current path.
    fields: Vec<Field>,
    /// The tiles that are yet to get their field, each with the quarter that it is of its parent.
    pending: Vec<(usize, usize)>,
    convolution: Box<Convolution>,
}

impl Levels {
    /// Begins anew, with `count` tiles that hold no mass.
    pub fn clear(&mut self, count: usize) {
        self.densities.clear();
        self.densities.reserve_exact(count.next_multiple_of(64));
        self.densities.resize(count, EMPTY);
    }

    /// Follows the last of the bodies that join `tile`, which is at `index`, and comes before [`gather`](Self::gather).
    pub fn close(&mut self, tile: &Tile, index: usize) {
        if tile.square.level > 0 {
            sharpen(&mut self.densities[index]);
        }
    }

    /// Adds the mass of its children to the tile at `index`. They come after it in the list.
    pub fn gather(&mut self, tiles: &[Tile], index: usize) {
        let (density, later) = self.densities[index..]
            .split_first_mut()
            .expect("one a tile");
        for (which, child) in tiles[index].children() {
            restrict(&later[child - index - 1], which, density);
        }
    }

    /// Sets out for the tiles below `parent`, whose own level gives them nothing.
    pub fn descend_from(&mut self, parent: &Tile) {
        let level = parent.square.level as usize;
        self.fields
            .resize(self.fields.len().max(level + 1), [EMPTY; 2]);
        self.fields[level] = [EMPTY; 2];
        self.pending.clear();
        self.pending.extend(parent.children().rev());
    }

    /// The next of those tiles. It goes depth first, so that only one field a level is kept.
    pub fn next(&mut self, tiles: &[Tile]) -> Option<usize> {
        let (which, index) = self.pending.pop()?;
        let tile = &tiles[index];
        let [field, parent] = self.fields[tile.square.level as usize..].first_chunk_mut()?;
        prolong(parent, which, field);
        if tile.neighbourhood().next().is_some() {
            self.convolution.apply(tile, &self.densities, field);
        }
        self.pending.extend(tile.children().rev());
        Some(index)
    }

    /// The field of the `tile` that it has come to, for the bodies that have joined it.
    pub fn field(&mut self, tile: &Tile) -> &Field {
        let mut level = tile.square.level as usize;
        if level > 0 {
            // Its children still need it, and have yet to use the level below.
            if !tile.is_leaf() {
                self.fields.copy_within(level..=level, level - 1);
                level -= 1;
            }
            self.fields[level].iter_mut().for_each(sharpen);
        }
        &self.fields[level]
    }
}
