//! What is found of a file of tours, or of the trace of a search.

use super::notation::Notation;
use crate::movelist::{Grade, LineNumber, Whereabouts};
use crate::puzzle::knight::{Board, Habit, Obstacle, Problem, Square};

/// On the worst of a file's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub worst: Judged,
    /// All its answers, if there are several.
    pub all: Vec<Judged>,
    /// The one slip in a search that logs exactly this trace.
    pub diagnosis: Option<Habit>,
    pub notes: Vec<Note>,
}

/// One answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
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
}

/// What was asked for, that a complete tour is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Board(Board),
    Start(Square),
    Closed,
}

impl Judged {
    pub fn grade(&self) -> Grade {
        match self.finding {
            Finding::Tour(_, None) | Finding::RightlyNone(..) => Grade::Solved,
            Finding::Unfinished { .. } | Finding::Interrupted => Grade::Unfinished,
            Finding::Tour(..) | Finding::WronglyNone(_) => Grade::Wrong,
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

/// The first illegal jump. The start is number 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub at: Whereabouts,
    /// Where the knight is, unless it has not started.
    pub from: Option<Square>,
    pub offence: Offence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    OffBoard(Square),
    NotAJump(Square),
    Visited(Square),
    /// In a list of jumps, this one sets out from a square where the knight is not.
    FromElsewhere(Square),
    /// A grid lacks this number, though it goes on to greater ones.
    MissingNumber(u64),
    RepeatedNumber(u64, [Square; 2]),
}

impl Offence {
    /// The rule's name in JSON.
    pub fn rule(self) -> &'static str {
        match self {
            Self::OffBoard(_) => "off-board",
            Self::NotAJump(_) | Self::FromElsewhere(_) => "not-a-jump",
            Self::Visited(_) => "visited",
            Self::MissingNumber(_) => "missing-number",
            Self::RepeatedNumber(..) => "repeated-number",
        }
    }

    /// The squares that it is about, on the board or off it.
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::OffBoard(to)
            | Self::NotAJump(to)
            | Self::Visited(to)
            | Self::FromElsewhere(to) => vec![to],
            Self::MissingNumber(_) => Vec::new(),
            Self::RepeatedNumber(_, both) => both.into(),
        }
    }
}

/// What else a person should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It was read as "no solution" on this line, or else in the notation of its worst answer.
    Read {
        denial: Option<LineNumber>,
        lines_passed_over: u64,
    },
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
