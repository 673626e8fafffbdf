//! The mark on one file: its verdict in fields and in words, whichever the puzzle.

use serde::Serialize;

use crate::checker::{hanoi, knight};
use crate::movelist::{Grade, Unreadable, Whereabouts};
use crate::text::{Lang, Report};

/// As JSON has it.
#[derive(Serialize)]
pub(super) struct Mark {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(rename = "verdict", serialize_with = "name_of")]
    pub grade: Grade,
    pub moves: u64,
    #[serde(flatten)]
    pub fault: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    departs: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<&'static str>,
    pub message: String,
    /// The causes first, and then the rest.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub has_moves_to_spare: bool,
    #[serde(skip)]
    pub causes: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tours: Vec<Mark>,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Fault {
    pub r#move: u64,
    pub line: u64,
    pub rule: &'static str,
}

impl Fault {
    fn new(at: Whereabouts, rule: &'static str) -> Self {
        Self { r#move: at.number, line: at.line, rule }
    }
}

impl Mark {
    fn new(grade: Grade, moves: u64, report: Report) -> Self {
        Self {
            file: None,
            grade,
            moves,
            fault: None,
            closed: None,
            departs: None,
            expected: None,
            diagnosis: None,
            message: report.sentence,
            has_moves_to_spare: false,
            causes: report.causes.len(),
            notes: [report.causes, report.notes].concat(),
            tours: Vec::new(),
        }
    }

    /// `example` shows a form that is read.
    pub fn of_unreadable(why: &Unreadable, example: &str, lang: Lang) -> Self {
        Self::new(Grade::Unreadable, 0, lang.unreadable_report(why, example))
    }

    pub fn of_hanoi(verdict: &hanoi::Verdict, lang: Lang) -> Self {
        let due = verdict.departure.and_then(|departure| departure.due);
        Self {
            fault: verdict.fault().map(|fault| Fault::new(fault.at, fault.offence.rule())),
            departs: verdict.departure.map(|departure| departure.at.number),
            expected: due.map(|due| verdict.notation.way(due.from, due.to)),
            diagnosis: verdict.diagnosis.map(|slip| slip.kind()),
            has_moves_to_spare: matches!(verdict.finding, hanoi::Finding::Spare { .. }),
            ..Self::new(verdict.finding.grade(), verdict.moves, lang.hanoi_report(verdict))
        }
    }

    pub fn of_knight(verdict: &knight::Verdict, lang: Lang) -> Self {
        let of_tour = |answer: &knight::Answer, report| Self {
            fault: answer.fault().map(|fault| Fault::new(fault.at, fault.offence.rule())),
            closed: answer.is_closed(),
            ..Self::new(answer.grade(), answer.moves, report)
        };
        let alone = |answer| Report {
            sentence: lang.knight_finding(answer),
            causes: Vec::new(),
            notes: Vec::new(),
        };
        let are_all_closed = verdict
            .all
            .iter()
            .map(knight::Answer::is_closed)
            .reduce(|all, next| Some(all? && next?));
        Self {
            closed: are_all_closed.unwrap_or(verdict.worst.is_closed()),
            diagnosis: verdict.diagnosis.and_then(|habit| habit.slip()),
            tours: verdict.all.iter().map(|answer| of_tour(answer, alone(answer))).collect(),
            ..of_tour(&verdict.worst, lang.knight_report(verdict))
        }
    }
}

fn name_of<S: serde::Serializer>(grade: &Grade, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(grade.into())
}
