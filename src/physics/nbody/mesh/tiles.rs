//! A quadtree of tiles, each of which knows the tiles around it.

use std::array::from_fn;
use std::ops::Range;

use super::square::Square;

/// An index in the list of tiles.
pub type Link = Option<u32>;

#[derive(Clone, Default)]
pub struct Tile {
    /// Its nodes are 2 to the power of its level times as far apart as the finest.
    pub square: Square,
    /// The cells or the bodies within it.
    pub contents: Range<usize>,
    /// In Z-order.
    pub children: [Link; 4],
    /// The tiles of its level whose mass it feels, in rows with itself in the middle.
    pub neighbours: [[Link; 3]; 3],
}

impl Tile {
    pub fn is_leaf(&self) -> bool {
        self.children == [None; 4]
    }

    /// The indices of its neighbours, its own included.
    pub fn neighbourhood(&self) -> impl Iterator<Item = usize> {
        let links = self.neighbours.as_flattened().iter().flatten();
        links.map(|&index| index as usize)
    }

    /// The quarter and the index of each child.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + use<> {
        let links = self.children.into_iter().enumerate();
        links.filter_map(|(which, child)| Some((which, child? as usize)))
    }
}

/// The neighbours whose short range with the leaf `own` is for that to sum. A pair of bodies belongs
/// to the coarser of its leaves, or to the earlier of two on one level.
pub fn owned_neighbours(tiles: &[Tile], own: usize) -> impl Iterator<Item = usize> {
    let is_owned = move |&index: &usize| index > own || (index < own && !tiles[index].is_leaf());
    tiles[own].neighbourhood().filter(is_owned)
}

/// Hands `visit` the index of each leaf from `index` down, but for those under a square that is not `wanted`.
pub fn each_leaf(
    tiles: &[Tile],
    index: usize,
    wanted: &dyn Fn(Square) -> bool,
    visit: &mut dyn FnMut(usize),
) {
    let tile = &tiles[index];
    if wanted(tile.square) {
        if tile.is_leaf() {
            visit(index);
        }
        for (_, child) in tile.children() {
            each_leaf(tiles, child, wanted, visit);
        }
    }
}

/// Gives the tile at `index` a child for each of its `quarters` that has contents. Those begin where
/// the last end.
pub fn divide(tiles: &mut Vec<Tile>, index: usize, quarters: [usize; 4]) {
    let Tile { square, .. } = tiles[index];
    let mut start = tiles[index].contents.start;
    for (which, count) in quarters
        .into_iter()
        .enumerate()
        .filter(|&(_, count)| count > 0)
    {
        tiles[index].children[which] = Some(tiles.len() as u32);
        tiles.push(Tile {
            square: square.quarter(which),
            contents: start..start + count,
            ..Tile::default()
        });
        start += count;
    }
}

/// The neighbours of a tile's children are children of its neighbours.
pub fn link_children(tiles: &mut [Tile], index: usize) {
    let neighbours = tiles[index].neighbours;
    for (which, child) in tiles[index].children() {
        tiles[child].neighbours = from_fn(|down| {
            from_fn(|right| {
                let (x, y) = (which % 2 + right + 1, which / 2 + down + 1);
                tiles[neighbours[y / 2][x / 2]? as usize].children[x % 2 + y % 2 * 2]
            })
        });
    }
}
