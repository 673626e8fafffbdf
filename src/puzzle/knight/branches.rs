//! The search tree around the path: what has failed beside each of its squares, and what is still to try.

use std::cmp::Ordering;

use super::{Event, Jump, Square, Strategy, Tour};
use crate::puzzle::{History, Step};

/// A square of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fork {
    square: Square,
    /// The steps taken before it was entered.
    since: u64,
    /// Where its failed branches begin in the list of all.
    first_failure: usize,
}

/// What each branch beside the path cost. It holds at most eight for each square of the path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BranchCosts {
    path: Vec<Fork>,
    failures: Vec<(Square, u64)>,
    steps: u64,
}

impl History<Tour> for BranchCosts {
    fn begin(opening: &Tour) -> Self {
        let fork = |&square| Fork { square, since: 0, first_failure: 0 };
        Self { path: opening.path().iter().map(fork).collect(), failures: Vec::new(), steps: 0 }
    }

    fn record(&mut self, events: &[Event]) {
        for event in events {
            if event.enters {
                self.path.push(Fork {
                    square: event.square,
                    since: self.steps,
                    first_failure: self.failures.len(),
                });
            } else if let Some(left) = self.path.pop() {
                self.failures.truncate(left.first_failure);
                self.failures.push((left.square, self.steps + 1 - left.since));
            }
            self.steps += 1;
        }
    }

    fn footprint(&self) -> usize {
        size_of_val(&self.path[..]) + size_of_val(&self.failures[..])
    }
}

impl BranchCosts {
    pub fn steps(&self) -> Step {
        self.steps.into()
    }

    fn failures_at(&self, index: usize) -> &[(Square, u64)] {
        let end = self.path.get(index + 1).map_or(self.failures.len(), |next| next.first_failure);
        &self.failures[self.path[index].first_failure..end]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BranchState {
    /// The branch has failed. The value is its cost in steps, once that is known.
    Failed(Option<u64>),
    /// Pruning skipped it.
    Cut,
    /// The path runs through the branch. The value is the steps spent in it so far, once that is known.
    OnThePath(Option<u64>),
    ToTry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub jump: Jump,
    pub square: Square,
    pub state: BranchState,
}

/// A search at one step. Its costs may be those of another step: they hold as far as the two paths agree.
pub struct SearchTree<'a> {
    tour: &'a Tour,
    strategy: Strategy,
    costs: Option<&'a BranchCosts>,
    /// How many squares the two paths share.
    shared: usize,
}

impl<'a> SearchTree<'a> {
    pub fn new(tour: &'a Tour, strategy: Strategy, costs: Option<&'a BranchCosts>) -> Self {
        let known = costs.iter().flat_map(|costs| &costs.path);
        let shared =
            known.zip(tour.path()).take_while(|(fork, square)| fork.square == **square).count();
        Self { tour, strategy, costs, shared }
    }

    /// The first square of the path, from 0, from which a branch has failed. Those that failed there cost most.
    pub fn first_failure(&self) -> Option<usize> {
        let costs = self.costs?;
        (0..self.shared).find(|&index| !costs.failures_at(index).is_empty())
    }

    pub fn cost_of(&self, index: usize, square: Square) -> Option<u64> {
        let costs = self.costs.filter(|_| index < self.shared)?;
        costs.failures_at(index).iter().find(|(failed, _)| *failed == square).map(|&(_, cost)| cost)
    }

    /// The branches from a square of the path that is not its last, in the order in which they are taken.
    pub fn branches(&self, index: usize) -> Vec<Branch> {
        let tour = self.tour;
        let board = tour.board();
        let was_free =
            |square: Square| tour.number(square).is_none_or(|number| number as usize > index + 1);
        let free_from = |from| {
            self.strategy
                .options
                .order
                .jumps()
                .filter_map(move |jump| Some((jump, board.landing(from, jump)?)))
                .filter(move |&(_, square)| was_free(square))
        };
        let mut jumps: Vec<_> = free_from(tour.path()[index]).collect();
        let rank =
            |square| self.strategy.ranking.rank(board, square, free_from(square).count() as u8);
        jumps.sort_by_key(|&(_, square)| rank(square));
        let taken = jumps
            .iter()
            .position(|(_, square)| Some(square) == tour.path().get(index + 1))
            .unwrap_or(0);
        let fork =
            self.costs.filter(|_| index + 1 < self.shared).map(|costs| costs.path[index + 1]);
        let branch = |(place, (jump, square)): (usize, (Jump, Square))| {
            let state = match (place.cmp(&taken), self.cost_of(index, square)) {
                (Ordering::Less, None) if fork.is_some() => BranchState::Cut,
                (Ordering::Less, cost) => BranchState::Failed(cost),
                (Ordering::Equal, _) => BranchState::OnThePath(
                    fork.map(|fork| (tour.counters().steps() as u64).saturating_sub(fork.since)),
                ),
                (Ordering::Greater, _) => BranchState::ToTry,
            };
            Branch { jump, square, state }
        };
        jumps.into_iter().enumerate().map(branch).collect()
    }
}
