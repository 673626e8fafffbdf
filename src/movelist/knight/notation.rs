//! How a file writes squares.

use crate::puzzle::knight::{Board, Square, SquareNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A grid whose first square has this number.
    Grid {
        first: u32,
    },
    Pairs {
        first: u32,
        is_column_first: bool,
    },
    Chess,
}

impl Notation {
    /// The ways to read pairs of numbers, the usual one first.
    const OF_PAIRS: [Self; 4] = [
        Self::Pairs { first: 1, is_column_first: false },
        Self::Pairs { first: 0, is_column_first: false },
        Self::Pairs { first: 1, is_column_first: true },
        Self::Pairs { first: 0, is_column_first: true },
    ];

    /// The square that a pair stands for. One before the first row or column wraps round to far off any board.
    #[inline]
    pub(super) fn square(self, [one, other]: [i32; 2], board: Board) -> Square {
        let less = |number: i32, first: u32| (number as u32).wrapping_sub(first);
        match self {
            Self::Pairs { first, is_column_first: true } => {
                Square::new(less(other, first), less(one, first))
            }
            Self::Pairs { first, .. } | Self::Grid { first } => {
                Square::new(less(one, first), less(other, first))
            }
            Self::Chess => Square::new(board.rows.wrapping_sub(other as u32), less(one, 1)),
        }
    }

    /// The way of reading pairs that keeps most of them on the board. Of equals, it is one that counts
    /// from the lowest number that there is, and begins on `start` if one can.
    pub(super) fn of_pairs(
        pairs: impl Iterator<Item = [i32; 2]> + Clone,
        board: Board,
        start: Option<Square>,
    ) -> Self {
        let misfits = |notation: Self| {
            pairs.clone().filter(|&pair| !board.contains(notation.square(pair, board))).count()
        };
        let misses_the_start = |notation: Self| {
            let is_turned = matches!(notation, Self::Pairs { is_column_first: true, .. });
            is_turned || pairs.clone().next().map(|pair| notation.square(pair, board)) != start
        };
        Self::OF_PAIRS
            .into_iter()
            .min_by_key(|&notation| (misfits(notation), misses_the_start(notation)))
            .unwrap_or(Self::OF_PAIRS[0])
    }

    /// A square as the file would write it. A grid has no names for them, so there they have ours.
    pub fn name(self, square: Square, board: Board) -> String {
        let shown = |at: u32, first: u32| at.wrapping_add(first) as i32;
        match self {
            Self::Grid { .. } => square.to_string(),
            Self::Pairs { first, is_column_first: false } => {
                format!("({},{})", shown(square.row, first), shown(square.col, first))
            }
            Self::Pairs { first, .. } => {
                format!("({},{})", shown(square.col, first), shown(square.row, first))
            }
            Self::Chess => {
                let file = SquareNames::Chess { ranks: board.rows }.column(square.col);
                format!("{file}{}", board.rows.wrapping_sub(square.row) as i32)
            }
        }
    }
}
