//! The recursion as a debugger sees it, derived from the move number alone.
//!
//! Between two moves the recursion descends to exactly one call of no discs and climbs back, so
//! the stops after a move are: calls down to 0 discs, then returns up to the next disc to move.

use super::Tower;
use crate::puzzle::Step;

/// What the innermost call is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Call,
    Move,
    Return,
}

/// A place in the recursion: the moves made, and the calls and returns since the last of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub step: Step,
    pub fine: u8,
}

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub tower: Tower,
    /// The moves made before it began.
    pub begins: Step,
    /// Whether it has moved its own disc.
    pub past_middle: bool,
}

/// The state of the recursion at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Recursion {
    root: Tower,
    at: Moment,
}

impl Recursion {
    /// A fine step past the last one after that move means the last one.
    pub fn new(root: Tower, at: Moment) -> Self {
        let mut recursion = Self { root, at };
        recursion.at.fine = at.fine.min(recursion.last_fine());
        recursion
    }

    /// The outermost call.
    pub fn root(&self) -> Tower {
        self.root
    }

    /// The moves made.
    pub fn step(&self) -> Step {
        self.at.step
    }

    /// The number of stops between this move and the next.
    pub fn last_fine(&self) -> u8 {
        self.descent(self.at.step) + self.at.step.trailing_ones() as u8 + 1
    }

    pub fn activity(&self) -> Activity {
        match self.at.fine {
            0 if self.at.step > 0 => Activity::Move,
            fine if fine <= self.descent(self.at.step) => Activity::Call,
            _ => Activity::Return,
        }
    }

    /// The calls in progress, outermost first.
    pub fn stack(&self) -> Vec<Call> {
        let call = |tower: Tower| Call {
            tower,
            begins: self.at.step & !tower.moves(),
            past_middle: tower.is_past_middle(self.at.step),
        };
        let depth = usize::from(self.root.discs - self.level()) + 1;
        self.root.calls_after(self.at.step).take(depth).map(call).collect()
    }

    /// The innermost call.
    pub fn current(&self) -> Tower {
        let mut calls = self.root.calls_after(self.at.step);
        calls.find(|call| call.discs == self.level()).unwrap_or(self.root)
    }

    /// Where the call that is starting, or about to, returns. After a return, the next stop.
    pub fn over(&self) -> Moment {
        match self.activity() {
            Activity::Call => self.return_of(self.level()),
            Activity::Move => self.return_of(self.level() - 1),
            Activity::Return if self.at.fine < self.last_fine() => self.return_of(self.level() + 1),
            Activity::Return if self.at.step == self.root.moves() => self.at,
            Activity::Return => Moment { step: self.at.step + 1, fine: 0 },
        }
    }

    /// Where the current call returns, or its caller if it is returning already.
    pub fn out(&self) -> Moment {
        let level = self.level() + u8::from(self.activity() == Activity::Return);
        self.return_of(level.min(self.root.discs))
    }

    /// The discs of the innermost call.
    fn level(&self) -> u8 {
        let descent = self.descent(self.at.step);
        descent.checked_sub(self.at.fine).unwrap_or_else(|| self.at.fine - descent - 1)
    }

    /// The calls made straight after move `step`: as many as the disc that it moved.
    fn descent(&self, step: Step) -> u8 {
        if step == 0 { self.root.discs } else { step.trailing_zeros() as u8 + 1 }
    }

    fn return_of(&self, discs: u8) -> Moment {
        let step = self.at.step | ((1 << discs) - 1);
        Moment { step, fine: self.descent(step) + discs + 1 }
    }
}
