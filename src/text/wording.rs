//! The words for each error. Errors are values until they are shown, in the language of that moment.

use std::io;

use super::{Lang, harmless, quoted};
use crate::checker::hanoi::{MoveError, MoveNotation};
use crate::movelist::{LONGEST_PATTERN, MOST_MOVES, PatternError, Unreadable};
use crate::puzzle::hanoi::{self, MAX_DISCS};
use crate::puzzle::knight::{self, MAX_SIDE, MAX_SQUARES, SquareNames};
use crate::setup::{ArgumentError, FilmError, LimitError, NotationError, OptionError};

/// A message that takes no values, such as `Lang::hint_quit`.
pub type Message = fn(Lang) -> String;

/// Something that can be put into words in either language.
pub trait Wording {
    fn words(&self, lang: Lang) -> String;
}

/// An error of any kind that is to be shown to the person. It says what is wrong, and how to fix it.
pub struct Complaint(Box<dyn Wording>);

impl std::fmt::Debug for Complaint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.words(Lang::English))
    }
}

impl Complaint {
    pub fn words(&self, lang: Lang) -> String {
        self.0.words(lang)
    }
}

impl<W: Wording + 'static> From<W> for Complaint {
    fn from(error: W) -> Self {
        Self(Box::new(error))
    }
}

/// A valid request that failed because of a file, a pipe or the terminal.
#[derive(Debug)]
pub enum Failure {
    Terminal(io::Error),
    Write(io::Error),
    WriteFile {
        file: String,
        error: io::Error,
    },
    /// `example` shows a form that is read.
    Replay {
        file: String,
        why: Unreadable,
        example: Message,
    },
}

impl<F: Fn(Lang) -> String> Wording for F {
    fn words(&self, lang: Lang) -> String {
        self(lang)
    }
}

impl Wording for Failure {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Terminal(error) => lang.terminal_failed(lang.io_trouble(error)),
            Self::Write(error) => lang.write_failed(lang.io_trouble(error)),
            Self::WriteFile { file, error } => {
                lang.cannot_write_file(file, lang.writing_trouble(error))
            }
            Self::Replay { file, why, example } => {
                lang.cannot_replay(file, lang.unreadable(why, &example(lang)))
            }
        }
    }
}

impl Wording for PatternError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => lang.pattern_too_long(lang.number(LONGEST_PATTERN as u64)),
            // The crate's last line names the cause, and those before it draw the pattern.
            Self::Invalid(why) => {
                let cause = why.lines().last().unwrap_or_default().trim_start_matches("error: ");
                lang.pattern_invalid(harmless(cause.trim_end_matches('.')))
            }
            Self::MissingGroup(name) => lang.pattern_lacks_a_group(name),
        }
    }
}

impl Wording for NotationError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotDiscs(typed) => lang.bad_discs(quoted(typed), MAX_DISCS),
            Self::NotAPosition { typed, rules } => {
                lang.bad_position(quoted(typed), lang.one_of(rules.pegs()))
            }
            Self::RuleOnMorePegs(rule) => lang.rule_on_more_pegs(rule.name()),
            Self::TooManyPositions(rules) => {
                lang.too_many_positions(rules.pegs().len(), rules.most_mixed_discs())
            }
            Self::PositionTooLong { letters } => lang.position_too_long(letters, MAX_DISCS),
            Self::PositionOfOtherDiscs { position, discs } => {
                lang.position_mismatch(position, position.discs(), lang.discs(*discs))
            }
            Self::NotASize(typed) => lang.bad_size(quoted(typed)),
            Self::TooLargeToDraw => lang.too_large_to_draw(MAX_SIDE),
            Self::NotASquare(typed) => lang.bad_square(quoted(typed)),
            Self::OffTheBoard { typed, board } => {
                lang.square_off_board(quoted(typed), board, board.rows, board.cols)
            }
            Self::NotAStep(typed) => lang.bad_step(quoted(typed)),
            Self::ShareOfASearch => lang.share_of_a_search(),
            Self::NotAJumpOrder(typed) => lang.bad_jump_order(quoted(typed)),
            Self::AllWithoutASearch(method) => {
                lang.all_takes_a_search(method.name(), lang.searches())
            }
            Self::OrderWithoutASearch(method) => {
                lang.order_takes_a_search(method.name(), lang.searches())
            }
            Self::NotAFineStep(typed) => lang.bad_fine_step(quoted(typed)),
            Self::NotASpeed(typed) => lang.bad_speed(quoted(typed)),
            Self::Ambiguous { typed, if_grouped, if_decimal } => {
                lang.ambiguous_number(quoted(typed), if_grouped, if_decimal)
            }
        }
    }
}

