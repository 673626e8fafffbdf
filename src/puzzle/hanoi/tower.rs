//! The recursive solution for a whole tower, read from the bits of the move number.

use super::{Disc, Move, Peg, Pegs};
use crate::puzzle::Step;

/// The task of moving the smallest `discs` discs: one call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    pub discs: u8,
    pub from: Peg,
    pub to: Peg,
}

/// One of the things that a call does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Move(Move),
    Call(Tower),
}

impl Part {
    pub fn moves(self) -> Step {
        match self {
            Self::Move(_) => 1,
            Self::Call(tower) => tower.moves(),
        }
    }
}

impl Tower {
    /// The one call that leads from `start` to `goal`, if they are towers on different pegs.
    pub(super) fn between(start: Pegs, goal: Pegs) -> Option<Self> {
        let from = start.tower_peg()?;
        let to = goal.tower_peg()?;
        (from != to).then(|| Self { discs: start.discs(), from, to })
    }

    pub fn spare(self) -> Peg {
        self.from.third(self.to)
    }

    /// 2^n − 1.
    pub fn moves(self) -> Step {
        (1 << self.discs) - 1
    }

    /// The call that clears the smaller discs onto the spare peg.
    pub fn first_half(self) -> Self {
        Self { discs: self.discs - 1, from: self.from, to: self.spare() }
    }

    /// The call that brings the smaller discs back on top.
    pub fn second_half(self) -> Self {
        Self { discs: self.discs - 1, from: self.spare(), to: self.to }
    }

    /// What it does, in order, apart from calls for no discs.
    pub fn parts(self) -> Vec<Part> {
        let own = Part::Move(Move { disc: Disc(self.discs), from: self.from, to: self.to });
        match self.discs {
            0 => Vec::new(),
            1 => vec![own],
            _ => vec![Part::Call(self.first_half()), own, Part::Call(self.second_half())],
        }
    }

    /// The calls in progress once `done` moves are made, from this one down to one of no discs.
    /// Bit d of `done`, counted from 1, says whether the call of d discs is in its second half.
    pub fn calls_after(self, done: Step) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |call| {
            (call.discs > 0).then(|| {
                if call.is_past_middle(done) { call.second_half() } else { call.first_half() }
            })
        })
    }

    /// Whether this call, in progress after `done` moves of the outermost, has moved its own disc.
    pub fn is_past_middle(self, done: Step) -> bool {
        self.discs > 0 && (done >> (self.discs - 1)) & 1 == 1
    }

    /// Move `number`, from 1. Disc 1 moves every second step, disc 2 every fourth, and so on.
    #[inline]
    pub fn nth_move(self, number: Step) -> Move {
        let disc = number.trailing_zeros() as u8 + 1;
        // Each disc goes round the pegs in one direction: the largest disc's, or the opposite.
        let round = match (self.discs - disc) % 2 {
            0 => [self.from, self.to, self.spare()],
            _ => [self.from, self.spare(), self.to],
        };
        let earlier = ((number >> disc) as u64 % 3) as usize;
        Move { disc: Disc(disc), from: round[earlier], to: round[(earlier + 1) % 3] }
    }

    /// How often a disc has moved once `done` moves are made.
    pub fn times_moved(self, disc: Disc, done: Step) -> Step {
        if disc.0 > self.discs { 0 } else { ((done >> (disc.0 - 1)) + 1) >> 1 }
    }

    /// Puts this tower's discs where `done` moves leave them.
    pub(super) fn arrange(self, done: Step, pegs: &mut Pegs) {
        for call in self.calls_after(done).take(self.discs.into()) {
            let peg = if call.is_past_middle(done) { call.to } else { call.from };
            pegs.place(Disc(call.discs), peg);
        }
    }
}
