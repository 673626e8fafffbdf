//! The options that `hanoi` and `knight` share: whether to watch or print, and how.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Arguments, Request, environment};
use crate::app::{Action, Launch, Subject};
use crate::check;
use crate::movelist::Unreadable;
use crate::notation::{self, Place};
use crate::output::{Format, Printing};
use crate::palette::Shade;
use crate::playback::Speed;
use crate::puzzle::Step;
use crate::setup::{Colours, Look, Setup};
use crate::text::Complaint;

/// A replayed file is read whole. This is a hundred bytes for each move that it may have.
const LARGEST_REPLAY: u64 = 1 << 30;

pub(super) struct Session<'a> {
    pub arguments: Arguments<'a>,
    pub prints: bool,
    pub format: Option<Format>,
    pub replay: Option<&'a PathBuf>,
    at: Option<Place>,
    speed: Option<Speed>,
}

impl<'a> Session<'a> {
    pub fn of(arguments: Arguments<'a>) -> Result<Self, Complaint> {
        let lang = arguments.lang();
        let format = arguments.text("format").map(|name| match name {
            "moves" => Format::Moves,
            "board" => Format::Board,
            "json" => Format::Json,
            _ => Format::Svg,
        });
        let prints =
            arguments.flag("print") || format.is_some() || !environment::prints_to_a_terminal();
        let at = arguments.read("at", notation::place)?;
        let speed = arguments.read("speed", notation::speed)?;
        let replay = arguments.value("replay");
        let by_hand = arguments.flag("by-hand");
        let replays = replay.is_some();
        let contradictions = [
            (replays && arguments.text("solver").is_some(), lang.replay_has_no_solver("--solver")),
            (
                replays && arguments.flag("search-anyway"),
                lang.replay_has_no_solver("--search-anyway"),
            ),
            (prints && by_hand, lang.needs_the_screen("--by-hand")),
            (prints && replays, lang.needs_the_screen("--replay")),
            (by_hand && arguments.flag("autoplay"), lang.by_hand_or_autoplay()),
            (!prints && environment::is_term("dumb"), lang.dumb_terminal()),
        ];
        match contradictions.into_iter().find(|(applies, _)| *applies) {
            Some((_, complaint)) => Err(complaint),
            None => Ok(Self { arguments, prints, format, replay, at, speed }),
        }
    }

    /// The step asked for. The run's length is only worked out if a percentage needs it.
    pub fn step(&self, total: impl FnOnce() -> Option<Step>) -> Result<Option<Step>, Complaint> {
        match self.at {
            None => Ok(None),
            Some(Place::Step(step)) => Ok(Some(step)),
            Some(share) => share
                .step(total())
                .map(Some)
                .ok_or_else(|| self.arguments.lang().share_of_a_search()),
        }
    }

    /// Reads the file to replay, if there is one, and gives its name with what `read` makes of it.
    pub fn replayed<T>(
        &self,
        example: String,
        read: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<(String, T)>, Complaint> {
        let (Some(path), lang) = (self.replay, self.arguments.lang()) else { return Ok(None) };
        let name = check::display_name(path.file_name().map_or(path, Path::new), lang);
        let mut bytes = Vec::new();
        let input = check::open(path, self.arguments.console);
        let listing =
            match input.and_then(|input| input.take(LARGEST_REPLAY).read_to_end(&mut bytes)) {
                Err(error) => Err(error.into()),
                Ok(length) if length as u64 == LARGEST_REPLAY => {
                    read(&bytes).and(Err(Unreadable::TooManyMoves))
                }
                Ok(_) => read(&bytes),
            };
        match listing {
            Ok(listing) => Ok(Some((name, listing))),
            Err(why) => Err(lang.cannot_replay(name, lang.unreadable(&why, &example))),
        }
    }

    pub fn print(&self, setup: Setup, usual: Format, at: Option<Step>) -> Request {
        let quiet = self.arguments.flag("quiet");
        let console = self.arguments.console;
        // What is printed is likely to end up on paper.
        let shade = self.shade().unwrap_or(Shade::Light);
        Request::Print(
            setup,
            Printing { format: self.format.unwrap_or(usual), at, quiet, shade, console },
        )
    }

    /// `may_start` is false where there is no run until the person asks for one.
    pub fn watch(&self, subject: Subject, at: Option<Step>, may_start: bool) -> Request {
        let colours = match self.arguments.text("color") {
            Some("truecolor") => Colours::True,
            Some("256") => Colours::Indexed,
            Some("16") => Colours::Sixteen,
            Some("never") => Colours::None,
            _ => environment::colours(),
        };
        let lang = self.arguments.lang();
        let ascii = self.arguments.console.ascii;
        let look = Look { lang, shade: self.shade().unwrap_or(Shade::Dark), colours, ascii };
        let plays = (self.arguments.flag("autoplay") && may_start).then_some(Action::Resume);
        let then = self.arguments.flag("by-hand").then_some(Action::Hand).or(plays);
        Request::Watch(Launch {
            subject,
            look,
            at: at.filter(|_| may_start),
            speed: self.speed,
            then,
        })
    }

    fn shade(&self) -> Option<Shade> {
        self.arguments
            .text("theme")
            .map(|name| if name == "light" { Shade::Light } else { Shade::Dark })
    }
}
