//! The knight's set-up form.

use crate::app::{Action, Field, Form, Topic};
use crate::notation;
use crate::puzzle::knight::{Board, Method, Problem, Square};
use crate::setup::KnightSetup;
use crate::text::{Complaint, Lang};

pub(super) fn of(setup: KnightSetup) -> Form {
    Form::new(vec![
        Field::text(Topic::Size, setup.problem.board.brief()),
        Field::text(Topic::Start, setup.problem.start),
        Field::choice(Topic::Closed, setup.problem.closed.into(), 2),
        Field::choice(Topic::Solver, setup.method as usize, Method::ALL.len()),
    ])
}

/// What the form describes. A start that was not typed moves onto a smaller board.
pub(super) fn draft(form: &Form, lang: Lang) -> Result<KnightSetup, Complaint> {
    let board = board(form, lang)?;
    let start = if form.is_edited(Topic::Start) {
        notation::square(form.text(Topic::Start), board, lang)?
    } else {
        let any = Board::new(u32::MAX, u32::MAX);
        board.clamp(notation::square(form.text(Topic::Start), any, lang)?)
    };
    let problem = Problem { board, start, closed: form.choice(Topic::Closed) == 1 };
    Ok(KnightSetup {
        problem,
        method: Method::ALL[form.choice(Topic::Solver)],
        search_anyway: false,
    })
}

/// The problem to show while the form is open: as much of the form as makes sense so far.
pub(super) fn preview(form: &Form, present: Problem) -> Problem {
    draft(form, Lang::English).map(|setup| setup.problem).unwrap_or_else(|_| {
        let board = board(form, Lang::English).unwrap_or(present.board);
        Problem {
            board,
            start: board.clamp(present.start),
            closed: form.choice(Topic::Closed) == 1,
        }
    })
}

/// On the start field the arrows walk the board, and a click on it picks a start at any time.
pub(super) fn edit(form: &mut Form, action: Action, present: Problem) {
    let Problem { board, start, .. } = preview(form, present);
    let picked: Option<Square> = match action {
        Action::Square(square) => Some(square),
        Action::Point(direction) if form.focused() == Topic::Start => {
            let (rows, cols) = direction.offset();
            board.shifted(start, rows, cols).or(Some(start))
        }
        _ => None,
    };
    match picked {
        Some(square) => form.fill(Field::text(Topic::Start, square)),
        None => form.edit(action),
    }
}

fn board(form: &Form, lang: Lang) -> Result<Board, Complaint> {
    notation::drawable(notation::board(form.text(Topic::Size), lang)?, lang)
}
