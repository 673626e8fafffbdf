//! The eight jumps from the knight's square as a search sees them, derived from the position.

use super::solvers::PruningTests;
use super::{Event, Jump, PruneReason, Square, Strategy, Tour};

/// The state of one jump from the knight's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpStatus {
    OffBoard,
    /// It lands on the square with this number.
    Visited(u32),
    /// It was taken, and taken back when nothing was left to try after it.
    Failed,
    /// Pruning skips it.
    Skipped(PruneReason),
    /// The one that the search takes now.
    Next,
    /// Free, and waiting its turn.
    Free,
}

/// One jump and its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub jump: Jump,
    pub landing: Option<Square>,
    pub status: JumpStatus,
    /// The free squares that the knight would attack from there, if it can land there.
    pub onward: Option<u8>,
}

/// All eight jumps, in the order in which they are taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub list: Vec<Choice>,
    /// The jumps that are examined before the next step, in order. Each is one fine step.
    pub examined: Vec<Jump>,
}

impl Choices {
    /// The jumps as the rules alone see them, in the classic order.
    pub fn open_to(tour: &Tour) -> Self {
        let choice = |jump| {
            let landing = tour.board().landing(tour.knight(), jump);
            let status = match landing.map(|square| tour.number(square)) {
                None => JumpStatus::OffBoard,
                Some(Some(number)) => JumpStatus::Visited(number),
                Some(None) => JumpStatus::Free,
            };
            let free = if status == JumpStatus::Free { landing } else { None };
            let onward = free.map(|square| tour.free_jumps(square).count() as u8);
            Choice { jump, landing, status, onward }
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
        let jump_to = |square: &Square| tour.knight().jump_to(*square);
        let given = given.strip_prefix(tour.path()).and_then(<[_]>::first).and_then(jump_to);
        let failed = last.filter(|event| !event.enters).and_then(|event| jump_to(&event.square));

        let order = strategy.options.order;
        let mut list = Self::open_to(tour).list;
        list.sort_by_key(|choice| order.place_of(choice.jump));
        if strategy.ranking.compares() {
            let rank = |choice: &Choice| {
                Some(strategy.ranking.rank(tour.board(), choice.landing?, choice.onward?))
            };
            list.sort_by_key(|choice| {
                (choice.status != JumpStatus::Free, Some(choice.jump) != given, rank(choice))
            });
        }

        let mut why_of = strategy.prunes.then(|| prune_reasons(tour));
        let mut free: Vec<&mut Choice> =
            list.iter_mut().filter(|choice| choice.status == JumpStatus::Free).collect();
        free.sort_by_key(|choice| Some(choice.jump) != given);
        let behind =
            free.iter().position(|choice| Some(choice.jump) == failed).map_or(0, |at| at + 1);
        let mut next = None;
        for (place, choice) in free.into_iter().enumerate() {
            let why =
                why_of.as_mut().zip(choice.landing).and_then(|(why_of, square)| why_of(square));
            choice.status = match why {
                Some(why) if Some(choice.jump) != given => JumpStatus::Skipped(why),
                _ if place < behind => JumpStatus::Failed,
                _ if next.is_some() => JumpStatus::Free,
                _ => {
                    next = Some(choice.jump);
                    JumpStatus::Next
                }
            };
        }

        let examined = if strategy.ranking.compares() {
            let is_first_look = failed.is_none() || failed == given;
            if is_first_look { order.jumps().collect() } else { Vec::new() }
        } else {
            let later = order.jumps().skip(failed.map_or(0, |jump| order.place_of(jump) + 1));
            later.take_while(|&jump| Some(jump) != next).collect()
        };
        Self { list, examined }
    }

    /// The jump that is taken now; none at a dead end.
    pub fn next(&self) -> Option<&Choice> {
        self.list.iter().find(|choice| choice.status == JumpStatus::Next)
    }
}

/// Says why a jump to a free square would be skipped.
fn prune_reasons(tour: &Tour) -> impl FnMut(Square) -> Option<PruneReason> {
    // One test of the whole position saves a test of the whole board for each jump. A jump that cuts squares off
    // is then tested again in full, to name the first of those squares.
    let mut thorough = PruningTests::new(tour.problem(), tour.path());
    let mut quick = thorough.clone();
    quick.of_the_position();
    move |square| match quick.of_a_jump_to(square)? {
        PruneReason::CutOff(_) => thorough.of_a_jump_to(square),
        why => Some(why),
    }
}
