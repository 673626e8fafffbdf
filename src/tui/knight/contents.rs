//! What the board shows of a run, at the step on screen.

use crate::picture::board::{BoardContents, Leap};
use crate::picture::eased;
use crate::playback::{Motion, Player};
use crate::puzzle::Step;
use crate::puzzle::knight::{Event, SquareNames, Tour};

/// For how many steps a square that was taken back still shows.
const FADE_STEPS: Step = 3;

/// A search for every tour ends with the knight back at the start, so there its last tour is shown.
fn final_tour(player: &Player<Tour>) -> Option<&Tour> {
    player.position().latest_tour().filter(|_| player.is_at_end())
}

pub(super) fn shown_tour(player: &Player<Tour>) -> &Tour {
    final_tour(player).unwrap_or(player.position())
}

pub(super) fn of(player: &Player<Tour>, names: SquareNames) -> BoardContents<'_> {
    if let Some(tour) = final_tour(player).filter(|_| !player.position().is_solved()) {
        return BoardContents::still(tour, names);
    }
    let tour = player.position();
    let ghost = |age: Step| {
        let event = player.event_into(player.step().checked_sub(age)?)?;
        let is_free = !event.enters && tour.number(event.square).is_none();
        is_free.then(|| (event.square, age as f32 / FADE_STEPS as f32))
    };
    let fading = (0..FADE_STEPS).filter_map(ghost).collect();
    BoardContents { leap: player.motion().map(leap), fading, ..BoardContents::still(tour, names) }
}

fn leap(motion: Motion<Event>) -> Leap {
    let Event { square, enters, .. } = motion.event;
    let out = if enters { motion.phase() } else { 1.0 - motion.phase() };
    Leap { far_end: square, out: eased(out), is_retreat: !enters }
}
