//! Depth-first search for one tour or for all. Every searching solver is this one search with a different
//! [`Strategy`].

use super::Strategy;
use super::bit_pruner::BitPruner;
use super::padded::{PaddedBoard, Spot};
use super::pruning::Pruner;
use super::walk::{Bounds, Lookahead, Observer, SearchStack};
use crate::puzzle::knight::{Counters, Event, Outcome, Problem, Square, Tour};
use crate::puzzle::{Solver, Step};

/// The two kinds of pruner skip exactly the same jumps.
#[derive(Clone, Debug)]
enum Pruning {
    None,
    OnASmallBoard(BitPruner),
    OnAnyBoard(Pruner),
}

/// A search, which can stop after any step and carry on.
#[derive(Clone, Debug)]
pub struct Search {
    pruning: Pruning,
    state: State,
}

/// Everything in a search except its pruning. The hot loop is compiled separately for each kind of pruning.
#[derive(Clone, Debug)]
struct State {
    problem: Problem,
    strategy: Strategy,
    walk: SearchStack,
    outcome: Outcome,
    /// Kept only by a search for all.
    latest_tour: Vec<Spot>,
}

impl Search {
    /// Carries on from any legal path, and takes its squares back if it has to.
    pub fn new(tour: &Tour, strategy: Strategy) -> Self {
        Self::within(tour, strategy, Bounds::default())
    }

    /// Looks only for tours that begin with the whole of this path. Each seed tries the jumps in
    /// another order, and every one of them tries all.
    pub(in crate::puzzle::knight) fn extending(tour: &Tour, seed: u32) -> Self {
        Self::within(tour, Strategy::GUIDED, Bounds { floor: tour.path().len() - 1, seed })
    }

