//! The table of puzzles, and how the app opens on one of them.

use std::any::Any;

use super::input::Action;
use super::shell::App;
use super::tab::{Puzzle, PuzzleTab, Subject};
use super::widgets::Look;
use super::{hanoi, knight};
use crate::playback::Speed;
use crate::puzzle::Step;
use crate::worker::Tasks;

/// In the order of the tabs.
pub(super) const PUZZLES: &[Puzzle] = &[hanoi::PUZZLE, knight::PUZZLE];

/// What the app does once it is at its opening step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Paused,
    Playing,
    ByHand,
}

/// Whether to draw the stage in real pixels, and by which protocol. Its name on the command line is
/// the variant's, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Graphics {
    Auto,
    Off,
    Kitty,
    Sixel,
}

pub struct Launch {
    pub subject: Subject,
    pub look: Look,
    pub at: Option<Step>,
    pub speed: Option<Speed>,
    pub start: Start,
    pub graphics: Graphics,
}

impl Launch {
    /// At step 0, and not playing, whatever was asked for.
    pub fn held_at_the_opening(self) -> Self {
        let start = if self.start == Start::Playing { Start::Paused } else { self.start };
        Self { at: None, start, ..self }
    }

    pub(super) fn open(self, tasks: &Tasks) -> App {
        let asked = self.subject.open(self.look, tasks);
        let mut tabs: Vec<_> =
            PUZZLES.iter().map(|puzzle| (puzzle.usual)().open(self.look, tasks)).collect();
        let kind = |tab: &dyn PuzzleTab| (tab as &dyn Any).type_id();
        let index = tabs.iter().position(|tab| kind(&**tab) == kind(&*asked)).unwrap_or(0);
        tabs[index] = asked;

        let mut app = App::new(tabs, index, self.look);
        if let Some(speed) = self.speed {
            app.act(Action::SetSpeed(speed));
        }
        if let Some(step) = self.at {
            app.act(Action::Seek(step));
        }
        match self.start {
            Start::Paused => {}
            Start::Playing => app.act_after_seek(Action::Resume),
            Start::ByHand => app.act_after_seek(Action::Hand),
        }
        app
    }
}
