//! The live counter of a long print, or of a long read.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Console;
use super::Printing;
use crate::text::Lang;

/// Work that is over sooner shows nothing.
const FIRST_SHOWN: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(80);

/// One line on standard error, where that is a terminal. It clears itself when dropped.
pub(super) struct ProgressLine {
    bar: Option<ProgressBar>,
    console: Console,
    due: Instant,
}

impl ProgressLine {
    pub fn new(console: Console, is_wanted: bool) -> Self {
        let bar = if is_wanted && io::stderr().is_terminal() { plain_line() } else { None };
        Self { bar, console, due: Instant::now() + FIRST_SHOWN }
    }

    /// For work that prints nothing until it is done.
    pub fn while_thinking(printing: &Printing) -> Self {
        Self::new(printing.console, !printing.quiet)
    }

    /// For work that prints as it goes, and so shows its own progress if it prints to a terminal.
    pub fn while_writing(printing: &Printing) -> Self {
        Self::new(printing.console, !printing.quiet && !printing.output.is_a_terminal())
    }

    pub fn show(&mut self, line: impl FnOnce(Lang) -> String) {
        if let Some(bar) = &self.bar
            && Instant::now() >= self.due
        {
            bar.set_message(self.console.fit(&line(self.console.lang)));
            self.due = Instant::now() + REFRESH;
        }
    }
}

fn plain_line() -> Option<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_msg}").ok()?;
    Some(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
}
