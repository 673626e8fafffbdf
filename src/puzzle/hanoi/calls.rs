//! The recursion as a debugger sees it, derived from the move number alone.
//!
//! One walk down from the root gives the calls in progress at a move. From there to the next move, each call
//! and each return is a fine step.

use super::{Part, Tower};
use crate::puzzle::{Cursor, FineStep, Step};

/// What the innermost call is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Call,
    Move,
    Return,
}

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub tower: Tower,
    /// The moves made before it began.
    pub begins: Step,
    /// How many of its statements it has begun.
    pub begun: usize,
}

/// The state of the recursion at one moment.
#[derive(Clone, Debug)]
pub struct Recursion {
    /// The calls in progress. There is always at least one.
    stack: Vec<Call>,
    activity: Activity,
    at: Cursor,
}

impl Recursion {
    /// A fine step past the last one after that move means the last one.
    pub fn new(root: Tower, at: Cursor) -> Self {
        let mut stack = Vec::new();
        let mut next = Some(Call { tower: root, begins: 0, begun: 0 });
        while let Some(mut call) = next.take() {
            let mut done = call.begins;
            for statement in call.tower.statements() {
                if done >= at.step {
                    break;
                }
                call.begun += 1;
                next = if let Part::Call(tower) = statement {
                    Some(Call { tower, begins: done, begun: 0 })
                } else {
                    None
                };
                done += statement.moves();
            }
            stack.push(call);
        }
        let activity = if at.step == 0 { Activity::Call } else { Activity::Move };
        let mut recursion = Self { stack, activity, at: Cursor { fine: 0, ..at } };
        while recursion.at.fine < at.fine && recursion.advance() {}
        recursion
    }

    /// The outermost call.
    pub fn root(&self) -> Tower {
        self.stack[0].tower
    }

    /// The moves made.
    pub fn step(&self) -> Step {
        self.at.step
    }

    /// The number of stops between this move and the next.
    pub fn last_fine(&self) -> FineStep {
        let mut last = self.clone();
        while last.advance() {}
        last.at.fine
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// The calls in progress, outermost first.
    pub fn stack(&self) -> &[Call] {
        &self.stack
    }

    /// The innermost call.
    pub fn current(&self) -> Tower {
        self.stack[self.stack.len() - 1].tower
    }

    /// Where stepping over leads: to the return of the call that is starting or about to start, or else to the
    /// next stop.
    pub fn over(&self) -> Cursor {
        let mut next = self.clone();
        if self.activity != Activity::Call && !next.advance() {
            let is_over = self.at.step == self.root().moves();
            return if is_over { self.at } else { Cursor { step: self.at.step + 1, fine: 0 } };
        }
        if next.activity == Activity::Call { next.return_of(next.stack.len()) } else { next.at }
    }

    /// Where stepping out leads: to the return of the current call, or of its caller if it is already returning.
    pub fn out(&self) -> Cursor {
        self.return_of(self.depth_that_goes_on().max(1))
    }

    /// The number of calls on the stack, not counting one that is returning.
    fn depth_that_goes_on(&self) -> usize {
        self.stack.len() - usize::from(self.activity == Activity::Return)
    }

    /// Takes a fine step, unless a move or the end comes next.
    fn advance(&mut self) -> bool {
        let depth = self.depth_that_goes_on();
        let Some(call) = self.stack[..depth].last_mut() else { return false };
        let callee = match call.tower.statements().get(call.begun) {
            Some(Part::Move(_)) => return false,
            Some(&Part::Call(tower)) => Some(Call { tower, begins: self.at.step, begun: 0 }),
            None => None,
        };
        call.begun += usize::from(callee.is_some());
        self.activity = if callee.is_some() { Activity::Call } else { Activity::Return };
        self.stack.truncate(depth);
        self.stack.extend(callee);
        self.at.fine += 1;
        true
    }

    /// The place at which the call at this depth, counted from 1, returns.
    fn return_of(&self, depth: usize) -> Cursor {
        let Call { tower, begins, .. } = self.stack[depth - 1];
        let step = begins + tower.moves();
        let mut later = if step == self.at.step {
            self.clone()
        } else {
            Self::new(self.root(), Cursor { step, fine: 0 })
        };
        while (later.activity, later.stack.len()) != (Activity::Return, depth) && later.advance() {}
        later.at
    }
}
