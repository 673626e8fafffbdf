//! A tour in the making, and the events that change it.

use std::sync::Arc;

use super::{Board, Jump, Problem, Square};
use crate::puzzle::{Position, Recording, Step};

/// One step of the knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The square entered, or taken back.
    pub square: Square,
    pub enters: bool,
    /// Whether the path has never been this long.
    pub deepest: bool,
    /// Whether a search has found a tour with it.
    pub completes: bool,
    /// The jumps examined on the way to this step.
    pub tried: u8,
}

impl Event {
    /// The event of taking a square back after this many jumps were examined.
    #[inline]
    pub(super) fn leaving(square: Square, tried: u8) -> Self {
        Self { square, enters: false, deepest: false, completes: false, tried }
    }

    /// Whether a search, between these two events, has a whole tour.
    pub fn is_a_tour(arrival: Self, _next: Self) -> bool {
        arrival.completes
    }

    /// Whether the knight, between these two events, has just arrived and cannot go on.
    pub fn is_dead_end(arrival: Self, next: Self) -> bool {
        arrival.enters && !arrival.completes && !next.enters
    }

    /// Whether that dead end is deeper than every position before it.
    pub fn is_deepest_yet(arrival: Self, next: Self) -> bool {
        arrival.deepest && !next.enters
    }
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Jumps examined.
    pub tried: u64,
    /// Squares entered, the start not counted.
    pub placed: u64,
    /// Squares taken back.
    pub undone: u64,
    /// Tours that a search has found.
    pub tours: u64,
}

impl Counters {
    pub fn steps(self) -> Step {
        Step::from(self.placed) + Step::from(self.undone)
    }
}

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Running,
    Solved,
    /// Everything was tried.
    Exhausted,
}

/// The rule that an attempted jump breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenRule {
    OffBoard,
    NotAJump { from: Square, to: Square },
    Visited { square: Square, number: u32 },
}

/// The knight's path, which always holds at least the start.
#[derive(Clone, Debug, Eq)]
pub struct Tour {
    problem: Problem,
    path: Vec<Square>,
    /// Each square's place in the path from 1, or 0, in row-major order.
    numbers: Vec<u32>,
    counters: Counters,
    /// The most squares that the path has held.
    deepest: usize,
    /// The tour that a search found last. It is forgotten on going back past that tour.
    latest_tour: Option<Arc<Self>>,
}

/// Two positions are compared without their memory of earlier tours, which depends on how they were reached.
impl PartialEq for Tour {
    fn eq(&self, other: &Self) -> bool {
        (self.problem, &self.path, &self.numbers, self.counters, self.deepest)
            == (other.problem, &other.path, &other.numbers, other.counters, other.deepest)
    }
}

impl Tour {
    /// The knight on its start square.
    pub fn new(problem: Problem) -> Self {
        Self::along(problem, vec![problem.start], Counters::default(), 1)
    }

    pub(super) fn along(
        problem: Problem,
        path: Vec<Square>,
        counters: Counters,
        deepest: usize,
    ) -> Self {
        let mut numbers = vec![0; problem.board.area()];
        for (number, &square) in (1..).zip(&path) {
            numbers[problem.board.index(square)] = number;
        }
        Self { problem, path, numbers, counters, deepest, latest_tour: None }
    }

    /// The same position, in a search that has found this tour last.
    pub(super) fn after_finding(self, path: Vec<Square>) -> Self {
        let found = Self::along(self.problem, path, self.counters, self.deepest);
        Self { latest_tour: Some(Arc::new(found)), ..self }
    }

    pub fn latest_tour(&self) -> Option<&Self> {
        self.latest_tour.as_deref()
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    pub fn board(&self) -> Board {
        self.problem.board
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn knight(&self) -> Square {
        self.path.last().copied().unwrap_or(self.problem.start)
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    pub fn deepest(&self) -> usize {
        self.deepest
    }

    /// The square's place in the path, from 1.
    pub fn number(&self, square: Square) -> Option<u32> {
        Some(self.numbers[self.board().index(square)]).filter(|&number| number > 0)
    }

    /// The free squares that a knight on `from` attacks, with the jump to each.
    pub fn free_jumps(&self, from: Square) -> impl Iterator<Item = (Jump, Square)> {
        Jump::all()
            .filter_map(move |jump| Some((jump, self.board().landing(from, jump)?)))
            .filter(|&(_, square)| self.number(square).is_none())
    }

    pub fn is_full(&self) -> bool {
        self.path.len() == self.board().area()
    }

    /// Whether the board is full and one more jump would reach the start.
    pub fn closes(&self) -> bool {
        self.is_full() && self.knight().jump_to(self.problem.start).is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.problem.may_end_on(self.knight())
    }

    /// Whether this is a tour, or a search has found one on its way here.
    pub fn has_succeeded(&self) -> bool {
        self.is_solved() || self.counters.tours > 0
    }

    /// The jump to `to`, or the rule that forbids it.
    pub fn check(&self, to: Square) -> Result<Event, BrokenRule> {
        let from = self.knight();
        if !self.board().contains(to) {
            return Err(BrokenRule::OffBoard);
        }
        match self.number(to) {
            _ if from.jump_to(to).is_none() => Err(BrokenRule::NotAJump { from, to }),
            Some(number) => Err(BrokenRule::Visited { square: to, number }),
            None => Ok(self.entering(to)),
        }
    }

    /// This path from its start, with no square taken back.
    pub fn retraced(&self) -> Recording<Self> {
        Self::new(self.problem).walking(self.path[1..].iter().copied())
    }

    /// A solver that goes from this opening straight through some squares.
    pub(super) fn walking(self, squares: impl Iterator<Item = Square>) -> Recording<Self> {
        let events = squares.map(|square| self.entering(square)).collect();
        Recording::new(self, events)
    }

    /// The event of going straight to a free square, with no other jump examined.
    pub fn entering(&self, square: Square) -> Event {
        let deepest = self.path.len() == self.deepest;
        Event { square, enters: true, deepest, completes: false, tried: 1 }
    }

    /// The event of taking the knight's square back, unless that is the start.
    pub fn leaving(&self) -> Option<Event> {
        (self.path.len() > 1).then(|| Event::leaving(self.knight(), 0))
    }

    fn mark(&mut self, square: Square, visited: bool) {
        if visited {
            self.path.push(square);
        } else {
            self.path.pop();
        }
        let number = if visited { self.path.len() as u32 } else { 0 };
        self.numbers[self.problem.board.index(square)] = number;
    }
}

impl Position for Tour {
    type Event = Event;

    fn apply(&mut self, event: Event) {
        self.mark(event.square, event.enters);
        self.counters.tried += u64::from(event.tried);
        self.counters.placed += u64::from(event.enters);
        self.counters.undone += u64::from(!event.enters);
        self.counters.tours += u64::from(event.completes);
        self.deepest += usize::from(event.deepest);
        if event.completes {
            self.latest_tour = Some(Arc::new(Self { latest_tour: None, ..self.clone() }));
        }
    }

    fn revert(&mut self, event: Event) {
        self.mark(event.square, !event.enters);
        self.counters.tried -= u64::from(event.tried);
        self.counters.placed -= u64::from(event.enters);
        self.counters.undone -= u64::from(!event.enters);
        self.counters.tours -= u64::from(event.completes);
        self.deepest -= usize::from(event.deepest);
        if event.completes {
            self.latest_tour = None;
        }
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.path[..]) + size_of_val(&self.numbers[..])
    }
}
