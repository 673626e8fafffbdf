//! How a board is cut into a core and tiles.

use crate::puzzle::knight::{Board, Problem, Square};

/// One axis of the board: some bands of tiles, the core, and some more bands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axis {
    pub before: u32,
    pub core: u32,
    pub after: u32,
    /// The width of a band.
    pub band: u32,
}

impl Axis {
    /// Cuts off as many bands as leave `start` in a core of at least `least`.
    fn cut(length: u32, start: u32, band: u32, least: u32) -> Self {
        let mut before = start / band;
        let mut after = (length - 1 - start) / band;
        while length - (before + after) * band < least && before + after > 0 {
            *(if before > after { &mut before } else { &mut after }) -= 1;
        }
        Self { before, core: length - (before + after) * band, after, band }
    }

    /// Where the core begins.
    pub fn origin(self) -> u32 {
        self.before * self.band
    }

    /// 0 in the core, and the band's number outside it: negative before, positive after.
    fn block(self, coordinate: u32) -> i32 {
        match coordinate.checked_sub(self.origin()) {
            None => (coordinate / self.band) as i32 - self.before as i32,
            Some(within) if within < self.core => 0,
            Some(beyond) => ((beyond - self.core) / self.band) as i32 + 1,
        }
    }
}

/// The cuts, on the board turned so that it has no more rows than columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    pub(super) rows: Axis,
    pub(super) cols: Axis,
    pub(super) turned: bool,
    /// Where the core's path begins, on the turned board.
    seed: Square,
    closed: bool,
}

impl Tiling {
    pub fn new(problem: Problem) -> Self {
        let (board, start) = problem.board.landscape(problem.start);
        let seed = if problem.closed { Square::CORNER } else { start };
        let (band, least) = match board.rows {
            3 => (4, 9),
            4 => (3, 6),
            _ => (6, 5),
        };
        Self {
            rows: Axis::cut(board.rows, seed.row, 6, 5),
            cols: Axis::cut(board.cols, seed.col, band, least),
            turned: board != problem.board,
            seed,
            closed: problem.closed,
        }
    }

    /// The size of the core, as it lies on the real board.
    pub fn core(&self) -> Board {
        let (rows, cols) = self.as_given(self.rows, self.cols);
        Board::new(rows.core, cols.core)
    }

    /// The number of tiles around the core.
    pub fn tiles(&self) -> u32 {
        let blocks = |axis: Axis| axis.before + 1 + axis.after;
        blocks(self.rows) * blocks(self.cols) - 1
    }

    /// How many blocks down and to the right of the core a square lies: (0, 0) in the core.
    pub fn block_of(&self, square: Square) -> (i32, i32) {
        let (rows, cols) = self.as_given(self.rows, self.cols);
        (rows.block(square.row), cols.block(square.col))
    }

    /// The core as a board of its own.
    pub(super) fn core_problem(&self) -> Problem {
        let start =
            Square::new(self.seed.row - self.rows.origin(), self.seed.col - self.cols.origin());
        Problem { board: Board::new(self.rows.core, self.cols.core), start, closed: self.closed }
    }

    fn as_given(&self, rows: Axis, cols: Axis) -> (Axis, Axis) {
        if self.turned { (cols, rows) } else { (rows, cols) }
    }
}
