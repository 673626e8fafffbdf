//! The shortest way from any position to any other, with every step of it within reach.

use std::sync::Arc;

use super::{Disc, Move, Peg, Pegs, Tower};
use crate::puzzle::{Position, Solver, Step};

/// A stretch of a solution.
#[derive(Clone, Copy, Debug)]
enum Leg {
    One(Move),
    Whole(Tower),
}

impl Leg {
    fn moves(self) -> Step {
        match self {
            Self::One(_) => 1,
            Self::Whole(tower) => tower.moves(),
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::One(single) => Self::One(single.reversed()),
            Self::Whole(tower) => Self::Whole(Tower { from: tower.to, to: tower.from, ..tower }),
        }
    }
}

/// A shortest solution, as at most a few hundred legs however many moves it has.
#[derive(Clone, Debug)]
pub struct Plan {
    start: Pegs,
    legs: Arc<[Leg]>,
    moves: Step,
}

impl Plan {
    /// Both positions must have the same discs.
    pub(super) fn new(start: Pegs, goal: Pegs) -> Self {
        let legs = match Tower::between(start, goal) {
            Some(tower) => vec![Leg::Whole(tower)],
            None => route(&start, &goal),
        };
        Self { start, moves: length(&legs), legs: legs.into() }
    }

    pub fn moves(&self) -> Step {
        self.moves
    }

    /// The move that follows `done` moves.
    #[inline]
    pub fn move_after(&self, done: Step) -> Option<Move> {
        self.leg_after(done).map(|(leg, within)| match leg {
            Leg::One(single) => single,
            Leg::Whole(tower) => tower.nth_move(within + 1),
        })
    }

    /// The largest call, of at most `most_discs` discs, whose first move follows `done` moves.
    pub fn call_after(&self, done: Step, most_discs: u8) -> Option<Tower> {
        let (Leg::Whole(tower), within) = self.leg_after(done)? else { return None };
        let discs = within.trailing_zeros().min(most_discs.into()) as u8;
        tower.calls_after(within).find(|call| call.discs <= discs).filter(|call| call.discs > 0)
    }

    pub fn position_after(&self, done: Step) -> Pegs {
        let mut pegs = self.start;
        for (leg, made) in self.legs_begun(done) {
            match leg {
                Leg::One(single) => pegs.apply(single),
                Leg::Whole(tower) => tower.arrange(made, &mut pegs),
            }
        }
        pegs
    }

    /// How often a disc has moved once `done` moves are made.
    pub fn times_moved(&self, disc: Disc, done: Step) -> Step {
        let times = |(leg, made)| match leg {
            Leg::One(single) => Step::from(single.disc == disc),
            Leg::Whole(tower) => tower.times_moved(disc, made),
        };
        self.legs_begun(done).map(times).sum()
    }

    /// Each leg that `done` moves reach into, with the number of its moves that they make.
    fn legs_begun(&self, done: Step) -> impl Iterator<Item = (Leg, Step)> {
        let share = |left: &mut Step, &leg: &Leg| {
            let made = leg.moves().min(*left);
            *left -= made;
            Some((leg, made))
        };
        self.legs.iter().scan(done, share).filter(|&(_, made)| made > 0)
    }

    /// The leg that holds the move after `done`, and how many of its own moves come before.
    fn leg_after(&self, mut done: Step) -> Option<(Leg, Step)> {
        for &leg in self.legs.iter() {
            match done.checked_sub(leg.moves()) {
                Some(rest) => done = rest,
                None => return Some((leg, done)),
            }
        }
        None
    }
}

fn length(legs: &[Leg]) -> Step {
    legs.iter().map(|leg| leg.moves()).sum()
}

/// Only the largest misplaced disc has a choice: to move once, or twice by way of the third peg.
fn route(start: &Pegs, goal: &Pegs) -> Vec<Leg> {
    let mut discs = (1..=start.discs()).rev().map(Disc);
    let Some(disc) = discs.find(|&disc| start.peg_of(disc) != goal.peg_of(disc)) else {
        return Vec::new();
    };
    let from = start.peg_of(disc);
    let to = goal.peg_of(disc);
    let third = from.third(to);
    let smaller = disc.0 - 1;
    let around = |gathered_on: Peg, middle: &[Leg], scattered_from: Peg| {
        let mut legs = gather(start, smaller, gathered_on);
        legs.extend(middle);
        legs.extend(gather(goal, smaller, scattered_from).iter().rev().map(|leg| leg.reversed()));
        legs
    };
    let once = around(third, &[Leg::One(Move { disc, from, to })], third);
    let detour = [
        Leg::One(Move { disc, from, to: third }),
        Leg::Whole(Tower { discs: smaller, from: to, to: from }),
        Leg::One(Move { disc, from: third, to }),
    ];
    let twice = around(to, &detour, from);
    if length(&twice) < length(&once) { twice } else { once }
}

/// The legs that pile the smallest `discs` discs on one peg.
fn gather(pegs: &Pegs, discs: u8, to: Peg) -> Vec<Leg> {
    let Some(disc) = (1..=discs).rev().map(Disc).find(|&disc| pegs.peg_of(disc) != to) else {
        return Vec::new();
    };
    let from = pegs.peg_of(disc);
    let smaller = Tower { discs: disc.0 - 1, from: from.third(to), to };
    let mut legs = gather(pegs, smaller.discs, smaller.from);
    legs.extend([Leg::One(Move { disc, from, to }), Leg::Whole(smaller)]);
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
