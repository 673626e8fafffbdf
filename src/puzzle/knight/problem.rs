//! What is asked of the knight.

use super::{Board, Square};
use crate::puzzle::Step;

/// A board, a start on it, and whether the tour must close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub board: Board,
    pub start: Square,
    pub closed: bool,
}

impl Problem {
    /// An open tour from the top left corner.
    pub const fn from_corner(board: Board) -> Self {
        Self { board, start: Square::CORNER, closed: false }
    }

    /// The steps of a tour that takes no square back.
    pub fn jumps_in_a_tour(self) -> Step {
        self.board.area() as Step - 1
    }
}
