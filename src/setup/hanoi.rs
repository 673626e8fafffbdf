//! A Tower of Hanoi to solve.

use crate::puzzle::hanoi::{Peg, Pegs, Plan, Rules};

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

    /// The same between towers of another height. A mixed position counts as a tower on its usual peg.
    pub fn with_discs(self, discs: u8) -> Self {
        let from = self.start.tower_peg();
        let to = self.goal.tower_peg();
        let from = from.unwrap_or(if to == Some(Peg::A) { Peg::C } else { Peg::A });
        let to = to.unwrap_or(if from == Peg::C { Peg::A } else { Peg::C });
        Self { start: Pegs::tower(discs, from), goal: Pegs::tower(discs, to), ..self }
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
