//! A way from one position to another, with every step of it within reach.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Moves, Part, Pegs, Tower};
use crate::puzzle::Step;

/// A solution, stored as at most a few hundred calls and single moves, however many moves it has in all.
#[derive(Clone, Debug)]
pub struct Plan {
    start: Pegs,
    legs: Arc<[Part]>,
    moves: Step,
}

/// A plan cut at one step, into whole calls and single moves.
struct Cut {
    made: Vec<Part>,
    /// The parts that are still to be played, with the next one last.
    pending: Vec<Part>,
}

impl Plan {
    pub fn new(start: Pegs, mut legs: Vec<Part>) -> Self {
        legs.retain(|leg| leg.moves() > 0);
        Self { start, moves: Part::moves_of_all(&legs), legs: legs.into() }
    }

    pub fn moves(&self) -> Step {
        self.moves
    }

    /// The outermost calls, and the single moves between them.
    pub fn legs(&self) -> &[Part] {
        &self.legs
    }

    /// The moves that follow the first `done`.
    pub fn moves_after(&self, done: Step) -> Moves {
        Moves::of(self.cut(done).pending)
    }

    pub fn position_after(&self, done: Step) -> Pegs {
        let mut pegs = self.start;
        self.cut(done).made.into_iter().for_each(|part| part.carry_out(&mut pegs));
        pegs
    }

    /// How often each disc has moved once `done` moves are made, the smallest first.
    pub fn times_moved(&self, done: Step) -> Vec<Step> {
        let mut counts = vec![0; self.start.discs().into()];
        // The same few calls come again and again, so each is opened once, after all its callers.
        let mut calls: BTreeMap<Tower, Step> = BTreeMap::new();
        let mut next = Some((self.cut(done).made, 1));
        while let Some((parts, times)) = next {
            for part in parts {
                match part {
                    Part::Move(single) => counts[usize::from(single.disc.0) - 1] += times,
                    Part::Call(tower) => *calls.entry(tower).or_default() += times,
                }
            }
            next = calls.pop_last().map(|(largest, times)| (largest.parts(), times));
        }
        counts
    }

    /// One walk down from the root: only a call that the step falls within is opened.
    fn cut(&self, mut done: Step) -> Cut {
        let mut cut = Cut { made: Vec::new(), pending: self.legs.iter().rev().copied().collect() };
        while done > 0
            && let Some(part) = cut.pending.pop()
        {
            match part {
                Part::Call(tower) if tower.moves() > done => {
                    cut.pending.extend(tower.parts().into_iter().rev())
                }
                _ => {
                    done -= part.moves();
                    cut.made.push(part);
                }
            }
        }
        cut
    }
}
