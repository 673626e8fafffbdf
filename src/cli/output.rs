//! `-o FILE`: the format that the file's ending chooses, and the files that are never overwritten.

use std::path::Path;
use std::str::FromStr;

use super::options::{PathArg, TextArg};
use super::{Arguments, naming};
use crate::print::Output;
use crate::program::CodeLanguage;
use crate::text::{Complaint, Lang};

/// An ending that chooses a format.
#[derive(Clone, Copy)]
struct FileExtension {
    letters: &'static str,
    /// The format's name for `--format`.
    format: &'static str,
    language: Option<CodeLanguage>,
}

const ENDINGS: [FileExtension; 8] = [
    FileExtension { letters: "svg", format: "svg", language: None },
    FileExtension { letters: "png", format: "png", language: None },
    FileExtension { letters: "gif", format: "gif", language: None },
    FileExtension { letters: "json", format: "json", language: None },
    FileExtension { letters: "csv", format: "csv", language: None },
    FileExtension { letters: "py", format: "code", language: Some(CodeLanguage::Python) },
    FileExtension { letters: "java", format: "code", language: Some(CodeLanguage::Java) },
    FileExtension { letters: "c", format: "code", language: Some(CodeLanguage::C) },
];

impl FileExtension {
    fn of(path: &Path) -> Option<Self> {
        let letters = path.extension()?;
        ENDINGS.into_iter().find(|ending| letters.eq_ignore_ascii_case(ending.letters))
    }

    /// The error for a command that cannot write this format. `makes` says which formats it can write.
    fn refusal(self, makes: impl Fn(&str) -> bool) -> Complaint {
        let others = ENDINGS.into_iter().filter(|ending| makes(ending.format));
        let others = others.map(|ending| ending.letters).chain(["txt"]);
        let others: Vec<_> = others.map(|letters| format!(".{letters}")).collect();
        Complaint::new(move |lang| lang.ending_not_made(self.letters, lang.one_of(&others)))
    }
}

impl Arguments<'_> {
    pub(super) fn output(self) -> Result<Output, Complaint> {
        let Some(path) = self.path(PathArg::Output) else { return Ok(Output::Standard) };
        let is_source =
            |path: &Path| FileExtension::of(path).is_some_and(|it| it.language.is_some());
        // It may be a student's own work, under this name or behind a link.
        if path.is_file() && (is_source(path) || path.canonicalize().is_ok_and(|it| is_source(&it)))
        {
            return Err(naming(path, Lang::output_is_a_program));
        }
        Output::named(path)
    }

    /// The output of a command that prints one kind of text, and has no formats.
    pub(super) fn plain_output(self) -> Result<Output, Complaint> {
        match self.ending() {
            Some(ending) => Err(ending.refusal(|_| false)),
            None => self.output(),
        }
    }

    /// The format that `--format` names, or else the one that the output file's extension chooses.
    pub(super) fn format<F: FromStr>(self) -> Result<Option<F>, Complaint> {
        match (self.choice(TextArg::Format), self.ending()) {
            (None, Some(ending)) => match ending.format.parse() {
                Ok(format) => Ok(Some(format)),
                Err(_) => Err(ending.refusal(|format| format.parse::<F>().is_ok())),
            },
            (named, _) => Ok(named),
        }
    }

    /// The language of a program that is printed: that of the output's ending, or of `--code`.
    pub(super) fn program_language(self) -> Result<Option<CodeLanguage>, Complaint> {
        let named: Option<CodeLanguage> = self.choice(TextArg::Code);
        match self.ending() {
            Some(FileExtension { letters, language: Some(language), .. }) => match named {
                Some(other) if other != language => Err(Complaint::new(move |lang| {
                    lang.ending_of_other_code(letters, <&str>::from(other))
                })),
                _ => Ok(Some(language)),
            },
            _ => Ok(named),
        }
    }

    fn ending(self) -> Option<FileExtension> {
        FileExtension::of(self.path(PathArg::Output)?)
    }
}
