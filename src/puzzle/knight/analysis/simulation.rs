//! Follows somebody else's search, assuming that it behaves in one particular way.

use super::{MissedJump, SearchBehaviour};
use crate::puzzle::knight::solvers::PruningTests;
use crate::puzzle::knight::{Jump, Problem, Square};

#[derive(Clone, Debug)]
pub(super) struct SimulatedSearch {
    problem: Problem,
    pub behaviour: SearchBehaviour,
    pub path: Vec<Square>,
    /// For each square of the path, a bit for each jump that has been taken from it.
    taken: Vec<u8>,
    /// In row-major order.
    is_marked: Vec<bool>,
    pub undone: u64,
    /// The first square that was left too soon.
    pub missed_jump: Option<MissedJump>,
    /// Where its last entry is in the record, if one is kept.
    pub last_entry: usize,
}

impl SimulatedSearch {
    pub fn new(problem: Problem, behaviour: SearchBehaviour) -> Self {
        let mut is_marked = vec![false; problem.board.area()];
        is_marked[problem.board.index(problem.start)] = true;
        Self {
            problem,
            behaviour,
            path: vec![problem.start],
            taken: vec![0],
            is_marked,
            undone: 0,
            missed_jump: None,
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
            taken & (1 << jump.index()) == 0 && self.behaviour != SearchBehaviour::LacksJump(jump)
        });
        let landings =
            open.filter_map(move |jump| Some((jump, board.landing(self.knight(), jump)?)));
        landings.filter(move |&(_, square)| !self.is_marked[board.index(square)])
    }

    pub fn jump_to(&self, square: Square) -> Option<Jump> {
        self.untried().find(|&(_, landing)| landing == square).map(|(jump, _)| jump)
    }

    /// A square that it would still go to before it left the knight's.
    pub fn next_untried(&self) -> Option<Square> {
        let (_, first) = self.untried().next()?;
        if !matches!(self.behaviour, SearchBehaviour::Prunes | SearchBehaviour::Unknown) {
            return Some(first);
        }
        let mut pruning_tests = PruningTests::new(self.problem, &self.path);
        if pruning_tests.of_the_position().is_some() {
            return None;
        }
        self.untried()
            .map(|(_, square)| square)
            .find(|&square| pruning_tests.of_a_jump_to(square).is_none())
    }

    /// Whether it could leave the knight's square now. If the search may do anything, the first jump that it
    /// misses is noted.
    pub fn may_leave(&mut self, step: usize) -> bool {
        if self.behaviour != SearchBehaviour::Unknown {
            return self.next_untried().is_none();
        }
        if self.missed_jump.is_none() {
            self.missed_jump = self.next_untried().map(|untried| MissedJump {
                step,
                left: self.knight(),
                untried,
            });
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

    /// Takes the knight's square back. The start is never taken back.
    pub fn leave(&mut self) {
        self.is_marked[self.problem.board.index(self.path[self.path.len() - 1])] =
            self.behaviour == SearchBehaviour::NeverUnmarks;
        self.path.pop();
        self.taken.pop();
        self.undone += 1;
    }

    /// Whether no square of the path has anything left to try.
    pub fn is_spent(&self) -> bool {
        let mut unwinding = self.clone();
        while unwinding.next_untried().is_none() {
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
