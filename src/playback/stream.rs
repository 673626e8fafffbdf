//! The solver's side of the channel: it answers a player with events and positions.

use std::ops::{Range, RangeInclusive};

use super::tape::Tape;
use super::{Job, Run};
use crate::puzzle::{CountOf, Landmark, Position, Step};

/// How many of the events that led to a position are sent with it.
pub(super) const RECENT: Step = 32;

/// What a player wants.
#[derive(Clone, Debug)]
pub enum StreamGoal<P: Position> {
    /// The events that leave these steps.
    Events(Range<Step>),
    /// The position at this step, or at the end; with `live`, those on the way too.
    Position { step: Step, live: bool },
    /// The position at the first landmark after this step, or at the end.
    Landmark { after: Step, is_it: Landmark<P> },
    /// The position at the first of these steps at which a counter has reached a value.
    Count { steps: RangeInclusive<Step>, tally: CountOf<P>, count: u64 },
}

#[derive(Clone)]
pub struct StreamRequest<P: Position> {
    pub run: Run<P>,
    pub want: StreamGoal<P>,
}

/// Consecutive events.
pub struct Batch<P: Position> {
    /// The step that the first of them leaves.
    pub first: Step,
    pub events: Vec<P::Event>,
    /// Whether the run ends with them.
    pub ends: bool,
}

pub enum StreamAnswer<P: Position> {
    Events(Batch<P>),
    /// The position after a batch. `arrived` is true for the one that was asked for, and false for those on the
    /// way.
    Position {
        position: P,
        recent: Batch<P>,
        arrived: bool,
    },
    /// The step that a long seek has got to.
    Progress(Step),
}

/// Runs a run's solvers on demand.
pub struct Streamer<P: Position> {
    tape: Tape<P, ()>,
    want: StreamGoal<P>,
    /// Events gathered for the answer so far; they end at the tape's step.
    gathered: Vec<P::Event>,
}

impl<P: Position> Streamer<P> {
    pub fn new(run: Run<P>) -> Self {
        Self { tape: Tape::new(run), want: StreamGoal::Events(0..0), gathered: Vec::new() }
    }

    /// Does one slice of gathering the events of `steps`. True once it has all that there are.
    fn gather(&mut self, steps: Range<Step>) -> bool {
        if self.gathered.is_empty() && !self.tape.wind_towards(steps.start) {
            return false;
        }
        self.tape.play(steps.end - self.tape.step(), &mut self.gathered);
        self.tape.step() == steps.end || self.tape.is_finished()
    }

    fn batch(&mut self) -> Batch<P> {
        let events = std::mem::take(&mut self.gathered);
        let first = self.tape.step() - events.len() as Step;
        Batch { first, events, ends: self.tape.is_finished() }
    }

    fn position(&mut self, arrived: bool) -> StreamAnswer<P> {
        StreamAnswer::Position { position: self.tape.position(), recent: self.batch(), arrived }
    }

    fn aim_at(&mut self, step: Step) {
        self.gathered.clear();
        self.want = StreamGoal::Position { step, live: false };
    }

    /// Looks through one slice of events. The last is kept, as the first of the next pair.
    fn scan(&mut self, after: Step, is_it: Landmark<P>) {
        if self.gathered.is_empty() && !self.tape.wind_towards(after) {
            return;
        }
        self.tape.play(1 << 12, &mut self.gathered);
        let first = self.tape.step() - self.gathered.len() as Step;
        match self.gathered.windows(2).position(|pair| is_it(pair[0], pair[1])) {
            Some(found) => self.aim_at(first + found as Step + 1),
            None if self.tape.is_finished() => self.aim_at(self.tape.step()),
            None => drop(self.gathered.drain(..self.gathered.len() - 1)),
        }
    }

    /// Does one slice of a binary search, which the tape's checkpoints make quick.
    fn bisect(&mut self, steps: RangeInclusive<Step>, tally: CountOf<P>, count: u64) {
        let (first, last) = steps.into_inner();
        let middle = first.midpoint(last);
        if first == last {
            self.aim_at(first);
        } else if self.tape.wind_towards(middle) {
            let is_reached = tally(&self.tape.position()) >= count;
            let steps = if is_reached { first..=middle } else { middle + 1..=last };
            self.want = StreamGoal::Count { steps, tally, count };
        }
    }
}

impl<P: Position> Job for Streamer<P> {
    type Request = StreamRequest<P>;
    type Answer = StreamAnswer<P>;

    fn begin(&mut self, request: StreamRequest<P>) {
        self.tape.load(request.run);
        self.want = request.want;
        self.gathered.clear();
    }

    fn work(&mut self) -> Option<StreamAnswer<P>> {
        match self.want.clone() {
            StreamGoal::Events(steps) => {
                self.gather(steps).then(|| StreamAnswer::Events(self.batch()))
            }
            StreamGoal::Position { step, .. } => {
                let done = self.gather(step.saturating_sub(RECENT)..step);
                if done && self.gathered.is_empty() && self.tape.step() > 0 {
                    // The run ended during the skip, so its last events went unseen.
                    self.aim_at(self.tape.step());
                    return None;
                }
                done.then(|| self.position(true))
            }
            StreamGoal::Landmark { after, is_it } => {
                self.scan(after, is_it);
                None
            }
            StreamGoal::Count { steps, tally, count } => {
                self.bisect(steps, tally, count);
                None
            }
        }
    }

    fn interim(&mut self) -> Option<StreamAnswer<P>> {
        match self.want {
            StreamGoal::Events(_) | StreamGoal::Count { .. } => None,
            StreamGoal::Position { live: false, .. } | StreamGoal::Landmark { .. } => {
                Some(StreamAnswer::Progress(self.tape.step()))
            }
            StreamGoal::Position { step, live: true } if step - self.tape.step() > 2 * RECENT => {
                self.tape.play(RECENT, &mut self.gathered);
                Some(self.position(false))
            }
            StreamGoal::Position { .. } => None,
        }
    }
}
