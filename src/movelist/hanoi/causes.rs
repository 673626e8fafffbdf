//! Why a list is wrong: where it leaves the shortest way, and the slip that would print it.

use super::reading::DiscNumber;
use super::verdict::{Departure, Note, Numbering};
use crate::movelist::Whereabouts;
use crate::puzzle::Step;
use crate::puzzle::hanoi::{FaultyProgram, Peg, Pegs, Plan, Slip, Tower};
use crate::setup::HanoiSetup;

/// Follows a list along the shortest routes, until it leaves them.
#[derive(Clone, Debug)]
pub(super) struct Route {
    setup: HanoiSetup,
    /// From the position of so many moves ago.
    plan: Plan,
    followed: Step,
    pub departure: Option<Departure>,
}

impl Route {
    pub fn new(setup: HanoiSetup) -> Self {
        Self { setup, plan: setup.plan(), followed: 0, departure: None }
    }

    /// `reached` is where the move leads, if it is legal.
    #[inline]
    pub fn follow(&mut self, at: Whereabouts, made: Option<[Peg; 2]>, reached: Option<&Pegs>) {
        if self.departure.is_some() {
            return;
        }
        let due = self.plan.move_after(self.followed);
        if made.is_some() && made == due.map(|due| [due.from, due.to]) {
            self.followed += 1;
            return;
        }
        // From a mixed position there may be two shortest ways.
        let other_way = reached.map(|&position| self.setup.plan_from(position));
        if let Some(plan) =
            other_way.filter(|plan| plan.moves() + self.followed + 1 == self.plan.moves())
        {
            self.plan = plan;
            self.followed = 0;
            return;
        }
        let tower = self.setup.rules.plain_recursion(self.setup.start, self.setup.goal);
        let call = tower.zip(due).and_then(|(tower, due)| {
            tower.calls_after(self.followed).find(|call| call.discs == due.disc.0)
        });
        self.departure = Some(Departure { at, made, due, call });
    }
}

#[derive(Clone, Debug)]
struct Suspect {
    program: FaultyProgram,
    /// The numberings under which it also prints the file's disc numbers.
    numberings: Vec<Numbering>,
}

/// The faulty programs that have printed just what the list has so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Suspects {
    left: Vec<Suspect>,
    has_numbers: bool,
    are_numbers_named: bool,
}

pub(super) enum Diagnosis {
    Slip(Slip),
    /// Nothing can be said for certain, but this.
    Note(Note),
}

impl Suspects {
    pub fn of(tower: Tower) -> Self {
        let suspect = |program: FaultyProgram| {
            let numberings = match program.slip {
                Slip::BaseCase { .. } => vec![Numbering::FromOne],
                _ => vec![
                    Numbering::FromOne,
                    Numbering::FromZero,
                    Numbering::Downwards(tower.discs.into()),
                ],
            };
            Suspect { program, numberings }
        };
        Self {
            left: FaultyProgram::all(tower).into_iter().map(suspect).collect(),
            ..Self::default()
        }
    }

    #[inline]
    pub fn hear(&mut self, made: Option<[Peg; 2]>, disc: Option<DiscNumber>) {
        if self.left.is_empty() {
            return;
        }
        self.has_numbers |= disc.is_some();
        self.are_numbers_named |= disc.is_some_and(|disc| disc.is_named);
        self.left.retain_mut(|suspect| {
            let Some(printed) = suspect.program.next() else { return false };
            if let Some(disc) = disc {
                suspect.numberings.retain(|numbering| numbering.number_of(printed.n) == disc.value);
            }
            made == Some([printed.from, printed.to])
        });
    }

    /// What is known once the list has ended.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let has_ended = |suspect: &&Suspect| suspect.program.clone().next().is_none();
        let could_be =
            |suspect: &&Suspect| !self.are_numbers_named || !suspect.numberings.is_empty();
        let mut matches = self.left.iter().filter(has_ended).filter(could_be);
        let first = matches.next()?;
        if matches.any(|other| other.program.slip != first.program.slip) {
            return None;
        }
        Some(match first.program.slip {
            // Only disc numbers tell that from a run at another size.
            Slip::BaseCase { is_early } if !self.has_numbers => {
                Diagnosis::Note(Note::BaseCaseOrSize { is_early })
            }
            Slip::BaseCase { .. } if first.numberings.is_empty() => return None,
            slip => Diagnosis::Slip(slip),
        })
    }
}
