//! What the locale and the terminal say, where the arguments say nothing.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use termprofile::{DetectorSettings, TermProfile};

use crate::print::Console;
use crate::text::Lang;
use crate::tui::Colours;

/// The language and the character set. They are needed before the arguments are parsed, since the
/// help and the complaints about those arguments are written in them.
pub fn console_for(arguments: &[OsString]) -> Console {
    let words = arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let words: Vec<&str> = words.collect();
    let asked = words.iter().enumerate().rev().find_map(|(at, word)| match *word {
        "--lang" => Lang::of_tag(words.get(at + 1)?),
        _ => Lang::of_tag(word.strip_prefix("--lang=")?),
    });
    let lang = asked.or_else(|| Lang::of_tag(&sys_locale::get_locale()?)).unwrap_or(Lang::English);
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let is_not_utf8 = locale.is_some_and(|it| !it.to_lowercase().replace('-', "").contains("utf8"));
    Console { lang, ascii: words.contains(&"--ascii") || is_not_utf8 || is_term("linux") }
}

pub(super) fn colours() -> Colours {
    if variable("NO_COLOR").is_some() {
        return Colours::None;
    }
    // Asking tmux would start a process, and asking the terminal would race with the input thread.
    let settings = DetectorSettings::default().enable_tmux_info(false);
    match TermProfile::detect(&io::stdout(), settings) {
        TermProfile::TrueColor => Colours::True,
        TermProfile::Ansi256 => Colours::Indexed,
        TermProfile::Ansi16 => Colours::Sixteen,
        TermProfile::NoColor | TermProfile::NoTty => Colours::None,
    }
}

pub(super) fn is_term(name: &str) -> bool {
    variable("TERM").is_some_and(|term| term == name)
}

pub(super) fn prints_to_a_terminal() -> bool {
    io::stdout().is_terminal()
}

/// An empty variable counts as one that is not set.
fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}
