//! Arguments into a validated request.

mod command;
mod environment;
mod puzzles;
mod session;

use std::ffi::OsString;
use std::io;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};
use clap_complete::Shell;

pub use environment::console_for;

use crate::app::Launch;
use crate::check::Check;
use crate::console::Console;
use crate::output::Printing;
use crate::setup::Setup;
use crate::text::{Complaint, Lang, harmless, quoted};
use session::Session;

pub enum Request {
    Watch(Launch),
    Print(Setup, Printing),
    Check(Check),
    /// Help, the version, the manual or completions.
    Show(String),
}

/// The arguments of one subcommand. Asking for one that it does not have gives nothing.
#[derive(Clone, Copy)]
struct Arguments<'a> {
    matches: &'a ArgMatches,
    console: Console,
}

impl<'a> Arguments<'a> {
    fn lang(self) -> Lang {
        self.console.lang
    }

    fn value<T: Clone + Send + Sync + 'static>(self, id: &str) -> Option<&'a T> {
        self.matches.try_get_one(id).ok().flatten()
    }

    fn text(self, id: &str) -> Option<&'a str> {
        self.value::<String>(id).map(String::as_str)
    }

    fn flag(self, id: &str) -> bool {
        self.value(id) == Some(&true)
    }

    /// The value, if there is one, read by one of the functions of `notation`.
    fn read<T>(
        self,
        id: &str,
        notation: impl FnOnce(&str, Lang) -> Result<T, Complaint>,
    ) -> Result<Option<T>, Complaint> {
        self.text(id).map(|text| notation(text, self.lang())).transpose()
    }
}

pub fn parse(arguments: &[OsString], console: Console) -> Result<Request, Complaint> {
    let mut command = command::command(console.lang);
    let matches = match command.try_get_matches_from_mut(arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(explain(&error, console.lang)),
        Err(help) => {
            let options = format!("[{}]", console.lang.heading_options().to_uppercase());
            return Ok(Request::Show(help.to_string().replace("[OPTIONS]", &options)));
        }
    };
    let mut names = Vec::new();
    let mut innermost = &matches;
    while let Some((name, inner)) = innermost.subcommand() {
        names.push(name);
        innermost = inner;
    }
    let arguments = Arguments { matches: innermost, console };
    match names[..] {
        [] if !environment::prints_to_a_terminal() => Err(console.lang.no_terminal()),
        ["knight"] => puzzles::knight(Session::of(arguments)?),
        ["check", "hanoi"] => puzzles::check_hanoi(arguments),
        ["check", _] => puzzles::check_knight(arguments),
        ["completions"] => generate(console.lang, |script| {
            let shell = arguments.value("shell").copied().unwrap_or(Shell::Bash);
            clap_complete::generate(shell, &mut command, "knightower", script);
            Ok(())
        }),
        ["man"] => generate(console.lang, |page| {
            manual(command::command(console.lang), console.lang, page)
        }),
        _ => puzzles::hanoi(Session::of(arguments)?),
    }
}

/// The generators panic or fail on a closed pipe, so they write to memory.
fn generate(
    lang: Lang,
    write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
) -> Result<Request, Complaint> {
    let mut text = Vec::new();
    write(&mut text).map_err(|error| lang.write_failed(lang.io_trouble(&error)))?;
    Ok(Request::Show(String::from_utf8_lossy(&text).into_owned()))
}

/// One page, with a section for each subcommand in place of a page for each.
fn manual(command: Command, lang: Lang, page: &mut Vec<u8>) -> io::Result<()> {
    let man = clap_mangen::Man::new(command.clone());
    let mut opening = Vec::new();
    man.render_title(&mut opening)?;
    man.render_name_section(&mut opening)?;
    let name = format!(".SH {}", lang.heading_name());
    page.extend(String::from_utf8_lossy(&opening).replace(".SH NAME", &name).bytes());
    let mut built = command;
    built.build();
    let mut pending = vec![built];
    while let Some(mut section) = pending.pop() {
        pending.extend(section.get_subcommands().cloned().collect::<Vec<_>>().into_iter().rev());
        let title = section.get_bin_name().unwrap_or(section.get_name()).to_uppercase();
        let is_root = section.get_name() == "knightower";
        section = section.term_width(70).mut_args(|arg| {
            let is_repeated = arg.is_global_set() && !is_root;
            arg.hide(is_repeated)
        });
        let help = section.render_help().to_string().replace('\\', "\\e").replace('-', "\\-");
        let lines: String = help.lines().map(|line| format!("\\&{line}\n")).collect();
        page.extend(format!(".SH \"{title}\"\n.nf\n{lines}.fi\n").bytes());
    }
    Ok(())
}

/// clap's complaint, in our words and language.
fn explain(error: &clap::Error, lang: Lang) -> Complaint {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let option = harmless(argument.split(' ').next().unwrap_or_default());
    let value = context(ContextKind::InvalidValue);
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => lang.value_missing(harmless(&argument)),
        ErrorKind::InvalidValue => {
            lang.value_unknown(quoted(&value), option, context(ContextKind::ValidValue))
        }
        ErrorKind::UnknownArgument => lang.argument_unknown(quoted(&argument)),
        ErrorKind::InvalidSubcommand => {
            lang.command_unknown(quoted(&context(ContextKind::InvalidSubcommand)))
        }
        ErrorKind::MissingSubcommand => lang.puzzle_missing(),
        ErrorKind::MissingRequiredArgument => lang.argument_missing(argument),
        ErrorKind::ArgumentConflict => lang.option_repeated(option),
        ErrorKind::TooManyValues => lang.value_unwanted(option),
        _ => lang.arguments_unreadable(),
    };
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(context).concat();
    // clap lists the closest last.
    match similar.rsplit(", ").next().filter(|closest| !closest.is_empty()) {
        None => lang.see_help(cause),
        Some(closest) => lang.did_you_mean(cause, closest),
    }
}
