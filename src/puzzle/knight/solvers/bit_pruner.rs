//! The tests of [`super::pruning`] for a board that fits in one word, with a bit for each square. They test all
//! the jumps from a square at once, which is what makes counting tours quick.

use super::padded::{Addressing, FreeSquares, Spot};
use super::turns::Turns;
use super::walk::Lookahead;
use crate::puzzle::knight::{Problem, Square};

/// Some squares, a bit for each spot.
type Spots = u64;

#[derive(Clone, Copy, Debug)]
pub(super) struct BitPruner {
    width: u32,
    free: Spots,
    /// Where a tour could end.
    may_be_last: Spots,
    /// For a closed tour, the neighbours of the start.
    ways_back: Option<Spots>,
}

impl BitPruner {
    /// Starts with every square free. Returns `None` if the board is too large.
    pub fn new(problem: Problem, addressing: &Addressing) -> Option<Self> {
        let width = addressing.width();
        if addressing.spots() > Spots::BITS as usize || 2 * width >= Spots::BITS {
            return None;
        }
        let those = |is_wanted: &dyn Fn(Square) -> bool| {
            let squares = problem.board.squares().filter(|&square| is_wanted(square));
            squares.fold(0, |spots, square| spots | bit(addressing.spot(square)))
        };
        let is_a_way_back = |square: Square| square.jump_to(problem.start).is_some();
        let may_be_last =
            |square| problem.has_the_last_colour(square) && problem.may_end_on(square);
        Some(Self {
            width,
            free: those(&|_| true),
            may_be_last: those(&may_be_last),
            ways_back: problem.closed.then(|| those(&is_a_way_back)),
        })
    }

    /// Those of the `landings` that leave a tour possible, where the squares `ahead` are still to visit.
    #[inline(always)]
    fn sound_landings(&self, mut landings: Spots, ahead: Spots) -> Spots {
        // A square with one neighbour ahead has to be next or last.
        let ends = ahead & !self.attacked_twice(ahead);
        let must_be_next = ends & !self.may_be_last;
        if is_several(must_be_next) || is_several(without_first(ends)) {
            return 0;
        }
        if must_be_next != 0 {
            landings &= must_be_next;
        } else if is_several(ends) {
            landings &= ends;
        }
        if let Some(ways_back) = self.ways_back.filter(|_| is_several(ahead)) {
            match ways_back & ahead {
                0 => return 0,
                left if !is_several(left) => landings &= !left,
                _ => {}
            }
        }
        if landings != 0 && self.is_in_one_piece(ahead) { landings } else { 0 }
    }

    #[inline(always)]
    fn is_in_one_piece(&self, squares: Spots) -> bool {
        let mut reached = squares ^ without_first(squares);
        loop {
            let further = reached | self.attacked(reached) & squares;
            if further == squares || further == reached {
                return further == squares;
            }
            reached = further;
        }
    }

    #[inline(always)]
    fn attacked(&self, knights: Spots) -> Spots {
        let one_across = knights << 1 | knights >> 1;
        let two_across = knights << 2 | knights >> 2;
        let two_rows = 2 * self.width;
        (one_across << two_rows | one_across >> two_rows)
            | (two_across << self.width | two_across >> self.width)
    }

    #[inline(always)]
    fn attacked_twice(&self, knights: Spots) -> Spots {
        let mut once = 0;
        let mut twice = 0;
        for (across, along) in [(1, 2 * self.width), (2, self.width)] {
            let (left, right) = (knights >> across, knights << across);
            let (either, both) = (left | right, left & right);
            for (either, both) in
                [(either << along, both << along), (either >> along, both >> along)]
            {
                twice |= both | once & either;
                once |= either;
            }
        }
        twice
    }
}

impl Lookahead for BitPruner {
    #[inline(always)]
    fn worth_trying(&self, free: &FreeSquares, from: Spot) -> Turns {
        let ahead = self.free & !bit(from);
        match self.sound_landings(self.attacked(bit(from)) & ahead, ahead) {
            0 => Turns::default(),
            sound => free
                .free_jumps(from)
                .only(|turn| sound & bit(free.addressing.landing(from, turn)) != 0),
        }
    }

    #[inline(always)]
    fn enter(&mut self, spot: Spot) {
        self.free &= !bit(spot);
    }

    #[inline(always)]
    fn leave(&mut self, spot: Spot) {
        self.free |= bit(spot);
    }
}

#[inline(always)]
fn bit(spot: Spot) -> Spots {
    1 << spot
}

#[inline(always)]
fn without_first(spots: Spots) -> Spots {
    spots & spots.wrapping_sub(1)
}

#[inline(always)]
fn is_several(spots: Spots) -> bool {
    without_first(spots) != 0
}
