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

    /// Whether a square has the colour that the last of a tour has.
    pub fn has_the_last_colour(self, square: Square) -> bool {
        (square.is_light() == self.start.is_light()) == (self.board.area() % 2 == 1)
    }

    /// Whether a path through every square is a solution, if this is its last.
    pub fn may_end_on(self, square: Square) -> bool {
        !self.closed || square.jump_to(self.start).is_some()
    }

    /// The steps of a tour that takes no square back.
    pub fn jumps_in_a_tour(self) -> Step {
        self.board.area() as Step - 1
    }
}
