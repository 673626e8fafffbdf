//! Hanoi's set-up form.

use crate::setup::{HanoiSetup, NotationError, notation};
use crate::text::Lang;
use crate::tui::input::{Field, FieldIndex, Form};

const DISCS: FieldIndex = FieldIndex(0);
const START: FieldIndex = FieldIndex(1);
const GOAL: FieldIndex = FieldIndex(2);

pub(super) fn of(setup: HanoiSetup, lang: Lang) -> Form {
    Form::new(vec![
        Field::text(lang.field_discs(), setup.start.discs(), lang.explain_discs()),
        Field::text(lang.field_start(), setup.start.brief(), lang.explain_position()),
        Field::text(lang.field_goal(), setup.goal.brief(), lang.explain_position()),
    ])
}

/// What the form describes. A position of several letters sets the discs unless those were typed.
pub(super) fn draft(form: &Form) -> Result<HanoiSetup, NotationError> {
    let start = notation::letters(form.text(START))?;
    let goal = notation::letters(form.text(GOAL))?;
    let discs = match notation::discs_in(&start).or(notation::discs_in(&goal)) {
        Some(implied) if !form.is_edited(DISCS) => implied,
        _ => notation::discs(form.text(DISCS))?,
    };
    Ok(HanoiSetup::between(notation::position(&start, discs)?, notation::position(&goal, discs)?))
}
