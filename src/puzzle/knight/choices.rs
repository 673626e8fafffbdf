//! The eight jumps from the knight's square as a search sees them, derived from the position.

use super::{Doom, Event, Jump, Search, Square, Strategy, Tour};

/// What becomes of a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    OffBoard,
    /// It lands on the square with this number.
    Visited(u32),
    /// It was taken, led to no tour, and was taken back.
    Failed,
    /// Pruning skips it.
    Skipped(Doom),
    /// The one that the search takes now.
    Next,
    /// Free, and waiting its turn.
    Free,
}

/// One jump and its fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub jump: Jump,
    pub landing: Option<Square>,
    pub fate: Fate,
    /// The free squares that the knight would attack from there, if it can land there.
    pub onward: Option<u8>,
}

/// All eight, in the order in which they are taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub list: Vec<Choice>,
    /// The jumps examined, in turn, before the next step begins: one a fine step.
    pub examined: Vec<Jump>,
}

impl Choices {
    /// The jumps as the rules alone see them, in the classic order.
    pub fn open_to(tour: &Tour) -> Self {
        let choice = |jump| {
            let landing = tour.board().landing(tour.knight(), jump);
            let fate = match landing.map(|square| tour.number(square)) {
                None => Fate::OffBoard,
                Some(Some(number)) => Fate::Visited(number),
                Some(None) => Fate::Free,
            };
            let free = if fate == Fate::Free { landing } else { None };
            let onward = free.map(|square| tour.free_jumps(square).count() as u8);
            Choice { jump, landing, fate, onward }
        };
        Self { list: Jump::all().map(choice).collect(), examined: Vec::new() }
    }

    /// The jumps as a search sees them after its step `last`. It took over the path `given`, whose
    /// jumps count as tried before any other.
    pub fn of_search(
        tour: &Tour,
        strategy: Strategy,
        last: Option<Event>,
        given: &[Square],
    ) -> Self {
        let mut list = Self::open_to(tour).list;
        let jump_to = |square: &Square| tour.knight().jump_to(*square);
        let given = given.strip_prefix(tour.path()).and_then(<[_]>::first).and_then(jump_to);
        let failed = last.filter(|event| !event.enters).and_then(|event| jump_to(&event.square));

        let mut search = Search::new(tour, strategy);
        // One test of the whole position spares a test of the whole board for each jump. A cut is
        // then looked at again in full, to name the first of the squares that it strands.
        let mut thorough = search.clone();
        search.present_doom();
        let mut doom_of = |search: &mut Search, jump| match search.doom_of(jump)? {
            Doom::CutOff(_) => thorough.doom_of(jump),
            doom => Some(doom),
        };
        let mut order = search.order();
        order.sort_by_key(|&jump| Some(jump) != given);
        let behind = order.iter().position(|&jump| Some(jump) == failed).map_or(0, |at| at + 1);
        let mut next = None;
        for (place, &jump) in order.iter().enumerate() {
            list[jump.index()].fate = match doom_of(&mut search, jump) {
                Some(doom) if Some(jump) != given => Fate::Skipped(doom),
                _ if place < behind => Fate::Failed,
                _ if next.is_some() => Fate::Free,
                _ => {
                    next = Some(jump);
                    Fate::Next
                }
            };
        }

        let examined = if strategy.fewest_first {
            list.sort_by_key(|choice| order.iter().position(|&j| j == choice.jump).unwrap_or(8));
            let is_first_look = failed.is_none() || failed == given;
            if is_first_look { Jump::all().collect() } else { Vec::new() }
        } else {
            Jump::all().filter(|&j| Some(j) > failed).take_while(|&j| Some(j) != next).collect()
        };
        Self { list, examined }
    }

    /// The jump that is taken now; none at a dead end.
    pub fn next(&self) -> Option<&Choice> {
        self.list.iter().find(|choice| choice.fate == Fate::Next)
    }
}