    fn within(tour: &Tour, strategy: Strategy, bounds: Bounds) -> Self {
        let padded = PaddedBoard::new(tour.board(), strategy.options.order);
        if !strategy.prunes {
            let state = State::new(tour, padded, strategy, bounds, &mut ());
            Self { pruning: Pruning::None, state }
        } else if let Some(mut bit_pruner) = BitPruner::new(tour.problem(), &padded.addressing) {
            let state = State::new(tour, padded, strategy, bounds, &mut bit_pruner);
            Self { pruning: Pruning::OnASmallBoard(bit_pruner), state }
        } else {
            let mut pruner = Pruner::new(tour.problem(), padded.addressing.spots());
            let state = State::new(tour, padded, strategy, bounds, &mut pruner);
            Self { pruning: Pruning::OnAnyBoard(pruner), state }
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    pub fn counters(&self) -> Counters {
        self.state.walk.counters()
    }

    pub fn path(&self) -> impl Iterator<Item = Square> {
        self.state.walk.spots().map(|spot| self.square(spot))
    }

    /// The last tour that a search for all has found. It has no squares until one is found.
    pub fn latest_tour(&self) -> impl Iterator<Item = Square> {
        self.state.latest_tour.iter().map(|&spot| self.square(spot))
    }

    /// Takes up to `steps` steps, but none past the next tour, and returns how many it took.
    pub fn skip_to_a_tour(&mut self, steps: Step) -> Step {
        let limit = Limit { tours: self.state.walk.tours() + 1, ..Limit::of_steps(steps) };
        self.run(limit, &mut ()).into()
    }

    /// Turns down the tour just found, so that the search goes on to the next.
    pub(in crate::puzzle::knight) fn reject_tour(&mut self) {
        self.state.outcome = Outcome::Running;
        match &mut self.pruning {
            Pruning::None => self.state.end_if_spent(&mut (), &mut ()),
            Pruning::OnASmallBoard(bit_pruner) => self.state.end_if_spent(bit_pruner, &mut ()),
            Pruning::OnAnyBoard(pruner) => self.state.end_if_spent(pruner, &mut ()),
        }
    }

    fn square(&self, spot: Spot) -> Square {
        self.state.walk.padded.addressing.square(spot)
    }

    fn run(&mut self, limit: Limit, observer: &mut impl Observer) -> u64 {
        match &mut self.pruning {
            Pruning::None => self.state.run(limit, &mut (), observer),
            Pruning::OnASmallBoard(bit_pruner) => self.state.run(limit, bit_pruner, observer),
            Pruning::OnAnyBoard(pruner) => self.state.run(limit, pruner, observer),
        }
    }
}

/// A run stops after this many more steps, or once this many tours have been found in all.
#[derive(Clone, Copy)]
struct Limit {
    steps: u64,
    tours: u64,
}

impl Limit {
    fn of_steps(steps: Step) -> Self {
        Self { steps: u64::try_from(steps).unwrap_or(u64::MAX), tours: u64::MAX }
    }
}

impl State {
    fn new(
        tour: &Tour,
        padded: PaddedBoard,
        strategy: Strategy,
        bounds: Bounds,
        lookahead: &mut impl Lookahead,
    ) -> Self {
        let mut state = Self {
            problem: tour.problem(),
            strategy,
            walk: SearchStack::along(tour, padded, strategy, bounds, lookahead),
            outcome: Outcome::Running,

            latest_tour: Vec::new(),
        };
        match (tour.is_solved(), strategy.options.finds_all) {
            (true, true) => state.count_a_tour(),
            (true, false) => state.outcome = Outcome::Solved,
            (false, _) => {}
        }
        state.end_if_spent(lookahead, &mut ());
        state
    }

    /// Returns how many steps it took.
    fn run(
        &mut self,
        limit: Limit,
        lookahead: &mut impl Lookahead,
        observer: &mut impl Observer,
    ) -> u64 {
        let mut taken = 0;
        while self.outcome == Outcome::Running
            && taken < limit.steps
            && self.walk.tours() < limit.tours
        {
            taken += self.walk.advance(limit.steps - taken, lookahead, observer);
            if self.walk.is_full() && self.problem.may_end_on(self.walk.knight()) {
                observer.amend(|event| event.completes = true);
                self.count_a_tour();
            }
            self.end_if_spent(lookahead, observer);
        }
        taken
    }

    fn count_a_tour(&mut self) {
        self.walk.count_a_tour();
        if self.strategy.options.finds_all {
            self.latest_tour.clear();
            self.latest_tour.extend(self.walk.spots());
        } else {
            self.outcome = Outcome::Solved;
        }
    }

    /// Ends the search if nothing is left to try. The jumps examined to find that out are added to the last
    /// step.
    fn end_if_spent(&mut self, lookahead: &mut impl Lookahead, observer: &mut impl Observer) {
        if self.outcome == Outcome::Running
            && let Some(examined) = self.walk.finish_if_spent(lookahead)
        {
            observer.amend(|event| event.tried += examined);
            let has_found = !self.latest_tour.is_empty();
            self.outcome = if has_found { Outcome::Solved } else { Outcome::Exhausted };
        }
    }
}

impl Solver<Tour> for Search {
    fn position(&self) -> Tour {
        let State { problem, walk, latest_tour, .. } = &self.state;
        let tour = Tour::along(*problem, self.path().collect(), self.counters(), walk.deepest());
        if latest_tour.is_empty() { tour } else { tour.after_finding(self.latest_tour().collect()) }
    }

    fn remaining(&self) -> Option<Step> {
        (self.outcome() != Outcome::Running).then_some(0)
    }

    fn skip(&mut self, steps: Step) -> Step {
        self.run(Limit::of_steps(steps), &mut ()).into()
    }

    fn emit(&mut self, steps: usize, events: &mut Vec<Event>) {
        self.run(Limit::of_steps(steps as Step), events);
    }

    fn slice(&self) -> Step {
        match self.pruning {
            Pruning::None if !self.state.strategy.ranking.compares() => 1 << 16,
            Pruning::None | Pruning::OnASmallBoard(_) => 1 << 14,
            Pruning::OnAnyBoard(_) => 1 << 10,
        }
    }

    fn footprint(&self) -> usize {
        let pruner = match &self.pruning {
            Pruning::OnAnyBoard(pruner) => pruner.footprint(),
            Pruning::None | Pruning::OnASmallBoard(_) => 0,
        };
        let State { walk, latest_tour, .. } = &self.state;
        size_of::<Self>() + walk.footprint() + size_of_val(&latest_tour[..]) + pruner
    }
}
