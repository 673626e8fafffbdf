//! What tells one search from another.

use crate::puzzle::knight::{Board, JumpOrder, Square};

/// What a person may ask of any search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchOptions {
    pub order: JumpOrder,
    /// Go on after each tour, until every path has been tried.
    pub finds_all: bool,
}

impl SearchOptions {
    pub const USUAL: Self = Self { order: JumpOrder::CLASSIC, finds_all: false };
}

/// How a search decides which free jump to take first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// It takes the jumps in their order, and compares nothing.
    InOrder,
    /// Warnsdorff's rule: the square with the fewest exits goes first.
    FewestExits,
}

impl Ranking {
    /// The rank of a jump that lands on this square, which has this many exits. The lowest rank goes first,
    /// and the order of the jumps breaks ties. The search and all its explanations ask here.
    #[inline(always)]
    pub fn rank(self, _board: Board, _landing: Square, exits: u8) -> u32 {
        match self {
            Self::InOrder => 0,
            Self::FewestExits => exits.into(),
        }
    }

    /// Whether the search has to look at all eight jumps before it takes one.
    pub fn compares(self) -> bool {
        self != Self::InOrder
    }
}

/// How a search picks its jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub ranking: Ranking,
    /// Whether it skips the jumps that can be proved hopeless.
    pub prunes: bool,
    pub options: SearchOptions,
}

impl Strategy {
    pub const CLASSIC: Self =
        Self { ranking: Ranking::InOrder, prunes: false, options: SearchOptions::USUAL };
    pub const PRUNED: Self = Self { prunes: true, ..Self::CLASSIC };
    pub const WARNSDORFF: Self = Self { ranking: Ranking::FewestExits, ..Self::CLASSIC };
    /// Warnsdorff's rule with pruning, which takes over from a person.
    pub const GUIDED: Self = Self { prunes: true, ..Self::WARNSDORFF };
}
