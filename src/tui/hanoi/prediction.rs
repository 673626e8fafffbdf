//! Why the solver does not make the move that a person predicted.

use super::HanoiTab;
use crate::puzzle::Position;
use crate::puzzle::hanoi::{Disc, Move};
use crate::text::{Complaint, Lang};

/// `guess` is legal, and is not the move that is `due`.
pub(super) fn why_not(tab: &HanoiTab, guess: Move, due: Move) -> Complaint {
    let step = tab.playback.player().step();
    let Some(tower) = tab.tower() else {
        let mut after = tab.position();
        after.apply(guess);
        let left = tab.setup.plan_from(after).moves();
        let fewest = tab.way_on().moves() - 1;
        return (move |lang: Lang| {
            if left == fewest {
                lang.guess_is_as_short()
            } else {
                lang.guess_is_longer(lang.moves(left), lang.number(fewest))
            }
        })
        .into();
    };
    // Disc 1 moves at the bottom of the call that begins now; any other is moved by a call that is under way.
    let discs = if due.disc == Disc(1) {
        step.trailing_zeros().min(tower.discs.into()) as u8
    } else {
        due.disc.0
    };
    let call = tower.calls_after(step).find(|call| call.discs == discs.max(1)).unwrap_or(tower);
    (move |lang: Lang| {
        let name = lang.call(call.discs, call.from, call.to, call.spare());
        match due.disc {
            Disc(1) if guess.disc != Disc(1) => lang.guess_skips_a_call(name),
            Disc(1) if call.discs == 1 => lang.guess_misses_the_target(name),
            Disc(1) => lang.guess_misses_the_turns(name),
            _ => lang.guess_comes_too_soon(name),
        }
    })
    .into()
}
