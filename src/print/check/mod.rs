//! The `check` command: a verdict for each file, and a tally and an exit code for all.

mod formats;
mod mark;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::input::{Input, display_name};
use super::{Console, Exit, Output};
use crate::checker::knight::Assignment;
use crate::checker::{hanoi, knight};
use crate::movelist::{Grade, Pattern, Unreadable};
use crate::setup::HanoiSetup;
use crate::text::{Failure, to_ascii};
use mark::Mark;

/// At the start of a file, it tells a spreadsheet that the text is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What the files should have solved.
#[derive(Clone, Copy, Debug)]
pub enum Homework {
    Hanoi { setup: HanoiSetup, must_be_optimal: bool },
    Tours(Assignment),
    Trace(Assignment),
}

/// Its name on the command line is the variant's, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum VerdictFormat {
    Text,
    Json,
    Csv,
}

#[derive(Debug)]
pub struct Check {
    pub homework: Homework,
    pub pattern: Option<Pattern>,
    pub files: Vec<PathBuf>,
    pub format: VerdictFormat,
    pub output: Output,
}

impl Check {
    pub fn run(&self, console: Console) -> Result<Exit, Failure> {
        let mut exit = Exit::Done;
        let mut grades = Vec::new();
        let is_read = self.output.write(|out| {
            for path in &self.files {
                let (mark, outcome) = self.mark(path, console);
                exit = exit.max(outcome);
                out.write_all(self.report(&mark, path, grades.is_empty(), console)?.as_bytes())?;
                // The next file may take long.
                out.flush()?;
                grades.push(mark.grade);
            }
            Ok(())
        })?;
        if is_read && grades.len() > 1 {
            console.remark(&console.lang.tally(&grades));
        }
        Ok(exit)
    }

    fn mark(&self, path: &Path, console: Console) -> (Mark, Exit) {
        let lang = console.lang;
        let pattern = self.pattern.as_ref();
        let input = Input::open(path, console).map_err(Unreadable::from);
        let (marked, example) = match self.homework {
            Homework::Hanoi { setup, .. } => (
                input
                    .and_then(|input| hanoi::check(input, pattern, setup))
                    .map(|found| Mark::of_hanoi(&found, lang)),
                lang.hanoi_example(),
            ),
            Homework::Tours(asked) => (
                input
                    .and_then(|input| knight::check(input, pattern, asked))
                    .map(|found| Mark::of_knight(&found, lang)),
                lang.knight_example(),
            ),
            Homework::Trace(asked) => (
                input
                    .and_then(|input| knight::trace::check(input, pattern, asked))
                    .map(|found| Mark::of_knight(&found, lang)),
                lang.trace_example(),
            ),
        };
        let mut mark = marked.unwrap_or_else(|why| Mark::of_unreadable(&why, &example, lang));
        mark.file = Some(path.to_string_lossy().into_owned());
        let exit = match (mark.grade, self.homework) {
            (Grade::Solved, Homework::Hanoi { must_be_optimal: true, .. })
                if mark.has_moves_to_spare =>
            {
                mark.notes.insert(0, lang.not_optimal());
                mark.causes += 1;
                Exit::No
            }
            (Grade::Optimal | Grade::Solved, _) => Exit::Done,
            (Grade::Unreadable, _) => Exit::Trouble,
            _ => Exit::No,
        };
        (mark, exit)
    }

    fn report(
        &self,
        mark: &Mark,
        path: &Path,
        is_first: bool,
        console: Console,
    ) -> io::Result<String> {
        Ok(match self.format {
            VerdictFormat::Text => console.fit(&formats::sentences(
                mark,
                &display_name(path, console.lang),
                console.lang,
            )),
            VerdictFormat::Json => formats::json(mark),
            VerdictFormat::Csv => self.csv(mark, is_first)?,
        })
    }

    fn csv(&self, mark: &Mark, is_first: bool) -> io::Result<String> {
        let is_in_a_file = self.output.path().is_some();
        let mut text = String::new();
        if is_first {
            text += if is_in_a_file { BYTE_ORDER_MARK } else { "" };
            text += &formats::csv_row(&formats::CSV_HEADER)?;
        }
        // Without that mark a spreadsheet may assume any code page, and only ASCII is the same in all.
        let encode = if is_in_a_file { str::to_owned } else { to_ascii };
        Ok(text + &formats::csv_row(&formats::cells(mark, encode))?)
    }
}
