//! What is found of a list of Hanoi moves.

use crate::movelist::{Grade, LineNumber, OtherText, Whereabouts};
use crate::puzzle::Step;
use crate::puzzle::hanoi::{Breach, Disc, Move, Peg, Slip, Tower};
use crate::setup::HanoiSetup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub setup: HanoiSetup,
    pub finding: Finding,
    /// Those that were read, legal or not.
    pub moves: u64,
    /// The fewest that its legal part still needs, and at least one if an illegal move follows.
    pub moves_lacking: Step,
    pub departure: Option<Departure>,
    /// The one slip in the recursion that prints exactly this list.
    pub diagnosis: Option<Slip>,
    pub notation: Notation,
    pub notes: Vec<Note>,
    pub other_text: OtherText,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Optimal,
    /// Solved in as few moves as anybody has, where it is not proved that none is shorter.
    BestKnown,
    /// Solved, with more moves than the fewest that are known.
    Spare {
        fewest: Step,
    },
    Unfinished {
        /// Where that is known.
        left: Option<Step>,
    },
    /// The tower ends there. `--goal` would accept that, unless the file's names follow the goal.
    OtherPeg {
        peg: Peg,
        goal_would_mend: bool,
    },
    Illegal(Fault),
}

impl Finding {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Optimal => Grade::Optimal,
            Self::BestKnown | Self::Spare { .. } => Grade::Solved,
            Self::Unfinished { .. } => Grade::Unfinished,
            Self::OtherPeg { .. } => Grade::Wrong,
            Self::Illegal(_) => Grade::Illegal,
        }
    }
}

impl Verdict {
    /// The verdict on no moves, where the start is the goal.
    pub(super) fn of_nothing_to_do(setup: HanoiSetup) -> Self {
        Self {
            setup,
            finding: Finding::Optimal,
            moves: 0,
            moves_lacking: 0,
            departure: None,
            diagnosis: None,
            notation: Notation::usual(),
            notes: Vec::new(),
            other_text: OtherText::default(),
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Finding::Illegal(fault) = &self.finding { Some(fault) } else { None }
    }
}

/// The first illegal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub at: Whereabouts,
    /// Its pegs, as the file names them.
    pub written: [String; 2],
    /// Its source and target, if there are such pegs.
    pub made: Option<[Peg; 2]>,
    pub offence: Offence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offence {
    Rule(Breach),
    NoSuchPeg(String),
    /// It names a disc other than the one on top of its peg.
    WrongDisc {
        named: i16,
        top: Disc,
        peg: Peg,
    },
}

impl Offence {
    /// The rule's name in JSON.
    pub fn rule(&self) -> &'static str {
        match self {
            Self::Rule(Breach::EmptyPeg(_)) => "empty-peg",
            Self::Rule(Breach::SamePeg(_)) => "same-peg",
            Self::Rule(Breach::LargerOnSmaller { .. }) => "larger-on-smaller",
            Self::Rule(Breach::Forbidden { .. }) => "forbidden-move",
            Self::NoSuchPeg(_) => "no-such-peg",
            Self::WrongDisc { .. } => "wrong-disc",
        }
    }
}

/// The first move that lies on no shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub at: Whereabouts,
    /// Its source and target, if there are such pegs.
    pub made: Option<[Peg; 2]>,
    /// One that does lie on one. There is none once the goal has been reached.
    pub due: Option<Move>,
    /// The call of the recursion that makes it.
    pub call: Option<Tower>,
}

/// What the file calls pegs and discs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    /// From left to right.
    pub pegs: Vec<String>,
    pub discs: Option<Numbering>,
}

impl Notation {
    /// The names that we use ourselves.
    pub fn usual() -> Self {
        Self { pegs: Peg::ALL.map(|peg| peg.to_string()).into(), discs: None }
    }

    pub fn peg(&self, peg: Peg) -> &str {
        &self.pegs[peg.index()]
    }

    pub fn disc(&self, disc: Disc) -> i16 {
        self.discs.unwrap_or(Numbering::FromOne).number_of(disc.0.into())
    }

    /// As in `A -> C`.
    pub fn way(&self, from: Peg, to: Peg) -> String {
        format!("{} -> {}", self.peg(from), self.peg(to))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    FromOne,
    FromZero,
    /// The largest of so many is 1.
    Downwards(i16),
}

impl Numbering {
    pub(super) fn number_of(self, size: i16) -> i16 {
        match self {
            Self::FromOne => size,
            Self::FromZero => size - 1,
            Self::Downwards(discs) => discs.saturating_sub(size - 1),
        }
    }
}

/// What else a person should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The list moves a tower of another size to this peg, and passes as this other puzzle, if any.
    OtherSize { discs: u8, peg: Peg, passes_as: Option<HanoiSetup> },
    /// A base case that is one off prints just what a run of the other size does.
    BaseCaseOrSize { is_early: bool },
    /// The file has several runs, and the verdict is on the one that begins on this line.
    Runs { count: u64, line: LineNumber },
    /// So many right solutions of other sizes were set aside.
    SetAside(u64),
    /// The rest was not read.
    StoppedEarly,
    /// No word says which peg is the source, and the list stays legal longer with the target first.
    TargetFirst,
    /// The names say nothing of which peg is the goal, so it is this one.
    GoalInferred(Peg),
}
