//! Depth-first search with an explicit stack: `backtrack`, `pruned` and `warnsdorff` are this one
//! loop with two switches.

use super::Doom;
use super::padded::{FreeSquares, PaddedBoard, Spot};
use super::pruning::Pruner;
use crate::puzzle::knight::board::Jumps;
use crate::puzzle::knight::{Counters, Event, Jump, Outcome, Problem, Square, Tour};
use crate::puzzle::{Solver, Step};

/// The seed that leaves the ties of Warnsdorff's order in the classic order.
const CLASSIC_TIES: u32 = 0;

/// How a search picks its jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// Fewest onward jumps first, rather than the classic order.
    pub fewest_first: bool,
    /// Skip the jumps that can be proved hopeless.
    pub prunes: bool,
}

impl Strategy {
    pub const CLASSIC: Self = Self { fewest_first: false, prunes: false };
    pub const PRUNED: Self = Self { fewest_first: false, prunes: true };
    pub const WARNSDORFF: Self = Self { fewest_first: true, prunes: false };
    /// Both at once: what takes over from a person.
    pub const GUIDED: Self = Self { fewest_first: true, prunes: true };
}

/// A square of the path, and how far the search has got with it. Its fields are whole words,
/// since packing them slows the hot loop.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    spot: Spot,
    /// The free jumps from here that are still to be tried.
    untried: Jumps,
    /// How many of its eight jumps have been counted as tried.
    examined: u32,
}

impl Frame {
    /// Counts its jumps up to the `upto`th as tried, and returns how many of them are new.
    #[inline(always)]
    fn examine(&mut self, upto: u8) -> u8 {
        upto.wrapping_sub(std::mem::replace(&mut self.examined, upto.into()) as u8)
    }
}

/// Picks the next jump from a square.
#[derive(Clone, Debug)]
struct Chooser {
    pruner: Option<Pruner>,
    /// Shuffles the ties of Warnsdorff's order.
    seed: u32,
}

impl Chooser {
    #[inline(always)]
    fn take<const FEWEST: bool, const PRUNES: bool>(
        &mut self,
        free: &FreeSquares,
        frame: &mut Frame,
    ) -> Option<Jump> {
        loop {
            let jump = if FEWEST {
                let best = frame.untried.min_by_key(|&jump| self.rank(free, frame.spot, jump))?;
                frame.untried.remove(best);
                best
            } else {
                frame.untried.next()?
            };
            if !PRUNES || self.doom(free, frame.spot, jump).is_none() {
                return Some(jump);
            }
        }
    }

    #[inline]
    fn rank(&self, free: &FreeSquares, from: Spot, jump: Jump) -> (u8, u32) {
        let landing = free.addressing.landing(from, jump);
        let mixed = (landing + 1).wrapping_mul(self.seed).wrapping_mul(0x9E37_79B9);
        (free.free_jumps(landing).size(), (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B))
    }

    fn doom(&mut self, free: &FreeSquares, from: Spot, jump: Jump) -> Option<Doom> {
        self.pruner.as_mut()?.test_jump(free, from, free.addressing.landing(from, jump))
    }
}

/// A search for a tour, which can stop after any step and carry on.
#[derive(Clone, Debug)]
pub struct Search {
    problem: Problem,
    strategy: Strategy,
    padded: PaddedBoard,
    chooser: Chooser,
    /// A frame for every square; those up to `depth` are the path.
    frames: Vec<Frame>,
    depth: usize,
    /// The greatest depth so far.
    record: usize,
    /// The depth of the square that is never taken back.
    floor: usize,
    /// Here `tried` leaves out the squares of the path, whose frames keep their own count.
    counters: Counters,
    outcome: Outcome,
}

impl Search {
    /// Carries on from any legal path, and takes its squares back if it has to.
    pub fn new(tour: &Tour, strategy: Strategy) -> Self {
        Self::above(tour, strategy, 0, CLASSIC_TIES)
    }

    /// Looks only for tours that begin with the whole of this path. Each seed tries the jumps in
    /// another order, and every one of them tries all.
    pub(in crate::puzzle::knight) fn extending(tour: &Tour, seed: u32) -> Self {
        Self::above(tour, Strategy::GUIDED, tour.path().len() - 1, seed)
    }

