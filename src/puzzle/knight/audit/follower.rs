//! Follows somebody else's search, on one supposition of how it works.

use super::{Habit, Lapse};
use crate::puzzle::knight::solvers::Prognosis;
use crate::puzzle::knight::{Jump, Problem, Square};

#[derive(Clone, Debug)]
pub(super) struct Follower {
    problem: Problem,
    pub habit: Habit,
    pub path: Vec<Square>,
    /// For each square of the path, a bit for each jump that has been taken from it.
    taken: Vec<u8>,
    /// In row-major order.
    is_marked: Vec<bool>,
    pub undone: u64,
    /// The first square that was left too soon.
    pub lapse: Option<Lapse>,
    /// Where its last entry is in the record, if one is kept.
    pub last_entry: usize,
}

impl Follower {
    pub fn new(problem: Problem, habit: Habit) -> Self {
        let mut is_marked = vec![false; problem.board.area()];
        is_marked[problem.board.index(problem.start)] = true;
        Self {
            problem,
            habit,
            path: vec![problem.start],
            taken: vec![0],
            is_marked,
            undone: 0,
            lapse: None,
            last_entry: 0,
        }
    }

    pub fn knight(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    pub fn has_a_tour(&self) -> bool {
        self.path.len() == self.problem.board.area()
            && (!self.problem.closed || self.knight().jump_to(self.problem.start).is_some())
    }

    /// The jumps that it has yet to try from the knight's square, and where they land.
    fn untried(&self) -> impl Iterator<Item = (Jump, Square)> {
        let board = self.problem.board;
        let taken = self.taken[self.path.len() - 1];
        let open = Jump::all().filter(move |&jump| {
            taken & (1 << jump.index()) == 0 && self.habit != Habit::LacksJump(jump)
        });
        let landings =
            open.filter_map(move |jump| Some((jump, board.landing(self.knight(), jump)?)));
        landings.filter(move |&(_, square)| !self.is_marked[board.index(square)])
    }

    pub fn jump_to(&self, square: Square) -> Option<Jump> {
        self.untried().find(|&(_, landing)| landing == square).map(|(jump, _)| jump)
    }

    /// A square that it would still go to before it left the knight's.
    pub fn still_due(&self) -> Option<Square> {
        let (_, first) = self.untried().next()?;
        if !matches!(self.habit, Habit::Prunes | Habit::Unknown) {
            return Some(first);
        }
        let mut prognosis = Prognosis::new(self.problem, &self.path);
        if prognosis.of_the_position().is_some() {
            return None;
        }
        self.untried()
            .map(|(_, square)| square)
            .find(|&square| prognosis.of_a_jump_to(square).is_none())
    }

    /// Whether it could leave the knight's square now. Of a search that may do anything, the first lapse is noted.
    pub fn may_leave(&mut self, step: usize) -> bool {
        if self.habit != Habit::Unknown {
            return self.still_due().is_none();
        }
        if self.lapse.is_none() {
            self.lapse =
                self.still_due().map(|untried| Lapse { step, left: self.knight(), untried });
        }
        true
    }

    pub fn enter(&mut self, jump: Jump, square: Square) {
        let depth = self.path.len() - 1;
        self.taken[depth] |= 1 << jump.index();
        self.taken.push(0);
        self.path.push(square);
        self.is_marked[self.problem.board.index(square)] = true;
    }

    /// The start is never left.
    pub fn leave(&mut self) {
        self.is_marked[self.problem.board.index(self.path[self.path.len() - 1])] =
            self.habit == Habit::NeverUnmarks;
        self.path.pop();
        self.taken.pop();
        self.undone += 1;
    }

    /// Whether no square of the path has anything left to try.
    pub fn is_spent(&self) -> bool {
        let mut unwinding = self.clone();
        while unwinding.still_due().is_none() {
            if unwinding.path.len() == 1 {
                return true;
            }
            unwinding.leave();
        }
        false
    }

    /// Lets a jump be taken again, as a search that may do anything might.
    pub fn forget_what_was_taken(&mut self) {
        let depth = self.path.len() - 1;
        self.taken[depth] = 0;
    }
}
