//! The theorems that say, for every rectangle and start, whether a tour exists.

use std::ops::Range;

use super::{Board, MAX_SIDE, MAX_SQUARES, Problem, Square};

/// The numbers of rows or columns that may be added to a board. They are enough for even 1×1 to reach a board
/// with a closed tour.
const GROWTHS: Range<u32> = 0..6;

/// Why there is no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A side of 1 or 2 leaves squares that the knight cannot get to.
    Unreachable,
    /// Jumps alternate colours, and the colours do not add up.
    Colour,
    /// On a side of 4, no jump joins two squares of the outer lines.
    FourRows,
    /// One of a few small cases that only a full search rules out.
    SmallBoard,
}

impl Obstacle {
    /// Whether a square is on the outer lines that this proof is about.
    pub fn is_about(self, board: Board, square: Square) -> bool {
        self == Self::FourRows && matches!(board.landscape(square).1.row, 0 | 3)
    }

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::Colour => "colour",
            Self::FourRows => "four-rows",
            Self::SmallBoard => "small-board",
        }
    }
}

impl Problem {
    /// Why there is no such tour; `None` means that there is one.
    pub fn obstacle(self) -> Option<Obstacle> {
        let (board, start) = self.board.landscape(self.start);
        if self.closed { closed_obstacle(board) } else { open_obstacle(board, start) }
    }

    /// Whether the knight can ever get to a square, on a board with a side of 1 or 2. There each
    /// jump goes two along and changes sides.
    pub fn reaches_on_a_strip(self, square: Square) -> bool {
        let (board, start) = self.board.landscape(self.start);
        let square = self.board.landscape(square).1;
        let along = start.col.abs_diff(square.col);
        let changes_sides = start.row != square.row;
        square == start || (board.rows == 2 && along % 4 == 2 * u32::from(changes_sides))
    }

    /// The nearest problem that has a tour: another start if one works, else a larger board.
    pub fn nearest_possible(self) -> Self {
        let mut growths: Vec<_> =
            GROWTHS.flat_map(|rows| GROWTHS.map(move |cols| (rows, cols))).collect();
        growths.sort_by_key(|&(rows, cols)| (rows + cols, rows.max(cols)));
        // A board that can be drawn stays so. One that is long and thin may have to be shortened.
        let longest = if self.board.longer_side() <= MAX_SIDE { MAX_SIDE } else { u32::MAX };
        let boards = growths
            .into_iter()
            .map(|(rows, cols)| Board::new(self.board.rows + rows, self.board.cols + cols));
        boards
            .filter(|board| board.longer_side() <= longest)
            .map(within_the_limit)
            .find_map(|board| {
                Self { board, start: board.clamp(self.start), ..self }.with_nearest_start()
            })
            .unwrap_or(self)
    }

    /// Moves the start to a square that has a tour. If any start has one, every square has such a start next to
    /// it.
    fn with_nearest_start(self) -> Option<Self> {
        [(0, 0), (0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)]
            .into_iter()
            .filter_map(|(rows, cols)| self.board.shifted(self.start, rows, cols))
            .map(|start| Self { start, ..self })
            .find(|problem| problem.obstacle().is_none())
    }
}

/// The board, with its longer side cut to leave no more than [`MAX_SQUARES`].
fn within_the_limit(board: Board) -> Board {
    let shorter = board.rows.min(board.cols);
    let longest = (MAX_SQUARES / u64::from(shorter)) as u32;
    if board.rows > board.cols {
        Board::new(board.rows.min(longest), board.cols)
    } else {
        Board::new(board.rows, board.cols.min(longest))
    }
}

/// Schwenk's theorem (1991).
fn closed_obstacle(board: Board) -> Option<Obstacle> {
    match (board.rows, board.cols) {
        (..=2, 2..) => Some(Obstacle::Unreachable),
        (rows, cols) if rows % 2 == 1 && cols % 2 == 1 => Some(Obstacle::Colour),
        (4, _) => Some(Obstacle::FourRows),
        (3, 4 | 6 | 8) => Some(Obstacle::SmallBoard),
        _ => None,
    }
}

fn open_obstacle(board: Board, start: Square) -> Option<Obstacle> {
    match (board.rows, board.cols, start.row, start.col) {
        (1, 1, ..) => None,
        (..=2, ..) => Some(Obstacle::Unreachable),
        (3, 3 | 5 | 6, ..) | (4, 4, ..) | (3, 4, _, 1 | 2) => Some(Obstacle::SmallBoard),
        (4, _, 1 | 2, _) => Some(Obstacle::FourRows),
        (3, 7, 1, 3) | (3, 8, 1, 2 | 5) => Some(Obstacle::SmallBoard),
        _ if board.area() % 2 == 1 && !start.is_light() => Some(Obstacle::Colour),
        _ => None,
    }
}
