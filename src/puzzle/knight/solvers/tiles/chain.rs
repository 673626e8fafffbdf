//! The tiles, and how chains of them are spliced into a path.
//!
//! A corner square has two neighbours, so a path through it uses both. One of those jumps can be
//! swapped for a detour through a tile on the right, the other for one through a tile above; and
//! the tile's far corners offer the same jumps to the next tile.

use std::ops::{Add, Mul};

use super::tiling::{Axis, Tiling};
use crate::puzzle::knight::Square;

/// A path through the tile of each height from 3 to 11, as row-major indices. It begins a jump
/// from the top right corner of the block on its left, and ends a jump from that corner's
/// neighbour. The tile of height 4 covers half of its block, and its mirror image the rest.
const TILES: [&[u8]; 9] = [
    &[8, 6, 0, 9, 7, 1, 10, 3, 5, 11, 2, 4],
    &[4, 11, 6, 1, 8, 9],
    &[
        12, 25, 21, 29, 16, 5, 9, 1, 14, 18, 26, 22, 11, 3, 7, 20, 24, 13, 0, 8, 4, 17, 28, 15, 2,
        10, 23, 27, 19, 6,
    ],
    &[
        12, 1, 9, 5, 16, 29, 33, 25, 21, 34, 23, 10, 2, 13, 0, 8, 4, 17, 28, 32, 24, 20, 31, 18, 7,
        3, 11, 15, 26, 30, 19, 27, 35, 22, 14, 6,
    ],
    &[
        12, 1, 9, 5, 16, 3, 11, 22, 35, 39, 31, 18, 7, 20, 24, 37, 33, 41, 28, 17, 4, 8, 0, 13, 2,
        10, 23, 15, 26, 30, 38, 34, 21, 29, 40, 32, 36, 25, 14, 27, 19, 6,
    ],
    &[
        12, 1, 9, 5, 16, 3, 11, 22, 35, 46, 38, 42, 31, 44, 36, 25, 33, 41, 45, 37, 24, 20, 7, 18,
        14, 10, 2, 13, 0, 8, 4, 17, 28, 39, 47, 34, 23, 15, 26, 30, 43, 32, 21, 29, 40, 27, 19, 6,
    ],
    &[
        12, 1, 9, 5, 16, 3, 11, 22, 35, 46, 50, 42, 31, 18, 7, 20, 24, 37, 48, 44, 52, 41, 33, 29,
        40, 53, 45, 49, 36, 25, 14, 10, 2, 13, 0, 8, 4, 17, 21, 32, 28, 15, 23, 27, 38, 51, 47, 34,
        26, 39, 43, 30, 19, 6,
    ],
    &[
        12, 1, 9, 5, 16, 3, 11, 22, 35, 46, 59, 51, 55, 42, 50, 54, 43, 56, 48, 37, 24, 13, 0, 8,
        4, 17, 21, 29, 40, 53, 57, 49, 36, 44, 52, 41, 33, 25, 38, 30, 19, 32, 45, 58, 47, 34, 23,
        10, 2, 15, 7, 20, 28, 39, 26, 18, 31, 27, 14, 6,
    ],
    &[
        12, 1, 9, 5, 16, 3, 11, 22, 35, 46, 59, 63, 55, 42, 50, 61, 48, 37, 24, 13, 0, 8, 4, 17,
        21, 29, 33, 41, 52, 65, 57, 53, 64, 56, 60, 49, 62, 54, 43, 51, 47, 58, 45, 34, 23, 10, 2,
        15, 7, 20, 28, 39, 26, 18, 31, 44, 36, 25, 38, 30, 19, 32, 40, 27, 14, 6,
    ],
];

/// A square, or a shift between two, in signed rows and columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Offset(pub i32, pub i32);

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Mul<i32> for Offset {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

/// The jump of a path, from `index` to the next square, that a detour replaces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Splice {
    pub index: usize,
    /// Whether the corner comes first, so that the detour runs the same way as the path.
    pub same_way: bool,
}

/// A row of equal blocks, each spliced into the one before. The core is a chain of one.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    /// The path through the first block, as it lies in even blocks and in odd ones.
    pub paths: [Vec<Offset>; 2],
    pub stride: Offset,
    pub blocks: u32,
    /// Where each block takes the next.
    pub onward: Option<Splice>,
    /// The chains that hang from each block.
    pub branches: Vec<(Splice, Chain)>,
}

