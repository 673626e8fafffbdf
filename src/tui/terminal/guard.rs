//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, event, execute, style};

/// What Rust itself exits with after a panic.
const PANIC_EXIT_CODE: i32 = 101;

/// Whether the terminal is taken. Frames are written under this lock, so none can land on the
/// shell's screen after another thread has given the terminal back.
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

/// The sequence that removes the pictures, if this terminal is sent any.
static CLEARING: Mutex<&str> = Mutex::new("");

/// How long a terminal gets to take what is written to it, before it counts as not reading.
const PATIENCE: Duration = Duration::from_millis(400);

pub(super) fn clear_on_leaving(clearing: &'static str) {
    *CLEARING.lock().unwrap_or_else(PoisonError::into_inner) = clearing;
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
            give_back_in_time();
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

/// Gives the terminal back. It is safe to call this twice.
fn give_back() {
    give_back_during(|| {});
}

/// Nothing can take the terminal again until `work` is done. Errors are ignored: the terminal may be
/// gone, and the rest must be tried.
pub(super) fn give_back_during(work: impl FnOnce()) {
    let mut is_taken = lock();
    if std::mem::take(&mut *is_taken) {
        write_the_way_back();
        let _ = terminal::disable_raw_mode();
    }
    work();
}

/// Gives the terminal back when the process is about to end. A terminal that has stopped reading blocks every
/// write, which must not keep the process alive or leave the terminal in raw mode.
pub(super) fn give_back_in_time() {
    if ends_in_time(give_back) {
        return;
    }
    let _ = terminal::disable_raw_mode();
    #[cfg(unix)]
    ends_in_time(|| {
        while IS_TAKEN.try_lock().is_err() && drop_unread_output().is_ok() {
            std::thread::sleep(Duration::from_millis(5));
        }
        let _ = drop_unread_output();
        // That may have cut an escape sequence, and a synchronized update, short.
        let _ = execute!(io::stdout(), style::Print("\x1b\\"), terminal::EndSynchronizedUpdate);
        write_the_way_back();
    });
}

/// Discards unread output, which lets a blocked write go on and makes room for the sequences that restore the
/// terminal.
#[cfg(unix)]
fn drop_unread_output() -> rustix::io::Result<()> {
    use rustix::termios::{OptionalActions, QueueSelector, tcflush, tcgetattr, tcsetattr};

    tcflush(io::stdout(), QueueSelector::OFlush)?;
    // On Linux the room alone does not wake a writer, but setting the modes does.
    tcsetattr(io::stdout(), OptionalActions::Now, &tcgetattr(io::stdout())?)
}

fn ends_in_time(work: fn()) -> bool {
    let (done, waited) = mpsc::channel();
    std::thread::spawn(move || {
        work();
        done.send(())
    });
    waited.recv_timeout(PATIENCE).is_ok()
}

fn write_the_way_back() {
    let clearing = *CLEARING.lock().unwrap_or_else(PoisonError::into_inner);
    let _ = execute!(io::stdout(), style::Print(clearing));
    #[cfg(unix)]
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        event::DisableMouseCapture,
        style::ResetColor,
        LeaveAlternateScreen,
        cursor::Show
    );
}

/// Writes a frame, unless the terminal has been given back.
pub(super) fn write_frame(frame: &[u8]) -> io::Result<()> {
    let is_taken = lock();
    let mut out = io::stdout().lock();
    if *is_taken { out.write_all(frame).and_then(|()| out.flush()) } else { Ok(()) }
}
