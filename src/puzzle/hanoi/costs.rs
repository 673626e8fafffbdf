//! How many moves a tower takes, by the recurrences of each form of the puzzle.

use std::sync::LazyLock;

use super::{MAX_DISCS, Rule, Rules};
use crate::puzzle::Step;

/// On three pegs: where the way to the target is open, and where the largest disc has to go round.
#[derive(Clone, Copy, Default)]
pub(super) struct WayCosts {
    pub open: Step,
    pub round: Step,
}

/// `rule` must close some way.
pub(super) fn under_a_rule(rule: Rule, discs: u8) -> WayCosts {
    // Between neighbours, the smaller discs go once to the next peg and once from end to end.
    static ADJACENT: LazyLock<Vec<WayCosts>> = LazyLock::new(|| {
        table(|WayCosts { open, round }| WayCosts { open: open + round + 1, round: 3 * round + 2 })
    });
    static CYCLIC: LazyLock<Vec<WayCosts>> = LazyLock::new(|| {
        table(|WayCosts { open, round }| WayCosts {
            open: 2 * round + 1,
            round: 2 * round + open + 2,
        })
    });
    let costs = if rule == Rule::Cyclic { &CYCLIC } else { &ADJACENT };
    costs[usize::from(discs)]
}

fn table(one_more: fn(WayCosts) -> WayCosts) -> Vec<WayCosts> {
    let costs = std::iter::successors(Some(WayCosts::default()), |&fewer| Some(one_more(fewer)));
    costs.take(usize::from(MAX_DISCS) + 1).collect()
}

/// Frame and Stewart: so many discs are set aside with all the pegs, the rest go with one peg fewer, and the
/// first follow them.
#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    pub aside: u8,
    pub moves: Step,
}

/// Of equally good splits, that which sets most aside, as the plain recursion does.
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
