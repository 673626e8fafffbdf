//! The options of a run that contradict each other, or the terminal.

use super::Arguments;
use super::environment::{self, Origin};
use super::options::{Flag, TextArg};
use super::run_options::RunOptions;
use crate::print::{Format, Output};
use crate::program::CodeLanguage;
use crate::setup::OptionError;
use crate::tui::{self, Graphics};

impl RunOptions<'_> {
    pub(super) fn contradiction(&self) -> Option<OptionError> {
        let arguments = self.arguments;
        let by_hand = arguments.flag(Flag::ByHand);
        let replays = self.replay.is_some();
        let is_binary = matches!(self.format, Some(Format::Png | Format::Gif));
        let predicts = arguments.flag(Flag::Predict);
        let races = arguments.text(TextArg::Race).is_some();
        let view = arguments.text(TextArg::View);
        let is_a_picture = self.format.is_some_and(Format::is_a_picture);
        let is_a_still = is_a_picture && self.format != Some(Format::Gif);
        let is_blank = arguments.flag(Flag::Blank);
        let is_code = self.format == Some(Format::Code);
        let together = |one: (&'static str, bool), other: (&'static str, bool)| {
            (one.1 && other.1, OptionError::Together(one.0, other.0))
        };
        let race = ("--race", races);
        let predict = ("--predict", predicts);
        let by_hand_mode = ("--by-hand", by_hand);
        let replay = ("--replay", replays);
        let fine = ("--fine", self.fine.is_some());
        let run = ("--run", arguments.program().is_some());
        let reads = replays || run.1;
        let contradictions = [
            together(run, replay),
            together(run, race),
            together(run, predict),
            together(run, by_hand_mode),
            together(run, ("--code", self.code.is_some())),
            together(run, ("--solver", arguments.text(TextArg::Solver).is_some())),
            together(run, ("--jumps", arguments.text(TextArg::Jumps).is_some())),
            together(run, ("--all", arguments.flag(Flag::All))),
            together(run, ("--search-anyway", arguments.flag(Flag::SearchAnyway))),
            (run.1 && self.prints, OptionError::RunNeedsTheScreen),
            together(race, predict),
            together(race, by_hand_mode),
            together(race, replay),
            together(race, fine),
            together(race, ("--view", view.is_some())),
            together(race, ("--code", self.code.is_some())),
            together(predict, by_hand_mode),
            together(predict, replay),
            together(predict, fine),
            together(predict, ("--autoplay", arguments.flag(Flag::Autoplay))),
            together(("--format code", is_code), ("--at", self.at.is_some())),
            (self.prints && predicts, OptionError::NeedsTheScreen("--predict")),
            (self.prints && races, OptionError::NeedsTheScreen("--race")),
            (
                self.prints && !is_a_still && self.fine.is_some(),
                OptionError::NeedsTheScreen("--fine"),
            ),
            (self.prints && !is_a_picture && view.is_some(), OptionError::NeedsTheScreen("--view")),
            (
                self.prints && !is_code && !is_a_picture && self.code.is_some(),
                OptionError::NeedsTheScreen("--code"),
            ),
            (
                is_blank && view.is_some_and(|name| !tui::has_a_worksheet(name)),
                OptionError::NoWorksheet(view.unwrap_or_default().into()),
            ),
            (is_blank && !is_a_still, OptionError::BlankWithoutAStill),
            (
                is_code && self.code == Some(CodeLanguage::Pseudo),
                OptionError::PseudocodeIsNoProgram,
            ),
            (
                replays && arguments.text(TextArg::Solver).is_some(),
                OptionError::NotWithReplay("--solver"),
            ),
            (
                replays && arguments.flag(Flag::SearchAnyway),
                OptionError::NotWithReplay("--search-anyway"),
            ),
            (replays && arguments.flag(Flag::All), OptionError::NotWithReplay("--all")),
            (
                replays && arguments.text(TextArg::Jumps).is_some(),
                OptionError::NotWithReplay("--jumps"),
            ),
            (!reads && arguments.flag(Flag::Trace), OptionError::NothingToRead("--trace")),
            (
                !reads && arguments.text(TextArg::Pattern).is_some(),
                OptionError::NothingToRead("--pattern"),
            ),
            (self.prints && by_hand, OptionError::NeedsTheScreen("--by-hand")),
            (self.prints && replays, OptionError::NeedsTheScreen("--replay")),
            (by_hand && arguments.flag(Flag::Autoplay), OptionError::ByHandAndAutoplay),
            (
                self.from.is_some() && self.prints && self.format != Some(Format::Gif),
                OptionError::FromWithoutAFilm,
            ),
            (
                is_binary
                    && self.output == Output::Standard
                    && arguments.environment.console.is_a_terminal,
                OptionError::NotOntoATerminal(self.format.map_or("", Format::into)),
            ),
        ];
        first_that_applies(contradictions).or(arguments.contradiction_in_the_look(self.prints))
    }
}

impl Arguments<'_> {
    /// Finds options for the screen that contradict each other. A lesson's commands do not set the look, so they
    /// are never refused for it.
    pub(super) fn contradiction_in_the_look(self, prints: bool) -> Option<OptionError> {
        let forces_pixels = matches!(self.graphics(), Graphics::Kitty | Graphics::Sixel);
        let contradictions = [
            (forces_pixels && self.flag(Flag::Ascii), OptionError::NotWithPixels("--ascii")),
            (
                forces_pixels && self.text(TextArg::Color) == Some("never"),
                OptionError::NotWithPixels("--color never"),
            ),
            (!prints && environment::is_term("dumb"), OptionError::DumbTerminal),
        ];
        first_that_applies(contradictions).filter(|_| self.environment.origin != Origin::Lesson)
    }
}

fn first_that_applies(all: impl IntoIterator<Item = (bool, OptionError)>) -> Option<OptionError> {
    all.into_iter().find_map(|(applies, error)| applies.then_some(error))
}