/// A side of a block, seen from one of its two corners.
#[derive(Clone, Copy, Debug)]
struct Side {
    corner: Offset,
    /// One square towards the other corner.
    along: Offset,
    /// One square away from the block.
    outward: Offset,
    length: u32,
}

impl Side {
    /// The side of a rectangle that faces `outward`, from its top or left corner.
    fn of(origin: Offset, rows: u32, cols: u32, outward: Offset) -> Self {
        let far =
            Offset(outward.0.max(0) * (rows as i32 - 1), outward.1.max(0) * (cols as i32 - 1));
        let (along, length) =
            if outward.0 == 0 { (Offset(1, 0), rows) } else { (Offset(0, 1), cols) };
        Self { corner: origin + far, along, outward, length }
    }

    fn mirrored(self) -> Self {
        let corner = self.corner + self.along * (self.length as i32 - 1);
        Self { corner, along: self.along * -1, ..self }
    }

    /// Finds this corner's jump in a path.
    fn splice_in(self, path: &[Offset]) -> Option<Splice> {
        let partner = self.corner + self.along * 2 + self.outward * -1;
        let index =
            path.windows(2).position(|j| j.contains(&self.corner) && j.contains(&partner))?;
        Some(Splice { index, same_way: path[index] == self.corner })
    }

    /// The path through the tile that lies against this side.
    fn tile(self, width: u32) -> Vec<Offset> {
        let place = |&index: &u8| {
            let row = i32::from(index) / width as i32;
            let col = i32::from(index) % width as i32;
            self.corner + self.along * row + self.outward * (col + 1)
        };
        TILES[self.length as usize - 3].iter().map(place).collect()
    }
}

impl Chain {
    /// The whole tour, or `None` if this path through the core lacks a jump that a side needs.
    pub fn around_core(tiling: &Tiling, core: impl Iterator<Item = Square>) -> Option<Self> {
        let Tiling { rows, cols, .. } = *tiling;
        let origin = Offset(rows.origin() as i32, cols.origin() as i32);
        let path: Vec<_> = core.map(|at| origin + Offset(at.row as i32, at.col as i32)).collect();
        let paths = [path.clone(), path];
        let stride = Offset::default();
        let mut core = Self { paths, stride, blocks: 1, onward: None, branches: Vec::new() };
        core.extend(origin, rows, cols.core, Offset(1, 0), rows)?;
        let upright = core.branches.len();
        core.extend(origin, rows, cols.core, Offset(0, 1), cols)?;
        for (_, spine) in &mut core.branches[upright..] {
            let shift = if spine.stride.1 > 0 { cols.core as i32 } else { spine.stride.1 };
            spine.extend(origin + Offset(0, shift), rows, cols.band, Offset(1, 0), rows)?;
        }
        Some(core)
    }

    /// Hangs the bands of `axis`, which runs `forward`, on both sides of this chain's blocks.
    fn extend(
        &mut self,
        origin: Offset,
        rows: Axis,
        width: u32,
        forward: Offset,
        axis: Axis,
    ) -> Option<()> {
        for (outward, blocks) in [(forward * -1, axis.before), (forward, axis.after)] {
            if blocks == 0 {
                continue;
            }
            let side = Side::of(origin, rows.core, width, outward);
            let needed = if side.length == 4 { 2 } else { 1 };
            let offered = [side, side.mirrored()].into_iter().filter_map(|side| {
                Some((side.splice_in(&self.paths[0])?, Self::against(side, axis.band, blocks)))
            });
            let branches: Vec<_> = offered.take(needed).collect();
            if branches.len() < needed {
                return None;
            }
            self.branches.extend(branches);
        }
        Some(())
    }

    fn against(side: Side, width: u32, blocks: u32) -> Self {
        // Half a tile leaves by the other corner, so every second one is mirrored.
        let next = if side.length == 4 { side.mirrored() } else { side };
        let paths = [side.tile(width), next.tile(width)];
        let stride = side.outward * width as i32;
        let onward = Side { corner: next.corner + stride, ..next }.splice_in(&paths[0]);
        Self { paths, stride, blocks, onward, branches: Vec::new() }
    }
}
