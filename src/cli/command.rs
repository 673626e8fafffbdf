//! The grammar of the command line, with its help in one language.

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use clap_complete::Shell;
use strum::{VariantArray, VariantNames};

use super::examples;
use crate::print::Format;
use crate::print::check::VerdictFormat;
use crate::program::CodeLanguage;
use crate::puzzle::hanoi::Rule;
use crate::puzzle::knight::Method;
use crate::text::Lang;
use crate::tui::{self, Graphics};

pub(super) fn command(lang: Lang) -> Command {
    let check = subcommand("check", lang.about_check(), lang)
        .subcommand_required(true)
        .subcommand(check_hanoi(lang))
        .subcommand(check_knight(lang))
        .after_help(examples::listed(examples::CHECK, lang));
    let shell = operand("shell", lang.name_shell(), lang.about_shell(), lang)
        .value_parser(value_parser!(Shell))
        .required(true);
    let version = flag("version", lang.about_version(), lang).short('V').action(ArgAction::Version);
    subcommand("knightower", lang.about(), lang)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .subcommands([learn(lang), hanoi(lang), knight(lang), check])
        .subcommand(
            subcommand("completions", lang.about_completions(), lang)
                .args([shell, output(lang.about_output(), lang)]),
        )
        .subcommand(
            subcommand("man", lang.about_man(), lang).arg(output(lang.about_output(), lang)),
        )
        .args(everywhere(lang).map(|arg| arg.global(true).help_heading(lang.heading_everywhere())))
        .arg(version)
        .after_help(format!(
            "{}\n\n{}",
            examples::listed(examples::GENERAL, lang),
            lang.exit_codes_in_brief()
        ))
}

fn everywhere(lang: Lang) -> [Arg; 6] {
    [
        choice("lang", ["en", "es"], lang.about_lang(), lang),
        choice("theme", ["dark", "light"], lang.about_theme(), lang),
        choice("color", ["auto", "truecolor", "256", "16", "never"], lang.about_color(), lang)
            .value_name(lang.name_colours()),
        choice("graphics", Graphics::VARIANTS.iter().copied(), lang.about_graphics(), lang)
            .value_name(lang.name_graphics()),
        flag("ascii", lang.about_ascii(), lang),
        flag("help", lang.about_help(), lang).short('h').action(ArgAction::Help),
    ]
}

fn learn(lang: Lang) -> Command {
    let names = super::learn::names(lang);
    subcommand("learn", lang.about_learn(), lang)
        .arg(path(operand("lesson", lang.name_lesson(), lang.about_lesson(names), lang)))
        .arg(option("at", "N".into(), lang.about_lesson_step(), lang))
        .arg(flag("print", lang.about_printing_a_lesson(), lang))
        .arg(output(lang.about_output(), lang))
        .after_help(examples::listed(examples::LEARN, lang))
}

fn hanoi(lang: Lang) -> Command {
    subcommand("hanoi", lang.about_hanoi(), lang)
        .arg(operand("discs", lang.name_discs(), lang.about_discs_or_five(), lang))
        .args(hanoi_puzzle(lang))
        .args(run_options(tui::hanoi::view_names(), lang))
        .after_help(examples::listed(examples::HANOI, lang))
}

fn knight(lang: Lang) -> Command {
    let solver = |id, help| {
        choice(id, Method::ALL.iter().map(|method| method.name()), help, lang)
            .value_name(lang.name_solver())
    };
    subcommand("knight", lang.about_knight(), lang)
        .arg(operand("size", lang.name_size(), lang.about_size_or_five(), lang))
        .args(
            [
                option("start", lang.name_square(), lang.about_start_square(), lang),
                flag("closed", lang.about_closed(), lang),
            ]
            .map(under(lang.heading_puzzle())),
        )
        .args(
            [
                solver("solver", lang.about_solver(lang.solvers())),
                flag("all", lang.about_all(), lang),
                option("jumps", lang.name_order(), lang.about_jumps(), lang),
                flag("search-anyway", lang.about_search_anyway(), lang),
            ]
            .map(under(lang.heading_search())),
        )
        .args(run_options(tui::knight::view_names(), lang))
        .arg(flag("trace", lang.about_trace(), lang).help_heading(lang.heading_watching()))
        .arg(solver("race", lang.about_race()).help_heading(lang.heading_watching()))
        .after_help(examples::listed(examples::KNIGHT, lang))
}

fn hanoi_puzzle(lang: Lang) -> [Arg; 4] {
    let rules = Rule::VARIANTS.iter().map(|rule| rule.name());
    [
        option("start", lang.name_position(), lang.about_start_position(), lang),
        option("goal", lang.name_position(), lang.about_goal(), lang),
        choice("pegs", ["3", "4", "5", "6"], lang.about_pegs(), lang),
        choice("rule", rules, lang.about_rule(), lang).value_name(lang.name_rule()),
    ]
    .map(under(lang.heading_puzzle()))
}

