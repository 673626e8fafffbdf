//! The plain recursion as a program.

use super::{CodeLanguage, Program};
use crate::puzzle::hanoi::Tower;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Moment {
    Header,
    Base,
    First,
    Move,
    Second,
}

/// `None` for pseudocode.
pub fn program(tower: Tower, language: CodeLanguage) -> Option<Program<Moment>> {
    let template = language.pick(
        include_str!("../../assets/programs/hanoi.py.txt"),
        include_str!("../../assets/programs/hanoi.java.txt"),
        include_str!("../../assets/programs/hanoi.c.txt"),
    )?;
    let values = [
        ("discs", tower.discs.to_string()),
        ("from", tower.from.to_string()),
        ("to", tower.to.to_string()),
        ("spare", tower.spare().to_string()),
    ];
    Some(Program::from_template(template, &[], &values))
}

/// The variables of a call, as the program names them. Python keeps the word `from` for itself.
pub fn variables(call: Tower, language: CodeLanguage) -> String {
    let [from, to] =
        if language == CodeLanguage::Python { ["source", "target"] } else { ["from", "to"] };
    format!("n={} {from}={} {to}={} spare={}", call.discs, call.from, call.to, call.spare())
}
