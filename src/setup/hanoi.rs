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
