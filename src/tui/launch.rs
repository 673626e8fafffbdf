//! The table of puzzles, and how the app opens on one of them.

use std::any::Any;

use super::input::Action;
use super::shell::App;
use super::tab::{Presentation, Puzzle, PuzzleTab, Subject};
use super::widgets::Look;
use super::{hanoi, knight};
use crate::picture::Shade;
use crate::playback::{Cursor, Speed};
use crate::text::{Complaint, Lang};
use crate::worker::Tasks;

/// In the order of the tabs.
pub(super) const PUZZLES: &[Puzzle] = &[hanoi::PUZZLE, knight::PUZZLE];

/// What the app does once it is at its opening step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Paused,
    Playing,
    ByHand,
    Predicting,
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
    /// How it would look if the command said nothing of that.
    pub usual: Look,
    pub is_size_given: bool,
    pub presentation: Presentation,
    pub at: Option<Cursor>,
    pub speed: Option<Speed>,
    pub start: Start,
    pub graphics: Graphics,
}

impl Launch {
    /// Paused at the opening, in character cells.
    pub fn plain(subject: Subject, look: Look) -> Self {
        Self {
            subject,
            look,
            usual: Look { lang: Lang::English, shade: Shade::Dark, ..look },
            is_size_given: false,
            presentation: Presentation::default(),
            at: None,
            speed: None,
            start: Start::Paused,
            graphics: Graphics::Off,
        }
    }

    /// At step 0, and not playing, whatever was asked for.
    pub fn held_at_the_opening(self) -> Self {
        let start = if self.start == Start::ByHand { Start::ByHand } else { Start::Paused };
        Self { at: None, start, ..self }
    }

    pub(super) fn open(self, tasks: &Tasks) -> Result<App, Complaint> {
        let mut asked = self.subject.open(self.look, tasks);
        asked.present(&self.presentation)?;
        if self.start == Start::Predicting {
            asked.act(Action::Predict)?;
        }
        let mut tabs: Vec<_> =
            PUZZLES.iter().map(|puzzle| (puzzle.usual)().open(self.look, tasks)).collect();
        let kind = |tab: &dyn PuzzleTab| (tab as &dyn Any).type_id();
        let index = tabs.iter().position(|tab| kind(&**tab) == kind(&*asked)).unwrap_or(0);
        tabs[index] = asked;

        let mut app = App::new(tabs, index, self.look);
        if let Some(speed) = self.speed {
            app.act(Action::SetSpeed(speed));
        }
        app.usual = self.usual;
        app.tab_of_given_size = self.is_size_given.then_some(index);
        if let Some(cursor) = self.at {
            app.go_to(cursor);
        }
        match self.start {
            Start::Paused | Start::Predicting => {}
            Start::Playing => app.act_after_seek(Action::Resume),
            Start::ByHand => app.act_after_seek(Action::Hand),
        }
        Ok(app)
    }
}
