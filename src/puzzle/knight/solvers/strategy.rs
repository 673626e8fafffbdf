//! What tells one search from another.

use crate::puzzle::knight::JumpOrder;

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

/// How a search picks its jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// Fewest onward jumps first. The order then only breaks ties.
    pub fewest_first: bool,
    /// Skip the jumps that can be proved hopeless.
    pub prunes: bool,
    pub options: SearchOptions,
}

impl Strategy {
    pub const CLASSIC: Self =
        Self { fewest_first: false, prunes: false, options: SearchOptions::USUAL };
    pub const PRUNED: Self = Self { prunes: true, ..Self::CLASSIC };
    pub const WARNSDORFF: Self = Self { fewest_first: true, ..Self::CLASSIC };
    /// Both at once: what takes over from a person.
    pub const GUIDED: Self = Self { fewest_first: true, ..Self::PRUNED };
}
