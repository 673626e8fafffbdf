//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, event, execute, style};

/// What Rust itself exits with after a panic.
const PANIC_EXIT_CODE: i32 = 101;

/// Whether the terminal is taken. Frames are written under this lock, so none can land on the
/// shell's screen after another thread has given the terminal back.
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

/// What takes the pictures away, in a terminal that is sent any.
static CLEARING: OnceLock<&str> = OnceLock::new();

pub(super) fn clear_on_leaving(clearing: &'static str) {
    CLEARING.get_or_init(|| clearing);
}

fn lock() -> MutexGuard<'static, bool> {
    IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the terminal back when dropped.
pub(super) struct Guard;

impl Guard {
    /// From here on a panic on any thread gives the terminal back, is reported, and ends the process.
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            std::process::exit(PANIC_EXIT_CODE);
        }));
        let guard = Self;
        take()?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        give_back();
    }
}

pub(super) fn take() -> io::Result<()> {
    let mut is_taken = lock();
    // A shell may have reset the modes while the process was stopped, unknown to crossterm.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    if std::mem::replace(&mut *is_taken, true) {
        return Ok(());
    }
    // On Windows crossterm cannot tell a paste from keys.
    #[cfg(unix)]
    execute!(io::stdout(), event::EnableBracketedPaste)?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, event::EnableMouseCapture)
}

/// May be called twice.
pub(super) fn give_back() {
    give_back_during(|| {});
}

/// Nothing can take the terminal again until `work` is done. Errors are ignored: the terminal may be
/// gone, and the rest must be tried.
pub(super) fn give_back_during(work: impl FnOnce()) {
    let mut is_taken = lock();
    if std::mem::take(&mut *is_taken) {
        let _ = execute!(io::stdout(), style::Print(CLEARING.get().unwrap_or(&"")));
        #[cfg(unix)]
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            event::DisableMouseCapture,
            style::ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
    work();
}

/// Writes a frame, unless the terminal has been given back.
pub(super) fn write_frame(frame: &[u8]) -> io::Result<()> {
    let is_taken = lock();
    let mut out = io::stdout().lock();
    if *is_taken { out.write_all(frame).and_then(|()| out.flush()) } else { Ok(()) }
}
