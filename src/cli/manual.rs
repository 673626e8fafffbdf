//! The manual page, made from the tables that parse the arguments and handle the keys.

use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

use super::command::command;
use super::examples;
use crate::text::Lang;
use crate::tui;

/// The day on which the page's wording last changed.
const DATE: &str = "2026-12-29";

pub(super) fn page(lang: Lang) -> String {
    let root = command(lang);
    let name = root.get_name();
    let commands = leaves(&root, name);
    let mut page = Roff::new();
    page.control("TH", [name, "1", DATE, &format!("{name} {}", env!("CARGO_PKG_VERSION"))]);
    // Hyphenation and justifying would break options in two, and by English rules.
    page.control("nh", []).control("ad", ["l"]);

    section(&mut page, lang.heading_name()).text([roman(format!("{name} - {}", lang.about()))]);

    section(&mut page, lang.heading_synopsis()).text([bold(name)]);
    for (words, command) in &commands {
        page.control("br", []).text(synopsis(words, command, lang));
    }

    section(&mut page, lang.heading_description()).text([roman(lang.description())]);

    section(&mut page, lang.heading_options());
    root.get_arguments().for_each(|argument| describe(&mut page, argument));
    for (words, command) in &commands {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        page.control("SS", [&words[..]]).text([roman(format!("{about}."))]);
        command.get_arguments().for_each(|argument| describe(&mut page, argument));
    }

    section(&mut page, lang.heading_keys()).text([roman(lang.about_keys())]);
    for table in tui::key_tables(lang) {
        page.control("SS", [&table.title[..]]);
        for row in table.rows {
            item(&mut page, vec![bold(row.keys)], row.help);
        }
    }

    section(&mut page, lang.heading_exit_codes());
    for (code, meaning) in lang.exit_code_meanings().into_iter().enumerate() {
        item(&mut page, vec![bold(code.to_string())], meaning);
    }

    section(&mut page, lang.heading_environment());
    item(
        &mut page,
        vec![bold("LANGUAGE, LC_ALL, LC_MESSAGES, LANG")],
        lang.about_language_variables(),
    );
    item(&mut page, vec![bold("LC_ALL, LC_CTYPE, LANG")], lang.about_character_variables());
    item(
        &mut page,
        vec![bold("TERM, COLORTERM, NO_COLOR, CLICOLOR")],
        lang.about_colour_variables(),
    );

    section(&mut page, lang.heading_examples());
    for example in examples::ALL.iter().copied().flatten() {
        item(&mut page, vec![bold(example.command)], (example.about)(lang));
    }
    page.render().chars().map(in_ascii).collect()
}

/// Each command that takes no further subcommand, with the words that call it.
fn leaves<'a>(parent: &'a Command, words: &str) -> Vec<(String, &'a Command)> {
    let of_child = |child: &'a Command| {
        let words = format!("{words} {}", child.get_name());
        if child.has_subcommands() { leaves(child, &words) } else { vec![(words, child)] }
    };
    parent.get_subcommands().flat_map(of_child).collect()
}

fn synopsis(words: &str, command: &Command, lang: Lang) -> Vec<Inline> {
    let mut line = vec![bold(words)];
    let optional = |name: String| [roman(" ["), italic(name), roman("]")];
    for operand in command.get_positionals() {
        if operand.is_required_set() {
            line.extend([roman(" "), italic(value_name(operand))]);
        } else {
            line.extend(optional(value_name(operand)));
        }
    }
    line.extend(optional(lang.heading_options().to_uppercase()));
    line
}

fn describe(page: &mut Roff, argument: &Arg) {
    let mut term = Vec::new();
    if let Some(short) = argument.get_short() {
        term.extend([bold(format!("-{short}")), roman(", ")]);
    }
    if let Some(long) = argument.get_long() {
        term.push(bold(format!("--{long}")));
    }
    if argument.get_action().takes_values() {
        if !term.is_empty() {
            term.push(roman(" "));
        }
        term.push(italic(value_name(argument)));
    }
    item(page, term, argument.get_help().map(ToString::to_string).unwrap_or_default());
}

fn value_name(argument: &Arg) -> String {
    let name = argument.get_value_names().unwrap_or_default().join(" ");
    if matches!(argument.get_action(), clap::ArgAction::Append) { name + "..." } else { name }
}

fn section(page: &mut Roff, heading: String) -> &mut Roff {
    page.control("SH", [&heading.to_uppercase()[..]])
}

fn item(page: &mut Roff, term: Vec<Inline>, text: String) {
    page.control("TP", []).text(term).text([roman(text)]);
}

/// troff reads its input as Latin-1 unless it is told otherwise, and turns `^` into an accent.
fn in_ascii(letter: char) -> String {
    match letter {
        '^' => r"\(ha".into(),
        _ if letter.is_ascii() => letter.into(),
        _ => format!(r"\[u{:04X}]", u32::from(letter)),
    }
}
