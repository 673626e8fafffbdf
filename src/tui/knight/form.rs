//! The knight's set-up form.

use crate::puzzle::knight::{Board, JumpOrder, Method, Problem, Square};
use crate::setup::{KnightSetup, NotationError, notation};
use crate::text::Lang;
use crate::tui::input::{Action, Field, FieldIndex, Form, FormOption};

const SIZE: FieldIndex = FieldIndex(0);
const START: FieldIndex = FieldIndex(1);
const TOUR: FieldIndex = FieldIndex(2);
const SOLVER: FieldIndex = FieldIndex(3);
const FIND: FieldIndex = FieldIndex(4);
const JUMPS: FieldIndex = FieldIndex(5);

pub(super) fn of(setup: KnightSetup, lang: Lang) -> Form {
    let tour = |name| FormOption { name, explanation: lang.explain_closed() };
    let tours = vec![tour(lang.value_open()), tour(lang.value_closed())];
    let solver = |&method: &Method| FormOption {
        name: method.name().into(),
        explanation: lang.about_method(method),
    };
    let solvers = Method::ALL.iter().map(solver).collect();
    let amount = |name| FormOption { name, explanation: lang.explain_find() };
    let amounts = vec![amount(lang.value_one()), amount(lang.value_all())];
    Form::new(vec![
        Field::text(lang.field_size(), setup.problem.board.brief(), lang.explain_size()),
        Field::text(
            lang.field_start(),
            setup.names().of(setup.problem.start),
            lang.explain_start(),
        ),
        Field::choice(lang.field_tour(), setup.problem.closed.into(), tours),
        Field::choice(lang.field_solver(), setup.method as usize, solvers),
        Field::choice(lang.field_find(), setup.options.finds_all.into(), amounts),
        Field::text(lang.field_jumps(), setup.options.order, lang.explain_jumps()),
    ])
}

/// What the form describes. A start that was not typed moves onto a smaller board.
pub(super) fn draft(form: &Form) -> Result<KnightSetup, NotationError> {
    let board = board(form)?;
    let text = form.text(START);
    let is_in_chess = notation::is_chess(text);
    let start = if form.is_edited(START) {
        notation::square(text, board)?
    } else {
        // Ranks count from the bottom, so one that the board has lost is above its top row.
        let any = Board::new(if is_in_chess { board.rows } else { u32::MAX }, u32::MAX);
        board.clamp(notation::square(text, any).unwrap_or(Square::CORNER))
    };
    let problem = Problem { board, start, closed: is_closed(form) };
    let method = Method::ALL[form.choice(SOLVER)];
    let order = notation::jump_order(form.text(JUMPS))?;
    let given_order = Some(order).filter(|&order| order != JumpOrder::CLASSIC);
    KnightSetup { problem, method, is_in_chess, ..KnightSetup::DEFAULT }
        .searching(form.choice(FIND) == 1, given_order)
}

/// What to show while the form is open: as much of the form as makes sense so far.
pub(super) fn preview(form: &Form, present: KnightSetup) -> KnightSetup {
    draft(form).unwrap_or_else(|_| {
        let board = board(form).unwrap_or(present.problem.board);
        let problem =
            Problem { board, start: board.clamp(present.problem.start), closed: is_closed(form) };
        KnightSetup { problem, ..present }
    })
}

/// On the start field the arrows walk the board, and a click on it picks a start at any time.
pub(super) fn edit(form: &mut Form, action: Action, present: KnightSetup) {
    let shown = preview(form, present);
    let Problem { board, start, .. } = shown.problem;
    match action {
        Action::Pick(place) | Action::Drag { over: place, .. } => {
            form.fill(START, shown.names().of(Square::new(place.row, place.col)))
        }
        Action::Point(direction) if form.focus == START => {
            let (rows, cols) = direction.offset();
            form.fill(START, shown.names().of(board.shifted(start, rows, cols).unwrap_or(start)));
        }
        _ => form.edit(action),
    }
}

fn board(form: &Form) -> Result<Board, NotationError> {
    notation::drawable(notation::board(form.text(SIZE))?)
}

fn is_closed(form: &Form) -> bool {
    form.choice(TOUR) == 1
}
