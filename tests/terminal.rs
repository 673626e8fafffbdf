//! The real binary in a pseudo-terminal: every way out, and every kind of terminal.
#![cfg(unix)]

mod common;

use std::io::Read;
use std::time::Duration;

use common::terminal::{RIGHT, Terminal, script};
use common::wait_for;
use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;

const BUSY: &str = "knight 8 --start 1,2 --solver backtrack --speed max --autoplay";

#[test]
fn every_key_that_quits_gives_the_terminal_back() {
    for keys in ["q", "\x1b", "\x03", "s\x03", "?\x03", "p1]\x03"] {
        let mut terminal = Terminal::open(BUSY);
        assert!(!terminal.is_as_found());
        assert!(terminal.keys(keys).ended().success(), "{keys:?}");
        assert_eq!(terminal.count("\x1b[6n"), 0);
    }
}

#[test]
fn signals_give_the_terminal_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let status = Terminal::open(BUSY).signal(signal).ended();
        assert!(status.signal().is_some(), "{status:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_gives_back_a_terminal_that_has_stopped_reading() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut child = pty.slave.spawn_command(script(&format!("exec \"$K\" {BUSY}"))).unwrap();
    let pid = child.process_id().unwrap();
    wait_for("a blocked write", || {
        let written = || std::fs::read_to_string(format!("/proc/{pid}/io")).unwrap();
        let before = written();
        std::thread::sleep(Duration::from_millis(300));
        pty.master.get_termios() != modes && written() == before
    });
    let pid = rustix::process::Pid::from_raw(pid as i32).unwrap();
    rustix::process::kill_process(pid, Signal::TERM).unwrap();
    assert!(child.wait().unwrap().signal().is_some());
    assert_eq!(pty.master.get_termios(), modes);

    drop(pty.slave);
    let mut unread = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut unread).unwrap();
    assert!(unread.ends_with(b"\x1b[?1049l\x1b[?25h"));
}

#[test]
fn half_an_escape_sequence_freezes_nothing() {
    let mut terminal = Terminal::open("hanoi 3 --speed 20");
    terminal.keys(" \x1b[").shows("Move 7 / 7").signal(Signal::TERM).ended();
}

#[test]
fn it_suspends_and_comes_back_whole() {
    let mut terminal = Terminal::shell(
        "set -m; \"$K\" hanoi 4; echo stopped; read -r _; fg >/dev/null; echo \"ended $?\"",
    );
    terminal.shows("Move 0 / 15").keys(RIGHT).shows("Move 1 / 15").keys("\x1a").shows("stopped");
    assert!(terminal.is_as_found());
    terminal.keys("\n").shows("Move 1 / 15").shows("Playback").keys(RIGHT).shows("Move 2 / 15");
    terminal.keys("q").shows("ended 0").ended();
}

#[test]
fn where_no_shell_could_bring_it_back_it_carries_on() {
    for text in ["exec \"$K\"", "\"$K\"; exit $?"] {
        let mut terminal = Terminal::shell(text);
        terminal.shows("Move 0 / 7").keys("\x1a");
        terminal.until("its return", |it| it.count("\x1b[?1049h") == 2);
        assert!(terminal.keys(RIGHT).shows("Move 1 / 7").keys("q").ended().success());
    }
}

#[test]
fn every_key_of_a_burst_is_taken() {
    let mut terminal = Terminal::open("hanoi 12");
    terminal.keys(&"l".repeat(2000)).shows("Move 2,000 / 4,095");
    assert!(terminal.keys(&format!("{}\x03", "h".repeat(2000))).ended().success());
}

#[test]
fn a_paste_goes_into_a_field_or_nowhere() {
    let pasted = |text| format!("\x1b[200~{text}\x1b[201~");
    let mut terminal = Terminal::open("hanoi 12");
    assert_eq!(terminal.count("\x1b[?2004h"), 1);
    terminal.keys(&pasted("please quit]")).keys("g").keys(&pasted(" 1,234\n")).shows("1,234_");
    terminal.keys("\r").shows("Move 1,234 / 4,095");
}

