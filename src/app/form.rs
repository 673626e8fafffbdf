//! A few fields to fill in: the set-up form, and the question of which step to go to.

use super::{Action, Direction};
use crate::text::Complaint;

/// Enough for a position of 64 discs, with room to see that one is too long.
const LONGEST_TEXT: usize = 70;

/// What a field asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Step,
    Discs,
    From,
    Goal,
    Size,
    Start,
    Closed,
    Solver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Until it `is_edited`, the first key typed replaces the whole text.
    Text {
        text: String,
        is_edited: bool,
    },
    Choice {
        chosen: usize,
        options: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub topic: Topic,
    pub value: Value,
}

impl Field {
    pub fn text(topic: Topic, text: impl ToString) -> Self {
        Self { topic, value: Value::Text { text: text.to_string(), is_edited: false } }
    }

    pub fn choice(topic: Topic, chosen: usize, options: usize) -> Self {
        Self { topic, value: Value::Choice { chosen, options } }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// Never empty.
    pub fields: Vec<Field>,
    pub focus: usize,
    /// Why it was last turned down.
    pub complaint: Option<Complaint>,
}

impl Form {
    pub fn new(fields: Vec<Field>) -> Self {
        Self { fields, focus: 0, complaint: None }
    }

    pub fn focused(&self) -> Topic {
        self.fields[self.focus].topic
    }

    pub fn text(&self, topic: Topic) -> &str {
        if let Some(Value::Text { text, .. }) = self.value(topic) { text } else { "" }
    }

    pub fn is_edited(&self, topic: Topic) -> bool {
        matches!(self.value(topic), Some(Value::Text { is_edited: true, .. }))
    }

    pub fn choice(&self, topic: Topic) -> usize {
        if let Some(Value::Choice { chosen, .. }) = self.value(topic) { *chosen } else { 0 }
    }

    /// Fills in a field and moves to it.
    pub fn fill(&mut self, field: Field) {
        if let Some(index) = self.fields.iter().position(|old| old.topic == field.topic) {
            self.fields[index] = field;
            self.focus = index;
            self.complaint = None;
        }
    }

    pub fn edit(&mut self, action: Action) {
        let count = self.fields.len();
        let focus = self.focus;
        self.complaint = None;
        match (action, &mut self.fields[focus].value) {
            (Action::NextField | Action::Point(Direction::Down), _) => {
                self.focus = (focus + 1) % count
            }
            (Action::PreviousField | Action::Point(Direction::Up), _) => {
                self.focus = (focus + count - 1) % count;
            }
            (Action::Field(index), _) if index != focus => self.focus = index.min(count - 1),
            (Action::Point(Direction::Left), Value::Choice { chosen, options }) => {
                *chosen = (*chosen + *options - 1) % *options;
            }
            (
                Action::Point(_) | Action::Type(' ') | Action::Field(_),
                Value::Choice { chosen, options },
            ) => *chosen = (*chosen + 1) % *options,
            (Action::Type(letter), Value::Text { text, is_edited }) => {
                if !std::mem::replace(is_edited, true) {
                    text.clear();
                }
                if text.chars().count() < LONGEST_TEXT && !letter.is_control() {
                    text.push(letter);
                }
            }
            (Action::Erase, Value::Text { text, is_edited }) => {
                text.pop();
                *is_edited = true;
            }
            _ => {}
        }
    }

    fn value(&self, topic: Topic) -> Option<&Value> {
        self.fields.iter().find(|field| field.topic == topic).map(|field| &field.value)
    }
}
