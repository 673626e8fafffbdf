//! A knight's tour to look for, and the solver that is to look.

use crate::puzzle::knight::{Board, Method, Obstacle, Problem, SquareNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnightSetup {
    pub problem: Problem,
    pub method: Method,
    /// Run the search even where a theorem says that it must fail.
    pub search_anyway: bool,
    /// Whether the start was given in chess notation, which the screen then speaks too.
    pub is_in_chess: bool,
}

impl KnightSetup {
    /// The classic lesson.
    pub const DEFAULT: Self = Self {
        problem: Problem::from_corner(Board::new(5, 5)),
        method: Method::Backtrack,
        search_anyway: false,
        is_in_chess: false,
    };

    /// Why there is no tour, unless there is one or a search for it is wanted all the same.
    pub fn ruled_out_by(self) -> Option<Obstacle> {
        if self.search_anyway { None } else { self.problem.obstacle() }
    }

    pub fn is_ruled_out(self) -> bool {
        self.ruled_out_by().is_some()
    }

    pub fn names(self) -> SquareNames {
        if self.is_in_chess {
            SquareNames::chess(self.problem.board)
        } else {
            SquareNames::RowAndColumn
        }
    }

    /// The arguments that ask for it.
    pub fn arguments(self) -> String {
        let Problem { board, start, closed } = self.problem;
        let start = self.names().of(start);
        let is_doomed = self.search_anyway && self.problem.obstacle().is_some();
        // A construction has nothing to show where there is no tour, so a search runs in its place.
        let solver = if is_doomed && self.method.builds() {
            self.method.chosen_for(self.problem).method
        } else {
            self.method
        }
        .name();
        let mut arguments = format!("knight {} --start {start} --solver {solver}", board.brief());
        if closed {
            arguments += " --closed";
        }
        if is_doomed {
            arguments += " --search-anyway";
        }
        arguments
    }
}
