//! Hanoi's set-up form.

use crate::puzzle::hanoi::{Peg, Rule, Rules};
use crate::setup::{HanoiSetup, NotationError, notation};
use crate::text::Lang;
use crate::tui::input::{Action, Field, FieldIndex, Form, FormOption};

const DISCS: FieldIndex = FieldIndex(0);
const START: FieldIndex = FieldIndex(1);
const GOAL: FieldIndex = FieldIndex(2);
const PEGS: FieldIndex = FieldIndex(3);
const RULE: FieldIndex = FieldIndex(4);

pub(super) fn of(setup: HanoiSetup, lang: Lang) -> Form {
    let pegs = |count: u8| FormOption { name: count.to_string(), explanation: lang.explain_pegs() };
    let rule = |&rule: &Rule| FormOption {
        name: rule.name().into(),
        explanation: lang.explain_rule(rule),
    };
    let more_pegs = setup.rules.pegs().len() - Rules::CLASSIC.pegs().len();
    Form::new(vec![
        Field::text(lang.field_discs(), setup.start.discs(), lang.explain_discs()),
        Field::text(lang.field_start(), setup.start.brief(), lang.explain_position()),
        Field::text(lang.field_goal(), setup.goal.brief(), lang.explain_position()),
        Field::choice(lang.field_pegs(), more_pegs, Rules::PEGS.map(pegs).collect()),
        Field::choice(
            lang.field_rule(),
            setup.rules.rule() as usize,
            Rule::ALL.iter().map(rule).collect(),
        ),
    ])
}

/// The set-up that the form describes. A position of several letters sets the number of discs, unless that was
/// typed.
pub(super) fn draft(form: &Form) -> Result<HanoiSetup, NotationError> {
    let rules = notation::rules(pegs(form), Rule::ALL[form.choice(RULE)])?;
    let start = notation::letters(form.text(START), rules)?;
    let goal = notation::letters(form.text(GOAL), rules)?;
    let discs = match notation::discs_in(&start).or(notation::discs_in(&goal)) {
        Some(implied) if !form.is_edited(DISCS) => implied,
        _ => notation::discs(form.text(DISCS))?,
    };
    HanoiSetup::new(rules, notation::position(&start, discs)?, notation::position(&goal, discs)?)
}

/// A goal on the last peg stays on the last peg, unless it was typed.
pub(super) fn edit(form: &mut Form, action: Action) {
    let last_peg = |form: &Form| Peg::ALL[usize::from(pegs(form)) - 1].to_string();
    let follows = form.focus == PEGS && !form.is_edited(GOAL) && form.text(GOAL) == last_peg(form);
    form.edit(action);
    if follows && form.focus == PEGS {
        form.fill(GOAL, last_peg(form));
        form.focus = PEGS;
    }
}

fn pegs(form: &Form) -> u8 {
    Rules::PEGS.start() + form.choice(PEGS) as u8
}
