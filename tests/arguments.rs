//! Bad arguments, languages, and being a good citizen of the shell.

mod common;

use common::{command, run, run_with};

#[test]
fn each_mistake_gets_one_clear_message() {
    let mistakes = [
        ("", "needs a terminal"),
        ("hanoi 0", "from 1 to 64"),
        ("hanoi 65", "from 1 to 64"),
        ("hanoi -1", "from 1 to 64"),
        ("hanoi abc", "from 1 to 64"),
        ("hanoi 3 4", "not expected"),
        ("hanoi 5 --start BBA", "3 letters"),
        ("hanoi --start AB --goal ABC", "3 letters"),
        ("hanoi --goal D", "not a position"),
        ("hanoi --at -1", "not a step"),
        ("hanoi --at", "needs a value"),
        ("hanoi --speed 1,000", "could mean"),
        ("hanoi --speed 0", "not a speed"),
        ("hanoi --by-hand", "needs the screen"),
        ("hanoi --replay x --print", "needs the screen"),
        ("hanoi --format png", "moves, board, json, svg"),
        ("hanoi --quiet --quiet", "twice"),
        ("hanoi --prnt", "Did you mean --print"),
        ("hano", "Did you mean hanoi"),
        ("knight 0", "not a board size"),
        ("knight -3", "not a board size"),
        ("knight 3x", "not a board size"),
        ("knight 8 --start 9,1", "off the 8×8 board"),
        ("knight 8 --start 0,0", "from 1,1"),
        ("knight 8 --start -1,2", "not a square"),
        ("knight 8 --start i1", "off the 8×8 board"),
        ("knight --at 50%", "percentage"),
        ("knight --replay x --solver auto", "--solver"),
        ("knight 5 --solver tiles --search-anyway", "does not search"),
        ("knight 257 --solver warnsdorff", "256"),
        ("knight 257 --format svg", "256"),
        ("knight 2x300 --search-anyway", "256"),
        ("knight 10001", "100,000,000"),
        ("knight 99999999999999999999999", "100,000,000"),
        ("check", "which puzzle"),
        ("check hanoi", "DISCS"),
        ("check knight 4000", "10,000,000"),
        ("completions tcsh", "bash"),
        ("hanoi '\x1b[2J'", "\\u{1b}[2J"),
    ];
    for (arguments, words) in mistakes {
        let ran = run(arguments);
        let spanish = run(&format!("--lang es {arguments}"));
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(words),
            "{arguments}: {ran:?}"
        );
        assert_eq!(ran.err.lines().count(), 1, "{ran:?}");
        assert!(spanish.code == 2 && spanish.err != ran.err, "{arguments}: {spanish:?}");
    }
}

#[test]
fn the_locale_sets_the_language_and_the_characters() {
    let summary =
        |name, value| run_with(command("knight 6 --solver backtrack").env(name, value), "");
    let spanish = summary("LANG", "es_MX.UTF-8");
    let plain = summary("LC_ALL", "es_ES.ISO-8859-1");
    assert!(
        spanish.err.contains("encontró") && spanish.err.contains("496.301 pasos"),
        "{spanish:?}"
    );
    assert!(plain.err.contains("encontro") && plain.err.is_ascii(), "{plain:?}");
    assert!(summary("TERM", "linux").err.contains("6x6"));
    assert_eq!(spanish.out, summary("LANG", "de_DE.UTF-8").out);
    assert!(
        run_with(command("hanoi 1 --lang en").env("LANG", "es_ES.UTF-8"), "")
            .err
            .contains("Total moves")
    );
}

#[test]
fn help_has_examples_in_either_language() {
    for subcommand in ["", "hanoi", "knight", "check", "check hanoi", "check knight", "man"] {
        let english = run(&format!("{subcommand} --help"));
        let spanish = run(&format!("{subcommand} -h --lang=es --ascii"));
        assert_eq!((english.code, spanish.code), (0, 0));
        assert!(english.out.contains("Usage: knightower") && spanish.out.is_ascii());
        for word in ["Usage", "Options", "OPTIONS", "default", "Print", "possible"] {
            assert!(!spanish.out.contains(word), "{word} in {}", spanish.out);
        }
    }
    assert!(run("hanoi --help").out.contains("knightower hanoi 64 --at 2^63"));
}

#[test]
fn the_shell_gets_a_version_completions_and_a_manual() {
    assert_eq!(run("--version").out, format!("knightower {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(run(&format!("completions {shell}")).out.contains("search-anyway"), "{shell}");
    }
    let page = run("man").out;
    assert!(
        page.contains(".TH knightower 1")
            && page.contains("KNIGHTOWER CHECK KNIGHT")
            && page.contains("\\-\\-optimal")
    );
}