impl Wording for LimitError {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::Discs => lang.disc_limit(MAX_DISCS),
            Self::Side => lang.side_limit(MAX_SIDE),
            Self::TooLargeToSearch => lang.too_large_to_search(MAX_SIDE),
            Self::TooLargeFor(option) => lang.too_large_for_options(MAX_SIDE, option),
            Self::TooManySquares => lang.too_many_squares(lang.number(MAX_SQUARES)),
            Self::TraceHasNoEnd(steps) => lang.trace_has_no_end(lang.steps(steps)),
            Self::TooManyToursForAFile(tours) => lang.too_many_tours_for_a_file(lang.tours(tours)),
            Self::TooLargeToTrace => lang.too_large_to_trace(MAX_SIDE),
            Self::TooLargeToCheck => lang.too_large_to_check(lang.number(MOST_MOVES as u64)),
            Self::TooManyMovesForAFile(moves) => lang.too_many_moves_for_a_file(lang.number(moves)),
        }
    }
}

impl Wording for FilmError {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::TooLong { most_steps } => lang.film_too_long(lang.steps(most_steps)),
            Self::EndNotFound { steps } => lang.film_has_no_end(lang.steps(steps)),
            Self::FromPastTheEnd { last } => lang.start_past_the_end(lang.number(last)),
        }
    }
}

impl Wording for OptionError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotWithReplay(option) => lang.replay_has_no_solver(option),
            Self::NeedsTheScreen(option) => lang.needs_the_screen(option),
            Self::Together(one, other) => lang.not_together(one, other),
            Self::NoSuchView { name, known } => {
                lang.no_such_view(harmless(name), lang.one_of(known.iter().copied()))
            }
            Self::NoWorksheet(name) => lang.no_worksheet(harmless(name)),
            Self::BlankWithoutAStill => lang.blank_without_a_still(),
            Self::NoCode => lang.no_code(),
            Self::PseudocodeIsNoProgram => lang.pseudocode_is_no_program(),
            Self::ByHandAndAutoplay => lang.by_hand_or_autoplay(),
            Self::SolverDoesNotSearch(method) => {
                lang.solver_does_not_search(method.name(), lang.searches())
            }
            Self::ReplayDiffers { file, board, start } => lang.replay_differs(file, board, start),
            Self::NothingToRead("--trace") => lang.trace_without_replay(),
            Self::NothingToRead(option) => lang.nothing_to_read(option),
            Self::RunNeedsTheScreen => lang.run_needs_the_screen(),
            Self::FromWithoutAFilm => lang.start_without_a_film(),
            Self::NotWithPixels(option) => lang.not_with_pixels(option),
            Self::NotOntoATerminal(format) => lang.not_onto_a_terminal(format),
            Self::EndingNotMade { ending, made } => {
                let endings = made.iter().chain(&["txt"]).map(|ending| format!(".{ending}"));
                lang.ending_not_made(ending, lang.one_of(endings))
            }
            Self::EndingOfOtherCode { ending, code } => lang.ending_of_other_code(ending, code),
            Self::OutputIsAnInput(file) => lang.output_is_an_input(harmless(file)),
            Self::OutputIsAProgram(file) => lang.output_is_a_program(harmless(file)),
            Self::NeedsATerminal(what) => lang.needs_a_terminal(quoted(what)),
            Self::NotInALesson(what) => lang.not_in_a_lesson(quoted(what)),
            Self::NoTerminal => lang.no_terminal(),
            Self::DumbTerminal => lang.dumb_terminal(),
        }
    }
}

impl Wording for ArgumentError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Misspelt { error, similar } => lang.did_you_mean(cause(error, lang), similar),
            _ => lang.see_help(cause(self, lang)),
        }
    }
}

fn cause(error: &ArgumentError, lang: Lang) -> String {
    match error {
        ArgumentError::ValueMissing { option } => lang.value_missing(harmless(option)),
        ArgumentError::ValueUnknown { option, value, known } => {
            lang.value_unknown(quoted(value), harmless(option), known)
        }
        ArgumentError::ValueUnwanted { option } => lang.value_unwanted(harmless(option)),
        ArgumentError::Unknown(argument) => lang.argument_unknown(quoted(argument)),
        ArgumentError::Missing(argument) => lang.argument_missing(argument),
        ArgumentError::Repeated(option) => lang.option_repeated(harmless(option)),
        ArgumentError::CommandUnknown(name) => lang.command_unknown(quoted(name)),
        ArgumentError::PuzzleMissing => lang.puzzle_missing(),
        ArgumentError::QuoteUnclosed => lang.quote_unclosed(),
        ArgumentError::Unreadable => lang.arguments_unreadable(),
        ArgumentError::Misspelt { error, .. } => cause(error, lang),
    }
}

impl Wording for hanoi::BrokenRule {
    fn words(&self, lang: Lang) -> String {
        lang.error(&MoveError::Rule(*self), &MoveNotation::usual())
    }
}

impl Wording for (knight::BrokenRule, SquareNames) {
    fn words(&self, lang: Lang) -> String {
        let (broken, names) = *self;
        match broken {
            knight::BrokenRule::OffBoard => lang.off_the_board(),
            knight::BrokenRule::NotAJump { from, to } => {
                lang.not_a_jump(names.of(from), names.of(to))
            }
            knight::BrokenRule::Visited { square, number } => {
                lang.already_visited(names.of(square), number)
            }
        }
    }
}
