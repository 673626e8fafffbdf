//! The search tree, held against the search as textbooks write it.

use super::*;
use crate::puzzle::History;

/// A recursive search that stops after this many steps, with the branches of each call as it then has them.
struct TextbookTree {
    tour: Tour,
    fewest_first: bool,
    step: u64,
    last_step: u64,
    /// The innermost call's come first.
    levels: Vec<Vec<(Square, BranchState)>>,
}

impl TextbookTree {
    /// Returns whether it has stopped.
    fn visit(&mut self) -> bool {
        if self.step == self.last_step || self.tour.is_solved() {
            return true;
        }
        let mut squares: Vec<Square> =
            self.tour.free_jumps(self.tour.knight()).map(|(_, square)| square).collect();
        if self.fewest_first {
            squares.sort_by_key(|&square| self.tour.free_jumps(square).count());
        }
        let mut level: Vec<_> =
            squares.iter().map(|&square| (square, BranchState::ToTry)).collect();
        for (place, square) in squares.into_iter().enumerate() {
            let since = self.step;
            let entry = self.tour.check(square).unwrap();
            self.tour.apply(entry);
            self.step += 1;
            if self.visit() {
                level[place].1 = BranchState::OnThePath(Some(self.step - since));
                self.levels.push(level);
                return true;
            }
            self.tour.revert(entry);
            self.step += 1;
            level[place].1 = BranchState::Failed(Some(self.step - since));
            if self.step == self.last_step {
                return true;
            }
        }
        false
    }
}

fn after(problem: Problem, strategy: Strategy, steps: usize) -> (Tour, BranchCosts) {
    let opening = Tour::new(problem);
    let mut search = Search::new(&opening, strategy);
    let mut events = Vec::new();
    search.emit(steps, &mut events);
    let mut costs = BranchCosts::begin(&opening);
    costs.record(&events);
    (search.position(), costs)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_tree_has_the_branches_and_costs_of_the_textbook(
        (rows, cols, row) in (3..=7u32, 4..=7u32, 1..=3u32),
        (closed, fewest_first) in any::<(bool, bool)>(),
        steps in 0..30_000usize,
    ) {
        let problem = problem(rows, cols, row, 1, closed);
        let strategy = if fewest_first { Strategy::WARNSDORFF } else { Strategy::CLASSIC };
        let mut textbook = TextbookTree { tour: Tour::new(problem), fewest_first, step: 0, last_step: steps as u64, levels: Vec::new() };
        textbook.visit();
        let (tour, costs) = after(problem, strategy, steps);
        prop_assert_eq!(tour.path(), textbook.tour.path());
        let tree = SearchTree::new(&tour, strategy, Some(&costs));
        for (index, expected) in textbook.levels.iter().rev().enumerate() {
            let branches: Vec<_> = tree.branches(index).iter().map(|branch| (branch.square, branch.state)).collect();
            prop_assert_eq!(&branches, expected);
        }
        prop_assert!(costs.footprint() <= 200 * problem.board.area());
    }

    /// So no step is lost in a branch that is shown as cut.
    #[test]
    fn with_pruning_the_costs_add_up_to_the_step(row in 1..=8u32, col in 1..=8u32, steps in 0..400usize) {
        let (tour, costs) = after(problem(8, 8, row, col, true), Strategy::PRUNED, steps);
        let tree = SearchTree::new(&tour, Strategy::PRUNED, Some(&costs));
        let last = tour.path().len() - 1;
        let cost = |branch: Branch| match branch.state {
            BranchState::Failed(cost) => cost.unwrap(),
            BranchState::OnThePath(_) => 1,
            BranchState::Cut | BranchState::ToTry => 0,
        };
        let above: u64 = (0..last).flat_map(|index| tree.branches(index)).map(cost).sum();
        let below: u64 = tour.free_jumps(tour.knight()).filter_map(|(_, square)| tree.cost_of(last, square)).sum();
        prop_assert_eq!(u128::from(above + below), tour.counters().steps());
    }
}
