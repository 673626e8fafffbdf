//! A program's output that is handed to the running app.

use super::Subject;
use crate::movelist::{Grade, Unreadable};
use crate::text::{Lang, Message, Report};

#[derive(Clone, Copy)]
pub struct Submission<'a> {
    /// Fit to be shown.
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// Whether it has to solve the size that is set up. If not, it sets the size itself.
    pub is_size_given: bool,
}

/// What one puzzle makes of a submission.
pub struct Checked {
    pub grade: Grade,
    /// As `check` words it, and with what it was checked as.
    pub report: Box<dyn Fn(Lang) -> Report>,
    pub legal_steps: usize,
    /// `None` if there is nothing to play.
    pub replay: Option<Subject>,
}

impl Checked {
    /// `example` shows a form that is read.
    pub fn unreadable(why: Unreadable, example: Message) -> Self {
        Self {
            grade: Grade::Unreadable,
            report: Box::new(move |lang| lang.unreadable_report(&why, &example(lang))),
            legal_steps: 0,
            replay: None,
        }
    }
}

/// A verdict, to be shown over the stage.
pub struct VerdictNotice {
    /// The name of its file, fit to be shown.
    pub name: String,
    pub grade: Grade,
    pub report: Box<dyn Fn(Lang) -> Report>,
}
