//! Which form of the puzzle is played. Everything outside this folder asks [`Rules`] what is legal
//! and what is shortest, so a new form changes nothing there.

use super::{Breach, Move, Peg, Pegs, Plan, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pegs: &'static [Peg],
}

impl Rules {
    /// Lucas's puzzle: three pegs, and a disc may go from any to any other.
    pub const CLASSIC: Self = Self { pegs: &Peg::ALL };

    /// From left to right.
    pub fn pegs(self) -> &'static [Peg] {
        self.pegs
    }

    /// The move of the top disc of `from` to `to`, or the rule that forbids it.
    pub fn check(self, position: &Pegs, from: Peg, to: Peg) -> Result<Move, Breach> {
        position.check(from, to)
    }

    /// The shortest way between two positions of the same discs.
    pub fn plan(self, start: Pegs, goal: Pegs) -> Plan {
        Plan::new(start, goal)
    }

    /// The outermost call, where that way is the textbook's recursion.
    pub fn plain_recursion(self, start: Pegs, goal: Pegs) -> Option<Tower> {
        Tower::between(start, goal)
    }
}