fn run_options(views: impl Iterator<Item = &'static str>, lang: Lang) -> impl Iterator<Item = Arg> {
    let mut views = Vec::from_iter(views);
    views.dedup();
    let for_both = [
        option("at", lang.name_step(), lang.about_at(), lang),
        option("from", lang.name_step(), lang.about_from(), lang),
        option("fine", "N".into(), lang.about_fine(), lang),
        choice("view", views.clone(), lang.about_view(lang.one_of(views)), lang)
            .value_name(lang.name_solver()),
        choice("code", CodeLanguage::VARIANTS.iter().copied(), lang.about_code(), lang),
    ];
    let watching = [
        option("speed", "N|max".into(), lang.about_speed(), lang),
        flag("autoplay", lang.about_autoplay(), lang),
        flag("by-hand", lang.about_by_hand(), lang),
        flag("predict", lang.about_predict(), lang),
        path(option("replay", lang.name_file(), lang.about_replay(), lang)),
        pattern(lang),
    ];
    let printing = [
        flag("print", lang.about_print(), lang),
        choice("format", Format::VARIANTS.iter().copied(), lang.about_format(), lang)
            .value_name(lang.name_format()),
        output(lang.about_output_of_a_run(), lang),
        flag("blank", lang.about_blank(), lang),
        flag("quiet", lang.about_quiet(), lang),
    ];
    for_both
        .map(under(lang.heading_moment()))
        .into_iter()
        .chain(watching.map(under(lang.heading_watching())))
        .chain(running(path(option("run", lang.name_file(), lang.about_run(), lang)), lang))
        .chain(printing.map(under(lang.heading_printing())))
}

fn check_hanoi(lang: Lang) -> Command {
    subcommand("hanoi", lang.about_check_hanoi(), lang)
        .arg(operand("discs", lang.name_discs(), lang.about_discs(), lang).required(true))
        .args(hanoi_puzzle(lang))
        .arg(flag("optimal", lang.about_optimal(), lang))
        .args(check_options(lang))
        .args(running(flag("run", lang.about_running_files(), lang), lang))
}

fn check_knight(lang: Lang) -> Command {
    subcommand("knight", lang.about_check_knight(), lang)
        .arg(operand("size", lang.name_size(), lang.about_size(), lang).required(true))
        .arg(option("start", lang.name_square(), lang.about_required_start(), lang))
        .arg(flag("closed", lang.about_closed(), lang))
        .arg(flag("trace", lang.about_trace(), lang))
        .args(check_options(lang))
        .args(running(flag("run", lang.about_running_files(), lang), lang))
}

fn check_options(lang: Lang) -> [Arg; 4] {
    [
        path(operand("files", lang.name_file(), lang.about_files(), lang))
            .action(ArgAction::Append),
        pattern(lang),
        choice("format", VerdictFormat::VARIANTS.iter().copied(), lang.about_check_format(), lang),
        output(lang.about_output_of_check(), lang),
    ]
}

/// `--run`, which is a flag of `check` and otherwise names the file, and the options that go with it.
fn running(run: Arg, lang: Lang) -> [Arg; 4] {
    [
        run,
        option("call", lang.name_expression(), lang.about_call(), lang),
        option("input", lang.name_text(), lang.about_input(), lang),
        option("timeout", lang.name_seconds(), lang.about_timeout(), lang),
    ]
    .map(under(lang.heading_running()))
}

fn pattern(lang: Lang) -> Arg {
    option("pattern", "REGEX".into(), lang.about_pattern(), lang)
}

/// An option that follows it is not taken for the file's name.
fn output(help: String, lang: Lang) -> Arg {
    path(option("output", lang.name_file(), help, lang)).short('o').allow_hyphen_values(false)
}

/// clap's own headings and its `help` subcommand are English only, so they are replaced.
fn subcommand(name: &'static str, about: String, lang: Lang) -> Command {
    let usage = lang.heading_usage();
    Command::new(name)
        .about(about)
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(lang.heading_commands())
        .subcommand_value_name(lang.name_command())
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .max_term_width(100)
}

/// A negative number is taken as a value, so that our own message can say what is wrong with it.
fn operand(id: &'static str, name: String, help: String, lang: Lang) -> Arg {
    let arg = Arg::new(id).value_name(name).help(help).help_heading(lang.heading_arguments());
    arg.allow_negative_numbers(true).hide_possible_values(true)
}

fn option(id: &'static str, name: String, help: String, lang: Lang) -> Arg {
    operand(id, name, help, lang)
        .long(id)
        .allow_hyphen_values(true)
        .help_heading(lang.heading_options())
}

fn flag(id: &'static str, help: String, lang: Lang) -> Arg {
    Arg::new(id).long(id).help(help).action(ArgAction::SetTrue).help_heading(lang.heading_options())
}

fn choice(
    id: &'static str,
    values: impl IntoIterator<Item = &'static str>,
    help: String,
    lang: Lang,
) -> Arg {
    let values = Vec::from_iter(values);
    option(id, values.join("|"), help, lang).value_parser(PossibleValuesParser::new(values))
}

/// Puts an option in a group of the help.
fn under(heading: String) -> impl Fn(Arg) -> Arg {
    move |arg| arg.help_heading(heading.clone())
}

fn path(arg: Arg) -> Arg {
    arg.value_parser(ValueParser::path_buf()).value_hint(ValueHint::FilePath)
}
