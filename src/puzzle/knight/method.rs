//! What is asked of the knight, and the list of solvers that can answer.

use super::{Board, MAX_SIDE, Outcome, Search, Square, Strategy, Tiles, Tour};
use crate::puzzle::{Recording, Solver, Step};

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
}

/// A solver, as a person names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Backtrack,
    Pruned,
    Warnsdorff,
    Tiles,
    Auto,
}

impl Method {
    pub const ALL: [Self; 5] =
        [Self::Backtrack, Self::Pruned, Self::Warnsdorff, Self::Tiles, Self::Auto];

    /// How long `auto` gives Warnsdorff's rule.
    const PATIENCE_PER_SQUARE: Step = 4;

    pub fn name(self) -> &'static str {
        match self {
            Self::Backtrack => "backtrack",
            Self::Pruned => "pruned",
            Self::Warnsdorff => "warnsdorff",
            Self::Tiles => "tiles",
            Self::Auto => "auto",
        }
    }

    /// The next in the list, and round again.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// How it searches, if it is a search.
    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Backtrack => Some(Strategy::CLASSIC),
            Self::Pruned => Some(Strategy::PRUNED),
            Self::Warnsdorff => Some(Strategy::WARNSDORFF),
            Self::Tiles | Self::Auto => None,
        }
    }

    /// The solver that really runs: never `auto`, and a search where there is no tour to build.
    pub fn chosen_for(self, problem: Problem) -> Self {
        match self {
            Self::Tiles | Self::Auto if problem.obstacle().is_some() => Self::Backtrack,
            Self::Auto if quick_tour(problem).is_some() => Self::Warnsdorff,
            Self::Auto => Self::Tiles,
            named => named,
        }
    }

    /// The length of the run, for the solvers whose length needs no long search to know.
    pub fn known_steps(self, problem: Problem) -> Option<Step> {
        let built = problem.board.area() as Step - 1;
        match self {
            Self::Tiles | Self::Auto if problem.obstacle().is_some() => None,
            Self::Tiles => Some(built),
            Self::Auto => Some(quick_tour(problem).unwrap_or(built)),
            _ => None,
        }
    }

    /// The solver at step 0, for a board of sides up to [`MAX_SIDE`].
    pub fn solver(self, problem: Problem) -> Box<dyn Solver<Tour>> {
        let opening = Tour::new(problem);
        match self.chosen_for(problem).strategy() {
            Some(strategy) => Box::new(Search::new(&opening, strategy)),
            None => {
                let squares = Tiles::new(problem).into_iter().flatten().skip(1);
                let events = squares.map(|square| opening.entering(square)).collect();
                Box::new(Recording::new(opening, events))
            }
        }
    }
}

/// The steps that Warnsdorff's rule takes, if it is done before `auto` loses patience.
fn quick_tour(problem: Problem) -> Option<Step> {
    if problem.board.longer_side() > MAX_SIDE {
        return None;
    }
    let mut search = Search::new(&Tour::new(problem), Strategy::WARNSDORFF);
    let steps = search.skip(Method::PATIENCE_PER_SQUARE * problem.board.area() as Step);
    (search.outcome() == Outcome::Solved).then_some(steps)
}
