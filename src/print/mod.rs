//! Printing with no TUI: data on standard output, and a summary on standard error.

pub mod check;
mod console;
pub mod hanoi;
pub mod input;
pub mod knight;
mod pictures;
mod progress;

use std::io::{self, BufWriter, StdoutLock, Write};

pub use console::{Console, Exit};

use crate::picture::Shade;
use crate::playback::Speed;
use crate::puzzle::Step;

use crate::text::Failure;

/// As much as a pipe holds, so that writer and reader take few turns.
const CHUNK: usize = 1 << 16;

/// Its name on the command line is the variant's, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Moves,
    Board,
    Json,
    Svg,
    Png,
    Gif,
}

impl Format {
    pub fn is_a_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Gif)
    }
}

/// How to print a run.
#[derive(Clone, Copy, Debug)]
pub struct Printing {
    pub format: Format,
    /// The step to stop at, if one was asked for.
    pub at: Option<Step>,
    /// Where a film begins, and its speed if one was asked for.
    pub from: Step,
    pub speed: Option<Speed>,
    pub quiet: bool,
    pub shade: Shade,
    pub console: Console,
}

impl Printing {
    /// Writes the data and then, unless the reader has left, the summary.
    fn deliver(
        self,
        write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
        summary: &str,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(CHUNK, io::stdout().lock());
        let written = write(&mut out).and_then(|()| out.flush());
        if self.console.after_writing(written)? && !self.quiet {
            self.console.remark(summary);
        }
        Ok(())
    }
}

fn write_json(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
