//! Each puzzle's own arguments, and its limits.

use std::path::PathBuf;

use super::{Arguments, Request, Session};
use crate::app::{Listing, Subject};
use crate::check::{Check, Homework, STANDARD_INPUT};
use crate::movelist::knight::Assignment;
use crate::movelist::{self, MOST_MOVES};
use crate::notation;
use crate::output::Format;
use crate::puzzle::hanoi::{Peg, Pegs};
use crate::puzzle::knight::{Board, MAX_SIDE, MAX_SQUARES, Method, Problem, Square};
use crate::setup::{HanoiSetup, KnightSetup, Setup};
use crate::text::Complaint;

pub(super) fn hanoi(session: Session) -> Result<Request, Complaint> {
    let (asked, is_sized) = hanoi_setup(session.arguments)?;
    let replayed = session.replayed(session.arguments.lang().hanoi_example(), |bytes| {
        let setup = match asked.start.tower_peg().zip(asked.goal.tower_peg()).filter(|_| !is_sized)
        {
            Some((from, to)) => {
                let discs = movelist::hanoi::discs_meant(bytes, from)?;
                HanoiSetup::between(Pegs::tower(discs, from), Pegs::tower(discs, to))
            }
            None => asked,
        };
        Ok((setup, movelist::hanoi::replay(bytes, setup)?))
    })?;
    if let Some((name, (setup, replay))) = replayed {
        let listing = Listing::new(name, replay);
        let at = session.step(|| listing.run.total())?;
        return Ok(session.watch(Subject::Hanoi(setup, Some(listing)), at, true));
    }
    let at = session.step(|| Some(asked.plan().moves()))?;
    Ok(if session.prints {
        session.print(Setup::Hanoi(asked), Format::Moves, at)
    } else {
        session.watch(Subject::Hanoi(asked, None), at, true)
    })
}

pub(super) fn check_hanoi(arguments: Arguments) -> Result<Request, Complaint> {
    let setup = hanoi_setup(arguments)?.0;
    let must_be_optimal = arguments.flag("optimal");
    Ok(check(arguments, Homework::Hanoi { setup, must_be_optimal }))
}

/// The set-up, and whether the arguments themselves say how many discs it has.
fn hanoi_setup(arguments: Arguments) -> Result<(HanoiSetup, bool), Complaint> {
    let start = arguments.read("start", notation::letters)?.unwrap_or(vec![Peg::A]);
    let goal = arguments.read("goal", notation::letters)?.unwrap_or(vec![Peg::C]);
    let given = arguments.read("discs", notation::discs)?;
    let given = given.or(notation::discs_in(&start)).or(notation::discs_in(&goal));
    let discs = given.unwrap_or(HanoiSetup::DEFAULT_DISCS);
    let position = |letters: &[Peg]| notation::position(letters, discs, arguments.lang());
    Ok((HanoiSetup::between(position(&start)?, position(&goal)?), given.is_some()))
}

pub(super) fn knight(session: Session) -> Result<Request, Complaint> {
    let arguments = session.arguments;
    let lang = session.arguments.lang();
    let size = arguments.read("size", notation::board)?;
    let closed = arguments.flag("closed");
    if let (Some(size), Some(_)) = (size, session.replay) {
        notation::drawable(size, lang)?;
    }
    let replayed = session
        .replayed(lang.knight_example(), |bytes| movelist::knight::replay(bytes, size, closed))?;
    if let Some((name, replay)) = replayed {
        let problem = replay.opening.problem();
        notation::drawable(problem.board, lang)?;
        if size.is_some_and(|size| size != problem.board)
            || start(arguments, problem.board)?.is_some_and(|start| start != problem.start)
        {
            return Err(lang.replay_differs(name, problem.board, problem.start));
        }
        let setup = KnightSetup { problem, method: Method::Auto, search_anyway: true };
        let listing = Listing::new(name, replay);
        let at = session.step(|| listing.run.total())?;
        return Ok(session.watch(Subject::Knight(setup, Some(listing)), at, true));
    }

    let board = size.unwrap_or(KnightSetup::DEFAULT.problem.board);
    let problem =
        Problem { board, start: start(arguments, board)?.unwrap_or(Square::CORNER), closed };
    let named =
        Method::ALL.iter().copied().find(|method| Some(method.name()) == arguments.text("solver"));
    let method =
        named.unwrap_or(if size.is_some() { Method::Auto } else { KnightSetup::DEFAULT.method });
    let setup = KnightSetup { problem, method, search_anyway: arguments.flag("search-anyway") };
    within_limits(setup, &session)?;
    let no_run = (setup.is_ruled_out() && method.strategy().is_none()).then_some(0);
    let at = session.step(|| no_run.or_else(|| method.known_steps(problem)))?;
    Ok(if session.prints {
        session.print(Setup::Knight(setup), Format::Board, at)
    } else {
        session.watch(Subject::Knight(setup, None), at, !setup.is_ruled_out())
    })
}

fn within_limits(setup: KnightSetup, session: &Session) -> Result<(), Complaint> {
    let lang = session.arguments.lang();
    let board = setup.problem.board;
    if setup.search_anyway && setup.method.builds() {
        return Err(lang.tiles_does_not_search());
    }
    if !session.prints || session.format == Some(Format::Svg) {
        notation::drawable(board, lang)?;
    }
    let is_doomed_search = setup.search_anyway && setup.problem.obstacle().is_some();
    if (setup.method.strategy().is_some() || is_doomed_search) && board.longer_side() > MAX_SIDE {
        return Err(lang.too_large_to_search(MAX_SIDE));
    }
    if u64::from(board.rows) * u64::from(board.cols) > MAX_SQUARES {
        Err(lang.too_many_squares(lang.number(MAX_SQUARES)))
    } else {
        Ok(())
    }
}

pub(super) fn check_knight(arguments: Arguments) -> Result<Request, Complaint> {
    let lang = arguments.lang();
    let board = notation::board(arguments.text("size").unwrap_or_default(), lang)?;
    if u64::from(board.rows) * u64::from(board.cols) > MOST_MOVES as u64 + 1 {
        return Err(lang.too_large_to_check(lang.number(MOST_MOVES as u64)));
    }
    let assignment =
        Assignment { board, start: start(arguments, board)?, closed: arguments.flag("closed") };
    Ok(check(arguments, Homework::Knight(assignment)))
}

fn start(arguments: Arguments, board: Board) -> Result<Option<Square>, Complaint> {
    arguments.read("start", |text, lang| notation::square(text, board, lang))
}

fn check(arguments: Arguments, homework: Homework) -> Request {
    let named = arguments.matches.get_many::<PathBuf>("files");
    let files = named.map_or_else(|| vec![STANDARD_INPUT.into()], |files| files.cloned().collect());
    Request::Check(Check { homework, files, as_json: arguments.text("format") == Some("json") })
}
