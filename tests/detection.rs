//! Which pictures a terminal gets. Each is stood in for by a pseudo-terminal that answers as it does.
#![cfg(unix)]

mod common;

use std::time::Duration;

use common::terminal::{RIGHT, Terminal};

const KITTY_QUESTION: &str = "a=q";
const CELL_QUESTION: &str = "\x1b[16t";
const LAST_QUESTION: &str = "\x1b[c";

/// How a picture begins in each protocol.
const KITTY: &str = "\x1b_Ga=T";
const SIXEL: &str = "\x1bP";

const HAS_KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62;c";
const HAS_BOTH: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62;4c";
const HAS_SIXEL: &str = "\x1b[?62;4;22c";
const HAS_NEITHER: &str = "\x1b[?64;1;44c";

fn asked(mut terminal: Terminal) -> Terminal {
    terminal.until("the questions", |it| it.count(LAST_QUESTION) > 0);
    terminal
}

/// The protocol of the pictures that are sent after this answer. The keys come after it, so it has
/// been heard by the time that they show.
fn protocol_after(answer: &str, terminal: Terminal) -> Option<&'static str> {
    let mut terminal = asked(terminal);
    terminal.keys(answer).keys("l").shows("Move 1 / 7");
    terminal.written.clear();
    terminal.keys("ll").shows("Move 3 / 7");
    let protocol =
        |it: &Terminal| [KITTY, SIXEL].into_iter().find(|protocol| it.count(protocol) > 0);
    terminal.until("a picture, or pegs in cells", |it| {
        protocol(it).is_some() || it.screen().contains('┃')
    });
    terminal.keys("q").ended();
    protocol(&terminal)
}

#[test]
fn the_answers_choose_the_protocol_whatever_the_terminal_is_called() {
    for (variables, answer, expected) in [
        ("", HAS_KITTY, Some(KITTY)),
        ("", HAS_BOTH, Some(KITTY)),
        ("KONSOLE_VERSION=230804", HAS_BOTH, Some(KITTY)),
        ("", HAS_SIXEL, Some(SIXEL)),
        ("", HAS_NEITHER, None),
        ("", "", None),
        ("KONSOLE_VERSION=210401", HAS_SIXEL, None),
        ("TERM_PROGRAM=WezTerm", HAS_SIXEL, None),
        ("TERM=xterm-kitty", HAS_NEITHER, None),
        ("TERM=xterm-kitty", "", Some(KITTY)),
        ("TERM=xterm-ghostty", "", Some(KITTY)),
    ] {
        let terminal = Terminal::with_pixels(&format!("{variables} \"$K\" hanoi 3"), 80, 24);
        assert_eq!(protocol_after(answer, terminal), expected, "{variables} {answer:?}");
    }
}

#[test]
fn sixel_needs_the_size_of_a_cell_which_in_windows_terminal_is_fixed() {
    let tells_its_cell = format!("\x1b[6;17;8t{HAS_SIXEL}");
    for (variables, answer, expected) in [
        ("", HAS_SIXEL, None),
        ("", &tells_its_cell, Some(SIXEL)),
        ("", HAS_KITTY, Some(KITTY)),
        ("WT_SESSION=1", HAS_SIXEL, Some(SIXEL)),
        ("WT_SESSION=1", HAS_NEITHER, None),
        ("WT_SESSION=1 TERM_PROGRAM=vscode", HAS_SIXEL, None),
    ] {
        let terminal = Terminal::shell(&format!("{variables} \"$K\" hanoi 3"));
        assert_eq!(protocol_after(answer, terminal), expected, "{variables} {answer:?}");
    }
}

#[test]
fn a_cell_is_as_large_as_the_answer_says_also_after_a_change_of_font() {
    // A whole tile is six cells by three.
    let has_tiles_of = |size: &'static str| move |it: &Terminal| it.count(size) > 0;
    let mut terminal = asked(Terminal::with_pixels("exec \"$K\"", 80, 24));
    terminal.keys(&format!("\x1b[6;18;9t{HAS_SIXEL}")).until("tiles", has_tiles_of("\"1;1;54;54"));
    terminal.resize(90, 30).until("the question", |it| it.count(CELL_QUESTION) == 2);
    terminal.keys("\x1b[6;16;8t").until("smaller tiles", has_tiles_of("\"1;1;48;48"));
}

#[test]
fn nothing_is_asked_where_pictures_are_unwanted_or_would_not_arrive() {
    for start in [
        "\"$K\" --graphics off",
        "\"$K\" --ascii",
        "NO_COLOR=1 \"$K\"",
        "SSH_TTY=/dev/pts/9 \"$K\"",
        "TMUX=1 \"$K\"",
        "TERM=screen-256color \"$K\"",
        "ZELLIJ=0 \"$K\"",
        "TERM=xterm-256color TERM_PROGRAM=Apple_Terminal \"$K\"",
    ] {
        let mut terminal = Terminal::with_pixels(&format!("TERM=xterm-kitty {start}"), 80, 24);
        terminal.shows("Playback").keys("x").shows("--graphics sixel").keys("q").ended();
        let sent = [KITTY_QUESTION, LAST_QUESTION, KITTY, SIXEL].map(|it| terminal.count(it));
        assert_eq!(sent, [0; 4], "{start}");
    }
}

#[test]
fn a_protocol_that_is_forced_inside_tmux_gives_cells_and_the_reason() {
    for options in ["--graphics kitty", "--graphics sixel --by-hand"] {
        let mut terminal = Terminal::with_pixels(&format!("TMUX=1 \"$K\" hanoi {options}"), 80, 24);
        terminal.shows("tmux does not pass pictures on").shows("┃").keys("q").ended();
        assert_eq!(terminal.count(KITTY) + terminal.count(SIXEL), 0);
    }
}

#[test]
fn no_key_around_an_answer_is_lost() {
    let mut terminal = asked(Terminal::with_pixels("exec \"$K\" hanoi 3", 80, 24));
    terminal.keys(&format!("l{RIGHT}{HAS_SIXEL}l")).shows("Move 3 / 7");
    terminal.until("a picture", |it| it.count(SIXEL) > 0);
}

#[test]
fn an_answer_that_is_split_around_the_first_frame_is_not_taken_for_keys() {
    for cut in [1, 2, 3, 7] {
        let mut terminal = asked(Terminal::with_pixels("exec \"$K\" hanoi 3", 80, 24));
        terminal.keys(&HAS_SIXEL[..cut]).shows("Playback").keys(&HAS_SIXEL[cut..]);
        terminal.until("a picture", |it| it.count(SIXEL) > 0);
        terminal.keys("l").shows("Move 1 / 7").shows("2 moves/s");
        assert!(!terminal.screen().contains("Command"));
    }
}

#[test]
fn after_an_answer_without_its_end_the_keys_still_quit() {
    for key in ["q", "\x03"] {
        let mut terminal = Terminal::with_pixels("exec \"$K\"", 80, 24);
        terminal
            .shows("Playback")
            .keys(HAS_SIXEL.trim_end_matches('c'))
            .read(Duration::from_millis(50));
        assert!(terminal.keys(key).ended().success());
    }
}
