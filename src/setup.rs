//! What a person asked for, validated: the types that the command line hands to the rest.

use crate::palette::Shade;
use crate::puzzle::hanoi::{Peg, Pegs, Plan, Rules};
use crate::puzzle::knight::{Board, Method, Obstacle, Problem};
use crate::text::Lang;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    True,
    Indexed,
    Sixteen,
    None,
}

/// How the screen speaks and looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub lang: Lang,
    pub shade: Shade,
    pub colours: Colours,
    pub ascii: bool,
}

/// Two positions of the same discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HanoiSetup {
    pub rules: Rules,
    pub start: Pegs,
    pub goal: Pegs,
}

impl HanoiSetup {
    pub const DEFAULT_DISCS: u8 = 5;

    /// A tower from A to C.
    pub fn classic(discs: u8) -> Self {
        Self::between(Pegs::tower(discs, Peg::A), Pegs::tower(discs, Peg::C))
    }

    pub fn between(start: Pegs, goal: Pegs) -> Self {
        Self { rules: Rules::CLASSIC, start, goal }
    }

    pub fn plan(self) -> Plan {
        self.plan_from(self.start)
    }

    /// The shortest way to the goal from anywhere.
    pub fn plan_from(self, position: Pegs) -> Plan {
        self.rules.plan(position, self.goal)
    }

    /// The arguments that ask for it.
    pub fn arguments(self) -> String {
        let classic = Self::classic(self.start.discs());
        let mut arguments = format!("hanoi {}", self.start.discs());
        if self.start != classic.start {
            arguments += &format!(" --start {}", self.start.brief());
        }
        if self.goal != classic.goal {
            arguments += &format!(" --goal {}", self.goal.brief());
        }
        arguments
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnightSetup {
    pub problem: Problem,
    pub method: Method,
    /// Run the search even where a theorem says that it must fail.
    pub search_anyway: bool,
}

impl KnightSetup {
    /// The classic lesson.
    pub const DEFAULT: Self = Self {
        problem: Problem::from_corner(Board::new(5, 5)),
        method: Method::Backtrack,
        search_anyway: false,
    };

    /// Why there is no tour, unless there is one or a search for it is wanted all the same.
    pub fn ruled_out_by(self) -> Option<Obstacle> {
        if self.search_anyway { None } else { self.problem.obstacle() }
    }

    pub fn is_ruled_out(self) -> bool {
        self.ruled_out_by().is_some()
    }

    /// The arguments that ask for it, with the solver that really runs.
    pub fn arguments(self) -> String {
        let Problem { board, start, closed } = self.problem;
        let solver = self.method.chosen_for(self.problem).method.name();
        let mut arguments = format!("knight {} --start {start} --solver {solver}", board.brief());
        if closed {
            arguments += " --closed";
        }
        if self.search_anyway && self.problem.obstacle().is_some() {
            arguments += " --search-anyway";
        }
        arguments
    }
}

/// Either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Hanoi(HanoiSetup),
    Knight(KnightSetup),
}