#[test]
fn keys_that_cannot_be_read_are_reported() {
    let mut terminal = Terminal::shell("\"$K\" 0> /dev/tty");
    terminal.until("a frame", |it| it.frames() > 0 || it.screen().contains("Cannot"));
    assert_eq!(terminal.keys("q").shows("Cannot use the terminal").ended().exit_code(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_suspended_job_can_be_killed() {
    let mut terminal = Terminal::shell("set -m; \"$K\"; jobs -p; echo stopped; read -r _");
    terminal.shows("Move 0 / 7").keys("\x1a").shows("stopped");
    let pid = terminal.screen().lines().find_map(|line| line.trim().parse().ok()).unwrap();
    let pid = rustix::process::Pid::from_raw(pid).unwrap();
    for signal in [Signal::TERM, Signal::CONT] {
        rustix::process::kill_process(pid, signal).unwrap();
    }
    wait_for("its death", || {
        let state = std::fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero()));
        state.ok().is_none_or(|state| state.contains(") Z "))
    });
    terminal.keys("\n").ended();
}

#[test]
fn a_closed_terminal_ends_it_whether_or_not_a_hang_up_arrives() {
    for text in ["exec \"$K\"", "trap '' HUP; \"$K\"; exit $?"] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(script(text)).unwrap();
        pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        drop(pty);
        wait_for("the end", || child.try_wait().unwrap().is_some());
        let status = child.wait().unwrap();
        assert!(status.exit_code() != 101 && status.signal() != Some("Aborted"), "{status:?}");
    }
}

#[test]
fn no_resize_loses_the_place() {
    let mut terminal = Terminal::open("hanoi 9 --at 100");
    for (cols, rows) in [(0, 0), (1, 1), (200, 3), (3, 60)] {
        let frames = terminal.frames();
        terminal.resize(cols, rows).until("a frame", |it| it.frames() > frames);
    }
    terminal.resize(20, 8).shows("Needs 28×14").resize(50, 16).shows("Move 100 / 511");
    terminal.resize(160, 48).shows("Call tree").shows("Move 100 / 511");
}

#[test]
fn paused_it_writes_nothing_even_as_the_mouse_moves() {
    let mut terminal = Terminal::open("hanoi --at 9");
    // The last frames of opening may still be on their way.
    wait_for("silence", || {
        let written = terminal.written.len();
        terminal.keys("\x1b[<35;10;10M\x1b[<35;11;12M").read(Duration::from_millis(1200));
        terminal.written.len() == written && terminal.screen().contains("Move 9 / 31")
    });
    assert_eq!(terminal.count("\x1b[?2026h"), terminal.frames());
}

#[test]
fn colours_keep_to_what_the_terminal_has() {
    // Whether it wrote true colour, one of 256, and one of 16.
    let cases = [
        ("", "", [true, false, false]),
        ("COLORTERM=", "", [false, true, false]),
        ("COLORTERM= TERM=xterm", "", [false, false, true]),
        ("COLORTERM= WT_SESSION=1", "", [true, false, false]),
        ("COLORTERM= WSL_DISTRO_NAME=Ubuntu", "", [true, false, false]),
        ("COLORTERM= WT_SESSION=1 TERM=tmux-256color", "", [false, true, false]),
        ("COLORTERM= TERM_PROGRAM=Apple_Terminal", "", [false, true, false]),
        ("TERM_PROGRAM=Apple_Terminal", "", [true, false, false]),
        ("NO_COLOR=1 WT_SESSION=1", "", [false, false, false]),
        ("NO_COLOR=1", "", [false, false, false]),
        ("CLICOLOR=0", "", [false, false, false]),
        ("CLICOLOR=0 CLICOLOR_FORCE=1", "", [true, false, false]),
        ("NO_COLOR=1", "--color 256", [false, true, false]),
        ("", "--color never", [false, false, false]),
        ("", "--color 16", [false, false, true]),
    ];
    for (variables, flags, expected) in cases {
        let mut terminal = Terminal::shell(&format!("{variables} \"$K\" {flags}"));
        terminal.shows("Playback").keys("q").ended();
        let used = ["8;2;", "8;5;", "[97;40m"].map(|sequence| terminal.count(sequence) > 0);
        assert_eq!(used, expected, "{variables} {flags}");
        assert!(terminal.count("\x1b[1m") > 0);
    }
}

#[test]
fn ascii_is_all_that_a_plain_terminal_gets() {
    for start in ["\"$K\" --ascii", "LANG=C \"$K\"", "TERM=linux \"$K\""] {
        let mut terminal = Terminal::shell(&format!("{start} --lang es"));
        terminal
            .shows("Torres de Hanoi")
            .keys("\tlll")
            .shows("Paso 3")
            .keys("?")
            .shows("Ayuda")
            .keys("q")
            .ended();
        assert!(terminal.written.is_ascii(), "{start}");
    }
}

#[test]
fn a_dumb_terminal_is_pointed_to_printing() {
    let mut terminal = Terminal::shell("TERM=dumb \"$K\" knight");
    assert_eq!(terminal.shows("--print").ended().exit_code(), 2);
    assert_eq!(terminal.count("\x1b"), 0);
}
