//! The stack of a depth-first search, and the hot loop that walks it.

use super::padded::{FreeSquares, PaddedBoard, Spot};
use super::turns::{Turn, Turns};
use super::{Ranking, Strategy};
use crate::puzzle::knight::{Counters, Event, Jump, Square, Tour};

/// Rules out jumps that cannot lead to a tour. The unit type rules out none.
pub(super) trait Lookahead {
    /// The jumps to keep, asked once as the knight arrives on a square.
    #[inline(always)]
    fn worth_trying(&self, free: &FreeSquares, from: Spot) -> Turns {
        free.free_jumps(from)
    }

    /// Whether to take one of those, asked when its turn has come.
    #[inline(always)]
    fn passes(&mut self, _free: &FreeSquares, _from: Spot, _to: Spot) -> bool {
        true
    }

    fn enter(&mut self, _spot: Spot) {}

    fn leave(&mut self, _spot: Spot) {}
}

impl Lookahead for () {}

/// Receives a search's events. The unit type builds none, so an unobserved search pays nothing.
pub(super) trait Observer {
    fn observe(&mut self, _event: impl FnOnce() -> Event) {}

    /// Adds to the last event what was only found out after it.
    fn amend(&mut self, _change: impl FnOnce(&mut Event)) {}
}

impl Observer for () {}

impl Observer for Vec<Event> {
    #[inline(always)]
    fn observe(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }

    fn amend(&mut self, change: impl FnOnce(&mut Event)) {
        if let Some(last) = self.last_mut() {
            change(last);
        }
    }
}

/// A square of the path, and how far the search has got with it. Its fields are whole words,
/// since packing them slows the hot loop.
#[derive(Clone, Copy, Debug, Default)]
struct SearchFrame {
    spot: Spot,
    /// The free jumps from here that are still to be tried.
    untried: Turns,
    /// How many of its eight jumps have been counted as tried.
    examined: u32,
}

impl SearchFrame {
    /// Counts its jumps up to the `upto`th as tried, and returns how many of them are new.
    #[inline(always)]
    fn examine(&mut self, upto: u8) -> u8 {
        upto.wrapping_sub(std::mem::replace(&mut self.examined, upto.into()) as u8)
    }

    /// The next jump to take. `seed` shuffles the jumps of equal rank.
    #[inline(always)]
    fn take<const COMPARES: bool>(
        &mut self,
        free: &FreeSquares,
        lookahead: &mut impl Lookahead,
        ranking: Ranking,
        seed: u32,
    ) -> Option<Turn> {
        let from = self.spot;
        let landing = |turn| free.addressing.landing(from, turn);
        loop {
            let turn = if COMPARES {
                let best = best_ranked(free, from, self.untried, ranking, seed)?;
                self.untried.remove(best);
                best
            } else {
                self.untried.next()?
            };
            if lookahead.passes(free, from, landing(turn)) {
                return Some(turn);
            }
        }
    }
}

/// Finds the jump of the lowest rank, or the earliest of several. It is a plain loop, since `min_by_key` is not inlined and takes half as long again.
#[inline(always)]
fn best_ranked(
    free: &FreeSquares,
    from: Spot,
    turns: Turns,
    ranking: Ranking,
    seed: u32,
) -> Option<Turn> {
    let mut others = turns;
    let mut best = others.next();
    if others.is_empty() {
        return best;
    }
    let mut best_rank = u64::MAX;
    for turn in turns {
        let landing = free.addressing.landing(from, turn);
        let mixed = (landing + 1).wrapping_mul(seed).wrapping_mul(0x9E37_79B9);
        let tie_break = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
        let exits = free.free_jumps(landing).size();
        let rank = ranking.rank(free.addressing.board(), free.addressing.square(landing), exits);
        let rank = u64::from(rank) << u32::BITS | u64::from(tie_break);
        if rank < best_rank {
            best = Some(turn);
            best_rank = rank;
        }
    }
    best
}

/// Where a walk turns back, and how it breaks ties.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    /// The depth of the square that is never taken back.
    pub floor: usize,
    /// 0 leaves ties in the order of the jumps.
    pub seed: u32,
}

#[derive(Clone, Debug)]
pub(super) struct SearchStack {
    pub padded: PaddedBoard,
    bounds: Bounds,
    ranking: Ranking,
    /// A frame for every square; those up to `depth` are the path.
    frames: Vec<SearchFrame>,
    depth: usize,
    /// The greatest depth so far.
    record: usize,
    /// Here `tried` leaves out the squares of the path, whose frames keep their own count.
    counters: Counters,
}

