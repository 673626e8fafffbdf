//! The options that every puzzle's command has: whether to watch or print, and how.

use std::path::{Path, PathBuf};

use super::{Arguments, environment};
use crate::movelist::Unreadable;
use crate::picture::Shade;
use crate::playback::Speed;
use crate::print::input::{Input, display_name};
use crate::print::{Format, Printing};
use crate::puzzle::Step;
use crate::setup::notation::{self, Destination};
use crate::setup::{FilmError, OptionError};
use crate::text::{Complaint, Failure, Message};
use crate::tui::{Colours, Graphics, Launch, Look, Start, Subject};

pub(super) struct RunOptions<'a> {
    pub arguments: Arguments<'a>,
    pub prints: bool,
    pub format: Option<Format>,
    pub replay: Option<&'a PathBuf>,
    at: Option<Destination>,
    from: Option<Destination>,
    speed: Option<Speed>,
}

/// `--from` and `--at`.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    from: Step,
    at: Option<Step>,
}

/// The file to replay.
pub(super) struct ReplayedFile<T> {
    /// Fit to be shown.
    pub name: String,
    pub contents: T,
}

impl<'a> RunOptions<'a> {
    pub fn of(arguments: Arguments<'a>) -> Result<Self, Complaint> {
        let format = arguments.text("format").and_then(|name| name.parse().ok());
        let prints =
            arguments.flag("print") || format.is_some() || !environment::prints_to_a_terminal();
        let at = arguments.read("at", notation::destination)?;
        let from = arguments.read("from", notation::destination)?;
        let speed = arguments.read("speed", notation::speed)?;
        let options =
            Self { arguments, prints, format, replay: arguments.value("replay"), at, from, speed };
        match options.contradiction() {
            Some(error) => Err(error.into()),
            None => Ok(options),
        }
    }

    fn contradiction(&self) -> Option<OptionError> {
        let arguments = self.arguments;
        let by_hand = arguments.flag("by-hand");
        let replays = self.replay.is_some();
        let forces_pixels = matches!(self.graphics(), Graphics::Kitty | Graphics::Sixel);
        let is_binary = matches!(self.format, Some(Format::Png | Format::Gif));
        let contradictions = [
            (replays && arguments.text("solver").is_some(), OptionError::NotWithReplay("--solver")),
            (
                replays && arguments.flag("search-anyway"),
                OptionError::NotWithReplay("--search-anyway"),
            ),
            (!replays && arguments.flag("trace"), OptionError::TraceWithoutReplay),
            (self.prints && by_hand, OptionError::NeedsTheScreen("--by-hand")),
            (self.prints && replays, OptionError::NeedsTheScreen("--replay")),
            (by_hand && arguments.flag("autoplay"), OptionError::ByHandAndAutoplay),
            (
                self.from.is_some() && self.format != Some(Format::Gif),
                OptionError::FromWithoutAFilm,
            ),
            (forces_pixels && arguments.flag("ascii"), OptionError::NotWithPixels("--ascii")),
            (
                forces_pixels && arguments.text("color") == Some("never"),
                OptionError::NotWithPixels("--color never"),
            ),
            (
                is_binary && environment::prints_to_a_terminal(),
                OptionError::NotOntoATerminal(arguments.text("format").unwrap_or_default().into()),
            ),
            (!self.prints && environment::is_term("dumb"), OptionError::DumbTerminal),
        ];
        contradictions.into_iter().find_map(|(applies, error)| applies.then_some(error))
    }

    /// The steps asked for. The run's length is only worked out if a percentage needs it.
    pub fn steps(&self, total: impl Fn() -> Option<Step>) -> Result<Steps, Complaint> {
        let step = |destination| match destination {
            Destination::Step(step) => Ok(step),
            share => share.step(total()),
        };
        let from = self.from.map(step).transpose()?.unwrap_or(0);
        match self.at.map(step).transpose()? {
            Some(last) if last < from => Err(FilmError::FromPastTheEnd { last }.into()),
            at => Ok(Steps { from, at }),
        }
    }

    /// What `read` makes of the file to replay, if there is one. `example` shows a form that it reads.
    pub fn replayed<T>(
        &self,
        example: Message,
        read: impl FnOnce(Input) -> Result<T, Unreadable>,
    ) -> Result<Option<ReplayedFile<T>>, Failure> {
        let Some(path) = self.replay else { return Ok(None) };
        let name = display_name(path.file_name().map_or(path, Path::new), self.arguments.lang());
        match Input::open(path, self.arguments.console).map_err(Unreadable::from).and_then(read) {
            Ok(contents) => Ok(Some(ReplayedFile { name, contents })),
            Err(why) => Err(Failure::Replay { file: name, why, example }),
        }
    }

    /// `usual` is the format where none is asked for.
    pub fn printing(&self, usual: Format, steps: Steps) -> Printing {
        Printing {
            format: self.format.unwrap_or(usual),
            at: steps.at,
            from: steps.from,
            speed: self.speed,
            quiet: self.arguments.flag("quiet"),
            // What is printed is likely to end up on paper.
            shade: self.shade().unwrap_or(Shade::Light),
            console: self.arguments.console,
        }
    }

    pub fn launch(&self, subject: Subject, steps: Steps) -> Launch {
        let start = if self.arguments.flag("by-hand") {
            Start::ByHand
        } else if self.arguments.flag("autoplay") {
            Start::Playing
        } else {
            Start::Paused
        };
        Launch {
            subject,
            look: self.look(),
            at: steps.at,
            speed: self.speed,
            start,
            graphics: self.graphics(),
        }
    }

    fn graphics(&self) -> Graphics {
        self.arguments.text("graphics").and_then(|name| name.parse().ok()).unwrap_or(Graphics::Auto)
    }

    fn look(&self) -> Look {
        let colours = match self.arguments.text("color") {
            Some("truecolor") => Colours::True,
            Some("256") => Colours::Indexed,
            Some("16") => Colours::Sixteen,
            Some("never") => Colours::None,
            _ => environment::colours(),
        };
        Look {
            lang: self.arguments.lang(),
            shade: self.shade().unwrap_or(Shade::Dark),
            colours,
            ascii: self.arguments.console.ascii,
        }
    }

    fn shade(&self) -> Option<Shade> {
        let name = self.arguments.text("theme")?;
        Some(if name == "light" { Shade::Light } else { Shade::Dark })
    }
}
