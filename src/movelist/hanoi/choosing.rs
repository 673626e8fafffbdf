//! The few ties that a file's templates cannot settle go to the reading that stays legal longest.

use std::cmp::Reverse;

use super::attempt::Purpose;
use super::judge::{Choices, Judge};
use super::names::Ground;
use super::reading::{Certainty, Entry, Gap, Reading};
use super::sample::Sample;
use crate::movelist::Unreadable;
use crate::setup::HanoiSetup;

/// Reading the target first has to be borne out by so many legal moves.
const MOVES_TO_TURN_A_LIST: u64 = 3;

pub(super) struct Chosen {
    pub choices: Choices,
    /// The sample, as they read it.
    pub entries: Vec<Entry>,
}

pub(super) fn choose(
    reading: &mut Reading,
    sample: &Sample,
    setup: HanoiSetup,
) -> Result<Chosen, Unreadable> {
    let mut entries = reading.entries(sample)?;
    let mut judges = ranked(reading, &entries, setup);
    // What is a title depends on which names are the start and the goal, so they are settled first.
    if reading.namings().len() > 1 {
        reading.settle_on(judges[0].choices.naming.clone());
        entries = reading.entries(sample)?;
        judges = ranked(reading, &entries, setup);
    }
    Ok(Chosen { choices: judges.swap_remove(0).choices, entries })
}

/// A judge for each set of choices, having heard the entries. The best is first, and of equals the usual.
fn ranked(reading: &Reading, entries: &[Entry], setup: HanoiSetup) -> Vec<Judge> {
    let mentions = || {
        entries
            .iter()
            .filter_map(|entry| if let Entry::Move(mention) = entry { Some(mention) } else { None })
    };
    let has_doubts = mentions().any(|mention| mention.certainty != Certainty::Sure);
    let has_gaps = has_doubts || mentions().skip(1).any(|mention| mention.gap != Gap::Usual);
    let either = |is_open: bool| [false, true].into_iter().take(1 + usize::from(is_open));
    let mut judges = Vec::new();
    for is_target_first in either(!reading.is_directed) {
        for has_other_sizes in either(has_gaps) {
            for skips_titles in either(has_doubts) {
                for naming in reading.namings().iter().cloned() {
                    let choices =
                        Choices { naming, is_target_first, skips_titles, has_other_sizes };
                    let mut judge = Judge::new(choices, setup, Purpose::Trial);
                    entries.iter().for_each(|entry| judge.hear(entry, &reading.names));
                    if !is_target_first || judge.tally().1 >= MOVES_TO_TURN_A_LIST {
                        judges.push(judge);
                    }
                }
            }
        }
    }
    judges.sort_by_cached_key(|judge| {
        let (heard, playable) = judge.tally();
        let is_any_peg_the_goal = judge.choices.naming.ground == Ground::Nothing;
        (
            heard != playable,
            Reverse(if heard == playable { 0 } else { playable }),
            is_any_peg_the_goal.then(|| judge.moves_left()),
        )
    });
    judges
}
