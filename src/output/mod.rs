//! Printing a run with no TUI: data on standard output, and a summary on standard error.

mod hanoi;
mod knight;
mod progress;
mod svg;

use std::io::{self, BufWriter, StdoutLock, Write};

use crate::console::{Console, Exit};
use crate::palette::Shade;
use crate::puzzle::Step;
use crate::setup::Setup;
use crate::text::Complaint;

/// As much as a pipe holds, so that writer and reader take few turns.
const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Moves,
    Board,
    Json,
    Svg,
}

/// How to print a run.
#[derive(Clone, Copy, Debug)]
pub struct Printing {
    pub format: Format,
    /// The step to stop at, if one was asked for.
    pub at: Option<Step>,
    pub quiet: bool,
    pub shade: Shade,
    pub console: Console,
}

pub fn print(setup: Setup, printing: Printing) -> Result<Exit, Complaint> {
    match setup {
        Setup::Hanoi(setup) => hanoi::print(setup, printing),
        Setup::Knight(setup) => knight::print(setup, printing),
    }
}

impl Printing {
    /// Writes the data and then, unless the reader has left, the summary.
    fn deliver(
        self,
        write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
        summary: &str,
    ) -> Result<(), Complaint> {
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
