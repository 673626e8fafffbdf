//! What can be wrong with what a person asked for. `text` has the words for each.

use crate::puzzle::hanoi::{Pegs, Rule, Rules};
use crate::puzzle::knight::{Board, Method};

/// A value that cannot be used, on the command line or in a form. A `String` is what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    NotDiscs(String),
    NotAPosition {
        typed: String,
        rules: Rules,
    },
    RuleOnMorePegs(Rule),
    /// There are too many positions to search, which a mixed position or play by hand needs.
    TooManyPositions(Rules),
    PositionTooLong {
        letters: usize,
    },
    PositionOfOtherDiscs {
        position: Pegs,
        discs: u8,
    },
    NotASize(String),
    TooLargeToDraw,
    NotASquare(String),
    OffTheBoard {
        typed: String,
        board: Board,
    },
    NotAJumpOrder(String),
    /// Every tour, or an order of jumps, is asked of a solver that does not search.
    AllWithoutASearch(Method),
    OrderWithoutASearch(Method),
    NotAStep(String),
    /// A percentage of a run whose length is not known.
    ShareOfASearch,
    NotASpeed(String),
    NotAFineStep(String),
    /// Its one mark could group thousands or begin decimals.
    Ambiguous {
        typed: String,
        if_grouped: String,
        if_decimal: String,
    },
}
