//! Checking a list of moves that is handed to the running app.

use super::subject;
use crate::checker::hanoi::{self, Size};
use crate::movelist::Unreadable;
use crate::setup::HanoiSetup;
use crate::tui::tab::{Checked, Listing, Submission, VerdictNotice};

pub(super) fn check(on_show: HanoiSetup, submission: Submission) -> Result<Checked, Unreadable> {
    // A mixed position is one of so many discs, and of no other number.
    let is_mixed = on_show.start.tower_peg().and(on_show.goal.tower_peg()).is_none();
    let size = if submission.is_size_given || is_mixed { Size::Given } else { Size::FromTheFile };
    let replay = hanoi::replay(submission.bytes, None, on_show, size)?;
    let setup = replay.verdict.setup;
    let verdict = hanoi::check(submission.bytes, None, setup)?;
    Ok(Checked {
        verdict: VerdictNotice {
            name: submission.name.into(),
            grade: verdict.finding.grade(),
            report: Box::new(move |lang| {
                let mut report = lang.hanoi_report(&verdict);
                let size = lang.discs(setup.start.discs());
                report.notes.insert(0, lang.checked_as(lang.title_hanoi(), size));
                report
            }),
        },
        legal_steps: replay.events.len(),
        replay: Some(subject(setup, Some(Listing::new(submission.name.into(), replay)))),
    })
}
