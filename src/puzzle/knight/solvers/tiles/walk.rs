//! Follows the spliced path square by square, in constant memory.

use super::chain::{Chain, Offset, Splice};
use crate::puzzle::knight::Square;

/// A place in one chain. Chains can be millions of blocks long, so the way back through them is
/// worked out, not stacked; only chains that hang from chains stack, three deep at most.
#[derive(Clone, Copy, Debug)]
struct ChainPosition {
    /// Which branch of the chain below this one is.
    branch: usize,
    /// The shift of the block that the chain hangs from.
    base: Offset,
    block: u32,
    /// The next square of the block's path.
    index: usize,
    forwards: bool,
}

impl ChainPosition {
    /// Goes to the end of a block at which a walk in that direction enters it.
    fn enter(&mut self, chain: &Chain, forwards: bool) {
        self.forwards = forwards;
        self.index = if forwards { 0 } else { chain.paths[0].len() - 1 };
    }

    /// Goes to the square after a detour.
    fn pass(&mut self, splice: Splice) {
        self.index = splice.index + usize::from(self.forwards);
    }

    /// The square before a detour, unless the walk is past it.
    fn approach(&self, splice: Splice) -> Option<usize> {
        if self.forwards {
            Some(splice.index).filter(|&last| last >= self.index)
        } else {
            Some(splice.index + 1).filter(|&last| last <= self.index)
        }
    }
}

/// An endless walk: after the last square comes the first.
#[derive(Clone, Debug)]
pub(super) struct CycleWalk {
    core: Chain,
    places: Vec<ChainPosition>,
    /// The squares up to the next change of block, with the next one last.
    ahead: Vec<Square>,
}

impl CycleWalk {
    pub fn new(core: Chain) -> Self {
        Self { core, places: Vec::new(), ahead: Vec::new() }
    }

    #[inline]
    pub fn advance(&mut self) -> Square {
        loop {
            match self.ahead.pop() {
                Some(square) => return square,
                None => self.look_ahead(),
            }
        }
    }

    /// Walks until `square` is the next.
    pub fn skip_to(&mut self, square: Square) {
        while self.advance() != square {}
        self.ahead.push(square);
    }

    /// Lists the squares up to the next detour or the end of the block, and moves on past them.
    fn look_ahead(&mut self) {
        let chain = self.places.iter().skip(1);
        let chain = chain.fold(&self.core, |chain, place| &chain.branches[place.branch].1);
        let Some(mut place) = self.places.pop() else {
            let base = Offset::default();
            return self.places.push(ChainPosition {
                branch: 0,
                base,
                block: 0,
                index: 0,
                forwards: true,
            });
        };
        let path = &chain.paths[place.block as usize % 2];
        let shift = place.base + chain.stride * place.block as i32;

        let is_last_block = place.block + 1 == chain.blocks;
        let onward = if is_last_block { None } else { chain.onward.map(|splice| (splice, None)) };
        let branches = chain.branches.iter().enumerate().map(|(at, (s, _))| (*s, Some(at)));
        let detour = branches
            .chain(onward)
            .filter_map(|(splice, branch)| Some((place.approach(splice)?, splice, branch)))
            .min_by_key(|(last, ..)| last.abs_diff(place.index));

        let end = if place.forwards { path.len() - 1 } else { 0 };
        let last = detour.map_or(end, |(last, ..)| last);
        let square = |&at: &Offset| Square::new((at + shift).0 as u32, (at + shift).1 as u32);
        if place.forwards {
            self.ahead.extend(path[place.index..=last].iter().rev().map(square))
        } else {
            self.ahead.extend(path[last..=place.index].iter().map(square))
        }

        match (detour, chain.onward) {
            (Some((_, splice, Some(branch))), _) => {
                let mut inner = ChainPosition { branch, base: shift, block: 0, ..place };
                inner.enter(&chain.branches[branch].1, place.forwards == splice.same_way);
                place.pass(splice);
                self.places.extend([place, inner]);
            }
            (Some((_, splice, None)), _) => {
                place.block += 1;
                place.enter(chain, place.forwards == splice.same_way);
                self.places.push(place);
            }
            (None, Some(splice)) if place.block > 0 => {
                place.block -= 1;
                place.forwards = place.forwards == splice.same_way;
                place.pass(splice);
                self.places.push(place);
            }
            (None, _) => {}
        }
    }
}
