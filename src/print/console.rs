//! Writing outside the TUI: in the person's language, in ASCII if need be, and never panicking.

use std::io::{self, Write};

use super::Output;
use crate::text::{Complaint, Lang, to_ascii};

/// How a command ended. If there are several results, the last variant among them is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    /// There is no tour, or a checked solution is wrong.
    No = 1,
    /// Bad arguments, unreadable input or a failed write.
    Trouble = 2,
}

#[derive(Clone, Copy, Debug)]
pub struct Console {
    pub lang: Lang,
    pub ascii: bool,
    /// Whether standard output is a terminal.
    pub is_a_terminal: bool,
}

impl Console {
    /// The text as this terminal can show it.
    pub fn fit(self, text: &str) -> String {
        if self.ascii { to_ascii(text) } else { text.to_owned() }
    }

    /// Writes a line to standard error. If that fails there is nowhere left to say so.
    pub fn remark(self, line: &str) {
        let _ = writeln!(io::stderr(), "{}", self.fit(line));
    }

    /// Writes text that is all there at once.
    pub fn print(self, text: &str, output: &Output) -> Result<Exit, Complaint> {
        output.write(|out| out.write_all(self.fit(text).as_bytes()))?;
        Ok(Exit::Done)
    }
}
