//! The `check` command: a verdict for each file, and an exit code for all.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Console, Exit};
use crate::movelist::knight::Assignment;
use crate::movelist::{self, Grade, Verdict};
use crate::setup::HanoiSetup;
use crate::text::{Failure, Lang, harmless};

/// The name of standard input among files.
pub const STANDARD_INPUT: &str = "-";

/// What the files should have solved.
#[derive(Clone, Copy, Debug)]
pub enum Homework {
    Hanoi { setup: HanoiSetup, must_be_optimal: bool },
    Knight(Assignment),
}

#[derive(Debug)]
pub struct Check {
    pub homework: Homework,
    pub files: Vec<PathBuf>,
    pub as_json: bool,
}

#[derive(Serialize)]
struct Object<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    verdict: Grade,
    moves: u64,
    #[serde(flatten)]
    fault: Option<FaultFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    message: &'a str,
    notes: &'a [String],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tours: Vec<Object<'a>>,
}

#[derive(Serialize)]
struct FaultFields {
    r#move: u64,
    line: u64,
    rule: &'static str,
}

/// Opens a file, or standard input, saying so if that means waiting for somebody to type.
pub fn open(path: &Path, console: Console) -> io::Result<Box<dyn Read>> {
    if path != Path::new(STANDARD_INPUT) {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        console.remark(&console.lang.waiting_for_input());
    }
    Ok(Box::new(io::stdin()))
}

/// A file's name, fit to be shown.
pub fn display_name(path: &Path, lang: Lang) -> String {
    if path == Path::new(STANDARD_INPUT) {
        lang.standard_input()
    } else {
        harmless(&path.to_string_lossy())
    }
}

impl Check {
    pub fn run(&self, console: Console) -> Result<Exit, Failure> {
        let mut exit = Exit::Done;
        for path in &self.files {
            let (verdict, outcome) = self.judge(path, console);
            exit = exit.max(outcome);
            let report = if self.as_json {
                json(&verdict, &path.to_string_lossy())
            } else {
                console.fit(&sentences(&verdict, path, console.lang))
            };
            if !console.after_writing(writeln!(io::stdout(), "{report}"))? {
                break;
            }
        }
        Ok(exit)
    }

    fn judge(&self, path: &Path, console: Console) -> (Verdict, Exit) {
        let lang = console.lang;
        let mut verdict = match (open(path, console), self.homework) {
            (Err(error), _) => Verdict::unreadable(&error.into(), "", lang),
            (Ok(input), Homework::Hanoi { setup, .. }) => {
                movelist::hanoi::check(input, setup, lang)
            }
            (Ok(input), Homework::Knight(asked)) => movelist::knight::check(input, asked, lang),
        };
        let exit = match (verdict.grade, self.homework) {
            (Grade::Solved, Homework::Hanoi { must_be_optimal: true, .. }) => {
                verdict.notes.insert(0, lang.not_optimal());
                Exit::No
            }
            (Grade::Optimal | Grade::Solved, _) => Exit::Done,
            (Grade::Unreadable, _) => Exit::Trouble,
            _ => Exit::No,
        };
        (verdict, exit)
    }
}

fn sentences(verdict: &Verdict, path: &Path, lang: Lang) -> String {
    let tours = (1..).zip(&verdict.tours).map(|(n, tour)| lang.verdict_of_tour(n, &tour.sentence));
    let details = tours.chain(verdict.notes.iter().cloned()).map(|line| format!("\n  {line}"));
    format!("{}: {}{}", display_name(path, lang), verdict.sentence, details.collect::<String>())
}

/// One line of ASCII, so that no file's name can reach the terminal as anything but text.
fn json(verdict: &Verdict, file: &str) -> String {
    let object = Object { file: Some(file), ..Object::of(verdict) };
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x7f) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    serde_json::to_string(&object).unwrap_or_default().encode_utf16().map(escape).collect()
}

impl<'a> Object<'a> {
    fn of(verdict: &'a Verdict) -> Self {
        let fields = |fault: &movelist::Fault| FaultFields {
            r#move: fault.number,
            line: fault.line,
            rule: fault.slip.rule(),
        };
        Self {
            file: None,
            verdict: verdict.grade,
            moves: verdict.moves,
            fault: verdict.fault.as_ref().map(fields),
            closed: verdict.closed,
            message: &verdict.sentence,
            notes: &verdict.notes,
            tours: verdict.tours.iter().map(Self::of).collect(),
        }
    }
}
