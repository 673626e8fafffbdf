//! Which form of the puzzle is played. Everything outside this folder asks [`Rules`] what is legal
//! and what is shortest.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{BrokenRule, MAX_DISCS, Move, Part, Peg, PegSet, Pegs, Plan, Tower, distances, routes};

/// Which ways are open between three pegs. Its name on the command line is the variant's, in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    Any,
    /// Never between A and C.
    Adjacent,
    /// Only A to B, B to C and C to A.
    Cyclic,
}

impl Rule {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The pegs must differ.
    #[inline]
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        match self {
            Self::Any => true,
            Self::Adjacent => from.index().abs_diff(to.index()) == 1,
            Self::Cyclic => (from.index() + 1) % 3 == to.index(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pegs: u8,
    rule: Rule,
}

impl Rules {
    /// Lucas's puzzle: three pegs, and a disc may go from any to any other.
    pub const CLASSIC: Self = Self { pegs: 3, rule: Rule::Any };

    pub const PEGS: RangeInclusive<u8> = 3..=6;

    /// Frame and Stewart's solution is proved shortest for this many (Bousch, 2014).
    const MOST_PEGS_PROVED: u8 = 4;

    /// `None` if there is no such puzzle: a rule is for three pegs.
    pub fn new(pegs: u8, rule: Rule) -> Option<Self> {
        (Self::PEGS.contains(&pegs) && (pegs == 3 || rule == Rule::Any))
            .then_some(Self { pegs, rule })
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    /// From left to right.
    pub fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..self.pegs.into()]
    }

    pub fn last_peg(self) -> Peg {
        Peg::ALL[usize::from(self.pegs) - 1]
    }

    pub fn has_more_pegs(self) -> bool {
        self.pegs > Self::CLASSIC.pegs
    }

    /// The move of the top disc of `from` to `to`, or the rule that forbids it.
    #[inline]
    pub fn check(self, position: &Pegs, from: Peg, to: Peg) -> Result<Move, BrokenRule> {
        if from != to && !self.rule.allows(from, to) {
            return Err(BrokenRule::Forbidden { from, to });
        }
        position.check(from, to)
    }

    /// Up to this many discs, the shortest way from any position to any other is known.
    pub fn most_mixed_discs(self) -> u8 {
        if self.has_more_pegs() {
            distances::MOST_POSITIONS.ilog(self.pegs.into()) as u8
        } else {
            MAX_DISCS
        }
    }

    /// Whether no way is shorter than a plan for this many discs. Where the positions are few enough, a test
    /// searches them all.
    pub fn is_proved_for(self, discs: u8) -> bool {
        self.pegs <= Self::MOST_PEGS_PROVED || discs <= self.most_mixed_discs()
    }

    /// The shortest way that is known between two positions of the same discs. There is none for a mixed
    /// position past [`Self::most_mixed_discs`].
    pub fn plan(self, start: Pegs, goal: Pegs) -> Option<Plan> {
        let legs = match self.recursion(start, goal) {
            Some(tower) => vec![Part::Call(tower)],
            None if start == goal => Vec::new(),
            None if start.discs() > self.most_mixed_discs() => return None,
            None if self.has_more_pegs() => distances::route(self, start, goal),
            None => routes::route(self, &start, &goal),
        };
        Some(Plan::new(start, legs))
    }

    /// The one call that leads from `start` to `goal`, if they are towers on different pegs.
    pub fn recursion(self, start: Pegs, goal: Pegs) -> Option<Tower> {
        let from = start.tower_peg()?;
        let to = goal.tower_peg()?;
        (from != to).then(|| self.tower(start.discs(), from, to))
    }

    /// The same as [`Self::recursion`], but only if that is the textbook's recursion.
    pub fn plain_recursion(self, start: Pegs, goal: Pegs) -> Option<Tower> {
        self.recursion(start, goal).filter(|tower| tower.is_plain())
    }

    /// The task of moving the smallest this many discs, with every other peg to spare.
    pub fn tower(self, discs: u8, from: Peg, to: Peg) -> Tower {
        let all = self.pegs().iter().copied().fold(PegSet::default(), PegSet::with);
        Tower {
            discs,
            smaller: 0,
            from,
            to,
            spares: all.without(from).without(to),
            rule: self.rule,
        }
    }
}
