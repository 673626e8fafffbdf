//! One claimed tour, walked square by square.

use super::Assignment;
use super::notation::Notation;
use super::verdict::{Fault, Finding, Judged, Offence, Shortfall};
use crate::movelist::{LineNumber, Whereabouts};
use crate::puzzle::knight::{Board, Jump, Problem, Square};

#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub notation: Notation,
    pub board: Board,
    pub line: LineNumber,
    /// Its legal part, at a byte a square. There is no start if that is off the board or missing.
    pub start: Option<Square>,
    pub jumps: Vec<Jump>,
    knight: Option<Square>,
    /// The jumps read, legal or not.
    pub moves: u64,
    pub fault: Option<Fault>,
}

/// A claim, while its squares are being read.
pub(super) struct Walk {
    claim: Claim,
    is_visited: Vec<bool>,
}

impl Walk {
    pub fn new(notation: Notation, board: Board, line: LineNumber) -> Self {
        let claim = Claim {
            notation,
            board,
            line,
            start: None,
            jumps: Vec::new(),
            knight: None,
            moves: 0,
            fault: None,
        };
        Self { claim, is_visited: vec![false; board.area()] }
    }

    pub fn knight(&self) -> Option<Square> {
        self.claim.knight
    }

    pub fn is_stopped(&self) -> bool {
        self.claim.fault.is_some()
    }

    pub fn enter(&mut self, square: Square, line: LineNumber) {
        let claim = &mut self.claim;
        if !claim.board.contains(square) {
            return self.stop(Offence::OffBoard(square), line);
        }
        let is_visited = &mut self.is_visited[claim.board.index(square)];
        match claim.knight.map(|knight| knight.jump_to(square)) {
            Some(None) => return self.stop(Offence::NotAJump(square), line),
            _ if *is_visited => return self.stop(Offence::Visited(square), line),
            Some(Some(jump)) => claim.jumps.push(jump),
            None => claim.start = Some(square),
        }
        *is_visited = true;
        claim.knight = Some(square);
    }

    pub fn stop(&mut self, offence: Offence, line: LineNumber) {
        let at = Whereabouts { number: self.claim.visited() as u64, line };
        self.claim.fault.get_or_insert(Fault { at, from: self.claim.knight, offence });
    }

    /// Whether a jump to this square closes a complete tour, as one may be written.
    pub fn is_closed_by(&self, square: Square) -> bool {
        self.claim.start == Some(square) && self.claim.closes()
    }

    pub fn end(self, moves: usize) -> Claim {
        Claim { moves: moves as u64, ..self.claim }
    }
}

impl Claim {
    pub fn visited(&self) -> usize {
        self.jumps.len() + usize::from(self.start.is_some())
    }

    pub fn is_complete(&self) -> bool {
        self.fault.is_none() && self.visited() == self.board.area()
    }

    pub fn is_unfinished(&self) -> bool {
        self.fault.is_none() && !self.is_complete()
    }

    fn closes(&self) -> bool {
        self.is_complete()
            && self
                .knight
                .zip(self.start)
                .is_some_and(|(knight, start)| knight.jump_to(start).is_some())
    }

    /// Whether the other is the next board of a search: it goes on from this one, or from a part of it by one jump.
    pub fn leads_to(&self, next: &Self) -> bool {
        let stem = next.jumps.split_last().map_or(&[][..], |(_, stem)| stem);
        self.start.is_none()
            || (self.start == next.start
                && (next.jumps.starts_with(&self.jumps) || self.jumps.starts_with(stem)))
    }

    pub fn judged(&self, assignment: Assignment) -> Judged {
        let finding = match (self.fault, self.start) {
            (Some(fault), _) => Finding::Illegal(fault),
            (None, Some(start)) if self.is_complete() => {
                assignment.finding_on(Problem { board: self.board, start, closed: self.closes() })
            }
            (None, _) => Finding::Unfinished { visited: self.visited() },
        };
        Judged { finding, moves: self.moves, board: self.board, notation: self.notation }
    }
}

impl Assignment {
    /// For a complete tour.
    pub(super) fn finding_on(self, tour: Problem) -> Finding {
        let shortfalls = [
            (tour.board != self.board).then_some(Shortfall::Board(self.board)),
            self.start.filter(|&asked| asked != tour.start).map(Shortfall::Start),
            (self.closed && !tour.closed).then_some(Shortfall::Closed),
        ];
        Finding::Tour(tour, shortfalls.into_iter().flatten().next())
    }

    /// For "no solution" from a start.
    pub(super) fn finding_on_denial(self, start: Square) -> Finding {
        let problem = Problem { board: self.board, start, closed: self.closed };
        problem.obstacle().map_or(Finding::WronglyNone(problem), |obstacle| {
            Finding::RightlyNone(problem, obstacle)
        })
    }
}
