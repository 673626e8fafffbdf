//! `auto`: Warnsdorff's rule where that is quick, and `tiles` everywhere else.

use super::{Delegation, Method, Search, Strategy};
use crate::puzzle::knight::{MAX_SIDE, Outcome, Problem, Tour};
use crate::puzzle::{Solver, Step};

/// How many steps Warnsdorff's rule is given for each square.
const PATIENCE_PER_SQUARE: Step = 4;

pub(super) fn choose(problem: Problem) -> Delegation {
    match quick_tour(problem) {
        Some(steps) => Delegation { method: Method::Warnsdorff, steps },
        None => Delegation { method: Method::Tiles, steps: problem.jumps_in_a_tour() },
    }
}

/// The steps that Warnsdorff's rule takes, if it is done in time.
fn quick_tour(problem: Problem) -> Option<Step> {
    if problem.board.longer_side() > MAX_SIDE {
        return None;
    }
    let mut search = Search::new(&Tour::new(problem), Strategy::WARNSDORFF);
    let steps = search.skip(PATIENCE_PER_SQUARE * problem.board.area() as Step);
    (search.outcome() == Outcome::Solved).then_some(steps)
}
