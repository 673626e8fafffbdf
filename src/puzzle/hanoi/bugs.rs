//! The textbook recursion with one thing changed, and what it then prints.

use super::{Peg, Tower};

/// A parameter of `hanoi(n, from, to, spare)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    From,
    To,
    Spare,
}

use Role::{From, Spare, To};

/// A line of the function's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// The pegs that it passes as from, to and spare.
    Call([Role; 3]),
    Move([Role; 2]),
}

impl Statement {
    pub const FIRST_CALL: Self = Self::Call([From, Spare, To]);
    pub const MOVE: Self = Self::Move([From, To]);
    pub const SECOND_CALL: Self = Self::Call([Spare, To, From]);
    pub const BODY: [Self; 3] = [Self::FIRST_CALL, Self::MOVE, Self::SECOND_CALL];

    pub fn roles(&self) -> &[Role] {
        match self {
            Self::Call(roles) => roles,
            Self::Move(roles) => roles,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecursionBug {
    /// A line has other pegs than it should.
    Pegs {
        right: Statement,
        written: Statement,
    },
    Swapped(Statement, Statement),
    Missing(Statement),
    /// The recursion stops one disc too early, or too late.
    BaseCase {
        is_early: bool,
    },
}

impl RecursionBug {
    /// The name of its kind in JSON.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Pegs { right: Statement::FIRST_CALL, .. } => "first-call",
            Self::Pegs { right: Statement::SECOND_CALL, .. } => "second-call",
            Self::Pegs { .. } => "move-pegs",
            Self::Swapped(..) => "order",
            Self::Missing(_) => "missing-call",
            Self::BaseCase { .. } => "base-case",
        }
    }

    fn all() -> Vec<Self> {
        let [first, middle, second] = Statement::BODY;
        let mut bugs = vec![
            Self::Swapped(first, middle),
            Self::Swapped(middle, second),
            Self::Swapped(first, second),
            Self::Missing(first),
            Self::Missing(second),
            Self::BaseCase { is_early: true },
            Self::BaseCase { is_early: false },
        ];
        let orders = [
            [From, To, Spare],
            [From, Spare, To],
            [To, From, Spare],
            [To, Spare, From],
            [Spare, From, To],
            [Spare, To, From],
        ];
        for roles in orders {
            let call = Statement::Call(roles);
            for (right, written) in
                [(first, call), (middle, Statement::Move([roles[0], roles[1]])), (second, call)]
            {
                if written != right {
                    bugs.push(Self::Pegs { right, written });
                }
            }
        }
        bugs
    }

    fn body(self) -> [Option<Statement>; 3] {
        Statement::BODY.map(|line| match self {
            Self::Pegs { right, written } if line == right => Some(written),
            Self::Swapped(one, other) if line == one => Some(other),
            Self::Swapped(one, other) if line == other => Some(one),
            Self::Missing(missing) if line == missing => None,
            _ => Some(line),
        })
    }
}

/// A move as such a program prints it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimulatedMove {
    pub n: i16,
    pub from: Peg,
    pub to: Peg,
}

#[derive(Clone, Copy, Debug)]
struct CallFrame {
    n: i16,
    /// The peg that each parameter has.
    pegs: [Peg; 3],
    lines_run: usize,
}

/// A running program with one mistake.
#[derive(Clone, Debug)]
pub struct FaultyProgram {
    pub bug: RecursionBug,
    body: [Option<Statement>; 3],
    /// The `n` at which the recursion stops, and the move that it prints there, if any.
    base: i16,
    base_move: Option<Statement>,
    stack: Vec<CallFrame>,
}

impl FaultyProgram {
    /// Every mistake, in both forms of the recursion: the one that returns at no discs, and the one that prints
    /// a move at one disc.
    pub fn all(tower: Tower) -> Vec<Self> {
        let root = CallFrame {
            n: tower.discs.into(),
            pegs: [tower.from, tower.to, tower.spare()],
            lines_run: 0,
        };
        let mut programs = Vec::new();
        for bug in RecursionBug::all() {
            let mut add = |body, base, base_move| {
                programs.push(Self { bug, body, base, base_move, stack: vec![root] })
            };
            if let RecursionBug::BaseCase { is_early } = bug {
                add(bug.body(), if is_early { 1 } else { -1 }, None);
                continue;
            }
            add(bug.body(), 0, None);
            add(bug.body(), 1, Some(Statement::MOVE));
            if let RecursionBug::Pegs { right: Statement::MOVE, written } = bug {
                add(Statement::BODY.map(Some), 1, Some(written));
            }
        }
        programs
    }
}

impl Iterator for FaultyProgram {
    type Item = SimulatedMove;

    fn next(&mut self) -> Option<SimulatedMove> {
        loop {
            let frame = self.stack.last_mut()?;
            let CallFrame { n, pegs, lines_run } = *frame;
            frame.lines_run += 1;
            let body = if n == self.base { [self.base_move, None, None] } else { self.body };
            let peg = |role: Role| pegs[role as usize];
            match body.get(lines_run) {
                None => _ = self.stack.pop(),
                Some(None) => {}
                Some(&Some(Statement::Move([from, to]))) => {
                    return Some(SimulatedMove { n, from: peg(from), to: peg(to) });
                }
                Some(&Some(Statement::Call(roles))) => {
                    self.stack.push(CallFrame { n: n - 1, pegs: roles.map(peg), lines_run: 0 })
                }
            }
        }
    }
}
