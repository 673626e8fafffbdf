//! The live counter of a long print.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Printing;
use crate::console::Console;
use crate::text::Lang;

/// Work that is over sooner shows nothing.
const FIRST_SHOWN: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(80);

/// One line on standard error, where that is a terminal. It clears itself when dropped.
pub(super) struct Progress {
    bar: Option<ProgressBar>,
    console: Console,
    due: Instant,
}

impl Progress {
    /// For work that prints nothing until it is done.
    pub fn while_thinking(printing: Printing) -> Self {
        let style = ProgressStyle::with_template("{wide_msg}").ok();
        let bar = style.filter(|_| !printing.quiet && io::stderr().is_terminal()).map(|style| {
            ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
        });
        Self { bar, console: printing.console, due: Instant::now() + FIRST_SHOWN }
    }

    /// For work that prints as it goes, and so shows its own progress if it prints to a terminal.
    pub fn while_writing(printing: Printing) -> Self {
        let quiet = printing.quiet || io::stdout().is_terminal();
        Self::while_thinking(Printing { quiet, ..printing })
    }

    pub fn show(&mut self, line: impl FnOnce(Lang) -> String) {
        if let Some(bar) = self.bar.as_ref().filter(|_| Instant::now() >= self.due) {
            bar.set_message(self.console.fit(&line(self.console.lang)));
            self.due = Instant::now() + REFRESH;
        }
    }
}
