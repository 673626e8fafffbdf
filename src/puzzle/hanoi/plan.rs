//! The shortest way from any position to any other, with every step of it within reach.

use std::sync::Arc;

use super::{Disc, Move, Part, Peg, Pegs, Tower};
use crate::puzzle::{Position, Solver, Step};

impl Part {
    fn reversed(self) -> Self {
        match self {
            Self::Move(single) => Self::Move(single.reversed()),
            Self::Call(tower) => Self::Call(Tower { from: tower.to, to: tower.from, ..tower }),
        }
    }
}

/// A shortest solution, as at most a few hundred legs however many moves it has.
#[derive(Clone, Debug)]
pub struct Plan {
    start: Pegs,
    legs: Arc<[Part]>,
    moves: Step,
}

impl Plan {
    /// Both positions must have the same discs.
    pub(super) fn new(start: Pegs, goal: Pegs) -> Self {
        let legs = match Tower::between(start, goal) {
            Some(tower) => vec![Part::Call(tower)],
            None => route(&start, &goal),
        };
        Self { start, moves: length(&legs), legs: legs.into() }
    }

    pub fn moves(&self) -> Step {
        self.moves
    }

    /// The outermost calls, and the single moves between them.
    pub fn legs(&self) -> &[Part] {
        &self.legs
    }

    /// The move that follows `done` moves.
    #[inline]
    pub fn move_after(&self, done: Step) -> Option<Move> {
        self.leg_after(done).map(|(leg, within)| match leg {
            Part::Move(single) => single,
            Part::Call(tower) => tower.nth_move(within + 1),
        })
    }

    /// The largest call, of at most `most_discs` discs, whose first move follows `done` moves.
    pub fn call_after(&self, done: Step, most_discs: u8) -> Option<Tower> {
        let (Part::Call(tower), within) = self.leg_after(done)? else { return None };
        let discs = within.trailing_zeros().min(most_discs.into()) as u8;
        tower.calls_after(within).find(|call| call.discs <= discs).filter(|call| call.discs > 0)
    }

    pub fn position_after(&self, done: Step) -> Pegs {
        let mut pegs = self.start;
        for (leg, made) in self.legs_begun(done) {
            match leg {
                Part::Move(single) => pegs.apply(single),
                Part::Call(tower) => tower.arrange(made, &mut pegs),
            }
        }
        pegs
    }

    /// How often a disc has moved once `done` moves are made.
    pub fn times_moved(&self, disc: Disc, done: Step) -> Step {
        let times = |(leg, made)| match leg {
            Part::Move(single) => Step::from(single.disc == disc),
            Part::Call(tower) => tower.times_moved(disc, made),
        };
        self.legs_begun(done).map(times).sum()
    }

    /// Each leg that `done` moves reach into, with the number of its moves that they make.
    fn legs_begun(&self, done: Step) -> impl Iterator<Item = (Part, Step)> {
        let share = |left: &mut Step, &leg: &Part| {
            let made = leg.moves().min(*left);
            *left -= made;
            Some((leg, made))
        };
        self.legs.iter().scan(done, share).filter(|&(_, made)| made > 0)
    }

    /// The leg that holds the move after `done`, and how many of its own moves come before.
    fn leg_after(&self, mut done: Step) -> Option<(Part, Step)> {
        for &leg in self.legs.iter() {
            match done.checked_sub(leg.moves()) {
                Some(rest) => done = rest,
                None => return Some((leg, done)),
            }
        }
        None
    }
}

fn length(legs: &[Part]) -> Step {
    legs.iter().map(|leg| leg.moves()).sum()
}

/// Only the largest misplaced disc has a choice: to move once, or twice by way of the third peg.
fn route(start: &Pegs, goal: &Pegs) -> Vec<Part> {
    let mut discs = (1..=start.discs()).rev().map(Disc);
    let Some(disc) = discs.find(|&disc| start.peg_of(disc) != goal.peg_of(disc)) else {
        return Vec::new();
    };
    let from = start.peg_of(disc);
    let to = goal.peg_of(disc);
    let third = from.third(to);
    let smaller = disc.0 - 1;
    let around = |gathered_on: Peg, middle: &[Part], scattered_from: Peg| {
        let mut legs = gather(start, smaller, gathered_on);
        legs.extend(middle);
        legs.extend(gather(goal, smaller, scattered_from).iter().rev().map(|leg| leg.reversed()));
        legs
    };
    let once = around(third, &[Part::Move(Move { disc, from, to })], third);
    let detour = [
        Part::Move(Move { disc, from, to: third }),
        Part::Call(Tower { discs: smaller, from: to, to: from }),
        Part::Move(Move { disc, from: third, to }),
    ];
    let twice = around(to, &detour, from);
    if length(&twice) < length(&once) { twice } else { once }
}

/// The legs that pile the smallest `discs` discs on one peg.
fn gather(pegs: &Pegs, discs: u8, to: Peg) -> Vec<Part> {
    let Some(disc) = (1..=discs).rev().map(Disc).find(|&disc| pegs.peg_of(disc) != to) else {
        return Vec::new();
    };
    let from = pegs.peg_of(disc);
    let smaller = Tower { discs: disc.0 - 1, from: from.third(to), to };
    let mut legs = gather(pegs, smaller.discs, smaller.from);
    legs.extend([Part::Move(Move { disc, from, to }), Part::Call(smaller)]);
    legs
}

/// The solver that plays a [`Plan`].
#[derive(Clone)]
pub struct Shortest {
    plan: Plan,
    done: Step,
}

impl Shortest {
    pub fn new(plan: Plan) -> Self {
        Self { plan, done: 0 }
    }
}

impl Solver<Pegs> for Shortest {
    fn position(&self) -> Pegs {
        self.plan.position_after(self.done)
    }

    fn remaining(&self) -> Option<Step> {
        Some(self.plan.moves - self.done)
    }

    fn skip(&mut self, steps: Step) -> Step {
        let taken = steps.min(self.plan.moves - self.done);
        self.done += taken;
        taken
    }

    fn emit(&mut self, steps: usize, events: &mut Vec<Move>) {
        let first = self.done;
        self.skip(steps as Step);
        events.extend((first..self.done).filter_map(|done| self.plan.move_after(done)));
    }

    fn slice(&self) -> Step {
        Step::MAX
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
    }
}