impl SearchStack {
    /// Starts at the end of a path, with every other jump along that path still to try.
    pub fn along(
        tour: &Tour,
        mut padded: PaddedBoard,
        strategy: Strategy,
        bounds: Bounds,
        lookahead: &mut impl Lookahead,
    ) -> Self {
        let path = tour.path();
        let mut frames = vec![SearchFrame::default(); tour.board().area()];
        let free = padded.open();
        for (depth, (frame, &square)) in frames.iter_mut().zip(path).enumerate() {
            let spot = free.addressing.spot(square);
            let next = path.get(depth + 1).map(|&next| free.addressing.spot(next));
            let is_untried = |turn| Some(free.addressing.landing(spot, turn)) != next;
            let untried = lookahead.worth_trying(&free, spot).only(is_untried);
            *frame = SearchFrame { spot, untried, examined: 0 };
            free.set_free(spot, false);
            lookahead.enter(spot);
        }
        Self {
            padded,
            bounds,
            ranking: strategy.ranking,
            frames,
            depth: path.len() - 1,
            record: tour.deepest() - 1,
            counters: tour.counters(),
        }
    }

    pub fn counters(&self) -> Counters {
        let on_path = self.frames[..=self.depth].iter().map(|frame| u64::from(frame.examined));
        Counters { tried: self.counters.tried + on_path.sum::<u64>(), ..self.counters }
    }

    pub fn tours(&self) -> u64 {
        self.counters.tours
    }

    pub fn count_a_tour(&mut self) {
        self.counters.tours += 1;
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.frames[..=self.depth].iter().map(|frame| frame.spot)
    }

    pub fn knight(&self) -> Square {
        self.padded.addressing.square(self.frames[self.depth].spot)
    }

    /// The most squares that the path has held.
    pub fn deepest(&self) -> usize {
        self.record + 1
    }

    pub fn is_full(&self) -> bool {
        self.depth + 1 == self.frames.len()
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.frames[..]) + self.padded.addressing.spots()
    }

    /// If the search is back at its floor with nothing left to try, returns the number of jumps that it examined
    /// to find that out.
    pub fn finish_if_spent(&mut self, lookahead: &mut impl Lookahead) -> Option<u8> {
        if self.depth > self.bounds.floor {
            return None;
        }
        let mut frame = self.frames[self.depth];
        let next =
            frame.take::<false>(&self.padded.open(), lookahead, self.ranking, self.bounds.seed);
        next.is_none().then(|| self.frames[self.depth].examine(Jump::COUNT))
    }

    /// Takes from one to `steps` steps, and returns how many. It stops early at the floor, at a record depth
    /// and on a full board, and leaves what happens there to its caller.
    pub fn advance(
        &mut self,
        steps: u64,
        lookahead: &mut impl Lookahead,
        observer: &mut impl Observer,
    ) -> u64 {
        let steps = if self.depth == self.bounds.floor { 1 } else { steps };
        if self.ranking.compares() {
            self.stretch::<true>(steps, lookahead, observer)
        } else {
            self.stretch::<false>(steps, lookahead, observer)
        }
    }

    #[inline(never)]
    fn stretch<const COMPARES: bool>(
        &mut self,
        steps: u64,
        lookahead: &mut impl Lookahead,
        observer: &mut impl Observer,
    ) -> u64 {
        let free = self.padded.open();
        let frames = &mut self.frames[..];
        let Bounds { floor, seed } = self.bounds;
        let ranking = self.ranking;
        let record = self.record;
        let ceiling = record.min(frames.len().saturating_sub(2));
        let mut depth = self.depth;
        let mut left = steps;
        let mut top = frames[depth];
        let exit = |spot, tried| Event::leaving(free.addressing.square(spot), tried);
        let entry = |spot, deepest, tried| Event { enters: true, deepest, ..exit(spot, tried) };
        'search: loop {
            while let Some(turn) = top.take::<COMPARES>(&free, lookahead, ranking, seed) {
                let tried = top.examine(if COMPARES { Jump::COUNT } else { turn.count() });
                let spot = free.addressing.landing(top.spot, turn);
                let untried = lookahead.worth_trying(&free, spot);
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
                top = SearchFrame { spot, untried, examined: 0 };
                free.set_free(spot, false);
                lookahead.enter(spot);
                if stops {
                    break 'search;
                }
            }
            observer.observe(|| exit(top.spot, top.examine(Jump::COUNT)));
            free.set_free(top.spot, true);
            lookahead.leave(top.spot);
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
