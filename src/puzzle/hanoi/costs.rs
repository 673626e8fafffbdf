//! How many moves a tower takes, by the recurrences of each form of the puzzle.

use std::iter::successors;
use std::sync::LazyLock;

use super::{MAX_DISCS, Peg, Rule, Rules};
use crate::puzzle::Step;

/// The moves that one tower takes on three pegs, indexed by its source and then by its target.
type CostsByPegs = [[Step; 3]; 3];

/// The moves that a tower takes on three pegs. They follow from [`Rule::allows`], so a new rule needs nothing here.
pub(super) fn under_a_rule(rule: Rule, discs: u8, from: Peg, to: Peg) -> Step {
    static BY_RULE: LazyLock<Vec<Vec<CostsByPegs>>> = LazyLock::new(|| {
        let by_discs = |&rule| {
            let next = |fewer: &CostsByPegs| Some(with_one_more_disc(rule, fewer));
            successors(Some(CostsByPegs::default()), next)
                .take(usize::from(MAX_DISCS) + 1)
                .collect()
        };
        Rule::ALL.iter().map(by_discs).collect()
    });
    BY_RULE[rule as usize][usize::from(discs)][from.index()][to.index()]
}

fn with_one_more_disc(rule: Rule, fewer: &CostsByPegs) -> CostsByPegs {
    let smaller = |from: Peg, to: Peg| fewer[from.index()][to.index()];
    let cost = |from: Peg, to: Peg| {
        if from == to {
            0
        } else if rule.allows(from, to) {
            let spare = from.third(to);
            smaller(from, spare) + 1 + smaller(spare, to)
        } else {
            // The largest disc goes by way of the spare peg, and the others cross over three times.
            smaller(from, to) + 1 + smaller(to, from) + 1 + smaller(from, to)
        }
    };
    let pegs = [Peg::A, Peg::B, Peg::C];
    pegs.map(|from| pegs.map(|to| cost(from, to)))
}

/// A split by Frame and Stewart's method. Some discs are set aside using all the pegs, the rest are moved with
/// one peg fewer, and then the first are put on top of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    pub aside: u8,
    pub moves: Step,
}

/// The split with the fewest moves. In a tie it sets the most discs aside, as the plain recursion does.
#[inline]
pub(super) fn best_split(discs: u8, spares: u8) -> Split {
    static SPLITS: LazyLock<Vec<Vec<Split>>> = LazyLock::new(|| {
        let mut rows: Vec<Vec<Split>> = vec![(0..=MAX_DISCS).map(only_split).collect()];
        for fewer_pegs in 0..Rules::PEGS.len() - 1 {
            let mut row = rows[fewer_pegs][..2].to_vec();
            for discs in 2..=MAX_DISCS {
                let split = |aside: u8| {
                    let rest = rows[fewer_pegs][usize::from(discs - aside)];
                    Split { aside, moves: 2 * row[usize::from(aside)].moves + rest.moves }
                };
                let best = (1..discs).rev().map(split).min_by_key(|split| split.moves);
                row.extend(best);
            }
            rows.push(row);
        }
        rows
    });
    if spares == 1 {
        only_split(discs)
    } else {
        SPLITS[usize::from(spares) - 1][usize::from(discs)]
    }
}

/// With one peg to spare, all but the largest disc have to go there.
#[inline]
fn only_split(discs: u8) -> Split {
    Split { aside: discs.saturating_sub(1), moves: (1 << discs) - 1 }
}
