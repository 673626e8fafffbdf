//! knightower shows recursion and backtracking at work, on the Tower of Hanoi and the Knight's Tour.
//!
//! The product is the command line; this library exports [`run`] and nothing else. The modules,
//! from the inside out (`assets/docs/architecture.md` follows one move through them):
//!
//! - `puzzle`: rules and solvers.
//! - `playback`: runs, seeking and speed, for any puzzle.
//! - `worker`: a job on a tokio task, and its channels.
//! - `app`: the TUI's state, the key table, and what each action does.
//! - `ui`: drawing.
//! - `terminal`: raw mode, input, signals, and the loop.
//! - `output`: printing a run as moves, a board, JSON or SVG.
//! - `movelist` and `check`: reading and judging people's solutions.
//! - `cli`, `notation` and `setup`: arguments and typed text into a validated request.
//! - `text`, `palette` and `console`: wording in both languages, colours, and plain writing.

mod app;
mod check;
mod cli;
mod console;
mod movelist;
mod notation;
mod output;
mod palette;
mod playback;
mod puzzle;
mod setup;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod worker;

use std::process::ExitCode;

use cli::Request;
use console::{Console, Exit};
use text::Complaint;

/// Does what the process's arguments ask, and returns its exit code.
pub fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let console = cli::console_for(&arguments);
    let exit = cli::parse(&arguments, console).and_then(|request| carry_out(request, console));
    ExitCode::from(exit.unwrap_or_else(|complaint| {
        console.remark(&format!("knightower: {complaint}"));
        Exit::Trouble
    }) as u8)
}

fn carry_out(request: Request, console: Console) -> Result<Exit, Complaint> {
    match request {
        Request::Watch(launch) => match terminal::run(launch) {
            Ok(None) => Ok(Exit::Done),
            Ok(Some(command)) => console.print(&format!("{command}\n")),
            Err(error) => Err(console.lang.terminal_failed(console.lang.io_trouble(&error))),
        },
        Request::Print(setup, printing) => output::print(setup, printing),
        Request::Check(check) => check.run(console),
        Request::Show(text) => console.print(&text),
    }
}
