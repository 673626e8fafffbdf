//! What is found of a file of tours, or of the trace of a search.

use crate::movelist::knight::{Fault, Notation};
use crate::movelist::{Grade, LineNumber, OtherText};
use crate::puzzle::knight::{Board, Habit, Obstacle, Problem, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub worst: Answer,
    /// All its answers, if there are several.
    pub all: Vec<Answer>,
    /// The one slip in a search that logs exactly this trace.
    pub diagnosis: Option<Habit>,
    pub notes: Vec<Note>,
    /// The line that says that there is no tour, if that is its only answer.
    pub denial: Option<LineNumber>,
    pub other_text: OtherText,
}

impl Verdict {
    pub(super) fn of(worst: Answer) -> Self {
        let other_text = OtherText::default();
        Self {
            worst,
            all: Vec::new(),
            diagnosis: None,
            notes: Vec::new(),
            denial: None,
            other_text,
        }
    }
}

/// One tour of a file, or one claim that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub finding: Finding,
    /// The jumps that were read, legal or not.
    pub moves: u64,
    pub board: Board,
    pub notation: Notation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A complete tour, and what it lacks, if anything. Its `closed` says whether it is.
    Tour(Problem, Option<Shortfall>),
    Unfinished {
        visited: usize,
    },
    /// A trace that ends while there is still something to try.
    Interrupted,
    Illegal(Fault),
    /// It says that there is none, and this is why that is right.
    RightlyNone(Problem, Obstacle),
    /// It says that there is none, but this problem has one.
    WronglyNone(Problem),
    /// A trace reaches a tour by this line, and then says that there is none.
    LostTour(LineNumber),
}

/// What was asked for, that a complete tour is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Board(Board),
    Start(Square),
    Closed,
}

impl Answer {
    pub fn grade(&self) -> Grade {
        match self.finding {
            Finding::Tour(_, None) | Finding::RightlyNone(..) => Grade::Solved,
            Finding::Unfinished { .. } | Finding::Interrupted => Grade::Unfinished,
            Finding::Tour(..) | Finding::WronglyNone(_) | Finding::LostTour(_) => Grade::Wrong,
            Finding::Illegal(_) => Grade::Illegal,
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Finding::Illegal(fault) = &self.finding { Some(fault) } else { None }
    }

    /// Whether a complete tour ends a jump from its start.
    pub fn is_closed(&self) -> Option<bool> {
        if let Finding::Tour(tour, _) = self.finding { Some(tour.closed) } else { None }
    }
}

/// What else a person should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    OtherBoard {
        asked: Board,
    },
    /// With rows first it would be a tour of this board.
    OrTurned(Board),
    /// Some starts, such as this, have no tour.
    DependsOnStart(Square),
    /// So many right tours of other boards were set aside.
    SetAside(usize),
    /// So many lists and boards were taken for a search at work.
    Progress(u64),
    /// The log of a search, which begins on this line, was not checked.
    LogIgnored(LineNumber),
    /// The list is longer than any tour.
    LikeATrace,
    /// The trace is of a sound search, with so many squares entered and taken back.
    Sound {
        prunes: bool,
        placed: u64,
        undone: u64,
    },
    /// On this line the search has left a square, with a jump to another that is neither tried nor hopeless.
    Unsound {
        line: LineNumber,
        left: Square,
        untried: Square,
    },
}
