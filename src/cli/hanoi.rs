//! Hanoi's own arguments.

use super::{Arguments, Request, RunOptions};
use crate::movelist::{self, Replay, Unreadable};
use crate::print::check::Homework;
use crate::print::{self, Format};
use crate::puzzle::hanoi::{Peg, Pegs};
use crate::setup::{HanoiSetup, NotationError, notation};
use crate::text::{Complaint, Lang};
use crate::tui::{self, Listing};

/// A set-up, as the arguments give it.
#[derive(Clone, Copy)]
struct Asked {
    setup: HanoiSetup,
    /// Whether they say how many discs it has.
    is_sized: bool,
}

pub(super) fn run(options: RunOptions) -> Result<Request, Complaint> {
    let asked = asked(options.arguments)?;
    if let Some(file) = options.replayed(Lang::hanoi_example, |bytes| replay(bytes, asked))? {
        let (setup, replay) = file.contents;
        let listing = Listing::new(file.name, replay);
        let steps = options.steps(|| listing.run.total())?;
        return Ok(Request::Watch(
            options.launch(tui::hanoi::subject(setup, Some(listing)), steps),
        ));
    }
    let setup = asked.setup;
    let steps = options.steps(|| Some(setup.plan().moves()))?;
    if options.prints {
        let printing = options.printing(Format::Moves, steps);
        return Ok(Request::Print(Box::new(move || print::hanoi::print(setup, printing))));
    }
    Ok(Request::Watch(options.launch(tui::hanoi::subject(setup, None), steps)))
}

pub(super) fn check(arguments: Arguments) -> Result<Request, Complaint> {
    let setup = asked(arguments)?.setup;
    let must_be_optimal = arguments.flag("optimal");
    Ok(arguments.check(Homework::Hanoi { setup, must_be_optimal }))
}

fn asked(arguments: Arguments) -> Result<Asked, NotationError> {
    let start = arguments.read("start", notation::letters)?.unwrap_or(vec![Peg::A]);
    let goal = arguments.read("goal", notation::letters)?.unwrap_or(vec![Peg::C]);
    let given = arguments.read("discs", notation::discs)?;
    let given = given.or(notation::discs_in(&start)).or(notation::discs_in(&goal));
    let discs = given.unwrap_or(HanoiSetup::DEFAULT_DISCS);
    let start = notation::position(&start, discs)?;
    let goal = notation::position(&goal, discs)?;
    Ok(Asked { setup: HanoiSetup::between(start, goal), is_sized: given.is_some() })
}

/// Where the arguments do not say how many discs there are, the file does.
fn replay(bytes: &[u8], asked: Asked) -> Result<(HanoiSetup, Replay<Pegs>), Unreadable> {
    let setup = match (asked.setup.start.tower_peg(), asked.setup.goal.tower_peg()) {
        (Some(from), Some(to)) if !asked.is_sized => {
            let discs = movelist::hanoi::discs_meant(bytes, from)?;
            HanoiSetup::between(Pegs::tower(discs, from), Pegs::tower(discs, to))
        }
        _ => asked.setup,
    };
    Ok((setup, movelist::hanoi::replay(bytes, setup)?))
}
