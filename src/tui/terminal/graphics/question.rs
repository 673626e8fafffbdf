//! Asking the terminal whether it has sixel. It is the one question that is ever asked, since
//! crossterm drops a late answer to this one; any other would arrive as keys.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Protocol;
use super::detect::Detected;
use crate::tui::terminal::guard;

const QUESTION: &[u8] = b"\x1b[c";

/// The answer is this, numbers with semicolons between them, and `c`.
const ANSWER_BEGINS: &[u8] = b"\x1b[?";
const HAS_SIXEL: &[u8] = b"4";

/// How long an answer may take to begin, and to end.
const PATIENCE: Duration = Duration::from_millis(80);
const LAST_PATIENCE: Duration = Duration::from_millis(95);

const ESCAPE: u8 = 0x1b;

pub(super) fn ask_for_sixel() -> Detected {
    let mut detected = Detected { protocol: None, typed: Vec::new() };
    let (Ok(keyboard), Ok(())) = (keyboard(), guard::write_frame(QUESTION)) else {
        return detected;
    };
    let asked = Instant::now();
    // A byte at a time, so that whatever follows the answer is left for crossterm.
    let mut unparsed = Vec::new();
    while let Some(byte) =
        next_byte(&keyboard, asked + if unparsed.is_empty() { PATIENCE } else { LAST_PATIENCE })
    {
        if byte == ESCAPE && unparsed == [ESCAPE] {
            take_event(&mut unparsed, &mut detected.typed);
        }
        unparsed.push(byte);
        match unparsed.strip_prefix(ANSWER_BEGINS).map(|answer| answer.strip_suffix(b"c")) {
            Some(Some(numbers)) => {
                // The first number is the terminal's class, and the rest are what it has.
                let has_sixel =
                    numbers.split(|&byte| byte == b';').skip(1).any(|number| number == HAS_SIXEL);
                return Detected { protocol: has_sixel.then_some(Protocol::Sixel), ..detected };
            }
            None if !ANSWER_BEGINS.starts_with(&unparsed) => {
                take_event(&mut unparsed, &mut detected.typed)
            }
            _ => {}
        }
    }
    take_event(&mut unparsed, &mut detected.typed);
    detected
}

/// The one that crossterm reads.
fn keyboard() -> io::Result<OwnedFd> {
    if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned()
    } else {
        Ok(File::open("/dev/tty")?.into())
    }
}

fn next_byte(keyboard: &OwnedFd, deadline: Instant) -> Option<u8> {
    let wait = Timespec::try_from(deadline.checked_duration_since(Instant::now())?).ok()?;
    let mut watched = [PollFd::new(keyboard, PollFlags::IN)];
    poll(&mut watched, Some(&wait)).ok()?;
    let mut byte = [0];
    let is_read = watched[0].revents().contains(PollFlags::IN)
        && rustix::io::read(keyboard, &mut byte) == Ok(1);
    is_read.then_some(byte[0])
}

/// Leaves the bytes where they are if they are only the beginning of something.
fn take_event(unparsed: &mut Vec<u8>, events: &mut Vec<Event>) {
    match terminput::Event::parse_from(unparsed) {
        Ok(None) => return,
        Ok(Some(event)) => events.extend(terminput_crossterm::to_crossterm(event)),
        Err(_) => {}
    }
    unparsed.clear();
}
