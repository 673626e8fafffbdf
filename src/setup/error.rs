//! What can be wrong with what a person asked for. `text` has the words for each.

use crate::puzzle::Step;
use crate::puzzle::hanoi::{Pegs, Rule, Rules};
use crate::puzzle::knight::{Board, Method, Square};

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

/// A puzzle that is too large or too small for what is asked of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitError {
    Discs,
    Side,
    TooLargeToSearch,
    /// The board is too large for the search that this option asks for.
    TooLargeFor(&'static str),
    TooManySquares,
    TooLargeToCheck,
    TooLargeToTrace,
    /// A search whose trace is to go into a file has not ended after this many steps.
    TraceHasNoEnd(Step),
    TooManyMovesForAFile(Step),
    /// This many tours have been written, and there are more.
    TooManyToursForAFile(u64),
}

/// A film that cannot be made as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilmError {
    /// At its speed, it has time for only this many steps.
    TooLong {
        most_steps: Step,
    },
    /// The search has not ended after this many steps.
    EndNotFound {
        steps: Step,
    },
    FromPastTheEnd {
        last: Step,
    },
}

/// Options that contradict each other, or the terminal. A `&str` is an option's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    NotWithReplay(&'static str),
    NeedsTheScreen(&'static str),
    /// Two options that exclude each other.
    Together(&'static str, &'static str),
    NoSuchView {
        name: String,
        known: Vec<&'static str>,
    },
    /// The name of a view that has no blanks to fill in.
    NoWorksheet(String),
    BlankWithoutAStill,
    NoCode,
    PseudocodeIsNoProgram,
    ByHandAndAutoplay,
    SolverDoesNotSearch(Method),
    /// The replayed tour has another board or start than the options give.
    ReplayDiffers {
        file: String,
        board: Board,
        start: Square,
    },
    FromWithoutAFilm,
    /// An option that says how to read a file, when there is none.
    NothingToRead(&'static str),
    /// Pixels were asked for, and this option too.
    NotWithPixels(&'static str),
    /// The name of a format that is no text.
    NotOntoATerminal(&'static str),
    /// The output's ending chooses a format that the command lacks. It has those of the endings `made`.
    EndingNotMade {
        ending: &'static str,
        made: Vec<&'static str>,
    },
    /// The output's ending is that of one language, and `--code` names another.
    EndingOfOtherCode {
        ending: &'static str,
        code: &'static str,
    },
    /// The name of a file that is not to be overwritten.
    OutputIsAnInput(String),
    OutputIsAProgram(String),
    /// A subcommand or an option that a page cannot carry out.
    NeedsATerminal(String),
    /// A subcommand or an option that a lesson's command may not have.
    NotInALesson(String),
    RunNeedsTheScreen,
    NoTerminal,
    DumbTerminal,
}

/// Arguments that do not fit the grammar of the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArgumentError {
    ValueMissing {
        option: String,
    },
    ValueUnknown {
        option: String,
        value: String,
        known: String,
    },
    ValueUnwanted {
        option: String,
    },
    Unknown(String),
    Missing(String),
    Repeated(String),
    CommandUnknown(String),
    PuzzleMissing,
    /// In a terminal the shell deals with quotation marks.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    QuoteUnclosed,
    Unreadable,
    /// One of the other errors, with the most similar word that would have been accepted.
    Misspelt {
        error: Box<Self>,
        similar: String,
    },
}
