//! A file that a person names, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::Console;
use super::progress::ProgressLine;
use crate::text::{Lang, harmless};

/// The name of standard input among files.
pub const STANDARD_INPUT: &str = "-";

const MEGABYTE: u64 = 1_000_000;

/// An input that shows how much has been read, once the reading has taken a while.
pub struct InputFile {
    source: Box<dyn Read>,
    name: String,
    bytes: u64,
    progress: ProgressLine,
}

impl InputFile {
    /// Opens the input. If that means waiting for somebody to type, it says so.
    pub fn open(path: &Path, console: Console) -> io::Result<Self> {
        let is_standard = path == Path::new(STANDARD_INPUT);
        let is_typed = is_standard && io::stdin().is_terminal();
        if is_typed {
            console.remark(&console.lang.waiting_for_input());
        }
        Ok(Self {
            source: if is_standard { Box::new(io::stdin()) } else { Box::new(File::open(path)?) },
            name: display_name(path, console.lang),
            bytes: 0,
            progress: ProgressLine::new(console, !is_typed),
        })
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        // A keyboard would go on after Ctrl-D, and the decoder asks once more.
        if count == 0 && !buffer.is_empty() {
            self.source = Box::new(io::empty());
        }
        self.bytes += count as u64;
        if self.bytes >= MEGABYTE {
            self.progress
                .show(|lang| lang.reading_progress(&self.name, lang.number(self.bytes / MEGABYTE)));
        }
        Ok(count)
    }
}

/// A file's name, made safe to display.
pub fn display_name(path: &Path, lang: Lang) -> String {
    if path == Path::new(STANDARD_INPUT) {
        lang.standard_input()
    } else {
        harmless(&path.to_string_lossy())
    }
}
