//! A tour of any rectangle that has one, built with no search of the whole board.
//!
//! A small core around the start is searched. Chains of ready-made tiles are then spliced into
//! its path: left and right to make a spine, and up and down from every block of the spine.

mod chain;
mod tiling;
mod walk;

pub use tiling::Tiling;

use super::{Restarts, Squares};
use crate::puzzle::knight::{Outcome, Problem, Square, Tour};
use chain::Chain;
use walk::CycleWalk;

pub(super) fn build(problem: Problem) -> Option<Squares> {
    Some(Box::new(TiledTour::new(problem)?))
}

/// The squares of the tour in order, the start first. It keeps no board in memory.
#[derive(Clone, Debug)]
pub struct TiledTour {
    walk: CycleWalk,
    turned: bool,
    left: usize,
}

impl TiledTour {
    /// `None` where there is no tour.
    pub fn new(problem: Problem) -> Option<Self> {
        if problem.obstacle().is_some() {
            return None;
        }
        let tiling = Tiling::new(problem);
        let mut restarts = Restarts::new(Tour::new(tiling.core_problem()));
        let chain = loop {
            match restarts.work() {
                Outcome::Running => {}
                Outcome::Exhausted => return None,
                Outcome::Solved => match Chain::around_core(&tiling, restarts.search.path()) {
                    Some(chain) => break chain,
                    None => restarts.search.reject_tour(),
                },
            }
        };
        let mut walk = CycleWalk::new(chain);
        // A closed tour is built from a corner; going round it from the start is the same tour.
        walk.skip_to(problem.board.landscape(problem.start).1);
        Some(Self { walk, turned: tiling.turned, left: problem.board.area() })
    }
}

impl Iterator for TiledTour {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.left = self.left.checked_sub(1)?;
        let Square { row, col } = self.walk.advance();
        Some(if self.turned { Square::new(col, row) } else { Square::new(row, col) })
    }
}
