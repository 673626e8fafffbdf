//! What squares are called: by row and column, or in chess notation.

use super::{Board, Square};

/// As many columns as there are letters.
const MOST_FILES: u32 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareNames {
    RowAndColumn,
    /// Rank 1 is the last of this many rows.
    Chess {
        ranks: u32,
    },
}

impl SquareNames {
    /// Chess notation, unless the board is too wide for it.
    pub fn chess(board: Board) -> Self {
        if board.cols <= MOST_FILES {
            Self::Chess { ranks: board.rows }
        } else {
            Self::RowAndColumn
        }
    }

    pub fn of(self, square: Square) -> String {
        match self {
            Self::RowAndColumn => square.to_string(),
            Self::Chess { .. } => self.column(square.col) + &self.row(square.row),
        }
    }

    pub fn row(self, row: u32) -> String {
        match self {
            Self::RowAndColumn => (row + 1).to_string(),
            Self::Chess { ranks } => ranks.saturating_sub(row).to_string(),
        }
    }

    pub fn column(self, col: u32) -> String {
        match self {
            Self::RowAndColumn => (col + 1).to_string(),
            Self::Chess { .. } => {
                ('a'..='z').nth(col as usize).map(String::from).unwrap_or_default()
            }
        }
    }
}
