//! Signals, suspending, and noticing that the terminal is gone. Unix only.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level;
use tokio::sync::mpsc::Sender;

use super::{News, guard};

pub(super) fn listen(news: Sender<News>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let hang_up = news.clone();
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let heard = match signal {
                SIGTSTP => News::Suspend,
                SIGCONT => News::Continued,
                _ => die_of(signal),
            };
            if news.blocking_send(heard).is_err() {
                return;
            }
        }
    });
    // No SIGHUP comes if the terminal is not the controlling one, or the shell does not pass it on.
    std::thread::spawn(move || {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = hang_up.blocking_send(News::Gone);
        }
    });
    Ok(())
}

/// Stops until the shell brings it back.
pub(super) fn suspend() -> io::Result<()> {
    guard::give_back();
    // The whole job has to stop, a script that started this too, or the shell would go on waiting.
    if termios::tcgetpgrp(io::stdout()) == Ok(process::getpgrp()) {
        process::kill_current_process_group(process::Signal::STOP)?
    } else {
        low_level::raise(SIGSTOP)?
    }
    resume()
}

/// Takes the terminal again, once this is the job in the foreground. A job that was woken only to
/// be killed has to stay awake long enough to die.
pub(super) fn resume() -> io::Result<()> {
    let is_behind = || termios::tcgetpgrp(io::stdout()).is_ok_and(|job| job != process::getpgrp());
    while is_behind() {
        std::thread::sleep(Duration::from_millis(250));
        if is_behind() {
            low_level::raise(SIGSTOP)?;
        }
    }
    guard::take()
}

/// Ends as the signal would have ended it, so that the shell sees why.
fn die_of(signal: i32) -> ! {
    // A terminal that has stopped reading blocks the writing that gives it back.
    let (done, waited) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        guard::give_back();
        done.send(())
    });
    let _ = waited.recv_timeout(Duration::from_secs(1));
    let _ = low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}
