//! The board as the searches see it: one flat array with a border that is never free, so that no
//! jump needs a test for the edge.

use std::cell::Cell;

use super::turns::{Turn, Turns};
use crate::puzzle::knight::{Board, JumpOrder, Square};

/// A square's place in the padded array, counted from the top left square.
pub(super) type Spot = u32;

/// Converts between squares and spots.
#[derive(Clone, Copy, Debug)]
pub(super) struct Addressing {
    /// A row and the two border columns that it shares with the next.
    width: u32,
    rows: u32,
    /// The distance in the array that each jump covers, in the order of the jumps.
    offsets: [i32; 8],
}

impl Addressing {
    pub fn new(board: Board, order: JumpOrder) -> Self {
        let width = board.cols + 2;
        let mut offsets = [0; 8];
        for (offset, jump) in offsets.iter_mut().zip(order.jumps()) {
            *offset = jump.rows() * width as i32 + jump.cols();
        }
        Self { width, rows: board.rows, offsets }
    }

    pub fn board(&self) -> Board {
        Board::new(self.rows, self.width - 2)
    }

    /// The distance in the array from a square to the one below it.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// One more than the greatest spot.
    pub fn spots(&self) -> usize {
        (self.rows * self.width) as usize
    }

    pub fn spot(&self, square: Square) -> Spot {
        square.row * self.width + square.col
    }

    pub fn square(&self, spot: Spot) -> Square {
        Square::new(spot / self.width, spot % self.width)
    }

    /// Where a jump lands. It must land on the board.
    #[inline]
    pub fn landing(&self, from: Spot, turn: Turn) -> Spot {
        from.wrapping_add_signed(self.offsets[turn.index()])
    }

    /// The border above the first square and below the last: the reach of the longest jump.
    fn margin(&self) -> usize {
        2 * self.width as usize + 1
    }
}

/// Which squares are free.
#[derive(Clone, Debug)]
pub(super) struct PaddedBoard {
    pub addressing: Addressing,
    /// A cell is 1 if its square is free.
    cells: Vec<u8>,
}

impl PaddedBoard {
    /// A board with every square free.
    pub fn new(board: Board, order: JumpOrder) -> Self {
        let addressing = Addressing::new(board, order);
        let mut cells = vec![0; addressing.spots() + 2 * addressing.margin()];
        for square in board.squares() {
            cells[addressing.margin() + addressing.spot(square) as usize] = 1;
        }
        Self { addressing, cells }
    }

    #[inline(always)]
    pub fn open(&mut self) -> FreeSquares<'_> {
        let addressing = &self.addressing;
        let cells = Cell::from_mut(&mut self.cells[..]).as_slice_of_cells();
        let shifted = |offset: i32| {
            &cells[addressing.margin().wrapping_add_signed(offset as isize)..][..addressing.spots()]
        };
        let [a, b, c, d, e, f, g, h] = addressing.offsets;
        let beyond = [
            shifted(a),
            shifted(b),
            shifted(c),
            shifted(d),
            shifted(e),
            shifted(f),
            shifted(g),
            shifted(h),
        ];
        FreeSquares { addressing, here: shifted(0), beyond }
    }
}

/// A padded board open for work. It holds the array once for each jump, shifted by that jump and
/// all of one length, so that looking at eight neighbours costs a single bounds check.
pub(super) struct FreeSquares<'a> {
    pub addressing: &'a Addressing,
    here: &'a [Cell<u8>],
    beyond: [&'a [Cell<u8>]; 8],
}

impl FreeSquares<'_> {
    #[inline(always)]
    pub fn set_free(&self, spot: Spot, free: bool) {
        self.here[spot as usize].set(free.into());
    }

    /// The jumps from a square that land on a free one.
    #[inline(always)]
    pub fn free_jumps(&self, from: Spot) -> Turns {
        let is_free = |jump: usize| u32::from(self.beyond[jump][from as usize].get());
        let pair = |first: usize| is_free(first) + 2 * is_free(first + 1);
        Turns((pair(0) + 4 * pair(2)) + 16 * (pair(4) + 4 * pair(6)))
    }

    /// The free squares that a knight on `from` attacks.
    #[inline]
    pub fn free_neighbours(&self, from: Spot) -> impl Iterator<Item = Spot> {
        self.free_jumps(from).map(move |turn| self.addressing.landing(from, turn))
    }

    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        (0..).zip(self.here).filter(|(_, cell)| cell.get() == 1).map(|(spot, _)| spot)
    }
}
