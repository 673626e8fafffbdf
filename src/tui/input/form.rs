//! A few fields to fill in: a set-up form, or the question of which step to go to.

use super::{Action, Direction};
use crate::setup::NotationError;

/// Enough for a position of 64 discs, with room to see that one is too long.
const LONGEST_TEXT: usize = 70;

/// A field's place in its form, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldIndex(pub usize);

/// One of the values that a field offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormOption {
    pub name: String,
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A text field. Until `is_edited` is set, the first key typed replaces the whole text.
    Text {
        text: String,
        is_edited: bool,
        explanation: String,
    },
    Choice {
        chosen: usize,
        options: Vec<FormOption>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: String,
    pub value: Value,
}

impl Field {
    pub fn text(label: String, text: impl ToString, explanation: String) -> Self {
        Self { label, value: Value::Text { text: text.to_string(), is_edited: false, explanation } }
    }

    pub fn choice(label: String, chosen: usize, options: Vec<FormOption>) -> Self {
        Self { label, value: Value::Choice { chosen, options } }
    }

    pub fn explanation(&self) -> &str {
        match &self.value {
            Value::Text { explanation, .. } => explanation,
            Value::Choice { chosen, options } => &options[*chosen].explanation,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// Never empty.
    pub fields: Vec<Field>,
    pub focus: FieldIndex,
    /// Why it was last turned down.
    pub error: Option<NotationError>,
}

impl Form {
    pub fn new(fields: Vec<Field>) -> Self {
        Self { fields, focus: FieldIndex(0), error: None }
    }

    pub fn focused(&self) -> &Field {
        &self.fields[self.focus.0]
    }

    pub fn text(&self, field: FieldIndex) -> &str {
        if let Value::Text { text, .. } = &self.fields[field.0].value { text } else { "" }
    }

    pub fn is_edited(&self, field: FieldIndex) -> bool {
        matches!(self.fields[field.0].value, Value::Text { is_edited: true, .. })
    }

    pub fn choice(&self, field: FieldIndex) -> usize {
        if let Value::Choice { chosen, .. } = self.fields[field.0].value { chosen } else { 0 }
    }

    /// Fills in a field, as if it had opened with that text, and moves to it.
    pub fn fill(&mut self, field: FieldIndex, filling: impl ToString) {
        if let Value::Text { text, is_edited, .. } = &mut self.fields[field.0].value {
            *text = filling.to_string();
            *is_edited = false;
        }
        self.focus = field;
        self.error = None;
    }

    /// Types text into the field that has the focus, if that takes text.
    pub fn paste(&mut self, text: &str) {
        if matches!(self.focused().value, Value::Text { .. }) {
            // A line break must not join two numbers into one.
            let letters =
                text.trim().chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
            letters.take(LONGEST_TEXT).for_each(|letter| self.edit(Action::Type(letter)));
        }
    }

    pub fn edit(&mut self, action: Action) {
        let count = self.fields.len();
        let focus = self.focus.0;
        self.error = None;
        match action {
            Action::NextField | Action::Point(Direction::Down) => {
                self.focus.0 = (focus + 1) % count
            }
            Action::PreviousField | Action::Point(Direction::Up) => {
                self.focus.0 = (focus + count - 1) % count;
            }
            Action::Field(field) if field != self.focus => self.focus.0 = field.0.min(count - 1),
            _ => self.fields[focus].value.edit(action),
        }
    }
}

impl Value {
    fn edit(&mut self, action: Action) {
        match (self, action) {
            (Self::Choice { chosen, options }, Action::Point(Direction::Left)) => {
                *chosen = (*chosen + options.len() - 1) % options.len();
            }
            (
                Self::Choice { chosen, options },
                Action::Point(_) | Action::Type(' ') | Action::Field(_),
            ) => {
                *chosen = (*chosen + 1) % options.len();
            }
            (Self::Text { text, is_edited, .. }, Action::Type(letter)) => {
                if !*is_edited {
                    text.clear();
                }
                *is_edited = true;
                if text.chars().count() < LONGEST_TEXT && !letter.is_control() {
                    text.push(letter);
                }
            }
            (Self::Text { text, is_edited, .. }, Action::Erase) => {
                text.pop();
                *is_edited = true;
            }
            _ => {}
        }
    }
}
