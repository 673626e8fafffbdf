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
        ("hanoi --pegs 7", "3, 4, 5, 6"),
        ("hanoi --pegs 4 --goal E", "A, B, C or D"),
        ("hanoi --pegs 4 --rule cyclic", "for three pegs"),
        ("check hanoi 3 --pegs 5 --rule adjacent", "for three pegs"),
        ("hanoi --pegs 6 --start ABCDEFABC", "up to 8 discs"),
        ("hanoi --pegs 4 --view map --format svg", "no view called map"),
        ("hanoi --at -1", "not a step"),
        ("hanoi --at", "needs a value"),
        ("hanoi --speed 1,000", "could mean"),
        ("hanoi --speed 0", "not a speed"),
        ("hanoi --by-hand", "needs the screen"),
        ("hanoi --replay x --print", "needs the screen"),
        ("hanoi --format jpg", "moves, board, json, trace, code, svg, png, gif"),
        ("hanoi --from 3", "needs the screen or --format gif"),
        ("hanoi --format gif --from 9 --at 8", "past the last step to be played, 8"),
        ("hanoi --format gif --from 32", "past the last step to be played, 31"),
        ("hanoi 9 --format gif --speed 2", "two minutes"),
        ("knight 8 --solver backtrack --format gif --speed 1000", "120,000 steps"),
        ("knight 8 --start 1,2 --solver backtrack --format gif", "Say with --at"),
        ("knight 257 --format png", "256"),
        ("hanoi --graphics sixel --ascii", "--ascii"),
        ("hanoi --graphics iterm", "auto, off, kitty, sixel"),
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
        ("knight --jumps 1234567", "as in 87654321"),
        ("knight --jumps 11234567", "once each"),
        ("knight --all --solver tiles", "needs a solver that searches"),
        ("knight --jumps 12345678 --solver tiles", "needs a solver that searches"),
        ("knight --all --replay x", "--all"),
        ("knight 257 --all", "Leave out --all"),
        ("knight --at 50%", "percentage"),
        ("knight --replay x --solver auto", "--solver"),
        ("knight 5 --solver tiles --search-anyway", "does not search"),
        ("knight 257 --solver warnsdorff", "256"),
        ("knight 257 --format svg", "256"),
        ("knight 2x300 --search-anyway", "Leave out --search-anyway"),
        ("knight 300 --solver tiles --search-anyway", "Leave out --search-anyway"),
        ("knight 10001 --solver pruned", "100,000,000"),
        ("knight 10001 --format svg", "100,000,000"),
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
        spanish.err.contains("encontró") && spanish.err.contains("496 301 pasos"),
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
fn the_locale_is_read_as_the_systems_own_programs_read_it() {
    for (variables, expected) in [
        ("LANGUAGE=ca:es LANG=ca_ES.UTF-8", "abierto de 5×5"),
        ("LANGUAGE=ca:en:es LANG=es_ES.UTF-8", "tour of 5×5"),
        ("LANGUAGE=ca LANG=es_ES.UTF-8", "abierto de 5×5"),
        ("LANGUAGE=es LANG=C.UTF-8", "abierto de 5×5"),
        ("LANGUAGE=es LC_ALL=C", "tour of 5x5"),
        ("LANGUAGE=es LC_MESSAGES=POSIX", "tour of 5×5"),
        ("LC_ALL=de_DE.UTF-8 LANG=es_ES.UTF-8", "tour of 5×5"),
        ("LANG=es_CU", "abierto de 5×5"),
        ("LANG=en_IN", "tour of 5×5"),
        ("LANG=ca_ES@valencia", "tour of 5×5"),
        ("LANG=es_MX", "abierto de 5x5"),
        ("LANG=es_ES@euro", "abierto de 5x5"),
        ("LANG=es_CU.ISO-8859-1", "abierto de 5x5"),
    ] {
        let variables = variables.split(' ').map(|setting| setting.split_once('=').unwrap());
        let ran = run_with(command("knight 5").envs(variables.clone()), "");
        assert!(ran.err.contains(expected), "{variables:?}: {ran:?}");
    }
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
    assert!(run("hanoi --help").out.contains("knightower hanoi 64 --at \"2^63\""));
}

#[test]
fn the_shell_gets_a_version_completions_and_a_manual() {
    assert_eq!(run("--version").out, format!("knightower {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(run(&format!("completions {shell}")).out.contains("search-anyway"), "{shell}");
    }
}

#[test]
fn the_manual_page_has_its_sections_and_every_option_in_either_language() {
    let english = "NAME,SYNOPSIS,DESCRIPTION,OPTIONS,KEYS,\"EXIT CODES\",ENVIRONMENT,EXAMPLES";
    let spanish = "NOMBRE,SINOPSIS,DESCRIPCI\\[u00D3]N,OPCIONES,TECLAS,\"C\\[u00D3]DIGOS DE SALIDA\",ENTORNO,EJEMPLOS";
    for (lang, headings, space) in [("en", english, "Space"), ("es", spanish, "Espacio")] {
        let page = run(&format!("man --lang {lang}")).out;
        let found: Vec<_> = page.lines().filter_map(|line| line.strip_prefix(".SH ")).collect();
        assert_eq!(found.join(","), headings);
        assert!(page.is_ascii() && page.contains(".TH knightower 1"));
        assert!(page.contains(&format!(".TP\n\\fB{space}\\fR")));
        for subcommand in ["hanoi", "knight", "check hanoi", "check knight"] {
            let help = run(&format!("{subcommand} --help")).out;
            let names =
                help.lines().filter(|line| line.starts_with("      --") || line.starts_with("  -"));
            for option in
                names.filter_map(|line| line.split(' ').find(|word| word.starts_with("--")))
            {
                assert!(
                    page.contains(&format!("\\fB{}\\fR", option.replace('-', "\\-"))),
                    "{option}"
                );
            }
        }
    }
}

#[test]
fn the_command_suggested_where_there_is_no_tour_finds_one() {
    for arguments in [
        "1x100000000",
        "50000000x2 --start 50000000,2",
        "2x50000000 --closed",
        "4x25000000 --closed",
        "9999 --closed",
        "9999x10001 --closed",
        "1x300",
        "4x256 --closed",
        "255 --start 1,2",
        "1 --closed",
    ] {
        let refused = run(&format!("knight {arguments}"));
        let (_, suggested) = refused.err.trim_end().split_once(": knightower ").expect(arguments);
        let followed = run(&format!("{suggested} --at 3"));
        assert_eq!((refused.code, followed.code), (1, 0), "{arguments}: {followed:?}");
        #[cfg(unix)]
        if suggested.contains("--format") {
            let script = format!("\"$K\" {suggested} --at 3");
            assert!(common::terminal::Terminal::shell(&script).ended().success(), "{suggested}");
        } else {
            common::terminal::Terminal::open(suggested).shows("Step 0");
        }
    }
}
