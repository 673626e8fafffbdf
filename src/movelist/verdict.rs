//! What is said of a file.

use std::io;

use crate::puzzle::{Position, hanoi, knight};
use crate::text::Lang;

/// The kind of verdict. Of several in one file, the greatest stands for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Optimal,
    Solved,
    Unfinished,
    /// Legal, but not what was asked for.
    Wrong,
    Illegal,
    Unreadable,
}

impl Grade {
    pub fn is_solved(self) -> bool {
        self <= Self::Solved
    }
}

/// What is wrong with a move in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    Hanoi(hanoi::Breach),
    NoSuchPeg(String),
    Knight(knight::Breach),
    /// A numbered grid lacks this number, though it goes on to greater ones.
    MissingNumber(u64),
    RepeatedNumber(u64),
}

impl Slip {
    /// The rule's name in JSON.
    pub fn rule(&self) -> &'static str {
        match self {
            Self::Hanoi(hanoi::Breach::EmptyPeg(_)) => "empty-peg",
            Self::Hanoi(hanoi::Breach::SamePeg(_)) => "same-peg",
            Self::Hanoi(hanoi::Breach::LargerOnSmaller { .. }) => "larger-on-smaller",
            Self::Hanoi(hanoi::Breach::NotOnTop { .. }) => "wrong-disc",
            Self::NoSuchPeg(_) => "no-such-peg",
            Self::Knight(knight::Breach::OffBoard) => "off-board",
            Self::Knight(knight::Breach::NotAJump { .. }) => "not-a-jump",
            Self::Knight(knight::Breach::Visited { .. }) => "visited",
            Self::MissingNumber(_) => "missing-number",
            Self::RepeatedNumber(_) => "repeated-number",
        }
    }
}

/// The first illegal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1; a start off the board is move 0.
    pub number: u64,
    pub line: u64,
    /// The move in the file's own names or numbers.
    pub written: String,
    pub slip: Slip,
}

/// Why a file gets no verdict on its moves.
#[derive(Debug)]
pub enum Unreadable {
    Io(io::Error),
    Empty,
    Binary,
    LongToken {
        line: u64,
    },
    TooManyMoves,
    /// There is text, but no move in a form that is read.
    NoMoves,
    /// Most of its pegs go by names that are not known.
    UnknownPegs,
    /// A line looks like a move but cannot be read as one.
    Unclear {
        line: u64,
        text: String,
    },
    /// A line has another count of numbers than those around it.
    Ragged {
        line: u64,
        found: usize,
        expected: usize,
    },
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub grade: Grade,
    /// The moves that were read, legal or not.
    pub moves: u64,
    pub fault: Option<Fault>,
    /// Whether a complete tour ends a jump from its start.
    pub closed: Option<bool>,
    pub sentence: String,
    /// How the file was read, and anything else that a person should know.
    pub notes: Vec<String>,
    /// The verdict on each tour, where the file has several.
    pub tours: Vec<Verdict>,
}

impl Verdict {
    pub(super) fn new(grade: Grade, moves: u64, sentence: String) -> Self {
        let (notes, tours) = (Vec::new(), Vec::new());
        Self { grade, moves, fault: None, closed: None, sentence, notes, tours }
    }

    pub(super) fn illegal(fault: Fault, moves: u64, lang: Lang) -> Self {
        let verdict = Self::new(Grade::Illegal, moves, lang.fault(&fault));
        Self { fault: Some(fault), ..verdict }
    }

    /// `example` shows a form that is read.
    pub fn unreadable(why: &Unreadable, example: &str, lang: Lang) -> Self {
        Self::new(Grade::Unreadable, 0, lang.verdict_unreadable(lang.unreadable(why, example)))
    }
}

/// A file's legal moves, ready to be played.
pub struct Replay<P: Position> {
    pub opening: P,
    pub events: Vec<P::Event>,
    /// What stops it, unless it simply ends.
    pub fault: Option<Fault>,
}
