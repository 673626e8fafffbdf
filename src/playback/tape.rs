//! Reaches any step of a run in bounded memory, by keeping clones of the solver along the way.

use std::sync::Arc;

use super::{Run, Segment};
use crate::puzzle::{History, Position, Solver, Step, saturating_count};

/// Everything needed to carry on from one step.
#[derive(Clone)]
struct Checkpoint<P: Position, H> {
    step: Step,
    index: usize,
    segment: Arc<Segment<P>>,
    solver: Box<dyn Solver<P>>,
    history: H,
}

impl<P: Position, H: History<P>> Checkpoint<P, H> {
    fn opening(run: &Run<P>) -> Self {
        let segment = Arc::clone(run.first_segment());
        let solver = segment.solver.clone();
        let history = H::begin(&run.opening());
        Self { step: 0, index: 0, segment, solver, history }
    }

    /// Whether `run` passes through this very state.
    fn lies_on(&self, run: &Run<P>) -> bool {
        run.segment(self.index).is_some_and(|same| Arc::ptr_eq(same, &self.segment))
            && run.segment(self.index + 1).is_none_or(|next| self.step <= next.first)
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + self.solver.footprint() + self.history.footprint()
    }
}

/// A place in a run that can be moved forwards or backwards to any step.
pub(super) struct Tape<P: Position, H> {
    run: Run<P>,
    head: Checkpoint<P, H>,
    /// The checkpoints in order of step, at least `stride` apart. The first is the opening position.
    checkpoints: Vec<Checkpoint<P, H>>,
    stride: Step,
    /// A buffer for the events that only the history needs.
    unwanted: Vec<P::Event>,
}

impl<P: Position, H: History<P>> Tape<P, H> {
    /// What the checkpoints may occupy: thousands for a chessboard, a dozen for the largest board.
    const BUDGET_BYTES: usize = 12 << 20;
    const MOST_CHECKPOINTS: usize = 4096;

    pub fn new(run: Run<P>) -> Self {
        let head = Checkpoint::opening(&run);
        Self { run, checkpoints: vec![head.clone()], head, stride: 1 << 12, unwanted: Vec::new() }
    }

    /// Changes to another run, keeping what is known of the part that the two share.
    pub fn load(&mut self, run: Run<P>) {
        self.checkpoints.retain(|head| head.lies_on(&run));
        match self.checkpoints.last() {
            None => return *self = Self::new(run),
            Some(last) if !self.head.lies_on(&run) => self.head = last.clone(),
            Some(_) => {}
        }
        self.run = run;
    }

    pub fn step(&self) -> Step {
        self.head.step
    }

    pub fn position(&self) -> P {
        self.head.solver.position()
    }

    pub fn history(&self) -> &H {
        &self.head.history
    }

    pub fn is_finished(&self) -> bool {
        self.run.segment(self.head.index + 1).is_none() && self.head.solver.is_finished()
    }

    /// Does one slice of the work of getting to `target`. True once there, or at the end.
    pub fn wind_towards(&mut self, target: Step) -> bool {
        let nearest = &self.checkpoints[self.checkpoints.partition_point(|c| c.step <= target) - 1];
        if self.head.step > target || nearest.step > self.head.step {
            self.head = nearest.clone();
        }
        if H::OBSERVES {
            let mut events = std::mem::take(&mut self.unwanted);
            events.clear();
            self.play((target - self.head.step).min(1 << 13), &mut events);
            self.unwanted = events;
        } else {
            let steps = self.prepare(target - self.head.step);
            self.head.step += self.head.solver.skip(steps);
        }
        self.head.step == target || self.is_finished()
    }

    /// Takes up to `steps` steps, but one slice at most, and appends their events.
    pub fn play(&mut self, steps: Step, events: &mut Vec<P::Event>) {
        let steps = self.prepare(steps);
        let known = events.len();
        self.head.solver.emit(saturating_count(steps), events);
        self.head.history.record(&events[known..]);
        self.head.step += (events.len() - known) as Step;
    }

    /// Gets ready to take `steps` steps, and returns how many of them fit the next slice.
    fn prepare(&mut self, steps: Step) -> Step {
        self.save_if_due();
        let head = &mut self.head;
        while let Some(next) = self.run.segment(head.index + 1).filter(|n| n.first == head.step) {
            head.index += 1;
            head.solver = next.solver.clone();
            head.segment = Arc::clone(next);
        }
        let room = self.run.segment(head.index + 1).map_or(steps, |next| next.first - head.step);
        steps.min(room).min(head.solver.slice())
    }

    /// When the checkpoints outgrow their budget, every other one goes and the stride doubles.
    fn save_if_due(&mut self) {
        let last = self.checkpoints.last().map_or(0, |head| head.step);
        if self.head.step < last.saturating_add(self.stride) {
            return;
        }
        let room = (Self::BUDGET_BYTES / self.head.footprint()).clamp(4, Self::MOST_CHECKPOINTS);
        if self.checkpoints.len() >= room {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.stride = (2 * self.stride).max(last / self.checkpoints.len() as Step);
        }
        self.checkpoints.push(self.head.clone());
    }

    #[cfg(test)]
    pub fn checkpoints(&self) -> Vec<(Step, usize)> {
        self.checkpoints.iter().map(|head| (head.step, head.footprint())).collect()
    }
}