    fn above(tour: &Tour, strategy: Strategy, floor: usize, seed: u32) -> Self {
        let problem = tour.problem();
        let path = tour.path();
        let mut padded = PaddedBoard::new(problem.board);
        let mut frames = vec![Frame::default(); problem.board.area()];
        let free = padded.open();
        for (depth, (frame, &square)) in frames.iter_mut().zip(path).enumerate() {
            frame.spot = free.addressing.spot(square);
            free.set_free(frame.spot, false);
            frame.untried = free.free_jumps(frame.spot);
            if let Some(taken) = path.get(depth + 1).and_then(|&next| square.jump_to(next)) {
                frame.untried.remove(taken);
            }
        }
        let pruner =
            strategy.prunes.then(|| Pruner::new(problem, path.len(), padded.addressing.spots()));
        let mut search = Self {
            problem,
            strategy,
            padded,
            chooser: Chooser { pruner, seed },
            frames,
            depth: path.len() - 1,
            record: tour.deepest() - 1,
            floor,
            counters: tour.counters(),
            outcome: if tour.is_solved() { Outcome::Solved } else { Outcome::Running },
        };
        search.give_up_if_spent();
        search
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn counters(&self) -> Counters {
        let on_path = self.frames[..=self.depth].iter().map(|frame| u64::from(frame.examined));
        Counters { tried: self.counters.tried + on_path.sum::<u64>(), ..self.counters }
    }

    pub fn path(&self) -> impl Iterator<Item = Square> {
        self.frames[..=self.depth].iter().map(|frame| self.padded.addressing.square(frame.spot))
    }

    /// Turns down the tour just found, so that the search goes on to the next.
    pub(in crate::puzzle::knight) fn reject_tour(&mut self) {
        self.outcome = Outcome::Running;
        self.give_up_if_spent();
    }

    /// Why this search would skip a free jump from the knight's square.
    pub(in crate::puzzle::knight) fn doom_of(&mut self, jump: Jump) -> Option<Doom> {
        self.chooser.doom(&self.padded.open(), self.frames[self.depth].spot, jump)
    }

    /// What the pruning tests find wrong with the position itself.
    pub(in crate::puzzle::knight) fn present_doom(&mut self) -> Option<Doom> {
        let knight = self.frames[self.depth].spot;
        self.chooser.pruner.as_mut()?.test_position(&self.padded.open(), knight)
    }

    /// The free jumps from the knight's square, in the order in which this search takes them.
    pub(in crate::puzzle::knight) fn order(&mut self) -> Vec<Jump> {
        let free = self.padded.open();
        let from = self.frames[self.depth].spot;
        let mut jumps: Vec<Jump> = free.free_jumps(from).collect();
        if self.strategy.fewest_first {
            jumps.sort_by_key(|&jump| self.chooser.rank(&free, from, jump));
        }
        jumps
    }

    /// Ends the search if it is back at the floor with nothing left to try, and returns the jumps
    /// that it examined to find that out. They belong to the step just taken, which is the last.
    fn give_up_if_spent(&mut self) -> u8 {
        if self.outcome != Outcome::Running || self.depth > self.floor {
            return 0;
        }
        let frame = self.frames[self.depth];
        if frame.untried.into_iter().any(|jump| self.doom_of(jump).is_none()) {
            return 0;
        }
        self.outcome = Outcome::Exhausted;
        self.frames[self.depth].examine(Jump::COUNT)
    }

    /// Takes up to `steps` steps, and returns how many it took.
    fn run(&mut self, steps: u64, observer: &mut impl Observer) -> u64 {
        let mut taken = 0;
        while taken < steps && self.outcome == Outcome::Running {
            let left = if self.depth == self.floor { 1 } else { steps - taken };
            taken += match self.strategy {
                Strategy::CLASSIC => self.stretch::<false, false>(left, observer),
                Strategy::PRUNED => self.stretch::<false, true>(left, observer),
                Strategy::WARNSDORFF => self.stretch::<true, false>(left, observer),
                Strategy::GUIDED => self.stretch::<true, true>(left, observer),
            };
            if self.depth + 1 == self.frames.len() {
                let last = self.padded.addressing.square(self.frames[self.depth].spot);
                if !self.problem.closed || last.jump_to(self.problem.start).is_some() {
                    self.outcome = Outcome::Solved;
                }
            }
            observer.add_tried(self.give_up_if_spent());
        }
        taken
    }

    /// The hot loop. It takes from one to `steps` steps: it stops early at the floor, at a record
    /// depth and on a full board, and leaves what happens there to its caller.
    #[inline(never)]
    fn stretch<const FEWEST: bool, const PRUNES: bool>(
        &mut self,
        steps: u64,
        observer: &mut impl Observer,
    ) -> u64 {
        let free = self.padded.open();
        let frames = &mut self.frames[..];
        let floor = self.floor;
        let record = self.record;
        let ceiling = record.min(frames.len().saturating_sub(2));
        let mut depth = self.depth;
        let mut left = steps;
        let mut top = frames[depth];
        let entry = |spot, deepest, tried| Event {
            square: free.addressing.square(spot),
            enters: true,
            deepest,
            tried,
        };
        let exit = |spot, tried| Event {
            square: free.addressing.square(spot),
            enters: false,
            deepest: false,
            tried,
        };
        'search: loop {
            while let Some(jump) = self.chooser.take::<FEWEST, PRUNES>(&free, &mut top) {
                let tried = top.examine(if FEWEST { Jump::COUNT } else { jump.number() });
                let spot = free.addressing.landing(top.spot, jump);
                let untried = free.free_jumps(spot);
                observer.observe(|| entry(spot, depth == record, tried));
                let stops = left <= 2 || depth >= ceiling;
                // A third of all squares are dead ends: go in and out without touching the stack.
                if !stops && untried.is_empty() {
                    observer.observe(|| exit(spot, Jump::COUNT));
                    left -= 2;
                    continue;
                }
                frames[depth] = top;
                depth += 1;
                left -= 1;
                top = Frame { spot, untried, examined: 0 };
                free.set_free(spot, false);
                if let (true, Some(pruner)) = (PRUNES, &mut self.chooser.pruner) {
                    pruner.enter();
                }
                if stops {
                    break 'search;
                }
            }
            observer.observe(|| exit(top.spot, top.examine(Jump::COUNT)));
            free.set_free(top.spot, true);
            if let (true, Some(pruner)) = (PRUNES, &mut self.chooser.pruner) {
                pruner.leave();
            }
            depth -= 1;
            left -= 1;
            top = frames[depth];
            if left == 0 || depth == floor {
                break;
            }
        }
        frames[depth] = top;
        // Steps are entries plus exits, and the change of depth is entries minus exits.
        let taken = steps - left;
        let placed = (taken + depth as u64 - self.depth as u64) / 2;
        self.counters.tried += u64::from(Jump::COUNT) * (taken - placed);
        self.counters.placed += placed;
        self.counters.undone += taken - placed;
        self.depth = depth;
        self.record = record.max(depth);
        taken
    }
}

