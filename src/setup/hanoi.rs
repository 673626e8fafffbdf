//! A Tower of Hanoi to solve.

use super::NotationError;
use crate::puzzle::Step;
use crate::puzzle::hanoi::{Peg, Pegs, Plan, Rule, Rules, Tower};

/// Two positions of the same discs, between which a way is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HanoiSetup {
    pub rules: Rules,
    pub start: Pegs,
    pub goal: Pegs,
}

impl HanoiSetup {
    pub const DEFAULT_DISCS: u8 = 5;

    /// The number of discs when no puzzle is named. They are few enough to follow every call.
    pub const NEWCOMERS_DISCS: u8 = 3;

    /// A tower from A to C.
    pub fn classic(discs: u8) -> Self {
        Self::usual(Rules::CLASSIC, discs)
    }

    /// A tower from the first peg to the last.
    pub fn usual(rules: Rules, discs: u8) -> Self {
        Self {
            rules,
            start: Pegs::tower(discs, Peg::A),
            goal: Pegs::tower(discs, rules.last_peg()),
        }
    }

    pub fn new(rules: Rules, start: Pegs, goal: Pegs) -> Result<Self, NotationError> {
        let setup = Self { rules, start, goal };
        if start.tower_peg().is_none() || goal.tower_peg().is_none() {
            setup.allows_mixing()?;
        }
        Ok(setup)
    }

    /// Whether the shortest way is known from every position, as play by hand needs.
    pub fn allows_mixing(self) -> Result<(), NotationError> {
        if self.start.discs() <= self.rules.most_mixed_discs() {
            Ok(())
        } else {
            Err(NotationError::TooManyPositions(self.rules))
        }
    }

    /// Changes the number of discs. A mixed position becomes a tower on its usual peg.
    pub fn with_discs(self, discs: u8) -> Self {
        let last = self.rules.last_peg();
        let from = self.start.tower_peg();
        let to = self.goal.tower_peg();
        let from = from.unwrap_or(if to == Some(Peg::A) { last } else { Peg::A });
        let to = to.unwrap_or(if from == last { Peg::A } else { last });
        Self { start: Pegs::tower(discs, from), goal: Pegs::tower(discs, to), ..self }
    }

    /// The outermost call, if one call solves it.
    pub fn recursion(self) -> Option<Tower> {
        self.rules.recursion(self.start, self.goal)
    }

    pub fn plan(self) -> Plan {
        self.plan_from(self.start).unwrap_or_else(|| Plan::new(self.start, Vec::new()))
    }

    /// Whether no way is shorter than its plan. If not, that is only the best known.
    pub fn is_proved(self) -> bool {
        self.rules.is_proved_for(self.start.discs()) || self.start == self.goal
    }

    /// The shortest way to the goal from anywhere, where that is known.
    pub fn plan_from(self, position: Pegs) -> Option<Plan> {
        self.rules.plan(position, self.goal)
    }

    /// Its length, where that is proved.
    pub fn fewest_moves_from(self, position: Pegs) -> Option<Step> {
        let is_proved = Self { start: position, ..self }.is_proved();
        Some(self.plan_from(position).filter(|_| is_proved)?.moves())
    }

    /// The arguments that ask for it.
    pub fn arguments(self) -> String {
        let usual = Self::usual(self.rules, self.start.discs());
        let mut arguments = format!("hanoi {}", self.start.discs());
        if self.rules.has_more_pegs() {
            arguments += &format!(" --pegs {}", self.rules.pegs().len());
        }
        if self.rules.rule() != Rule::Any {
            arguments += &format!(" --rule {}", self.rules.rule().name());
        }
        if self.start != usual.start {
            arguments += &format!(" --start {}", self.start.brief());
        }
        if self.goal != usual.goal {
            arguments += &format!(" --goal {}", self.goal.brief());
        }
        arguments
    }
}