/// Receives a search's events. The unit type builds none, so an unobserved search pays nothing.
trait Observer {
    fn observe(&mut self, _event: impl FnOnce() -> Event) {}

    /// Adds to the jumps that the last event examined.
    fn add_tried(&mut self, _jumps: u8) {}
}

impl Observer for () {}

impl Observer for Vec<Event> {
    #[inline(always)]
    fn observe(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }

    fn add_tried(&mut self, jumps: u8) {
        if let Some(last) = self.last_mut() {
            last.tried += jumps;
        }
    }
}

impl Solver<Tour> for Search {
    fn position(&self) -> Tour {
        Tour::along(self.problem, self.path().collect(), self.counters(), self.record + 1)
    }

    fn remaining(&self) -> Option<Step> {
        (self.outcome != Outcome::Running).then_some(0)
    }

    fn skip(&mut self, steps: Step) -> Step {
        self.run(u64::try_from(steps).unwrap_or(u64::MAX), &mut ()).into()
    }

    fn emit(&mut self, steps: usize, events: &mut Vec<Event>) {
        self.run(steps as u64, events);
    }

    fn slice(&self) -> Step {
        match self.strategy {
            Strategy::CLASSIC => 1 << 16,
            Strategy::WARNSDORFF => 1 << 14,
            _ => 1 << 10,
        }
    }

    fn footprint(&self) -> usize {
        let pruner = self.chooser.pruner.as_ref().map_or(0, Pruner::footprint);
        size_of::<Self>() + size_of_val(&self.frames[..]) + self.padded.addressing.spots() + pruner
    }
}
